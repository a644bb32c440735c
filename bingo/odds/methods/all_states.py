"""The exact sum over all states, for cards with column ranges.

Cards are independent only given the state, so P(win by x) = Σ w(c) (1 − (1 − q(c))ⁿ) over the
states with x calls. The table of w and q is built once per game; a new n is one pass over it.
"""

from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from math import comb

import numpy as np

from bingo.arrays import Floats, Ints
from bingo.cache import tables
from bingo.cards import Card
from bingo.effort import report, room_for
from bingo.odds import budgets
from bingo.odds.binomial import enough_winners, hazard_of, too_few_winners
from bingo.odds.methods import Account, steps
from bingo.odds.methods.independent import Independent
from bingo.odds.methods.states import (
    States,
    StateTable,
    list_states,
    odds_table,
    states_of,
    table_of,
)
from bingo.odds.methods.steps import NEGLIGIBLE, CallSteps
from bingo.odds.one_card.cover import all_called
from bingo.odds.results import Curve
from bingo.patterns.goals import Goal


class AllStates(Independent):
    """The exact method for cards with column ranges, which sums over every state of the calls."""

    @property
    def instant(self) -> bool:
        """Whether the table of states is small enough to sum for a new crowd at once."""
        states = states_of(self.game.card, self.game.goal)
        return states is not None and states.largest_array <= budgets.INSTANT_STATES

    def account(self, call: int) -> Account:
        """An explanation of the sum over the ways that the calls can fall."""
        return Account(
            "Everyone hears the same calls, so a run in one column helps every card at once. We "
            "take each way that the calls can fall among the columns, find the chance of a winner, "
            "and add them up.",
            "P = Σ w × [1 − (1 − q)ⁿ]",
            f"For each way that the calls up to call {call} can fall, w is its chance, and q is "
            "one card’s chance to have won.",
        )

    def states_at(self, call: int) -> tuple[Floats, Floats]:
        """The chance of each state with this many calls, and one card's hazard in it."""
        table = odds_table(self.game.card, self.game.goal)
        span = slice(*table.starts[call : call + 2])
        return table.sums[0][span], table.hazard[span]

    def steps(self, prizes: int, negligible: float = NEGLIGIBLE) -> Iterator[CallSteps]:
        """The steps into every state on which the last prize might go."""
        return steps.among_states(self.game, prizes, negligible)

    def enough_by(self, call: int, winners: int) -> Floats:
        """The chance that at least `winners` cards have won by a call, as a single batch."""
        weights, hazards = self.states_at(call)
        return np.array([weights @ enough_winners(hazards, self.game.cards, winners)])

    def curve(self, winners: int) -> Curve:
        """The chance that at least `winners` cards have won, by each call.

        The smaller tail is summed: that of a win up to the median call, and of none from there on.
        """
        table, end = odds_table(self.game.card, self.game.goal), self.game.card.total_balls + 1

        def tail(first: int, stop: int, won: bool) -> Floats:
            starts = table.starts[first : stop + 1]
            report()
            span, chance = slice(starts[0], starts[-1]), enough_winners if won else too_few_winners
            terms = chance(table.hazard[span], self.game.cards, winners)
            terms *= table.sums[0][span]
            return np.add.reduceat(terms, starts[:-1] - starts[0])

        median = bisect_left(range(end), 0.5, key=lambda call: tail(call, call + 1, won=True)[0])
        won, waiting = tail(0, median, won=True), tail(median, end, won=False)
        return Curve(np.concatenate([won, 1 - waiting]), np.concatenate([1 - won, waiting]))

    def first_win(self) -> Floats:
        """The mean number of cards that win first, and the chance that one does so alone.

        A card wins first if no other had won before its call, and alone if none has after it.
        """
        card, cards = self.game.card, self.game.cards
        sums, made = np.zeros((2, card.total_balls + 1)), np.arange(card.total_balls + 1)
        for calls, hazard, wins in _ties_slices(card, self.game.goal):
            others_waiting = too_few_winners(hazard, cards - 1, 1)
            sums += [np.bincount(calls, others_waiting * each, len(made)) for each in wins]
        alone, first = float(cards) * (sums / np.maximum([made, made[::-1]], 1)).sum(axis=1)
        return np.array([[first], [alone]])


def _wins(states: States) -> list[Floats]:
    """Tensors in proportion to a card's chance to have won on the latest call, and on the next.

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
    return table_of(states, _wins(states))


Slice = tuple[Ints, Floats, Sequence[Floats]]
"""The calls and hazards of some states, and their chances times each of the `_wins`."""


def _slices(states: States) -> Iterator[Slice]:
    """The states for each count in the last column, for when all together are too many."""
    *balls, last = states.balls
    tensors, rest = [states.tensor, *_wins(states)], sum(balls)
    for count, called in enumerate(all_called(last, states.tensor.shape[-1] - 1)):
        parts = [tensor @ called for tensor in tensors]
        part = States(tuple(balls), states.ranks[:-1], parts[0])
        with room_for(part.largest_array):
            calls, ways, (chance, *wins) = list_states(part, parts)
            share = (
                comb(rest, x) * comb(last, count) / comb(rest + last, x + count)
                for x in range(rest + 1)
            )
            ways *= np.fromiter(share, float)[calls]
            yield calls + count, hazard_of(chance), [ways * each for each in wins]


def _ties_slices(card: Card, goal: Goal) -> Iterable[Slice]:
    """The states for the sum of ties: one cached table if it is small, and otherwise slices.

    A table for ties takes half as much room again as that for the odds, to build and to keep.
    """
    states = states_of(card, goal, budgets.TIES_STATES)
    assert states
    few = states.largest_array <= budgets.TIES_TABLE_STATES
    if not few or len(odds_table(card, goal).hazard) > budgets.TIES_TABLE_ENTRIES:
        return _slices(states)
    table = _ties_table(card, goal)
    calls = np.repeat(np.arange(card.total_balls + 1), np.diff(table.starts))
    return [(calls, table.hazard, table.sums)]
