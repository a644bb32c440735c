"""The cases of the two proofs that no board takes fewer marks. docs/mathematics.md has both.

The crossing argument is the easier, but for many lines its bound is too low. The argument from
unmarked cells always gives the fewest marks.
"""

from dataclasses import dataclass

from bingo.marks import checked_board, fewest_marks, splits


@dataclass(frozen=True)
class CrossingCase:
    """The `rows` and `columns` that cross most often along with a number of `diagonals`.

    `crossings` counts the pairs of lines that share a cell. Each pair saves at most one mark, and
    so does a free centre, which leaves `at_least` marks.
    """

    diagonals: int
    rows: int
    columns: int
    crossings: int
    at_least: int


@dataclass(frozen=True)
class CrossingBound:
    """The crossing argument for one puzzle, with a case for each number of diagonals.

    The lines hold `cells` cells, counting repeats. `fewest` is the true number of marks.
    """

    cells: int
    cases: tuple[CrossingCase, ...]
    fewest: int

    @property
    def best(self) -> CrossingCase:
        """The case with the most crossings, whose `at_least` holds for every board."""
        return max(self.cases, key=lambda case: (case.crossings, case.diagonals))

    @property
    def tight(self) -> bool:
        """Whether some board meets the bound, so that this argument alone is a whole proof."""
        return self.best.at_least == self.fewest


def crossing_bound(size: int, lines: int, diagonals: bool, free_centre: bool) -> CrossingBound:
    """A lower bound on the marks that make `lines` lines, from how often lines can cross.

    >>> [case.at_least for case in crossing_bound(5, 5, True, False).cases]
    [19, 17, 16]
    """
    size, lines = checked_board(size, lines, diagonals, free_centre)
    cases = []
    for used in sorted({split[1] for split in splits(size, lines, diagonals)}):
        rows, columns = (lines - used) // 2, (lines - used + 1) // 2
        crossings = rows * columns + used * (rows + columns) + (used == 2 and size % 2)
        at_least = lines * size - crossings - free_centre
        cases.append(CrossingCase(used, rows, columns, crossings, at_least))
    fewest = fewest_marks(size, lines, diagonals=diagonals, free_centre=free_centre).marks
    return CrossingBound(lines * size, tuple(cases), fewest)


@dataclass(frozen=True)
class UnmarkedCase:
    """The best board with a number of `diagonals`, by the `rows` and `columns` that it leaves out.

    Only the rows × columns cells where those meet can stay unmarked, and the diagonals take at
    least `taken` of them. That leaves `marks`, not counting a free centre.
    """

    diagonals: int
    rows: int
    columns: int
    taken: int
    marks: int


def unmarked_cases(size: int, lines: int, diagonals: bool, free_centre: bool) -> list[UnmarkedCase]:
    """The argument from unmarked cells, with a case for each number of diagonals.

    >>> [case.marks for case in unmarked_cases(5, 7, True, False)]
    [23, 21, 19]
    """
    size, lines = checked_board(size, lines, diagonals, free_centre)
    best = {
        used: UnmarkedCase(used, a, b, a * b - unmarked, size**2 - unmarked - free_centre)
        for unmarked, used, a, b, *_ in sorted(splits(size, lines, diagonals))
    }
    return [best[used] for used in sorted(best)]
