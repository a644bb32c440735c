"""The steps of Why? on /grid: crossings, the rectangle that is left, the diagonals, every size."""

from dataclasses import dataclass

from bingo.cache import once
from bingo.marks import Board, line_count, marks_by_lines, one_diagonal
from bingo.marks.leftover import Leftover
from bingo.ui.kit import Data, Step, Steps, Table, pictures
from bingo.ui.kit.pictures import Room
from bingo.ui.views.grid.settings import Puzzle
from bingo.wording.numbers import counted

SIZES = range(1, 11)


@dataclass(frozen=True)
class Walkthrough:
    """A puzzle's explanation, on one of its best boards."""

    puzzle: Puzzle
    board: Board

    @once
    def _left(self) -> Leftover:
        return Leftover.of(self.board)

    def steps(self) -> Steps:
        found = {"Crossings count twice": self._crossings} if self.board.lines > 1 else {}
        if self._left.cells:
            found["Count what is left"] = self._rectangle
        if self._left.cells and self.board.diagonals:
            found["What the diagonals add"] = self._diagonals
        return found | {"Every size": self._every_size}

    def _crossings(self) -> Step:
        board, size = self.board, self.puzzle.size
        apart, free = board.lines * size, " − 1 free" if self.puzzle.free else ""
        saved = apart - board.marks - self.puzzle.free
        sums = f"{board.lines:,} × {size:,} − {saved:,}{free} = {board.marks:,}"
        return Step(
            f"On their own, {counted(board.lines, 'line')} would take {apart:,} marks. But a mark "
            f"where lines cross counts for each of them, which saves **{saved:,}** here.",
            [pictures.column(self.puzzle.drawn(board, "Best", board.marks), pictures.banner(sums))],
        )

    def _pushed_together(self, diagonals: bool, sums: str) -> Data:
        """The board, and beside it the cells that its rows and columns leave."""
        board, left, size = self.board, self._left, self.puzzle.size
        a, b = len(left.rows), len(left.columns)
        full = f"{counted(len(board.rows), 'row')} and {counted(len(board.columns), 'column')}"
        whole = pictures.board(size, size, f"{full} are full")
        whole |= {"lines": [board.rows, board.columns, ()]}
        rest = pictures.board(a, b, f"What is left: {a:,} × {b:,} = {left.cells:,}")
        for panel, cells in (whole, left.on_the_board()), (rest, left.on_diagonals):
            fills = {"diagonal": pictures.places(panel["columns"], cells if diagonals else ())}
            panel |= {"flat": True, "room": size, "caption": [panel["label"]], "fills": fills}
        arrow = Room(pictures.banner("→").panel, ems=1.8)
        both = pictures.row(Room(whole, size), arrow, Room(rest, max(b, size / 2)), turns=False)
        return pictures.column(both, pictures.banner(sums))

    def _rectangle(self) -> Step:
        cells, left = self.puzzle.size**2, self._left.cells
        free = self.puzzle.free and not self.board.diagonals
        sums = f"{cells:,} − {left:,}{' − 1 free' if free else ''} = {cells - left - free:,}"
        return Step(
            "Push together the cells that no row or column takes, and they make an a × b "
            "rectangle. The nearer it is to a square, the more cells stay unmarked.",
            [self._pushed_together(False, sums)],
            "marks = N² − a × b",
        )

    def _diagonals(self) -> Step:
        size, left, marks = self.puzzle.size, self._left, self.board.marks
        taken, free = len(left.on_diagonals), " − 1 free" if self.puzzle.free else ""
        which = "two diagonals add" if len(self.board.diagonals) > 1 else "diagonal adds"
        return Step(
            "A diagonal runs mostly through cells that are marked already, and costs only its d "
            f"cells of the rectangle. Here the {which} **{counted(taken, 'mark')}**.",
            [
                self._pushed_together(
                    True, f"{size**2:,} − {left.cells:,} + {taken:,}{free} = {marks:,}"
                )
            ],
            "marks = N² − a × b + d",
        )

    def _every_size(self) -> Step:
        puzzle, sizes = self.puzzle, sorted({*SIZES, self.puzzle.size})
        classic = puzzle.lines == puzzle.size and puzzle.diagonals

        def row(size: int) -> list[str]:
            free = puzzle.free and size % 2 == 1 and size > 1
            wanted = size if puzzle.lines == puzzle.size else puzzle.lines
            lines = min(wanted, line_count(size, puzzle.diagonals))
            best = marks_by_lines(size, puzzle.diagonals, free)[lines - 1]
            known = one_diagonal(size, free).marks if classic else 0
            figures = lines, best, *((known, known - best) if classic else ())
            return [f"{size:,} × {size:,}", *(f"{figure:,}" for figure in figures)]

        header = ["Board", "Lines", "Fewest marks", *(["One diagonal", "Saved"] if classic else [])]
        table = Table("", header, list(map(row, sizes)), sizes.index(puzzle.size))
        words = "The same count gives the best board of any size, with no search."
        if classic:
            words += " From 5 × 5 on, two diagonals beat the well-known board with one."
        general = classic and not puzzle.free and puzzle.size > 2
        formula = f"N² − ⌊(N + 2)² ÷ 4⌋ + {3 if puzzle.size % 2 else 4}" if general else ""
        return Step(words, [table.data()], formula)
