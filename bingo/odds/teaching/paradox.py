"""Which comes first in a crowd, a row or a column.

A row comes strictly first on a step if no card had a row before it and none has a column after it,
unless none has a row after it either. Each of those is a signed sum over sets of rows and columns.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations, combinations_with_replacement, groupby, product
from math import comb, factorial, prod

import numpy as np

from bingo.arrays import Floats, Ints
from bingo.cache import answers, tables
from bingo.cards import Grid, Pool
from bingo.odds.one_card.cover import all_called
from bingo.patterns import Shape, column_lines, row_lines


@dataclass(frozen=True)
class Firsts:
    """The chance that a row is complete before any column, and a column before any row."""

    rows: float
    columns: float

    @property
    def together(self) -> float:
        """The chance that the first row and the first column are completed on the same call."""
        return 1 - self.rows - self.columns


def _unions(lines: Sequence[Shape]) -> list[tuple[int, Shape]]:
    every = (some for size in range(len(lines) + 1) for some in combinations(lines, size))
    return [((-1) ** len(some), frozenset().union(*some)) for some in every]


def _kind(pool: Pool) -> tuple[int, list[int]]:
    """A key that is equal for pools that are interchangeable."""
    return pool.balls, [row for row, _ in pool.cells]


def _states(pools: Sequence[Pool]) -> tuple[Ints, Floats]:
    """The calls in each pool by [state, pool], and the number of sets of balls in each state.

    Counts ascend among pools of one kind, so interchangeable states are listed once.
    """

    def counts(balls: int, alike: int) -> Iterator[tuple[tuple[int, ...], int]]:
        for each in combinations_with_replacement(range(balls + 1), alike):
            orders = factorial(alike) // prod(map(factorial, Counter(each).values()))
            yield each, orders * prod(comb(balls, calls) for calls in each)

    kinds = [counts(balls, len(list(alike))) for (balls, _), alike in groupby(pools, _kind)]
    every = [(sum((c for c, _ in s), ()), prod(w for _, w in s)) for s in product(*kinds)]
    calls, ways = zip(*every, strict=True)
    return np.array(calls, dtype=int), np.array(ways, dtype=float)


def _steps_in(grid: Grid, pool: Pool, others: Sequence[Pool]) -> Floats:
    """Four rows of chances, with an entry for each step that calls a ball of `pool`.

    The first is the step's own chance. The others are one card's chance to have no column after it
    and no row before; no row after and no column before; and neither after.
    """
    counts, ways = _states(others)
    called, made = all_called(pool.balls, len(pool.cells))[1:], np.arange(1, pool.balls + 1)
    terms: dict[tuple[int, ...], Floats] = {}
    lines = (_unions(kind(grid.rows, grid.columns)) for kind in (row_lines, column_lines))
    for (one, rows), (other, columns) in product(*lines):
        sizes = [len((rows | columns).intersection(each.cells)) for each in (pool, *others)]
        # Given cells that are marked after x calls were all marked before the last with this
        # chance.
        early = [1 - len(part.intersection(pool.cells)) / made for part in (rows, columns, Shape())]
        rest = tuple(sizes[1:])
        terms[rest] = terms.get(rest, 0) + one * other * called[:, sizes[0]] * np.array(early)
    elsewhere = np.ones((len(terms), len(ways)))
    for each, calls, cells in zip(others, counts.T, np.array(list(terms)).T, strict=True):
        elsewhere *= all_called(each.balls, len(each.cells))[calls][:, cells].T
    balls = grid.total_balls
    before = np.add.outer(made - 1, counts.sum(axis=1))
    orders = np.array([float(comb(balls, x) * (balls - x)) for x in range(balls)])
    here = [float(comb(pool.balls, c) * (pool.balls - c)) for c in range(pool.balls)]
    waiting = np.tensordot(list(terms.values()), elsewhere, (0, 0)).clip(0, 1)
    return np.vstack([[np.outer(here, ways) / orders[before]], waiting]).reshape(4, -1)


@tables
def _steps(grid: Grid) -> Floats:
    pools, found = sorted(grid.pools, key=_kind), []
    for _, alike in groupby(pools, _kind):
        pool, *twins = alike
        found.append(_steps_in(grid, pool, [other for other in pools if other != pool]))
        found[-1][0] *= 1 + len(twins)
    return np.hstack(found)


@answers
def first_lines(grid: Grid, cards: int) -> Firsts:
    """The exact chances that a row comes first among `cards` cards, and that a column does.

    Diagonals do not count. The sum has 2**(rows + columns) terms.
    """
    chance, *waiting = _steps(grid)
    rows, columns, neither = (float(chance @ each**cards) for each in waiting)
    return Firsts(rows - neither, columns - neither)
