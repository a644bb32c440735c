"""One card in mid-game: a card on the balls that are left, whose marked cells are free."""

import numpy as np

from bingo.cache import answers
from bingo.cards import Card, Grid
from bingo.limits import BadInput
from bingo.odds.budgets import GAMES, SEED
from bingo.odds.one_card.single import call_range, single_card
from bingo.odds.results import Curve, Odds
from bingo.patterns import Shape
from bingo.patterns.goals import AnyNumbers, Goal
from bingo.simulation import completed_on


def possible_calls(card: Card, marks: int) -> range:
    """The numbers of calls after which a card can have this many marks.

    Each mark took a call, and every other call was of a ball that is not on the card.
    """
    return range(marks, marks + card.total_balls - card.numbers + 1)


def still_needed(goal: Goal, marks: Shape) -> Goal | None:
    """The goal that is left after these marks, or None if the card has won.

    Two shapes that lack the same cells still count as two.
    """
    shapes = tuple(shape - marks for shape in goal.shapes if not shape <= marks)
    count = goal.count - (len(goal.shapes) - len(shapes))
    if isinstance(goal, AnyNumbers):
        numbers = goal.numbers - len(marks)
        return AnyNumbers(shapes, count, numbers) if numbers > 0 else None
    return Goal(shapes, count) if count > 0 else None


@answers
def from_here(card: Card, goal: Goal, marks: Shape, call: int) -> Odds:
    """The odds of the number of further calls until a card with these marks wins."""
    left, balls = still_needed(goal, marks), card.total_balls - call
    if left is None or call not in possible_calls(card, len(marks)):
        raise BadInput("The card has won already, or cannot have these marks after these calls.")
    rest = Grid(*card.places, balls, card.free | marks)
    if single := single_card(rest, left):
        return Curve(single.won, single.waiting).between(*call_range(rest, left))
    every = np.tile(np.arange(1, balls + 1, dtype=np.int16), (GAMES, 1))
    called_on = np.random.default_rng(SEED).permuted(every, axis=1, out=every).T
    calls = completed_on(left, dict(zip(sorted(left.cells), called_on, strict=False)))
    return Curve.observed(calls, balls).between(*call_range(rest, left))
