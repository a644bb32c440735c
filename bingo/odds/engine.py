"""Choose a method by its cost, and answer with it. A question has one answer, whoever asks."""

from dataclasses import dataclass, replace
from fractions import Fraction

import numpy as np

from bingo.arrays import Floats
from bingo.cache import answers
from bingo.cards import Card, Ticket
from bingo.game import Game
from bingo.limits import MAX_CARDS, MAX_DEALT, BadInput, whole
from bingo.odds import orders, played, rows, states
from bingo.odds.results import Curve, Odds, Ties
from bingo.odds.single import call_range, most_chance, single_card
from bingo.odds.strip import strip_odds
from bingo.odds.textbook import one_card_chance
from bingo.patterns import Pattern
from bingo.patterns.goals import WholeRows
from bingo.simulation import Hall, play

# The work that may go into each thing, in cells × cards × games. 100 million take under a second.
PLAYED_CELLS, SAMPLED_CELLS, SPARES_CELLS, CLASSROOM_CELLS = 120e6, 60e6, 40e6, 800e6
INSTANT_STATES = 16**5
"""Those of a 75-ball card with no symmetry, summed for a new crowd in milliseconds."""


@dataclass(frozen=True)
class OnePool:
    """Cards are independent: there is one card, or one pool."""

    hazard: Floats


@dataclass(frozen=True)
class OneStrip:
    odds: Odds


@dataclass(frozen=True)
class AllStates:
    pass


@dataclass(frozen=True)
class Controlled:
    ticket: Ticket
    goal: WholeRows


@dataclass(frozen=True)
class Sampled:
    orders: int


@dataclass(frozen=True)
class Played:
    hall: Hall


def games_to_play(hall: Hall) -> int:
    return played.games_within(hall, PLAYED_CELLS)


def games_for_spares(hall: Hall) -> int:
    return played.games_within(hall, SPARES_CELLS)


def most_games(hall: Hall, runs: int = 1) -> int:
    """How many games a visitor may ask to see, if each is played `runs` times."""
    return max(2, hall.affordable_games(CLASSROOM_CELLS / runs))


def _for_any_crowd(game: Game) -> OnePool | AllStates | Controlled | Sampled | None:
    card, goal = game.card, game.goal
    if card.one_pool:
        return OnePool(single.hazard) if (single := single_card(card, goal)) else None
    if card.strip_size > 1:
        return None
    if isinstance(card, Ticket) and isinstance(goal, WholeRows):
        return Controlled(card, goal) if rows.control_of(card, goal) else None
    if states.states_of(card, goal):
        return AllStates()
    split = orders.split_of(card, goal)
    return Sampled(split.affordable_orders(SAMPLED_CELLS)) if split else None


def _method(
    game: Game, winners: int
) -> OnePool | OneStrip | AllStates | Controlled | Sampled | Played:
    """Exact if possible. Else sampled orders, each worth some ten games, or games if cheaper."""
    card, goal, cards = game.card, game.goal, game.cards
    if cards == 1 and (single := single_card(card, goal)):
        return OnePool(single.hazard)
    if 1 < cards <= card.strip_size and (odds := strip_odds(card, goal, cards, winners)):
        return OneStrip(odds)
    method = _for_any_crowd(game)
    if isinstance(method, Sampled):
        if cards > MAX_DEALT:
            return Sampled(method.orders or orders.ORDER_COUNTS[-1])
        if 10 * method.orders < games_to_play(Hall(game, winners)):
            method = None
    return method or Played(Hall(game, winners))


@answers
def _odds(game: Game, winners: int) -> Odds:
    card, goal, cards = game.card, game.goal, game.cards
    earliest, latest = call_range(card, goal)
    if earliest == latest and card.strip_size == 1:
        return Curve(np.zeros(latest), np.ones(latest)).between(earliest, latest)
    match _method(game, winners):
        case OnePool() if cards == 1 and (single := single_card(card, goal)):
            curve = Curve(single.won, single.waiting)
        case OnePool(hazard):
            curve = orders.exact_curve(hazard, cards, winners)
        case OneStrip(odds):
            return odds
        case AllStates():
            curve = states.curve(card, goal, cards, winners)
        case Controlled(ticket, whole_rows):
            sample = rows.sample_of(ticket, whole_rows)
            curve = rows.curve(ticket, whole_rows, sample, cards, winners)
        case Sampled(count):
            curve = orders.sampled_curve(orders.sample_hazards(card, goal, count), cards, winners)
        case Played(hall):
            curve = played.observed_curve(play(hall, games_to_play(hall)), card.total_balls)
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
    match _method(game, 1):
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
    chance = one_card_chance(game, min(whole(call, "The call", 0), card.total_balls))
    if chance is None:
        raise BadInput(
            "This pattern has too many overlaps for an exact chance. Use fewer or simpler shapes, "
            "or calls_to_win for an estimate."
        )
    return chance


def largest_crowd(game: Game) -> int:
    """The most cards that this game can be worked out for: fewer if it has to be played out."""
    return MAX_CARDS if _for_any_crowd(game) else MAX_DEALT


def any_crowd_is_instant(game: Game) -> bool:
    """Whether the odds for many crowds are cheap enough to work out before they are asked for."""
    method = _for_any_crowd(game)
    if isinstance(method, AllStates) and (listed := states.states_of(game.card, game.goal)):
        return listed.largest_array <= INSTANT_STATES
    return isinstance(method, OnePool | Controlled)
