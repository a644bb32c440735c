"""The board with the fewest marks, and the fullest board with no line."""

from dataclasses import dataclass

from bingo.cache import once
from bingo.figures import colours, parts
from bingo.marks import Board, cells_of, marks_by_lines, one_diagonal
from bingo.marks.boards import by_symmetry, most_marks
from bingo.ui import pictures
from bingo.ui.controls import Controls, button
from bingo.ui.link import Reader, ReadLink
from bingo.ui.messages.drawings import BoardPanel, ChartPanel, GalleryPanel, Mark
from bingo.ui.messages.scene import Formula, Panel, Scene
from bingo.ui.pages.grid import settings
from bingo.ui.pages.grid.settings import GALLERY, RULES, Puzzle
from bingo.ui.pages.grid.walkthrough import CLOSED_FORM, GridWalkthrough
from bingo.ui.pages.grid.zoom import Zoom
from bingo.ui.scenes import Explanation, Steps, Table, View
from bingo.ui.scenes.why import WHY
from bingo.wording.numbers import counted

LISTED = range(2, 65)
"""The numbers of best boards that make a gallery."""


@dataclass(frozen=True)
class Best(View):
    """The view of the board that makes its lines with the fewest marks."""

    puzzle: Puzzle
    number: int
    zoom: Zoom
    gallery: bool
    """Whether all the best boards are shown."""
    step: int | str
    """The step of Why? that is asked for, or 0. Its picture needs all the room."""
    article = "marks"

    @classmethod
    def read(cls, reader: Reader) -> "Best":
        """The view at a link."""
        puzzle = settings.read_puzzle(reader)
        number, few = settings.read_board(reader, puzzle), len(puzzle.best_boards() or ()) in LISTED
        zoom, step = Zoom.read(reader, puzzle.size), reader.link.read(WHY)
        return cls(puzzle, number, zoom, few and reader.read(GALLERY) and not step, step)

    @once
    def _board(self) -> Board:
        boards = self.puzzle.best_boards()
        return boards[self.number - 1] if boards else self.puzzle.best()

    def _drawn(self) -> BoardPanel:
        return self.puzzle.drawn(self._board, "Best", self._by_lines()[self.puzzle.lines - 1])

    def controls(self, link: ReadLink) -> Controls:
        """The view's controls.

        A close-up first looks at a corner where a band of rows ends on a band of columns.
        """
        rows, columns = self._board.rows, self._board.columns
        edge = next((row for row in rows if row + 1 not in rows), 0), min(columns, default=0)
        closer, taps = self.zoom.controls(self._drawn(), edge)
        another = None if self.gallery else settings.another_board(self.puzzle, self.number)
        label = "Show one" if self.gallery else f"Show all {len(self.puzzle.best_boards() or ())}"
        flip = button(
            "gallery", label, {GALLERY.name: None if self.gallery else "1", WHY.name: None}
        )
        buttons = [flip if link.applies(GALLERY) else None, another, *closer]
        return settings.controls_for(link, buttons, taps)

    def _gallery(self) -> tuple[GalleryPanel, str]:
        """The panel of all the best boards, and a sentence on their families."""
        boards = self.puzzle.best_boards() or ()
        drawn = list(map(self.puzzle.plain, boards))
        families = [[drawn[index] for index in family] for family in by_symmetry(boards)]
        said = f"The {len(boards)} best boards are all turns or mirror images of one."
        if families[1:]:
            said = (
                f"The {len(boards)} best boards make **{len(families)} families**. Those in one "
                "frame are turns or mirror images of each other."
            )
        return GalleryPanel(said.replace("*", ""), families), said

    def _by_lines(self) -> tuple[int, ...]:
        return marks_by_lines(self.puzzle.size, self.puzzle.diagonals, self.puzzle.free)

    def scene(self) -> Scene:
        puzzle, boards, table = self.puzzle, self.puzzle.best_boards(), self._by_lines()
        marks, said = table[puzzle.lines - 1], []
        board = self.zoom.tappable(self._drawn())
        picture: list[Panel] = [board]
        if puzzle.lines == puzzle.size and puzzle.diagonals:
            known = one_diagonal(puzzle.size, puzzle.free)
            picture.append(puzzle.drawn(known, "One diagonal", theirs := known.marks))
            ending = f", {theirs - marks:,} more" if theirs > marks else ", just as few"
            said.append(f"The well-known board with one diagonal takes **{theirs:,}**{ending}.")
        if boards:
            count = counted(len(boards), "best board")
            said.append(f"There {'is' if len(boards) == 1 else 'are'} {count}.")
        curve = parts.line("fewest marks", range(1, len(table) + 1), table, colours.MAIN)
        whole = {"dtick": 1} if len(table) < 7 else {}
        figure = parts.figure(
            [curve],
            xaxis=parts.axis("Lines", 0.5, len(table) + 0.5, **whole),
            yaxis=parts.axis("Fewest marks", 0, max(5, 1.05 * table[-1])),
        )
        label = f"Later lines cost fewer marks: {table[0]:,} for one line, {table[-1]:,} for all."
        picture.append(ChartPanel(figure, label, [Mark(puzzle.lines, marks, f"{marks:,}")]))
        if self.zoom.corner:
            picture[1:] = [self.zoom.close_up(board)]
        if self.gallery:
            gallery, sentence = self._gallery()
            picture, said = [gallery], [sentence]
        headline = f"**{counted(marks, 'mark')}** for {puzzle.goal}"
        return Scene(
            headline,
            [" ".join(said)],
            picture,
            puzzle.goal + puzzle.rules,
            uncertainty="",
            aside="" if self.step else RULES,
        )

    def steps(self) -> Steps:
        return GridWalkthrough(self.puzzle, self._board, self.step).steps()

    def why(self) -> Explanation:
        puzzle, best, size = self.puzzle, self._board, self.puzzle.size
        a, b = size - len(best.rows), size - len(best.columns)
        lost = a * b - (size**2 - best.marks - puzzle.free)
        free = " − 1" if puzzle.free else ""
        return [
            "A mark where two lines cross counts for both, so the best boards cross as often as "
            "they can. That means about as many rows as columns, and a diagonal wherever it helps.",
            Formula("marks = N² − a × b + d"),
            "With a rows and b columns not chosen, only their a × b crossings stay unmarked, less "
            "the d of those on a chosen diagonal. A free centre saves one more. Here "
            f"{size:,}² − {a:,} × {b:,} + {lost}{free} = **{best.marks:,}**.",
            "One diagonal takes at least a + b − N crossings. For both, pair each index with its "
            "mirror image: a pair with a′ rows and b′ columns not chosen loses a′ × b′, so keep "
            "the two apart. For N ≥ 3 lines with diagonals and no free centre, the best comes to:",
            Formula(CLOSED_FORM),
            "With x = ⌊N ÷ 2⌋, the board with one diagonal takes 3x² + 2x + 1 for an odd N, "
            "and 3x² − x + 1 for an even one.",
            puzzle.luck(),
        ]

    def table(self) -> Table:
        return Table("", ["lines", "fewest_marks"], enumerate(self._by_lines(), start=1))


@dataclass(frozen=True)
class Fullest(View):
    """The view of the most marks that make no line."""

    puzzle: Puzzle
    zoom: Zoom

    @classmethod
    def read(cls, reader: Reader) -> "Fullest":
        """The view at a link."""
        puzzle = settings.read_puzzle(reader, with_lines=False)
        return cls(puzzle, Zoom.read(reader, puzzle.size))

    def controls(self, link: ReadLink) -> Controls:
        size = self.puzzle.size
        return settings.controls_for(
            link, *self.zoom.controls(pictures.board(size, size, ""), (0, 0))
        )

    def _gaps(self) -> list[tuple[int, int]]:
        puzzle = self.puzzle
        marked = most_marks(puzzle.size, puzzle.diagonals, puzzle.free)
        return sorted(cells_of(~marked) - puzzle.free_cells)

    def scene(self) -> Scene:
        size, free, gaps = self.puzzle.size, self.puzzle.free_cells, self._gaps()
        label = f"The fullest board, with {counted(len(gaps), 'gap')}"
        headline = f"**{counted(size**2 - len(free) - len(gaps), 'mark')}** and still no line"
        board = pictures.board(size, size, label, gaps=gaps, free=free)
        picture = [
            self.zoom.tappable(board),
            *([self.zoom.close_up(board)] if self.zoom.corner else []),
        ]
        about = f"The most marks with no line on {size:,} × {size:,}{self.puzzle.rules}"
        return Scene(
            headline, ["One more mark always makes a line."], picture, about, "", aside=RULES
        )

    def why(self) -> Explanation:
        free, holds = self.puzzle.free, len(self._gaps()) == self.puzzle.size
        return [
            "Every row needs a gap, or it would be a line. From 4 × 4 up, one gap each is enough, "
            "since the same gaps can break every column and both diagonals.",
            Formula(f"most marks = N² − N{' − 1 free' if free else ''}") if holds else "",
            "Smaller boards are searched, and a free centre is not counted as a mark.",
        ]

    def table(self) -> Table:
        return Table("", ["gap_row", "gap_column"], ((r + 1, c + 1) for r, c in self._gaps()))
