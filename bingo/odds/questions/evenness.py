"""Whether a deal uses the balls as evenly as fair deals of its size do."""

from functools import cache
from itertools import pairwise

import numpy as np

from bingo.arrays import Floats, Ints
from bingo.cache import answers
from bingo.cards import Card, Grid
from bingo.counting import count_cards
from bingo.counting.layouts import count_tickets, number_choices
from bingo.dealing import deal_hands
from bingo.effort import report
from bingo.odds.budgets import FAIR_CELLS, FAIR_DEALS, FAIR_PARTS, FEWEST_DEALT, SEED
from bingo.rounding import RELATIVE_TOLERANCE


@answers
def ball_chances(card: Card) -> Floats:
    """For each ball from 1, the chance that a fair card holds it."""
    if isinstance(card, Grid):
        pools = card.pools
        return np.repeat([len(p.cells) / p.balls for p in pools], [p.balls for p in pools])
    if card.strips:
        return np.full(card.total_balls, 1 / card.strip_size)

    @cache
    def chance(balls: int) -> float:
        weights, column = number_choices(card), card.ranges.index(balls)
        weights[column] = [held * ways for held, ways in enumerate(weights[column])]
        return count_tickets(card, weights) / (count_cards(card).printed * balls)

    return np.repeat(list(map(chance, card.ranges)), card.ranges)


def deviations(card: Card, cards: int, counts: Ints) -> Floats:
    """How far each ball's count is from a fair deal's, in binomial standard deviations."""
    chances = ball_chances(card)
    return np.asarray((counts - cards * chances) / np.sqrt(cards * chances * (1 - chances) + 1e-12))


def _unevenness(card: Card, cards: int, counts: Ints) -> Floats:
    """Two measures of counts[deal, ball]: the sum of the squared deviations, and the largest."""
    squares = deviations(card, cards, counts) ** 2
    return np.array([squares.sum(axis=1), squares.max(axis=1)])


@answers
def _fair_unevenness(card: Card, cards: int) -> Floats:
    """The `_unevenness` of many fair deals of this size.

    Dealing them all would be slow. So fewer are dealt and cut into parts, and each fair deal takes
    every part from a random one of those.
    """
    size, width, rng = card.strip_size, card.total_balls + 1, np.random.default_rng([SEED, cards])
    dealt = min(FAIR_DEALS, max(FEWEST_DEALT, FAIR_CELLS // (cards * card.rows * card.columns)))
    cuts = {size * (cards // size * part // FAIR_PARTS) for part in range(FAIR_PARTS)}
    counts = np.zeros((FAIR_DEALS, width), dtype=np.int32)
    for start, end in pairwise([*sorted(cuts), cards]):
        report(start / cards)
        balls = deal_hands(card, dealt, end - start, rng) + width * np.arange(dealt)[:, None]
        part = np.bincount(balls.ravel(), minlength=dealt * width).reshape(dealt, width)
        counts += part[rng.permutation(FAIR_DEALS) % dealt]
    return _unevenness(card, cards, counts[:, 1:])


def p_value(card: Card, cards: int, counts: Ints) -> float:
    """How often a fair deal of `cards` cards uses the balls at least as unevenly as `counts`.

    One measure finds many balls that are a little out, and the other one ball that is far out. A
    deal is ranked by both, and is as uneven as its worse rank.
    """
    every = np.hstack([_unevenness(card, cards, counts[None]), _fair_unevenness(card, cards)])
    below = [
        np.searchsorted(np.sort(each), each * (1 - RELATIVE_TOLERANCE) - 1e-9) for each in every
    ]
    worse = np.max(below, axis=0)
    return float(np.mean(worse >= worse[0]))
