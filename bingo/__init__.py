"""The mathematics of bingo. The names here are the public library; the modules may change."""

from bingo.cards import BALL30, BALL80, LOTERIA, UK90, US75, Grid, Ticket
from bingo.counting import count_cards
from bingo.counting.strips import count_strips
from bingo.dealing import deal
from bingo.dealing.numbered import numbered_cards
from bingo.figures.notebook import plot
from bingo.marks import fewest_marks
from bingo.marks.boards import best_boards
from bingo.odds import calls_to_win, exact_chance, ties
from bingo.odds.questions.audit import audit
from bingo.odds.questions.mine import my_chance
from bingo.odds.questions.one_away import one_away
from bingo.odds.questions.winners import winners_at_prize, winners_by
from bingo.patterns import FullCard, Lines, Shapes
from bingo.patterns.gallery import named_pattern
from bingo.planning.night import plan_night
from bingo.simulation import simulate
from bingo.simulation.dealt import winning_calls

__version__ = "0.3.0"
__all__ = [
    "BALL30",
    "BALL80",
    "LOTERIA",
    "UK90",
    "US75",
    "FullCard",
    "Grid",
    "Lines",
    "Shapes",
    "Ticket",
    "audit",
    "best_boards",
    "calls_to_win",
    "count_cards",
    "count_strips",
    "deal",
    "exact_chance",
    "fewest_marks",
    "my_chance",
    "named_pattern",
    "numbered_cards",
    "one_away",
    "plan_night",
    "plot",
    "simulate",
    "ties",
    "winners_at_prize",
    "winners_by",
    "winning_calls",
]
