"""Observed games set beside the true odds."""

from collections import Counter, defaultdict
from itertools import permutations
from math import log, sqrt

import numpy as np

from bingo.arrays import Floats, Ints
from bingo.cache import answers
from bingo.cards import Grid
from bingo.game import Game
from bingo.odds import Odds, budgets
from bingo.odds.questions.length import odds_of
from bingo.odds.results import SMALLEST
from bingo.odds.teaching.luck import first_possible
from bingo.odds.teaching.paradox import Firsts
from bingo.patterns import Lines, Shapes, column_lines, row_lines
from bingo.simulation import Games, Hall, play
from bingo.simulation.replay import replay

BAND = 0.95
TYPICAL_OF = 12
"""The number of games from which a typical one is chosen."""


def most_games(hall: Hall, runs: int = 1) -> int:
    """How many games a visitor may ask to see, if each is played `runs` times."""
    return max(2, hall.affordable_games(budgets.CLASSROOM_CELLS / runs))


def observed_shares(games: Games, latest: int) -> Floats:
    """The share of games that ended on each call from 0 to `latest`."""
    return np.bincount(games.calls, minlength=latest + 1) / max(len(games.calls), 1)


def _usual_counts(chance: float, games: int) -> list[int]:
    """The two binomial quantiles between which `BAND` of the counts fall.

    It lists the counts near the mean, each from the one before by the ratio of their chances.
    """
    mean, reach = games * chance, 10 + 8 * sqrt(games * chance * (1 - chance))
    if min(mean, games - mean) < (1 - BAND) / 2:
        return [round(mean)] * 2
    counts = np.arange(max(0, int(mean - reach)), min(games, int(mean + reach)) + 1)
    ratios = (games - counts[:-1]) / counts[1:] * (chance / (1 - chance))
    upto = np.append(1, ratios.cumprod()).cumsum()
    return list(counts[upto.searchsorted(upto[-1] / 2 * np.array([1 - BAND, 1 + BAND]))])


def sampling_band(odds: Odds, games: int, latest: int) -> tuple[Floats, Floats]:
    """For each call, the range that the observed share falls in at least 95 times in 100."""
    low, high = np.transpose([_usual_counts(odds.on(x), games) for x in range(latest + 1)]) / games
    return low, high


def every_order(numbers: int, balls: int) -> dict[int, list[tuple[int, ...]]]:
    """Every order of the balls, grouped by the call that fills a card holding 1 to `numbers`."""
    orders = defaultdict(list)
    for order in permutations(range(1, balls + 1)):
        orders[1 + max(map(order.index, range(1, numbers + 1)))].append(order)
    return dict(sorted(orders.items()))


def _by_row_and_column(grid: Grid, cards: int, games: int, seed: int) -> tuple[Ints, Ints]:
    """The call of each game's first row, and of its first column.

    A seed deals the same games under every pattern, so the two runs are the same games.
    """
    kinds = (Shapes(lines(grid.rows, grid.columns)) for lines in (row_lines, column_lines))
    by_row, by_column = (play(Hall(Game(grid, k, cards), seed=seed), games).calls for k in kinds)
    return by_row, by_column


def race(grid: Grid, cards: int, games: int, seed: int) -> Firsts:
    """The shares of `games` played games in which a row came first, and in which a column did."""
    by_row, by_column = _by_row_and_column(grid, cards, games, seed)
    return Firsts(float(np.mean(by_row < by_column)), float(np.mean(by_column < by_row)))


@answers
def typical_race(grid: Grid, cards: int, seed: int) -> int:
    """The number, from 1, of a game of `race` that goes the usual way.

    A row wins it, rows were possible before columns, and its length is near the average.
    """
    game = Game(grid, Lines(diagonals=False), cards)
    by_row, by_column = _by_row_and_column(grid, cards, TYPICAL_OF + 1, seed)
    by_rows = Game(grid, Shapes(row_lines(grid.rows, grid.columns)))
    by_columns = Game(grid, Shapes(column_lines(grid.rows, grid.columns)))
    off = np.abs(by_row - odds_of(game).mean)
    ranked = sorted(range(1, TYPICAL_OF + 1), key=lambda n: (by_row[n] >= by_column[n], off[n]))

    def rows_came_first(number: int) -> bool:
        balls = replay(game, seed, number).balls
        return first_possible(by_rows, balls) < first_possible(by_columns, balls)

    return next((n for n in ranked if by_row[n] < by_column[n] and rows_came_first(n)), ranked[0])


def evidence(games: Games, one: Odds, other: Odds) -> float:
    """The log of how many times likelier these games are under one formula than the other."""
    ends = Counter(games.calls.tolist()).items()
    return sum(n * log(max(one.on(x), SMALLEST) / max(other.on(x), SMALLEST)) for x, n in ends)
