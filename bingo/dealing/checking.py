"""Checks that given cards are legal for their design."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import accumulate

import numpy as np

from bingo.arrays import Ints
from bingo.cards import Card, Ticket
from bingo.limits import BadInput

MOST_NAMED = 20

Written = int | str
"""What a given cell holds: a number, 0 for a blank, or else its text."""
WrittenCard = Sequence[Sequence[Written]]
"""A given card's rows, or no rows if it has the wrong size."""


def _numbers(cells: WrittenCard) -> list[list[int]]:
    return [[0 if isinstance(cell, str) else cell for cell in row] for row in cells]


def faults(card: Card, cells: WrittenCard) -> Iterator[str]:
    """A phrase for each rule that a card breaks, with rows and columns counted from 1.

    Text with no digit in it, such as FREE, counts as a blank.
    """
    if not len(cells):
        yield f"it must be {card.rows} × {card.columns}, or one flat row of that many cells"
        return
    ends, rows = list(accumulate(card.ranges, initial=0)), _numbers(cells)
    for r, row in enumerate(cells):
        for c, cell in enumerate(row):
            low, high = (ends[c] + 1, ends[c + 1]) if card.ranges else (1, card.total_balls)
            if isinstance(cell, str) and any(map(str.isdigit, cell)):
                fault = f"must be a whole number, not {cell}"
            elif (r, c) in card.free:
                fault = f"is free, so it holds no number, not {cell}" if rows[r][c] else ""
            elif low <= rows[r][c] <= high or (isinstance(card, Ticket) and not rows[r][c]):
                continue
            else:
                fault = f"takes {low} to {high}, not {cell or '0 or a blank'}"
            if fault:
                yield f"row {r + 1}, column {c + 1} {fault}"
    numbers = Counter(number for row in rows for number in row if number)
    yield from (f"{number} is on it more than once" for number, n in numbers.items() if n > 1)
    if isinstance(card, Ticket):
        yield from _layout_faults(card, rows)


def _layout_faults(ticket: Ticket, rows: list[list[int]]) -> Iterator[str]:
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


def checked_cards(card: Card, cards: Sequence[WrittenCard], labels: Sequence[Written] = ()) -> Ints:
    """The cards as an array by [card, row, column], or one `BadInput` naming the illegal ones."""
    illegal = [
        f"Card {labels[index] if labels else index + 1} (index {index}) is not legal: {fault}."
        for index, cells in enumerate(cards)
        if (fault := next(faults(card, cells), ""))
    ]
    if len(illegal) > 1:
        cut = f" These are the first {MOST_NAMED}." * (len(illegal) > MOST_NAMED)
        illegal.insert(0, f"{len(illegal):,} of the {len(cards):,} cards are not legal.{cut}")
    if illegal:
        raise BadInput("\n".join(illegal[: 1 + MOST_NAMED]))
    return np.array(list(map(_numbers, cards)), dtype=np.int16)
