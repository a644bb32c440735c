"""The exact method for cards on one pool, where every order of the balls is alike."""

import numpy as np

from bingo.arrays import Floats
from bingo.odds.binomial import CERTAIN, enough_winners, too_few_winners
from bingo.odds.methods import Account
from bingo.odds.methods.independent import AlongOrders
from bingo.odds.one_card.single import call_range, single_card
from bingo.odds.results import Curve


class OnePool(AlongOrders):
    """The exact method for cards on one pool.

    It also serves one card alone, and cards that must all win on the same call.
    """

    @property
    def hazard(self) -> Floats:
        """One card's hazard by [call, order], with a single order since all are alike."""
        card, goal = self.game.card, self.game.goal
        if single := single_card(card, goal):
            return single.hazard[:, None]
        calls = np.arange(card.total_balls + 1)[:, None]
        return np.where(calls < call_range(card, goal)[1], 0, CERTAIN)

    def account(self, call: int) -> Account:
        """An explanation of one card's chance, or of how a crowd's follows from it."""
        if self.game.cards == 1:
            return Account(
                "Every order of the calls is as likely as any other. So the chance that a card has "
                f"won by call {call} is the share of those orders in which it has.",
                "F = winning orders ÷ all orders",
            )
        return Account(
            f"The game is still going after call {call} only if every card has missed. Here one "
            "card’s luck says nothing about another’s, so their chances of missing multiply.",
            "P = 1 − (1 − F)ⁿ",
            "F is one card’s chance.",
        )

    def curve(self, winners: int) -> Curve:
        """The exact chance that at least `winners` cards have won, by each call."""
        given = self.hazard[:, 0], self.game.cards, winners
        return Curve(enough_winners(*given), too_few_winners(*given))
