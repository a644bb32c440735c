"""Checking cards against the calls: what they have earned, and what they lack."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from bingo.arrays import Ints
from bingo.event.model import Event, Prize


class Shortfall(NamedTuple):
    """The balls that a card still needs for a prize."""

    prize: Prize
    card: int
    balls: list[int]


def _dealt(event: Event, cards: Sequence[int]) -> Ints:
    every = event.deal.cards(max(event.deal.size, *cards), event.game)
    return np.asarray(every[np.array(cards) - 1])


def earned(event: Event, prize: Prize, cards: Sequence[int]) -> dict[int, int]:
    """The cards that have completed a prize's pattern and not had it yet, each with its call."""
    paid = {win.card for win in event.winners(prize)}
    calls = zip(cards, event.played_for(prize).won_on(_dealt(event, cards)), strict=True)
    return {card: call for card, call in calls if call <= len(event.called) and card not in paid}


def first_to_earn(event: Event, prize: Prize) -> dict[int, int]:
    """The cards in play that earned a prize soonest, each with its call."""
    cards = earned(event, prize, event.cards_in_play)
    first = min(cards.values(), default=0)
    return {card: call for card, call in cards.items() if call == first}


def nearest(event: Event, cards: Sequence[int]) -> Shortfall | None:
    """The least that any of these cards lacks for a prize, or None if no prize is left."""
    every = []
    for card, numbers in zip(cards, _dealt(event, cards), strict=True):
        for prize in event.claimable:
            balls = sorted(int(numbers[cell]) for cell in event.played_for(prize).lacking(numbers))
            if balls:
                every.append(Shortfall(prize, card, balls))
    return min(every, key=lambda each: len(each.balls), default=None)


def one_away(event: Event, prize: Prize) -> int:
    """The number of cards in play that lack one ball.

    A card that has won and not claimed counts too, so that the figure gives no winner away.
    """
    cards, paid = event.cards_in_play, {win.card for win in event.winners(prize)}
    near = event.played_for(prize).within_one(_dealt(event, cards))
    return sum(is_near for card, is_near in zip(cards, near, strict=True) if card not in paid)


def winning_calls(event: Event) -> list[int]:
    """For each game whose first prize has gone, the call that completed its last winning card."""
    prize, calls = event.plan.games[0][0], dict[int, list[int]]()
    for win in event.record.wins:
        if win.stage == prize.stage:
            calls.setdefault(win.game, []).append(win.completed)
    return [sorted(each)[prize.count - 1] for each in calls.values() if len(each) >= prize.count]
