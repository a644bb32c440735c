"""The schoolyard game: each player has 1 to N² on a board, they call in turn, and N lines win."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache, reduce
from itertools import combinations
from operator import or_

import numpy as np

from bingo.arrays import Ints
from bingo.cards import Grid
from bingo.dealing.numbered import numbered_cards
from bingo.patterns import lines_on

BoardNumbers = Sequence[int]
"""The numbers on a board, row by row."""


def grid_of(size: int) -> Grid:
    """The duel's card: a square grid that holds every number from 1 to size²."""
    return Grid(size, size, size**2)


@cache
def _lines(size: int, diagonals: bool) -> list[int]:
    """The grid's lines, each as a bit mask of its cells."""
    lines = lines_on(grid_of(size), diagonals)
    return [sum(1 << row * size + column for row, column in line) for line in lines]


@cache
def _wins(size: int, diagonals: bool) -> Ints:
    unions = [reduce(or_, some) for some in combinations(_lines(size, diagonals), size)]
    return np.unique(np.array(unions, dtype=np.int64))


def _marks(board: BoardNumbers, calls: Sequence[int]) -> int:
    return sum(1 << place for place, number in enumerate(board) if number in calls)


def best_call(board: BoardNumbers, calls: Sequence[int], size: int, diagonals: bool) -> int:
    """The number that the most of a board's quickest ways to win need. It sees no other board."""
    lacking = _wins(size, diagonals) & ~_marks(board, calls)
    counts = np.bitwise_count(lacking)
    quickest = lacking[counts == counts.min()]
    return board[int((quickest[:, None] >> np.arange(size**2) & 1).sum(axis=0).argmax())]


@dataclass(frozen=True)
class Duel:
    """A duel and its calls so far. The player makes the first call, and the computer the second."""

    size: int
    diagonals: bool
    seed: int
    calls: tuple[int, ...] = ()

    @property
    def boards(self) -> list[list[int]]:
        """The player's board and then the computer's, each row by row."""
        return list(numbered_cards(grid_of(self.size), 2, seed=self.seed).reshape(2, -1).tolist())

    def lines(self, board: BoardNumbers) -> list[list[int]]:
        """The complete lines on a board, each as a list of indexes into the board."""
        marks, places = _marks(board, self.calls), range(self.size**2)
        made = (line for line in _lines(self.size, self.diagonals) if line & marks == line)
        return [[place for place in places if line >> place & 1] for line in made]

    @property
    def won(self) -> list[bool]:
        """Whether the player has won, and whether the computer has."""
        return [len(self.lines(board)) >= self.size for board in self.boards]

    def after(self, *numbers: int) -> "Duel":
        """The duel after these calls, and then the computer's call if it is due.

        A number is skipped if it has been called already or the duel is over.
        """
        duel = self
        for number in numbers:
            if number not in duel.calls and not any(duel.won):
                duel = replace(duel, calls=(*duel.calls, number))
        if len(duel.calls) % 2 == 0 or any(duel.won):
            return duel
        return duel.after(best_call(duel.boards[1], duel.calls, self.size, self.diagonals))
