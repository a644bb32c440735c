"""Cards drawn uniformly from all legal printed cards.

Inside this module a batch has the shape (rows, columns, cards), so that every step is one
operation on a long run of small integers.
"""

from collections.abc import Iterable
from math import ceil
from typing import Any

import numpy as np
from numpy.random import Generator

from bingo.arrays import BigInts, Floats, Ints
from bingo.cache import tables
from bingo.cards import Card, Cell, Grid, Ticket, checked_card
from bingo.counting.layouts import completions, exactly, moves, number_choices
from bingo.counting.strips import plan_of
from bingo.limits import MAX_DEALT_CELLS, whole


def deal(card: Card, count: int, *, seed: int) -> Ints:
    """`count` cards, shape (count, rows, columns), with 0 for a blank or free cell.

    They are independent, unless they are tickets in strips. Then the last strip may be partial.

    >>> from bingo import UK90
    >>> deal(UK90, 2, seed=1).shape
    (2, 3, 9)
    """
    cells = checked_card(card).rows * card.columns
    count = whole(count, "The number of cards to deal", 0, MAX_DEALT_CELLS // cells)
    batch = deal_hands(card, 1, count, np.random.default_rng(whole(seed, "The seed", 0)))
    return np.moveaxis(batch[:, :, 0], -1, 0).astype(np.int64, order="C")


def ball_type(card: Card) -> type[np.unsignedinteger[Any]]:
    """The smallest type that holds every ball, with one value to spare."""
    return np.uint8 if card.total_balls < 255 else np.uint16


def deal_hands(card: Card, games: int, cards: int, rng: Generator) -> Ints:
    """Shape (rows, columns, games, cards). Each game starts on a new strip."""
    size = card.strip_size
    strips = ceil(cards / size)
    batch = (
        _strips(card, games * strips, rng)
        if isinstance(card, Ticket) and size > 1
        else _loose(card, games * cards, rng)
    )
    return batch.reshape(card.rows, card.columns, games, strips * size)[..., :cards]


def numbers_only(card: Card, batch: Ints) -> Ints:
    """A batch on the card's `places`: a ticket's blanks are squeezed out of its rows."""
    if isinstance(card, Grid):
        return batch
    squeezed = np.zeros((*card.places, *batch.shape[2:]), dtype=batch.dtype)
    before = np.zeros_like(squeezed[:, 0], dtype=np.uint8)
    for column in range(card.columns):
        for place in range(
            max(0, card.per_row + column - card.columns), min(column + 1, card.per_row)
        ):
            squeezed[:, place] += batch[:, column] * (before == place)
        before += batch[:, column] > 0
    return squeezed


def printed_cells(card: Card, numbers: Ints, places: Iterable[Cell]) -> frozenset[Cell]:
    """Where a pattern's cells are on one dealt card."""
    if isinstance(card, Grid):
        return frozenset(places)
    return frozenset((row, int(np.flatnonzero(numbers[row])[i])) for row, i in places)


def _loose(card: Card, count: int, rng: Generator) -> Ints:
    batch = np.zeros((card.rows, card.columns, count), dtype=ball_type(card))
    if isinstance(card, Grid):
        for pool in card.pools:
            if pool.cells:
                drawn = _distinct(len(pool.cells), pool.balls, count, batch.dtype, rng)
                batch[tuple(zip(*pool.cells, strict=True))] = drawn + pool.first
    else:
        for column, filled in enumerate(_layouts(card, (), count, rng)):
            drawn = _distinct(
                min(card.rows, card.balls[column]), card.balls[column], count, batch.dtype, rng
            )
            _write_ascending(batch[:, column], filled, drawn + (1 + sum(card.balls[:column])))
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


def _sort_down(values: Ints) -> None:
    """Sort along the short first axis, in place. Far quicker than np.sort for a few rows."""
    for end in range(1, len(values)):
        for i in range(end, 0, -1):
            low = np.minimum(values[i - 1], values[i])
            np.maximum(values[i - 1], values[i], out=values[i])
            values[i - 1] = low


def _running_shares(ways: BigInts) -> Floats:
    upto = ways.cumsum(axis=1)
    return np.asarray(upto / np.maximum(upto[:, -1:], 1), dtype=float)


@tables
def _subset_thresholds(ticket: Ticket, profile: tuple[int, ...]) -> tuple[Floats, ...]:
    """Per column and state, the running share of printed tickets that fill each subset of rows."""
    weights = exactly(ticket, profile) if profile else number_choices(ticket)
    return tuple(_running_shares(ways).ravel() for ways in completions(ticket, weights))


def _layouts(ticket: Ticket, profile: tuple[int, ...], count: int, rng: Generator) -> list[Ints]:
    """Per column, 1 where a row holds a number. A layout is as likely as its share of tickets.

    With a `profile`, only of the tickets that have it.
    """
    rows = np.arange(ticket.rows, dtype=np.uint8)[:, None]
    queue = np.repeat(rows + 8 * ticket.per_row, count, axis=1)  # 8 × numbers needed + row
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
        _sort_down(queue)
        state = move.take(choice)
    return found


def _write_ascending(column: Ints, filled: Ints, drawn: Ints) -> None:
    """Write as many of the drawn numbers as there are filled cells, smallest at the top."""
    numbers = filled.sum(axis=0, dtype=np.uint8)
    for i, values in enumerate(drawn):
        np.maximum(
            values, (numbers <= i).astype(values.dtype) * np.iinfo(values.dtype).max, out=values
        )
    _sort_down(drawn)
    above = np.zeros_like(numbers)
    for row, here in enumerate(filled):
        for i, values in enumerate(drawn[: row + 1]):
            column[row] += values * (here & (above == i).view(np.uint8))
        above += here


@tables
def _profile_thresholds(ticket: Ticket) -> tuple[Floats, ...]:
    """Per ticket and state, the running share of printed strips that take each profile."""
    return tuple(map(_running_shares, plan_of(ticket).terms(printed=True)))


def _strips(ticket: Ticket, count: int, rng: Generator) -> Ints:
    """Ticket by ticket: a profile, a layout for it, and the next balls of each shuffled column."""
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
        _sort_down(ranked)
        places = (ranked & 15).take(fewest_first.take(choice, axis=1) * count + strips)
        filled, kind = np.empty((ticket.rows, ticket.columns * count), np.uint8), plan.kind[choice]
        for each in np.unique(kind):
            alike = np.flatnonzero(kind == each)
            layouts = _layouts(ticket, tuple(plan.kinds[each].tolist()), len(alike), rng)
            for column, rows in zip(places.take(alike, axis=1), layouts, strict=True):
                filled[:, column.astype(np.intp) * count + alike] = rows
        for j, rows in enumerate(np.split(filled, ticket.columns, axis=1)):
            nexts = strips * ticket.total_balls + (ends[j] - left[j])
            drawn = np.stack([balls.take(nexts + i, mode="clip") for i in range(ticket.rows)])
            _write_ascending(dealt[:, j], rows, drawn)
            left[j] -= rows.sum(axis=0, dtype=np.int16)
        state = step.after[state, choice].astype(np.intp)
    return np.moveaxis(batch, 0, -1).reshape(ticket.rows, ticket.columns, -1)
