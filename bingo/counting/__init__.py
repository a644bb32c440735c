"""How many different cards there are."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from math import comb, perm, prod

from bingo.cache import answers
from bingo.cards import Card, Grid, Ticket, checked_card
from bingo.counting.layouts import Weights, blank_choices, count_tickets, number_choices


@dataclass(frozen=True)
class CardCount:
    """The number of different cards of one design, counted in three ways."""

    number_sets: int
    """The number of different sets of numbers that a card can hold."""
    layouts: int
    """The number of different patterns of blanks."""
    printed: int
    """The number of cards that look different."""


@dataclass(frozen=True)
class ProfileKind:
    """All the column profiles that are reorderings of `counts`.

    A profile is the count of numbers in each column of a ticket.
    """

    counts: tuple[int, ...]
    profiles: int
    number_sets: int


def count_cards(card: Card) -> CardCount:
    """The number of different cards of a design: by number set, by layout and as printed.

    >>> count_cards(Grid(3, 3, (10, 10, 10)))
    CardCount(number_sets=1728000, layouts=1, printed=373248000)
    """
    return _count_cards(checked_card(card))


@answers
def _count_cards(card: Card) -> CardCount:
    if isinstance(card, Grid):
        return CardCount(
            number_sets=prod(comb(pool.balls, len(pool.cells)) for pool in card.pools),
            layouts=1,
            printed=prod(perm(pool.balls, len(pool.cells)) for pool in card.pools),
        )
    return CardCount(
        number_sets=_coefficient(number_choices(card), card.numbers),
        layouts=count_tickets(card, blank_choices(card)),
        printed=count_tickets(card, number_choices(card)),
    )


def _coefficient(factors: Weights, power: int) -> int:
    """The coefficient of x**power in a product of polynomials."""
    product = [1] + [0] * power
    for factor in factors:
        product = [
            sum(ways * product[n - k] for k, ways in enumerate(factor[: n + 1]))
            for n in range(power + 1)
        ]
    return product[power]


def count_profiles(ticket: Ticket) -> int:
    """The number of profiles: the ways to share a ticket's count of numbers among its columns."""
    return _coefficient(blank_choices(ticket), ticket.numbers)


def profile_sets(ticket: Ticket, profile: Sequence[int]) -> int:
    """How many number sets have profile[j] numbers in each column j."""
    return prod(comb(size, k) for size, k in zip(ticket.balls, profile, strict=True))


def largest_profile(ticket: Ticket, kind: ProfileKind) -> tuple[int, ...]:
    """The kind's profile with the most number sets: the widest ranges take the most numbers."""
    widest_first = sorted(range(ticket.columns), key=lambda column: -ticket.balls[column])
    return tuple(kind.counts[widest_first.index(column)] for column in range(ticket.columns))


@answers
def profile_kinds(ticket: Ticket) -> tuple[ProfileKind, ...]:
    """Every kind of profile, the one with the most number sets first.

    A kind is built column by column as one integer, whose hexadecimal digit k says how many
    columns hold k numbers; a ticket has at most 15 columns.
    """
    partial = {(0, 0): (1, 1)}
    for done, column in enumerate(number_choices(ticket), start=1):
        left = ticket.columns - done
        least = ticket.numbers - left * ticket.rows
        most = ticket.numbers - left * ticket.min_per_column
        grown: dict[tuple[int, int], tuple[int, int]] = defaultdict(lambda: (0, 0))
        for (numbers, tally), (profiles, sets) in partial.items():
            for k in range(max(0, least - numbers), min(ticket.rows, most - numbers) + 1):
                if column[k]:
                    key = numbers + k, tally + (1 << 4 * k)
                    profiles_before, sets_before = grown[key]
                    grown[key] = profiles_before + profiles, sets_before + sets * column[k]
        partial = grown
    kinds = [
        ProfileKind(
            tuple(k for k in range(ticket.rows, -1, -1) for _ in range(tally >> 4 * k & 15)), *sums
        )
        for (_, tally), sums in partial.items()
    ]
    return tuple(sorted(kinds, key=lambda kind: -kind.number_sets))
