"""Steps from one call to the next, for questions about the cards that win on the same call."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain, combinations_with_replacement
from math import log

import numpy as np
from numpy.typing import NDArray

from bingo.arrays import Floats, Ints, keys_of
from bingo.cache import tables
from bingo.cards import Card
from bingo.effort import report, room_for
from bingo.game import Game
from bingo.odds.binomial import hazard_of
from bingo.odds.budgets import BATCHES
from bingo.odds.methods.states import States, list_states, states_of
from bingo.patterns.goals import Goal

NEGLIGIBLE = 1e-16
BLOCK, CHUNK = 100_000, 6_000  # So many states are sifted, and then summed, at a time.


@dataclass(frozen=True, eq=False)
class CallSteps:
    """The steps into some states, each of which has a chance `weight` and a hazard `after`."""

    weight: Floats
    after: Floats
    before: Floats
    """One card's hazard one call earlier, by [way, state]."""
    share: Floats
    """The chance that the state was reached in each way, by [way, state]."""
    call: Ints
    batch: Ints

    def summed(self, by_way: Floats, batches: int) -> Floats:
        """The sum of values given by [way, state], each times its step's chance, by batch."""
        terms = self.weight * (self.share * by_way).sum(axis=0)
        return np.bincount(self.batch, terms, batches).astype(float)


def _bound(weight: Floats, before: Floats, after: Floats, cards: int, prizes: int) -> Floats:
    """The log of Chernoff's bound on the chance of the last prize here, times its winners."""
    fewest, most = (np.expm1(-hazard) * -float(cards) for hazard in (before, after))
    nearest = np.clip(float(prizes), fewest, most)
    with np.errstate(divide="ignore"):
        bound = prizes - nearest + prizes * np.log(nearest / prizes) + np.log(weight * (1 + most))
    return np.asarray(bound)


def along_orders(hazard: Floats, cards: int, prizes: int, negligible: float) -> Iterator[CallSteps]:
    """The steps of hazard[call, order] on which the last prize might go.

    The steps of each batch add up to one game.
    """
    orders = hazard.shape[1]
    before, after = hazard[:-1].ravel(), hazard[1:].ravel()
    weight = np.array(min(orders, BATCHES) / orders)
    for start in range(0, len(after), BLOCK):
        report()
        span = slice(start, start + BLOCK)
        matter = _bound(weight, before[span], after[span], cards, prizes) > log(negligible)
        some = start + np.flatnonzero(matter & (before[span] < after[span]))
        ones, (made, order) = np.ones(len(some)), np.divmod(some, orders)
        hazards = after[some], before[None, some]
        yield CallSteps(weight * ones, *hazards, ones[None], made + 1, order % BATCHES)


@dataclass(frozen=True, eq=False)
class Lattice:
    """One card's hazard in every state, with an axis for each group of interchangeable columns."""

    hazard: Floats
    counts: tuple[Ints, ...]
    """For each axis, the calls in each of its columns, by [column, place]."""
    back: tuple[Ints, ...]
    """For each of the `counts`, how far back in `hazard` the state with one call fewer lies."""
    live: Ints
    """The states in which a card's chance has just risen."""
    weight: Floats
    """The chance of each live state."""
    lowest: NDArray[np.float32]
    """The lowest hazard one call before each live state."""


def _axes(states: States) -> Iterator[tuple[Ints, Ints]]:
    """The ascending counts of each group of columns, and the places that have one call fewer."""
    firsts = [j for j, rank in enumerate(states.ranks) if rank == 0]
    for first, end in zip(firsts, [*firsts[1:], len(states.ranks)], strict=True):
        balls, columns = states.balls[first], end - first
        every = chain.from_iterable(combinations_with_replacement(range(balls + 1), columns))
        counts = np.fromiter(every, np.int16).reshape(-1, columns)  # Ten columns make millions.
        bases, steps = [balls + 1] * columns, np.eye(columns, dtype=np.int16)
        keys = keys_of(counts.T, bases)
        fewer = (keys_of(np.sort((counts - one).clip(0)).T, bases) for one in steps)
        yield counts.T, np.array([np.searchsorted(keys, each).astype(np.int32) for each in fewer])


@tables
def _lattice(card: Card, goal: Goal) -> Lattice:
    states = states_of(card, goal)
    assert states
    with room_for(states.largest_array):
        counts, earlier = zip(*_axes(states), strict=True)
        _, ways, (chance,) = list_states(states, [states.tensor])
        hazard = hazard_of(chance).reshape([each.shape[1] for each in counts])
        del chance
        lowest = hazard.copy()
        for axis, places in enumerate(earlier):
            for place in places:
                report()
                np.minimum(lowest, hazard.take(place, axis), out=lowest)
        risen = (lowest < hazard).ravel()
        lowest = lowest.astype(np.float32).ravel()[risen]  # It only feeds a bound.
        ways, live = ways[risen], np.flatnonzero(risen).astype(np.int32)
        strides = (stride // hazard.itemsize for stride in hazard.strides)
        back = (
            (np.arange(e.shape[1], dtype=e.dtype) - e) * n
            for e, n in zip(earlier, strides, strict=True)
        )
        return Lattice(hazard, counts, tuple(back), live, ways, lowest)


def among_states(game: Game, prizes: int, negligible: float) -> Iterator[CallSteps]:
    """The steps between all of a game's states on which the last prize might go.

    Of a state's x calls, each is as likely as any other to have been the last.
    """
    lattice = _lattice(game.card, game.goal)
    hazard, live = lattice.hazard, lattice.live

    def mattering(some: slice) -> Ints:
        before, after = lattice.lowest[some].astype(float), hazard.take(live[some])
        bound = _bound(lattice.weight[some], before, after, game.cards, prizes)
        return int(some.start) + np.flatnonzero(bound > log(negligible))

    blocks = (mattering(slice(at, at + BLOCK)) for at in range(0, len(live), BLOCK))
    for some in (block[at : at + CHUNK] for block in blocks for at in range(0, len(block), CHUNK)):
        report()
        state = live[some]
        places = np.unravel_index(state, hazard.shape)
        counts, back = (
            np.vstack([axis.take(place, 1) for axis, place in zip(axes, places, strict=True)])
            for axes in (lattice.counts, lattice.back)
        )
        after, calls = hazard.take(state), counts.sum(axis=0)
        before = np.minimum(hazard.take(state - back), after)  # Rounding can swap them.
        yield CallSteps(lattice.weight[some], after, before, counts / calls, calls, 0 * state)
