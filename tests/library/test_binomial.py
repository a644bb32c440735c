"""The binomial distribution, against sums and integrals that mpmath takes to many digits."""

from math import comb, log, log1p, sqrt

import mpmath
import numpy as np
import pytest
from pytest import approx

from bingo import US75, Lines, winners_by
from bingo.odds.binomial import CERTAIN, enough_winners, exact_winners, log_ways, too_few_winners

mp = mpmath.MPContext()
mp.dps = 70


def true_chances(hazard, cards, winners):
    """The chances of fewer, of exactly so many and of at least so many winners."""
    odds = mp.expm1(hazard)
    exactly = mp.binomial(cards, winners) * odds**winners * mp.exp(-mp.mpf(hazard) * cards)
    above = odds * (cards - winners + 1) < winners
    term, total = exactly, exactly * above
    for k in range(winners, cards) if above else range(winners, 0, -1):
        term *= odds * (cards - k) / (k + 1) if above else k / (odds * (cards - k + 1))
        total += term
        if term < total * 1e-17:
            break
    tails = (1 - total, total) if above else (total, 1 - total)
    return float(tails[0]), float(exactly), float(tails[1])


CASES = [
    *((n, k) for n in (1000, 10**6, 10**18, 10**30) for k in (1, 2, 3, 39, 40, 250, 1000)),
    *[(2, 2), (3, 2), (50, 25), (50, 49), (4000, 2000), (4002, 2001), (10**30, 2001)],
    *[(10**5, 30_000), (10**30, 10**30), (10**30, 10**30 - 5), (10**30, 10**30 - 3000)],
]


@pytest.mark.parametrize(("cards", "winners"), CASES)
def test_both_tails_keep_their_digits(cards, winners):
    others = cards - winners + 1
    spread = sqrt(1 / winners + 1 / others)
    away = (-300, -35, -12, -3, -0.5, 0, 1e-9, 0.5, 3, 6, 12, 35, 300)
    hazards = [log1p(winners / others * np.exp(z * spread)) for z in away]
    hazards += [1e-290, 1e-40, 650 / cards, 30]
    ours = (
        f(np.array(hazards), cards, winners)
        for f in (too_few_winners, exact_winners, enough_winners)
    )
    for hazard, *found in zip(hazards, *ours, strict=True):
        assert found == approx(true_chances(hazard, cards, winners), rel=1e-11, abs=1e-311)


@pytest.mark.parametrize(("cards", "winners"), CASES)
def test_no_chance_and_certainty_are_exact(cards, winners):
    hazards = np.array([[0.0], [CERTAIN]])
    assert enough_winners(hazards, cards, winners).tolist() == [[0], [1]]
    assert too_few_winners(hazards, cards, winners).ravel() == approx([1, 0], rel=0, abs=1e-310)


@pytest.mark.parametrize("cards", [10**16, 10**20])
def test_a_vast_number_of_winners_is_normal(cards):
    for z in -5, -1, 0, 2:
        winners = cards // 4 + round(z * sqrt(cards * 3 / 16))
        assert too_few_winners(np.array([log(4 / 3)]), cards, winners) == approx(
            float(mp.ncdf(z)), rel=1e-14 * sqrt(cards)
        )


def test_the_share_of_winners_settles_in_a_vast_crowd():
    shares = [winners_by(US75, Lines(), cards=n, call=40).quantile(0.5) / n for n in (1e15, 1e30)]
    assert shares[0] == approx(shares[1], rel=1e-6)


def test_ways_to_choose():
    ways = np.exp(log_ways(np.array([-1, 2, 3, 10, 15_000]), 3))
    assert ways == approx([0, 0, 1, 120, comb(15_000, 3)], rel=1e-9)
