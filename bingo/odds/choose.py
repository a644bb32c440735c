"""Which method answers a game, by its cost. Every budget is here, so a question has one answer."""

from dataclasses import dataclass

import numpy as np

from bingo.arrays import Floats
from bingo.cards import Ticket
from bingo.game import Game
from bingo.limits import MAX_CARDS, MAX_DEALT
from bingo.odds.binomial import CERTAIN
from bingo.odds.methods import all_states as states
from bingo.odds.methods import played
from bingo.odds.methods import sampled_orders as orders
from bingo.odds.methods import ticket_rows as rows
from bingo.odds.one_card.single import call_range, single_card
from bingo.patterns.goals import WholeRows
from bingo.simulation import Hall

# The work that may go into each thing, in cells × cards × games. 100 million take under a second.
PLAYED_CELLS, SAMPLED_CELLS, CLASSROOM_CELLS = 120e6, 60e6, 800e6
TALLIED_COUNTS = 10_000_000
INSTANT_STATES = 16**5
"""Those of a 75-ball card with no symmetry, summed for a new crowd in milliseconds."""


@dataclass(frozen=True)
class OnePool:
    """Cards are independent: there is one card, or one pool."""

    hazard: Floats


@dataclass(frozen=True)
class OneStrip:
    pass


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
    games: int


def games_to_play(hall: Hall) -> int:
    return played.games_within(hall, PLAYED_CELLS)


def games_to_tally(game: Game, goals: int) -> int:
    return min(games_to_play(Hall(game)), TALLIED_COUNTS // (goals * game.card.total_balls))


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


def method_for(game: Game) -> OnePool | OneStrip | AllStates | Controlled | Sampled | Played:
    """Exact if possible. Else sampled orders, each worth some ten games, or games if cheaper."""
    card, goal, cards = game.card, game.goal, game.cards
    earliest, latest = call_range(card, goal)
    if earliest == latest and card.strip_size == 1:
        return OnePool(np.where(np.arange(card.total_balls + 1) < latest, 0, CERTAIN))
    if cards <= card.strip_size and (single := single_card(card, goal)):
        return OnePool(single.hazard) if cards == 1 else OneStrip()
    method = _for_any_crowd(game)
    if isinstance(method, Sampled):
        if cards > MAX_DEALT:
            return Sampled(method.orders or orders.ORDER_COUNTS[-1])
        if 10 * method.orders < games_to_play(Hall(game)):
            method = None
    return method or Played(games_to_play(Hall(game)))


def largest_crowd(game: Game) -> int:
    """The most cards that this game can be worked out for: fewer if it has to be played out."""
    return MAX_CARDS if _for_any_crowd(game) else MAX_DEALT


def any_crowd_is_instant(game: Game) -> bool:
    """Whether the odds for many crowds are cheap enough to work out before they are asked for."""
    method = _for_any_crowd(game)
    if isinstance(method, AllStates) and (listed := states.states_of(game.card, game.goal)):
        return listed.largest_array <= INSTANT_STATES
    return isinstance(method, OnePool | Controlled)
