"""One card's chance q(c) to have won, given the state c: the calls so far in each column."""

from dataclasses import dataclass
from functools import cache
from math import comb

import numpy as np

from bingo.arrays import Floats, Ints
from bingo.cache import tables
from bingo.cards import Card, Ticket
from bingo.counting import count_cards, count_profiles, profile_sets
from bingo.counting.layouts import blank_choices, layouts_with, profiles_of
from bingo.odds import budgets
from bingo.odds.one_card.single import at_least
from bingo.odds.one_card.unions import unions_of
from bingo.patterns.goals import AnyNumbers, Goal


@dataclass(frozen=True, eq=False)
class Cover:
    """One card's chance q(c) to have won in state c, as a weighted sum over column profiles.

    q(c) = Σ_i weights[i] Π_j all_called(balls[j])[c_j, profiles[i, j]].
    """

    balls: tuple[int, ...]
    profiles: Ints
    weights: Floats

    @property
    def depths(self) -> list[int]:
        """The most cells that any term has in each column."""
        return list(self.profiles.max(axis=0).tolist())


def all_called(balls: int, most: int) -> Floats:
    """The chance that k given balls of a column are among c called ones, by [c, k].

    It is C(c, k) / C(balls, k), for k up to `most`.
    """
    factors = (np.arange(balls + 1)[:, None] - np.arange(most)).clip(0) / (balls - np.arange(most))
    return np.hstack([np.ones((balls + 1, 1)), factors.cumprod(axis=1)])


@tables
def cover_of(card: Card, goal: Goal) -> Cover | None:
    """One card's chance to meet the goal in each state, as a `Cover`.

    It is None if there are too many terms, or if the state does not settle q, as for a ticket's
    rows.
    """
    if isinstance(card, Ticket):
        return _any_numbers(card, goal.numbers) if isinstance(goal, AnyNumbers) else None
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
    """The cover for a full house, or None if the ticket has too many column profiles.

    It has one term per profile, weighted by that profile's share of all printed tickets.
    """
    if count_profiles(ticket) > budgets.MOST_PROFILES:
        return None
    layouts = cache(lambda kind: layouts_with(ticket, kind))
    printed = count_cards(ticket).printed
    legal = [[k for k, allowed in enumerate(column) if allowed] for column in blank_choices(ticket)]
    profiles = profiles_of(legal, ticket.numbers).tolist()
    shares = [layouts(tuple(sorted(p))) * profile_sets(ticket, p) / printed for p in profiles]
    return Cover(ticket.balls, np.array(profiles), np.array(shares))


def _any_numbers(ticket: Ticket, needed: int) -> Cover | None:
    """The cover for any `needed` numbers of a ticket, or None if it is too large.

    It is a signed sum of the mean number of called sets of each size, by their profiles.
    """
    house = _full_house(ticket)
    if house is None or needed == ticket.numbers:
        return house
    counts = range(ticket.fullest_column + 1)
    too_many = len(counts) ** ticket.columns > budgets.MOST_SUBSET_PROFILES
    if too_many or ticket.numbers > budgets.MOST_SIGNED_NUMBERS:
        return None
    subsets = np.zeros((len(counts),) * ticket.columns)
    subsets[tuple(house.profiles.T)] = house.weights
    for _ in range(ticket.columns):
        subsets = np.tensordot(subsets, [[comb(n, k) for k in counts] for n in counts], (0, 0))
    profiles = np.argwhere(subsets)
    signs = np.array([at_least(needed, size) for size in range(ticket.numbers + 1)])
    weights = subsets[subsets != 0] * signs[profiles.sum(axis=1)]
    return Cover(ticket.balls, profiles[weights != 0], weights[weights != 0])
