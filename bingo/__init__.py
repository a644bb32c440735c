"""The mathematics of bingo. The names here are the public library; the modules may change."""

from bingo.cards import BALL30, BALL80, LOTERIA, UK90, US75, Grid, Ticket
from bingo.counting import count_cards
from bingo.dealing import deal
from bingo.marks import fewest_marks
from bingo.odds import calls_to_win, ties
from bingo.patterns import FullCard, Lines, Shapes
from bingo.simulation import simulate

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
    "calls_to_win",
    "count_cards",
    "deal",
    "fewest_marks",
    "simulate",
    "ties",
]
