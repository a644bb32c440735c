"""A game played with numbered cards, as a class does."""

from dataclasses import dataclass

import numpy as np

from bingo.arrays import Ints
from bingo.cards import Card
from bingo.dealing import numbers_only, printed_cells
from bingo.patterns import Pattern, Shape, shapes_on
from bingo.patterns.goals import goal_on
from bingo.simulation import completed_on


@dataclass(frozen=True)
class CalledGame:
    card: Card
    pattern: Pattern
    balls: tuple[int, ...]
    """In the order that they are called. Those of a skipped column never are."""

    def _marked_on(self, cards: Ints) -> Ints:
        """[row, place, card]"""
        called_on = np.full(self.card.total_balls + 1, len(self.balls) + 1)
        called_on[[0, *self.balls]] = np.arange(len(self.balls) + 1)
        return np.asarray(called_on[numbers_only(self.card, np.moveaxis(cards, 0, -1))])

    def won_on(self, cards: Ints) -> list[int]:
        goal, marked_on = goal_on(self.card, self.pattern), self._marked_on(cards)
        return list(completed_on(goal, {cell: marked_on[cell] for cell in goal.cells}).tolist())

    def complete(self, numbers: Ints, call: int) -> Shape:
        """The printed cells of one card's shapes that are complete by a call."""
        marked = self._marked_on(numbers[None])[..., 0] <= call
        shapes = (s for s in shapes_on(self.card, self.pattern) if all(marked[cell] for cell in s))
        return printed_cells(self.card, numbers, frozenset().union(*shapes))
