"""Particular boards: all the best ones, the fullest with no line, and a player's attempt."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import combinations, product
from math import comb
from typing import overload

import numpy as np

from bingo.arrays import Flags, Ints
from bingo.cache import answers
from bingo.cards import Cell, centre
from bingo.limits import BadInput
from bingo.marks import FALLING, RISING, Board, checked_board, costs_of, marks_by_lines
from bingo.marks.search import cheapest_lines


@dataclass(frozen=True, eq=False)
class BestBoards(Sequence[Board]):
    """A sequence of best boards. There can be a million, so each is kept as three bit masks."""

    size: int
    free_centre: bool
    masks: Ints

    def __repr__(self) -> str:
        marks = f", each with {self[0].marks} marks" if self else ""
        return f"<BestBoards: {len(self):,} on {self.size} × {self.size}{marks}>"

    def __len__(self) -> int:
        return len(self.masks)

    @overload
    def __getitem__(self, index: int) -> Board: ...
    @overload
    def __getitem__(self, index: slice) -> "BestBoards": ...
    def __getitem__(self, index: int | slice) -> "Board | BestBoards":
        if isinstance(index, slice):
            return replace(self, masks=self.masks[index])
        return Board.of_masks(self.size, self.masks[index], self.free_centre)


def best_boards(
    size: int, lines: int, *, diagonals: bool = True, free_centre: bool = False
) -> BestBoards:
    """A sequence of every board that makes `lines` lines with the fewest marks.

    Two choices of lines that mark the same cells are one board.

    >>> best_boards(5, 5)
    <BestBoards: 8 on 5 × 5, each with 16 marks>
    """
    size, lines = checked_board(size, lines, diagonals, free_centre)
    return _best_boards(size, lines, bool(diagonals), bool(free_centre))


@answers
def _best_boards(size: int, lines: int, diagonals: bool, free_centre: bool) -> BestBoards:
    choices = cheapest_lines(costs_of(size, free_centre), lines, diagonals)
    boards = BestBoards(size, free_centre, np.concatenate(list(choices)))
    # Two choices can mark the same cells only if one more line is free, or the grid is one cell.
    if size > 1 and boards[0].marks not in marks_by_lines(size, diagonals, free_centre)[lines:]:
        return boards
    _, first = np.unique([board.marked() for board in boards], axis=0, return_index=True)
    return replace(boards, masks=boards.masks[np.sort(first)])


def by_symmetry(boards: Iterable[Board]) -> list[list[int]]:
    """The indexes of the boards, in groups that are turns or mirror images of each other.

    >>> [len(group) for group in by_symmetry(best_boards(3, 1))]
    [2, 4, 2]
    """
    groups = defaultdict(list)
    for index, board in enumerate(boards):
        grid = board.marked()
        turns = grid, grid[::-1], grid[:, ::-1], grid[::-1, ::-1]
        groups[min(each.tobytes(order) for each in turns for order in ("C", "F"))].append(index)
    return list(groups.values())


def next_cell(board: Board, marked: Iterable[Cell]) -> Cell | None:
    """The cell to mark next on the way to `board`, or None if the marks complete it already.

    Any missing cell would do. This is the first of those that lie on the most of its lines.
    """
    through = board.lines_through()
    return max(sorted(board.cells.difference(marked)), key=lambda c: through[c], default=None)


def chance_of_best(boards: BestBoards) -> float:
    """The chance that random calls need only the fewest marks: they must be a best board."""
    return len(boards) / comb(boards.size**2 - boards.free_centre, boards[0].marks)


def lines_made(size: int, marked: Iterable[Cell], diagonals: bool, free_centre: bool) -> Board:
    """The board of all the lines that these marks complete."""
    grid = np.zeros((size, size), dtype=bool)
    for cell in [*marked, centre(size, size)] if free_centre else marked:
        grid[cell] = True
    rows, columns = (tuple(np.flatnonzero(grid.all(axis)).tolist()) for axis in (1, 0))
    if size == 1:
        return Board(size, rows, (), (), free_centre)
    slants = {FALLING: grid.diagonal(), RISING: grid[::-1].diagonal()} if diagonals else {}
    return Board(size, rows, columns, tuple(d for d in slants if slants[d].all()), free_centre)


def most_marks(size: int, diagonals: bool, free_centre: bool) -> Flags:
    """The fullest board with no line. A free centre is not marked in it.

    Every row needs a gap. From 4 × 4 on one each is enough, since they can be placed to break every
    column and both diagonals too. Smaller boards are searched.
    """
    size, _ = checked_board(size, 1, diagonals, free_centre)
    free = {centre(size, size)} if free_centre else set()
    gaps: Iterable[Cell]
    if size >= 4:
        gaps = enumerate([0, size - 2, *range(1, size - 2), size - 1])
    else:
        cells = set(product(range(size), range(size))) - free
        tries = (
            set(some) for n in range(1, len(cells) + 1) for some in combinations(sorted(cells), n)
        )
        gaps = next(
            (g for g in tries if not lines_made(size, cells - g, diagonals, free_centre).lines),
            set(),
        )
        if not gaps:
            raise BadInput("A free centre is already a line on a 1 × 1 grid.")
    grid = np.ones((size, size), dtype=bool)
    for cell in [*gaps, *free]:
        grid[cell] = False
    return grid
