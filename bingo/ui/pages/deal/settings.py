"""The parameters that only /deal has."""

from bingo.limits import MAX_NUMBERED
from bingo.ui.hosting.fields import Numbers
from bingo.ui.link import Choice, Parameters, Runs, Whole

VIEWS = {"host": "All the cards", "phones": "Play on phones", "pick": "Pick a number"}
VIEW = Choice("view", "View", "host", VIEWS)
CARD = Whole("card", "Your card", 1, 1, MAX_NUMBERED)
PLAYER = Whole("player", "Your number", 1, 1, MAX_NUMBERED)
MARKS = Runs("marks", "Your marks", ())
ONLY = Numbers("only", "Print only", ())
PARAMETERS: Parameters = VIEW, CARD, PLAYER, MARKS, ONLY
