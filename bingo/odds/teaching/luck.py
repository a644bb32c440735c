"""Luck that every card shares: how the calls fall among the columns."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from bingo.arrays import Floats, Ints
from bingo.cache import answers
from bingo.cards import Card, Grid
from bingo.dealing import deal
from bingo.game import Game
from bingo.odds import budgets
from bingo.odds.binomial import hazard_of
from bingo.odds.one_card.cover import all_called, cover_of
from bingo.odds.one_card.unions import unions_of
from bingo.patterns.goals import Goal
from bingo.simulation.dealt import CalledGame
from bingo.simulation.wall import Wall

TRIED_ORDERS = 40


@dataclass(frozen=True)
class Calls:
    """Some called balls, their count in each column, and a card's chance to have won on them.

    The chance is None unless the counts by column settle it.
    """

    balls: tuple[int, ...]
    by_column: tuple[int, ...]
    chance: float | None


def _columns(card: Card, balls: Ints) -> Ints:
    return np.searchsorted(np.cumsum(card.ranges), balls)


def _chances(card: Card, goal: Goal, counts: Ints) -> Floats | None:
    """One card's chance to have won in each state of counts[state, column], if it is known."""
    terms = unions_of(goal, card.columns) if isinstance(card, Grid) else cover_of(card, goal)
    if terms is None:
        return None
    factors = np.ones((len(counts), len(terms.weights)))
    for balls, called, cells in zip(card.ranges, counts.T, terms.profiles.T, strict=True):
        factors *= all_called(balls, int(cells.max()))[called][:, cells]
    return np.asarray((factors @ terms.weights).clip(0, 1))


@answers
def good_and_bad_calls(card: Card, goal: Goal, call: int) -> tuple[Calls, Calls]:
    """The luckiest and the unluckiest first `call` calls among a few random orders.

    If a card's chance is not known, they are the most and the least even across the columns.
    """
    every = np.tile(np.arange(1, card.total_balls + 1), (TRIED_ORDERS, 1))
    balls = np.random.default_rng(budgets.SEED).permuted(every, axis=1)[:, :call]
    counts = np.array([np.bincount(each, minlength=card.columns) for each in _columns(card, balls)])
    chances = _chances(card, goal, counts)
    luck = -counts.var(axis=1) if chances is None else chances
    good, bad = (
        Calls(
            tuple(balls[i].tolist()),
            tuple(counts[i].tolist()),
            None if chances is None else float(chances[i]),
        )
        for i in (luck.argmax(), luck.argmin())
    )
    return good, bad


def strip_after(ticket: Card, call: int) -> Wall:
    """A wall of one whole strip, with the first `call` calls of a game."""
    order = np.random.default_rng(budgets.SEED).permutation(ticket.total_balls) + 1
    return Wall(tuple(order[:call].tolist()), deal(ticket, ticket.strip_size, seed=1), {})


def _chances_along(game: Game, balls: Ints) -> Floats:
    """One card's chance to have won after each of these calls, on a grid with ranges."""
    counts = np.eye(game.card.columns, dtype=int)[_columns(game.card, balls)].cumsum(axis=0)
    chances = _chances(game.card, game.goal, counts)
    assert chances is not None
    return chances


def first_possible(game: Game, balls: Sequence[int]) -> int:
    """The first call on which some card could have won; one past these calls if there is none."""
    return 1 + int(np.sum(_chances_along(game, np.array(balls)) == 0))


@answers
def vast_wall(game: Game, seed: int, most: int) -> Wall:
    """A wall of at most `most` cards, from a game among more cards than could be dealt.

    The game must be for one shape, on a grid with column ranges.

    Given the order of the balls, the cards are independent, so one draw settles the last call. The
    winner is a card with a shape written in from the calls, which no earlier call completes.
    """
    card, rng = game.card, np.random.default_rng(seed)
    order = rng.permutation(card.total_balls) + 1
    columns, played = _columns(card, order), CalledGame(card, game.pattern, tuple(order.tolist()))
    chances = _chances_along(game, order)
    end = 1 + int(np.argmax(game.cards * hazard_of(chances) > rng.exponential()))
    cards = deal(card, 40 * most + 2_000, seed=seed)
    waiting = cards[np.array(played.won_on(cards)) > end][: min(most, game.cards) - 1]
    for numbers in cards:
        shape = game.goal.shapes[rng.integers(len(game.goal.shapes))]
        bags = [list(rng.permutation(order[:end][columns[:end] == j])) for j in range(card.columns)]
        for row, column in sorted(shape):  # A set's own order differs in a browser.
            numbers[row, column] = bags[column].pop() if bags[column] else 0
        legal = len(set(numbers.ravel()) - {0}) == card.numbers
        if legal and played.won_on(numbers[None]) == [end]:
            break
    place = int(rng.integers(len(waiting) + 1))
    shown = np.insert(waiting, place, numbers, axis=0)
    return Wall(played.balls[:end], shown, {place: played.complete(numbers, end)})
