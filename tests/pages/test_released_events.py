"""Events of format 1 open with the same cards, deal code, calls so far and prizes.

released_events.json holds links that commit b55723c made, each with what that commit showed.
"""

import json
from pathlib import Path

import pytest

from tests.pages.tab import Tab

RELEASED = json.loads((Path(__file__).parent / "released_events.json").read_text("utf-8"))
OLD_NAMES = {"draw", "call", "called", "checking", "printed", "single", "plan"}


def at_the_caller(tab):
    if "to-call" in tab.controls:
        tab.go(tab.controls["to-call"]["path"], "to-call")
    return tab


@pytest.mark.parametrize("saved", RELEASED, ids=range(len(RELEASED)))
def test_a_saved_event_opens_whole(saved):
    tab = Tab(saved["link"])
    assert (tab.notes, OLD_NAMES & {*tab.link}, tab.link["issued"]) == ("", set(), "1")
    assert Tab(saved["link"]).link == tab.link
    at_the_caller(tab).type("claim", "card 2")
    assert tab.panels[0]["design"]["foot"] == saved["code"]
    assert tab.cards[2]["numbers"] == saved["card_2"]
    assert (int(tab.link.get("round", 1)), tab.called) == (saved["game"], saved["called"])
    wins = [win.split(".") for win in tab.link.get("wins", "").split("-") if win]
    assert "-".join(f"{w[0]}.{w[1]}.{w[5]}.{w[2]}" for w in wins) == saved["wins"]


def test_a_class_game_with_no_draw_has_the_calls_of_its_seed():
    assert Tab("/classroom?view=class&players=28&seed=5&call=5").called == [33, 66, 8, 42, 41]
    assert Tab("/classroom?view=class&seed=5&call=5&round=2").called == [55, 5, 1, 67, 45]
    assert Tab("/call?seed=2&draw=7&call=5").called == [13, 71, 8, 7, 19]


def test_the_plans_other_names_become_the_only_ones():
    tab = Tab("/plan?view=night&programme=line-x&seed=3&draw=7&called=2&call=9&claim=45&checking=2")
    assert (tab.link["limit"], tab.value("claim_seconds"), tab.notes) == ("9", "45", "")
    assert at_the_caller(tab).called == [13, 71]


@pytest.mark.parametrize(
    ("link", "about"),
    [
        ("/deal?seed=3&players=4&programme=line-x", "4 cards,"),
        ("/deal?seed=3&players=4&programme=line-x&books=1&single=1", "4 cards,"),
        ("/deal?seed=3&players=4&game=uk90&programme=line-full", "4 cards,"),
        ("/deal?seed=3&players=4&game=uk90&strips=1", "4 cards,"),
        ("/deal?seed=3&players=4&programme=line-x&books=1", "4 books of 2 games,"),
    ],
)
def test_a_link_keeps_the_defaults_that_it_had(link, about):
    assert Tab(link).answer.startswith(about)


def test_a_bare_claim_is_still_a_cards():
    assert [*Tab("/call?seed=3&each=6&claim=7").cards] == [7]


def test_a_prize_whose_call_was_undone_is_dropped_unless_its_game_was_only_revisited():
    undone = "/call?seed=3&draw=7&call=20&wins=1.line.21.7"
    assert "wins" not in Tab(undone).link
    revisited = Tab(f"{undone}-2.line.9.0")
    assert (len(revisited.called), revisited.link["wins"].count("-")) == (21, 1)
