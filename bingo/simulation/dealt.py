"""A game played with numbered cards, as a hall or a class does."""

from dataclasses import dataclass
from itertools import combinations
from math import comb

import numpy as np
from numpy.typing import ArrayLike, NDArray

from bingo.arrays import Ints
from bingo.cards import Card
from bingo.dealing import numbers_only, printed_cells
from bingo.dealing.given import given_calls, given_cards
from bingo.effort import report
from bingo.patterns import Pattern, Shape, shapes_on
from bingo.patterns.goals import goal_on
from bingo.simulation import completed_on

MOST_WAYS = 5_000


@dataclass(frozen=True)
class CalledGame:
    """A card design, a pattern and the calls so far, against which dealt cards are checked."""

    card: Card
    pattern: Pattern
    balls: tuple[int, ...]
    """The balls called so far, in order."""

    def _marked_on(self, cards: Ints) -> Ints:
        """The call on which each number is marked, by [row, place, card].

        The balls that have not been called count as coming afterwards, each on a call of its own.
        """
        called_on = len(self.balls) + np.arange(self.card.total_balls + 1)
        called_on[[0, *self.balls]] = np.arange(len(self.balls) + 1)
        return np.asarray(called_on[numbers_only(self.card, np.moveaxis(cards, 0, -1))])

    def won_on(self, cards: Ints) -> list[int]:
        """The call on which each card won, or a number past the calls so far if it has not won."""
        goal, marked_on = goal_on(self.card, self.pattern), self._marked_on(cards)
        return list(completed_on(goal, {cell: marked_on[cell] for cell in goal.cells}).tolist())

    def within_one(self, cards: Ints) -> list[bool]:
        """Whether each card has won, or would with one more ball."""
        goal, marked_on, now = (
            goal_on(self.card, self.pattern),
            self._marked_on(cards),
            len(self.balls),
        )
        start = np.zeros(len(cards), dtype=marked_on.dtype)
        times = (np.sort([start, *(marked_on[cell] for cell in s)], axis=0) for s in goal.shapes)
        before, last = np.stack([each[-2:] for each in times], axis=1)
        near = np.zeros(len(cards), dtype=bool)
        for wanted in last:  # The only balls worth having are the last of some shape.
            report()
            near |= (np.asarray(np.where(last == wanted, before, last)) <= now).sum(
                axis=0
            ) >= goal.count
        return list(near.tolist())

    def _marked(self, numbers: Ints, call: int) -> NDArray[np.bool]:
        return self._marked_on(numbers[None])[..., 0] <= call

    def complete(self, numbers: Ints, call: int) -> Shape:
        """The printed cells of one card's shapes that are complete by a call."""
        marked = self._marked(numbers, call)
        shapes = (s for s in shapes_on(self.card, self.pattern) if all(marked[cell] for cell in s))
        return printed_cells(self.card, numbers, frozenset().union(*shapes))

    def lacking(self, numbers: Ints) -> Shape:
        """The fewest printed cells that one card still needs in order to win.

        If there are very many ways to win, only the shapes nearest to complete are tried.
        """
        goal, marked = goal_on(self.card, self.pattern), self._marked(numbers, len(self.balls))
        gaps = sorted(({cell for cell in s if not marked[cell]} for s in goal.shapes), key=len)
        while comb(len(gaps), goal.count) > MOST_WAYS:
            gaps.pop()
        nearest: Shape = min(
            (frozenset().union(*way) for way in combinations(gaps, goal.count)), key=len
        )
        return printed_cells(self.card, numbers, nearest)


def winning_calls(card: Card, pattern: Pattern, cards: ArrayLike, calls: ArrayLike) -> Ints:
    """The call on which each given card wins, counted from 1, or 0 if it does not.

    `cards` takes the same forms as in `audit`, and `calls` are the balls in the order called.

    >>> from bingo import FullCard, Grid
    >>> winning_calls(Grid(1, 2, 6), FullCard(), [[1, 2], [2, 5], [3, 5]], [5, 2, 6, 1]).tolist()
    [4, 2, 0]
    """
    given = given_cards(card, cards)
    balls = given_calls(card, calls, given.words)
    won_on = np.array(CalledGame(card, pattern, balls).won_on(given.numbers), dtype=np.int64)
    return np.where(won_on <= len(balls), won_on, 0)
