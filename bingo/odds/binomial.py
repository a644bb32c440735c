"""From one card's chance to a crowd's, for cards that are independent of each other.

One card's chance q is carried as its hazard, −ln(1 − q). That keeps its digits at both ends, and
the chance that none of n cards has won is just exp(−n × hazard).
"""

from functools import partial

import numpy as np
from scipy.special import betainc, betaincc, betaln, xlogy

from bingo.arrays import Floats
from bingo.effort import report
from bingo.limits import MAX_BALLS

TAILS_AT_A_TIME = 5_000
CERTAIN = 800.0
"""The hazard of a card that has surely won: exp(−800) is 0 in floats."""


def hazard_of(chance: Floats) -> Floats:
    """The hazard −ln(1 − q) of each chance q, capped at `CERTAIN`.

    Rounding can push a chance past 0 or 1, so it is clipped first.
    """
    hazard: Floats = np.negative(chance).clip(-1, 0)
    with np.errstate(divide="ignore"):
        np.log1p(hazard, out=hazard)
    np.abs(hazard, out=hazard)
    return np.minimum(hazard, CERTAIN, out=hazard)


def log_ways(among: float | Floats, chosen: float) -> Floats:
    """ln C(among, chosen), which is −∞ if there are too few to choose from."""
    spare = np.asarray(among, dtype=float) - chosen
    ways = -np.log1p(spare.clip(0) + chosen) - betaln(chosen + 1.0, spare.clip(0) + 1)
    return np.where(spare < 0, -np.inf, ways)


def enough_winners(hazard: Floats, cards: int, winners: int) -> Floats:
    """The chance that at least `winners` of the cards have won."""
    if winners == 1:
        power = hazard * -float(cards)
        return np.negative(np.expm1(power, out=power), out=power)
    tail = partial(betainc, float(winners), float(cards - winners + 1))
    if np.size(hazard) <= TAILS_AT_A_TIME:
        return np.asarray(tail(-np.expm1(-hazard)))
    # A whole table can take seconds, which is too long to go without a report.
    chances = -np.expm1(-hazard).ravel()
    for part in np.split(chances, range(TAILS_AT_A_TIME, len(chances), TAILS_AT_A_TIME)):
        report()
        tail(part, out=part)
    return chances.reshape(hazard.shape)


def slope_of_enough(hazard: Floats, cards: int, winners: int) -> Floats:
    """The derivative of `enough_winners` in q: n times the chance that k − 1 others have won."""
    ways = -betaln(float(winners), float(cards - winners + 1))
    power = ways + xlogy(winners - 1, -np.expm1(-hazard)) - float(cards - winners) * hazard
    return np.asarray(np.exp(power))


def too_few_winners(hazard: Floats, cards: int, winners: int) -> Floats:
    """The chance that fewer than `winners` of the cards have won.

    betaincc is slow, so long tables do without it.
    """
    if winners == 1:
        power = hazard * -float(cards)
        # exp is slow where it underflows, which in a large crowd is most of a table.
        return np.exp(power, out=np.zeros_like(power), where=power > -746)
    if hazard.size > MAX_BALLS + 1:
        return 1 - enough_winners(hazard, cards, winners)
    return betaincc(float(winners), float(cards - winners + 1), -np.expm1(-hazard))
