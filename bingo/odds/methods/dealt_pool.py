"""The estimate from a pool of M cards or strips, dealt once and played against many orders.

If k of the pool have won by a call, none of a crowd of m has with chance C(M − k, m) / C(M, m).
So one table of k, by call and order, serves every crowd. Each batch has a pool and orders of its
own, so the errors include the luck of both.
"""

from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from bingo.arrays import Floats, Ints
from bingo.cache import answers, once
from bingo.cards import Card
from bingo.effort import report
from bingo.limits import MAX_DEALT
from bingo.odds import budgets
from bingo.odds.binomial import log_ways
from bingo.odds.budgets import BATCHES
from bingo.odds.counts import Winners, shares_of
from bingo.odds.methods import Account, Method
from bingo.odds.results import Basis, Curve
from bingo.patterns.goals import Goal
from bingo.simulation.pools import SPARE, Pools, at_prize, steps_per_card

UNSEEN = 1e-13  # No estimate could notice a chance this small.


def pools_for(card: Card, *goals: Goal, seed: int = budgets.SEED) -> Pools:
    """The dealt pools for these goals.

    They have as many orders as the largest crowd can afford, so that all crowds hear the same
    calls.
    """
    played = budgets.DEALT_STEPS // (budgets.POOL_CARDS * max(map(steps_per_card, goals)))
    orders = min(budgets.GAMES, played, budgets.POOL_ENTRIES // (card.total_balls + 1))
    return Pools(card, BATCHES, orders // BATCHES, seed)


def _between(counts: Ints, call: int, share: float) -> Floats:
    return np.asarray(counts[call] + share * (counts[call + 1] - counts[call]))


@dataclass(frozen=True)
class DealtPool(Method):
    """The method that estimates a game from a table of how many of a dealt pool have won.

    The table cannot tell how many tickets of a strip have won, nor who wins a later prize. Those
    are counted in whole games, on the first cards of each pool.
    """

    seed: int = budgets.SEED
    most_cards = MAX_DEALT

    @once
    def _pools(self) -> Pools:
        return pools_for(self.game.card, self.game.goal, seed=self.seed)

    @property
    def samples(self) -> int:
        """The number of orders of the balls that the pools are played against, in all."""
        return BATCHES * self._table_pools.orders

    @property
    def _table_pools(self) -> Pools:
        on_strips = self.game.card.strip_size > 1
        return replace(self._pools, orders=self._pools.orders // (2 if on_strips else 1))

    @once
    def _table(self) -> tuple[Ints, Ints]:
        """The number k of a pool's strips that have a winner, by [call, batch, order].

        The second array is the same count among the spare strips, for the crowd's partial strip.
        """
        won, spare = self._table_pools.strips_won(self.game.goal, budgets.POOL_CARDS)
        over = self.game.cards % self.game.card.strip_size
        return won, spare[over - 1] if over else np.broadcast_to(np.uint8(0), won.shape)

    @property
    def _strips(self) -> int:
        return self.game.cards // self.game.card.strip_size

    @property
    def _size(self) -> int:
        return int(self._table[0][-1, 0, 0])

    def _games(self) -> Ints:
        return self._pools.winners(self.game.goal, self.game.cards)

    def _none(self, strips: int, drawn: int = 0) -> Floats:
        """For each k, the chance that none of `strips` strips has won when k of the pool have.

        It is conditional on `drawn` other strips having been found not to have won.
        """
        left = (self._size - drawn - np.arange(self._size)).clip(1)
        return np.append(1, (1 - strips / left).clip(0).cumprod())

    def account(self, call: int) -> Account:
        """An explanation of how a crowd's chance follows from the winners in a pool."""
        units = "strips" if self.game.card.strip_size > 1 else "cards"
        return Account(
            f"No exact sum is within reach, so we deal pools of {self._size:,} {units}, and play "
            f"them against {self.samples:,} orders of the balls. If k of a pool have won by call "
            f"{call}, the game is still on only if all of the crowd’s {units} are among the rest.",
            "P = mean of 1 − C(M − k, m) ÷ C(M, m)",
            f"M is the size of a pool, and the crowd has m = {self._strips:,} whole {units}.",
        )

    def _enough(self, calls: slice, winners: int) -> Floats:
        """The chance that at least `winners` cards have won, by [call, batch].

        Loose cards have enough winners if the last of those ranks k or better in the pool.
        """
        if winners > 1 and self.game.card.strip_size > 1:
            return np.asarray((self._games()[calls] >= winners).mean(axis=2))
        (won, spare), size, strips = self._table, self._size, self._strips
        if winners > 1:
            before = np.arange(-1, size)
            ways = log_ways(before, winners - 1) + log_ways(size - 1 - before, strips - winners)
            by_k = np.exp(ways - log_ways(size, strips)).cumsum()
            return np.array([by_k.take(k).mean(axis=1) for k in won[calls]])
        none, rows = self._none(strips), zip(won[calls], spare[calls], strict=True)
        waiting = np.array([np.vecdot(none.take(k), SPARE - r) for k, r in rows])
        return np.asarray(1 - waiting / (SPARE * won.shape[2]))

    def enough_by(self, call: int, winners: int) -> Floats:
        """The estimated chance that at least `winners` cards have won by a call, by batch."""
        return self._enough(slice(call, call + 1), winners).ravel()

    def curve(self, winners: int) -> Curve:
        """The estimated chance that at least `winners` cards have won, by each call.

        The error has a small floor at early calls, where one more winner in a pool would add only
        the crowd's share of that pool.
        """
        won = self._enough(slice(None), winners)
        share = self.game.cards / budgets.POOL_CARDS if winners == 1 else 1
        unseen = np.minimum(won.mean(axis=1) + share, 1) / self.samples
        curve = Curve.of_batches(won, Basis.PLAYED, self.samples, unseen)
        return replace(curve, pooled=winners == 1 or self.game.card.strip_size == 1)

    def moments(self) -> tuple[Floats, Floats]:
        """The mean number of winners by [call, batch], and its variance, from whole games."""
        return self._games().mean(axis=2), self._games().var(axis=(1, 2))

    @answers
    def _first_winners(self) -> Floats:
        """The chance that exactly t cards win first, by [t − 1, batch].

        A ball is once on a strip, so whole strips give t on a call with chance C(new, t) C(M − k, m
        − t) / C(M, m).
        """
        (won, spare), size, strips = self._table, self._size, self._strips
        live = np.nonzero(self._none(strips).take(won[:-1]) > UNSEEN)
        new, rest = np.diff(won, axis=0)[live].astype(int), size - won[1:][live].astype(int)
        odd = np.array([SPARE - spare[1:][live], np.diff(spare, axis=0)[live]]) / SPARE
        found, counts, batch = np.zeros((strips + 2, BATCHES)), np.arange(size + 1), live[1]
        for t in range(strips + 1):
            report()
            others = log_ways(counts, strips - t) - log_ways(size, strips)
            chance = np.exp(log_ways(counts, t)[new] + others[rest])
            found[t : t + 2] += [np.bincount(batch, chance * each, BATCHES) for each in odd]
            more = (new > t) & ((chance > UNSEEN) | (t * (new + rest) < strips * new))
            if not more.any():
                break
            new, rest, odd, batch = new[more], rest[more], odd[:, more], batch[more]
        return np.asarray(found[1 : t + 2] / won.shape[2])

    def at_prize(self, prizes: int) -> Winners:
        """The estimated distribution of the number of winners when the last prize goes."""
        if prizes == 1:
            return Winners.listed(self._first_winners(), 1, self.game.cards, self.samples)
        extra = at_prize(self._games(), prizes)[1] - prizes
        return Winners.listed(shares_of(extra), prizes, self.game.cards, extra.size)

    def _none_yet(self, by: int, whole: int, shared: int, odd: int) -> Floats:
        """The chance that a hand misses on a call with no winner before it, summed up to `by`.

        The hand has `whole` strips, `shared` tickets of another, and `odd` ones of the partial
        strip. It is drawn first, as it must avoid the most. A strip's tickets are all alike.
        """
        (won, spare), size, found = self._table, self.game.card.strip_size, np.zeros(BATCHES)
        drawn, over = whole + bool(shared), self.game.cards % size
        hand, rest = self._none(whole), self._none(self._strips - drawn, drawn)
        for call in range(by):
            chance = rest.take(won[call]) * hand.take(won[call + 1])
            if shared:
                chance *= 1 - _between(won, call, shared / size) / (self._size - whole)
            if over:
                chance *= 1 - _between(spare, call, odd / over) / SPARE
            if chance.max() < UNSEEN:
                break
            found += chance.mean(axis=1)
        return found

    def _first(self, by: int, whole: int, shared: int, odd: int) -> Floats:
        """The chance that a hand is among the first winners, and that it holds them all.

        The arguments describe the hand as for `_none_yet`.
        """
        size, none_yet = self.game.card.strip_size, partial(self._none_yet, by)
        strips, over = divmod(self.game.cards, size)
        others = none_yet(strips - whole - bool(shared), -shared % size, over - odd)
        wins = none_yet(0, 0, 0) - none_yet(whole, shared, odd)
        return np.array([wins, others - none_yet(strips, 0, over)])

    def mine_first(self, mine: int, by: int) -> Floats:
        """The chance that one of my cards wins first, and that only mine do, by batch.

        My cards fill whole strips first.
        """
        whole, more = divmod(mine, self.game.card.strip_size)
        return self._first(by, whole, *((more, 0) if whole < self._strips else (0, more)))

    def first_win(self) -> Floats:
        """The mean number of cards that win first, and the chance that one does so alone.

        It is summed strip by strip: the whole strips are alike, and each has one first winner at
        most.
        """
        strips, over = divmod(self.game.cards, self.game.card.strip_size)
        hands = (strips, (1, 0, 0)), (bool(over), (0, 0, over))
        every = [n * self._first(self.game.card.total_balls, *hand) for n, hand in hands if n]
        return np.asarray(np.sum(every, axis=0))
