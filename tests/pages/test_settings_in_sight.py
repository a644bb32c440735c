"""No setting acts unseen, each game keeps its own, and the plan answers what it was asked."""

import re
from urllib.parse import urlencode

import pytest

from bingo.ui.link import Choice, Real, Switch, Whole
from bingo.ui.link.reading import edited
from bingo.ui.pages import PAGES
from bingo.ui.replies.visit import Visit
from tests.pages.tab import Tab

VIEWS = [
    *(f"odds?game=ball30&view={view}" for view in ("calls", "crowd", "winners")),
    "odds?game=custom&kind=ticket&rows=2&ranges=4,4,4&per_row=2&players=1&pattern=full",
    "odds?game=list&rows=3&columns=3&balls=20&pattern=drawn&shapes=a1b1&projector=1",
    "odds?game=any&balls=20&numbers=5",
    *(f"chance?game=ball30&view={view}" for view in ("tonight", "now")),
    *(
        f"cards?game={game}"
        for game in ("uk90", "custom", "custom&kind=ticket&ranges=4,4,4&rows=2")
    ),
    *(f"grid?view={view}&seed=1" for view in ("best", "play", "most", "duel")),
    *(f"plan?game=ball30&players=9&time=1&view={view}" for view in ("evening", "solve", "jackpot")),
    "plan?game=ball30&players=9&view=solve&solve=cards&time=2&prizes=2&aim=chance&fit=game",
    *(
        f"plan?game=ball30&programme=line-x-interval-x&view={v}"
        for v in ("night", "solve&fit=night")
    ),
    *(f"classroom?game=ball30&reveal=1&games=10&view={view}" for view in ("watch", "many")),
    "deal?game=ball30&players=4&seed=1",
    "call?game=ball30&players=4&seed=1&calls=1.2.3&cage=0",
    "",
]
IN_THE_SCENE = {
    *("view", "lesson", "sheet", "summary", "reveal", "games", "watch", "board", "round"),
    *("gallery", "finish"),
    *("bare", "textbook", "stages", "cage", "odds", "issued", "interval", "seed", "why"),
}
"""Parameters whose value the scene itself shows, or that choose what it is."""


def other_values(field, value):
    if isinstance(field, Switch):
        return [not value]
    if isinstance(field, Choice):
        return [option for option in field.options if option != value][:2]
    return [value + 5, max(field.least, value - 1)] if isinstance(field, Whole | Real) else []


def answer(visit):
    view = visit.view
    scene, pick = view.scene(), view.pick(visit.link.value(view.picks) if view.picks else 0)
    return scene.headline, scene.lines, pick.headline, pick.sentence


def in_sight(visit):
    """All that names a setting without More being opened."""
    controls = [c for row, some in visit.controls.items() if row != "more" for c in some]
    values = [(c.id, c.shown.value) for c in controls if c.shown.value]
    scene, unseen = visit.view.scene(), Tab(f"{visit.page.path}?{visit.query}").unseen
    return values, unseen, scene.aside, visit.page.path == "call" and scene.card


@pytest.mark.slow
@pytest.mark.parametrize("link", VIEWS)
def test_a_setting_that_changes_the_answer_is_in_sight(link, few_games):
    path, _, query = link.partition("?")
    start, unseen, tried = Visit.open(PAGES[path], query).completed(), [], 0
    for name, reading in start.link.used.items():
        for value in () if name in IN_THE_SCENE else other_values(reading.field, reading.value):
            moved = Visit(start.page, edited(start.link.given, {name: reading.field.write(value)}))
            if not moved.notes() and answer(moved) != answer(start):
                tried += 1
                unseen += [name] if in_sight(moved) == in_sight(start) else []
    assert (unseen, tried > 0) == ([], True)


@pytest.mark.parametrize(
    ("link", "said"),
    [
        ("/odds?players=200&each=6", "6 cards each"),
        ("/odds?game=any&players=7.8e9&each=1e7", "10 million cards each"),
        ("/odds?game=ball30&lines=9", "Lines needed: 8, as this card has 8 lines"),
        ("/deal?players=2000&each=6", "400 players, as a deal has 2,400 cards at most"),
        ("/cards?game=uk90&most=2", "Most in a column: 2"),
        ("/plan?view=solve&fit=game&pace=30&game=ball30", "30 seconds a call"),
        ("/odds?players=200&balls=80&log=1", ""),
    ],
)
def test_what_is_said_beside_the_answer(link, said):
    assert Tab(link).unseen == said


def test_on_strips_the_players_give_way_so_a_larger_crowd_is_never_slower():
    tab = Tab("/odds?game=uk90&strips=1&each=6&players=6000")
    assert (tab.value("players"), tab.value("each")) == ("1,666", "6")
    assert "1,666 players, as this game takes 10,000 cards at most" in tab.unseen


def test_a_released_deal_keeps_the_cards_each_that_it_had():
    assert [*Tab("/deal?seed=1&players=1000&each=6&player=2").cards] == [3, 4]
    assert Tab("/call?seed=1&draw=1&players=1000&each=6&odds=0").value("each") == "2"


def test_any_numbers_says_what_wins_and_30_ball_what_is_usual():
    assert "The win is a full card: all 24 of its numbers" in Tab("/odds?game=any").text
    tab = Tab("/odds?game=ball30")
    assert ("5.2" in tab.answer, "usually" in tab.controls["usual"]["label"]) == (True, True)
    assert ("20.6" in tab.act("usual").answer, "usual" in tab.controls) == (True, False)


def test_each_game_keeps_its_own_settings():
    tab = Tab("/cards?game=custom&kind=ticket").act("most", 2).act("rows", 4)
    custom = tab.scene
    assert "6.08 quadrillion" in tab.act("game", "uk90").answer
    words = tab.act("game", "list").act("rows", 3).act("free", 0).scene
    assert [tab.act("game", game).scene for game in ("custom", "list")] == [custom, words]


@pytest.mark.parametrize(
    ("link", "game", "now"),
    [
        ("/odds?rows=3&columns=3&kind=pool", "custom", "game=custom&rows=3&columns=3&kind=pool"),
        ("/odds?rows=3&columns=3&kind=pool", "list", "game=list&rows=3&columns=3"),
        ("/odds?game=list&rows=3&free=a1", "custom", "game=custom&rows=3&free=a1"),
        ("/cards?game=us75&most=2", "uk90", "most=2"),
    ],
)
def test_a_released_links_dormant_settings_come_back(link, game, now):
    assert Tab(link).act("game", game).scene == Tab(f"{link.split('?')[0]}?{now}").scene


def test_a_released_links_lessons_keep_their_games():
    tab = Tab("/classroom?lesson=paradox&try=5&played_paradox=10&played_independence=1&games=100")
    assert (tab.notes, tab.link["games"]) == ("", "10")
    assert [tab.act("lesson", id).link["games"] for id in ("independence", "play")] == ["1", "100"]


NIGHT = "/plan?view=night&game=ball30&programme=line-full"


@pytest.mark.parametrize(
    ("start", "typed", "said"),
    [
        ("19:30", "9:45", "ends by 21:45"),
        ("19:30", "12", "ends by 00:00"),
        ("19:30", "1", "ends by 01:00"),
        ("10:00", "3", "ends by 15:00"),
        ("09:00", "12", "ends by 12:00"),
        ("19:30", "19:15", "The end, 19:15, is before the start"),
        ("19:30", "7:15", "is before the start"),
        ("19:30", "19:30", "is the same as the start"),
    ],
)
def test_end_by_is_read_after_the_start(start, typed, said):
    tab = Tab(f"{NIGHT}&start={start}").type("end", typed)
    assert said in tab.answer
    assert said in tab.act("view", "solve").answer


def test_an_earlier_start_leaves_the_end_where_it_was():
    tab = Tab(f"{NIGHT}&view=solve&fit=night&seconds=260".replace("view=night&", ""))
    assert "minutes more" in tab.answer
    assert ("fits" in tab.act("earlier").scene["headline"], tab.value("end")) == (True, "21:30")


@pytest.mark.parametrize(("time", "offered"), [(2, {"pace", "allow"}), (15, {"pace", "games"})])
def test_fit_my_time_keeps_my_list_and_my_prizes(time, offered):
    words = urlencode({"words": ",".join(f"w{n}" for n in range(40))})
    link = f"/plan?view=solve&game=list&{words}&prizes=5&players=20&time={time}"
    tab = Tab(link)
    assert "With your 40 words or songs and 5 prizes" in tab.answer
    assert offered <= {*tab.controls}
    for id in (control["id"] for control in tab.page["frame"]["controls"]["answer"]):
        after = Tab(link).act(id)
        assert (after.link["words"], after.link["prizes"]) == (tab.link["words"], "5")
        if id == "games":
            minutes = int(re.search(r"about 19:(\d+)", after.answer)[1]) - 30
            assert (" 5 prizes" in after.answer, 10 < minutes <= time) == (True, True)
        else:
            assert "fits" in after.scene["headline"], id


def test_a_list_size_is_one_that_a_list_can_have_and_other_buttons_say_theirs():
    tab = Tab("/plan?view=solve&game=list&time=30&players=9")
    assert "already fits" in tab.answer
    assert "words or songs" in tab.act("time", 10).scene["headline"]
    assert tab.controls["others"]["label"] == "Or keep 45 words or songs, and"
