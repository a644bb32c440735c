"""The sections of /grid."""

from dataclasses import dataclass

import streamlit as st

from bingo import Grid, Lines, calls_to_win, fewest_marks
from bingo.cards import Cell
from bingo.figures import colours
from bingo.figures import parts as charts
from bingo.limits import MAX_BOARD, MAX_SIDE, BadInput
from bingo.marks import Board, line_count, marks_by_lines, one_diagonal
from bingo.marks.boards import BestBoards, best_boards, chance_of_best, lines_made, most_marks
from bingo.odds import Odds
from bingo.ui.games import free_centre
from bingo.ui.kit import board, text
from bingo.ui.kit.frame import Frame
from bingo.ui.kit.panel import Panel, ladder
from bingo.ui.link import reading as link
from bingo.ui.link.fields import Cells, Switch, Whole
from bingo.wording import numbers as words

SIZE_STOPS = ladder(range(1, 26), range(30, 100, 10), range(100, MAX_BOARD + 1, 100))
ATTEMPT = ("board", "reveal")


@dataclass(frozen=True)
class Puzzle:
    size: int
    lines: int
    diagonals: bool
    free: bool

    def best(self) -> Board:
        return fewest_marks(self.size, self.lines, diagonals=self.diagonals, free_centre=self.free)

    def best_boards(self) -> BestBoards:
        return best_boards(self.size, self.lines, self.diagonals, self.free)

    def by_luck(self) -> Odds:
        free = board.free_cells(self.size, self.free)
        grid = Grid(self.size, self.size, self.size**2 - len(free), free)
        return calls_to_win(grid, Lines(self.lines, self.diagonals))

    @property
    def goal(self) -> str:
        return f"{words.counted(self.lines, 'line')} on {self.size:,} × {self.size:,}"


def ask_puzzle(main: Panel) -> Puzzle:
    field = Whole("size", "Size, N", 5, 1, MAX_BOARD)
    size = main.exact_slider(field, SIZE_STOPS, clears=(*ATTEMPT, "lines", "marks"))
    switch = Switch("diagonals", "Diagonals", True)
    most = line_count(size, main.link.read(switch))
    why = f"This grid has {words.counted(most, 'line')}."
    lines = main.slider(
        Whole("lines", "Lines to make", size, 1, most, why_most=why), clears=ATTEMPT
    )
    diagonals = main.switch(switch, clears=ATTEMPT)
    return Puzzle(
        size, lines, diagonals, main.switch(free_centre(size, size, False), clears=ATTEMPT)
    )


def _made_of(lines: Board) -> str:
    counts = {"row": lines.rows, "column": lines.columns, "diagonal": lines.diagonals}
    return ", ".join(words.counted(len(some), noun) for noun, some in counts.items() if some)


def _show_board(lines: Board, caption: str, key: str) -> None:
    title = f"{caption}: {words.counted(lines.marks, 'mark')}"
    board.show_marks(lines.marked(), lines, key, title, _made_of(lines))


def _chosen_best(frame: Frame, puzzle: Puzzle) -> tuple[Board, int, int]:
    """One of the best boards, its number and how many there are; 0 if they are not listed."""
    if puzzle.size > MAX_SIDE:
        return puzzle.best(), 1, 0
    boards = puzzle.best_boards()
    number = frame.link.read(Whole("board", "Board", 1, 1, len(boards)))
    return boards[number - 1], number, len(boards)


def _another(panel: Panel, number: int, count: int) -> None:
    if count > 1:
        label = f"Another best board ({number:,} of {count:,})"
        panel.button(label, {"board": str(number % count + 1)}, key="another")


def best(frame: Frame, puzzle: Puzzle) -> None:
    chosen, number, count = _chosen_best(frame, puzzle)
    marks, known = chosen.marks, None
    sentences = []
    if puzzle.lines == puzzle.size and puzzle.diagonals:
        known = one_diagonal(puzzle.size, puzzle.free)
        x, formula = puzzle.size // 2, "3x² + 2x + 1" if puzzle.size % 2 else "3x² − x + 1"
        saved = known.marks - marks
        sentences.append(
            f"The well-known board with one diagonal takes **{known.marks:,}** ({formula} with "
            f"x = {x}{', less the free centre' * puzzle.free})"
            + (
                f", so the best saves {words.counted(saved, 'mark')}."
                if saved
                else ", just as few."
            )
        )
    if count:
        sentences.append(
            f"There {'is' if count == 1 else 'are'} {words.counted(count, 'best board')}."
        )
    text.answer(f"{words.counted(marks, 'mark')} for {puzzle.goal}", " ".join(sentences))

    with st.container(key="boards", horizontal=True, horizontal_alignment="center"):
        _show_board(chosen, "Best", "best")
        if known:
            _show_board(known, "One diagonal", "known")
        _another(frame.here, number, count)
    _chart(frame, puzzle, marks)
    if why := frame.why():
        with why:
            _proof(puzzle)
    table = marks_by_lines(puzzle.size, puzzle.diagonals, puzzle.free)
    text.download("marks", ["lines", "fewest_marks"], lambda: enumerate(table, start=1))


def _chart(frame: Frame, puzzle: Puzzle, marks: int) -> None:
    table = marks_by_lines(puzzle.size, puzzle.diagonals, puzzle.free)
    charts.show(
        frame,
        "marks",
        f"Later lines cost fewer marks: {table[0]:,} for one line, {table[-1]:,} for all.",
        [
            charts.line("Fewest marks", range(1, len(table) + 1), table, colours.MAIN),
            charts.dots("Your lines", [puzzle.lines], [marks], colours.YOURS),
        ],
        height=260,
        xaxis=charts.axis("Lines", dtick=1 if len(table) < 13 else None),
        yaxis=charts.axis("Fewest marks", rangemode="tozero"),
        showlegend=False,
    )


def _proof(puzzle: Puzzle) -> None:
    best, size = puzzle.best(), puzzle.size
    a, b = size - len(best.rows), size - len(best.columns)
    lost = a * b - (size**2 - best.marks - puzzle.free)
    text.say(
        "Look at what stays unmarked. Leave a rows and b columns unchosen: only their a × b "
        "crossings are spared, and that is largest when a and b are nearly equal.",
        "A diagonal frees one more row or column, but marks the crossings on it: at least "
        "a + b − N. For both diagonals, pair each index with its mirror image. A pair with a′ "
        "unchosen rows and b′ unchosen columns loses a′ × b′ cells, so keep the two apart.",
        "Comparing no, one and two diagonals gives the best. Here it spares "
        f"{a:,} × {b:,} − {lost} cells, leaving **{best.marks:,}** to mark"
        f"{', without the free centre' * puzzle.free}. For N lines with diagonals and N ≥ 3:",
    )
    st.latex(
        r"N^2 - \left\lfloor \tfrac{(N+2)^2}{4} \right\rfloor + "
        r"\begin{cases}4 & N \text{ even}\\3 & N \text{ odd}\end{cases}"
    )
    if size <= MAX_SIDE:
        text.say(_luck(puzzle))


def _luck(puzzle: Puzzle) -> str:
    boards = puzzle.best_boards()
    chance = chance_of_best(boards)
    how_often = "every time" if chance == 1 else f"with a chance of **{words.one_in(chance)}**"
    return (
        f"Random calls need only {words.counted(boards[0].marks, 'mark')} {how_often}. On average "
        f"they need **{words.mean(puzzle.by_luck())}**."
    )


def play(frame: Frame, puzzle: Puzzle) -> None:
    size = puzzle.size
    if size > MAX_SIDE:
        raise BadInput(
            f"Boards up to {MAX_SIDE} × {MAX_SIDE} can be played. Choose a smaller size."
        )
    field, free = (
        Cells("marks", "Your board", frozenset(), size, size),
        board.free_cells(size, puzzle.free),
    )
    marked = frame.link.read(field) - free
    made = lines_made(size, marked, puzzle.diagonals, puzzle.free)
    revealed = frame.link.read(Switch("reveal", "", False))
    fewest = puzzle.best().marks

    verdict = f"Click cells to make {puzzle.goal} with as few marks as you can."
    if made.lines >= puzzle.lines:
        verdict = "You have your lines. Could fewer marks do it?"
        if revealed:
            over = len(marked) - fewest
            verdict = f"That is {over} more than the best." if over else "Nobody can do better."
    text.answer(
        f"{words.counted(len(marked), 'mark')}, "
        f"{made.lines} of {words.counted(puzzle.lines, 'line')}",
        verdict,
    )

    def save(cells: frozenset[Cell]) -> None:
        link.write({"marks": field.write(cells)})

    board.show(board.View(size, size, field.label, marked, free, made), "attempt", save)
    buttons = Panel(frame.link, st.container(horizontal=True, horizontal_alignment="center"))
    buttons.button("Clear", clears=["marks"], disabled=not marked)
    if not revealed:
        buttons.button("Show the best", {"reveal": "1"}, primary=True)
        return
    buttons.button("Hide the best", clears=["reveal"])
    chosen, number, count = _chosen_best(frame, puzzle)
    _another(buttons, number, count)
    _show_board(chosen, "Best", "best")
    with st.spinner("Working out random calls…"):
        text.say(_luck(puzzle))


def fullest(puzzle: Puzzle) -> None:
    size = puzzle.size
    marked = most_marks(size, puzzle.diagonals, puzzle.free)
    headline = f"{words.counted(int(marked.sum()), 'mark')} and still no line"
    text.answer(
        headline,
        "Every row needs a gap. From 4 × 4 up, one each is enough: the same gaps can break every "
        "column and both diagonals. One more mark always makes a line.",
    )
    board.show_marks(marked, Board(size, (), (), (), puzzle.free), "fullest", "The fullest board")
