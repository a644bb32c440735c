"""Cards dealt one by one, each independent of the others."""

from typing import Any

import numpy as np
from numpy.random import Generator

from bingo.arrays import BigInts, Floats, Ints
from bingo.cache import tables
from bingo.cards import Card, Grid, Ticket
from bingo.counting.layouts import completions, exactly, moves, number_choices


def ball_type(card: Card) -> type[np.unsignedinteger[Any]]:
    """The smallest type that holds every ball, with one value to spare."""
    return np.uint8 if card.total_balls < 255 else np.uint16


def deal_loose(card: Card, count: int, rng: Generator) -> Ints:
    """A batch of `count` independent random cards, with shape (rows, columns, count)."""
    batch = np.zeros((card.rows, card.columns, count), dtype=ball_type(card))
    if isinstance(card, Grid):
        for pool in card.pools:
            if pool.cells:
                drawn = _distinct(len(pool.cells), pool.balls, count, batch.dtype, rng)
                batch[tuple(zip(*pool.cells, strict=True))] = drawn + pool.first
    else:
        for column, filled in enumerate(deal_layouts(card, (), count, rng)):
            drawn = _distinct(
                min(card.rows, card.balls[column]), card.balls[column], count, batch.dtype, rng
            )
            write_ascending(batch[:, column], filled, drawn + (1 + sum(card.balls[:column])))
    return batch


def _distinct(numbers: int, balls: int, count: int, dtype: np.dtype[Any], rng: Generator) -> Ints:
    """For each of `count` cards, `numbers` different values below `balls`, in random order.

    Draw i is a rank among the balls not yet taken. Working backwards, later draws step over each
    earlier one, which turns ranks into values in numbers² steps. Past that, a shuffle is cheaper.
    """
    if numbers**2 > 100 * balls:
        every = np.tile(np.arange(balls, dtype=dtype), (count, 1))
        return rng.permuted(every, axis=1, out=every)[:, :numbers].T
    drawn = np.stack([rng.integers(balls - i, size=count, dtype=np.uint16) for i in range(numbers)])
    values = drawn.astype(dtype)
    for i in reversed(range(numbers - 1)):
        values[i + 1 :] += (values[i + 1 :] >= values[i]).view(np.uint8)
    return values


def sort_down(values: Ints) -> None:
    """Sort along the short first axis, in place. Far quicker than np.sort for a few rows."""
    for end in range(1, len(values)):
        for i in range(end, 0, -1):
            low = np.minimum(values[i - 1], values[i])
            np.maximum(values[i - 1], values[i], out=values[i])
            values[i - 1] = low


def running_shares(ways: BigInts) -> Floats:
    """The cumulative sums along each row of `ways`, as shares of that row's total."""
    upto = ways.cumsum(axis=1)
    return np.asarray(upto / np.maximum(upto[:, -1:], 1), dtype=float)


@tables
def _subset_thresholds(ticket: Ticket, profile: tuple[int, ...]) -> tuple[Floats, ...]:
    """Per column and state, the running share of printed tickets that fill each subset of rows."""
    weights = exactly(ticket, profile) if profile else number_choices(ticket)
    return tuple(running_shares(ways).ravel() for ways in completions(ticket, weights))


def deal_layouts(
    ticket: Ticket, profile: tuple[int, ...], count: int, rng: Generator
) -> list[Ints]:
    """Random layouts for `count` tickets: an array for each column, 1 where a row has a number.

    A layout is as likely as its share of printed tickets, or of those with `profile` if it is
    given.
    """
    rows = np.arange(ticket.rows, dtype=np.uint8)[:, None]
    # Each entry is 8 × the numbers that a row still needs, plus the row's index.
    queue = np.repeat(rows + 8 * ticket.per_row, count, axis=1)
    state: Ints = np.zeros(count, dtype=np.intp)
    found = []
    steps = moves(ticket.rows, ticket.columns, ticket.per_row)
    for move, thresholds in zip(steps, _subset_thresholds(ticket, profile), strict=True):
        luck = rng.random(count)
        choice = state << ticket.rows
        for bit in reversed(range(ticket.rows)):
            choice += (thresholds[2**bit - 1 :].take(choice) <= luck).view(np.uint8) << bit
        taken = choice.astype(np.uint8) >> rows & 1
        found.append(np.bitwise_or.reduce(taken << (queue & 7)) >> rows & 1)
        queue -= 8 * taken
        sort_down(queue)
        state = move.take(choice)
    return found


def write_ascending(column: Ints, filled: Ints, drawn: Ints) -> None:
    """Write as many of the drawn numbers as there are filled cells, smallest at the top."""
    numbers = filled.sum(axis=0, dtype=np.uint8)
    for i, values in enumerate(drawn):
        np.maximum(
            values, (numbers <= i).astype(values.dtype) * np.iinfo(values.dtype).max, out=values
        )
    sort_down(drawn)
    above = np.zeros_like(numbers)
    for row, here in enumerate(filled):
        for i, values in enumerate(drawn[: row + 1]):
            column[row] += values * (here & (above == i).view(np.uint8))
        above += here
