"""Numbered cards and calls, which people keep: a seed gives the same ones in every release.

So nothing here may change what it draws, or in what order. It uses only PCG64's raw bits, which
numpy promises to keep, and whole numbers. tests/library/test_numbered.py pins examples.
"""

from bisect import bisect_right
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from functools import partial
from itertools import accumulate, count, islice

import numpy as np

from bingo.arrays import BigInts, Ints
from bingo.cache import numbered, tables
from bingo.cards import Card, Grid, Ticket, checked_card
from bingo.counting import count_cards
from bingo.counting.layouts import completions, exactly, moves, number_choices
from bingo.counting.strips import plan_of
from bingo.effort import long_ahead, report
from bingo.limits import MAX_NUMBERED, MAX_NUMBERED_CELLS, whole

CARDS, CALLS, BOOKS, DRAWS = 1, 2, 3, 4  # These keys say what a random stream is for.
# Dealing makes this many tries for each different card, so the last one left is missed once in e²⁵
# deals.
PATIENCE = 25
# PATIENCE is counted for at most this many cards. Changing it changes which cards are dealt.
PATIENT_CARDS = 1_200
MANY_TICKETS = 320  # These take about 0.15 s to deal.


class _Stream:
    def __init__(self, *key: int) -> None:
        self._bits = np.random.PCG64(key)

    def shuffled(self, first: int, balls: int) -> list[int]:
        report()
        return list((first + np.argsort(self._bits.random_raw(balls), kind="stable")).tolist())

    def choice(self, ways: Iterable[int]) -> int:
        """A random index, with a chance in proportion to its entry in `ways`.

        One spare word of random bits keeps the bias below 2⁻⁶⁴.
        """
        upto = list(accumulate(ways))
        words = self._bits.random_raw(upto[-1].bit_length() // 64 + 2).tolist()
        return bisect_right(upto, sum(word << 64 * i for i, word in enumerate(words)) % upto[-1])


def _grid(grid: Grid, stream: _Stream) -> list[Ints]:
    numbers = np.zeros((grid.rows, grid.columns), dtype=np.int16)
    for pool in grid.pools:
        drawn = stream.shuffled(pool.first, pool.balls)[: len(pool.cells)]
        if drawn:
            numbers[tuple(zip(*pool.cells, strict=True))] = drawn
    return [numbers]


@tables
def _completions(ticket: Ticket, profile: tuple[int, ...]) -> list[BigInts]:
    return completions(ticket, exactly(ticket, profile) if profile else number_choices(ticket))


def _layout(ticket: Ticket, profile: tuple[int, ...], stream: _Stream) -> Iterator[list[int]]:
    """The rows that each column fills. A layout is as likely as its share of printed tickets."""
    needs, state = [ticket.per_row] * ticket.rows, 0
    steps = moves(ticket.rows, ticket.columns, ticket.per_row)
    for move, ways in zip(steps, _completions(ticket, profile), strict=True):
        subset = stream.choice(ways[state])
        by_need = sorted(range(ticket.rows), key=needs.__getitem__)
        rows = sorted(row for bit, row in enumerate(by_need) if subset >> bit & 1)
        needs, state = [need - (row in rows) for row, need in enumerate(needs)], move[state, subset]
        yield rows


def _bags(ticket: Ticket, stream: _Stream) -> list[list[int]]:
    firsts = accumulate(ticket.balls, initial=1)
    return [stream.shuffled(*column) for column in zip(firsts, ticket.balls, strict=False)]


def _filled(
    ticket: Ticket, layout: Iterable[tuple[int, list[int]]], bags: Sequence[list[int]]
) -> Ints:
    numbers = np.zeros((ticket.rows, ticket.columns), dtype=np.int16)
    for column, rows in layout:
        numbers[rows, column] = sorted(bags[column].pop() for _ in rows)
    return numbers


def _ticket(ticket: Ticket, stream: _Stream) -> list[Ints]:
    bags = _bags(ticket, stream)
    return [_filled(ticket, enumerate(_layout(ticket, (), stream)), bags)]


@tables
def _strip_terms(ticket: Ticket) -> list[BigInts]:
    return plan_of(ticket).terms(printed=True)


def _strip(ticket: Ticket, stream: _Stream) -> list[Ints]:
    """The tickets of one random strip.

    A profile lists the columns by their balls left, and is sorted ascending to be laid out.
    """
    plan, bags, state, found = plan_of(ticket), _bags(ticket, stream), 0, []
    for step, terms in zip(plan.steps, _strip_terms(ticket), strict=True):
        chosen = stream.choice(terms[state])
        by_balls_left = sorted(range(ticket.columns), key=lambda column: len(bags[column]))
        profile, columns = zip(
            *sorted(zip(plan.profiles[chosen].tolist(), by_balls_left, strict=True)), strict=True
        )
        found.append(
            _filled(ticket, zip(columns, _layout(ticket, profile, stream), strict=True), bags)
        )
        state = step.after[state, chosen]
    return found


def number_set(numbers: Ints) -> Hashable:
    """A key that is equal for two cards of one design just when they hold the same numbers."""
    return np.sort(numbers, axis=None).tobytes()


def printing(numbers: Ints) -> Hashable:
    """A key that is equal for two cards of one design just when they look the same."""
    return numbers.tobytes()


def _endless(card: Card, stream: _Stream) -> Iterator[Ints]:
    """An endless series of cards.

    They have new sets of numbers while there are any, then new arrangements, and then may repeat.
    """
    draw: Callable[[_Stream], list[Ints]] = (
        partial(_grid, card)
        if isinstance(card, Grid)
        else partial(_strip if card.strip_size > 1 else _ticket, card)
    )
    counts, dealt = count_cards(card), list[Ints]()
    draws = (draw(stream) for _ in count())
    for key, different in (number_set, counts.number_sets), (printing, counts.printed):
        seen, patience = (
            set(map(key, dealt)),
            PATIENCE * min(different, PATIENT_CARDS) // card.strip_size**2,
        )
        while len(seen) < different:
            new = next(
                (d for d in islice(draws, patience + 1) if seen.isdisjoint(map(key, d))), None
            )
            if new is None:
                break
            seen.update(map(key, new))
            dealt += new
            yield from new
    for each in draws:
        yield from each


def most_numbered(card: Card) -> int:
    """The largest number of numbered cards that can be dealt for this design."""
    return min(MAX_NUMBERED, MAX_NUMBERED_CELLS // (card.rows * card.columns))


@numbered
def _numbered(card: Card, count: int, seed: int, round: int) -> Ints:
    if isinstance(card, Ticket) and count > MANY_TICKETS:
        long_ahead()
    stream = _Stream(CARDS, seed) if round == 1 else _Stream(BOOKS, round, seed)
    return np.array(list(islice(_endless(card, stream), count)))


def numbered_cards(card: Card, count: int, *, seed: int, round: int = 1) -> Ints:
    """The cards that /deal prints, shape (count, rows, columns), with 0 for a blank or free cell.

    A card is the same however many are dealt, and in every release. In books, each `round` has
    new cards.

    >>> from bingo import BALL30
    >>> numbered_cards(BALL30, 2, seed=1).shape
    (2, 3, 3)
    """
    most = most_numbered(checked_card(card))
    wanted = whole(count, "The number of cards to deal", most=most)
    # A hall's phones each ask for another count, and should share a few deals: four per doubling.
    step = 1 << max(0, wanted.bit_length() - 3)
    dealt = min(most, wanted + -wanted % step)
    numbers = _numbered(card, dealt, whole(seed, "The seed", 0), whole(round, "The round"))
    return numbers[:wanted].astype(np.int64)


def calls_of(balls: int, seed: int, round: int) -> list[int]:
    """The order in which the balls are called in a round, derived from the cards' seed."""
    return _Stream(CALLS, seed, round).shuffled(1, balls)


def drawn_calls(balls: int, draw: int, round: int) -> list[int]:
    """The order in which the balls are called in a round, from `draw` and not the cards' seed."""
    return _Stream(DRAWS, round, draw).shuffled(1, balls)
