"""The Beat the board view, where a visitor tries to make the lines with the fewest marks."""

from dataclasses import dataclass

from bingo.limits import MAX_SIDE
from bingo.marks import Board
from bingo.marks.boards import lines_made
from bingo.patterns import Shape
from bingo.ui import controls, pictures
from bingo.ui.controls import Controls, button
from bingo.ui.link import Reader, ReadLink
from bingo.ui.messages.drawings import BoardPanel
from bingo.ui.messages.scene import Arrangement, Details, Scene
from bingo.ui.pages.grid import settings
from bingo.ui.pages.grid.settings import MARKS, REVEAL, RULES, Puzzle
from bingo.ui.scenes import Table, View
from bingo.wording.numbers import counted


@dataclass(frozen=True)
class Play(View):
    """The view in which a visitor marks a board."""

    puzzle: Puzzle
    marked: Shape
    number: int
    """The number of the best board that is shown, from 1, or 0 while they are hidden."""

    has_why, has_details = False, True

    @classmethod
    def read(cls, reader: Reader) -> "Play":
        """The view at a link."""
        puzzle = settings.read_puzzle(reader, MAX_SIDE)
        marked = reader.read(MARKS, rows=puzzle.size, columns=puzzle.size) - puzzle.free_cells
        return cls(
            puzzle, marked, settings.read_board(reader, puzzle) if reader.read(REVEAL) else 0
        )

    def controls(self, link: ReadLink) -> Controls:
        shown = {REVEAL.name: None if self.number else "1"}
        buttons = [
            button("clear", "Clear", {MARKS.name: None}, idle=not self.marked),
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
        return controls.tappable(board, MARKS.name)

    def scene(self) -> Scene:
        puzzle, made, picture = self.puzzle, self._made().lines, [self._board()]
        verdict = f"Tap cells to make {puzzle.goal} with as few marks as you can."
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
