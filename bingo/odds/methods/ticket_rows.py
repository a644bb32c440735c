"""Whole rows on many tickets: sampled orders of the balls, against a control that is exact.

Columns ascend, so a ticket's chance q depends on which balls were called, and not only on how many
in each column. Let u be the same chance with unsorted columns. It is the mean of q given the
state, so its sum over all states is exact. With f the chance that enough tickets have won, only
the small remainder f(q) − f(u) − f′(u)(q − u) is sampled.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations, product

import numpy as np
from numpy.typing import NDArray

from bingo.arrays import Floats, Ints
from bingo.cache import tables
from bingo.cards import Ticket
from bingo.counting import count_cards
from bingo.counting.layouts import number_choices
from bingo.effort import report, room_for
from bingo.odds import budgets
from bingo.odds.binomial import enough_winners, exact_winners, hazard_of
from bingo.odds.methods import Account, states
from bingo.odds.methods.independent import AlongOrders
from bingo.odds.methods.sampled_orders import split_for
from bingo.odds.one_card.cover import Cover
from bingo.odds.one_card.single import at_least
from bingo.odds.results import Basis, Curve
from bingo.patterns.goals import WholeRows

BIN = 0.01  # States whose hazards are within 1% are summed as one.
BATCH = 1_536

Singles = NDArray[np.float32]
RowIndexes = tuple[int, ...]
Filled = tuple[int, ...]
"""The filled cells of one column: for each row, 1 if it holds a number."""


def _terms(goal: WholeRows) -> Iterator[tuple[int, RowIndexes]]:
    """The inclusion-exclusion terms for enough complete rows: a weight, and rows all complete."""
    for size in range(goal.needed, len(goal.rows) + 1):
        weight = at_least(goal.needed, size)
        yield from ((weight, rows) for rows in combinations(goal.rows, size))


def _columns(ticket: Ticket) -> list[dict[Filled, int]]:
    """For each column, the number of choices of numbers for each way to fill its rows."""
    fills = list(product((0, 1), repeat=ticket.rows))
    return [{f: ways[sum(f)] for f in fills if ways[sum(f)]} for ways in number_choices(ticket)]


@tables
def control_of(ticket: Ticket, goal: WholeRows) -> Cover | None:
    """The control u as a `Cover`, or None for a ticket that is too large.

    Its terms are the profiles of the complete rows.
    """
    small = ticket.rows <= budgets.TICKET_ROWS and ticket.columns <= budgets.TICKET_COLUMNS
    if not small or max(ticket.balls) > budgets.TICKET_COLUMN_BALLS:
        return None
    tensor = np.zeros((len(goal.rows) + 1,) * ticket.columns)
    for size in range(goal.needed, len(goal.rows) + 1):
        weight = sum(weight for weight, rows in _terms(goal) if len(rows) == size)
        tensor[(slice(size + 1),) * ticket.columns] += weight * _profile_shares(ticket, size)
    cover = Cover(ticket.balls, np.argwhere(tensor), tensor[tensor != 0])
    return cover if states.states_for(cover) else None


def _profile_shares(ticket: Ticket, size: int) -> Floats:
    """The share of tickets whose first `size` rows have each profile."""
    ways: dict[Filled, Floats] = {(0,) * ticket.rows: np.ones(1)}
    for done, column in enumerate(_columns(ticket), start=1):
        least, grown = ticket.per_row - (ticket.columns - done), dict[Filled, Floats]()
        for (state, before), (filled, choices) in product(ways.items(), column.items()):
            after = tuple(map(sum, zip(state, filled, strict=True)))
            if least <= min(after) and max(after) <= ticket.per_row:
                if after not in grown:
                    grown[after] = np.zeros((len(before), size + 1))
                grown[after][:, sum(filled[:size])] += choices * before
        ways = {state: each.ravel() for state, each in grown.items()}
    (total,) = ways.values()
    return total.reshape((size + 1,) * ticket.columns) / count_cards(ticket).printed


def _ascending(balls: int, must_be_called: Sequence[bool]) -> Floats:
    """For each bit mask of called balls, how many ascending choices of numbers fit it.

    A choice fits if it has a called ball at each place where `must_be_called` is true.
    """
    masks = np.arange(2**balls)
    ways = np.eye(len(must_be_called) + 1, 1) * np.ones(len(masks))
    for ball in range(balls):
        for place in reversed(range(len(must_be_called))):
            ways[place + 1] += ways[place] * (masks >> ball & 1 if must_be_called[place] else 1)
    return np.asarray(ways[-1])


def _swept(columns: Sequence[dict[Filled, Singles]], masks: Ints, ticket: Ticket) -> Singles:
    """The ways to fill these columns, by how many numbers each row gets."""
    ways = np.ones((*(1,) * ticket.rows, masks.shape[1]), dtype=np.float32)
    for column, mask in zip(columns, masks, strict=True):
        side = min(len(ways), ticket.per_row) + 1
        grown = np.zeros((*(side,) * ticket.rows, len(mask)), dtype=np.float32)
        for filled, weights in column.items():
            part = ways[tuple(slice(side - one) for one in filled)]
            to = (slice(one, one + n) for one, n in zip(filled, part.shape, strict=False))
            grown[tuple(to)] += part * weights.take(mask)
        ways = grown
    return ways


def all_complete(ticket: Ticket, rows: RowIndexes, masks: Ints) -> Floats:
    """The chance that these rows are complete, for each set of called balls in masks[column].

    It uses a transfer matrix over how full the rows are, from both ends to the middle column.
    """
    columns = [
        {
            f: _ascending(balls, [r in rows for r, one in enumerate(f) if one]).astype(np.float32)
            for f in fills
        }
        for balls, fills in zip(ticket.balls, _columns(ticket), strict=True)
    ]
    middle, found = ticket.columns // 2, np.zeros(masks.shape[1])
    axes = "abc"[: ticket.rows]
    for start in range(0, len(found), BATCH):
        report()
        batch = masks[:, start : start + BATCH].astype(np.intp)
        left = _swept(columns[:middle], batch[:middle], ticket)
        right = np.flip(
            _swept(columns[middle + 1 :], batch[middle + 1 :], ticket), tuple(range(ticket.rows))
        )
        for filled, weights in columns[middle].items():
            # With i numbers on the left, a row finds its rest at i + shift on the flipped right.
            shifts = [len(right) - 1 - ticket.per_row + one for one in filled]
            spans = [
                (max(0, -shift), max(0, -shift, min(len(left), len(right) - shift)))
                for shift in shifts
            ]
            ours = left[tuple(slice(*span) for span in spans)]
            theirs = right[
                tuple(slice(a + s, b + s) for (a, b), s in zip(spans, shifts, strict=True))
            ]
            meeting = np.einsum(f"{axes}n,{axes}n->n", ours, theirs)
            found[start : start + BATCH] += meeting * weights.take(batch[middle])
    return found / float(count_cards(ticket).printed)


@tables
def _sample(ticket: Ticket, goal: WholeRows, count: int, seed: int) -> tuple[Floats, Floats]:
    """One ticket's hazard, with sorted and with unsorted columns, by [call, order]."""
    cover = control_of(ticket, goal)
    split = cover and split_for(cover)
    assert split
    column = np.repeat(np.arange(ticket.columns), ticket.balls)
    bit = np.concatenate([1 << np.arange(balls, dtype=np.int16) for balls in ticket.balls])
    every = np.tile(np.arange(ticket.total_balls), (count, 1))
    called = np.random.default_rng(seed).permuted(every, axis=1).T
    with room_for(called.size * ticket.columns):
        bits = np.where(column[called] == np.arange(ticket.columns)[:, None, None], bit[called], 0)
        masks = np.pad(bits.cumsum(axis=1, dtype=np.int16), ((0, 0), (1, 0), (0, 0)))
        masks = masks.reshape(ticket.columns, -1)
        chance = sum(weight * all_complete(ticket, rows, masks) for weight, rows in _terms(goal))
        control = split.chances(np.bitwise_count(masks).astype(np.int16))
    return hazard_of(np.reshape(chance, (-1, count))), hazard_of(control.reshape(-1, count))


@tables
def _binned(ticket: Ticket, goal: WholeRows) -> tuple[Ints, Floats, Floats]:
    """The calls, chances and hazards of the control's states, merged into bins of like hazard.

    Each bin has the weighted mean of its states' hazards.
    """
    cover = control_of(ticket, goal)
    listed = cover and states.states_for(cover)
    assert listed
    with room_for(listed.largest_array):
        calls, ways, (chance,) = states.list_states(listed, [listed.tensor])
        hazard = hazard_of(chance)
        level = (np.log(hazard.clip(1e-30)) / BIN).astype(np.int32)
        level -= level.min()
        levels = int(level.max()) + 1
        key = calls.astype(np.intp) * levels + level
        weights = np.bincount(key, ways).astype(float)
        used = np.flatnonzero(weights)
        return used // levels, weights[used], np.bincount(key, ways * hazard)[used] / weights[used]


@dataclass(frozen=True)
class TicketRows(AlongOrders):
    """The method for whole rows on loose tickets: an exact control, and a sampled remainder."""

    ticket: Ticket
    goal: WholeRows
    orders: int
    seed: int = budgets.SEED

    @property
    def samples(self) -> int:
        """The number of sampled orders of the balls."""
        return self.orders

    @property
    def hazard(self) -> Floats:
        """One ticket's hazard with sorted columns, by [call, order]."""
        return _sample(self.ticket, self.goal, self.orders, self.seed)[0]

    def account(self, call: int) -> Account:
        """An explanation of the mean over sampled orders, most of which is summed exactly."""
        return Account(
            "Low numbers sit in a ticket’s top row, so it matters just which balls were called. "
            f"We try {self.orders:,} orders of the balls, and work out a ticket’s exact chance "
            "along each.",
            "P = mean of 1 − (1 − q)ⁿ",
            "Here q is that chance. Most of this mean is summed exactly, so little is sampled.",
        )

    def _enough(self, span: slice, winners: int) -> Floats:
        """The chance that at least `winners` tickets have won, by [call, order].

        It is the exact sum for the control, plus each order's remainder.
        """
        (calls, weights, hazards), cards = _binned(self.ticket, self.goal), self.game.cards
        some = slice(*np.searchsorted(calls, [span.start, span.stop]))
        terms = weights[some] * enough_winners(hazards[some], cards, winners)
        q, u = (each[span] for each in _sample(self.ticket, self.goal, self.orders, self.seed))
        remainder = enough_winners(q, cards, winners) - enough_winners(u, cards, winners)
        slope = float(cards) * exact_winners(u, cards - 1, winners - 1)
        remainder -= slope * (np.expm1(-u) - np.expm1(-q))
        return np.asarray(np.bincount(calls[some] - span.start, terms)[:, None] + remainder)

    def enough_by(self, call: int, winners: int) -> Floats:
        """The estimated chance that at least `winners` tickets have won by a call, by order."""
        return self._enough(slice(call, call + 1), winners).ravel()

    def curve(self, winners: int) -> Curve:
        """The estimated chance that at least `winners` tickets have won, by each call."""
        by_order = self._enough(slice(0, self.ticket.total_balls + 1), winners)
        won = by_order.mean(axis=1)
        # One order that was not drawn could move a chance by this much, and so could the bins.
        unseen = np.minimum(abs(won), np.maximum(1 - won, 1e-9)) / self.orders
        return Curve.of_batches(by_order, Basis.SAMPLED, self.orders, unseen)
