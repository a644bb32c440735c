"""Cards that are dealt once, and played against many orders of the balls at a time."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import starmap
from math import ceil

import numpy as np

from bingo.arrays import Ints
from bingo.cache import deals, tables
from bingo.cards import Card
from bingo.dealing import deal_hands, numbers_only
from bingo.dealing.loose import ball_type
from bingo.effort import long_ahead, report, room_for
from bingo.patterns.goals import Goal
from bingo.simulation import completed_on

SPARE = 255
"""The number of strips beside a pool, for a crowd's partial strip. The count fits in a byte."""
BLOCK_CARDS = 1_530  # This many cards of each pool are dealt at a time.
FEW_CARDS = 24
CHUNK = 120_000  # This many cards × orders are played at a time, to fit the processor's cache.


def called_on(card: Card, places: Ints) -> Ints:
    """The call on which each ball comes, by [ball, order].

    places[order, ball − 1] is the ball's position from 0. Ball 0, a blank or free cell, comes on
    call 0.
    """
    return np.pad(places.T + 1, ((1, 0), (0, 0))).astype(ball_type(card), order="C")


def won_in_orders(goal: Goal, numbers: Ints, calls: Ints) -> Ints:
    """The call on which each card wins, by [card, order], for numbers[row, place, card].

    `calls` is a result of `called_on`, and each step works on whole rows of it.
    """
    report()
    return completed_on(goal, {cell: calls.take(numbers[cell], axis=0) for cell in goal.cells})


def steps_per_card(goal: Goal) -> int:
    """The cost, in steps, of finding one card's winning call in one order and counting it."""
    return sum(map(len, goal.shapes)) + 2 * goal.count * len(goal.shapes) + len(goal.cells) + 20


@deals
def _block(card: Card, pools: int, cards: int, seed: int, index: int) -> Ints:
    """The numbers on one block of each pool's cards, by [pool, row, place, card]."""
    with room_for(pools * cards * card.numbers // 8):
        dealt = deal_hands(card, pools, cards, np.random.default_rng([seed, 1 + index]))
        return np.ascontiguousarray(np.moveaxis(numbers_only(card, dealt), 2, 0))


@dataclass(frozen=True)
class Pools:
    """A set of `count` endless pools of dealt cards, each with `orders` orders of the balls.

    Results are indexed by [call, pool, order].
    """

    card: Card
    count: int
    orders: int
    seed: int

    @property
    def _block_cards(self) -> int:
        return self.card.strip_size * max(SPARE, BLOCK_CARDS // self.card.strip_size)

    @deals
    def _calls(self) -> Ints:
        """The call on which each ball comes, by [pool, ball, order].

        Among a pool's orders each ball is as often early as late, which steadies their mean.
        """
        rng = np.random.default_rng(self.seed)
        turns = np.tile(np.arange(self.orders), (self.card.total_balls, 1))
        times = (rng.permuted(turns, axis=1) + rng.random(turns.shape) for _ in range(self.count))
        return np.array([called_on(self.card, each.T.argsort().argsort()) for each in times])

    def _dealt(self, block: int) -> Iterator[tuple[Ints, Ints]]:
        """One block of each pool's cards, paired with that pool's calls."""
        long_ahead()
        dealt = _block(self.card, self.count, self._block_cards, self.seed, block)
        return zip(dealt, self._calls(), strict=True)

    def _by_call(self, pools: Iterable[Iterable[Ints]]) -> Ints:
        """How many have won by each call, from the parts of each pool's won_on[card, order]."""
        size = self.orders * (self.card.total_balls + 1)
        starts = np.arange(0, size, size // self.orders)
        counts = [sum(np.bincount((w + starts).ravel(), minlength=size) for w in p) for p in pools]
        by_call = (
            np.array(counts).reshape(self.count, self.orders, -1).cumsum(axis=2, dtype=np.uint16)
        )
        return np.ascontiguousarray(np.moveaxis(by_call, 2, 0))

    def _counted(self, goal: Goal, block: int, cards: int, size: int = 1, tickets: int = 1) -> Ints:
        """The number of groups with a winner by each call, among a block's first `cards` cards.

        A group is `size` cards, of which only the first `tickets` count.
        """

        def won_on(numbers: Ints, calls: Ints) -> Iterator[Ints]:
            groups = numbers[..., :cards].reshape(*self.card.places, -1, size)[..., :tickets]
            parts = ceil(groups.shape[2] * tickets * self.orders / CHUNK)
            for part in np.array_split(groups.swapaxes(2, 3), parts, axis=3):
                yield won_in_orders(goal, part, calls).min(axis=0)

        return self._by_call(starmap(won_on, self._dealt(block)))

    def _few(self, goal: Goal, cards: int) -> Ints:
        """The number of winners by each call in a small crowd.

        There the deal matters, so each order takes its cards from another place in the pool.
        """
        size, orders = self.card.strip_size, np.arange(self.orders)
        starts = orders * size * max(1, self._block_cards // size // self.orders)
        places = np.add.outer(np.arange(cards), starts) % self._block_cards
        marks = (
            {cell: calls[numbers[cell][places], orders] for cell in goal.cells}
            for numbers, calls in self._dealt(0)
        )
        return self._by_call([completed_on(goal, marked_on)] for marked_on in marks)

    @deals
    def winners(self, goal: Goal, cards: int) -> Ints:
        """The number of winners among `cards` cards of each pool, by [call, pool, order].

        These are whole games, and every goal and crowd hears the same calls.
        """
        few = FEW_CARDS - FEW_CARDS % self.card.strip_size
        if cards <= few:
            return self._few(goal, cards)
        block, before = divmod(cards - few - 1, self._block_cards)
        return self.winners(goal, cards - 1 - before) + self._counted(goal, 1 + block, before + 1)

    @tables
    def strips_won(self, goal: Goal, cards: int) -> tuple[Ints, list[Ints]]:
        """The number of strips with a winner by each call, among at least `cards` cards.

        A loose card is a strip of one. The list counts, for r = 1, 2, ..., the spare strips with a
        winner among their first r tickets.
        """
        size, blocks = self.card.strip_size, ceil(cards / self._block_cards)
        whole = self._counted(goal, 0, self._block_cards, size, size)
        for block in range(1, blocks):
            report(block / blocks)
            whole += self._counted(goal, block, self._block_cards, size, size)
        spare = (self._counted(goal, blocks, SPARE * size, size, r) for r in range(1, size))
        return whole, [each.astype(np.uint8) for each in spare]


def at_prize(winners: Ints, prizes: int) -> tuple[Ints, Ints]:
    """The call that takes the last prize, and the number of cards that have won by then.

    `winners` has the number of winners by each call along its first axis.
    """
    calls = (winners < prizes).sum(axis=0)
    return calls, np.take_along_axis(winners, calls[None], axis=0)[0].astype(np.int64)
