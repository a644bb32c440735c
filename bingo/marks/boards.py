"""Particular boards: all the best ones, the fullest with no line, and a player's attempt."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import combinations, product
from math import comb

import numpy as np

from bingo.arrays import Flags, Ints
from bingo.cache import answers
from bingo.cards import Cell, centre
from bingo.effort import report
from bingo.limits import MAX_SIDE, BadInput, whole
from bingo.marks import FALLING, RISING, Board, checked_board, fewest_marks


@dataclass(frozen=True, eq=False)
class BestBoards:
    """Every optimal set of marks, as bit masks of its rows, columns and diagonals."""

    size: int
    free_centre: bool
    lines: Ints

    def __len__(self) -> int:
        return len(self.lines)

    def __getitem__(self, index: int) -> Board:
        rows, columns, diagonals = (
            tuple(i for i in range(self.size + 1) if mask >> i & 1) for mask in self.lines[index]
        )
        return Board(self.size, rows, columns, diagonals, self.free_centre)


@answers
def best_boards(size: int, lines: int, diagonals: bool, free_centre: bool) -> BestBoards:
    """The boards that make `lines` lines with the fewest marks, one for each set of marks.

    It tries every choice of lines.
    """
    size, lines = checked_board(size, lines, diagonals, free_centre)
    whole(size, "To list the best boards, the size", most=MAX_SIDE)
    fewest = fewest_marks(size, lines, diagonals=diagonals, free_centre=free_centre).marks
    masks, index = np.arange(2**size, dtype=np.int16), np.arange(size, dtype=np.int16)
    chosen = np.bitwise_count(masks)
    choices, pictures = [], []
    for slants in (3, 1, 2, 0) if diagonals and size > 1 else (0,):
        report()
        rows, columns = np.nonzero(chosen[:, None] + chosen == lines - slants.bit_count())
        # A picture is the marked columns of each row, as a bit mask.
        picture = np.where(masks[rows, None] >> index & 1, masks[-1], masks[columns, None])
        picture |= (slants & 1) << index | (slants >> 1) << index[::-1]
        if free_centre:
            picture[:, size // 2] &= ~(1 << size // 2)
        best = np.bitwise_count(picture).sum(axis=1) == fewest
        choices.append(np.stack([rows, columns, np.full_like(rows, slants)], axis=1)[best])
        pictures.append(picture[best])
    _, first = np.unique(np.concatenate(pictures), axis=0, return_index=True)
    return BestBoards(size, free_centre, np.concatenate(choices)[np.sort(first)].astype(np.int16))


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
