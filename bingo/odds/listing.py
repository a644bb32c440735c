"""Small cards can be listed: every set of marked cells is tested, as a bit mask."""

from math import comb

import numpy as np

from bingo.arrays import Floats
from bingo.cache import room_for
from bingo.patterns.goals import Goal


def union_weights(goal: Goal, columns: int) -> Floats:
    """The inclusion-exclusion weights by cells in each column, for any number of shapes.

    A set of marks, k of a column's n cells, has chance Σᵤ (−1)ᵘ⁻ᵏ C(n − k, u − k) P(u given cells
    are marked). Takes 2**cells steps, and floats hold every count exactly.
    """
    cells = sorted(frozenset().union(*goal.shapes), key=lambda cell: -cell[1])
    sizes = [sum(column == j for _, column in cells) for j in range(columns)]
    with room_for(2 ** len(cells)):
        complete = np.zeros(
            2 ** len(cells), dtype=np.uint8 if len(goal.shapes) < 256 else np.uint16
        )
        for shape in goal.shapes:
            complete[sum(1 << i for i, cell in enumerate(cells) if cell in shape)] += 1
        # Each set gathers the shapes of its subsets. Short runs are quicker one offset at a time.
        for bit in range(len(cells)):
            halves = complete.reshape(-1, 2, 2**bit)
            for offset in range(2**bit) if bit < 3 else [slice(None)]:
                halves[:, 1, offset] += halves[:, 0, offset]
        won = (complete >= goal.count).reshape([2**size for size in sizes])
        first, *rest = map(_signed, sizes)
        weights = np.zeros((sizes[0] + 1, *(size + 1 for size in sizes[1:])))
        for signs, part in zip(first, won, strict=True):
            for matrix in rest:
                part = np.tensordot(part, matrix, (0, 0))
            weights += np.multiply.outer(signs, part)
    return weights


def _signed(cells: int) -> Floats:
    """[set of marks, u]: the weight of u given cells in the chance of just those marks."""
    by_size = [
        [(-1) ** (u - k) * comb(cells - k, u - k) if u >= k else 0 for u in range(cells + 1)]
        for k in range(cells + 1)
    ]
    return np.array(by_size, dtype=float)[np.bitwise_count(np.arange(2**cells))]
