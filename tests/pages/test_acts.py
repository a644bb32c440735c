"""Nothing is lost, and nothing lies: what each kind of act does to the link."""

import json
import random

import pytest

from bingo.ui.link.reading import parse
from bingo.ui.messages.base import encode
from bingo.ui.pages import PAGES
from bingo.ui.replies import frames
from bingo.ui.replies.visit import Visit
from tests.pages.tab import Tab

DIAMOND = "c1b2d2a3e3b4d4c5"


def test_a_typed_value_and_the_tap_after_it_both_count():
    tab = Tab("/odds").send({"id": "players", "value": "20"}, {"id": "pin", "value": ""})
    assert (tab.link["players"], tab.link["pin_players"]) == ("20", "20")
    assert tab.act("pin").link == {"players": "20"}


@pytest.mark.parametrize(
    ("link", "button", "after"),
    [
        ("/cards", "deal", {"seed": "11"}),
        ("/classroom?view=many", "play10", {"view": "many", "games": "100"}),
        ("/classroom", "next", {"watch": "11"}),
        ("/grid", "another", {"board": "3"}),
    ],
)
def test_ten_quick_presses_count_ten(link, button, after):
    assert Tab(link).send(*[{"id": button, "value": ""}] * 10).link == after


def test_an_act_on_a_control_that_has_gone_does_nothing():
    acts = {"id": "game", "value": "uk90"}, {"id": "balls", "value": "100"}
    assert Tab("/odds").send(*acts).link == {"game": "uk90"}


def test_a_bad_entry_changes_nothing_and_a_far_one_gives_the_limit():
    tab = Tab("/odds?game=any&balls=90").type("players", "7.8 billion")
    before = {"game": "any", "balls": "90", "players": "7800000000"}
    assert (tab.link, tab.page["problem"]) == (before, None)
    problem = tab.type("players", "1,5").page["problem"]
    assert (tab.link, problem["refused"]) == (before, True)
    assert "Players: “1,5”. The comma" in problem["why"]
    problem = tab.type("balls", "5000").page["problem"]
    assert (tab.value("balls"), problem["refused"], tab.notes) == ("1,000", False, "")
    assert problem["why"].endswith("The limit is 1,000. Using 1,000.")


@pytest.mark.parametrize(
    ("typed", "why"), [("1-9, 9-19", "overlaps"), ("3, 9, 9", "column 1 needs 5 numbers")]
)
def test_ranges_that_cannot_be_used_are_refused_with_the_reason(typed, why):
    tab = Tab("/odds?game=custom&ranges=9,10,11").type("ranges", typed)
    assert why in tab.problem
    assert tab.link == {"game": "custom", "ranges": "9,10,11"}


def test_the_balls_slider_widens_custom_ranges():
    tab = Tab("/odds?game=custom&ranges=9,10,11").act("balls", 33)
    assert tab.value("ranges") == "1-10, 11-21, 22-33"
    tab.type("ranges", "1-9, 10–19; 20 to 29, 30-40")
    assert tab.link == {"game": "custom", "ranges": "9,10,10,11"}


@pytest.mark.parametrize(
    ("id", "away", "back", "caption"),
    [
        ("game", "any", "custom", "“Your own” does not fit this game."),
        ("game", "ball30", "custom", "Your drawing: 5 cells off this card."),
        ("rows", "4", "5", "Free cells: 1 cell off this card. Your drawing: 1 cell off"),
        ("rows", "10", "5", "Column ranges: not used, as the card has more numbers"),
        ("columns", "4", "5", "Column ranges: not used, as they are for 5 columns."),
        ("pattern", "x", "drawn", ""),
        ("kind", "pool", "columns", ""),
    ],
)
def test_what_does_not_fit_lies_dormant_and_comes_back(id, away, back, caption):
    tab = Tab(f"/odds?game=custom&ranges=6,7,8,9,10&free=a5&pattern=drawn&shapes={DIAMOND}")
    before = tab.scene
    assert tab.act(id, away).caption.startswith(caption)
    assert (tab.notes, bool(tab.caption)) == ("", bool(caption))
    assert (tab.act(id, back).scene, tab.caption) == (before, "")


def test_drawing_on_a_smaller_card_keeps_the_cells_that_are_off_it():
    tab = Tab("/odds?game=ball30&pattern=drawn&shapes=a1e5").act("shapes", 1)
    assert tab.link["shapes"] == "a1b1e5"
    tab = Tab("/grid?view=play&size=3&marks=a1e5").act("marks", 0)
    assert tab.link["marks"] == "e5"


def test_each_game_keeps_its_own_number_of_balls():
    tab = Tab("/plan?game=list&balls=60").act("game", "ball80")
    assert tab.value("balls") == "80"
    assert tab.act("game", "list").settings == {"game": "list", "balls": "60"}


@pytest.mark.parametrize(
    ("link", "id", "value", "other", "becomes"),
    [
        ("/odds?call=20", "balls", "65", "call", "20"),
        ("/odds?call=70", "balls", "50", "call", "50"),
        ("/odds?game=uk90&players=1e9", "strips", "1", "players", "10,000"),
        ("/odds?lines=12", "diagonals", "0", "lines", "10"),
        ("/grid?size=10", "free", "1", "size", "10"),
        ("/grid?size=10", "free", "1", "free", "1"),
        ("/cards", "rows", "99", "rows", "6"),
        ("/grid?lines=12", "diagonals", "0", "lines", "10"),
        ("/grid?lines=3", "size", "9", "lines", "3"),
        ("/grid?size=50", "view", "play", "size", "10"),
        ("/plan?prizes=8", "players", "5", "prizes", "5"),
        ("/plan?game=list&balls=30", "rows", "7", "balls", "34"),
        ("/cards", "columns", "4", "per_row", "4"),
    ],
)
def test_the_other_control_stays_or_shows_the_nearest_value(link, id, value, other, becomes):
    tab = Tab(link).act(id, value)
    assert (tab.value(other), tab.notes) == (becomes, "")


def test_a_solution_can_be_planned_with():
    tab = Tab("/plan?game=list&view=solve&time=15&unit=calls").act("use")
    assert tab.value("balls") == "60"
    assert "About call 15" in tab.answer


@pytest.mark.parametrize("game", ["us75", "uk90", "ball80", "ball30", "loteria", "uk90&empty=1"])
def test_a_slider_turns_a_preset_into_its_custom_twin(game):
    tab = Tab(f"/cards?game={game}")
    rows, before = tab.value("rows"), tab.scene["picture"]
    assert tab.act("rows", int(rows) + 1).value("game") == "custom"
    assert tab.scene["picture"][0]["rows"] == int(rows) + 1
    assert tab.act("rows", rows).scene["picture"] == before


def test_the_menu_returns_to_each_page_as_it_was_left():
    tab = Tab("/odds?players=9&call=20").act("pin")
    odds = tab.link
    assert tab.go("odds").link == odds
    assert tab.go("plan").act("prizes", 8).settings == {"players": "9", "prizes": "8"}
    assert tab.go("grid").link == {}
    assert tab.go("odds").link == odds
    tab.act("players", 5).act("projector").go("cards")
    assert (tab.go("plan").settings, tab.notes) == (
        {"players": "5", "prizes": "8", "projector": "1"},
        "",
    )


def test_another_pages_limit_does_not_follow_the_visitor_back():
    tab = Tab("/odds?players=1e9").go("classroom")
    assert (tab.value("players"), tab.notes) == ("10,000", "")
    assert tab.go("odds").value("players") == "1 billion"
    assert tab.go("classroom").act("players", 30).go("odds").value("players") == "30"


def test_a_solver_that_is_refused_leaves_the_controls_working(few_games):
    ticket = "/plan?view=solve&game=custom&kind=ticket&rows=2&ranges=4,4&per_row=2"
    assert "solve" not in Tab(f"{ticket}&strips=1").controls
    tab = Tab(f"{ticket}&players=1e6&time=9")
    assert "10,000" in tab.notes
    assert tab.act("players", 5).notes == ""


def test_a_lesson_leaves_the_class_its_game():
    tab = Tab("/classroom?players=30&balls=100")
    before = tab.scene
    assert tab.act("lesson", "count").value("try") == "4"
    assert tab.act("lesson", "paradox").value("try") == "1,000"
    assert tab.act("try", 5).act("lesson", "play").scene == before


NOT_PRESSED = "sheet", "link", "box", "count", "area", "group", "book"


def random_act(tab, luck):
    usable = {id: c for id, c in tab.controls.items() if c["kind"] not in NOT_PRESSED}
    id, control = luck.choice(list(usable.items()))
    board = control.get("board", {"rows": 1, "columns": 1})
    values = control.get("stops") or [option for option, _ in control.get("options", ())]
    values = ["0", "1"] if control["kind"] == "switch" else values
    return id, luck.choice(values or range(board["rows"] * board["columns"]))


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize(
    "link",
    [
        *sorted(PAGES.keys() - {"articles"}),
        "plan?view=night&edit=1",
        "chance?view=now",
        "classroom?view=class",
    ],
)
def test_after_any_acts_a_page_is_its_address_with_no_note(link, seed, few_games):
    luck, tab = random.Random(seed), Tab(link)
    for _ in range(25):
        tab.act(*random_act(tab, luck))
        if (tab.page["problem"] or {}).get("answers") and luck.random() < 0.5:
            tab.confirm()
        assert tab.notes == "", tab.address
        afresh = Visit(PAGES[tab.path], parse(tab.query))
        assert tab.page["frame"] == json.loads(encode(frames.frame(afresh)))
