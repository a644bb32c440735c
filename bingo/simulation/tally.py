"""The games of `simulate`, played to the last ball and counted in other ways."""

from collections.abc import Iterator, Sequence
from math import ceil

import numpy as np

from bingo.arrays import Floats, Ints
from bingo.cache import answers, tables
from bingo.effort import report
from bingo.game import Game
from bingo.patterns.goals import Goal
from bingo.simulation import Hall, winning_calls


def _blocks(game: Game, goals: Sequence[Goal], games: int) -> Iterator[list[Ints]]:
    hall = Hall(game)
    for index in range(ceil(games / hall.block_games)):
        report(index * hall.block_games / games)
        left = games - index * hall.block_games
        yield [winning_calls(hall, index, goal)[:left] for goal in goals]


@tables
def tally(game: Game, goals: tuple[Goal, ...], games: int) -> Ints:
    """[goal, game, call]: the cards that have met each goal by then, all in the same games."""
    calls = game.card.total_balls + 1

    def counted(won_on: Ints) -> Ints:
        places = won_on + calls * np.arange(len(won_on))[:, None]
        counts = np.bincount(places.ravel(), minlength=calls * len(won_on))
        return counts.reshape(-1, calls).cumsum(axis=1, dtype=np.uint16)

    return np.concatenate(
        [list(map(counted, each)) for each in _blocks(game, goals, games)], axis=1
    )


def at_prize(counts: Ints, prizes: int) -> tuple[Ints, Ints]:
    """From one goal's tally: the call that takes each game's last prize, and its winners."""
    calls = (counts < prizes).sum(axis=1)
    return calls, counts[np.arange(len(counts)), calls].astype(np.int64)


@answers
def hands(game: Game, mine: int, games: int) -> Floats:
    """For each game, the share of hands that hold a first winner, and that hold them all.

    A hand is `mine` cards from the start of a strip. All those within whole strips are alike, so
    each game tries every one of them.
    """
    size = game.card.strip_size
    starts = np.arange(0, max(game.cards - game.cards % size - mine, 0) + 1, size)
    shares = []
    for (won_on,) in _blocks(game, [game.goal], games):
        before = np.pad(
            (won_on == won_on.min(axis=1, keepdims=True)).cumsum(axis=1), ((0, 0), (1, 0))
        )
        held = before[:, starts + mine] - before[:, starts]
        shares.append([(held > 0).mean(axis=1), (held == before[:, -1:]).mean(axis=1)])
    return np.concatenate(shares, axis=1)
