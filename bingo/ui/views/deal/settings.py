"""The parameters of /deal."""

from dataclasses import replace

from bingo.limits import MAX_NUMBERED
from bingo.ui.link import Choice, Runs, Whole, declared, seeds
from bingo.ui.link.words import Title
from bingo.ui.views import game

VIEW = Choice("view", "View", "host", {"host": "All the cards", "pick": "Pick a number"})
TITLE = Title("title", "Title on each card", "")
CARD = Whole("card", "Your card", 1, 1, MAX_NUMBERED)
PLAYER = Whole("player", "Your number", 1, 1, MAX_NUMBERED)
MARKS = Runs("marks", "Your marks", ())
PARAMETERS = (*game.PARAMETERS, seeds.SEED, *declared(vars()))
PLAYERS = replace(game.PARTY, most=MAX_NUMBERED)
