"""Ways to win, and the cells each of them needs on a given card."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from itertools import product

from bingo.cards import Card, Cell, Grid, Ticket, cell_set
from bingo.limits import MAX_SHAPES, BadInput, whole

Shape = frozenset[Cell]


@dataclass(frozen=True)
class FullCard:
    """Every number on the card: a coverall, or full house.

    >>> from bingo import UK90, calls_to_win
    >>> round(calls_to_win(UK90, FullCard()).mean, 4)
    85.3125
    """


@dataclass(frozen=True)
class Lines:
    """Any `count` whole rows, columns or (on a square) diagonals. On a ticket, rows only.

    >>> from bingo import US75, calls_to_win
    >>> round(calls_to_win(US75, Lines(2), cards=100).mean, 1)
    28.5
    """

    count: int = 1
    diagonals: bool = True

    def __post_init__(self) -> None:
        object.__setattr__(self, "count", whole(self.count, "The number of lines"))
        object.__setattr__(self, "diagonals", bool(self.diagonals))


@dataclass(frozen=True, init=False)
class Shapes:
    """Any `count` of the given sets of cells. A repeated shape counts once.

    On a ticket, cell (r, i) is the i-th number of row r, counted from 0.

    >>> from bingo import UK90, calls_to_win
    >>> round(calls_to_win(UK90, Shapes([[(0, 0), (0, 4), (2, 0), (2, 4)]])).mean, 1)
    72.8
    """

    shapes: Collection[Shape]
    count: int

    def __init__(self, shapes: Iterable[Iterable[Cell]], count: int = 1) -> None:
        if not isinstance(shapes, Iterable):
            raise BadInput("Give a list of shapes, each a list of (row, column) cells.")
        distinct = frozenset(map(cell_set, shapes))
        whole(len(distinct), "The number of different shapes", most=MAX_SHAPES)
        if not all(distinct):
            raise BadInput("A shape has no cells. Give each at least one.")
        object.__setattr__(self, "shapes", distinct)
        object.__setattr__(self, "count", whole(count, "The count of shapes", most=len(distinct)))


class _Narrowed(Shapes):
    """Shapes with some columns left out. Two that have become equal still count as two."""

    def __init__(self, shapes: Iterable[Shape], count: int) -> None:
        vars(self).update(shapes=tuple(shapes), count=count)


Pattern = FullCard | Lines | Shapes


def block(rows: int, columns: int) -> Shape:
    """The shape of every cell in a rectangle of this size."""
    return frozenset(product(range(rows), range(columns)))


def row_lines(rows: int, columns: int) -> list[Shape]:
    """The shape of each row, from top to bottom."""
    return [frozenset((row, column) for column in range(columns)) for row in range(rows)]


def column_lines(rows: int, columns: int) -> list[Shape]:
    """The shape of each column, from left to right."""
    return [frozenset((row, column) for row in range(rows)) for column in range(columns)]


def diagonal_lines(rows: int, columns: int) -> list[Shape]:
    """The falling diagonal, then the rising one. Only a square has them."""
    if rows != columns:
        return []
    return [
        frozenset((i, i) for i in range(rows)),
        frozenset((i, rows - 1 - i) for i in range(rows)),
    ]


def lines_on(card: Card, diagonals: bool = True) -> list[Shape]:
    """The card's lines. Lines that cover the same cells are one line."""
    size = card.places
    if isinstance(card, Ticket):
        return row_lines(*size)
    slanted = diagonal_lines(*size) if diagonals else []
    return list(dict.fromkeys(row_lines(*size) + column_lines(*size) + slanted))


def shapes_on(card: Card, pattern: Pattern) -> list[Shape]:
    """The pattern's shapes as they are drawn, free cells and all."""
    if isinstance(pattern, Lines):
        return lines_on(card, pattern.diagonals)
    if isinstance(pattern, Shapes):
        return sorted(pattern.shapes, key=sorted)
    return [block(*card.places)]


def anywhere(shape: Shape, rows: int, columns: int) -> list[Shape]:
    """Every position of the shape on the card, when it slides without turning."""
    downs, acrosses = zip(*shape, strict=True)
    return [
        frozenset((row + down, column + across) for row, column in shape)
        for down in range(-min(downs), rows - max(downs))
        for across in range(-min(acrosses), columns - max(acrosses))
    ]


def placings(shape: Shape, rows: int, columns: int, slide: bool, turn: bool) -> set[Shape]:
    """Every position of a shape on the card, when it may `slide` or `turn`.

    A shape that cannot slide turns with the whole card, so it makes quarter turns only on a square.
    """
    shapes = [shape]
    if turn:
        shapes.append(frozenset((rows - 1 - r, columns - 1 - c) for r, c in shape))
    if turn and (slide or rows == columns):
        shapes += [frozenset((c, rows - 1 - r) for r, c in each) for each in shapes]
    return {at for each in shapes for at in (anywhere(each, rows, columns) if slide else [each])}


def without_idle_columns(card: Card, pattern: Pattern) -> tuple[Card, Pattern, list[int]]:
    """The game that is left if only the pattern's columns are called, and those columns."""
    shapes = [shape - card.free for shape in shapes_on(card, pattern)]
    used = sorted({column for shape in shapes for _, column in shape})
    if (
        isinstance(card, Ticket)
        or card.one_pool
        or len(used) == card.columns
        or not isinstance(pattern, Shapes)
    ):
        return card, pattern, list(range(card.columns))

    def moved(cells: Shape) -> Shape:
        return frozenset((row, used.index(column)) for row, column in cells if column in used)

    narrower = Grid(card.rows, len(used), [card.ranges[j] for j in used], moved(card.free))
    return narrower, _Narrowed(map(moved, shapes_on(card, pattern)), pattern.count), used
