"""Method 1: the exact sum over all states, for cards with column ranges.

Cards are independent only given the state, so P(win by x) = Σ w(c) (1 − (1 − q(c))ⁿ) over the
states with x calls. The table of w and q is built once per game; a new n is one pass over it.
"""

import logging
from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from math import comb, prod

import numpy as np

from bingo.arrays import Floats, Ints, run_starts
from bingo.cache import tables
from bingo.cards import Card
from bingo.effort import room_for
from bingo.odds.binomial import enough_winners, hazard_of, too_few_winners
from bingo.odds.one_card.cover import Cover, all_called, cover_of
from bingo.odds.results import Curve, Ties
from bingo.patterns.goals import Goal

MAX_ARRAY = 4_200_000  # Five columns of 20 balls have 21**5 states.
MAX_TIES_STATES, MAX_TIES_ENTRIES = 3_300_000, 1_200_000  # Before and after they are merged.
MAX_STREAMED = 8_000_000  # For one sum, taken a slice at a time.
CALL_BITS = 10

log = logging.getLogger(__name__)


@dataclass(frozen=True, eq=False)
class States:
    """q's weights as a tensor, with interchangeable columns side by side.

    ranks[j] is column j's place in its group of interchangeable columns. Within a group only
    ascending counts are listed, each standing for all its reorderings.
    """

    balls: tuple[int, ...]
    ranks: tuple[int, ...]
    tensor: Floats

    @property
    def largest_array(self) -> int:
        listed, largest = 1, 0
        for j, (balls, rank) in enumerate(zip(self.balls, self.ranks, strict=True)):
            largest = max(largest, listed * (balls + 1) * prod(self.tensor.shape[j + 1 :]))
            listed = listed * (balls + 1 + rank) // (rank + 1)
        return largest


@dataclass(frozen=True, eq=False)
class StateTable:
    """Distinct (call, q), sorted by call. Call x has entries starts[x] to starts[x + 1]."""

    starts: Ints
    hazard: Floats
    sums: tuple[Floats, ...]


@tables
def states_of(card: Card, goal: Goal, most: int = MAX_ARRAY) -> States | None:
    """None if there are too many states to list."""
    cover = cover_of(card, goal)
    return states_for(cover, most) if cover else None


def states_for(cover: Cover, most: int = MAX_ARRAY) -> States | None:
    if prod(depth + 1 for depth in cover.depths) > MAX_ARRAY:
        return None
    tensor = np.zeros([depth + 1 for depth in cover.depths])
    tensor[tuple(cover.profiles.T)] = cover.weights
    groups = sorted(_interchangeable(cover, tensor), key=len, reverse=True)
    order = [column for group in groups for column in group]
    states = States(
        tuple(cover.balls[column] for column in order),
        tuple(rank for group in groups for rank in range(len(group))),
        tensor.transpose(order),
    )
    return states if states.largest_array <= most else None


def _interchangeable(cover: Cover, tensor: Floats) -> list[list[int]]:
    groups: list[list[int]] = []
    for column, balls in enumerate(cover.balls):
        for group in groups:
            twin = group[0]
            alike = (balls, tensor.shape[column]) == (cover.balls[twin], tensor.shape[twin])
            if alike and (abs(tensor - tensor.swapaxes(twin, column)) <= 1e-13 * abs(tensor)).all():
                group.append(column)
                break
        else:
            groups.append([column])
    return groups


def list_states(states: States, tensors: Sequence[Floats]) -> tuple[Ints, Floats, list[Floats]]:
    """Every state's number of calls and chance w, and the value there of each tensor."""
    calls, last, run = np.zeros((3, 1), dtype=np.int16)
    ways = np.ones(1)
    values = [tensor[None] for tensor in tensors]
    for balls, rank, size in zip(states.balls, states.ranks, states.tensor.shape, strict=True):
        count = np.arange(balls + 1, dtype=np.int16)
        keep = (count >= last[:, None]).ravel() if rank else slice(None)
        called = all_called(balls, size - 1)
        for i, value in enumerate(values):
            terms = value.reshape(len(calls), size, -1)
            summed = terms[..., 0] @ called.T if terms.shape[2] == 1 else called @ terms
            values[i] = summed.reshape(len(calls) * len(count), -1)[keep]
        ways = np.outer(ways, [float(comb(balls, c)) for c in range(balls + 1)]).ravel()[keep]
        if rank:
            run = ((count == last[:, None]) * run[:, None] + 1).ravel()[keep]
            ways *= (rank + 1) / run
        else:
            run = np.ones(len(ways), dtype=np.int16)
        last = np.tile(count, len(calls))[keep]
        calls = (calls[:, None] + count).ravel()[keep]
    total = sum(states.balls)
    ways /= np.array([float(comb(total, call)) for call in range(total + 1)])[calls]
    return calls, ways, [value.ravel() for value in values]


def _table(states: States, extras: Sequence[Floats] = ()) -> StateTable:
    """Sum w, or w × each extra tensor, over the states that share a call and a q.

    The sort key is the call followed by the hazard's leading bits, so that states which are equal
    but for rounding (to about 1e-13) fall together.
    """
    with room_for(states.largest_array * (4 + len(extras)) // 4):
        calls, ways, values = list_states(states, [states.tensor, *extras])
        hazard = hazard_of(values.pop(0))
        weighted = [np.multiply(value, ways, out=value) for value in values] or [ways]
        del ways, values  # Each array is let go as soon as it can be, to keep the peak low.
        key = np.left_shift(calls, 63 - CALL_BITS, dtype=np.int64)
        key |= hazard.view(np.int64) >> CALL_BITS
        order = np.argsort(key).astype(np.int32)
        key.sort()
        runs = run_starts(key)
        del key
        starts = np.searchsorted(
            calls[order][runs], np.arange(sum(states.balls) + 2, dtype=np.int16)
        )
        hazard, sums = hazard[order[runs]], []
        while weighted:
            sums.append(np.add.reduceat(weighted.pop(0)[order], runs))
        return StateTable(starts, hazard, tuple(sums))


@tables
def _odds_table(card: Card, goal: Goal) -> StateTable:
    log.info("Building the table for %s", card)
    states = states_of(card, goal)
    assert states
    return _table(states)


def at_call(card: Card, goal: Goal, call: int) -> tuple[Floats, Floats]:
    """The chances and hazards of the states with this many calls."""
    table = _odds_table(card, goal)
    span = slice(*table.starts[call : call + 2])
    return table.sums[0][span], table.hazard[span]


def curve(card: Card, goal: Goal, cards: int, winners: int) -> Curve:
    """Sum the chance of a win up to the median call, and of none yet from there on."""
    table = _odds_table(card, goal)
    (weight,) = table.sums

    def tail(first: int, stop: int, won: bool) -> Floats:
        starts = table.starts[first : stop + 1]
        span = slice(starts[0], starts[-1])
        terms = (enough_winners if won else too_few_winners)(table.hazard[span], cards, winners)
        terms *= weight[span]
        return np.add.reduceat(terms, starts[:-1] - starts[0])

    end = card.total_balls + 1
    median = bisect_left(range(end), 0.5, key=lambda call: tail(call, call + 1, won=True)[0])
    won, waiting = tail(0, median, won=True), tail(median, end, won=False)
    return Curve(np.concatenate([won, 1 - waiting]), np.concatenate([1 - won, waiting]))


def _steps(states: States) -> list[Floats]:
    """One card's chance to have won on the latest call, and to win on the next, but for a factor.

    A union of u cells that is complete after x calls was completed by the latest with chance u / x.
    It is completed by the next with chance 1 / (balls left) if it lacks exactly one cell.
    """
    just_won, one_short = np.zeros((2, *states.tensor.shape))
    for axis, cells in enumerate(np.ix_(*map(np.arange, states.tensor.shape))):
        term = states.tensor * cells
        just_won += term
        one_short += np.roll(term, -1, axis) - term
    return [just_won, one_short]


@tables
def _ties_table(card: Card, goal: Goal) -> StateTable:
    states = states_of(card, goal)
    assert states
    return _table(states, _steps(states))


Slice = tuple[Ints, Floats, Sequence[Floats]]
"""Some states: their calls, their hazards, and their chances times each of the `_steps`."""


def _slices(states: States) -> Iterator[Slice]:
    """The states for each count in the last column, for when all together are too many."""
    *balls, last = states.balls
    tensors, rest = [states.tensor, *_steps(states)], sum(balls)
    for count, called in enumerate(all_called(last, states.tensor.shape[-1] - 1)):
        parts = [tensor @ called for tensor in tensors]
        part = States(tuple(balls), states.ranks[:-1], parts[0])
        with room_for(part.largest_array):
            calls, ways, (chance, *steps) = list_states(part, parts)
            share = (
                comb(rest, x) * comb(last, count) / comb(rest + last, x + count)
                for x in range(rest + 1)
            )
            ways *= np.fromiter(share, float)[calls]
            yield calls + count, hazard_of(chance), [ways * step for step in steps]


def _worth_a_ties_table(card: Card, goal: Goal) -> bool:
    """It takes half as much room again as the odds' table, both to build and to keep."""
    states = states_of(card, goal)
    listed = states is not None and states.largest_array <= MAX_TIES_STATES
    return listed and len(_odds_table(card, goal).hazard) <= MAX_TIES_ENTRIES


def first_win(card: Card, goal: Goal, cards: int) -> Ties | None:
    """A card wins alone if the others have not won after its call, and first if not before it.

    Rare states with many winners decide the mean, and samples miss them. So this sum is worth
    taking over more states than the odds are.
    """
    slices: Iterable[Slice]
    if _worth_a_ties_table(card, goal):
        table = _ties_table(card, goal)
        of_table = np.repeat(np.arange(card.total_balls + 1), np.diff(table.starts))
        slices = [(of_table, table.hazard, table.sums)]
    elif states := states_of(card, goal, MAX_STREAMED):
        slices = _slices(states)
    else:
        return None
    sums, made = np.zeros((2, card.total_balls + 1)), np.arange(card.total_balls + 1)
    for calls, hazard, steps in slices:
        others_waiting = too_few_winners(hazard, cards - 1, 1)
        sums += [np.bincount(calls, others_waiting * step, len(made)) for step in steps]
    alone, first = float(cards) * (sums / np.maximum([made, made[::-1]], 1)).sum(axis=1)
    return Ties(1 - float(alone), float(first))
