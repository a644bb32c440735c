"""The cheapest lines on a small grid whose cells have costs, by trying every set of rows.

Once the rows and diagonals are chosen, the columns share no cell, so their costs simply add.
"""

from collections.abc import Iterator

import numpy as np

from bingo.arrays import Ints
from bingo.effort import report


def cheapest_lines(costs: Ints, lines: int, diagonals: bool) -> Iterator[Ints]:
    """Every choice of `lines` lines whose cells cost least, in batches.

    A choice is three bit masks: of its rows, its columns and its diagonals. Links number the best
    boards in this order, so it must not change.
    """
    size, falling = len(costs), np.eye(len(costs), dtype=bool)
    masks = np.arange(2**size, dtype=np.int16)
    chosen, counts = masks[:, None] >> np.arange(size) & 1, np.bitwise_count(masks).astype(int)
    cases = []
    for slants in (3, 1, 2, 0) if diagonals and size > 1 else (0,):
        rest = costs * ~(falling & bool(slants & 1) | falling[::-1] & bool(slants & 2))
        by_column, wanted = (1 - chosen) @ rest, lines - slants.bit_count() - counts
        columns = (np.sort(by_column) * (np.arange(size) < wanted[:, None])).sum(axis=1)
        total = (costs - rest).sum() + chosen @ rest.sum(axis=1) + columns
        total[(wanted < 0) | (wanted > size)] = costs.sum() + 1
        cases.append((slants, total, by_column, wanted, columns))
    least = min(total.min() for _, total, *_ in cases)
    of_count = [(masks[counts == n], chosen[counts == n]) for n in range(size + 1)]
    for slants, total, by_column, wanted, columns in cases:
        report()
        for rows in np.flatnonzero(total == least):
            tried, bits = of_count[wanted[rows]]
            best = tried[bits @ by_column[rows] == columns[rows]]
            yield np.stack(np.broadcast_arrays(masks[rows], best, np.int16(slants)), axis=1)
