"""Small cards can be listed: every set of marked cells is tested, as a bit mask."""

from collections.abc import Iterator, Sequence
from math import comb

import numpy as np

from bingo.arrays import Flags, Floats
from bingo.cards import Cell
from bingo.effort import room_for
from bingo.patterns.goals import Goal

SETS_TO_AN_ENTRY = 16  # A set takes a few bytes, and an entry of a table several floats.


def cells_of(goal: Goal) -> list[Cell]:
    """The goal's cells in the order of a mask's bits. The first column has the highest bits."""
    return sorted(goal.cells, key=lambda cell: -cell[1])


def _pairs(bit: int) -> Iterator[tuple[tuple[slice, int, int | slice], ...]]:
    """Pairs of indexes that select the sets without a bit, and the same sets with it.

    Short runs are quicker one offset at a time.
    """
    offsets: Sequence[int | slice] = range(2**bit) if bit < 3 else [slice(None)]
    return (((slice(None), 0, offset), (slice(None), 1, offset)) for offset in offsets)


def winning_sets(goal: Goal) -> Flags:
    """Whether each set of marks wins, indexed by its bit mask.

    Each set's complete shapes are counted by a sum over its subsets.
    """
    cells = cells_of(goal)
    complete = np.zeros(2 ** len(cells), dtype=np.uint8 if len(goal.shapes) < 256 else np.uint16)
    for shape in goal.shapes:
        complete[sum(1 << i for i, cell in enumerate(cells) if cell in shape)] += 1
    for bit in range(len(cells)):
        halves = complete.reshape(-1, 2, 2**bit)
        for without, added in _pairs(bit):
            halves[added] += halves[without]
    return np.asarray(complete >= goal.count)


def one_away_sets(goal: Goal) -> Floats:
    """The number of sets of marks of each size that do not win, but would with one more mark."""
    cells = len(goal.cells)
    with room_for(2**cells // SETS_TO_AN_ENTRY):
        won = winning_sets(goal)
        near = np.zeros_like(won)
        for bit in range(cells):
            for without, added in _pairs(bit):
                near.reshape(-1, 2, 2**bit)[without] |= won.reshape(-1, 2, 2**bit)[added]
        near &= ~won
        low, counts = np.bitwise_count(np.arange(2 ** min(cells, 16))), np.zeros(cells + 1)
        for high, part in enumerate(near.reshape(-1, len(low))):
            counts += np.bincount(low[part] + high.bit_count(), minlength=cells + 1)
    return counts


def union_weights(goal: Goal, columns: int) -> Floats:
    """The inclusion-exclusion weights by cells in each column, for any number of shapes.

    A set of marks, k of a column's n cells, has chance Σᵤ (−1)ᵘ⁻ᵏ C(n − k, u − k) P(u given cells
    are marked). Takes 2**cells steps, and floats hold every count exactly.
    """
    sizes = [sum(column == j for _, column in goal.cells) for j in range(columns)]
    with room_for(2 ** sum(sizes) // SETS_TO_AN_ENTRY):
        won = winning_sets(goal).reshape([2**size for size in sizes])
        first, *rest = map(_signed, sizes)
        weights = np.zeros((sizes[0] + 1, *(size + 1 for size in sizes[1:])))
        for signs, part in zip(first, won, strict=True):
            for matrix in rest:
                part = np.tensordot(part, matrix, (0, 0))
            weights += np.multiply.outer(signs, part)
    return weights


def _signed(cells: int) -> Floats:
    """The weight of u given cells in the chance of exactly a set of marks, by [set, u]."""
    by_size = [
        [(-1) ** (u - k) * comb(cells - k, u - k) if u >= k else 0 for u in range(cells + 1)]
        for k in range(cells + 1)
    ]
    return np.array(by_size, dtype=float)[np.bitwise_count(np.arange(2**cells))]
