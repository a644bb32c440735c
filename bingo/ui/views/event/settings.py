"""The parameters of an event's cards and of its progress, by their names on /deal and /call."""

from dataclasses import replace

from bingo.limits import MAX_BALLS, MAX_NUMBERED
from bingo.ui.kit.visit import CLOCK as CLOCK_NAME
from bingo.ui.link import Choice, Clock, Runs, Switch, Whole, declared, seeds
from bingo.ui.link.words import Title
from bingo.ui.views import game
from bingo.ui.views.event.fields import Claiming, Results, Wins

TITLE = Title("title", "Title", "")
LOOKS = {"plain": "Black and white", "sky": "Sky", "rose": "Rose", "mint": "Mint", "gold": "Gold"}
LOOK = Choice("look", "Look", "sky", LOOKS)
PER_PAGE = Choice("per_page", "On each page", "4", {n: n for n in "1246"})
CENTRE = Title("centre", "In the free square", "", 24)
LETTERS = Title("letters", "Letters over the columns", "", 15)
BOOKS = Switch("books", "Books: new cards for each game", False)
PRINTED = Title("printed", "The deal that was printed", "", 30)
SINGLE = Switch("single", "One game, whatever the programme", False)
IN_CLASS = Switch("class", "Called in the classroom", False)

ROUND = Whole("round", "The game", 1, 1, 1_000_000)
CALL = Whole("call", "Calls so far", 0, 0, MAX_BALLS)
CAGE = Switch("cage", "Real cage", False)
CALLS = Runs("calls", "The balls called", ())
CLAIM = Claiming("claim", "Check card", None)
WINS = Wins("wins", "The prizes won", ())
ANSWERS = Switch("answers", "The answers, shown", False)
ODDS = Switch("odds", "Show the odds", True)
CLOCK = Clock(CLOCK_NAME, "The time of the last call", 0)
SUMMARY = Switch("summary", "The results, shown", False)
RESULTS = Results("results", "Games on paper: the winning calls", ())

PARAMETERS = (*declared(vars()), seeds.DEAL, seeds.DRAW)
PEOPLE = replace(game.PARTY, most=MAX_NUMBERED)
