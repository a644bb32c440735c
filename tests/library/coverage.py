"""How often the truth lies within two standard errors of an estimate, over fresh seeds."""

import numpy as np

from bingo import UK90, US75, Lines, named_pattern
from bingo.game import Game
from bingo.odds.methods import played
from bingo.odds.methods import sampled_orders as orders
from bingo.odds.methods import ticket_rows as rows
from bingo.odds.questions import length as engine
from bingo.simulation import Hall, play

TAIL = 0.01
CROWDS = 20, 600, 10_000


def _played(cards, seed):
    game = Game(US75, Lines(), cards)
    curve = played.observed_curve(play(Hall(game, seed=seed), 200_000 // cards + 50), 75)
    return engine.bounded(game, 1, curve), engine.odds_of(game)


def _sampled(cards, seed):
    game = Game(US75, Lines(), cards)
    curve = orders.sampled_curve(orders.sample_hazards(US75, game.goal, 1_000, seed), cards, 1)
    return engine.bounded(game, 1, curve), engine.odds_of(game)


def _rows(pattern):
    def estimate_and_truth(cards, seed):
        """There is no exact answer, so the truth is a separate sample twelve times as large."""
        game = Game(UK90, pattern, cards)
        size = rows.ORDERS[len(game.goal.rows)]
        samples = (rows.sample_of(UK90, game.goal, *how) for how in ((size, seed), (12 * size, 0)))
        return [engine.bounded(game, 1, rows.curve(UK90, game.goal, s, cards, 1)) for s in samples]

    return estimate_and_truth


METHODS = {
    "played games": _played,
    "sampled orders": _sampled,
    "any row": _rows(Lines()),
    "the top row": _rows(named_pattern("top", UK90)),
}


def comparisons(method, seeds):
    """For each uncertain call: the truth, the estimate and its error."""
    pairs = (METHODS[method](cards, seed) for seed in range(1, seeds + 1) for cards in CROWDS)
    return np.array(
        [
            (truth.by(call), odds.by(call), odds.error(call))
            for odds, truth in pairs
            for call in range(odds.earliest, odds.latest)
            if truth.after(call) > 1e-6
        ]
    ).T


def within_two_errors(method, seeds):
    """The share of chances that do, from 1% to 99% and in the two tails."""
    truth, estimate, error = comparisons(method, seeds)
    hit, tail = abs(estimate - truth) <= 2 * error, np.minimum(truth, 1 - truth) < TAIL
    return hit[~tail].mean(), hit[tail].mean()
