import csv
import itertools
import json
import re
import zlib

import pytest

from bingo import LOTERIA, UK90, calls_to_win, named_pattern
from bingo.ui import replies
from bingo.ui.controls.game.variants import VARIANTS
from bingo.ui.pages import PAGES
from bingo.ui.pages.classroom.lessons import LESSONS
from bingo.ui.replies import frames
from bingo.ui.replies.extras import is_local
from tests.pages.tab import CLUMSY, Tab


@pytest.mark.parametrize("path", ["odds", "plan", "chance", "classroom", "cards", "deal"])
@pytest.mark.parametrize("game", VARIANTS)
def test_every_game_on_every_page(path, game, few_games):
    tab = Tab(f"/{path}?game={game}" + ("" if path == "cards" else "&players=2"))
    assert tab.scene["picture"]
    assert len(tab.page["frame"]["controls"]["side"]) <= 4
    assert (tab.notes, tab.caption, CLUMSY.findall(tab.text)) == ("", "", [])


@pytest.mark.parametrize("path", sorted(PAGES.keys() - {"articles", "deal", "call", "classroom"}))
def test_a_projector_keeps_the_first_slider(path):
    first = Tab(path).page["frame"]["controls"]["side"][0]
    assert first["kind"] == "slider"
    assert Tab(f"{path}?projector=1").page["frame"]["controls"]["side"] == [first]


@pytest.mark.parametrize(
    "link",
    [
        "/",
        "/odds?pin_players=3",
        "/odds?game=list&log=1",
        "/odds?view=crowd",
        "/plan?prizes=4",
        "/plan?view=jackpot&pattern=full",
    ],
)
def test_frames_are_the_page_at_each_stop_on_still_axes(link):
    tab = Tab(link)
    offer = tab.page["frames"]
    at = json.loads(zlib.decompress(replies.slider_frames(PAGES, **offer)))["at"]
    assert list(at) == tab.controls["players"]["stops"]
    figures = [each["frame"]["scene"]["picture"][0]["figure"] for each in at.values()]
    assert len({json.dumps(figure["layout"]["yaxis"]) for figure in figures}) == 1
    spans = {json.dumps(figure["layout"]["xaxis"]) for figure in figures}
    assert len(spans) == 1 or all(figure["layout"]["meta"] for figure in figures)  # It is held.
    for stop in "1", "20", "1,000":
        moved = Tab(tab.address)
        preview = moved.ask(preview={"id": "players", "value": stop})
        assert preview["frame"] == moved.act("players", stop).page["frame"]
        for frame in moved.page["frame"], at[stop]["frame"]:
            del frame["controls"]["steps"]  # These name one visitor's own event.
        assert {part: moved.page[part] for part in ("frame", "picks")} == at[stop]
    assert tab.act("players", 200).page["frames"] == offer
    assert "call" not in tab.controls or tab.act("call", 9).page["frames"] == offer


@pytest.mark.parametrize(
    "link",
    [
        "/odds",
        "/odds?view=winners",
        "/plan?view=jackpot",
        "/chance?view=now",
        "/classroom?reveal=1",
    ],
)
def test_picks_are_the_page_at_each_call(link):
    picks, before = (Tab(link).page[part] for part in ("picks", "frame"))
    for stop in "1", "7":
        after = Tab(link).act(picks["id"], stop).page["frame"]
        assert after == before | picks["at"][stop] | {"controls": after["controls"]}


@pytest.mark.parametrize(
    ("pin", "ours", "theirs"),
    [
        ("pin_players=10", "50 players", "pinned: 10 players"),
        ("pin_balls=100", "75 balls", "pinned: 100 balls"),
        ("pin_game=ball80&pin_pattern=x", "75-ball, any line", "pinned: 80-ball, X"),
        ("pin_game=us75", "this game", "pinned: the same game"),
    ],
)
def test_a_pin_is_labelled_by_what_differs(pin, ours, theirs):
    traces = Tab(f"/odds?{pin}").scene["picture"][0]["figure"]["data"]
    assert [trace["name"] for trace in traces[:2]] == [ours, theirs]


def rows_of(link):
    return list(csv.DictReader(Tab(link).extra("csv").splitlines()))


def test_the_csv_holds_what_is_on_screen():
    row = rows_of("/odds?pin_players=100")[19]
    assert (row["call"], row["pinned_chance_by"][:10]) == ("20", "0.87705377")
    assert float(row["one_card_chance_by"]) < float(row["chance_by"]) < 0.7
    crowds = rows_of("/odds?view=crowd&players=37&pin_game=ball30")
    assert {row["game"] for row in crowds if row["cards"] == "37"} == {"this", "pinned"}


def test_the_crowd_table_has_the_visitors_own_crowd_and_both_games():
    table = Tab("/odds?view=crowd&players=37&pin_game=ball30").scene["picture"][1]
    crowd, *figures = table["rows"][table["yours"]]
    assert crowd == "37"
    assert all(re.fullmatch(r"[\d.]+/[\d.]+", figure) for figure in figures)


@pytest.mark.parametrize(
    "link",
    [
        *(f"/odds?{query}" for query in ("", "players=1", "game=any", "view=crowd", "balls=255")),
        *(f"/plan?view={view}" for view in ("evening", "night", "solve", "jackpot")),
        *("/plan?view=jackpot&rise=1", "/chance", "/chance?view=now", "/odds?view=winners"),
        *("/odds?game=uk90&players=2", "/cards", "/cards?game=us75", "/grid", "/grid?view=most"),
    ],
)
def test_why_opens_with_two_sentences_and_then_a_formula(link):
    opening, formula, *_ = Tab(link).working
    assert len(re.findall(r"\.(?: |$)", opening)) == 2
    assert formula["kind"] == "formula"


def test_why_has_thirty_digits():
    assert "P = 0.00302 11" in Tab("/odds?game=any&players=7.8e16&call=24").why


@pytest.mark.parametrize(
    ("link", "wanted", "unwanted"),
    [
        ("/odds?players=1", "share of those orders", "pool"),
        ("/odds?game=custom&ranges=20", "chances of missing multiply", "pool"),
        ("/odds?players=100&call=20", "87.7%.", "1 in 1.14"),
        ("/cards?game=us75", "Printed cards", "Layouts"),
        ("/cards?game=any&balls=1&numbers=1", "1 set of numbers", "1 sets"),
        ("/plan?game=list&view=solve", "words or songs", "balls"),
        ("/plan?players=1&seconds=2", "83 seconds", "1 minutes"),
        ("/plan?game=list&balls=24&pattern=full", "Everyone wins together", "shared"),
        ("/grid?size=1", "There is 1 best board", "are 1"),
    ],
)
def test_plain_words(link, wanted, unwanted):
    text = Tab(link).text
    assert wanted in text
    assert unwanted not in text


def test_the_counts_stand_in_order_among_known_things():
    scale = Tab("/cards").scene["picture"][1]
    order = [name for _, name, *_ in sorted(scale["counts"] + scale["known"])]
    assert order[1:3] == ["Ways to place the gaps", "a million"]
    assert order[5:8] == ["Number sets", "seconds since the Big Bang", "Printed cards"]


def test_nothing_is_given_away_before_the_reveal():
    for view in "watch", "many":
        tab = Tab(f"/classroom?view={view}")
        assert "18.5" not in tab.text
        assert not any(t["type"] == "scatter" for t in tab.scene["picture"][-1]["figure"]["data"])
    assert "16" not in Tab("/grid?view=play").text


@pytest.mark.parametrize("lesson", LESSONS)
def test_a_lesson_reveals_its_reason_when_asked(lesson):
    tab, ending = (
        Tab(f"/classroom?lesson={lesson}"),
        max(re.split("{.*?}", LESSONS[lesson].reason), key=len).strip(),
    )
    assert LESSONS[lesson].question.partition("{")[0] in tab.answer
    assert ending not in tab.text
    assert ending.replace("**", "") in tab.act("reveal").answer


def test_local_addresses():
    local = ["localhost:8501", "127.0.0.1", "[::1]:80", "0.0.0.0", "app.localhost"]
    assert all(is_local(f"http://{host}/odds") for host in local)
    assert not any(is_local(f"http://{host}/") for host in ("192.0.2.7:8501", "localhost.example"))


@pytest.mark.slow
@pytest.mark.parametrize(
    "game", ["game=uk90&players=5000", "game=uk90&pattern=corners&players=300"]
)
def test_a_question_has_one_figure_on_every_page_and_in_the_library(game):
    tab = Tab(f"/odds?{game}")
    pattern, cards = named_pattern(tab.value("pattern"), UK90), int(tab.link["players"])
    odds = calls_to_win(UK90, pattern, cards=cards)
    for link, column in [
        (f"/odds?{game}", "chance_by"),
        (f"/odds?{game}&pin_players=7", "chance_by"),
        (f"/odds?{'&'.join(f'pin_{part}' for part in game.split('&'))}", "pinned_chance_by"),
        (f"/plan?{game}", "first_bingo_chance_by"),
        (f"/plan?{game}&view=jackpot", "night_chance_by"),
    ]:
        assert float(rows_of(link)[14][column]) == odds.by(15)
    assert f"about {odds.mean:.1f}" in Tab(f"/classroom?{game}&reveal=1").answer


def test_a_rounded_solution_says_about_and_is_not_tagged_exact():
    tab = Tab("/plan?view=solve&solve=cards&time=8.45&unit=calls")
    assert re.match(r"About [\d,]+00 cards", tab.answer)
    assert "rounded" in tab.scene["uncertainty"]


def test_skipped_columns_keep_their_printed_numbers_and_their_slider():
    race = Tab("/classroom?pattern=x&skip=1").scene["picture"][0]
    assert set(race["balls"]) <= {*range(1, 31), *range(46, 76)}
    assert max(race["balls"]) > 60
    tab = Tab("/plan?pattern=x&skip=1&view=solve&time=45&unit=calls")
    assert tab.act("use").value("balls") in ("90", "95")
    assert re.search("About call 4[456]", tab.answer)


@pytest.mark.parametrize(
    ("link", "words"),
    [
        ("/odds?game=uk90", r"P is an estimated [\d.]+ ± "),
        ("/plan?game=uk90", r"shared in an estimated [\d.]+ ± "),
        ("/plan?game=uk90&view=jackpot&call=7", r"P is an estimated 0.00\d+ ± 0.00"),
        ("/classroom?game=uk90&reveal=1", "The standard error is"),
    ],
)
def test_an_estimate_has_its_error_at_hand(link, words):
    tab = Tab(link)
    assert re.search(words, f"{tab.why} {tab.scene['uncertainty']}")


def test_frames_stop_when_their_time_is_up(monkeypatch):
    monkeypatch.setattr(frames, "process_time", itertools.count().__next__)
    sent = json.loads(zlib.decompress(replies.slider_frames(PAGES, "players", "odds?each=7")))
    assert list(sent["at"]) == ["1", "2"]


def test_someone_else_holds_none_of_my_cards():
    link = "/chance?each=6&view=now&call=30&marks=a1b1c1d1"
    tab = Tab(f"{link}&players=2")
    assert "Someone else within 5 calls: 61.6%" in tab.answer
    row = list(csv.DictReader(tab.extra("csv").splitlines()))[4]
    assert float(row["others_chance_by"]) == pytest.approx(0.6155691425, abs=1e-10)
    alone = Tab(f"{link}&players=1")
    assert "Nobody else is playing." in alone.answer
    assert "omeone else" not in alone.text


def test_loterias_set_is_offered_with_diagonals_first():
    tab = Tab("/odds?game=loteria&pattern=loteria_diagonals")
    assert [id for id, _ in tab.controls["pattern"]["options"] if "loteria" in id] == [
        "loteria_diagonals",
        "loteria",
    ]
    new, old = (set(named_pattern(id, LOTERIA).shapes) for id in ("loteria_diagonals", "loteria"))
    falling, rising = ({(i, abs(corner - i)) for i in range(4)} for corner in (0, 3))
    assert (len(old), new) == (18, old | {frozenset(falling), frozenset(rising)})
    assert tab.scene["uncertainty"] == ""
