"""When a game ends, and how often the win is shared. `engine` chooses among the three methods."""

from bingo.odds.engine import calls_to_win, ties
from bingo.odds.results import Odds, Ties

__all__ = ["Odds", "Ties", "calls_to_win", "ties"]
