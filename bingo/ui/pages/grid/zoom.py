"""A closer look at a board that is too large to show its cells."""

from dataclasses import dataclass

import numpy as np

from bingo.cards import Cell
from bingo.limits import MAX_BOARD
from bingo.ui import controls
from bingo.ui.controls import Control, button
from bingo.ui.link import Reader, Runs
from bingo.ui.messages.drawings import BoardPanel

ZOOM = Runs("zoom", "The cell in the middle of the close-up", (), MAX_BOARD)
LARGEST_WITH_CELLS, WINDOW = 25, 15


@dataclass(frozen=True)
class Zoom:
    """The part of a board that is enlarged, by its top left `corner`, if any is."""

    size: int
    corner: Cell | None

    @classmethod
    def read(cls, reader: Reader, size: int) -> "Zoom":
        """The zoom that a link asks for on a board of this size. A small board has none."""
        runs = reader.read(ZOOM, default=()) if size > LARGEST_WITH_CELLS else ()
        if not runs or len(runs[0]) != 2:
            return cls(size, None)
        row, column = (max(0, min(n - 1 - WINDOW // 2, size - WINDOW)) for n in runs[0])
        return cls(size, (row, column))

    def tappable(self, board: BoardPanel) -> BoardPanel:
        """A board's panel, with taps and the close-up's window if it is large enough to zoom."""
        if self.size <= LARGEST_WITH_CELLS:
            return board
        window = (*self.corner, WINDOW) if self.corner else (0, 0, 0)
        return controls.tappable(board, ZOOM.name).replace(window=window)

    def controls(self, board: BoardPanel, start: Cell) -> tuple[list[Control], list[Control]]:
        """The zoom button, which first looks at `start`, and the control for taps on the board.

        Each is in a list, which is empty for a small board.
        """
        if self.size <= LARGEST_WITH_CELLS:
            return [], []

        def at(cell: Cell) -> dict[str, str | None]:
            return {ZOOM.name: f"{cell[0] + 1}.{cell[1] + 1}"}

        changes = {ZOOM.name: None} if self.corner else at(start)
        flip = button("closer", "Zoom out" if self.corner else "Zoom in", changes)
        return [flip], [controls.cells(ZOOM.name, board, at)]

    def close_up(self, board: BoardPanel) -> BoardPanel:
        """The panel that enlarges the cells of a board's panel that lie in the window."""
        assert self.corner
        rows, columns = (range(first, first + WINDOW) for first in self.corner)
        spans = (f"{each.start + 1:,} to {each.stop:,}" for each in (rows, columns))
        caption = ["Rows {}, columns {}".format(*spans), "Tap the whole board to look elsewhere"]
        places = np.add.outer(np.multiply(rows, self.size), columns).ravel()

        def among(cells: object) -> list[int]:
            return np.flatnonzero(np.isin(places, np.array(cells))).tolist()

        panel = BoardPanel(WINDOW, WINDOW, caption[0], caption=caption, free=among(board.free))
        if board.gaps is not None:
            panel.gaps = among(board.gaps)
        if lines := board.lines:
            row, column = np.divmod(places, self.size)
            slanted = [places[column == (self.size - 1 - row if up else row)] for up in lines[2]]
            on = places[np.isin(column, lines[1])], places[np.isin(row, lines[0])]
            cells = (*on, np.concatenate([[], *slanted]))
            panel.fills = dict(zip(("column", "row", "diagonal"), map(among, cells), strict=True))
        return panel
