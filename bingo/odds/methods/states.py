"""Every state of the calls, on a card with column ranges: its chance w, and one card's chance q."""

import logging
from collections.abc import Sequence
from dataclasses import dataclass
from math import comb, prod

import numpy as np

from bingo.arrays import Floats, Ints, run_starts
from bingo.cache import tables
from bingo.cards import Card
from bingo.effort import report, room_for
from bingo.odds import budgets
from bingo.odds.binomial import hazard_of
from bingo.odds.one_card.cover import Cover, all_called, cover_of
from bingo.patterns.goals import Goal

CALL_BITS = 10

log = logging.getLogger(__name__)


@dataclass(frozen=True, eq=False)
class States:
    """The weights of one card's chance q as a tensor, with interchangeable columns side by side.

    ranks[j] is column j's place in its group of interchangeable columns. Within a group only
    ascending counts are listed, each standing for all its reorderings.
    """

    balls: tuple[int, ...]
    ranks: tuple[int, ...]
    tensor: Floats

    @property
    def largest_array(self) -> int:
        """The number of entries in the largest array that listing these states takes."""
        listed, largest = 1, 0
        for j, (balls, rank) in enumerate(zip(self.balls, self.ranks, strict=True)):
            largest = max(largest, listed * (balls + 1) * prod(self.tensor.shape[j + 1 :]))
            listed = listed * (balls + 1 + rank) // (rank + 1)
        return largest


@dataclass(frozen=True, eq=False)
class StateTable:
    """The distinct pairs of a call and one card's hazard, with sums over their states.

    The pairs are sorted by call, and call x has entries starts[x] to starts[x + 1].
    """

    starts: Ints
    hazard: Floats
    sums: tuple[Floats, ...]


@tables
def states_of(card: Card, goal: Goal, most: int = budgets.MOST_STATES) -> States | None:
    """The states of the calls for this card and goal, or None if there are too many to list."""
    cover = cover_of(card, goal)
    return states_for(cover, most) if cover else None


def states_for(cover: Cover, most: int = budgets.MOST_STATES) -> States | None:
    """The states of the calls for a cover, or None if they need an array larger than `most`."""
    if prod(depth + 1 for depth in cover.depths) > budgets.MOST_STATES:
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
            report()
            terms = value.reshape(len(calls), size, -1)
            summed = terms[..., 0] @ called.T if terms.shape[2] == 1 else called @ terms
            values[i] = summed.reshape(len(calls) * len(count), -1)[keep]
        ways = np.outer(ways, [float(comb(balls, c)) for c in range(balls + 1)]).ravel()[keep]
        report()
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


def table_of(states: States, extras: Sequence[Floats] = ()) -> StateTable:
    """A table of w, or of w × each extra tensor, summed over states that share a call and a q.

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
        report()
        order = np.argsort(key).astype(np.int32)
        report()
        key.sort()
        runs = run_starts(key)
        del key
        starts = np.searchsorted(
            calls[order][runs], np.arange(sum(states.balls) + 2, dtype=np.int16)
        )
        hazard, sums = hazard[order[runs]], []
        while weighted:
            report()
            sums.append(np.add.reduceat(weighted.pop(0)[order], runs))
        return StateTable(starts, hazard, tuple(sums))


@tables
def odds_table(card: Card, goal: Goal) -> StateTable:
    """The table of the states' chances, which gives this game's odds for any crowd."""
    log.info("Building the table for %s", card)
    states = states_of(card, goal)
    assert states
    return table_of(states)
