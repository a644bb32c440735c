"""Strips: tickets, in order, that hold every ball once between them.

With u balls left in each column, the strips number N(u) = Σ over the next ticket's profiles k of
L(k) Π C(uⱼ, kⱼ) N(u − k), where L(k) is the profile's number of layouts. Columns are
interchangeable, so u is kept in ascending order. The terms of this sum also deal a strip.
"""

from dataclasses import dataclass, replace
from math import comb

import numpy as np

from bingo.arrays import BigInts, Ints
from bingo.cache import answers, tables
from bingo.cards import Ticket, checked_card
from bingo.counting.layouts import layouts_with, profiles_of
from bingo.limits import BadInput


@dataclass(frozen=True)
class StripCount:
    """The number of different strips of one ticket design, counted in two ways."""

    number_sets: int
    """The number of ways to share the balls out among the tickets."""
    printed: int
    """The number of strips that look different."""


@dataclass(frozen=True, eq=False)
class TicketStep:
    """The transitions for one ticket of a strip.

    after[state, profile] is the state that the next ticket starts from.
    """

    choices: Ints
    """The ways to choose the ticket's numbers, by [state, profile]; 0 if it does not fit."""
    after: Ints


@dataclass(frozen=True, eq=False)
class StripTables:
    """The tables that count and deal a strip: the profiles, and a step for each ticket."""

    profiles: Ints
    kinds: Ints
    """The distinct profiles once each is sorted ascending. Profile i is of kind `kind[i]`."""
    kind: Ints
    layouts: BigInts
    steps: tuple[TicketStep, ...]

    def terms(self, printed: bool) -> list[BigInts]:
        """The terms of the sum that counts printed strips, or else their number sets.

        terms[t][state, profile] is the number of ways to finish the strip if ticket t has that
        profile.
        """
        ways_from, found = np.array([1], dtype=object), []
        for step in reversed(self.steps):
            states, profiles = np.nonzero(step.choices)
            ways = (
                step.choices[states, profiles].astype(object)
                * ways_from[step.after[states, profiles]]
            )
            found.append(np.zeros(step.choices.shape, dtype=object))
            found[-1][states, profiles] = ways * self.layouts[profiles] if printed else ways
            ways_from = found[-1].sum(axis=1)
        return found[::-1]


@tables
def plan_of(ticket: Ticket) -> StripTables:
    """The tables for counting and dealing strips of this ticket.

    A profile lists the columns in the order of their balls left, fewest first.
    """
    least, most = ticket.min_per_column, min(ticket.fullest_column, max(ticket.balls))
    profiles = profiles_of([range(least, most + 1)] * ticket.columns, ticket.numbers)
    kinds, kind = np.unique(np.sort(profiles), axis=0, return_inverse=True)
    layouts = np.array([layouts_with(ticket, each) for each in kinds.tolist()], dtype=object)
    choose = np.array([[comb(u, k) for k in range(most + 1)] for u in range(max(ticket.balls) + 1)])
    states, steps = np.sort([ticket.balls]), []
    for later in reversed(range(ticket.strip_size)):
        left = (states[:, None] - profiles).astype(np.int8)
        fits = ((left >= later * least) & (left <= later * most)).all(axis=2)
        state, profile = np.nonzero(fits)
        choices, after = np.zeros(fits.shape, dtype=object), np.zeros(fits.shape, dtype=np.int32)
        choices[fits] = choose[states[state], profiles[profile]].astype(object).prod(axis=1)
        rests = np.ascontiguousarray(np.sort(left[fits]))
        keys = rests.view(f"V{ticket.columns}").ravel()
        _, first, after[fits] = np.unique(keys, return_index=True, return_inverse=True)
        states = rests[first].astype(np.int64)
        steps.append(TicketStep(choices, after))
    return StripTables(profiles, kinds, kind.ravel(), layouts[kind.ravel()], tuple(steps))


def count_strips(ticket: Ticket) -> StripCount:
    """The number of different strips of these tickets. The order of the tickets counts.

    >>> count_strips(Ticket(1, (2, 2), per_row=2))
    StripCount(number_sets=4, printed=4)
    """
    if not isinstance(checked_card(ticket), Ticket):
        raise BadInput("Only a Ticket comes in strips. Give one, such as UK90.")
    return _count_strips(replace(ticket, strips=True))


@answers
def _count_strips(ticket: Ticket) -> StripCount:
    plan = plan_of(ticket)
    return StripCount(*(int(plan.terms(printed)[0].sum()) for printed in (False, True)))
