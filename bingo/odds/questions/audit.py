"""An audit of given cards: whether any repeat, how long a game on them lasts, and who wins it."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import permutations
from math import ceil

import numpy as np
from numpy.typing import ArrayLike

from bingo.arrays import Floats, Ints
from bingo.cards import Card
from bingo.dealing import numbers_only
from bingo.dealing.checking import checked_cards
from bingo.dealing.numbered import number_set
from bingo.effort import report
from bingo.game import Game
from bingo.odds import budgets
from bingo.odds.one_card.single import call_range, most_chance
from bingo.odds.results import Curve, Odds, share_error
from bingo.patterns import Pattern
from bingo.simulation.pools import called_on, steps_per_card, winning_calls

CHUNK = 250_000  # A chunk holds about this many cards × orders, or balls × orders.


@dataclass(frozen=True, eq=False)
class Audit:
    """The result of playing a game on given cards.

    `repeats` are the groups of indexes of cards with the same numbers, and `odds` is when the game
    ends. `wins` is each card's chance to be among the first winners, and `errors` its standard
    error.
    """

    repeats: list[list[int]]
    odds: Odds
    wins: Floats
    errors: Floats

    def __repr__(self) -> str:
        span = f"{100 * self.wins.min():.3g}% to {100 * self.wins.max():.3g}%"
        error = "exact" if self.odds.exact else f"± {100 * self.errors.max():.2g}%"
        repeated = sum(len(group) - 1 for group in self.repeats)
        return (
            f"<Audit: {len(self.wins):,} cards, {repeated:,} repeated, each wins {span}, {error}>"
        )


def _sampled_orders(game: Game) -> Iterator[Ints]:
    balls, rng = game.card.total_balls, np.random.default_rng(budgets.SEED)
    steps = game.cards * steps_per_card(game.goal) + budgets.STEPS_PER_SHUFFLED_BALL * balls
    orders = min(budgets.AUDIT_ORDERS, budgets.DEALT_STEPS // steps)
    size = max(100, CHUNK // max(game.cards, balls) // 100 * 100)
    for chunk in range(chunks := ceil(orders / size)):
        report(chunk / chunks)
        yield rng.permuted(np.tile(np.arange(balls), (size, 1)), axis=1)


def audit(card: Card, pattern: Pattern, cards: ArrayLike) -> Audit:
    """An audit of how a game goes on the given cards: an array as `deal` gives, or nested lists.

    With up to 8 balls every order is played, and the answer is exact. Otherwise it is seeded.

    >>> from bingo import FullCard, Grid
    >>> audit(Grid(1, 2, 6), FullCard(), [[[1, 2]], [[1, 3]], [[3, 4]], [[4, 5]]])
    <Audit: 4 cards, 0 repeated, each wins 28.3% to 31.7%, exact>
    """
    dealt = checked_cards(card, cards)
    game, balls, alike = Game(card, pattern, len(dealt)), card.total_balls, defaultdict(list)
    for index, each in enumerate(dealt):
        alike[number_set(each)].append(index)
    numbers = numbers_only(card, np.moveaxis(dealt, 0, -1))
    exact = balls <= budgets.EVERY_ORDER_BALLS
    ends, firsts = [], np.zeros(len(dealt))
    for orders in [np.array([*permutations(range(balls))])] if exact else _sampled_orders(game):
        for some in np.array_split(orders, ceil(len(orders) / max(100, CHUNK // len(dealt)))):
            won_on = winning_calls(game.goal, numbers, called_on(card, some))
            ends.append(won_on.min(axis=0))
            firsts += np.count_nonzero(won_on == ends[-1], axis=1)
    calls = np.concatenate(ends)
    seen, wins = Curve.observed(calls, balls), firsts / len(calls)
    if exact:
        odds = Curve(seen.won, seen.waiting).between(int(calls.min()), int(calls.max()))
    else:
        most = np.minimum(most_chance(card, game.goal) * len(dealt), 1)
        odds = seen.within(0 * most, most).between(*call_range(card, game.goal))
    errors = np.zeros_like(wins) if exact or len(dealt) == 1 else share_error(wins, len(calls))
    return Audit([group for group in alike.values() if group[1:]], odds, wins, errors)
