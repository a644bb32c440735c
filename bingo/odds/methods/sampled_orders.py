"""The estimate that samples the order of the calls, and keeps a card's chance exact along it.

Given the order, cards are independent, so any number of them costs the same.
"""

from dataclasses import dataclass
from math import ceil, prod

import numpy as np

from bingo.arrays import Floats, Ints, keys_of
from bingo.cache import tables
from bingo.cards import Card
from bingo.effort import report, room_for
from bingo.limits import MAX_DEALT
from bingo.odds import budgets
from bingo.odds.binomial import hazard_of
from bingo.odds.methods import Account
from bingo.odds.methods.independent import AlongOrders
from bingo.odds.one_card.cover import Cover, all_called, cover_of
from bingo.odds.results import Basis, Curve
from bingo.patterns.goals import Goal

CHUNK = 2_000_000


@dataclass(frozen=True, eq=False)
class Half:
    """Some of the columns, and the distinct profiles that q's terms have on them."""

    columns: range
    balls: tuple[int, ...]
    profiles: Ints

    @property
    def states(self) -> int:
        """The number of states that these columns can be in."""
        return prod(balls + 1 for balls in self.balls)

    def factors(self, counts: Ints) -> tuple[Floats, Ints]:
        """Each profile's chance to be all called, by [distinct state, profile].

        The second array gives the row of that table for each state in `counts`.
        """
        counts = counts[self.columns]
        rows = np.arange(counts.shape[1])
        if self.states < 2**62:
            keys = keys_of(counts, [balls + 1 for balls in self.balls])
            _, first, rows = np.unique(keys, return_index=True, return_inverse=True)
            counts = counts[:, first]
        chances = np.ones((counts.shape[1], len(self.profiles)))
        for balls, count, cells in zip(self.balls, counts, self.profiles.T, strict=True):
            chances *= all_called(balls, int(cells.max()))[:, cells][count]
        return chances, rows


@dataclass(frozen=True, eq=False)
class Split:
    """One card's chance q, written as left factors · weights · right factors.

    That is far cheaper to evaluate than term by term.
    """

    left: Half
    right: Half
    weights: Floats

    @property
    def orders(self) -> int:
        """The number of orders to sample: the most within budget, or else the fewest allowed."""
        halves, calls = (self.left, self.right), sum(self.left.balls + self.right.balls) + 1
        columns = sum(len(half.balls) for half in halves)
        per_state = budgets.STEPS_PER_STATE + 4 * len(self.weights) + 60 * columns

        def steps(states: int) -> int:
            factors = sum(min(states, half.states) * half.profiles.size * 6 for half in halves)
            products = min(states, self.right.states) * self.weights.size // 5
            return states * per_state + factors + products

        kept = (n for n in budgets.ORDERS if n * calls <= budgets.ORDER_STATES)
        return next(
            (n for n in kept if steps(n * calls) <= budgets.ORDER_STEPS), budgets.ORDERS[-1]
        )

    def chance(self, counts: Ints) -> Floats:
        """One card's chance to have won in each state of counts[column, state]."""
        (left, left_row), (right, right_row) = self.left.factors(counts), self.right.factors(counts)
        chance: Floats = np.einsum("ij,ij->i", left[left_row], (right @ self.weights.T)[right_row])
        return chance

    def chances(self, counts: Ints) -> Floats:
        """The result of `chance`, worked out in pieces for more states than fit in memory."""
        pieces = ceil(counts.shape[1] * max(self.weights.shape) / CHUNK)
        return np.concatenate(
            [self.chance(each) for each in np.array_split(counts, pieces, axis=1)]
        )


@tables
def split_of(card: Card, goal: Goal) -> Split | None:
    """One card's chance for this goal as a `Split`, or None if it has no cover or is too large."""
    cover = cover_of(card, goal)
    return split_for(cover) if cover else None


def split_for(cover: Cover) -> Split | None:
    """The cover split into its left and right columns, or None if that needs too many weights."""
    middle = len(cover.balls) // 2
    halves, places = [], []
    for columns in range(middle), range(middle, len(cover.balls)):
        profiles, place = np.unique(cover.profiles[:, columns], axis=0, return_inverse=True)
        halves.append(Half(columns, cover.balls[columns.start : columns.stop], profiles))
        places.append(place.ravel())
    shape = [len(half.profiles) for half in halves]
    if prod(shape) > budgets.MOST_SPLIT_WEIGHTS:
        return None
    weights = np.zeros(shape)
    weights[tuple(places)] = cover.weights
    return Split(halves[0], halves[1], weights)


@tables
def _hazards(card: Card, goal: Goal, orders: int, seed: int) -> Floats:
    """One card's hazard along each of `orders` random orders of the balls, by [call, order]."""
    split = split_of(card, goal)
    assert split
    balls = split.left.balls + split.right.balls
    columns = np.arange(len(balls), dtype=np.int16)
    called = np.tile(np.repeat(columns, balls), (orders, 1))
    called = np.random.default_rng(seed).permuted(called, axis=1).T
    hazard = np.zeros((len(called) + 1, orders))
    counts = np.zeros((len(balls), 1, orders), dtype=np.int16)
    stride = max(1, CHUNK // (orders * max(*split.weights.shape, len(balls))))
    with room_for(hazard.size + CHUNK):
        for start in range(0, len(called), stride):
            report(start / len(called))
            hits = called[start : start + stride] == columns[:, None, None]
            counts = counts[:, -1:] + hits.cumsum(axis=1, dtype=np.int16)
            chance = split.chance(counts.reshape(len(balls), -1)).reshape(-1, orders)
            hazard[start + 1 : start + 1 + stride] = hazard_of(chance)
    return hazard


@dataclass(frozen=True)
class SampledOrders(AlongOrders):
    """The method that averages a crowd's exact chance over `orders` random orders of the balls."""

    orders: int
    seed: int = budgets.SEED

    @property
    def samples(self) -> int:
        """The number of sampled orders of the balls."""
        return self.orders

    @property
    def instant(self) -> bool:
        """Whether other crowds are cheap. They are not, as each is a pass over all orders."""
        return False

    @property
    def follows(self) -> int:
        """The largest crowd that another method answers. With few orders, a dealt pool serves."""
        return MAX_DEALT if self.orders < budgets.FEW_ORDERS else 1

    @property
    def hazard(self) -> Floats:
        """One card's hazard, by [call, order]."""
        return _hazards(self.game.card, self.game.goal, self.orders, self.seed)

    def account(self, call: int) -> Account:
        """An explanation of the mean over sampled orders of the balls."""
        return Account(
            "Everyone hears the same calls, so a run in one column helps every card at once. The "
            f"calls can fall in too many ways to list, so we try {self.orders:,} orders of the "
            "balls, and work out a card’s exact chance along each.",
            "P = mean of 1 − (1 − q)ⁿ",
            "Here q is that chance.",
        )

    def curve(self, winners: int) -> Curve:
        """The estimated chance that at least `winners` cards have won, by each call."""
        won = np.ones((len(self.hazard), min(self.orders, 10 * budgets.BATCHES)))
        for call, by_batch in enumerate(won):
            report()
            by_batch[:] = self.enough_by(call, winners).reshape(len(by_batch), -1).mean(axis=1)
            if by_batch.min() == 1:
                break
        return Curve.of_batches(won, Basis.SAMPLED, self.orders, np.array(1 / self.orders))
