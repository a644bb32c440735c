"""The proof on /grid, its gallery, and finishing from a visitor's own marks."""

import re
from itertools import combinations

import pytest

from bingo.marks import marks_by_lines
from bingo.ui.pages.grid.settings import Puzzle
from bingo.ui.pages.grid.walkthrough import GridWalkthrough
from tests.pages.tab import CLUMSY, Tab


def cells_of_lines(panel):
    size, (rows, columns, diagonals) = panel.rows, panel.lines
    every = range(size)
    lines = [{(r, i) for i in every} for r in rows] + [{(i, c) for i in every} for c in columns]
    return lines + [{(i, size - 1 - i if up else i) for i in every} for up in diagonals]


def test_the_proof_shows_that_15_marks_are_too_few():
    tab = Tab("grid?why=cases")
    assert "15 marks cannot be enough" in tab.page["frame"]["why"]["words"]
    assert tab.panels[0]["rows"] == [
        ["0", "2 and 3", "6", "19"],
        ["1", "2 and 2", "8", "17"],
        ["2", "1 and 2", "9", "16"],
    ]


@pytest.mark.parametrize("diagonals", [True, False])
@pytest.mark.parametrize("size", range(1, 9))
def test_each_puzzle_gets_the_argument_that_proves_it_and_true_pictures(size, diagonals):
    for free in {False, size % 2 == 1 and size > 1}:
        for lines, fewest in enumerate(marks_by_lines(size, diagonals, free), start=1):
            puzzle = Puzzle(size, lines, diagonals, free)
            topics = GridWalkthrough(puzzle, puzzle.best()).steps()
            steps = {name: topic.step() for name, topic in topics.items() if topic.applies}
            assert not CLUMSY.findall(" ".join(step.words for step in steps.values()))
            if lines == 1:
                continue
            boards, table = (part.panel for part in steps["cases"].picture[0].parts)
            for part, row in zip(boards.parts, table.rows, strict=True):
                drawn = cells_of_lines(part.panel)
                crossings = sum(bool(a & b) for a, b in combinations(drawn, 2))
                assert (len(drawn), crossings) == (lines, int(row[2]))
            proved = min(int(row[3]) for row in table.rows) == fewest
            assert ("cannot be enough" in steps["cases"].words) == proved
            assert ("crossings" in steps, "unmarked" in steps) == (proved, not proved)
            assert proved or f"**{fewest}** is the fewest" in steps["unmarked"].words


@pytest.mark.parametrize(("size", "count"), [(5, 8), (6, 30), (7, 24)])
def test_the_gallery_has_every_best_board_once(size, count):
    (panel,) = Tab(f"grid?size={size}").act("gallery").panels
    boards = [str(board["lines"]) for family in panel["families"] for board in family]
    assert len(boards) == len(set(boards)) == count
    assert all(8 % len(family) == 0 for family in panel["families"])


def test_too_many_boards_make_no_gallery():
    tab = Tab("grid?size=10&gallery=1")
    assert ("gallery" in tab.controls, "270 best boards" in tab.answer) == (False, True)


@pytest.mark.parametrize(
    ("link", "more"),
    [("marks=a1b1c1d1e1a2b2c2d2e2", 7), ("marks=c3", 15), ("lines=3&marks=a2b3c4", 10)],
)
def test_taking_the_ringed_cell_each_time_finishes_in_the_fewest_marks(link, more):
    tab = Tab(f"grid?view=play&{link}").act("finish")
    for left in range(more, 0, -1):
        (board,) = tab.panels
        assert (int(re.search(r"takes (\d+) more", tab.answer)[1]), len(board["notes"])) == (
            left,
        ) * 2
        tab.act("marks", *board["ringed"])
    assert "You have your lines" in tab.answer


def test_lines_follows_size_again_after_one_tap():
    tab = Tab("grid?view=play").act("lines", 3).act("size", 6)
    assert (tab.value("lines"), tab.act("follow").value("lines")) == ("3", "6")
    assert tab.act("size", 4).value("lines") == "4"
