"""One card's chance q(c) to have won, given the state c: the calls so far in each column."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from itertools import product

import numpy as np

from bingo.arrays import Floats, Ints
from bingo.cache import tables
from bingo.cards import Card, Ticket
from bingo.counting import count_cards, count_profiles, profile_sets
from bingo.counting.layouts import blank_choices, layouts_with
from bingo.odds.unions import unions_of
from bingo.patterns import Goal

MAX_PROFILES = 20_000


@dataclass(frozen=True, eq=False)
class Cover:
    """q(c) = Σ_i weights[i] Π_j all_called(balls[j])[c_j, profiles[i, j]]."""

    balls: tuple[int, ...]
    profiles: Ints
    weights: Floats

    @property
    def depths(self) -> list[int]:
        """The most cells that any term has in each column."""
        return list(self.profiles.max(axis=0).tolist())


def all_called(balls: int, most: int) -> Floats:
    """[c, k]: the chance that k given balls of a column are among c called, C(c,k) / C(balls,k)."""
    factors = (np.arange(balls + 1)[:, None] - np.arange(most)).clip(0) / (balls - np.arange(most))
    return np.hstack([np.ones((balls + 1, 1)), factors.cumprod(axis=1)])


@tables
def cover_of(card: Card, goal: Goal) -> Cover | None:
    """None if there are too many terms, or if the state does not settle q (a ticket's rows)."""
    if isinstance(card, Ticket):
        return _full_house(card) if len(goal.shapes) == 1 else None
    unions = unions_of(goal, card.columns)
    if unions is None:
        return None
    assert isinstance(card.balls, tuple)
    # Columns that the pattern never touches act as one.
    used = unions.profiles.any(axis=0)
    balls, profiles = np.array(card.balls)[used].tolist(), unions.profiles[:, used]
    if not used.all():
        balls, profiles = (
            [*balls, card.total_balls - sum(balls)],
            np.pad(profiles, ((0, 0), (0, 1))),
        )
    return Cover(tuple(balls), profiles, unions.weights.astype(float))


def _full_house(ticket: Ticket) -> Cover | None:
    """One term per column profile, weighted by its share of all printed tickets."""
    if count_profiles(ticket) > MAX_PROFILES:
        return None
    layouts = cache(lambda kind: layouts_with(ticket, kind))
    printed = count_cards(ticket).printed
    profiles = list(_profiles(ticket))
    shares = [layouts(tuple(sorted(p))) * profile_sets(ticket, p) / printed for p in profiles]
    return Cover(ticket.balls, np.array(profiles), np.array(shares))


def _profiles(ticket: Ticket) -> Iterator[tuple[int, ...]]:
    legal = [[k for k, allowed in enumerate(column) if allowed] for column in blank_choices(ticket)]
    started: list[tuple[int, ...]] = [()]
    for done, counts in enumerate(legal, start=1):
        least, most = sum(map(min, legal[done:])), sum(map(max, legal[done:]))
        started = [
            (*start, k)
            for start, k in product(started, counts)
            if least <= ticket.numbers - sum(start) - k <= most
        ]
    yield from started
