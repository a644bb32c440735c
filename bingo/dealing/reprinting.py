"""The same numbers, printed another way."""

from itertools import combinations

import numpy as np

from bingo.arrays import Ints
from bingo.cards import Card, Grid


def reprinted(card: Card, numbers: Ints) -> Ints | None:
    """Another legal card with these numbers, if there is one.

    A grid's numbers move along within each pool. On a ticket two rows trade a column each, which
    keeps every row and column as full as it was.
    """
    other = numbers.copy()
    if isinstance(card, Grid):
        for turn, pool in enumerate(each for each in card.pools if len(each.cells) > 1):
            cells = tuple(zip(*sorted(pool.cells), strict=True))
            other[cells] = np.roll(numbers[cells], 1 + turn % (len(pool.cells) - 1))
    else:
        filled = numbers > 0
        for one, two in combinations(filled, 2):
            for trade in zip(np.flatnonzero(one & ~two), np.flatnonzero(two & ~one), strict=False):
                one[[*trade]], two[[*trade]] = (False, True), (True, False)
            if (filled != (numbers > 0)).any():
                break
        other[:] = 0
        other.T[filled.T] = numbers.T[numbers.T > 0]
    return other if (other != numbers).any() else None
