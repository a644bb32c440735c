import random
from collections import Counter
from dataclasses import astuple
from itertools import combinations, product
from math import comb

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bingo import Grid, Lines, best_boards, calls_to_win, fewest_marks
from bingo.marks import cells_of, line_count, marks_by_lines, one_diagonal
from bingo.marks.boards import by_symmetry, chance_of_best, lines_made, most_marks, next_cell
from bingo.marks.proofs import crossing_bound, unmarked_cases
from tests.library.brute import square_lines

SMALL = [
    (size, diagonals, free)
    for size, diagonals, free in product(range(1, 8), (True, False), (False, True))
    if (size % 2 or not free) and (diagonals or size < 7)
]


def test_reference_values():
    sizes = range(1, 9)
    assert [one_diagonal(n).marks for n in sizes] == [1, 3, 6, 11, 17, 25, 34, 45]
    assert [fewest_marks(n, n).marks for n in sizes] == [1, 3, 6, 11, 16, 24, 32, 43]
    assert [len(best_boards(n, n)) for n in sizes] == [1, 4, 16, 56, 8, 30, 24, 96]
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
        listed = best_boards(size, lines, diagonals=diagonals, free_centre=free)
        assert len(listed) == len(best)
        assert {board.cells for board in listed} == best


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
    assert chance_of_best(best_boards(5, 5)) == pytest.approx(odds.by(16), rel=1e-12)


def test_the_largest_lists_of_best_boards():
    assert len(best_boards(10, 10)) == 270
    boards = best_boards(12, 12, diagonals=False)
    assert len(boards) == comb(12, 6) ** 2
    assert list(boards[-2:]) == [boards[-2], boards[len(boards) - 1]]
    assert boards[-1].marks == 108


def test_links_keep_their_numbers_for_the_best_boards():
    assert [(board.rows, board.columns) for board in best_boards(5, 5)[:3]] == [
        ((0,), (1, 3)),
        ((1,), (0, 4)),
        ((3,), (0, 4)),
    ]


def rows_of(size, *rows):
    return set(product(rows, range(size)))


def cross_at(size, i):
    return rows_of(size, i) | set(product(range(size), [i]))


@pytest.mark.parametrize(
    ("size", "lines", "marked", "more"),
    [
        (5, 5, rows_of(5, 0, 1), 7),
        (5, 5, {(2, 2)}, 15),
        (5, 5, cross_at(5, 2), 9),
        (5, 3, {(1, 0), (2, 1), (3, 2)}, 10),
        (6, 6, cross_at(6, 0), 14),
        (12, 26, rows_of(12, 3), 132),
    ],
)
def test_finishing_from_given_marks(size, lines, marked, more):
    """Each cell that is advised brings the end one mark nearer."""
    for left in range(more, max(-1, more - 16), -1):
        board = fewest_marks(size, lines, marked=marked)
        assert len(board.cells - marked) == left
        assert (next_cell(board, marked) is None) == (left == 0)
        marked = marked | {next_cell(board, marked)}


@pytest.mark.parametrize(("size", "diagonals", "free"), [case for case in SMALL if case[0] < 6])
def test_finishing_equals_trying_every_set_of_lines(size, diagonals, free):
    every, rng = square_lines(size, size, diagonals), random.Random(size)
    centre, cells = {(size // 2, size // 2)} if free else set(), sorted(set().union(*every))
    for lines in range(1, len(every) + 1):
        boards = {frozenset().union(*some) - centre for some in combinations(every, lines)}
        for _ in range(3):
            marked = set(rng.sample(cells, rng.randint(1, len(cells))))
            found = fewest_marks(size, lines, diagonals=diagonals, free_centre=free, marked=marked)
            assert (found.cells in boards, found.lines) == (True, lines)
            assert len(found.cells - marked) == min(len(board - marked) for board in boards)


@pytest.mark.parametrize(
    ("ask", "message"),
    [
        (lambda: best_boards(13, 5), "at most 12"),
        (lambda: fewest_marks(13, 5, marked=[(0, 0)]), "at most 12"),
        (lambda: fewest_marks(5, 5, marked=[(5, 0)]), "off the 5 × 5 grid"),
        (lambda: fewest_marks(5, 5, marked=(2, 2)), "pairs"),
    ],
)
def test_a_search_refuses_what_it_cannot_do(ask, message):
    with pytest.raises(ValueError, match=message):
        ask()


def test_the_crossing_argument_for_five_lines():
    bound = crossing_bound(5, 5, True, False)
    assert list(map(astuple, bound.cases)) == [(0, 2, 3, 6, 19), (1, 2, 2, 8, 17), (2, 1, 2, 9, 16)]
    marks = Counter(len(set().union(*some)) for some in combinations(square_lines(5, 5, True), 5))
    assert marks == {16: 8, 17: 120, 18: 232, 19: 360, 21: 70, 25: 2}


def test_where_the_crossing_argument_is_enough():
    def first_too_low(n):
        return next(k for k in range(1, 2 * n + 3) if not crossing_bound(n, k, True, False).tight)

    assert (first_too_low(3), first_too_low(5)) == (4, 7)
    assert all(first_too_low(n) > n for n in range(3, 30))


@pytest.mark.parametrize(("size", "diagonals", "free"), [case for case in SMALL if case[0] < 7])
def test_each_case_of_both_proofs_equals_trying_every_set_of_lines(size, diagonals, free):
    every, straight = square_lines(size, size, diagonals), set(square_lines(size, size, False))
    centre = {(size // 2, size // 2)} if free else set()
    for lines in range(1, len(every) + 1):
        crossings, marks = {}, {}
        for some in combinations(every, lines):
            used = len(set(some) - straight)
            pairs = sum(not one.isdisjoint(other) for one, other in combinations(some, 2))
            crossings[used] = max(crossings.get(used, 0), pairs)
            marks[used] = min(marks.get(used, size**2), len(set().union(*some) - centre))
        puzzle = size, lines, diagonals, free
        bound = crossing_bound(*puzzle)
        assert {case.diagonals: case.crossings for case in bound.cases} == crossings
        assert all(case.at_least <= marks[case.diagonals] for case in bound.cases)
        assert bound.tight == (bound.best.at_least == min(marks.values()))
        assert {case.diagonals: case.marks for case in unmarked_cases(*puzzle)} == marks


@pytest.mark.parametrize("size", [4, 5, 6, 7])
def test_a_group_is_one_board_turned_and_mirrored(size):
    boards = best_boards(size, size)
    groups = by_symmetry(boards)
    assert sorted(index for group in groups for index in group) == list(range(len(boards)))
    for group in groups:
        cells, images = boards[group[0]].cells, set()
        for _ in range(4):
            cells = frozenset((c, size - 1 - r) for r, c in cells)
            images |= {cells, frozenset((c, r) for r, c in cells)}
        assert {boards[index].cells for index in group} == images
