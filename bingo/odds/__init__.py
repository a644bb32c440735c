"""When a game ends, and how often the win is shared. `methods` says how each is found."""

from bingo.odds.questions.length import calls_to_win, exact_chance, ties
from bingo.odds.results import Odds, Ties

__all__ = ["Odds", "Ties", "calls_to_win", "exact_chance", "ties"]
