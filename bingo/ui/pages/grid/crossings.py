"""The steps of the crossing argument: the lines' cells, their crossings, and every case."""

from dataclasses import dataclass, replace

import numpy as np

from bingo.cache import once
from bingo.marks import FALLING, RISING, Board
from bingo.marks.proofs import CrossingBound, CrossingCase, crossing_bound
from bingo.ui import pictures
from bingo.ui.messages.drawings import BoardPanel, GalleryPanel
from bingo.ui.messages.scene import Panel, Room
from bingo.ui.pages.grid.settings import Puzzle
from bingo.ui.scenes import Step, Table
from bingo.wording.numbers import counted

LARGEST_LABELLED = 10
"""The largest board whose cells have room for a ring or a figure."""
MOST_APART, ROW_EMS = 16, 1.8


@dataclass(frozen=True)
class Crossings:
    """The crossing argument for a puzzle, shown on one of its best boards."""

    puzzle: Puzzle
    board: Board

    @once
    def bound(self) -> CrossingBound:
        """The argument's cases, and whether it is a whole proof."""
        puzzle = self.puzzle
        return crossing_bound(puzzle.size, puzzle.lines, puzzle.diagonals, puzzle.free)

    def _apart(self) -> Panel:
        """The board's lines, each on a grid of its own; or the board itself if it has too many."""
        board = self.board
        if board.lines > MOST_APART:
            return self.puzzle.drawn(board, "Best", board.marks)
        empty = Board(board.size, (), (), (), board.free_centre)
        lines = [replace(empty, rows=(row,)) for row in board.rows]
        lines += [replace(empty, columns=(column,)) for column in board.columns]
        lines += [replace(empty, diagonals=(diagonal,)) for diagonal in board.diagonals]
        label = f"{counted(board.lines, 'line')}, each on a grid of its own"
        return GalleryPanel(label, [[self.puzzle.plain(line)] for line in lines])

    def cells(self) -> Step:
        """The step that shows each of the board's lines alone, and counts their cells."""
        board, size, cells = self.board, self.puzzle.size, self.bound.cells
        words = (
            f"Any {board.lines:,} lines of {size:,} cells hold **{cells:,}** cells, counting "
            "repeats. They take fewer marks only where they share a cell."
        )
        sums = f"{board.lines:,} × {size:,} = {cells:,}"
        if board.lines == 1:
            free = ", and the centre is free" if self.puzzle.free else ""
            words = f"A line holds **{counted(size, 'cell')}**{free}. It has no other to cross."
            sums = f"{size:,}{self.puzzle.less_free} = {board.marks:,}"
        return Step(
            words,
            [pictures.column(self._apart(), pictures.banner(sums))],
            Table("", ["lines", "size", "cells"], [[board.lines, size, cells]]),
        )

    def crossings(self) -> Step:
        """The step that counts the marks which the board's crossings save."""
        board, size = self.board, self.puzzle.size
        savings = (board.lines_through().ravel() - 1).clip(0)
        saved = int(savings.sum())
        sums = f"{self.bound.cells:,} − {saved:,}{self.puzzle.less_free} = {board.marks:,}"
        panel = self.puzzle.drawn(board, "Best", board.marks)
        if size <= LARGEST_LABELLED:
            notes = [(i, f"−{n}") for i, n in enumerate(savings.tolist()) if n]
            caption = [panel.caption[0], "Each crossing saves a mark"]
            panel = panel.replace(notes=notes, caption=caption)
        return Step(
            "Two lines share at most one cell, so each pair that crosses saves at most one mark. "
            f"Here **{counted(saved, 'pair')}** {'crosses' if saved == 1 else 'cross'}.",
            [pictures.column(panel, pictures.banner(sums))],
            Table("", ["cells", "crossings", "marks"], [[self.bound.cells, saved, board.marks]]),
        )

    def _example(self, case: CrossingCase) -> BoardPanel:
        """A board with a case's lines. They keep apart, so that few crossings share a cell."""
        size = self.puzzle.size
        middle = [size // 2] * (size % 2)
        inwards = [index for i in range(size // 2) for index in (i, size - 1 - i)]
        rows, columns = (inwards + middle)[: case.rows], (inwards[::-1] + middle)[: case.columns]
        slanted = (FALLING, RISING)[: case.diagonals]
        board = Board(size, tuple(sorted(rows)), tuple(sorted(columns)), slanted)
        caption = counted(case.crossings, "crossing")
        label = f"{counted(case.diagonals, 'diagonal')}: {caption}"
        panel = self.puzzle.plain(board).replace(label=label, caption=[caption])
        if size <= LARGEST_LABELLED and self.bound.tight:
            panel.ringed = np.flatnonzero(board.lines_through() > 1).tolist()
        return panel

    def cases(self) -> Step:
        """The step that shows that no lines cross more often, and says if that is a proof."""
        bound, best = self.bound, self.bound.best
        most = (
            f"no {self.puzzle.lines:,} lines cross more than **{counted(best.crossings, 'time')}**"
        )
        words = (
            "Parallel lines never cross, so rows and columns cross most when they are split "
            f"evenly, and {most}. So {counted(best.at_least - 1, 'mark')} cannot be enough, and "
            f"**{best.at_least:,}** is the fewest."
        )
        if not bound.tight:
            words = (
                f"Each crossing saves at most one mark, and {most}, but that only proves that we "
                f"need at least {best.at_least:,}. Here some cells must be on three lines or more, "
                f"so showing that **{bound.fewest:,}** is the fewest takes another argument."
            )
        rows = [
            [c.diagonals, f"{c.rows:,} and {c.columns:,}", f"{c.crossings:,}", f"{c.at_least:,}"]
            for c in bound.cases
        ]
        header = ["Diagonals", "Rows and columns", "Crossings", "At least"]
        table = Table("", header, rows, bound.cases.index(best)).panel()
        boards = pictures.row(*map(self._example, bound.cases), turns=False)
        figures = (vars(case).values() for case in bound.cases)
        return Step(
            words,
            [pictures.column(boards, Room(table, ems=ROW_EMS * (len(rows) + 1)))],
            Table("", list(vars(best)), map(list, figures)),
            f"marks ≥ {bound.cells:,} − crossings{self.puzzle.less_free}",
        )
