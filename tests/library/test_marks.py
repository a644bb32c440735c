from itertools import combinations, product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bingo import Grid, Lines, calls_to_win, fewest_marks
from bingo.marks import cells_of, line_count, marks_by_lines, one_diagonal
from bingo.marks.boards import best_boards, chance_of_best, lines_made, most_marks
from tests.library.brute import square_lines

SMALL = [
    (size, diagonals, free)
    for size, diagonals, free in product(range(1, 8), (True, False), (False, True))
    if size % 2 or not free
]


def test_reference_values():
    sizes = range(1, 9)
    assert [one_diagonal(n).marks for n in sizes] == [1, 3, 6, 11, 17, 25, 34, 45]
    assert [fewest_marks(n, n).marks for n in sizes] == [1, 3, 6, 11, 16, 24, 32, 43]
    assert [len(best_boards(n, n, True, False)) for n in sizes] == [1, 4, 16, 56, 8, 30, 24, 96]
    assert marks_by_lines(5, True, False) == (5, 9, 12, 14, 16, 17, 19, 21, 23, 24, 25, 25)
    assert marks_by_lines(5, True, True) == (4, 8, 11, 13, 15, 16, 18, 20, 22, 23, 24, 24)
    assert [most_marks(n, True, False).sum() for n in range(1, 6)] == [0, 1, 6, 12, 20]
    assert [most_marks(n, True, True).sum() for n in (3, 5)] == [4, 19]


@pytest.mark.parametrize(("size", "diagonals", "free"), SMALL)
def test_equals_trying_every_set_of_lines(size, diagonals, free):
    every = square_lines(size, size, diagonals)
    centre = {(size // 2, size // 2)} if free else set()
    for lines in range(1, len(every) + 1):
        boards = {frozenset().union(*some) - centre for some in combinations(every, lines)}
        fewest = min(map(len, boards))
        best = {board for board in boards if len(board) == fewest}
        found = fewest_marks(size, lines, diagonals=diagonals, free_centre=free)
        assert found.cells in best
        assert found.lines == lines
        assert found.marks == marks_by_lines(size, diagonals, free)[lines - 1] == fewest
        listed = best_boards(size, lines, diagonals, free)
        assert len(listed) == len(best)
        assert {listed[i].cells for i in range(len(listed))} == best


@given(st.integers(3, 1000))
def test_closed_forms(n):
    x = n // 2
    assert fewest_marks(n, n).marks == n * n - (n + 2) ** 2 // 4 + (3 if n % 2 else 4)
    assert one_diagonal(n).marks == (3 * x * x + 2 * x + 1 if n % 2 else 3 * x * x - x + 1)


@given(st.integers(1, 60), st.integers(0, 200), st.booleans(), st.booleans())
def test_the_board_makes_its_lines(size, wanted, diagonals, free):
    lines, free = 1 + wanted % line_count(size, diagonals), free and size % 2 == 1
    board = fewest_marks(size, lines, diagonals=diagonals, free_centre=free)
    assert lines_made(size, board.cells, diagonals, free).lines >= lines
    assert board.marks == marks_by_lines(size, diagonals, free)[lines - 1]


@given(st.integers(2, 40), st.booleans(), st.booleans())
def test_the_fullest_board_has_no_line(size, diagonals, free):
    free = free and size % 2 == 1
    cells = cells_of(most_marks(size, diagonals, free))
    marked = cells | ({(size // 2, size // 2)} if free else set())
    assert not any(line <= marked for line in square_lines(size, size, diagonals))
    assert size < 4 or len(marked) == size * size - size


def test_the_chance_of_a_best_board_is_the_engines():
    odds = calls_to_win(Grid(5, 5, 25), Lines(5))
    assert odds.earliest == 16
    assert chance_of_best(best_boards(5, 5, True, False)) == pytest.approx(odds.by(16), rel=1e-12)
