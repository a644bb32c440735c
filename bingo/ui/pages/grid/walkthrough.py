"""The steps of Why? on /grid.

Where the crossing argument is a whole proof, they are its steps. Elsewhere they say that it is not,
and go on to the argument from unmarked cells.
"""

from collections.abc import Iterable
from dataclasses import dataclass

from bingo.cache import once
from bingo.cards import Cell
from bingo.marks import Board, line_count, marks_by_lines, one_diagonal
from bingo.marks.leftover import Leftover
from bingo.marks.proofs import unmarked_cases
from bingo.ui import pictures
from bingo.ui.messages.drawings import BannerPanel, BoardPanel
from bingo.ui.messages.scene import GroupPanel, Room
from bingo.ui.pages.grid.crossings import Crossings
from bingo.ui.pages.grid.settings import Puzzle
from bingo.ui.scenes import Step, Steps, Table, Topic
from bingo.wording.numbers import counted

SIZES = range(1, 11)
CLOSED_FORM = "N² − ⌊(N + 2)² ÷ 4⌋ + (4 if N is even, else 3)"
"""The fewest marks for N lines with diagonals and no free centre, from N = 3."""
FROM_THREE = "for N ≥ 3".replace(" ", "\N{NO-BREAK SPACE}")


def _one_row(**figures: int) -> Table:
    return Table("", list(figures), [list(figures.values())])


@dataclass(frozen=True)
class GridWalkthrough:
    """A puzzle's explanation, on one of its best boards."""

    puzzle: Puzzle
    board: Board
    asked: int | str = 0
    """The step that the link asks for. One of the second argument is shown even if not needed."""

    @once
    def _left(self) -> Leftover:
        return Leftover.of(self.board)

    def steps(self) -> Steps:
        """The steps of Why? for this puzzle, by their names in the link."""
        board, crossings = self.board, Crossings(self.puzzle, self.board)
        enough, several, some_left = crossings.bound.tight, board.lines > 1, self._left.cells > 0
        cases = "No lines cross more often" if enough else "Crossings are not enough"
        second = not enough or self.asked in ("left", "diagonals", "unmarked")
        slanted = some_left and bool(board.diagonals)
        left = "Another proof: what is left" if enough else "Count what is left"
        return {
            "cells": Topic("Count the cells", crossings.cells, enough),
            "crossings": Topic("Count the crossings", crossings.crossings, enough and several),
            "cases": Topic(cases, crossings.cases, several),
            "left": Topic(left, self._rectangle, second and some_left),
            "diagonals": Topic("What the diagonals add", self._diagonals, second and slanted),
            "unmarked": Topic("No board leaves more", self._most_unmarked, second),
            "sizes": Topic("Every size", self._every_size),
        }

    def _pushed_together(self, diagonals: bool, sums: str) -> GroupPanel:
        """The board, and beside it the cells that its rows and columns leave."""
        board, left, size = self.board, self._left, self.puzzle.size
        a, b = len(left.rows), len(left.columns)
        chosen = {"row": board.rows, "column": board.columns}
        full = " and ".join(counted(len(some), noun) for noun, some in chosen.items() if some)
        whole = pictures.board(size, size, f"Full: {full or 'no row or column'}")
        whole = whole.replace(lines=(board.rows, board.columns, ()))
        rest = pictures.board(a, b, f"What is left: {a:,} × {b:,} = {left.cells:,}")

        def flat(panel: BoardPanel, cells: Iterable[Cell]) -> BoardPanel:
            fills = {"diagonal": pictures.places(panel.columns, cells if diagonals else ())}
            return panel.replace(flat=True, room=size, caption=[panel.label], fills=fills)

        whole, rest = flat(whole, left.on_the_board()), flat(rest, left.on_diagonals)
        arrow = Room(BannerPanel("→"), ems=1.8)
        both = pictures.row(Room(whole, size), arrow, Room(rest, max(b, size / 2)), turns=False)
        return pictures.column(both, pictures.banner(sums))

    def _rectangle(self) -> Step:
        board, size, left = self.board, self.puzzle.size, self._left
        free = "" if board.diagonals else self.puzzle.less_free
        taken = size**2 - left.cells - bool(free)
        words = (
            "Push together the cells that no row or column takes, and they make an a × b "
            "rectangle. For so many rows and columns, it is largest when it is nearest a square."
            if board.rows or board.columns
            else "The cells that no row or column takes make an a × b rectangle. This board uses "
            "no row or column, so that is all of it."
        )
        return Step(
            words,
            [self._pushed_together(False, f"{size**2:,} − {left.cells:,}{free} = {taken:,}")],
            _one_row(size=size, a=len(left.rows), b=len(left.columns), cells_taken=taken),
            f"{'so far' if board.diagonals else 'marks'} = N² − a × b{free}",
        )

    def _diagonals(self) -> Step:
        board, size, left = self.board, self.puzzle.size, self._left
        cells, added = Board(size, (), (), board.diagonals).marks, len(left.on_diagonals)
        which = "two diagonals have" if len(board.diagonals) > 1 else "diagonal has"
        shared = f"{cells - added:,}" if cells > added else "none"
        sums = f"{size**2:,} − {left.cells:,} + {added:,}{self.puzzle.less_free} = {board.marks:,}"
        return Step(
            f"A diagonal costs only its d cells in the rectangle. Here the {which} {cells:,} "
            f"cells, and rows and columns take {shared} of them, which leaves **{added:,}**.",
            [self._pushed_together(True, sums)],
            _one_row(size=size, a=len(left.rows), b=len(left.columns), d=added, marks=board.marks),
            f"marks = N² − a × b + d{self.puzzle.less_free}",
        )

    def _most_unmarked(self) -> Step:
        puzzle, marks = self.puzzle, self.board.marks
        cases = unmarked_cases(puzzle.size, puzzle.lines, puzzle.diagonals, puzzle.free)
        rows = [
            [c.diagonals, f"{c.rows:,} × {c.columns:,}", f"{c.taken:,}", f"{c.marks:,}"]
            for c in cases
        ]
        best = max(n for n, case in enumerate(cases) if case.marks == marks)
        table = Table("", ["Diagonals", "Rectangle", "They take", "Marks"], rows, best)
        unmarked = puzzle.size**2 - marks - puzzle.free
        left = f"more than {counted(unmarked, 'cell')}" if unmarked else "any cell"
        return Step(
            "Only the rectangle can stay unmarked, and each row of the table is the best case for "
            f"its number of diagonals. No case leaves {left}, so **{marks:,}** is the fewest.",
            [table.panel()],
            Table("", list(vars(cases[0])), (list(vars(case).values()) for case in cases)),
        )

    def _every_size(self) -> Step:
        puzzle, sizes = self.puzzle, sorted({*SIZES, self.puzzle.size})
        classic = puzzle.lines == puzzle.size and puzzle.diagonals

        def row(size: int) -> list[int]:
            free = puzzle.free and size % 2 == 1 and size > 1
            wanted = size if puzzle.lines == puzzle.size else puzzle.lines
            lines = min(wanted, line_count(size, puzzle.diagonals))
            best = marks_by_lines(size, puzzle.diagonals, free)[lines - 1]
            known = one_diagonal(size, free).marks if classic else 0
            return [size, lines, best, *((known, known - best) if classic else ())]

        header = ["N", "Lines", "Fewest marks", *(["One diagonal", "Saved"] if classic else [])]
        rows = list(map(row, sizes))
        caption = "The centre is free where N is odd, from 3" if puzzle.free else ""
        written = [[f"{figure:,}" for figure in each] for each in rows]
        shown = Table(caption, header, written, sizes.index(puzzle.size))
        words = "Counting gives the best N × N board of any size, with no search."
        if classic:
            words += " From 5 × 5 on, two diagonals beat the well-known board with one."
        formula = f"{CLOSED_FORM}, {FROM_THREE}" if classic and not puzzle.free else ""
        return Step(words, [shown.panel()], Table("", header, rows), formula)
