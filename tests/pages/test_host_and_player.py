"""A night's programme, advice that can be followed, and a player's own card."""

from math import comb

import pytest

from bingo.ui.controls.game.variants import VARIANTS
from bingo.ui.hosting.programme import OFFERS
from bingo.ui.link.parsing import time_of_day
from tests.pages.tab import CLUMSY, Tab

NIGHT = "/plan?view=night&players=20"


@pytest.mark.parametrize("game", VARIANTS)
@pytest.mark.slow
def test_a_night_opens_on_a_programme_for_its_game(game):
    tab = Tab(f"/plan?view=night&game={game}&players=2")
    assert (tab.notes, tab.caption, CLUMSY.findall(tab.text)) == ("", "", [])
    assert len(tab.scene["picture"][0]["rows"]) == len(tab.paper["rows"]) - 1 > 2
    assert "spare prize" in tab.answer


@pytest.mark.slow
@pytest.mark.parametrize("offer", OFFERS.values(), ids=OFFERS)
def test_an_offer_brings_its_own_game(few_games, offer):
    tab = Tab(f"{NIGHT}&game=ball30").act(offer.name)
    assert (tab.link["game"], tab.link["programme"], tab.caption) == (offer.game, offer.text, "")


@pytest.mark.parametrize(
    ("acts", "programme"),
    [
        ("entry1 down down", "x-full-line"),
        ("entry1 up", "line-x-full"),
        ("entry3 up up up down", "line-full-x"),
        ("entry2 repeat repeat", "line-x-x-x-full"),
        ("entry2 remove remove", "line-full"),
        ("entry1 remove entry1 remove entry1 remove", "full"),
        ("add stage stage2=full prizes2=3 drop1", "line-x-full-full.3"),
        ("pause up", "line-x-interval-full"),
        ("entry1 prizes1=99", "line.99-x-full"),
    ],
)
def test_quick_edits_all_count(acts, programme):
    every = (dict(zip(("id", "value"), a.partition("=")[::2], strict=True)) for a in acts.split())
    tab = Tab(f"{NIGHT}&programme=line-x-full").send(*every)
    assert (tab.link["programme"], tab.notes) == (programme, "")


def test_a_night_stops_at_its_limits():
    tab = Tab(f"{NIGHT}&programme={'-'.join(['line'] * 39)}").act("add").act("add").act("repeat")
    assert (tab.value("programme"), tab.controls["add"]["idle"]) == ("40 games", True)
    assert "The limit is 40 games" in Tab(f"{tab.address}&programme={'line-' * 40}x").notes
    nine = "line,2lines,3lines,x,t,l,plus,frame,full"
    assert "The limit is 8 stages" in Tab(f"{NIGHT}&programme={nine}").notes
    assert "stage" not in Tab(f"{NIGHT}&programme={nine[:-5]}&edit=1").controls


@pytest.mark.parametrize(
    ("programme", "why"),
    [("line,house", "“house” is not a stage"), ("x,x", "write x.2"), ("interval", "one game")],
)
def test_a_bad_programme_names_the_cause(programme, why):
    assert why in Tab(f"{NIGHT}&programme={programme}").notes


def test_a_programme_outlives_a_game_or_a_crowd_that_it_does_not_fit():
    tab = Tab(f"{NIGHT}&programme=x.9-full")
    before = tab.answer
    assert "“X” does not fit" in tab.act("game", "any").caption
    assert (
        "fewer prizes, as there are only 3 cards"
        in tab.act("game", "us75").act("players", 3).caption
    )
    assert tab.act("players", 20).answer == before


def test_the_pauses_add_up_and_pass_midnight():
    tab = Tab(f"{NIGHT}&game=any&balls=24&programme=full-full-interval-full&start=11:30pm")
    # Three games of 24 calls and a claim, one gap and the interval: 3 × 4.5 + 2 + 20 minutes.
    assert [row[0] for row in tab.paper["rows"]] == ["23:30", "23:36", "23:41", "00:01", "00:06"]
    assert [row[2] for row in tab.paper["rows"]] == ["6", "5", "20", "5", ""]
    assert "done by about 00:06" in tab.answer
    assert "+1 day" in tab.act("seconds", 600).answer


@pytest.mark.parametrize(
    ("text", "minutes"),
    [("7", 420), ("7pm", 1140), ("12am", 0), ("12:15 pm", 735), ("730", 450), ("20 h", 1200)],
)
def test_times_as_people_type_them(text, minutes):
    assert time_of_day(text) == minutes


@pytest.mark.parametrize("text", ["25:00", "13pm", "7:75", "soon", ""])
def test_what_is_no_time_of_day(text):
    assert "not a time of day" in Tab(NIGHT).type("start", text).problem


def test_every_stage_has_exact_spares_and_a_bar():
    tab = Tab("/plan?players=100&stages=1")
    bars = tab.details["shares"]
    assert len(bars) == tab.scene["picture"][-1]["count"] == 3
    assert bars[0]["parts"][0]["texts"][0] == "1 card: 83.8%"
    assert [sum(part["share"] for part in bar["parts"]) for bar in bars] == pytest.approx([1] * 3)
    assert "estimate" not in tab.answer.lower()
    assert "(an estimate)" in Tab("/plan?game=uk90").details["sentence"]


def test_a_game_that_fits_is_told_from_one_that_cannot():
    tab = Tab("/plan?view=solve&game=uk90&pattern=full&players=480&time=20")
    assert "It already fits With 480 cards, the first bingo comes after 10 minutes" in tab.answer
    assert "after 19 minutes" in tab.act("pace").answer
    assert "pace" not in tab.controls
    assert "It cannot fit" in tab.act("seconds", 10).act("time", 3).answer
    assert "use" not in tab.controls
    assert "It already fits" in tab.act("pace").answer


@pytest.mark.parametrize("find", ["balls", "cards"])
@pytest.mark.parametrize("time", [0.1, 1, 3, 10, 9_000])
def test_advice_leads_to_a_game_that_is_in_time(find, time):
    link = f"/plan?view=solve&game=list&solve={find}&time={time}&aim=chance"
    tab = Tab(link)
    assert "Each card is 5 × 5" in tab.text
    assert ("cannot fit" in tab.answer) == (time == 0.1 or (time, find) == (1, "balls"))
    for advice in {"use", "pace"} & set(tab.controls):
        after = Tab(link).act(advice).act("view", "solve").act("solve", "cards")
        assert "already fits" in after.answer


@pytest.mark.parametrize(
    ("link", "id", "value"),
    [("/plan", "prizes", "22"), ("/plan", "seconds", "18"), ("/plan?view=jackpot", "nights", "52")],
)
def test_any_number_can_be_typed(link, id, value):
    assert Tab(link).type(id, value).value(id) == value


def test_a_limit_stays_when_it_starts_to_rise():
    tab = Tab("/plan?view=jackpot&pattern=full&nights=5000")
    limit = tab.value("limit")
    assert tab.act("rise", 1).value("limit") == limit
    assert tab.scene["picture"][0]["figure"]["layout"]["xaxis"]["title"]["text"] == "Nights"


@pytest.mark.parametrize(
    ("query", "words"),
    [
        ("marks=a1b1c1&call=2", "must be at least 3"),
        ("marks=a1&call=60", "at least 9 marks, not 1"),
        ("pattern=x&skip=1&marks=c1", "a column that is never called"),
        ("marks=a3b3d3e3", "Bingo! Your card has won"),
        ("marks=a3b3d3&call=25&next=1", "Your card: 2% on the next call"),
        ("call=12&next=4", f"Your card: 1 in {comb(63, 4) / 4:,.0f} within 4 calls"),
        ("pattern=full&marks=a1", "needs at least 23 more numbers"),
        ("game=any&marked=23&call=70&next=1&players=1", "20% on the next call"),
        ("game=uk90&pattern=early5&marks=a1b1a2a3&call=35&next=1", "Your card: 20%"),
        ("players=1e9&call=40", "all but surely won"),
    ],
)
def test_a_card_from_here(query, words):
    tab = Tab(f"/chance?view=now&{query}")
    assert words in tab.answer
    assert (tab.notes, CLUMSY.findall(tab.why)) == ("", [])


def test_marks_can_be_tapped_before_the_calls_are_set():
    tab = Tab("/chance?view=now&pattern=frame&players=1e6")
    for place in range(5, 25):
        assert "cannot be" not in tab.act("marks", place).answer


@pytest.mark.parametrize(
    ("query", "games", "nights"),
    [
        ("players=100&mine=6", ["5 won alone", "2 shared"], ["52 with a win"]),
        ("players=3&mine=3", ["100 won alone"], ["100 with a win"]),
        ("players=2&games=40", ["48 won alone", "4 shared"], ["999 with a win"]),
        ("game=any&players=1e5", ["under 1 won alone", "under 1 shared"], ["under 1 with a win"]),
    ],
)
def test_only_a_certainty_colours_every_dot(query, games, nights):
    assert [p["names"] for p in Tab(f"/chance?{query}").scene["picture"]] == [games, nights]


def test_advice_never_names_balls_that_cannot_be_changed():
    slow = "pattern=full&seconds=200&players=1e30"
    loose, fixed = (
        " ".join(Tab("/plan").ask(query=f"game={game}&{slow}")["frame"]["scene"]["lines"])
        for game in ("us75", "uk90")
    )
    assert "more balls" in loose
    assert ("Fewer cards would" in fixed, "balls" in fixed) == (True, False)
