"""Method 3: deal cards, play, and count."""

import numpy as np

from bingo.odds.results import Curve, Method, Ties, share_error, standard_error
from bingo.simulation import Games, Hall, play

MOST_GAMES = 10_000  # A standard error of at most 0.005 on any chance.
FEWEST_GAMES = 20


def games_within(hall: Hall, budget: float) -> int:
    return max(FEWEST_GAMES, min(MOST_GAMES, hall.affordable_games(budget)))


def observed_curve(games: Games, balls: int) -> Curve:
    count = len(games.calls)
    won = np.bincount(games.calls, minlength=balls + 1).cumsum() / count
    mean_error = max(standard_error(games.calls.astype(float)), 1 / count)
    return Curve(won, 1 - won, Method.PLAYED, count, share_error(won, count), mean_error)


def first_win(hall: Hall, games: int) -> Ties:
    winners = play(hall, games).winning_cards
    chance = float(np.mean(winners > 1))
    error, spread = float(share_error(chance, games)), standard_error(winners.astype(float))
    return Ties(chance, float(winners.mean()), False, error, max(spread, error))
