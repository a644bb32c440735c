"""Tickets dealt in strips, by the terms of the sum that counts them."""

import numpy as np
from numpy.random import Generator

from bingo.arrays import Floats, Ints
from bingo.cache import tables
from bingo.cards import Ticket
from bingo.counting.strips import plan_of
from bingo.dealing.loose import ball_type, deal_layouts, running_shares, sort_down, write_ascending


@tables
def _profile_thresholds(ticket: Ticket) -> tuple[Floats, ...]:
    """For each ticket and state, the cumulative share of printed strips that take each profile."""
    return tuple(map(running_shares, plan_of(ticket).terms(printed=True)))


def deal_strips(ticket: Ticket, count: int, rng: Generator) -> Ints:
    """A batch of `count` random strips, with shape (rows, columns, count × strip size).

    Each ticket in turn gets a profile, a layout for it, and the next balls of each shuffled column.
    """
    plan, state, strips = plan_of(ticket), np.zeros(count, dtype=np.intp), np.arange(count)
    columns, last = np.arange(ticket.columns, dtype=np.int16)[:, None], len(plan.profiles) - 1
    batch = np.zeros((ticket.strip_size, ticket.rows, ticket.columns, count), ball_type(ticket))
    balls = np.tile(np.arange(1, ticket.total_balls + 1, dtype=batch.dtype), (count, 1))
    ends = np.cumsum(ticket.balls)
    for column in np.split(balls, ends[:-1], axis=1):
        rng.permuted(column, axis=1, out=column)
    left = np.repeat(np.array(ticket.balls, dtype=np.int16)[:, None], count, axis=1)
    fewest_first = np.argsort(plan.profiles, kind="stable").T

    for dealt, step, thresholds in zip(batch, plan.steps, _profile_thresholds(ticket), strict=True):
        luck, choice = rng.random(count), np.zeros_like(state)
        for bit in reversed(range(last.bit_length())):
            choice += (thresholds[state, np.minimum(choice + 2**bit - 1, last)] <= luck) << bit
        ranked = 16 * left + columns  # A profile counts the columns by their balls left.
        sort_down(ranked)
        places = (ranked & 15).take(fewest_first.take(choice, axis=1) * count + strips)
        filled, kind = np.empty((ticket.rows, ticket.columns * count), np.uint8), plan.kind[choice]
        for each in np.unique(kind):
            alike = np.flatnonzero(kind == each)
            layouts = deal_layouts(ticket, tuple(plan.kinds[each].tolist()), len(alike), rng)
            for column, rows in zip(places.take(alike, axis=1), layouts, strict=True):
                filled[:, column.astype(np.intp) * count + alike] = rows
        for j, rows in enumerate(np.split(filled, ticket.columns, axis=1)):
            nexts = strips * ticket.total_balls + (ends[j] - left[j])
            drawn = np.stack([balls.take(nexts + i, mode="clip") for i in range(ticket.rows)])
            write_ascending(dealt[:, j], rows, drawn)
            left[j] -= rows.sum(axis=0, dtype=np.int16)
        state = step.after[state, choice].astype(np.intp)
    return np.moveaxis(batch, 0, -1).reshape(ticket.rows, ticket.columns, -1)
