"""When a game ends and how often it is shared, by whichever method suits it."""

from dataclasses import replace
from fractions import Fraction

import numpy as np

from bingo.cache import answers
from bingo.cards import Card
from bingo.game import Game
from bingo.limits import BadInput
from bingo.odds.choose import (
    AllStates,
    Controlled,
    OnePool,
    OneStrip,
    Played,
    Sampled,
    games_to_play,
    method_for,
)
from bingo.odds.methods import all_states as states
from bingo.odds.methods import played
from bingo.odds.methods import sampled_orders as orders
from bingo.odds.methods import ticket_rows as rows
from bingo.odds.methods.one_strip import strip_odds
from bingo.odds.one_card.single import call_range, most_chance, single_card
from bingo.odds.results import Curve, Odds, Ties
from bingo.odds.teaching.textbook import one_card_chance
from bingo.patterns import Pattern
from bingo.simulation import Hall, play


@answers
def _odds(game: Game, winners: int) -> Odds:
    card, goal, cards = game.card, game.goal, game.cards
    match method_for(game):
        case OnePool() if cards == 1 and (single := single_card(card, goal)):
            curve = Curve(single.won, single.waiting)
        case OnePool(hazard):
            curve = orders.exact_curve(hazard, cards, winners)
        case OneStrip():
            return strip_odds(card, goal, cards, winners)
        case AllStates():
            curve = states.curve(card, goal, cards, winners)
        case Controlled(ticket, whole_rows):
            sample = rows.sample_of(ticket, whole_rows)
            curve = rows.curve(ticket, whole_rows, sample, cards, winners)
        case Sampled(count):
            curve = orders.sampled_curve(orders.sample_hazards(card, goal, count), cards, winners)
        case Played(games):
            curve = played.observed_curve(play(Hall(game, winners), games), card.total_balls)
    return bounded(game, winners, curve)


def bounded(game: Game, winners: int, curve: Curve) -> Odds:
    """No estimate leaves what one card's exact chance F allows.

    The first win comes no later than one card's, or one strip's. On average nF cards have won, so
    k have with a chance of at most nF / k.
    """
    card, goal, cards = game.card, game.goal, game.cards
    earliest, latest = call_range(card, goal)
    if curve.errors is None:
        return curve.between(earliest, latest)
    least = np.zeros(card.total_balls + 1)
    if winners == 1 and single_card(card, goal):
        floor = _odds(game.with_cards(min(cards, card.strip_size)), 1)
        least, latest = np.array([floor.by(call) for call in range(len(least))]), floor.latest
    most = np.minimum(most_chance(card, goal) * float(cards) / winners, 1)
    return curve.within(least, np.maximum(least, most)).between(earliest, latest)


def odds_of(game: Game, winners: int = 1) -> Odds:
    return _odds(game, game.waiting_for(winners))


@answers
def ties_of(game: Game) -> Ties:
    card, goal, cards = game.card, game.goal, game.cards
    earliest, latest = call_range(card, goal)
    if cards <= card.strip_size:  # A ball is on only one ticket of a strip.
        return Ties(0.0, 1.0)
    if earliest == latest and card.strip_size == 1:
        return Ties(1.0, float(cards))
    match method_for(game):
        case OnePool(hazard):
            found = orders.first_win(hazard, cards)
        case Controlled(ticket, whole_rows):
            found = orders.first_win(rows.sample_of(ticket, whole_rows).hazard, cards)
        case _ if card.strip_size == 1 and (exact := states.first_win(card, goal, cards)):
            found = exact
        case Sampled(count):
            found = orders.first_win(orders.sample_hazards(card, goal, count), cards)
        case _:
            found = played.first_win(Hall(game), games_to_play(Hall(game)))
    return replace(
        found, chance=min(max(found.chance, 0.0), 1.0), mean_winners=max(found.mean_winners, 1.0)
    )


def calls_to_win(card: Card, pattern: Pattern, *, cards: float = 1, winners: int = 1) -> Odds:
    """The number of calls until at least `winners` of `cards` cards have won.

    The answer is exact where that is affordable, and otherwise a seeded estimate with its errors.

    >>> from bingo import US75, Lines
    >>> calls_to_win(US75, Lines(), cards=1000)
    <Odds: 10.82 calls on average, usually 8 to 14, exact>
    """
    return odds_of(Game(card, pattern, cards), winners)


def ties(card: Card, pattern: Pattern, *, cards: float) -> Ties:
    """How often the first win is shared, and the mean number of cards that win on that call.

    >>> from bingo import US75, Lines
    >>> ties(US75, Lines(), cards=100)
    <Ties: shared in 16.15% of games, 1.201 winners on average, exact>
    """
    return ties_of(Game(card, pattern, cards))


def exact_chance(card: Card, pattern: Pattern, call: int) -> Fraction:
    """One card's chance to have won by a call, as a fraction.

    >>> from bingo import UK90, Lines
    >>> exact_chance(UK90, Lines(), 5)
    Fraction(1, 14649756)
    """
    game = Game(card, pattern)
    chance = one_card_chance(game, game.reaching(call))
    if chance is None:
        raise BadInput(
            "This pattern has too many overlaps for an exact chance. Use fewer or simpler shapes, "
            "or calls_to_win for an estimate."
        )
    return chance
