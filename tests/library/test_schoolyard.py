"""The paradox and the duel."""

import random
from collections import Counter
from itertools import permutations

import pytest
from pytest import approx

from bingo import US75, Grid, Lines, Shapes, calls_to_win, ties
from bingo.marks.duel import Duel, best_call, grid_of
from bingo.odds.teaching.paradox import first_lines
from bingo.patterns import column_lines, row_lines
from tests.library import brute


def test_the_paradox():
    one, crowd = first_lines(US75, 1), first_lines(US75, 100)
    assert (one.rows, one.columns) == approx((0.4639751, 0.4639751), abs=1e-8)
    assert (crowd.rows, crowd.columns) == approx((0.56637978, 0.40278106), abs=1e-8)


@pytest.mark.parametrize(
    "grid", [Grid(2, 2, (3, 3)), Grid(2, 2, (2, 3)), Grid(2, 2, 5), Grid(2, 3, (2, 2, 2), [(0, 1)])]
)
@pytest.mark.slow
def test_the_paradox_against_every_game_of_two_cards(grid):
    kinds = [Shapes(lines(grid.rows, grid.columns)) for lines in (row_lines, column_lines)]
    deck, firsts = brute.every_card(grid), Counter()
    for order in permutations(range(1, grid.total_balls + 1)):
        ends = Counter(tuple(brute.winning_call(grid, k, c, order) for k in kinds) for c in deck)
        for one, ways in ends.items():
            for other, more in ends.items():
                row, column = map(min, one, other)
                firsts[row < column, column < row] += ways * more
    found, total = first_lines(grid, 2), firsts.total()
    assert found.rows == approx(firsts[True, False] / total, abs=1e-13)
    assert found.columns == approx(firsts[False, True] / total, abs=1e-13)


def test_random_calls():
    assert calls_to_win(grid_of(5), Lines(5), cards=2).mean == approx(20.8620392, abs=1e-7)
    assert ties(grid_of(5), Lines(5), cards=2).chance == approx(0.3294534, abs=1e-7)


@pytest.mark.parametrize(("size", "fewest"), [(3, 6), (4, 11), (5, 16), (6, 24), (7, 32)])
def test_left_alone_the_computer_wins_in_the_fewest_marks(size, fewest):
    board, calls = Duel(size, True, 1).boards[1], ()
    while not Duel(size, True, 1, calls).won[1]:
        calls += (best_call(board, calls, size, True),)
    assert len(calls) == fewest


def test_the_computer_beats_random_calls_and_nothing_follows_a_win():
    luck, endings = random.Random(1), Counter()
    for seed in range(40):
        duel = Duel(5, True, seed)
        while not any(duel.won):
            duel = duel.after(luck.randint(1, 25))
        assert len(set(duel.calls)) == len(duel.calls)
        assert duel.after(*range(1, 26)) == duel
        endings[tuple(duel.won)] += 1
    assert endings[False, True] > 3 * endings[True, False]
