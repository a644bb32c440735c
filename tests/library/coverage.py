"""How often the truth lies within two standard errors of an estimate, over fresh seeds."""

from dataclasses import replace
from functools import cache

import numpy as np

from bingo import UK90, US75, Lines, named_pattern
from bingo.game import Game
from bingo.odds.choose import method_for
from bingo.odds.methods.dealt_pool import DealtPool
from bingo.odds.methods.sampled_orders import SampledOrders
from bingo.odds.questions.length import odds_by, odds_of

TAIL = 0.01
CROWDS = 2, 20, 600, 10_000


def _against_exact(method):
    def estimate_and_truth(cards, seed):
        game = Game(US75, Lines(), cards)
        return odds_by(method(game, seed)), odds_of(game)

    return estimate_and_truth


def _rows(pattern):
    @cache
    def truth(rows):
        """There is no exact answer, so the truth is a separate sample twelve times as large."""
        return odds_by(replace(rows, orders=12 * rows.orders, seed=0))

    def estimate_and_truth(cards, seed):
        rows = method_for(Game(UK90, pattern, cards))
        return odds_by(replace(rows, seed=seed)), truth(rows)

    return estimate_and_truth


METHODS = {
    "a dealt pool": _against_exact(DealtPool),
    "sampled orders": _against_exact(lambda game, seed: SampledOrders(game, 1_000, seed)),
    "any row": _rows(Lines()),
    "the top row": _rows(named_pattern("top", UK90)),
}


def within_two_errors(method, seeds):
    """The share of estimates that do: chances from 1% to 99%, those in the two tails, and means."""
    pairs = [METHODS[method](cards, seed) for seed in range(1, seeds + 1) for cards in CROWDS]
    truth, estimate, error = np.transpose(
        [
            (truth.by(call), odds.by(call), odds.error(call))
            for odds, truth in pairs
            for call in range(odds.earliest, odds.latest)
            if truth.after(call) > 1e-6
        ]
    )
    hit, tail = abs(estimate - truth) <= 2 * error, np.minimum(truth, 1 - truth) < TAIL
    means = [abs(odds.mean - truth.mean) <= 2 * odds.mean_error for odds, truth in pairs]
    return hit[~tail].mean(), hit[tail].mean(), np.mean(means)
