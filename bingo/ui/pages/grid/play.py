"""The Beat the board view, where a visitor tries to make the lines with the fewest marks."""

from dataclasses import dataclass

from bingo.limits import MAX_SIDE
from bingo.marks import Board
from bingo.marks.boards import lines_made, next_cell
from bingo.patterns import Shape
from bingo.ui import controls, pictures
from bingo.ui.controls import Controls, button
from bingo.ui.link import Reader, ReadLink
from bingo.ui.messages.drawings import BoardPanel
from bingo.ui.messages.scene import Arrangement, Details, Scene
from bingo.ui.pages.grid import settings
from bingo.ui.pages.grid.settings import FINISH, MARKS, REVEAL, RULES, Puzzle
from bingo.ui.scenes import Table, View
from bingo.wording.numbers import counted


@dataclass(frozen=True)
class Play(View):
    """The view in which a visitor marks a board."""

    puzzle: Puzzle
    marked: Shape
    number: int
    """The number of the best board that is shown, from 1, or 0 while they are hidden."""
    finish: Board | None
    """The board that needs the fewest more marks, if the visitor has asked for it."""

    has_why, has_details = False, True

    @classmethod
    def read(cls, reader: Reader) -> "Play":
        """The view at a link."""
        puzzle = settings.read_puzzle(reader, MAX_SIDE)
        marked = reader.read(MARKS, rows=puzzle.size, columns=puzzle.size) - puzzle.free_cells
        number = settings.read_board(reader, puzzle) if reader.read(REVEAL) else 0
        return cls(puzzle, marked, number, puzzle.best(marked) if reader.read(FINISH) else None)

    def controls(self, link: ReadLink) -> Controls:
        shown = {REVEAL.name: None if self.number else "1"}
        helped = self.finish is not None
        flip = {FINISH.name: None if helped else "1"}
        buttons = [
            button("clear", "Clear", {MARKS.name: None}, idle=not self.marked),
            button("finish", "Finish from here", flip, pressed=helped, short="Finish"),
            button("reveal", f"{'Hide' if self.number else 'Show'} the best", shown),
            settings.another_board(self.puzzle, self.number) if self.number else None,
        ]
        return settings.controls_for(link, buttons, [controls.toggles(link, MARKS, self._board())])

    def arrangement(self) -> list[Arrangement]:
        return ["tapped"]

    def _made(self) -> Board:
        return lines_made(self.puzzle.size, self.marked, self.puzzle.diagonals, self.puzzle.free)

    def _board(self) -> BoardPanel:
        size = self.puzzle.size
        board = self.puzzle.drawn(self._made(), "Yours", len(self.marked))
        board = board.replace(label="Your board", marked=pictures.places(size, self.marked))
        if self.finish and (cell := next_cell(self.finish, self.marked)):
            missing = pictures.places(size, self.finish.cells - self.marked)
            board.notes, board.ringed = [(at, "+") for at in missing], pictures.places(size, [cell])
        return controls.tappable(board, MARKS.name)

    def _advice(self) -> str:
        """Sentences on the best way to finish, if that is asked for and lines are missing."""
        if not self.finish or not (cell := next_cell(self.finish, self.marked)):
            return ""
        more = len(self.finish.cells - self.marked)
        return (
            f"From here it takes **{counted(more, 'more mark')}**, which makes "
            f"{len(self.marked) + more}. Take the ringed cell next: row {cell[0] + 1}, column "
            f"{cell[1] + 1}."
        )

    def scene(self) -> Scene:
        puzzle, made, picture = self.puzzle, self._made().lines, [self._board()]
        verdict = self._advice() or f"Tap cells to make {puzzle.goal} with as few marks as you can."
        if made >= puzzle.lines:
            verdict = "You have your lines. Could fewer marks do it?"
        if self.number and (boards := puzzle.best_boards()):
            best = boards[self.number - 1]
            picture.append(puzzle.drawn(best, "Best", best.marks))
            if made >= puzzle.lines:
                over = len(self.marked) - best.marks
                verdict = f"That is {over} more than the best." if over else "Nobody can do better."
        headline = (
            f"**{counted(len(self.marked), 'mark')}**, {made} of {counted(puzzle.lines, 'line')}"
        )
        return Scene(headline, [verdict], picture, f"An attempt at {puzzle.goal}", aside=RULES)

    def details(self) -> Details:
        return Details(self.puzzle.luck() if self.number else "")

    def table(self) -> Table:
        return Table("", ["row", "column"], ((r + 1, c + 1) for r, c in sorted(self.marked)))
