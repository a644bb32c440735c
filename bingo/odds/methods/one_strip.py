"""The exact odds for one strip, or part of one, counted in whole numbers.

Its tickets share no ball. Let W(z) count one ticket's winning sets of marks by their size, and
A(z) the others. Then exactly i of m tickets have won in C(m, i) Wⁱ Aᵐ⁻ⁱ (1 + z)ʳ sets of called
balls, where r balls are on none of them.
"""

from functools import reduce
from math import comb

import numpy as np

from bingo.arrays import BigInts, Floats
from bingo.cache import answers
from bingo.odds.counts import Winners
from bingo.odds.methods import Account, Method
from bingo.odds.one_card.single import union_sizes
from bingo.odds.results import Curve


def _any_of(balls: int) -> BigInts:
    return np.array([comb(balls, size) for size in range(balls + 1)], dtype=object)


class OneStrip(Method):
    """The exact method for one strip, or part of one.

    No two of its tickets win on the same call, and each is as likely as any to be first.
    """

    def account(self, call: int) -> Account:
        """An explanation of the count of the sets of balls that leave every ticket short."""
        return Account(
            "The tickets of one strip share no number, so they never win on the same call. We "
            "count the sets of called balls that leave every ticket short, among all such sets.",
            f"P = 1 − sets with no winner ÷ C({self.game.card.total_balls}, {call})",
        )

    @answers
    def curve(self, winners: int) -> Curve:
        """The exact chance that at least `winners` tickets have won, by each call."""
        card, tickets = self.game.card, self.game.cards
        unions = union_sizes(card, self.game.goal)
        assert unions
        won = np.zeros(card.numbers + 1, dtype=object)
        for size, weight in unions.items():
            won[size:] += weight * _any_of(card.numbers - size)
        waiting, total = _any_of(card.numbers) - won, _any_of(card.total_balls)
        rest = _any_of(card.total_balls - tickets * card.numbers)
        too_few = sum(
            comb(tickets, i) * reduce(np.convolve, [won] * i + [waiting] * (tickets - i), rest)
            for i in range(winners)
        )
        ends = int(np.argmax(too_few < total)), int(np.argmax(too_few == 0))
        chances = ((total - too_few) / total).astype(float), (too_few / total).astype(float)
        return Curve(*chances, ends=ends)

    def enough_by(self, call: int, winners: int) -> Floats:
        """The chance that at least `winners` tickets have won by a call, as a single batch."""
        return self.curve(winners).won[[call]]

    def moments(self) -> tuple[Floats, Floats]:
        """The mean number of tickets that have won, by [call, batch], and its variance by call."""
        counts = np.arange(1, self.game.cards + 1)
        at_least = np.array([self.curve(count).won for count in counts.tolist()])
        mean = at_least.sum(axis=0)
        return mean[:, None], ((2 * counts - 1) @ at_least - mean**2).clip(0)

    def at_prize(self, prizes: int) -> Winners:
        """The winners when the last prize goes, who are always as many as the prizes."""
        return Winners.certain(prizes)

    def mine_first(self, mine: int, by: int) -> Floats:
        """My share of the chance of a win by a call, twice, since every win is alone."""
        return np.array([self.enough_by(by, 1) * mine / self.game.cards] * 2)
