"""Well-known patterns, each drawn to the size of the card."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from itertools import combinations

from bingo.cache import answers
from bingo.cards import Card, Ticket, checked_card
from bingo.limits import MAX_SIDE, BadInput, most_shapes
from bingo.patterns import (
    FullCard,
    Lines,
    Pattern,
    Shape,
    Shapes,
    anywhere,
    block,
    column_lines,
    diagonal_lines,
    row_lines,
)


@dataclass(frozen=True)
class GalleryPattern:
    """A well-known pattern in the gallery, which is won by any `count` of its shapes."""

    name: str
    draw: Callable[[int, int], list[Shape]]
    """A function from rows and columns to the winning shapes, or to none if they do not fit."""
    rule: str = ""
    """The rule in words, for a pattern that one picture does not explain."""
    count: int = 1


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


def _loteria_with_diagonals(rows: int, columns: int) -> list[Shape]:
    return _loteria(rows, columns) + diagonal_lines(rows, columns) if rows == columns else []


GALLERY = {
    "corners": GalleryPattern("Four corners", _corners),
    "x": GalleryPattern("X", _x),
    "plus": GalleryPattern("Plus", _plus),
    "t": GalleryPattern("T", _t),
    "l": GalleryPattern("L", _l),
    "frame": GalleryPattern("Frame", _frame),
    "stamp": GalleryPattern("Postage stamp", _stamp, "a 2 × 2 block in any corner."),
    "six": GalleryPattern("Six-pack", _six_pack, "a 2 × 3 or 3 × 2 block, anywhere."),
    "nine": GalleryPattern("Nine-pack", _nine_pack, "a 3 × 3 block, anywhere."),
    "loteria_diagonals": GalleryPattern(
        "Lotería’s set",
        _loteria_with_diagonals,
        "any line or diagonal, the corners or any 2 × 2.",
    ),
    "loteria": GalleryPattern(
        "Lotería without diagonals", _loteria, "a row, a column, the corners or any 2 × 2."
    ),
}


def _row(which: Callable[[int], int | None]) -> Callable[[int, int], list[Shape]]:
    """A `draw` function for one row, whose index `which` chooses from the number of rows."""

    def draw(rows: int, numbers: int) -> list[Shape]:
        row = which(rows)
        return [] if row is None or rows < 2 else [row_lines(rows, numbers)[row]]

    return draw


def _in_a_row(size: int, rows: int, numbers: int) -> list[Shape]:
    lines = row_lines(rows, numbers) if size < numbers else []
    return [frozenset(some) for line in lines for some in combinations(sorted(line), size)]


def _each_number(rows: int, numbers: int) -> list[Shape]:
    return [frozenset([cell]) for cell in block(rows, numbers)]


TICKET_GALLERY = {
    "early5": GalleryPattern("Early five", _each_number, "any five numbers.", count=5),
    "top": GalleryPattern("Top row", _row(lambda rows: 0)),
    "middle": GalleryPattern("Middle row", _row(lambda rows: rows // 2 if rows % 2 else None)),
    "bottom": GalleryPattern("Bottom row", _row(lambda rows: rows - 1)),
    "corners": GalleryPattern("Four corners", _corners, "the ends of the top and bottom rows."),
    "ambo": GalleryPattern("Ambo", partial(_in_a_row, 2), "any two numbers in one row."),
    "terno": GalleryPattern("Terno", partial(_in_a_row, 3), "any three numbers in one row."),
    "quaterna": GalleryPattern("Quaterna", partial(_in_a_row, 4), "any four numbers in one row."),
}


def exhibits_for(card: Card) -> dict[str, GalleryPattern]:
    """The gallery for this kind of card, by id, including patterns that do not fit its size."""
    return TICKET_GALLERY if isinstance(card, Ticket) else GALLERY


@answers
def gallery_for(card: Card) -> dict[str, Shapes]:
    """The gallery's patterns that can be played on this card, by id."""
    rows, columns = card.places
    if (
        not isinstance(card, Ticket)
        and not 2 <= min(rows, columns) <= max(rows, columns) <= MAX_SIDE
    ):
        return {}
    found = {}
    for name, exhibit in exhibits_for(card).items():
        shapes = set(exhibit.draw(rows, columns))
        fits = exhibit.count <= len(shapes) <= most_shapes(rows * columns)
        if fits and not any(shape <= card.free for shape in shapes):
            found[name] = Shapes(shapes, exhibit.count)
    return found


def named_pattern(name: str, card: Card) -> Pattern:
    """The pattern that a link's `pattern` names, drawn to the size of the card.

    >>> from bingo import UK90, calls_to_win
    >>> round(calls_to_win(UK90, named_pattern("early5", UK90)).mean, 4)
    28.4375
    """
    known: dict[str, Pattern] = {
        "line": Lines(),
        "full": FullCard(),
        **gallery_for(checked_card(card)),
    }
    if not isinstance(name, str) or name.strip().lower() not in known:
        raise BadInput(
            f"This card has no pattern named {name!r}. Use one of: {', '.join(known)}; "
            "or draw your own with Shapes."
        )
    return known[name.strip().lower()]
