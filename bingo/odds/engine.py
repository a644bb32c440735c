"""Choose a method by its cost, and answer with it."""

from dataclasses import dataclass, replace

from bingo.arrays import Floats
from bingo.cache import answers
from bingo.cards import Card
from bingo.limits import MAX_DEALT, crowd
from bingo.odds import orders, played, states
from bingo.odds.results import Curve, Method, Odds, Ties
from bingo.odds.single import call_range, single_card
from bingo.patterns import Pattern, goal_on
from bingo.simulation import Hall, hall, play

THOROUGH = 450e6
"""The work an estimate may take, in cells × cards × games: a few seconds at most."""
QUICK = 40e6
"""The same, for a page that needs several estimates at once."""

TARGET_ERROR = 0.005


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


def _method(
    card: Card, pattern: Pattern, cards: int, winners: int, budget: float
) -> OnePool | AllStates | Sampled | Played:
    """Exact if possible. Else sampled orders, each worth some ten games, or games if cheaper."""
    goal, affordable = goal_on(card, pattern), 0
    if cards == 1 or isinstance(card.balls, int):
        if single := single_card(card, goal):
            return OnePool(single.hazard)
    elif states.states_of(card, goal):
        return AllStates()
    elif split := orders.split_of(card, goal):
        affordable = split.affordable_orders(budget)
        if cards > MAX_DEALT:
            return Sampled(affordable or orders.ORDER_COUNTS[-1])
    dealt = hall(card, pattern, cards, winners)
    games = played.games_within(dealt, budget)
    return Sampled(affordable) if 10 * affordable >= games else Played(dealt, games)


@answers
def _odds(card: Card, pattern: Pattern, cards: int, winners: int, budget: float) -> Odds:
    goal = goal_on(card, pattern)
    match _method(card, pattern, cards, winners, budget):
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
def _ties(card: Card, pattern: Pattern, cards: int, budget: float) -> Ties:
    goal = goal_on(card, pattern)
    earliest, latest = call_range(card, goal)
    if cards == 1 or earliest == latest:
        return Ties(float(cards > 1), float(cards))
    match _method(card, pattern, cards, 1, budget):
        case OnePool(hazard):
            found = orders.first_win(hazard, cards)
        case AllStates():
            found = states.first_win(card, goal, cards)
        case Sampled(count):
            found = orders.first_win(orders.sample_hazards(card, goal, count), cards)
        case Played(dealt, games):
            found = played.first_win(dealt, games)
    return replace(found, chance=min(max(found.chance, 0.0), 1.0))


def odds_within(
    budget: float, card: Card, pattern: Pattern, cards: float = 1, winners: int = 1
) -> Odds:
    """`calls_to_win`, with a say in how much work an estimate may take."""
    goal_on(card, pattern)
    return _odds(card, pattern, *crowd(cards, winners), budget)


def odds_up_to(
    budget: float, card: Card, pattern: Pattern, cards: float = 1, winners: int = 1
) -> Odds:
    """Like `odds_within`, but a quick estimate will do if it meets the target error."""
    cards, winners = crowd(cards, winners)
    if isinstance(_method(card, pattern, cards, winners, QUICK), Played):
        return _odds(card, pattern, cards, winners, budget)
    odds = _odds(card, pattern, cards, winners, QUICK)
    if odds.method is Method.SAMPLED and max(map(odds.error, range(odds.latest))) > TARGET_ERROR:
        return _odds(card, pattern, cards, winners, budget)
    return odds


def ties_within(budget: float, card: Card, pattern: Pattern, cards: float) -> Ties:
    """`ties`, with a say in how much work an estimate may take."""
    goal_on(card, pattern)
    return _ties(card, pattern, crowd(cards)[0], budget)


def calls_to_win(card: Card, pattern: Pattern, *, cards: float = 1, winners: int = 1) -> Odds:
    """The number of calls until at least `winners` of `cards` independently dealt cards have won.

    The answer is exact where that is affordable, and otherwise a seeded estimate with its errors.

    >>> from bingo import US75, Lines
    >>> round(calls_to_win(US75, Lines(), cards=1000).mean, 2)
    10.82
    """
    return odds_up_to(THOROUGH, card, pattern, cards, winners)


def ties(card: Card, pattern: Pattern, *, cards: float) -> Ties:
    """How often the first win is shared, and the mean number of cards that win on that call.

    >>> from bingo import US75, Lines
    >>> round(ties(US75, Lines(), cards=100).chance, 4)
    0.1615
    """
    return ties_within(THOROUGH, card, pattern, cards)


def largest_crowd(card: Card, pattern: Pattern) -> int | None:
    """The limit on cards in a game that has to be played out; None where any crowd will do."""
    goal = goal_on(card, pattern)
    if isinstance(card.balls, int):
        return None if single_card(card, goal) else MAX_DEALT
    return None if states.states_of(card, goal) or orders.split_of(card, goal) else MAX_DEALT
