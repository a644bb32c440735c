"""Choose a method by its cost, and answer with it."""

from dataclasses import dataclass, replace

from bingo.arrays import Floats
from bingo.cache import answers
from bingo.cards import Card
from bingo.game import Game
from bingo.limits import MAX_CARDS, MAX_DEALT
from bingo.odds import orders, played, states
from bingo.odds.results import Curve, Method, Odds, Ties
from bingo.odds.single import call_range, single_card
from bingo.patterns import Pattern
from bingo.simulation import Hall, play

THOROUGH = 450e6
"""The work an estimate may take, in cells × cards × games: a few seconds at most."""
QUICK = 40e6
"""The same, for a page that needs several estimates at once."""

TARGET_ERROR = 0.005
INSTANT_STATES = 16**5
"""Those of a 75-ball card with no symmetry, summed for a new crowd in milliseconds."""


@dataclass(frozen=True)
class OnePool:
    """Cards are independent: there is one card, or one pool."""

    hazard: Floats


@dataclass(frozen=True)
class AllStates:
    pass


@dataclass(frozen=True)
class Sampled:
    orders: int


@dataclass(frozen=True)
class Played:
    hall: Hall
    games: int


def _method(game: Game, winners: int, budget: float) -> OnePool | AllStates | Sampled | Played:
    """Exact if possible. Else sampled orders, each worth some ten games, or games if cheaper."""
    card, goal, cards, affordable = game.card, game.goal, game.cards, 0
    if cards == 1 or card.one_pool:
        if single := single_card(card, goal):
            return OnePool(single.hazard)
    elif states.states_of(card, goal):
        return AllStates()
    elif split := orders.split_of(card, goal):
        affordable = split.affordable_orders(budget)
        if cards > MAX_DEALT:
            return Sampled(affordable or orders.ORDER_COUNTS[-1])
    dealt = Hall(game, winners)
    games = played.games_within(dealt, budget)
    return Sampled(affordable) if 10 * affordable >= games else Played(dealt, games)


@answers
def _odds(game: Game, winners: int, budget: float) -> Odds:
    card, goal, cards = game.card, game.goal, game.cards
    match _method(game, winners, budget):
        case OnePool() if cards == 1 and (single := single_card(card, goal)):
            curve = Curve(single.won, single.waiting)
        case OnePool(hazard):
            curve = orders.exact_curve(hazard, cards, winners)
        case AllStates():
            curve = states.curve(card, goal, cards, winners)
        case Sampled(count):
            curve = orders.sampled_curve(orders.sample_hazards(card, goal, count), cards, winners)
        case Played(dealt, games):
            curve = played.observed_curve(play(dealt, games), card.total_balls)
    return curve.between(*call_range(card, goal))


@answers
def ties_within(budget: float, game: Game) -> Ties:
    """`ties`, with a say in how much work an estimate may take."""
    card, goal, cards = game.card, game.goal, game.cards
    earliest, latest = call_range(card, goal)
    if cards == 1 or earliest == latest:
        return Ties(float(cards > 1), float(cards))
    match _method(game, 1, budget):
        case OnePool(hazard):
            found = orders.first_win(hazard, cards)
        case AllStates():
            found = states.first_win(card, goal, cards)
        case Sampled(count):
            found = orders.first_win(orders.sample_hazards(card, goal, count), cards)
        case Played(dealt, games):
            found = played.first_win(dealt, games)
    return replace(found, chance=min(max(found.chance, 0.0), 1.0))


def odds_within(budget: float, game: Game, winners: int = 1) -> Odds:
    """`calls_to_win`, with a say in how much work an estimate may take."""
    return _odds(game, game.waiting_for(winners), budget)


def odds_up_to(budget: float, game: Game, winners: int = 1) -> Odds:
    """Like `odds_within`, but a quick estimate will do if it meets the target error."""
    winners = game.waiting_for(winners)
    if isinstance(_method(game, winners, QUICK), Played):
        return _odds(game, winners, budget)
    odds = _odds(game, winners, QUICK)
    if odds.method is Method.SAMPLED and max(map(odds.error, range(odds.latest))) > TARGET_ERROR:
        return _odds(game, winners, budget)
    return odds


def calls_to_win(card: Card, pattern: Pattern, *, cards: float = 1, winners: int = 1) -> Odds:
    """The number of calls until at least `winners` of `cards` independently dealt cards have won.

    The answer is exact where that is affordable, and otherwise a seeded estimate with its errors.

    >>> from bingo import US75, Lines
    >>> round(calls_to_win(US75, Lines(), cards=1000).mean, 2)
    10.82
    """
    return odds_up_to(THOROUGH, Game(card, pattern, cards), winners)


def ties(card: Card, pattern: Pattern, *, cards: float) -> Ties:
    """How often the first win is shared, and the mean number of cards that win on that call.

    >>> from bingo import US75, Lines
    >>> round(ties(US75, Lines(), cards=100).chance, 4)
    0.1615
    """
    return ties_within(THOROUGH, Game(card, pattern, cards))


def largest_crowd(game: Game) -> int:
    """The most cards that this game can be worked out for: fewer if it has to be played out."""
    card, goal = game.card, game.goal
    if card.one_pool:
        return MAX_CARDS if single_card(card, goal) else MAX_DEALT
    return MAX_CARDS if states.states_of(card, goal) or orders.split_of(card, goal) else MAX_DEALT


def any_crowd_is_instant(game: Game) -> bool:
    """Whether the odds for many crowds are cheap enough to work out before they are asked for."""
    if game.card.one_pool:
        return single_card(game.card, game.goal) is not None
    listed = states.states_of(game.card, game.goal)
    return listed is not None and listed.largest_array <= INSTANT_STATES
