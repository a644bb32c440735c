"""When a game ends, and who wins it. Each question asks the method that `choose` gives."""

from bingo.odds.counts import Ties
from bingo.odds.questions.length import calls_to_win, exact_chance
from bingo.odds.questions.ties import ties
from bingo.odds.results import Odds

__all__ = ["Odds", "Ties", "calls_to_win", "exact_chance", "ties"]
