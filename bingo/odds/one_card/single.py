"""One card's exact odds, in whole numbers. On one pool they are all that a crowd needs too."""

from collections import Counter
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property, reduce
from itertools import combinations
from math import comb, perm
from operator import or_

import numpy as np

from bingo.arrays import Floats
from bingo.cache import answers
from bingo.cards import Card
from bingo.effort import report
from bingo.odds import budgets
from bingo.odds.binomial import hazard_of
from bingo.odds.one_card.unions import unions_of
from bingo.patterns import Shape
from bingo.patterns.goals import AnyNumbers, Goal


@dataclass(frozen=True, eq=False)
class SingleCard:
    """One card's exact odds: it has won by call x with chance wins[x] / total."""

    wins: tuple[int, ...]
    total: int
    won: Floats
    waiting: Floats

    def chance(self, call: int) -> Fraction:
        """The exact chance that the card has won by this call."""
        return Fraction(self.wins[call], self.total)

    @cached_property
    def hazard(self) -> Floats:
        """The card's hazard −ln(1 − q) by each call, taken from the smaller tail for precision."""
        likely = (self.won > 0.5) & (self.waiting > 0)
        return np.where(likely, -np.log(np.where(likely, self.waiting, 1)), hazard_of(self.won))


def at_least(k: int, size: int) -> int:
    """The weight of each set of `size` events in the chance that at least k of them happen."""
    return (-1 if (size - k) % 2 else 1) * comb(size - 1, k - 1) if size >= k else 0


def union_sizes(card: Card, goal: Goal) -> dict[int, int] | None:
    """Inclusion-exclusion weights by number of cells; None if there are too many unions."""
    if isinstance(goal, AnyNumbers):
        sizes = range(goal.numbers, card.numbers + 1)
        return {size: at_least(goal.numbers, size) * comb(card.numbers, size) for size in sizes}
    if (unions := unions_of(goal, card.places[1])) is None:
        return None
    cells = unions.profiles.sum(axis=1)
    return {size: sum(unions.weights[cells == size].tolist()) for size in np.unique(cells).tolist()}


@answers
def single_card(card: Card, goal: Goal) -> SingleCard | None:
    """One card's exact odds, or None if the goal has too many unions to list.

    Any u numbers are all among the first x of N balls with chance x^(u) / N^(u), in falling
    powers, whatever columns they are in. So only the size of a union matters, and a ticket is a
    grid with its blanks squeezed out.
    """
    if (weights := union_sizes(card, goal)) is None:
        return None
    balls, largest = card.total_balls, max(weights)
    terms = {size: w * perm(balls - size, largest - size) for size, w in weights.items()}

    def ways_by(call: int) -> int:
        report()
        return sum(w * perm(call, size) for size, w in terms.items())

    wins = tuple(map(ways_by, range(balls + 1)))
    total = perm(balls, largest)
    return SingleCard(
        wins,
        total,
        np.array([ways / total for ways in wins]),
        np.array([(total - ways) / total for ways in wins]),
    )


@answers
def most_chance(card: Card, goal: Goal) -> Floats:
    """An upper bound on one card's chance to have won by each call.

    It is the exact chance if that is known, and otherwise the mean number of complete shapes
    divided by the number needed.
    """
    if single := single_card(card, goal):
        return single.won
    calls, balls = range(card.total_balls + 1), card.total_balls
    sizes = Counter(map(len, goal.shapes)).items()
    mean = [sum(n * perm(call, size) / perm(balls, size) for size, n in sizes) for call in calls]
    return np.divide(mean, goal.count, dtype=float)


@answers
def call_range(card: Card, goal: Goal) -> tuple[int, int]:
    """The earliest and latest calls on which a card can win.

    A crowd has the same range as one card, since its cards might all be alike.

    Without the unions these are bounds: a win needs `count` shapes, and a card that has not won
    lacks a cell in all but count − 1 of any shapes that do not overlap.
    """
    if single := single_card(card, goal):
        return single.wins.count(0), single.wins.index(single.total)
    if comb(len(goal.shapes), goal.count) <= budgets.MOST_COMBINATIONS:
        earliest = min(len(reduce(or_, some)) for some in combinations(goal.shapes, goal.count))
    else:
        earliest = sorted(map(len, goal.shapes))[goal.count - 1]
    apart: list[Shape] = []
    for shape in goal.shapes:
        if all(map(shape.isdisjoint, apart)):
            apart.append(shape)
    return earliest, card.total_balls - max(0, len(apart) - goal.count)
