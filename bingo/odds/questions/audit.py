"""An audit of given cards: how evenly they use the balls, how long a game lasts, and who wins."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import permutations
from math import ceil
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import ArrayLike

from bingo.arrays import Floats, Ints
from bingo.cache import once
from bingo.cards import Card
from bingo.dealing import numbers_only
from bingo.dealing.given import GivenCards, given_cards
from bingo.dealing.numbered import number_set
from bingo.effort import report
from bingo.game import Game
from bingo.odds import budgets
from bingo.odds.one_card.single import call_range, most_chance
from bingo.odds.questions import evenness
from bingo.odds.results import Curve, Odds, share_error
from bingo.patterns import Pattern
from bingo.simulation.pools import called_on, steps_per_card, won_in_orders

if TYPE_CHECKING:
    import pandas as pd

UNEVEN = 0.05  # The summary calls a deal uneven if its p-value is below this.
CHUNK = 250_000  # A chunk holds about this many cards × orders, or balls × orders.


@dataclass(frozen=True, eq=False)
class Audit:
    """The result of playing a game on given cards.

    `repeats` are the groups of indexes of cards with the same numbers, and `odds` is when the game
    ends. `wins` is each card's chance to be among the first winners, and `errors` its standard
    error. `shares` is each card's expected share of one prize that ties split, so they add up to 1.
    """

    repeats: list[list[int]]
    odds: Odds
    wins: Floats
    errors: Floats
    shares: Floats
    _card: Card = field(repr=False)
    _given: GivenCards = field(repr=False)

    def __repr__(self) -> str:
        span = f"{100 * self.wins.min():.3g}% to {100 * self.wins.max():.3g}%"
        error = "exact" if self.odds.exact else f"± {100 * self.errors.max():.2g}%"
        cards, repeated = len(self.wins), sum(len(group) - 1 for group in self.repeats)
        how = "unevenly" if self.p_value < UNEVEN else "evenly"
        p = "< 0.001" if self.p_value < 0.001 else f"≈ {self.p_value:.2g}"
        worst = int(abs(evenness.deviations(self._card, cards, self._counts)).argmax())
        return (
            f"<Audit: {cards:,} card{'s' * (cards > 1)}, {repeated:,} repeated, each wins {span}, "
            f"{error}.\n The balls are used {how} (p {p}, against {budgets.FAIR_DEALS:,} fair "
            f"deals).\n The worst is ball {self._names[worst]}, on {self._counts[worst]:,} of the "
            f"cards where {round(self._expected[worst], 1):,g} is fair>"
        )

    @once
    def _counts(self) -> Ints:
        return np.bincount(self._given.numbers.ravel(), minlength=self._card.total_balls + 1)[1:]

    @property
    def _expected(self) -> Floats:
        return len(self.wins) * evenness.ball_chances(self._card)

    @property
    def _names(self) -> list[int | str]:
        words = self._given.words
        return [*words, *range(len(words) + 1, self._card.total_balls + 1)]

    @once
    def p_value(self) -> float:
        """An estimate of how often a fair deal of this size uses the balls as unevenly or more."""
        return evenness.p_value(self._card, len(self.wins), self._counts)

    def balls(self) -> "pd.DataFrame":
        """A table of each `ball`, its `count` on the cards, and the count `expected` if fair."""
        import pandas as pd

        return pd.DataFrame(
            {"ball": self._names, "count": self._counts, "expected": self._expected}
        )

    def to_frame(self) -> "pd.DataFrame":
        """A table of each `card`, with its `wins`, `errors`, `shares` and `repeats`.

        The last is the number of other cards that hold the same numbers.
        """
        import pandas as pd

        others = np.zeros(len(self.wins), dtype=int)
        for group in self.repeats:
            others[group] = len(group) - 1
        figures = {"wins": self.wins, "errors": self.errors, "shares": self.shares}
        return pd.DataFrame({"card": self._given.labels, **figures, "repeats": others})


def _sampled_orders(game: Game) -> Iterator[Ints]:
    balls, rng = game.card.total_balls, np.random.default_rng(budgets.SEED)
    steps = game.cards * steps_per_card(game.goal) + budgets.STEPS_PER_SHUFFLED_BALL * balls
    orders = min(budgets.AUDIT_ORDERS, budgets.DEALT_STEPS // steps)
    size = max(100, CHUNK // max(game.cards, balls) // 100 * 100)
    for chunk in range(chunks := ceil(orders / size)):
        report(chunk / chunks)
        yield rng.permuted(np.tile(np.arange(balls), (size, 1)), axis=1)


def audit(card: Card, pattern: Pattern, cards: ArrayLike) -> Audit:
    """An audit of the given cards: whether they are fair, and how a game on them goes.

    `cards` is an array as `deal` gives, nested lists, a flat row for each card, or a DataFrame.
    With up to 8 balls every order is played, and the odds are exact. Otherwise they are seeded.

    >>> from bingo import FullCard, Grid
    >>> audit(Grid(1, 2, 6), FullCard(), [[1, 2], [1, 2], [3, 4]]).shares.round(9).tolist()
    [0.25, 0.25, 0.5]
    """
    given = given_cards(card, cards)
    dealt = given.numbers
    game, balls, alike = Game(card, pattern, len(dealt)), card.total_balls, defaultdict(list)
    for index, each in enumerate(dealt):
        alike[number_set(each)].append(index)
    numbers = numbers_only(card, np.moveaxis(dealt, 0, -1))
    exact = balls <= budgets.EVERY_ORDER_BALLS
    ends, (firsts, shares) = [], np.zeros((2, len(dealt)))
    for orders in [np.array([*permutations(range(balls))])] if exact else _sampled_orders(game):
        for some in np.array_split(orders, ceil(len(orders) / max(100, CHUNK // len(dealt)))):
            won_on = won_in_orders(game.goal, numbers, called_on(card, some))
            ends.append(won_on.min(axis=0))
            winner, order = np.divmod(np.flatnonzero(won_on == ends[-1]), len(some))
            firsts += np.bincount(winner, minlength=len(dealt))
            shares += np.bincount(winner, 1 / np.bincount(order)[order], len(dealt))
    calls = np.concatenate(ends)
    seen, wins = Curve.observed(calls, balls), firsts / len(calls)
    if exact:
        odds = Curve(seen.won, seen.waiting).between(int(calls.min()), int(calls.max()))
    else:
        most = np.minimum(most_chance(card, game.goal) * len(dealt), 1)
        odds = seen.within(0 * most, most).between(*call_range(card, game.goal))
    errors = np.zeros_like(wins) if exact or len(dealt) == 1 else share_error(wins, len(calls))
    repeats = [group for group in alike.values() if group[1:]]
    return Audit(repeats, odds, wins, errors, shares / len(calls), card, given)
