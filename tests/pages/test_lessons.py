"""A lesson's words are true at every setting of its slider."""

import re

import pytest
from pytest import approx

from bingo import US75, Lines, calls_to_win
from bingo.game import Game
from bingo.odds.teaching.paradox import first_lines
from bingo.odds.teaching.textbook import textbook_odds
from tests.pages.tab import CLUMSY, Tab


def settings_of(lesson, *more):
    """The lesson, revealed, at each stop of its slider and at some values in between."""
    tab = Tab(f"/classroom?lesson={lesson}&reveal=1")
    for stop in (*tab.controls["try"]["stops"], *more):
        assert CLUMSY.findall(tab.act("try", stop).text) == []
        yield int(tab.link["try"]), tab


def figures(pattern, text):
    return [float(each.replace(",", "")) for each in re.search(pattern, text).groups()]


def test_counting():
    for balls, tab in settings_of("count"):
        call, ways, total = figures(r"On call (\d), the last: (\d+) of the (\d+)", tab.answer)
        counted = [len(row[1].split()) for row in tab.scene["picture"][0]["rows"]]
        assert (call, ways, total) == (balls, counted[-1], sum(counted))
        assert counted == sorted(set(counted))


def test_the_crowd_keeps_its_answer_until_the_guess_is_made():
    for cards, tab in settings_of("crowd"):
        assert "Still 8.4 calls" in tab.answer
        mean = calls_to_win(US75, Lines(), cards=cards).mean
        assert f"averages {mean:.1f} calls" in tab.answer
        hidden = Tab(f"/classroom?lesson=crowd&try={cards}")
        assert not re.search(r"\b[89]\.\d|shorter", hidden.answer + hidden.extra("csv"))
        assert bool(hidden.scene["picture"][0]["figure"]["data"]) == (cards <= 1000)


@pytest.mark.slow
def test_independence():
    for cards, tab in settings_of("independence", *range(2, 61)):
        true, claim = (
            calls_to_win(US75, Lines(), cards=cards),
            textbook_odds(Game(US75, Lines(), cards)),
        )
        gap = max(abs(true.by(call) - claim.by(call)) for call in range(76))
        assert ("both are right" in tab.answer) == (gap < 1e-12) == (cards == 1)
        if cards > 1:
            assert figures(r"off by ([\d.]+) perc", tab.answer) == approx([100 * gap], rel=0.05)
        names = [trace["name"] for trace in tab.scene["picture"][0]["figure"]["data"]]
        assert names == ["Formula A", "Formula B"]
        assert "textbook" not in tab.text


@pytest.mark.parametrize(
    ("cards", "games", "verdict"),
    [
        (1, 10_000, "cannot tell"),
        (28, 100, "cannot tell"),
        (28, 100_000, "favour A"),
        (1000, 100, "favour A"),
    ],
)
@pytest.mark.slow
def test_the_games_are_credited_with_no_more_than_they_show(cards, games, verdict):
    assert verdict in Tab(f"/classroom?lesson=independence&try={cards}&games={games}").answer


@pytest.mark.slow
def test_the_paradox():
    for cards, tab in settings_of("paradox", 7, 9_999):
        rows, columns = figures(r"exactly ([\d.]+)% of games, and columns in ([\d.]+)%", tab.answer)
        assert rows == approx(100 * first_lines(US75, cards).rows, abs=0.005)
        assert ("wins by rows" in tab.answer, "are even." in tab.answer) == (
            rows > columns,
            rows == columns,
        )
        (pooled,) = tab.scene["picture"][1]["figure"]["data"]
        assert pooled["y"][0] == approx(pooled["y"][1])
        assert (pooled["name"], "No games yet" in tab.answer) == ("exact", True)


def test_one_game_of_the_paradox_is_a_count():
    tab = Tab("/classroom?lesson=paradox").act("play1").act("reveal")
    assert re.search("Of 1 game, rows came first in [01] and columns in [01]\\.", tab.answer)
    assert "±" not in tab.text


def test_floats():
    for _, tab in settings_of("floats"):
        call, _, plain, digits = tab.scene["picture"][0]["rows"][0]
        assert (call, plain) == ("24", "0")
        assert float(digits) > 0


def test_a_tab_or_a_lesson_keeps_what_the_class_has_done():
    tab = Tab("/classroom?players=28&game=ball30&seed=4").act("at", 5)
    watched = tab.answer
    played = tab.act("view", "many").act("play100").answer
    called = tab.act("view", "class").act("call", 6).answer
    assert "No games yet" in tab.act("lesson", "paradox").answer
    tab.act("play10").act("lesson", "independence").act("play1").act("reset")
    assert "Of 10 games" in tab.act("lesson", "paradox").answer
    assert tab.act("lesson", "play").answer == called
    assert tab.act("view", "many").answer == played
    assert tab.act("view", "watch").answer == watched


def test_a_clicker_goes_through_the_lessons():
    tab = Tab("/classroom?lesson=crowd").act("forward").act("forward").act("forward")
    assert (tab.value("lesson"), "The games average" in tab.answer) == ("independence", True)
    assert "A is right" in tab.act("forward").answer
    assert tab.act("backward").act("backward").value("lesson") == "crowd"
    tab = Tab("/classroom?view=many&players=2").send(*[{"id": "forward", "value": ""}] * 5)
    assert (tab.link["games"], tab.link["reveal"]) == ("10111", "1")
