"""The two kinds of bingo card, and the cards people play with."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from math import comb
from typing import ClassVar

from bingo.limits import (
    MAX_BALLS,
    MAX_STRIP_STEPS,
    MAX_STRIP_TICKETS,
    MAX_TICKET_COLUMNS,
    MAX_TICKET_ROWS,
    BadInput,
    whole,
)

Cell = tuple[int, int]


def cell_set(cells: Iterable[Iterable[int]]) -> frozenset[Cell]:
    """Any collection of (row, column) pairs, as a frozenset of tuples."""
    try:
        pairs = [(row, column) for row, column in cells]
    except (TypeError, ValueError):
        raise BadInput("Give cells as (row, column) pairs, such as [(2, 2)].") from None
    return frozenset(
        (whole(r, "A cell's row", 0), whole(c, "A cell's column", 0)) for r, c in pairs
    )


def _range_sizes(balls: Iterable[int]) -> tuple[int, ...]:
    if isinstance(balls, str) or not isinstance(balls, Iterable):
        raise BadInput("Give one range size per column, such as (9, 10, 10).")
    sizes = tuple(whole(size, "A column's range") for size in balls)
    whole(sum(sizes), "The number of balls", most=MAX_BALLS)
    return sizes


def _widened(sizes: tuple[int, ...], balls: int) -> tuple[int, ...]:
    extra, uneven = divmod(balls - sum(sizes), len(sizes))
    if uneven:
        raise BadInput(f"The number of balls moves in steps of {len(sizes)}, one a column.")
    return tuple(size + extra for size in sizes)


def _set(card: object, **fields: object) -> None:
    for name, value in fields.items():
        object.__setattr__(card, name, value)


@dataclass(frozen=True)
class Pool:
    """The numbers `first`, `first` + 1, ... and the cells that are filled from them."""

    first: int
    balls: int
    cells: tuple[Cell, ...]


@dataclass(frozen=True, init=False)
class Grid:
    """A card with a number in every cell that is not free.

    `balls` is one pool for the whole card, or one range size per column.

    >>> Grid(5, 5, (15,) * 5, free=[(2, 2)]).numbers
    24
    """

    rows: int
    columns: int
    balls: int | tuple[int, ...]
    free: frozenset[Cell]

    strip_size: ClassVar[int] = 1

    def __init__(
        self, rows: int, columns: int, balls: int | Iterable[int], free: Iterable[Cell] = ()
    ) -> None:
        _set(
            self,
            rows=whole(rows, "The number of rows", most=MAX_BALLS),
            columns=whole(columns, "The number of columns", most=MAX_BALLS),
            balls=_range_sizes(balls)
            if isinstance(balls, Iterable)
            else whole(balls, "The number of balls", most=MAX_BALLS),
            free=cell_set(free),
        )
        self._check()

    def _check(self) -> None:
        for row, column in self.free:
            if row >= self.rows or column >= self.columns:
                raise BadInput(
                    f"Free cell {(row, column)} is off the {self.rows} × {self.columns} card."
                )
        if self.numbers == 0:
            raise BadInput("Every cell is free. Leave at least one for a number.")
        if isinstance(self.balls, tuple) and len(self.balls) != self.columns:
            raise BadInput(
                f"{self.columns} columns need {self.columns} ranges, not {len(self.balls)}."
            )
        if self.numbers > self.total_balls:
            raise BadInput(
                f"The card has more numbers ({self.numbers:,}) than there are balls "
                f"({self.total_balls:,}). Add balls or use a smaller card."
            )
        for column, pool in enumerate(self.pools, start=1):
            if len(pool.cells) > pool.balls:
                raise BadInput(
                    f"Column {column} needs {len(pool.cells)} numbers but its range holds "
                    f"{pool.balls}. Widen the range or use fewer rows."
                )

    @property
    def numbers(self) -> int:
        """The number of cells that hold a number."""
        return self.rows * self.columns - len(self.free)

    @property
    def total_balls(self) -> int:
        """The number of balls in the game."""
        return self.balls if isinstance(self.balls, int) else sum(self.balls)

    @property
    def pools(self) -> tuple[Pool, ...]:
        """The pools that the cells are filled from: one for the card, or one per column."""
        by_column = [
            tuple((row, column) for row in range(self.rows) if (row, column) not in self.free)
            for column in range(self.columns)
        ]
        if isinstance(self.balls, int):
            return (Pool(1, self.balls, tuple(cell for cells in by_column for cell in cells)),)
        return tuple(
            Pool(1 + sum(self.balls[:column]), self.balls[column], cells)
            for column, cells in enumerate(by_column)
        )

    @property
    def places(self) -> tuple[int, int]:
        """The numbers of rows and columns that a pattern's cells refer to."""
        return self.rows, self.columns

    @property
    def one_pool(self) -> bool:
        """Whether the whole card draws from one pool, with no column ranges."""
        return isinstance(self.balls, int)

    @property
    def ranges(self) -> tuple[int, ...]:
        """The size of each column's range, or an empty tuple for a card on one pool."""
        return () if isinstance(self.balls, int) else self.balls

    @property
    def ball_counts(self) -> range:
        """Every number of balls that this card can have, moving by one ball a pool."""
        pools = self.pools
        spare = min(pool.balls - max(1, len(pool.cells)) for pool in pools)
        return range(self.total_balls - spare * len(pools), MAX_BALLS + 1, len(pools))

    def with_balls(self, balls: int) -> "Grid":
        """The same card with this many balls, which must be one of its `ball_counts`."""
        sizes = balls if self.one_pool else _widened(self.ranges, balls)
        return Grid(self.rows, self.columns, sizes, self.free)


@dataclass(frozen=True, init=False)
class Ticket:
    """A 90-ball style card: `per_row` numbers in each row, blanks elsewhere, columns ascending.

    With `strips`, tickets come in sets that hold every ball once: six, for UK90.

    >>> Ticket(3, (9, 10, 10, 10, 10, 10, 10, 10, 11), per_row=5).numbers
    15
    """

    rows: int
    balls: tuple[int, ...]
    per_row: int
    min_per_column: int
    max_per_column: int | None
    strips: bool

    free: ClassVar[frozenset[Cell]] = frozenset()
    one_pool: ClassVar[bool] = False

    def __init__(
        self,
        rows: int,
        balls: Iterable[int],
        per_row: int,
        min_per_column: int = 1,
        *,
        max_per_column: int | None = None,
        strips: bool = False,
    ) -> None:
        _set(
            self,
            rows=whole(rows, "A ticket's number of rows", most=MAX_TICKET_ROWS),
            balls=_range_sizes(balls),
            per_row=whole(per_row, "The numbers per row"),
            min_per_column=whole(min_per_column, "The least numbers per column", 0),
            strips=bool(strips),
        )
        most = MAX_TICKET_ROWS if max_per_column is None else max_per_column
        most = whole(
            most, "The most numbers per column", max(1, min(self.rows, self.min_per_column))
        )
        _set(self, max_per_column=most if most < self.rows else None)
        whole(self.columns, "A ticket's number of columns", most=MAX_TICKET_COLUMNS)
        self._check()
        if strips:
            self._check_strip()

    def _check(self) -> None:
        """Raises `BadInput` unless some ticket fits this design.

        These rules are enough, because with equal rows any column counts can be laid out
        (Gale–Ryser).
        """
        least = self.min_per_column
        if self.per_row > self.columns:
            raise BadInput(
                f"{self.per_row} numbers per row do not fit in {self.columns} columns. "
                "Add columns or put fewer numbers in a row."
            )
        if least > self.rows:
            raise BadInput(
                f"At least {least} numbers per column do not fit in {self.rows} rows. "
                "Add rows or lower the least per column."
            )
        if least > min(self.balls):
            raise BadInput(
                f"Column {self.balls.index(min(self.balls)) + 1} needs at least {least} numbers "
                f"but its range holds {min(self.balls)}. Widen it or lower the least per column."
            )
        if least * self.columns > self.numbers:
            raise BadInput(
                f"At least {least} per column needs {least * self.columns} numbers, but the rows "
                f"hold {self.numbers}. Put more numbers in a row or lower the least per column."
            )
        if self.numbers > self.fullest_column * self.columns:
            raise BadInput(
                f"At most {self.fullest_column} per column leaves no room for {self.numbers} "
                "numbers. Raise the most per column or put fewer numbers in a row."
            )
        room = sum(min(self.fullest_column, size) for size in self.balls)
        if self.numbers > room:
            raise BadInput(
                f"The rows need {self.numbers} numbers, but the columns' ranges can supply "
                f"{room}. Widen the ranges or put fewer numbers in a row."
            )

    def _check_strip(self) -> None:
        """Raises `BadInput` unless these tickets can form strips that are within the limits.

        The rules are enough for a strip to exist, because each column can be shared out evenly
        among the tickets.
        """
        tickets, over = divmod(self.total_balls, self.numbers)
        if over:
            raise BadInput(
                f"{self.total_balls} balls do not divide into tickets of {self.numbers} numbers. "
                "Change the balls or the numbers in a row, or leave out strips."
            )
        fewest, most = tickets * self.min_per_column, tickets * self.fullest_column
        for column, size in enumerate(self.balls, start=1):
            if not fewest <= size <= most:
                raise BadInput(
                    f"Column {column} has {size} balls, but a strip of {tickets} holds {fewest} to "
                    f"{most} there. Change its range or the numbers per column."
                )
        # These are upper bounds on one ticket's profiles, and on the states between two tickets.
        spare = self.numbers - self.min_per_column * self.columns
        profiles = min(
            comb(spare + self.columns - 1, spare),
            (1 + self.fullest_column - self.min_per_column) ** self.columns,
        )
        states = comb(max(self.balls) - fewest + self.columns, self.columns)
        if tickets > MAX_STRIP_TICKETS or profiles * states > MAX_STRIP_STEPS:
            raise BadInput(
                f"These strips are past the limit of {MAX_STRIP_TICKETS} tickets, or have too many "
                "shapes to work out. Use fewer balls or a higher least per column."
            )

    @property
    def fullest_column(self) -> int:
        """The most numbers that a column may hold."""
        return self.max_per_column or self.rows

    @property
    def strip_size(self) -> int:
        """The number of tickets that are dealt together, which is 1 without strips."""
        return self.total_balls // self.numbers if self.strips else 1

    @property
    def places(self) -> tuple[int, int]:
        """The numbers of rows and of numbers in a row, which a pattern's cells refer to.

        Blanks move from ticket to ticket, so a pattern's cell (r, i) is the i-th number of row r.
        """
        return self.rows, self.per_row

    @property
    def columns(self) -> int:
        """The number of columns."""
        return len(self.balls)

    @property
    def numbers(self) -> int:
        """The count of numbers on one ticket."""
        return self.rows * self.per_row

    @property
    def total_balls(self) -> int:
        """The number of balls in the game."""
        return sum(self.balls)

    @property
    def ranges(self) -> tuple[int, ...]:
        """The size of each column's range."""
        return self.balls

    @property
    def ball_counts(self) -> range:
        """Every number of balls that this card can have, moving by one ball a column."""
        spare = min(self.balls) - max(1, self.min_per_column)
        while sum(min(self.fullest_column, size - spare) for size in self.balls) < self.numbers:
            spare -= 1
        return range(self.total_balls - spare * self.columns, MAX_BALLS + 1, self.columns)

    def with_balls(self, balls: int) -> "Ticket":
        """The same ticket with this many balls, which must be one of its `ball_counts`."""
        return replace(self, balls=_widened(self.balls, balls))


Card = Grid | Ticket


def checked_card(card: object) -> Card:
    """The argument itself if it is a `Grid` or a `Ticket`. Anything else raises `BadInput`."""
    if not isinstance(card, Card):
        raise BadInput(f"The card must be a Grid or a Ticket, such as US75, not {card!r}.")
    return card


def centre(rows: int, columns: int) -> Cell:
    """The centre cell of a grid. A grid with an even side has none, and raises `BadInput`."""
    if rows % 2 == 0 or columns % 2 == 0:
        raise BadInput(f"A {rows} × {columns} grid has no centre cell. Use an odd size.")
    return rows // 2, columns // 2


US75 = Grid(5, 5, (15,) * 5, free=[(2, 2)])
UK90 = Ticket(3, (9, 10, 10, 10, 10, 10, 10, 10, 11), per_row=5)
BALL80 = Grid(4, 4, (20,) * 4)
BALL30 = Grid(3, 3, (10,) * 3)
LOTERIA = Grid(4, 4, 54)
