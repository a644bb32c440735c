"""Method 2: sample the order of the calls, and keep each card's chance exact along it.

Given the order, cards are independent, so any number of them costs the same. On one pool every
order is alike, and the same sums over a single order are exact.
"""

from dataclasses import dataclass
from math import ceil, prod

import numpy as np

from bingo.arrays import Floats, Ints
from bingo.cache import tables
from bingo.cards import Card
from bingo.effort import report, room_for
from bingo.odds.binomial import enough_winners, hazard_of, too_few_winners
from bingo.odds.one_card.cover import Cover, all_called, cover_of
from bingo.odds.results import Curve, Method, Ties, standard_error
from bingo.patterns.goals import Goal

SEED = 75
ORDER_COUNTS = (10_000, 5_000, 2_500, 1_000, 500, 250, 100, 50)
STEPS_PER_CELL = 40  # Array steps allowed here for one cell of a simulation's budget.
STEPS_PER_STATE = (
    1_000  # Priced high, since every state is kept and is summed again for each crowd.
)
MAX_STATES = 5_100_000
CHUNK = 2_000_000


@dataclass(frozen=True, eq=False)
class Half:
    """Some of the columns, and the distinct profiles that q's terms have on them."""

    columns: range
    balls: tuple[int, ...]
    profiles: Ints

    @property
    def states(self) -> int:
        return prod(balls + 1 for balls in self.balls)

    def factors(self, counts: Ints) -> tuple[Floats, Ints]:
        """Each profile's chance to be all called in each distinct state, and each state's row."""
        counts = counts[self.columns]
        rows = np.arange(counts.shape[1])
        if self.states < 2**62:
            keys = np.ravel_multi_index(tuple(counts), [balls + 1 for balls in self.balls])
            _, first, rows = np.unique(keys, return_index=True, return_inverse=True)
            counts = counts[:, first]
        chances = np.ones((counts.shape[1], len(self.profiles)))
        for balls, count, cells in zip(self.balls, counts, self.profiles.T, strict=True):
            chances *= all_called(balls, int(cells.max()))[:, cells][count]
        return chances, rows


@dataclass(frozen=True, eq=False)
class Split:
    """q as left factors · weights · right factors, which is far cheaper than term by term."""

    left: Half
    right: Half
    weights: Floats

    def affordable_orders(self, budget: float) -> int:
        """The most orders within a budget, in the unit of a simulation's; 0 if too few to use."""
        halves, calls = (self.left, self.right), sum(self.left.balls + self.right.balls) + 1
        per_state = STEPS_PER_STATE + 4 * len(self.weights) + 60 * sum(len(h.balls) for h in halves)

        def steps(states: int) -> int:
            factors = sum(min(states, half.states) * half.profiles.size * 6 for half in halves)
            products = min(states, self.right.states) * self.weights.size // 5
            return states * per_state + factors + products

        kept = (n for n in ORDER_COUNTS if n * calls <= MAX_STATES)
        return next((n for n in kept if steps(n * calls) <= budget * STEPS_PER_CELL), 0)

    def chance(self, counts: Ints) -> Floats:
        (left, left_row), (right, right_row) = self.left.factors(counts), self.right.factors(counts)
        chance: Floats = np.einsum("ij,ij->i", left[left_row], (right @ self.weights.T)[right_row])
        return chance

    def chances(self, counts: Ints) -> Floats:
        """The same, for more states than fit in memory at once."""
        pieces = ceil(counts.shape[1] * max(self.weights.shape) / CHUNK)
        return np.concatenate(
            [self.chance(each) for each in np.array_split(counts, pieces, axis=1)]
        )


@tables
def split_of(card: Card, goal: Goal) -> Split | None:
    cover = cover_of(card, goal)
    return split_for(cover) if cover else None


def split_for(cover: Cover) -> Split | None:
    middle = len(cover.balls) // 2
    halves, places = [], []
    for columns in range(middle), range(middle, len(cover.balls)):
        profiles, place = np.unique(cover.profiles[:, columns], axis=0, return_inverse=True)
        halves.append(Half(columns, cover.balls[columns.start : columns.stop], profiles))
        places.append(place.ravel())
    shape = [len(half.profiles) for half in halves]
    if prod(shape) > CHUNK:
        return None
    weights = np.zeros(shape)
    weights[tuple(places)] = cover.weights
    return Split(halves[0], halves[1], weights)


@tables
def sample_hazards(card: Card, goal: Goal, orders: int, seed: int = SEED) -> Floats:
    """[call, order]: one card's hazard along each of `orders` random orders of the balls."""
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


def exact_curve(hazard: Floats, cards: int, winners: int) -> Curve:
    return Curve(enough_winners(hazard, cards, winners), too_few_winners(hazard, cards, winners))


def sampled_curve(hazard: Floats, cards: int, winners: int) -> Curve:
    """The error is never put below what one unseen order would change."""
    calls, orders = hazard.shape
    won, errors, calls_saved = np.ones(calls), np.full(calls, 1 / orders), np.zeros(orders)
    for call in range(calls):
        report()
        by_order = enough_winners(hazard[call], cards, winners)
        won[call], errors[call] = by_order.mean(), max(standard_error(by_order), 1 / orders)
        calls_saved += by_order
        if won[call] == 1:
            break
    mean_error = max(standard_error(calls_saved), 1 / orders)
    return Curve(won, 1 - won, Method.SAMPLED, orders, errors, mean_error)


def first_win(hazard: Floats, cards: int) -> Ties:
    """Along one order, which is exact, or averaged over the columns of many."""
    wins_now = np.exp(-hazard[:-1]) * -np.expm1(hazard[:-1] - np.maximum(hazard[:-1], hazard[1:]))
    others_waiting = too_few_winners(hazard, cards - 1, 1)
    alone = float(cards) * (wins_now * others_waiting[1:]).sum(axis=0)
    first = float(cards) * (wins_now * others_waiting[:-1]).sum(axis=0)
    if hazard.ndim == 1:
        return Ties(1 - float(alone), float(first))
    error = max(standard_error(alone), 1 / len(alone))
    return Ties(
        1 - float(alone.mean()),
        float(first.mean()),
        False,
        error,
        max(standard_error(first), 1 / len(first)),
    )
