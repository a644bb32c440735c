"""The fewest marks that make a number of lines on a square grid."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product

import numpy as np

from bingo.arrays import Flags, Ints
from bingo.cache import answers
from bingo.cards import Cell, centre
from bingo.limits import MAX_BOARD, whole

FALLING, RISING = 0, 1


@dataclass(frozen=True)
class Board:
    """Chosen lines on a `size` × `size` grid. Diagonal 0 falls from the top left; 1 rises."""

    size: int
    rows: tuple[int, ...]
    columns: tuple[int, ...]
    diagonals: tuple[int, ...]
    free_centre: bool = False

    def __repr__(self) -> str:
        lines = f"rows {self.rows}, columns {self.columns}, diagonals {self.diagonals}"
        shown = lines if self.lines <= 12 else f"{self.lines:,} lines"
        return f"<Board: {self.marks:,} marks on {self.size:,} × {self.size:,}, {shown}>"

    @property
    def marks(self) -> int:
        """The number of cells on the lines, less a free centre."""
        return int(self.marked().sum())

    @property
    def lines(self) -> int:
        """The number of chosen lines."""
        return len(self.rows) + len(self.columns) + len(self.diagonals)

    @property
    def cells(self) -> frozenset[Cell]:
        """The marked cells, which leave out a free centre."""
        return cells_of(self.marked())

    def lines_through(self) -> Ints:
        """The number of chosen lines through each cell."""
        grid, every = np.zeros((self.size, self.size), dtype=np.int8), np.arange(self.size)
        grid[list(self.rows)] += 1
        grid[:, list(self.columns)] += 1
        for diagonal in self.diagonals:
            grid[every[::-1] if diagonal == RISING else every, every] += 1
        return grid

    def marked(self) -> Flags:
        """A boolean grid of the cells on the chosen lines, less a free centre."""
        grid = self.lines_through() > 0
        if self.free_centre:
            grid[centre(self.size, self.size)] = False
        return grid


def cells_of(grid: Flags) -> frozenset[Cell]:
    """The cells that are true in a boolean grid."""
    rows, columns = np.nonzero(grid)
    return frozenset(zip(rows.tolist(), columns.tolist(), strict=True))


def line_count(size: int, diagonals: bool = True) -> int:
    """The number of lines on a square grid.

    Lines that cover the same cells are one line, so a 1 × 1 grid has one.
    """
    return 1 if size == 1 else 2 * size + 2 * diagonals


def checked_board(size: int, lines: int, diagonals: bool, free_centre: bool) -> tuple[int, int]:
    """The size and the number of lines as ints, or `BadInput` if no such board is allowed."""
    size = whole(size, "The grid's size", most=MAX_BOARD)
    if free_centre:
        centre(size, size)
    return size, whole(lines, "On this grid the number of lines", most=line_count(size, diagonals))


def fewest_marks(
    size: int, lines: int, *, diagonals: bool = True, free_centre: bool = False
) -> Board:
    """A board that completes `lines` lines with as few marks as possible.

    Leave a rows and b columns unchosen. The unmarked cells are their a·b crossings, less those on
    a chosen diagonal, so the best board is found among a handful of near-equal splits.

    >>> fewest_marks(5, 5).marks
    16
    """
    size, lines = checked_board(size, lines, diagonals, free_centre)
    _, used, a, b, centre_row, centre_column = max(_splits(size, lines, diagonals))
    middle, half = [size // 2] * (size % 2), size // 2
    if used == 2:
        # Unchosen rows fill mirrored pairs from the middle out, and columns from the edge in.
        pairs = [index for i in range(half) for index in (i, size - 1 - i)]
        open_rows = middle[:centre_row] + pairs[::-1][: a - centre_row]
        open_columns = middle[:centre_column] + pairs[: b - centre_column]
    elif used == 1:
        open_rows, open_columns = list(range(size - a, size)), list(range(b))
    else:
        # The middle line is the last to be left out, so that a free centre is always used.
        open_rows = open_columns = sorted(range(size), key=lambda i: -abs(i - half))
        open_rows, open_columns = open_rows[:a], open_columns[:b]
    every = set(range(size))
    return Board(
        size,
        tuple(sorted(every.difference(open_rows))),
        tuple(sorted(every.difference(open_columns))),
        (FALLING, RISING)[:used],
        bool(free_centre),
    )


def _splits(size: int, lines: int, diagonals: bool) -> Iterator[tuple[int, ...]]:
    """The candidates for the best board, which leave a rows and b columns unchosen.

    Each is (unmarked cells, diagonals used, a, b, centre row unchosen, centre column unchosen).

    Moving a and b a step further apart loses at least one crossing and regains at most one, so
    nothing beats the two most even splits.
    """
    for used in range(min(lines, 2) + 1 if diagonals and size > 1 else 1):
        unchosen = 2 * size - (lines - used)
        for a in {unchosen // 2, unchosen // 2 - 1}:
            b = unchosen - a
            if a < 0 or b > size:
                continue
            if used < 2:
                yield a * b - used * max(0, a + b - size), used, a, b, 0, 0
                continue
            paired = size - size % 2
            for row, column in product(range(size % 2 + 1), repeat=2):
                if 0 <= a - row <= paired and 0 <= b - column <= paired:
                    lost = row * column + _lost_to_both(a - row, b - column, paired)
                    yield a * b - lost, used, a, b, row, column


def _lost_to_both(a: int, b: int, paired: int) -> int:
    """The fewest crossings on the two diagonals, with index i paired to its mirror image.

    A pair with a' unchosen rows and b' unchosen columns loses a'·b'. Each line beyond two a pair
    costs 2, and if there are none to spare, an odd a and an odd b must share a pair.
    """
    excess = a + b - paired
    return 2 * excess if excess > 0 else int(excess == 0 and a % 2 == 1)


@answers
def marks_by_lines(size: int, diagonals: bool, free_centre: bool) -> tuple[int, ...]:
    """The fewest marks for 1, 2, ... lines. Some best board always runs through the centre."""
    return tuple(
        size**2 - max(_splits(size, lines, diagonals))[0] - free_centre
        for lines in range(1, line_count(size, diagonals) + 1)
    )


def one_diagonal(size: int, free_centre: bool = False) -> Board:
    """The well-known board for `size` lines: a diagonal, and the rest split evenly."""
    rows = tuple(range(size // 2))
    return Board(size, rows, tuple(range(size // 2 + 1, size)), (FALLING,), free_centre)
