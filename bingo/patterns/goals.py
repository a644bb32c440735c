"""What a pattern asks of one card. The kind of a goal is its type, and decides how it is solved."""

from dataclasses import dataclass

from bingo.cache import answers
from bingo.cards import Card, Grid, Ticket, checked_card
from bingo.limits import MAX_SIDE, BadInput, most_shapes, whole
from bingo.patterns import FullCard, Lines, Pattern, Shape, block, row_lines, shapes_on


@dataclass(frozen=True)
class Goal:
    """What a card needs to win: all the cells of any `count` of `shapes`. No cell is free."""

    shapes: tuple[Shape, ...]
    count: int

    @property
    def cells(self) -> Shape:
        """All the cells that are in any of the shapes."""
        return frozenset().union(*self.shapes)


@dataclass(frozen=True)
class AnyNumbers(Goal):
    """A ticket's goal of any `numbers` numbers, wherever they are. A full house is all of them."""

    numbers: int


@dataclass(frozen=True)
class WholeRows(Goal):
    """A ticket's goal of completing any `needed` of these `rows`."""

    rows: tuple[int, ...]
    needed: int


def goal_on(card: Card, pattern: Pattern) -> Goal:
    """What `pattern` asks of `card`, or an error that says why it cannot be played there."""
    checked_card(card)
    if not isinstance(pattern, Pattern):
        raise BadInput(f"The pattern must be FullCard(), Lines() or Shapes(...), not {pattern!r}.")
    return _goal_on(card, pattern)


def implies(card: Card, harder: Pattern, easier: Pattern) -> bool:
    """Whether a card that has won `harder` is sure to have won `easier`.

    The test can miss a case, so False does not prove the opposite.
    """
    one, other = goal_on(card, harder), goal_on(card, easier)
    if set(one.shapes) <= set(other.shapes) and one.count >= other.count:
        return True
    return all(sum(part <= shape for part in other.shapes) >= other.count for shape in one.shapes)


def playable(card: Card, pattern: Pattern) -> bool:
    """Whether the pattern can be played on this card."""
    try:
        goal_on(card, pattern)
    except BadInput:
        return False
    return True


@answers
def _goal_on(card: Card, pattern: Pattern) -> Goal:
    shapes = [shape - card.free for shape in shapes_on(card, pattern)]
    count = 1 if isinstance(pattern, FullCard) else pattern.count
    if not isinstance(pattern, FullCard):
        _check(card, "line" if isinstance(pattern, Lines) else "shape", shapes, count)
    if count == len(shapes):
        shapes, count = [frozenset().union(*shapes)], 1
    return (
        _on_ticket(card, shapes, count) if isinstance(card, Ticket) else Goal(tuple(shapes), count)
    )


def _check(card: Card, kind: str, shapes: list[Shape], count: int) -> None:
    rows, columns = card.places
    if isinstance(card, Grid) and max(rows, columns) > MAX_SIDE:
        raise BadInput(
            f"Lines and shapes need a grid of at most {MAX_SIDE} × {MAX_SIDE}. "
            "Use a smaller grid or a full card."
        )
    whole(
        len(shapes), "On this card the number of different shapes", most=most_shapes(rows * columns)
    )
    whole(count, f"On this card the number of {kind}s", most=len(shapes))
    if off := frozenset().union(*shapes) - block(rows, columns):
        counted = " A ticket's cell (r, i) is the i-th number of row r, from 0."
        hint = counted if isinstance(card, Ticket) else ""
        raise BadInput(f"Cell {min(off)} is off the {rows} × {columns} card.{hint}")
    if not all(shapes):
        raise BadInput(
            f"A {kind} has only free cells, so it would win before the first call. "
            "Give it a cell with a number."
        )


def _on_ticket(ticket: Ticket, shapes: list[Shape], count: int) -> Goal:
    every, lines, goal = block(*ticket.places), row_lines(*ticket.places), (tuple(shapes), count)
    if shapes == [every]:
        return AnyNumbers(*goal, ticket.numbers)
    if set(shapes) == {frozenset([cell]) for cell in every}:
        return AnyNumbers(*goal, count)
    if all(shape in lines for shape in shapes):
        return WholeRows(*goal, tuple(map(lines.index, shapes)), count)
    rows = tuple(sorted({row for row, _ in shapes[0]}))
    if shapes == [frozenset().union(*(lines[row] for row in rows))]:
        return WholeRows(*goal, rows, len(rows))
    return Goal(*goal)
