"""The puzzle of /grid: its parameters, its controls and its boards."""

from dataclasses import dataclass

from bingo.cards import Grid, centre
from bingo.limits import MAX_BOARD, MAX_SIDE
from bingo.marks import Board, fewest_marks, line_count
from bingo.marks.boards import BestBoards, best_boards, chance_of_best
from bingo.odds import calls_to_win
from bingo.patterns import Lines, Shape
from bingo.ui import pictures
from bingo.ui.controls import Control, Controls, Row, button, following
from bingo.ui.link import Cells, Parameters, Reader, ReadLink, Runs, Switch, Whole, ladder, seeds
from bingo.ui.messages.drawings import BoardPanel
from bingo.wording.chances import mean
from bingo.wording.numbers import counted, one_in

SIZE_STOPS = ladder(range(1, 26), range(30, 100, 10), range(100, MAX_BOARD + 1, 100))
LINE_STOPS = ladder(range(1, 53), range(55, 200, 5), range(200, 2 * MAX_BOARD + 26, 25))
SIZE = Whole("size", "Size", 5, 1, MAX_BOARD, stops=SIZE_STOPS)
LINES = Whole("lines", "Lines", 0, 1, line_count(MAX_BOARD), stops=LINE_STOPS)
DIAGONALS = Switch("diagonals", "Diagonals", True)
FREE = Switch("free", "Free centre", False)
BOARD = Whole("board", "Which best board", 1, 1, 10**9)
MARKS = Cells("marks", "Your marks", frozenset())
REVEAL = Switch("reveal", "The best board, shown", False)
GALLERY = Switch("gallery", "All the best boards, shown", False)
FINISH = Switch("finish", "The best finish, shown", False)
CALLS = Runs("calls", "The duel", ())
PARAMETERS: Parameters = (
    SIZE,
    LINES,
    DIAGONALS,
    FREE,
    BOARD,
    MARKS,
    REVEAL,
    GALLERY,
    FINISH,
    CALLS,
    seeds.SEED,
)

RULES = "Each player writes 1 to N² on an N × N grid. They call numbers in turn, to make N lines."


@dataclass(frozen=True)
class Puzzle:
    """A number of lines to make on a square board, with rules on diagonals and a free centre."""

    size: int
    lines: int
    diagonals: bool
    free: bool

    @property
    def free_cells(self) -> Shape:
        """The centre cell if it is free, and otherwise no cells."""
        return frozenset([centre(self.size, self.size)] if self.free else [])

    @property
    def goal(self) -> str:
        """The puzzle's goal in words, such as "5 lines on 5 × 5"."""
        return f"{counted(self.lines, 'line')} on {self.size:,} × {self.size:,}"

    @property
    def rules(self) -> str:
        """Any unusual rules in words, to follow the goal, such as ", no diagonals"."""
        return f"{'' if self.diagonals else ', no diagonals'}{', free centre' if self.free else ''}"

    @property
    def less_free(self) -> str:
        """The term that a free centre takes off a sum, or an empty text."""
        return " − 1 free" if self.free else ""

    def best(self, marked: Shape = frozenset()) -> Board:
        """One board that solves the puzzle with the fewest marks, besides any that are `marked`."""
        return fewest_marks(
            self.size, self.lines, diagonals=self.diagonals, free_centre=self.free, marked=marked
        )

    def best_boards(self) -> BestBoards | None:
        """All the boards with the fewest marks, or None if the grid is too large to list them."""
        listed = self.size <= MAX_SIDE
        rules = {"diagonals": self.diagonals, "free_centre": self.free}
        return best_boards(self.size, self.lines, **rules) if listed else None

    def luck(self) -> str:
        """Sentences on how often random calls need only the fewest marks, and on their mean.

        It is empty if the grid is too large to list its best boards.
        """
        if not (boards := self.best_boards()):
            return ""
        grid = Grid(self.size, self.size, self.size**2 - self.free, self.free_cells)
        chance, odds = chance_of_best(boards), calls_to_win(grid, Lines(self.lines, self.diagonals))
        how_often = "every time" if chance == 1 else f"in **{one_in(chance)}** games"
        return (
            f"Random calls need only {counted(boards[0].marks, 'mark')} {how_often}. On average "
            f"they need **{mean(odds)}**."
        )

    def plain(self, lines: Board) -> BoardPanel:
        """A board's panel with no words. It holds only the lines, so it is small at any size."""
        board = pictures.board(self.size, self.size, "", free=self.free_cells)
        return board.replace(lines=(lines.rows, lines.columns, lines.diagonals))

    def drawn(self, lines: Board, title: str, marks: int) -> BoardPanel:
        """A board's panel, under a title with its marks and its lines."""
        counts = {"row": lines.rows, "column": lines.columns, "diagonal": lines.diagonals}
        made_of = ", ".join(counted(len(some), noun) for noun, some in counts.items() if some)
        caption = [f"{title}: {counted(marks, 'mark')}", made_of]
        return self.plain(lines).replace(label=", ".join(caption), caption=caption)


def read_puzzle(reader: Reader, most: int = MAX_BOARD, with_lines: bool = True) -> Puzzle:
    """The puzzle at a link, on a board no larger than `most`."""
    size = reader.read(SIZE, most=most, why_most="larger boards cannot be played")
    diagonals = reader.read(DIAGONALS)
    why = f"this grid has {counted(count := line_count(size, diagonals), 'line')}"
    lines = reader.read(LINES, default=size, most=count, why_most=why) if with_lines else 1
    why = "" if size % 2 == 1 and size > 1 else "there is no centre"
    return Puzzle(size, lines, diagonals, reader.read(FREE, why_off=why))


def read_board(reader: Reader, puzzle: Puzzle) -> int:
    """The number, from 1, of the best board that the link asks for."""
    boards = puzzle.best_boards()
    return reader.read(BOARD, most=len(boards)) if boards else 1


def another_board(puzzle: Puzzle, number: int) -> Control | None:
    """The button for the next best board, if there are several."""
    if (count := len(puzzle.best_boards() or ())) < 2:
        return None
    following = {BOARD.name: str(number % count + 1)}
    return button("another", f"Another ({number:,} of {count:,})", following, short="Another")


def controls_for(link: ReadLink, answer: Row = (), in_picture: Row = ()) -> Controls:
    """A view's controls, with those of the puzzle."""
    lines = following(link, LINES, "the size") if link.applies(LINES) else None
    return Controls(side=[SIZE, lines, DIAGONALS, FREE], answer=answer, in_picture=in_picture)
