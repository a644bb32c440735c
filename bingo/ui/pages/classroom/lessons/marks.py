"""The lesson "How few marks?": a class improves on its best board, then proves where that ends."""

from bingo.cards import Cell
from bingo.marks.boards import lines_made
from bingo.marks.proofs import crossing_bound
from bingo.patterns import Shape
from bingo.ui import controls, pictures
from bingo.ui.link import Changes, Whole
from bingo.ui.messages.drawings import BoardPanel
from bingo.ui.messages.scene import Block, Illustration, Room
from bingo.ui.pages.classroom import settings
from bingo.ui.pages.classroom.lessons.lesson import Exhibit, Lesson, Notes, Trial
from bingo.ui.pages.classroom.settings import BEST, MARKS
from bingo.ui.pages.grid.settings import Puzzle
from bingo.ui.pages.grid.walkthrough import GridWalkthrough
from bingo.ui.scenes import Step, Table
from bingo.wording.numbers import counted, listed

SIZE = Whole("size", "Size", 5, 3, 7)


def _lines(size: int, marks: Shape) -> int:
    return lines_made(size, marks, True, False).lines


def _drawn(puzzle: Puzzle, marks: Shape, title: str) -> BoardPanel:
    board = puzzle.drawn(lines_made(puzzle.size, marks, True, False), title, len(marks))
    made = f"{_lines(puzzle.size, marks)} of {counted(puzzle.lines, 'line')}"
    marked = pictures.places(puzzle.size, marks)
    return board.replace(label=title, marked=marked, caption=[board.caption[0], made])


def _proof(puzzle: Puzzle) -> list[Step]:
    topics = GridWalkthrough(puzzle, puzzle.best()).steps()
    return [topic.step() for id, topic in topics.items() if topic.applies and id != "sizes"]


def _exhibit(trial: Trial) -> Exhibit:
    size, puzzle = trial.value, Puzzle(trial.value, trial.value, True, False)
    bound, right = crossing_bound(size, size, True, False), (size + 2) % 3
    best = trial.best if _lines(size, trial.best) >= size else frozenset()
    quoted: dict[str, object] = {"goal": puzzle.goal, "lines": size, "fewest": bound.fewest}
    quoted |= {name: bound.fewest + place - right for place, name in enumerate("abc")}
    quoted |= {"cells": bound.cells, "crossings": bound.best.crossings}
    quoted["cases"] = listed(str(case.crossings) for case in bound.cases)
    if trial.revealed:
        steps = _proof(puzzle)
        at = min(trial.upto or 0, last := len(steps) - 1)
        quoted |= {"step": at + 1, "steps": len(steps)}
        quoted["ours"] = f"Our best was **{len(best)}**. " if best else ""
        step, buttons = steps[at], settings.step_buttons(at, last)
        onward, back = at + 1 if at < last else None, at - 1 if at else None
        picture = pictures.row(*step.picture)
        return Exhibit(picture, step.table, step.words, quoted, right, buttons, None, onward, back)

    def tapped(cell: Cell) -> Changes:
        marks = trial.marks ^ {cell}
        is_better = _lines(size, marks) >= size and (not best or len(marks) < len(best))
        return dict.fromkeys([MARKS.name, *[BEST.name] * is_better], MARKS.write(marks))

    board, record = _drawn(puzzle, trial.marks, "This try"), _drawn(puzzle, best, "Our best")
    if not best:
        record = record.replace(caption=["Our best", "none yet"])
    clear = controls.button("wipe", "Clear the board", {MARKS.name: None}, idle=not trial.marks)
    return Exhibit(
        pictures.row(Room(controls.tappable(board, MARKS.name), 1.5), record, turns=False),
        Table("", ["row", "column"], [(row + 1, column + 1) for row, column in sorted(best)]),
        f"Our best so far is **{len(best)} marks**. Can anyone do better?" if best else "",
        quoted,
        right,
        buttons=[clear],
        taps=[controls.cells(MARKS.name, board, tapped)],
    )


def _figure(size: int) -> list[Block]:
    grid = BoardPanel(size, size, "An empty grid", flat=True, caption=["Marks: ____"])
    return [Illustration(grid, 10, copies=4)] * 2


LESSON = Lesson(
    "How few marks?",
    SIZE,
    _exhibit,
    question="How few marks can make {goal}?",
    options=("{a} marks", "{b} marks", "{c} marks"),
    task="Rows, columns and diagonals count. Vote, try on paper, then tap in your best.",
    reveal="**{fewest} marks**, and no fewer",
    reason="{ours}Step {step} of {steps} of the proof.",
    notes=Notes(
        "An example shows what can be done, and only a proof shows that nothing does better.",
        "11 and up",
        35,
        [
            "Explain the puzzle: any full row, column or long diagonal is a line. Vote.",
            "Pupils try it on the worksheet’s grids. Whoever claims a record taps it in, and the "
            "page checks it and keeps the class’s best (15 minutes).",
            "Ask how anyone could be sure that there is no better board. Reveal, and go through "
            "the proof. Then try another size.",
        ],
        [
            ("Make {lines} lines on each grid. What is the fewest marks you need?", "{fewest}."),
            (
                "How many squares do the {lines} lines hold, if you count each line by itself? "
                "What happens where two cross?",
                "{cells}. Two lines that cross share one square, which saves at most one mark.",
            ),
            (
                "At most how many pairs of lines cross with no diagonal, with one, and with both?",
                "{cases}. Two rows never cross, and nor do two columns.",
            ),
            (
                "Why can nobody beat the best board?",
                "Every board needs at least {cells} − {crossings} = {fewest} marks.",
            ),
        ],
    ),
    figure=_figure,
    has_board=True,
)
