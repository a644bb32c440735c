"""The parameters of an event's identity, its cards and its record."""

from dataclasses import replace

from bingo.limits import MAX_NUMBERED
from bingo.ui.controls import game
from bingo.ui.hosting.fields import Day, GamesCalls, Names, Results, Wins
from bingo.ui.link import Choice, Clock, Parameters, Runs, Switch, Whole, seeds
from bingo.ui.link.words import Title
from bingo.ui.scenes.page import CLOCK as CLOCK_NAME

EVENT = Title("event", "The event’s identity", "", 24)
REVISION = Whole("rev", "The event’s revision", 0, 0, 10**12)
ISSUED = Switch("issued", "The cards are issued", False)
HANDED_OUT = Whole("out", "The players with cards issued", 0, 0, MAX_NUMBERED)
INVITED = Title("invited", "The games that phones were given", "", 8)
IN_CLASS = Switch("class", "Called in the classroom", False)

TITLE = Title("title", "Title", "")
LOOKS = {"plain": "Black and white", "sky": "Sky", "rose": "Rose", "mint": "Mint", "gold": "Gold"}
LOOK = Choice("look", "Look", "sky", LOOKS)
PER_PAGE = Choice("per_page", "On each page", "4", {n: n for n in "1246"})
CENTRE = Title("centre", "In the free square", "", 24)
LETTERS = Title("letters", "Letters over the columns", "", 15)
BOOKS = Switch("books", "Books: new cards for each game", False)

CAGE = Switch("cage", "Real cage", False)
ODDS = Switch("odds", "Show the odds", True)
ANSWERS = Switch("answers", "The answers, shown", False)
ROUND = Whole("round", "The game", 1, 1, 1_000_000)
CALLS = Runs("calls", "The balls called", ())
OTHER_CALLS = GamesCalls("past", "The balls of the other games", {})
WINS = Wins("wins", "The prizes won", ())
WINNER_NAMES = Names("winner_names", "The winners’ names", {})
WON_NAMES = Names("won_names", "The names of the prizes won", {})
"""These two are keyed by each win's place, from 1."""
DATE = Day("date", "The day of the first call", None)
CLOCK = Clock(CLOCK_NAME, "The time of the last call", 0)
RESULTS = Results("results", "Games on paper: the winning calls", ())

PARAMETERS: Parameters = (
    EVENT, REVISION, ISSUED, HANDED_OUT, INVITED, IN_CLASS, TITLE, LOOK, PER_PAGE, CENTRE, LETTERS,
    BOOKS, CAGE, ODDS, ANSWERS, ROUND, CALLS, OTHER_CALLS, WINS, WINNER_NAMES, WON_NAMES, DATE,
    CLOCK, RESULTS, seeds.DEAL,
)  # fmt: skip
PLAYERS = replace(game.PARTY, most=MAX_NUMBERED)
RECORD = ROUND, CALLS, OTHER_CALLS, WINS, WINNER_NAMES, WON_NAMES, DATE, CLOCK, RESULTS, ANSWERS
"""The parameters that say what has happened, which a new event starts without."""
