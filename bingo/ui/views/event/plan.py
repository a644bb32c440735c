"""The parameters of an event's plan, by their names on /plan."""

from dataclasses import replace

from bingo.limits import MAX_BALLS, MAX_ROUNDS, MAX_WINNERS
from bingo.planning import Party
from bingo.ui.link import Choice, Clock, Link, Percent, Real, Switch, Whole, decades, declared
from bingo.ui.views import game
from bingo.ui.views.event.programme import Programme
from bingo.ui.views.game import Setup
from bingo.wording.numbers import only

PRIZES = Whole("prizes", "Prizes", 1, 1, MAX_WINNERS, stops=[*range(1, 21), 25, 30, 40, 50])
SECONDS = Real("seconds", "Seconds a call", 10, 1, 3_600, [*range(1, 20), *range(20, 61, 5)], 1)
PACE = replace(SECONDS, name="pace")
STAGES = Switch("stages", "Play on: one line, two lines, full card", False)
SOLVE = Choice("solve", "What to find", "balls", {"balls": "Find balls", "cards": "Find cards"})
TIME = Real("time", "The time you have", 5, 0.1, 10_000, [*range(1, 30), *range(30, 91, 5)], 60)
UNIT = Choice("unit", "Time counted in", "minutes", {"minutes": "Minutes", "calls": "Calls"})
AIM = Choice("aim", "Aim", "mean", {"mean": "On average", "chance": "Finish in time"})
CHANCE = Percent("chance", "In this % of games", 90, 0.01, 99.99, [*range(10, 91, 10), 95, 99])
UNTIL = Choice("until", "Timed until", "last", {"last": "Last prize", "first": "First bingo"})
NIGHTS = Whole("nights", "Or pay one night in", 100, 2, 10**9, stops=decades(0, 6))
CALL = Whole("call", "Pays within calls", 0, 1, MAX_BALLS)
RISE = Whole("rise", "Calls added a night", 0, 0, MAX_BALLS, stops=range(6))
START = Clock("start", "Start", 19 * 60 + 30, stops=range(9 * 60, 22 * 60 + 1, 15))
CLAIM = Real("claim", "Seconds to check a claim", 30, 0, 3_600, range(0, 181, 10), 1)
GAP = Real("gap", "Minutes between games", 2, 0, 600, range(16), 60)
INTERVAL = Real("interval", "Minutes of interval", 20, 0, 600, range(0, 61, 5), 60)
END = Clock("end", "End by", 0, stops=range(10 * 60, 24 * 60, 15))
FIT = Choice("fit", "What must fit", "game", {"game": "One game", "night": "The whole night"})
PROGRAMME = Programme("programme", "The programme", ())
EDIT = Whole("edit", "The programme", 0, 0, 2 * MAX_ROUNDS)
PARAMETERS = (*game.PARAMETERS, *declared(vars()))
PEOPLE = replace(game.PARTY, label="People")


def read_seconds(link: Link) -> float:
    """The seconds a call: the visitor's own, or else those of the ready programme they chose."""
    return link.read(SECONDS, default=link.read(PACE, default=SECONDS.default))


def read_party(link: Link, setup: Setup) -> Party:
    """The game with its prizes and its pace. A card wins only one prize."""
    cards = setup.game.cards
    prizes = link.read(
        PRIZES, most=min(cards, MAX_WINNERS), why_most=f"there {only(cards, 'card')}"
    )
    return Party(setup.game, prizes, read_seconds(link))


def read_stages(link: Link, setup: Setup) -> bool:
    """Whether play goes on. A game that skips columns cannot go on to a full card."""
    return setup.variant.has_patterns and not setup.columns and link.read(STAGES)
