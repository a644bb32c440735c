"""A ticket's patterns of blanks, counted column by column.

Between two columns only one thing matters: how many numbers each row still needs. Rows are
interchangeable, so a state is those needs in ascending order. A column fills a subset of the rows,
written as a bit mask over that order. The largest ticket has about 7,000 states.
"""

from collections.abc import Sequence
from itertools import product
from math import comb

import numpy as np

from bingo.arrays import BigInts, Ints
from bingo.cache import tables
from bingo.cards import Ticket
from bingo.effort import report

Weights = Sequence[Sequence[int]]
"""A table in which weights[j][k] is the ways for column j to hold k numbers in given rows."""


def number_choices(ticket: Ticket) -> list[list[int]]:
    """The weights that count different numbers as different: C(range, k) where k is legal."""
    legal = range(ticket.min_per_column, ticket.fullest_column + 1)
    return [
        [comb(size, k) if k in legal else 0 for k in range(ticket.rows + 1)]
        for size in ticket.balls
    ]


def blank_choices(ticket: Ticket) -> list[list[int]]:
    """The weights that ignore the numbers: 1 where k is legal."""
    return [[min(ways, 1) for ways in column] for column in number_choices(ticket)]


def profiles_of(legal: Sequence[Sequence[int]], numbers: int) -> Ints:
    """Every profile that adds up to `numbers`, with one of the counts legal[j] in column j."""
    started: list[tuple[int, ...]] = [()]
    for done, counts in enumerate(legal, start=1):
        least, most = sum(map(min, legal[done:])), sum(map(max, legal[done:]))
        started = [
            (*start, k)
            for start, k in product(started, counts)
            if least <= numbers - sum(start) - k <= most
        ]
    return np.array(started)


def exactly(ticket: Ticket, profile: Sequence[int]) -> list[list[int]]:
    """The weights that allow column j only profile[j] numbers."""
    return [[int(k == n) for k in range(ticket.rows + 1)] for n in profile]


@tables
def moves(rows: int, columns: int, per_row: int) -> tuple[Ints, ...]:
    """The transition table of each column.

    moves[j][state, subset] is the state after column j fills that subset of the rows, or -1 if no
    ticket goes that way.
    """
    subsets = np.arange(2**rows)[:, None] >> np.arange(rows) & 1
    digits = (per_row + 1) ** np.arange(rows)
    needs = np.full((1, rows), per_row)
    found = []
    for columns_left in reversed(range(columns)):
        after = np.sort(needs[:, None] - subsets)
        alive = (after[..., 0] >= 0) & (after[..., -1] <= columns_left)
        _, first, state = np.unique(after[alive] @ digits, return_index=True, return_inverse=True)
        move = np.full(alive.shape, -1)
        move[alive] = state
        found.append(move)
        needs = after[alive][first]
    return tuple(found)


def completions(ticket: Ticket, weights: Weights) -> list[BigInts]:
    """The number of ways to finish a ticket from each column.

    completions[j][state, subset] counts the ways in which column j fills that subset of the rows.
    """
    sizes = np.bitwise_count(np.arange(2**ticket.rows))
    ways_from = np.array([1], dtype=object)
    found = []
    steps = moves(ticket.rows, ticket.columns, ticket.per_row)
    for move, weight in zip(reversed(steps), reversed(weights), strict=True):
        report()
        or_dead_end = np.append(ways_from, 0)
        found.append(or_dead_end[move] * np.array(weight, dtype=object)[sizes])
        ways_from = found[-1].sum(axis=1)
    return found[::-1]


def count_tickets(ticket: Ticket, weights: Weights) -> int:
    """The number of tickets, where column j can hold k numbers in weights[j][k] ways."""
    return int(completions(ticket, weights)[0].sum())


def layouts_with(ticket: Ticket, profile: Sequence[int]) -> int:
    """The number of layouts whose column j holds profile[j] numbers."""
    return count_tickets(ticket, exactly(ticket, profile))
