"""Strips and corners at full size: reference values, errors, and crowds that never take longer."""

from dataclasses import replace

import numpy as np
import pytest
from pytest import approx

from bingo import UK90, US75, FullCard, Grid, Lines, calls_to_win, my_chance, named_pattern
from bingo.game import Game
from bingo.odds.questions.mine import chances_by_ticket
from bingo.patterns.goals import goal_on
from bingo.simulation import completed_on

STRIPS = replace(UK90, strips=True)
TOP, CORNERS = (named_pattern(name, UK90) for name in ("top", "corners"))


@pytest.mark.parametrize(
    ("pattern", "means"),
    [
        (Lines(), {10: 31.02, 120: 20.03, 1_000: 14.14}),
        (Lines(2), {10: 53.48, 120: 42.92, 1_000: 35.79}),
        (TOP, {120: 24.73, 1_000: 17.39}),
        (FullCard(), {120: 59.33, 1_000: 52.62}),
    ],
)
def test_strips_against_another_pool(pattern, means):
    for strips, mean in means.items():
        theirs = 0.1 if pattern == TOP or strips == 1_000 else 0.05
        assert calls_to_win(STRIPS, pattern, cards=6 * strips).mean == approx(mean, abs=theirs)


@pytest.mark.parametrize(
    ("card", "pattern", "most"),
    [
        *((STRIPS, way, 6_000) for way in (Lines(), Lines(2), TOP, FullCard(), CORNERS)),
        (UK90, CORNERS, 10_000),
    ],
)
def test_means_fall_with_the_crowd_and_are_within_a_twentieth_of_a_call(card, pattern, most):
    crowds = [*range(1, 20), 100, *range(708, 733), 3_000, *range(most - 13, most + 1)]
    every = [calls_to_win(card, pattern, cards=cards) for cards in crowds]
    assert (np.diff([odds.mean for odds in every]) < 0).all()
    assert max(odds.mean_error for odds in every) < 0.05


def test_a_later_prize_never_comes_later_for_more_strips():
    crowds = [*range(7, 31), *range(718, 723), *range(1_553, 1_557)]
    means = [calls_to_win(STRIPS, Lines(), cards=cards, winners=3).mean for cards in crowds]
    assert (np.diff(means) <= 0).all()


@pytest.mark.slow
def test_nor_where_one_method_takes_over_from_another():
    game = Grid(8, 8, (15,) * 8), Lines()
    dealt, sampled = (calls_to_win(*game, cards=cards) for cards in (10_000, 10_001))
    assert dealt.method != sampled.method
    assert sampled.mean <= dealt.mean


def test_a_ticket_in_a_whole_strip_beats_an_odd_one():
    (inside, _), (odd, _) = chances_by_ticket(Game(STRIPS, FullCard(), 7))
    assert (inside, odd) == approx((0.1497, 0.1256), abs=5e-4)


def test_a_jackpot_for_me():
    found = my_chance(US75, Lines(), cards=100, mine=6, by=15)
    assert (found.wins, found.alone) == approx((0.02737683175, 0.02321015811), abs=1e-11)
    first = my_chance(US75, FullCard(), cards=100, mine=6, by=24)
    assert first.wins == approx(6 * calls_to_win(US75, FullCard()).by(24), rel=1e-9, abs=0)
    unseen = my_chance(STRIPS, FullCard(), cards=600, mine=6, by=20)
    assert 0 < unseen.error <= 6.01 * calls_to_win(UK90, FullCard()).by(20)


@pytest.mark.parametrize("lines", range(1, 13))
def test_a_card_wins_with_the_call_that_sorting_its_lines_gives(lines):
    goal, rng = goal_on(US75, Lines(lines)), np.random.default_rng(lines)
    marked_on = {cell: rng.integers(1, 76, 500, np.uint8) for cell in sorted(goal.cells)}
    done = [np.max([marked_on[cell] for cell in shape], axis=0) for shape in goal.shapes]
    assert (completed_on(goal, marked_on) == np.sort(done, axis=0)[goal.count - 1]).all()
