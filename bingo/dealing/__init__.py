"""Cards drawn uniformly from all legal printed cards.

Inside this folder a batch has the shape (rows, columns, cards), so that every step is one
operation on a long run of small integers.
"""

from collections.abc import Iterable
from math import ceil

import numpy as np
from numpy.random import Generator

from bingo.arrays import Ints
from bingo.cards import Card, Cell, Grid, Ticket, checked_card
from bingo.dealing.loose import deal_loose
from bingo.dealing.strips import deal_strips
from bingo.limits import MAX_DEALT_CELLS, whole


def deal(card: Card, count: int, *, seed: int) -> Ints:
    """An array of `count` random cards, shape (count, rows, columns), 0 for a blank or free cell.

    They are independent, unless they are tickets in strips. Then the last strip may be partial.

    >>> from bingo import UK90
    >>> deal(UK90, 2, seed=1).shape
    (2, 3, 9)
    """
    cells = checked_card(card).rows * card.columns
    count = whole(count, "The number of cards to deal", 0, MAX_DEALT_CELLS // cells)
    batch = deal_hands(card, 1, count, np.random.default_rng(whole(seed, "The seed", 0)))
    return np.moveaxis(batch[:, :, 0], -1, 0).astype(np.int64, order="C")


def deal_hands(card: Card, games: int, cards: int, rng: Generator) -> Ints:
    """Random cards for several games, with shape (rows, columns, games, cards).

    Each game starts on a new strip.
    """
    size = card.strip_size
    strips = ceil(cards / size)
    batch = (
        deal_strips(card, games * strips, rng)
        if isinstance(card, Ticket) and size > 1
        else deal_loose(card, games * cards, rng)
    )
    return batch.reshape(card.rows, card.columns, games, strips * size)[..., :cards]


def numbers_only(card: Card, batch: Ints) -> Ints:
    """The batch on the card's `places`, with a ticket's blanks squeezed out of its rows."""
    if isinstance(card, Grid):
        return batch
    squeezed = np.zeros((*card.places, *batch.shape[2:]), dtype=batch.dtype)
    before = np.zeros_like(squeezed[:, 0], dtype=np.uint8)
    for column in range(card.columns):
        for place in range(
            max(0, card.per_row + column - card.columns), min(column + 1, card.per_row)
        ):
            squeezed[:, place] += batch[:, column] * (before == place)
        before += batch[:, column] > 0
    return squeezed


def printed_cells(card: Card, numbers: Ints, places: Iterable[Cell]) -> frozenset[Cell]:
    """The printed cells at which a pattern's `places` lie on one dealt card."""
    if isinstance(card, Grid):
        return frozenset(places)
    return frozenset((row, int(np.flatnonzero(numbers[row])[i])) for row, i in places)
