"""One game, with a few of its cards to look at."""

from dataclasses import dataclass
from math import ceil

import numpy as np

from bingo.arrays import Ints
from bingo.cache import answers
from bingo.dealing import deal
from bingo.game import Game
from bingo.patterns import Shape
from bingo.simulation.dealt import CalledGame


@dataclass(frozen=True, eq=False)
class Wall:
    """The calls up to the first win, some cards, and the winning cells of those that have it."""

    balls: tuple[int, ...]
    cards: Ints
    wins: dict[int, Shape]


@answers
def dealt_wall(game: Game, seed: int, most: int) -> Wall:
    """A wall of at most `most` consecutive cards of a dealt game, including a winner.

    Strips stay whole, so it always has at least one strip.
    """
    order = np.random.default_rng([seed, 1]).permutation(game.card.total_balls) + 1
    played = CalledGame(game.card, game.pattern, tuple(order.tolist()))
    cards = deal(game.card, game.cards, seed=seed)
    won_on = np.array(played.won_on(cards))
    size, end, first = game.card.strip_size, int(won_on.min()), int(won_on.argmin())
    strips, shown = ceil(game.cards / size), max(1, most // size)
    start, most = size * max(0, min(first // size - shown // 2, strips - shown)), size * shown
    winners = np.flatnonzero(won_on[start : start + most] == end).tolist()
    wins = {place: played.complete(cards[start + place], end) for place in winners}
    return Wall(played.balls[:end], cards[start : start + most].copy(), wins)
