"""The parameters of /chance."""

from bingo.limits import MAX_BALLS, MAX_CARDS
from bingo.ui.controls import game
from bingo.ui.link import Cells, Parameters, Whole, ladder

MINE = Whole("mine", "My cards", 1, 1, MAX_CARDS, stops=ladder(game.EACH.stops, [48, 60]))
GAMES = Whole("games", "Games tonight", 10, 1, 10**6, stops=ladder(range(1, 21), [25, 30, 40]))
BY = Whole("by", "Jackpot within calls", 1, 1, MAX_BALLS)
CALL = Whole("call", "Calls so far", 0, 0, MAX_BALLS)
NEXT = Whole("next", "The next calls", 5, 1, MAX_BALLS)
MARKS = Cells("marks", "Your marks", frozenset())
MARKED = Whole("marked", "Numbers marked", 0, 0, MAX_BALLS)
PARAMETERS: Parameters = *game.PARAMETERS, MINE, GAMES, BY, CALL, NEXT, MARKS, MARKED
