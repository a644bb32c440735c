"""Well-known patterns, each drawn to the size of the card."""

from collections.abc import Callable
from dataclasses import dataclass

from bingo.cache import answers
from bingo.cards import Card, Ticket
from bingo.limits import MAX_SHAPES, MAX_SIDE
from bingo.patterns import Shape, Shapes, anywhere, block, column_lines, diagonal_lines, row_lines


@dataclass(frozen=True)
class Exhibit:
    name: str
    draw: Callable[[int, int], list[Shape]]
    """From rows and columns to the shapes that win; none where the pattern does not fit."""
    rule: str = ""
    """For a pattern that one picture does not explain."""


def _where(rows: int, columns: int, wanted: Callable[[int, int], bool]) -> list[Shape]:
    return [frozenset(cell for cell in block(rows, columns) if wanted(*cell))]


def _corners(rows: int, columns: int) -> list[Shape]:
    return _where(rows, columns, lambda r, c: r in (0, rows - 1) and c in (0, columns - 1))


def _x(rows: int, columns: int) -> list[Shape]:
    return [frozenset().union(*diagonal_lines(rows, columns))] if rows == columns else []


def _plus(rows: int, columns: int) -> list[Shape]:
    cross = _where(rows, columns, lambda r, c: r == rows // 2 or c == columns // 2)
    return cross if rows % 2 and columns % 2 else []


def _t(rows: int, columns: int) -> list[Shape]:
    return _where(rows, columns, lambda r, c: r == 0 or c == columns // 2) if columns % 2 else []


def _l(rows: int, columns: int) -> list[Shape]:
    return _where(rows, columns, lambda r, c: r == rows - 1 or c == 0)


def _frame(rows: int, columns: int) -> list[Shape]:
    return _where(rows, columns, lambda r, c: r in (0, rows - 1) or c in (0, columns - 1))


def _stamp(rows: int, columns: int) -> list[Shape]:
    (corners,) = _corners(rows, columns)
    return [square for square in anywhere(block(2, 2), rows, columns) if square & corners]


def _six_pack(rows: int, columns: int) -> list[Shape]:
    return anywhere(block(2, 3), rows, columns) + anywhere(block(3, 2), rows, columns)


def _nine_pack(rows: int, columns: int) -> list[Shape]:
    return anywhere(block(3, 3), rows, columns)


def _loteria(rows: int, columns: int) -> list[Shape]:
    straight = row_lines(rows, columns) + column_lines(rows, columns)
    return anywhere(block(2, 2), rows, columns) + straight + _corners(rows, columns)


GALLERY = {
    "corners": Exhibit("Four corners", _corners),
    "x": Exhibit("X", _x),
    "plus": Exhibit("Plus", _plus),
    "t": Exhibit("T", _t),
    "l": Exhibit("L", _l),
    "frame": Exhibit("Frame", _frame),
    "stamp": Exhibit("Postage stamp", _stamp, "a 2 × 2 block in any corner."),
    "six": Exhibit("Six-pack", _six_pack, "a 2 × 3 or 3 × 2 block, anywhere."),
    "nine": Exhibit("Nine-pack", _nine_pack, "a 3 × 3 block, anywhere."),
    "loteria": Exhibit("Lotería’s set", _loteria, "a row, a column, the corners or any 2 × 2."),
}


@answers
def gallery_for(card: Card) -> dict[str, Shapes]:
    """The gallery's patterns that can be played on this card, by id."""
    sides = card.rows, card.columns
    if isinstance(card, Ticket) or min(sides) < 2 or max(sides) > MAX_SIDE:
        return {}
    drawn = {name: set(exhibit.draw(*sides)) for name, exhibit in GALLERY.items()}
    return {
        name: Shapes(shapes)
        for name, shapes in drawn.items()
        if 0 < len(shapes) <= MAX_SHAPES and not any(shape <= card.free for shape in shapes)
    }
