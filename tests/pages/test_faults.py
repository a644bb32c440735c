"""No dead ends: a fault leaves a plain sentence, the visitor's settings and a way on."""

import pytest

from bingo.cache import answers
from bingo.ui.controls import MISSED
from bingo.ui.scenes.failed import FAULT
from tests.pages.tab import Tab

CALLS = "bingo.ui.pages.odds.calls"


@pytest.fixture
def fail(monkeypatch):
    """Makes a function raise an error, until `monkeypatch.undo()`."""
    answers.clear()
    return lambda name: monkeypatch.setattr(name, lambda *_, **__: 1 / 0)


@pytest.mark.parametrize(
    "part",
    [
        f"{CALLS}.ByCall.scene",
        f"{CALLS}.ByCall.pick",
        "bingo.ui.pages.odds.settings.odds_of",  # This one is used while the link is read.
    ],
)
def test_a_view_that_fails_keeps_its_controls_and_can_be_tried_again(fail, monkeypatch, part):
    fail(part)
    tab = Tab("/odds?players=7&game=ball30", may_fail=True)
    assert (tab.notes, tab.scene["headline"]) == (FAULT, "No answer")
    assert (tab.value("players"), tab.value("game"), tab.value("view")) == ("7", "ball30", "calls")
    assert tab.act("players", 8).link == {"players": "8", "game": "ball30"}
    assert tab.ask(preview={"id": "players", "value": "9"})["frame"]["controls"]["side"]
    assert "players=8" in tab.extra("share")["url"]
    assert "retry" in tab.controls
    monkeypatch.undo()
    assert "Usually" in tab.send({"id": "retry", "value": ""}).answer


def test_a_link_that_cannot_be_read_can_be_left(fail):
    fail("bingo.ui.controls.game.variants.in_strips")
    tab = Tab("/odds?game=ball30", may_fail=True)
    assert Tab(tab.address, may_fail=True).go("grid").answer.startswith("16 marks")
    assert tab.act("afresh").link == {}


def test_controls_that_fail_give_way_to_plain_ones(fail):
    fail(f"{CALLS}.ByCall.controls")
    tab = Tab("/odds?players=7", may_fail=True)
    assert tab.act("players", 100).value("players") == "100"
    assert "11 to 21" in tab.answer
    answers.clear()


def test_an_act_that_fails_changes_nothing(fail):
    fail("bingo.ui.controls.game.variants.change_to")
    tab = Tab("/odds?players=7", may_fail=True).act("game", "uk90")
    assert (tab.link, tab.problem) == ({"players": "7"}, FAULT)


def test_details_that_fail_are_not_kept(fail, monkeypatch):
    fail("bingo.ui.pages.plan.one_game.to_bring")
    assert Tab("/plan?players=100", may_fail=True).details["sentence"] == FAULT
    monkeypatch.undo()
    assert "Bring 1 spare prize" in Tab("/plan?players=100").answer


def test_an_extra_that_fails_says_so_and_leaves_the_page(fail):
    fail(f"{CALLS}.ByCall.table")
    tab = Tab("/odds", may_fail=True)
    assert (tab.extra("csv"), tab.notes) == ({"failed": FAULT}, "")


@pytest.mark.parametrize(
    ("link", "first"),
    [
        ("/grid?view=duel&size=7&seed=1", ("size", "3")),
        ("/grid?view=duel&size=7&seed=1", ("redeal", "")),
        ("/grid?view=play&size=7", ("size", "6")),
        ("/chance?view=now", ("game", "ball30")),
    ],
)
@pytest.mark.parametrize("place", ["5", "24"])
def test_a_tap_on_a_board_that_has_since_changed_does_not_count(link, first, place):
    tab = Tab(link)
    board = tab.scene["picture"][0]
    tap = {"id": board["taps"], "value": place, "layout": board["layout"]}
    assert board["taps"] in Tab(link).send(tap).link
    tab.send(dict(zip(("id", "value"), first, strict=True)), tap)
    assert (tab.problem, board["taps"] in tab.link) == (MISSED, False)


def test_a_tap_off_the_board_does_not_count():
    assert Tab("/grid?view=duel&size=3&seed=1").act("calls", 40).problem == MISSED
