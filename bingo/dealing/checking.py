"""Checks that given cards are legal for their design."""

from collections import Counter
from collections.abc import Iterator
from itertools import accumulate

import numpy as np
from numpy.typing import ArrayLike

from bingo.arrays import Ints
from bingo.cards import Card, Grid, Ticket, checked_card
from bingo.limits import MAX_DEALT, BadInput, whole

Rows = list[list[int]]


def _faults(card: Card, rows: Rows) -> Iterator[str]:
    """A phrase for each rule that a card breaks, with rows and columns counted from 1."""
    ends = list(accumulate(card.ranges, initial=0))
    for r, row in enumerate(rows):
        for c, number in enumerate(row):
            low, high = (ends[c] + 1, ends[c + 1]) if card.ranges else (1, card.total_balls)
            if (r, c) in card.free:
                if number:
                    yield f"row {r + 1}, column {c + 1} is free, so it holds 0, not {number}"
            elif not low <= number <= high and (number or isinstance(card, Grid)):
                yield f"row {r + 1}, column {c + 1} takes {low} to {high}, not {number}"
    numbers = Counter(number for row in rows for number in row if number)
    yield from (f"{number} is on it more than once" for number, n in numbers.items() if n > 1)
    if isinstance(card, Ticket):
        yield from _layout_faults(card, rows)


def _layout_faults(ticket: Ticket, rows: Rows) -> Iterator[str]:
    for r, row in enumerate(rows, start=1):
        if (held := len(row) - row.count(0)) != ticket.per_row:
            yield f"row {r} must hold {ticket.per_row} numbers, not {held}"
    least, most = ticket.min_per_column, ticket.fullest_column
    for c, column in enumerate(zip(*rows, strict=True), start=1):
        numbers = [number for number in column if number]
        if not least <= len(numbers) <= most:
            yield f"column {c} must hold {least} to {most} numbers, not {len(numbers)}"
        if numbers != sorted(numbers):
            yield f"column {c} must ascend from the top"


def _rows_of(card: Card, given: object) -> Rows | None:
    cells = np.array(given, dtype=object)
    if cells.shape != (card.rows, card.columns):
        return None
    return [[whole(number, "Each number", 0) for number in row] for row in cells.tolist()]


def checked_cards(card: Card, cards: ArrayLike) -> Ints:
    """The given cards as an array by [card, row, column], once each is checked to be legal.

    Otherwise `BadInput` names the first bad card and its fault.
    """
    checked_card(card)
    if not isinstance(cards, list | tuple | np.ndarray):
        raise BadInput("Give the cards as an array or a list, each a list of rows.")
    whole(len(cards), "The number of cards to audit", most=MAX_DEALT)
    found = []
    for index, given in enumerate(cards):
        name = f"Card {index + 1:,} (index {index})"
        try:
            rows = _rows_of(card, given)
        except BadInput as error:
            raise BadInput(f"{name} is not legal. {error}") from None
        size = f"it must be {card.rows} × {card.columns}, as a list of rows with 0 for a blank"
        if fault := next(_faults(card, rows), "") if rows else size:
            raise BadInput(f"{name} is not legal: {fault}.")
        found.append(rows)
    return np.array(found, dtype=np.int16)
