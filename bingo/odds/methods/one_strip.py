"""One strip, or part of one, in whole numbers.

Its tickets share no ball. Let W(z) count one ticket's winning sets of marks by their size, and
A(z) the others. Then exactly i of m tickets have won in C(m, i) Wⁱ Aᵐ⁻ⁱ (1 + z)ʳ sets of called
balls, where r balls are on none of them.
"""

from functools import reduce
from math import comb

import numpy as np

from bingo.arrays import BigInts
from bingo.cache import answers
from bingo.cards import Card
from bingo.odds.one_card.single import union_sizes
from bingo.odds.results import Curve, Odds
from bingo.patterns.goals import Goal


def _any_of(balls: int) -> BigInts:
    return np.array([comb(balls, size) for size in range(balls + 1)], dtype=object)


@answers
def strip_odds(card: Card, goal: Goal, tickets: int, winners: int) -> Odds:
    unions = union_sizes(card, goal)
    assert unions
    won = np.zeros(card.numbers + 1, dtype=object)
    for size, weight in unions.items():
        won[size:] += weight * _any_of(card.numbers - size)
    waiting, rest = _any_of(card.numbers) - won, _any_of(card.total_balls - tickets * card.numbers)
    too_few = sum(
        comb(tickets, i) * reduce(np.convolve, [won] * i + [waiting] * (tickets - i), rest)
        for i in range(winners)
    )
    total = _any_of(card.total_balls)
    enough = total - too_few
    curve = Curve((enough / total).astype(float), (too_few / total).astype(float))
    return curve.between(int(np.argmax(enough > 0)), int(np.argmax(enough == total)))
