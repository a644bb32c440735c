"""An act changes only what it names: the link keeps what was asked for."""

import json
import random

import pytest
from msgspec.structs import asdict

from bingo.ui.controls import Unconfirmed
from bingo.ui.hosting.programme import OFFERS
from bingo.ui.messages.base import encode
from bingo.ui.messages.requests import Act
from bingo.ui.pages import PAGES
from bingo.ui.pages.classroom.lessons import LESSONS
from bingo.ui.replies.visit import Visit
from bingo.ui.scenes.page import Views
from tests.pages.tab import Tab


@pytest.mark.parametrize(
    ("link", "id", "away", "back", "other", "meanwhile"),
    [
        ("/plan?prizes=8&players=50", "players", 1, 50, "prizes", "1"),
        ("/chance?players=100&mine=6", "players", 1, 100, "mine", "1"),
        ("/odds?game=uk90&players=1000000", "pattern", "corners", "line", "players", "10,000"),
        ("/odds?lines=5", "game", "uk90", "us75", "lines", "3"),
        ("/cards?game=us75", "columns", 10, 5, "balls", "70"),
        ("/cards?game=uk90", "columns", 4, 9, "per_row", "4"),
        ("/grid?size=50", "view", "play", "best", "size", "10"),
    ],
)
def test_a_value_outlasts_the_time_when_it_is_impossible(link, id, away, back, other, meanwhile):
    tab = Tab(link)
    before = tab.value(other), tab.answer
    assert (tab.act(id, away).value(other), tab.notes) == (meanwhile, "")
    assert tab.hint(other).startswith(f"{meanwhile}, as ")
    shared = Tab(tab.extra("share")["url"])
    assert (tab.act(id, back).value(other), tab.answer, tab.hint(other)) == (*before, "")
    assert shared.act(id, back).value(other) == before[0]


def test_a_typed_value_is_kept_though_it_is_not_yet_possible():
    tab = Tab("/plan?players=3").type("prizes", "8")
    assert (tab.link["prizes"], tab.value("prizes"), tab.problem) == ("8", "3", "")
    assert tab.act("players", 50).value("prizes") == "8"


def test_an_act_puts_right_only_the_values_with_a_note():
    tab = Tab("/plan?players=3&prizes=5000&seconds=soon&colour=red").act("balls", 80)
    assert (tab.settings, tab.notes) == ({"players": "3", "prizes": "1000", "balls": "80"}, "")


# For each page, links whose settings lean on each other. Each is tried with every view.
STARTS = {
    "": ["players=30"],
    "articles": [],
    "odds": [
        "game=ball30&players=30&each=2&lines=7&call=20&pin_players=3",
        "game=custom&rows=3&ranges=6,7,8&balls=27&free=a1&pattern=drawn&shapes=a2b2-c1c3&need=2",
    ],
    "chance": ["game=list&rows=3&columns=3&balls=20&players=30&mine=6&marks=a1c3&call=9&next=8"],
    "cards": [
        "game=us75&balls=100&count=printed",
        "game=uk90&empty=1&most=2&kind=pool&rows=2&columns=7&balls_custom=40",
        "game=custom&kind=ticket&rows=3&ranges=4,4,4,4&per_row=3&most=3&strips=1",
        "game=any&balls=60&numbers=30",
    ],
    "grid": [
        "size=5&lines=9&free=1&board=3&marks=a1e5&reveal=1&seed=2&calls=3.12",
        "size=50&seed=1",
    ],
    "classroom": [
        "game=ball30&players=12&each=2&lines=3&guess=20&reveal=1&games=11&seed=4&at=3&call=5"
    ],
    "plan": [
        "game=list&rows=3&columns=3&balls=30&players=12&prizes=8&seconds=7&time=2&aim=chance"
        "&nights=20&fit=game&end=19:50&call=6&programme=line.9,full-interval-x&edit=1"
    ],
    "deal": ["game=list&rows=3&columns=3&balls=30&players=12&each=3&seed=5&title=Hi"],
    "call": [
        "game=ball30&players=12&each=2&lines=2&seed=5&draw=3&round=2&call=9&wins=1.line.8.3",
        "game=ball30&players=4&seed=5&programme=line,full-x&books=1&cage=1&calls=3.12&draw=1&clock=19:40",
    ],
}
OTHERS = [
    *(f"classroom?lesson={id}&players=4&reveal=1&games=10" for id in LESSONS),
    "classroom?view=class&game=ball30&players=4&seed=1&call=9&claim=2",
    "deal?game=ball30&each=2&player=2&seed=5&marks=1.2.3.4.5-11.12.13",
    "deal?view=pick&seed=5",
    "call?game=ball30&seed=1&draw=1&call=20&claim=player2&each=2",
    "classroom?view=class&game=ball30&seed=1&draw=1&summary=1&results=9.10&wins=1.line.9.0",
    "plan?view=solve&fit=night&game=ball30&programme=line-full&end=19:35",
    "odds?game=ball30&why=4",
    "cards?why=2",
    "grid?size=40&zoom=3.30",
    "plan?view=jackpot&game=ball30&nights=20&rise=1",
    "plan?view=solve&game=ball30&solve=cards&time=1&players=4&fit=game",
]


def with_every_view(path, query):
    views = [field for field in PAGES[path].parameters if isinstance(field, Views)]
    chosen = [f"&view={view}" for field in views for view in field.options] or [""]
    return [f"{path}?{query}{view}" for view in chosen]


LINKS = [each for path in PAGES for query in STARTS[path] for each in with_every_view(path, query)]
TYPED = {
    "words": "a,b,c,d,e,f,g,h,i,j",
    "title": "Year 8",
    "ranges": "9,9,9,9",
    "claim": "3",
    "letters": "abc",
    "end": "20:10",
    "results": "12",
}
TOGGLES = "reveal", "projector", "why"
"""Buttons that undo themselves. The others are meant to be fresh, as New deal and Pin are."""
PROGRESS = {field.name for page in PAGES.values() for p in page.progress for field in p.fields}
PROGRESS |= {"limit"}  # Of a jackpot's two controls, the last one used decides.


def changes_and_back(control, luck):
    """Pairs of values: one that changes a control, and one that changes it back."""
    props = json.loads(encode(control.shown))
    if props["kind"] == "cells":
        place = str(luck.randrange(props["board"]["rows"] * props["board"]["columns"]))
        return [] if control.id in ("calls", "zoom") else [(place, place)]  # These do not undo.
    if props["kind"] == "button":
        return [("", "")] if control.id in TOGGLES else []
    if (
        (control.id == "words" and not props["value"])
        or "value" not in props
        or props["kind"] == "sheet"
    ):
        return []
    stops = props.get("stops")
    values = [stops[0], luck.choice(stops[:30])] if stops else [TYPED.get(control.id, "2")]
    values = ["0", "1"] if props["kind"] == "switch" else values
    options = [id for id, _ in props.get("options", ())]
    values = luck.sample(options, min(4, len(options))) or values
    return [(value, props["value"]) for value in values if value != props["value"]]


def seen(visit):
    """The scene and the controls' values. A preset that a slider has moved is a custom card."""
    view, controls = visit.view, [c for row in visit.controls.values() for c in row]
    values = {c.id: c.shown.value for each in controls for c in each.with_parts()}
    scene = asdict(view.scene()) | asdict(
        view.pick(visit.link.value(view.picks) if view.picks else 0)
    )
    if visit.page.path == "cards":
        return scene | {"about": ""}, [values[c.id] for c in visit.controls["side"]]
    return scene, values, visit.caption()


@pytest.mark.slow
@pytest.mark.parametrize("link", LINKS + OTHERS)
def test_any_control_changed_and_changed_back_leaves_the_scene_as_it_was(link, few_games):
    path, _, query = link.partition("?")
    start, luck, tried = Visit.open(PAGES[path], query).completed(), random.Random(link), 0
    before = seen(start)
    assert start.notes() == []
    for control in (c for row in start.controls.values() for top in row for c in top.with_parts()):
        for away, back in changes_and_back(control, luck):
            moved, why = start.after(Act(control.id, away))
            assert (moved.notes(), "went wrong" in str(why)) == ([], False), moved.query
            returned, why_back = moved.after(Act(control.id, back))
            if isinstance(why_back, Unconfirmed):  # An issued deal can only gain players or prizes.
                continue
            cleared = PROGRESS & (start.link.given.keys() - moved.link.given.keys())
            wanted = seen(start.changed(dict.fromkeys(cleared))) if cleared else before
            assert seen(returned) == wanted, (control.id, away, returned.query)
            tried += 1
    assert tried


def test_a_preset_that_is_changed_parks_the_visitors_own_card():
    tab = Tab("/cards?game=custom&rows=3&ranges=6,7,8&balls=27&free=b2")
    own = tab.scene
    assert "changed" not in dict(tab.controls["game"]["options"])
    changed = tab.act("game", "uk90").act("columns", 8).scene
    assert (tab.value("game"), changed["picture"][0]["columns"]) == ("changed", 8)
    assert tab.act("game", "custom").scene == own
    assert tab.act("game", "changed").scene == changed
    assert tab.act("game", "us75").act("rows", 4).act("game", "custom").scene == own


def test_a_ready_programme_sets_the_pace_only_if_the_visitor_has_not():
    quiz, hall = OFFERS["list"].name, OFFERS["us75"].name
    tab = Tab("/plan?view=night&players=2")
    assert Tab(tab.extra("share")["url"]).act(quiz).value("seconds") == "30"
    assert tab.act(quiz).act("entry1").act("repeat").value("seconds") == "30"
    assert tab.act(hall).value("seconds") == "10"
    for own in "7", "10":
        assert tab.act("seconds", own).act(quiz).act(hall).act(quiz).value("seconds") == own


def test_an_edit_keeps_the_prizes_that_a_small_crowd_cannot_win():
    tab = Tab("/plan?view=night&players=3&programme=line.9-x").act("entry2").act("repeat")
    assert tab.link["programme"] == "line.9-x-x"


def test_planning_with_more_cards_keeps_the_people():
    tab = Tab("/plan?view=solve&solve=cards&players=20&each=4&time=2")
    assert "519 cards" in tab.answer
    assert "For 20 players, that takes 26 each" in tab.answer
    assert (tab.act("use").value("players"), tab.value("each")) == ("20", "26")


def test_a_jackpots_limit_follows_the_game_until_it_is_set():
    tab = Tab("/plan?view=jackpot&nights=50")
    limits = [Tab(f"{tab.address}&players={n}").value("limit") for n in (50, 1)]
    assert limits[0] != limits[1]
    for each in Tab(tab.extra("share")["url"]), Tab(tab.address).act("rise", 1), tab:
        assert [each.value("limit"), each.act("players", 1).value("limit")] == limits
        assert (each.hint("limit"), each.controls["follow"]["idle"]) == ("follows the game", True)
    assert tab.act("limit", 30).act("players", 50).value("limit") == "30"
    assert (tab.hint("limit"), tab.controls["follow"].get("idle")) == ("set by you", None)
    assert tab.act("follow").value("limit") == limits[0]
    assert tab.act("limit", 30).act("nights", 50).value("limit") == limits[0]


@pytest.mark.parametrize(
    ("link", "acts", "name", "kept"),
    [
        ("/classroom?at=9", "game=ball30", "at", False),
        ("/classroom?at=9", "view=many players=5", "at", False),
        ("/classroom?at=9", "seed=2", "at", False),
        ("/classroom?at=9", "guess=5 reveal view=many play10 lesson=count try=3", "at", True),
        ("/grid?view=duel&seed=1&calls=3.12", "view=best size=4", "calls", False),
        ("/grid?view=duel&seed=1&calls=3.12", "view=most diagonals=0", "calls", False),
        ("/grid?view=duel&seed=1&calls=3.12", "redeal", "calls", False),
        ("/grid?view=duel&seed=1&calls=3.12", "view=best lines=2 free=1", "calls", True),
        ("/deal?seed=1&player=2&marks=1.2", "another", "marks", False),
    ],
)
def test_progress_belongs_to_its_game(link, acts, name, kept):
    tab = Tab(link)
    for act in acts.split():
        tab.act(*act.split("="))
    assert (name in tab.link) == kept


def test_progress_goes_when_its_game_is_changed_on_another_page():
    tab = Tab("/classroom?at=9")
    assert tab.go("odds").act("log", 1).go("classroom").link == {"at": "9"}
    assert tab.go("odds").act("game", "ball30").go("classroom").link == {"game": "ball30"}


def test_each_lesson_keeps_its_own_slider_and_answer():
    tab = Tab("/classroom?lesson=count").act("try", 5).act("reveal")
    before = tab.scene
    assert "Vote, then" in tab.act("lesson", "crowd").act("try", 10).answer
    assert tab.act("lesson", "count").scene == before
