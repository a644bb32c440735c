"""The fewest marks that make a number of lines on a square grid."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import product

import numpy as np

from bingo.arrays import Flags, Ints
from bingo.cache import answers
from bingo.cards import Cell, cell_set, centre
from bingo.limits import MAX_BOARD, MAX_SEARCHED_BOARD, BadInput, whole
from bingo.marks.search import cheapest_lines

FALLING, RISING = 0, 1


@dataclass(frozen=True)
class Board:
    """Chosen lines on a `size` × `size` grid. Diagonal 0 falls from the top left; 1 rises."""

    size: int
    rows: tuple[int, ...]
    columns: tuple[int, ...]
    diagonals: tuple[int, ...]
    free_centre: bool = False

    @classmethod
    def of_masks(cls, size: int, masks: Ints, free_centre: bool) -> "Board":
        """The board whose rows, columns and diagonals are given as three bit masks."""
        rows, columns, diagonals = (
            tuple(i for i in range(size) if mask >> i & 1) for mask in masks.tolist()
        )
        return cls(size, rows, columns, diagonals, bool(free_centre))

    def __repr__(self) -> str:
        lines = f"rows {self.rows}, columns {self.columns}, diagonals {self.diagonals}"
        shown = lines if self.lines <= 12 else f"{self.lines:,} lines"
        return f"<Board: {self.marks:,} marks on {self.size:,} × {self.size:,}, {shown}>"

    def _repr_svg_(self) -> str:
        """The board's picture, which a notebook shows. A free centre is a ring."""
        n, every = self.size, range(self.size)
        marks = [f"M0 {row}h{n}v1H0z" for row in self.rows]
        marks += [f"M{column} 0h1v{n}h-1z" for column in self.columns]
        marks += [f"M{i} {n - 1 - i if d else i}h1v1h-1z" for d in self.diagonals for i in every]
        rules = "".join(f"M0 {i}H{n}M{i} 0V{n}" for i in range(0, n + 1, 1 if n <= 50 else n))
        ring = f'<circle cx="{n / 2}" cy="{n / 2}" r=".3" fill="#fff"/>' * self.free_centre
        return (
            '<svg xmlns="http://www.w3.org/2000/svg" width="260" height="286" role="img">'
            f'<g transform="translate(10 10) scale({240 / n})" stroke="#858d99" '
            f'stroke-width="{n / 240}"><path d="{"".join(marks)}" fill="#2f7fd6" stroke="none"/>'
            f'<path d="{rules}"/>{ring}</g><text x="10" y="274" font-family="sans-serif" '
            f'font-size="14" fill="currentColor">Lines: {self.lines:,}. Marks: {self.marks:,}.'
            "</text></svg>"
        )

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


def costs_of(size: int, free_centre: bool, marked: Iterable[Cell] = ()) -> Ints:
    """The cost of each cell, for a search of the boards. It refuses a grid too large to search.

    One new mark costs more than all the `marked` cells, so those only break ties.
    """
    whole(size, "To search all the boards, the grid's size", most=MAX_SEARCHED_BOARD)
    costs = np.full((size, size), size**2 + 1)
    for cell in sorted(marked):
        if max(cell) >= size:
            raise BadInput(f"Cell {cell} is off the {size} × {size} grid. Cells count from 0.")
        costs[cell] = 1
    if free_centre:
        costs[centre(size, size)] = 0
    return costs


def fewest_marks(
    size: int,
    lines: int,
    *,
    diagonals: bool = True,
    free_centre: bool = False,
    marked: Iterable[Cell] = (),
) -> Board:
    """A board that completes `lines` lines with as few marks as possible.

    With `marked` (row, column) cells, it is the board that needs the fewest more. The cells still
    to mark are then `board.cells - set(marked)`.

    >>> fewest_marks(5, 5).marks
    16
    >>> top = {(row, column) for row in (0, 1) for column in range(5)}
    >>> len(fewest_marks(5, 5, marked=top).cells - top)
    7
    """
    size, lines = checked_board(size, lines, diagonals, free_centre)
    if cells := cell_set(marked):
        choices = next(cheapest_lines(costs_of(size, free_centre, cells), lines, diagonals))
        return Board.of_masks(size, choices[0], free_centre)
    _, used, a, b, centre_row, centre_column = max(splits(size, lines, diagonals))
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


def splits(size: int, lines: int, diagonals: bool) -> Iterator[tuple[int, ...]]:
    """The candidates for the best board, which leave a rows and b columns unchosen.

    Each is (unmarked cells, diagonals used, a, b, centre row unchosen, centre column unchosen).

    The unmarked cells are the a·b where those meet, less any on a chosen diagonal. Moving a and b
    apart loses at least one cell and regains at most one, so nothing beats the most even splits.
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
    """The fewest of the a·b cells on the two diagonals, with each index paired to its mirror.

    A pair with a' unchosen rows and b' unchosen columns loses a'·b'. Each line beyond two a pair
    costs 2, and if there are none to spare, an odd a and an odd b must share a pair.
    """
    excess = a + b - paired
    return 2 * excess if excess > 0 else int(excess == 0 and a % 2 == 1)


@answers
def marks_by_lines(size: int, diagonals: bool, free_centre: bool) -> tuple[int, ...]:
    """The fewest marks for 1, 2, ... lines. Some best board always runs through the centre."""
    return tuple(
        size**2 - max(splits(size, lines, diagonals))[0] - free_centre
        for lines in range(1, line_count(size, diagonals) + 1)
    )


def one_diagonal(size: int, free_centre: bool = False) -> Board:
    """The well-known board for `size` lines: a diagonal, and the rest split evenly."""
    rows = tuple(range(size // 2))
    return Board(size, rows, tuple(range(size // 2 + 1, size)), (FALLING,), free_centre)
