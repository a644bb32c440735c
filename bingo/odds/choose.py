"""Which method answers a game: an exact one if the budgets allow, and else the best estimate."""

from bingo.cards import Ticket
from bingo.game import Game
from bingo.limits import MAX_CARDS, MAX_DEALT
from bingo.odds import budgets
from bingo.odds.methods import Method
from bingo.odds.methods.all_states import AllStates
from bingo.odds.methods.dealt_pool import DealtPool
from bingo.odds.methods.one_pool import OnePool
from bingo.odds.methods.one_strip import OneStrip
from bingo.odds.methods.sampled_orders import SampledOrders, split_of
from bingo.odds.methods.states import states_of
from bingo.odds.methods.ticket_rows import TicketRows, control_of
from bingo.odds.one_card.single import call_range, single_card
from bingo.patterns.goals import WholeRows


def _best(game: Game) -> Method:
    card, goal, cards = game.card, game.goal, game.cards
    earliest, latest = call_range(card, goal)
    if earliest == latest and card.strip_size == 1:
        return OnePool(game)
    if (game.independent or cards <= card.strip_size) and single_card(card, goal):
        return OnePool(game) if game.independent else OneStrip(game)
    if card.one_pool or card.strip_size > 1:
        return DealtPool(game)
    if isinstance(card, Ticket) and isinstance(goal, WholeRows) and control_of(card, goal):
        return TicketRows(game, card, goal, budgets.ROW_ORDERS[len(goal.rows)])
    if states_of(card, goal):
        return AllStates(game)
    split = split_of(card, goal)
    if split and (split.orders >= budgets.FEW_ORDERS or cards > MAX_DEALT):
        return SampledOrders(game, split.orders)
    return DealtPool(game)


def method_for(game: Game) -> Method:
    """The method that answers a game. It raises `BadInput` if the crowd is past its limit."""
    method = _best(game)
    game.check_dealt(method.most_cards)
    return method


def method_for_ties(game: Game) -> Method:
    """The method for a game's ties, which is exact for more games than `method_for` is.

    Rare states with many winners decide the mean number of winners, and samples miss them. So this
    one sum is worth taking over more states than the odds are.
    """
    method, card = method_for(game), game.card
    by_columns = card.strip_size == 1 and not card.one_pool
    if method.samples and by_columns and states_of(card, game.goal, budgets.TIES_STATES):
        return AllStates(game)
    return method


def largest_crowd(game: Game) -> int:
    """The most cards that this game can be worked out for: fewer if they have to be dealt."""
    return _best(game.with_cards(MAX_CARDS)).most_cards


def any_crowd_is_instant(game: Game) -> bool:
    """Whether the odds for many crowds are cheap enough to work out before they are asked for."""
    return _best(game.with_cards(MAX_DEALT)).instant
