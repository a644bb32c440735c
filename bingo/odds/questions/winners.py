"""How many cards have won: by a call, or when the last prize goes."""

from dataclasses import dataclass, replace
from functools import cache, partial

import numpy as np

from bingo.arrays import Floats
from bingo.cache import answers
from bingo.cards import Card
from bingo.game import Game
from bingo.odds import choose
from bingo.odds.counts import Winners
from bingo.odds.one_card.single import call_range, single_card
from bingo.odds.results import standard_errors
from bingo.patterns import Pattern


@dataclass(frozen=True, eq=False)
class Growth:
    """The number of cards that have won by each call: its mean, standard error and deviation."""

    mean: Floats
    error: Floats
    sd: Floats
    samples: int


def _means(game: Game) -> Floats:
    """The mean number of cards that have won, by [call, batch].

    If one card has won with chance F, the mean is nF, however the cards depend on each other.
    """
    single = single_card(game.card, game.goal)
    return (
        float(game.cards) * single.won[:, None] if single else choose.method_for(game).moments()[0]
    )


@answers
def growth(game: Game) -> Growth:
    """The mean and spread of the number of cards that have won by each call."""
    method, means = choose.method_for(game), _means(game)
    errors = standard_errors(means).clip(1 / method.samples if means.shape[1] > 1 else 0)
    return Growth(means.mean(axis=1), errors, np.sqrt(method.moments()[1]), method.samples)


def won_by(game: Game, call: int) -> Winners:
    """The distribution of the number of cards that have won by a call, when play goes on."""
    (earliest, latest), method = call_range(game.card, game.goal), choose.method_for(game)
    least, most = game.cards if call >= latest else 0, game.cards if call >= earliest else 0
    at_least = cache(partial(method.enough_by, call))
    return Winners(least, most, method.samples, at_least, lambda: _means(game)[call])


def won_at_prize(game: Game, prizes: int) -> Winners:
    """The distribution of the number of cards that have won when the last of `prizes` goes."""
    if (count := game.waiting_for(prizes)) == game.cards:
        return Winners.certain(count)
    return replace(choose.method_for(game).at_prize(count), most=game.most_winners(count))


def winners_by(card: Card, pattern: Pattern, *, cards: float, call: int) -> Winners:
    """How many cards have won by a call, when play goes on.

    >>> from bingo import US75, Lines
    >>> winners_by(US75, Lines(), cards=36, call=40)
    <Winners: 16.04 on average, usually 12 to 20, exact>
    """
    game = Game(card, pattern, cards)
    return won_by(game, game.reaching(call))


def winners_at_prize(card: Card, pattern: Pattern, *, cards: float, prizes: int = 1) -> Winners:
    """How many cards have won when the last of `prizes` goes. Each of them will want one.

    >>> from bingo import US75, Lines
    >>> round(winners_at_prize(US75, Lines(), cards=100).chance(2), 4)
    0.1306
    """
    return won_at_prize(Game(card, pattern, cards), prizes)
