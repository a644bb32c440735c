"""Ways to win, and the cells each of them needs on a given card."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import product

from bingo.cache import answers
from bingo.cards import Card, Cell, Ticket, cell_set, checked_card
from bingo.limits import MAX_SHAPES, MAX_SIDE, BadInput, whole

Shape = frozenset[Cell]


@dataclass(frozen=True)
class FullCard:
    """Every number on the card: a coverall, or full house."""


@dataclass(frozen=True)
class Lines:
    """Any `count` whole rows, columns or (on a square) diagonals. On a ticket, rows only."""

    count: int = 1
    diagonals: bool = True

    def __post_init__(self) -> None:
        object.__setattr__(self, "count", whole(self.count, "The number of lines"))
        object.__setattr__(self, "diagonals", bool(self.diagonals))


@dataclass(frozen=True, init=False)
class Shapes:
    """Any `count` of the given sets of cells. A repeated shape counts once."""

    shapes: frozenset[Shape]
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


Pattern = FullCard | Lines | Shapes


@dataclass(frozen=True)
class Goal:
    """A pattern on one card: mark all the cells of any `count` of `shapes`. No cell is free."""

    shapes: tuple[Shape, ...]
    count: int


def block(rows: int, columns: int) -> Shape:
    return frozenset(product(range(rows), range(columns)))


def row_lines(rows: int, columns: int) -> list[Shape]:
    return [frozenset((row, column) for column in range(columns)) for row in range(rows)]


def column_lines(rows: int, columns: int) -> list[Shape]:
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
    size = card.rows, card.columns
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
    return [block(card.rows, card.columns)]


def anywhere(shape: Shape, rows: int, columns: int) -> list[Shape]:
    """The shape slid, without turning, to every place where it fits."""
    downs, acrosses = zip(*shape, strict=True)
    return [
        frozenset((row + down, column + across) for row, column in shape)
        for down in range(-min(downs), rows - max(downs))
        for across in range(-min(acrosses), columns - max(acrosses))
    ]


def goal_on(card: Card, pattern: Pattern) -> Goal:
    """What `pattern` asks of `card`, or an error that says why it cannot be played there."""
    checked_card(card)
    if not isinstance(pattern, Pattern):
        raise BadInput(f"The pattern must be FullCard(), Lines() or Shapes(...), not {pattern!r}.")
    return _goal_on(card, pattern)


def playable(card: Card, pattern: Pattern) -> bool:
    try:
        goal_on(card, pattern)
    except BadInput:
        return False
    return True


@answers
def _goal_on(card: Card, pattern: Pattern) -> Goal:
    cells = block(card.rows, card.columns)
    free = card.free
    if isinstance(pattern, FullCard):
        return Goal((cells - free,), 1)

    if isinstance(card, Ticket):
        if isinstance(pattern, Shapes):
            raise BadInput("A ticket's blanks move, so it has no shapes. Use lines or a full card.")
    elif max(card.rows, card.columns) > MAX_SIDE:
        raise BadInput(
            f"Lines and shapes need a grid of at most {MAX_SIDE} × {MAX_SIDE}. "
            "Use a smaller grid or a full card."
        )
    kind, shapes = "line" if isinstance(pattern, Lines) else "shape", shapes_on(card, pattern)
    whole(pattern.count, f"On this card the number of {kind}s", most=len(shapes))
    for shape in shapes:
        if not shape <= cells:
            raise BadInput(
                f"Cell {min(shape - cells)} is off the {card.rows} × {card.columns} card."
            )
        if shape <= free:
            raise BadInput(
                f"A {kind} has only free cells, so it would win before the first call. "
                "Give it a cell with a number."
            )
    if pattern.count == len(shapes):
        return Goal((frozenset().union(*shapes) - free,), 1)
    return Goal(tuple(shape - free for shape in shapes), pattern.count)
