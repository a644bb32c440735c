"""The base classes of the methods whose cards are independent, given how the calls fell."""

from abc import abstractmethod
from collections.abc import Iterator
from dataclasses import replace
from functools import cache

import numpy as np

from bingo.arrays import Floats
from bingo.cache import answers
from bingo.odds import budgets
from bingo.odds.binomial import enough_winners
from bingo.odds.counts import Winners
from bingo.odds.methods import Method, sharing, steps
from bingo.odds.methods.steps import NEGLIGIBLE, CallSteps

UNLISTED = 1e-10  # The listed chances may fall this far short of 1 through rounding.


class Independent(Method):
    """A method in which, given the state of the calls, each card has won independently."""

    @abstractmethod
    def states_at(self, call: int) -> tuple[Floats, Floats]:
        """The chance of each state with this many calls, and one card's hazard in it."""

    @abstractmethod
    def steps(self, prizes: int, negligible: float = NEGLIGIBLE) -> Iterator[CallSteps]:
        """The steps from one call to the next on which the last prize might go."""

    @property
    def batches(self) -> int:
        """The number of batches of samples in a result, which is 1 if the method is exact."""
        return budgets.BATCHES if self.samples else 1

    @answers
    def _one_cards_moments(self) -> Floats:
        """The mean of q, the mean of q (1 − q) and the variance of q, for each call."""

        def at(weights: Floats, hazard: Floats) -> list[float]:
            won = -np.expm1(-hazard)
            mean = weights @ won / weights.sum()
            return [mean, weights @ (won * np.exp(-hazard)), weights @ (won - mean) ** 2]

        return np.array([at(*self.states_at(x)) for x in range(self.game.card.total_balls + 1)])

    def moments(self) -> tuple[Floats, Floats]:
        """The mean number of cards that have won, by [call, batch], and its variance by call.

        Given q the winners are binomial, so their variance is n E[q (1 − q)] + n² Var q.
        """
        cards = float(self.game.cards)
        one = replace(self, game=self.game.with_cards(1))._one_cards_moments()
        return cards * one[:, :1], one[:, 1:] @ [cards, cards**2]

    @answers
    def _listed(self, prizes: int) -> Floats:
        """The chance of at least t winners, by [t − prizes − 1, batch], for the smaller t."""
        chances = sharing.listed(self.steps(prizes), self.game.cards, prizes, self.batches)
        return np.asarray(1 - chances.cumsum(axis=0))

    def at_prize(self, prizes: int) -> Winners:
        """The distribution of the number of cards that have won when the last prize goes."""
        cards, batches = self.game.cards, self.batches

        @cache
        def at_least(winners: int) -> Floats:
            listed = self._listed(prizes)
            if winners - prizes <= len(listed):
                return np.asarray(listed[winners - prizes - 1])
            if listed[-1].max() < UNLISTED:
                return np.zeros(batches)
            return sharing.at_least(self.steps(prizes), cards, prizes, winners, batches)

        mean = cache(lambda: sharing.mean(self.steps(prizes), cards, prizes, batches))
        return Winners(prizes, cards, self.samples, at_least, mean, slow=not self.instant)

    def mine_first(self, mine: int, by: int) -> Floats:
        """The chance that one of my cards wins first, and that only mine do, by batch."""
        negligible = NEGLIGIBLE * max(self.enough_by(by, 1).mean(), 1e-280)
        every = self.steps(1, negligible)
        return sharing.mine_first(every, self.game.cards, mine, by, self.batches)


class AlongOrders(Independent):
    """A method whose states are those that some orders of the balls pass through."""

    @property
    @abstractmethod
    def hazard(self) -> Floats:
        """One card's hazard, by [call, order]."""

    def states_at(self, call: int) -> tuple[Floats, Floats]:
        """An equal chance for each order, and one card's hazard on this call of it."""
        hazard = self.hazard[call]
        return np.full(len(hazard), 1 / len(hazard)), hazard

    def steps(self, prizes: int, negligible: float = NEGLIGIBLE) -> Iterator[CallSteps]:
        """The steps along each order on which the last prize might go."""
        return steps.along_orders(self.hazard, self.game.cards, prizes, negligible)

    def enough_by(self, call: int, winners: int) -> Floats:
        """The chance that at least `winners` cards have won by a call, for each order."""
        return enough_winners(self.hazard[call], self.game.cards, winners)
