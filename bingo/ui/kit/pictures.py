"""The panels of a picture, as data for the browser to draw."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import accumulate
from math import ceil, sqrt

import numpy as np

from bingo.arrays import Ints
from bingo.cards import Card, Cell, Grid
from bingo.dealing import deal, printed_cells
from bingo.figures.parts import Part
from bingo.patterns import Lines, Pattern, shapes_on
from bingo.ui.kit.controls import Data
from bingo.ui.kit.scene import Mark

LONGEST_ROW = 15


def chart(figure: Part, label: str, marks: Sequence[Mark] = ()) -> Data:
    """A chart's panel. `label` says what it shows to someone who cannot see it."""
    return {"kind": "chart", "figure": figure, "label": label, "marks": marks}


def dots(caption: str, *groups: tuple[float, str]) -> Data:
    """Chances as dots among 100, or among 1,000 if few. Only a certainty colours them all."""
    whole = sum(chance for chance, _ in groups)
    total = 100 if 0.02 <= whole <= 0.99 or whole == 1 else 1_000
    ends = [round(total * upto) for upto in accumulate(chance for chance, _ in groups)]
    counts = np.diff([0, *(min(end, total if whole == 1 else total - 1) for end in ends)]).tolist()
    named = [f"{n or 'under 1'} {name}" for n, (_, name) in zip(counts, groups, strict=True)]
    caption = caption.format(f"{total:,}")
    panel = {"kind": "dots", "total": total, "counts": counts, "names": named, "caption": caption}
    return panel | {"label": f"{caption} {', '.join(named)}"}


def places(columns: int, cells: Iterable[Cell]) -> list[int]:
    """Cells counted row by row, as the browser knows them."""
    return sorted(row * columns + column for row, column in cells)


def board(rows: int, columns: int, label: str, **cells: Iterable[Cell]) -> Data:
    """A board's panel. Cells may be `marked`, `free`, or the `gaps` in a board that is full."""
    sets = {name: places(columns, some) for name, some in cells.items()}
    return {"kind": "board", "rows": rows, "columns": columns, "label": label} | sets


def letters(card: Card) -> str:
    """The letters over a card's columns: B-I-N-G-O on a grid with five ranges, and else none."""
    return "BINGO" if isinstance(card, Grid) and len(card.ranges) == 5 else ""


def dealt(card: Card, numbers: Ints, label: str, marked: Iterable[Cell] = ()) -> Data:
    """A card with its numbers, 0 for a blank. One long row is folded into a block."""
    panel = board(card.rows, card.columns, label, free=card.free, marked=marked)
    panel["numbers"] = numbers.ravel().tolist()
    if card.rows == 1 and card.columns > LONGEST_ROW:
        columns = ceil(sqrt(card.columns))
        panel |= {"rows": ceil(card.columns / columns), "columns": columns}
    return panel | {"letters": letters(card)}


def winning_cells(card: Card, pattern: Pattern) -> frozenset[Cell]:
    """One way to win, from shapes spread through their list. Lines start with a diagonal."""
    shapes, count = shapes_on(card, pattern), getattr(pattern, "count", 1)
    if isinstance(pattern, Lines):
        shapes.reverse()
    return frozenset().union(*shapes[:: len(shapes) // count][:count])


@lru_cache(maxsize=256)
def winning_card(card: Card, pattern: Pattern) -> Data:
    """A sample card that has just won."""
    numbers = deal(card, 1, seed=1)[0]
    return dealt(
        card, numbers, "A winning card", printed_cells(card, numbers, winning_cells(card, pattern))
    )
