"""What a board's rows and columns leave: the rectangle behind every count of marks."""

from dataclasses import dataclass

import numpy as np

from bingo.cards import Cell
from bingo.marks import Board, cells_of


@dataclass(frozen=True)
class Leftover:
    """The rectangle of `rows` and `columns` that a board does not choose.

    Only their crossings can stay unmarked.
    """

    rows: tuple[int, ...]
    columns: tuple[int, ...]
    on_diagonals: frozenset[Cell]
    """The crossings on a chosen diagonal, by their place in the rectangle."""

    @classmethod
    def of(cls, board: Board) -> "Leftover":
        """The rectangle that this board leaves."""
        every = set(range(board.size))
        rows, columns = (tuple(sorted(every - {*chosen})) for chosen in (board.rows, board.columns))
        slanted = Board(board.size, (), (), board.diagonals).marked()
        return cls(rows, columns, cells_of(slanted[np.ix_(rows, columns)]))

    @property
    def cells(self) -> int:
        """The number of cells in the rectangle."""
        return len(self.rows) * len(self.columns)

    def on_the_board(self) -> list[Cell]:
        """The crossings on a chosen diagonal, as cells of the whole board."""
        return [(self.rows[row], self.columns[column]) for row, column in self.on_diagonals]
