"""From one card's chance to a crowd's, for cards that are independent of each other.

One card's chance q is carried as its hazard, −ln(1 − q). That keeps its digits at both ends, and
the chance that none of n cards has won is just exp(−n × hazard). For several winners, the smaller
tail of the binomial distribution is worked out as a multiple of its largest term.
"""

from functools import cache, lru_cache
from math import isqrt, lgamma, log, log1p, pi

import numpy as np

from bingo.arrays import Floats, Ints
from bingo.effort import report

TAILS_AT_A_TIME = 8_000  # So many fit in the processor's cache, with all their powers.
MOST_SUMMED = 2_000  # With more winners than this, and more other cards too, a tail is integrated.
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


@cache
def _log_factorials(count: int) -> Floats:
    return np.fromiter(map(lgamma, range(1, count + 1)), float)


def log_ways(among: int | Ints, chosen: int) -> Floats:
    """ln C(among, chosen) for counts as small as a dealt pool's; −∞ if there are too few."""
    spare, logs = np.maximum(among - chosen, 0), _log_factorials(2**15)
    return np.where(among < chosen, -np.inf, logs[spare + chosen] - logs[spare] - logs[chosen])


def _exp(power: Floats) -> Floats:
    """np.exp, which is slow where it underflows, as it does for most states in a large crowd."""
    return np.exp(power, out=np.zeros_like(power), where=power > -746)


def _stirling(n: int) -> float:
    """ln n! − (n ln n − n), without the cancellation that the subtraction has for a large n."""
    if n < 40:
        return lgamma(n + 1) - n * log(n) + n
    return log(2 * pi * n) / 2 + (1 / 12 - (1 / 360 - 1 / (1260 * n**2)) / n**2) / n


def exact_winners(hazard: Floats, cards: int, winners: int) -> Floats:
    """The chance that exactly `winners` of the cards have won.

    It is measured from its peak, at q = winners / cards, so that no large logarithms cancel.
    """
    others = cards - winners
    if not winners:
        return _exp(hazard * -float(cards))
    with np.errstate(divide="ignore", over="ignore", invalid="ignore"):
        gain = np.log(np.expm1(-hazard) * (-cards / winners))
        if not others:
            return _exp(float(cards) * np.where(hazard < 1, gain, np.log1p(-np.exp(-hazard))))
        short = log1p(winners / others) - hazard
        if winners > MOST_SUMMED:  # The rounding of `gain` is multiplied by the winners.
            np.log1p(np.expm1(short) * (-others / winners), out=gain, where=gain > -0.5)
    fall = np.minimum(float(winners) * gain + float(others) * short, 0)
    return _exp(fall + (_stirling(cards) - _stirling(winners) - _stirling(others)))


@lru_cache(maxsize=64)
def _coefficients(a: int, b: int) -> Floats:
    """The coefficients of `_summed` in the rows of a square, which ends where they vanish."""
    side = isqrt(min(b, 9 * isqrt(min(a, b)) + 25) - 1) + 1
    steps = np.arange(1.0, side**2)
    ratios = np.maximum(1 - steps / float(b), 0) / (1 + steps / float(a))
    return np.append(1, ratios.cumprod()).reshape(side, side)


def _summed(a: int, b: int, x: Floats) -> Floats:
    """P(at least a of a + b − 1) / P(exactly a), where one card's odds are x·a / b and x ≤ 1.

    That is a polynomial in x. Each row of its coefficients is summed at once, and Horner's rule
    joins the rows.
    """
    square = _coefficients(a, b)
    powers = np.ones((len(square) + 1, len(x)))
    for i in range(len(square)):
        np.multiply(powers[i], x, out=powers[i + 1])
    total, *rows = (square @ powers[:-1])[::-1]
    for row in rows:
        total = total * powers[-1] + row
    return np.asarray(total)


@cache
def _gauss_legendre() -> tuple[Floats, Floats]:
    nodes, weights = np.polynomial.legendre.leggauss(24)
    return (nodes[:, None] + 1) / 2, weights / 2


def _integrated(a: int, b: int, x: Floats) -> Floats:
    """The same ratio as `_summed`, for large a and b: a ∫ (1 − t)ᵃ⁻¹ (1 + odds × t)ᵇ⁻¹ dt.

    The integral runs from 0 to where the integrand, nearly a normal curve, has fallen to e⁻⁴⁰.
    """
    odds, (nodes, weights) = x * (a / b), _gauss_legendre()
    slope, bend = float(a) * (1 - x), float(a) + float(b) * odds**2
    end = 80 / (slope + np.sqrt(slope**2 + 80 * bend))
    power = float(a - 1) * np.log1p(-end * nodes) + float(b - 1) * np.log1p(odds * end * nodes)
    return np.asarray(float(a) * end * (weights @ np.exp(power)))


def _tail(hazard: Floats, cards: int, winners: int, upper: bool) -> Floats:
    """The chance of at least `winners` if `upper`, and otherwise the chance of fewer."""
    a, b, flat = winners, cards - winners + 1, hazard.ravel()
    ratio = _summed if min(a, b) <= MOST_SUMMED else _integrated
    found, early = np.empty(len(flat)), flat <= log1p(a / b)
    for above, side in (True, np.flatnonzero(early)), (False, np.flatnonzero(~early)):
        for start in range(0, len(side), TAILS_AT_A_TIME):
            if start:
                report()
            places = side[start : start + TAILS_AT_A_TIME]
            some = flat[places]
            small = exact_winners(some, cards, winners if above else winners - 1)
            if len(live := np.flatnonzero(small)):
                x = np.expm1(np.minimum(some[live], 600)) * (b / a)
                small[live] *= ratio(a, b, x) if above else ratio(b, a, 1 / x)
            found[places] = small if above == upper else 1 - small
    return found.clip(0, 1).reshape(hazard.shape)


def enough_winners(hazard: Floats, cards: int, winners: int) -> Floats:
    """The chance that at least `winners` of the cards have won."""
    if winners > 1:
        return _tail(hazard, cards, winners, upper=True)
    power = hazard * -float(cards)
    return np.negative(np.expm1(power, out=power), out=power)


def too_few_winners(hazard: Floats, cards: int, winners: int) -> Floats:
    """The chance that fewer than `winners` of the cards have won."""
    if winners > 1:
        return _tail(hazard, cards, winners, upper=False)
    return exact_winners(hazard, cards, 0)
