"""An estimate has an error, keeps within one card's bounds, and owns up to what it cannot tell."""

from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pytest import approx

from bingo import UK90, US75, FullCard, Grid, Lines, calls_to_win, named_pattern, ties
from bingo.game import Game
from bingo.odds import budgets
from bingo.odds.methods.all_states import AllStates
from bingo.planning import Party
from tests.library.coverage import METHODS, within_two_errors

ESTIMATED = [
    (UK90, Lines()),
    (UK90, Lines(2)),
    (UK90, named_pattern("top", UK90)),
    (UK90, named_pattern("corners", UK90)),
    (replace(UK90, strips=True), Lines()),
    (US75.with_balls(255), Lines()),
]


@pytest.mark.slow
@pytest.mark.parametrize("game", ESTIMATED)
@settings(max_examples=4)
@given(cards=st.integers(7, 10_000))
def test_an_estimate_has_errors_and_stays_within_one_cards_bounds(game, cards):
    alone, odds = calls_to_win(*game), calls_to_win(*game, cards=cards)
    assert not odds.exact
    assert odds.mean_error > 0
    for call in range(odds.earliest, odds.latest):
        assert 0 < alone.by(call) * (1 - 1e-12) <= odds.by(call) <= odds.at_most(call) * (1 + 1e-12)
        assert odds.at_most(call) <= cards * alone.by(call) * (1 + 1e-12)
        assert odds.error(call) > 0
    tie = ties(*game, cards=cards)
    assert min(tie.error, tie.mean_error) > 0


@pytest.mark.parametrize(
    ("pattern", "cards", "nights", "limit"),
    [
        (Lines(), 600, 50, 12),
        (Lines(), 480, 10_000, 6),
        (Lines(), 480, 10**6, 5),
        (Lines(2), 600, 10_000, 21),
    ],
)
def test_jackpot_limits_on_rows(pattern, cards, nights, limit):
    jackpot = Party(Game(UK90, pattern, cards)).jackpot()
    assert (jackpot.limit_for(nights), jackpot.is_bound(nights)) == (limit, False)


def test_rare_rows():
    assert round(1 / calls_to_win(UK90, Lines(), cards=600).at_most(10)) == 97
    two = calls_to_win(UK90, Lines(2), cards=600)
    assert [1 / two.by(20), 1 / two.by(21)] == approx([17_200, 9_000], rel=0.03)


@pytest.mark.slow
def test_a_limit_that_few_games_cannot_support_is_the_safe_bound():
    jackpot = Party(Game(replace(UK90, strips=True), Lines(), 480)).jackpot()
    assert (jackpot.limit_for(10**6), jackpot.is_bound(10**6)) == (5, True)
    assert not jackpot.night.supports(5)
    assert not jackpot.is_bound(2)


def test_the_mean_winners_of_a_large_grid():
    tie = ties(Grid(6, 6, (10, 11, 12, 13, 14, 15)), Lines(2), cards=1e6)
    assert (tie.exact, tie.mean_winners) == (True, approx(3.839, abs=5e-4))


def test_ties_in_slices_equal_ties_from_the_table(monkeypatch):
    method = AllStates(Game(US75, Lines(), 100))
    whole = method.first_win()
    monkeypatch.setattr(budgets, "TIES_TABLE_STATES", 0)
    assert method.first_win() == approx(whole)


def test_a_card_that_holds_every_ball_is_answered_without_a_sum():
    odds = calls_to_win(Grid(1, 1000, (1,) * 1000), FullCard(), cards=50)
    assert (odds.exact, odds.mean, odds.by(999)) == (True, 1000, 0)


@pytest.mark.slow
@pytest.mark.parametrize("method", [method for method in METHODS if method != "a dealt pool"])
def test_the_truth_is_usually_within_two_errors(method):
    assert min(within_two_errors(method, seeds=4)) > 0.8


@pytest.mark.slow
def test_about_95_in_100_of_a_pools_chances_are_within_two_errors():
    middle, tails, means = within_two_errors("a dealt pool", seeds=12)
    assert 0.92 < middle < 0.985
    assert min(tails, means) > 0.88
