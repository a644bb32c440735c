"""The parameters of /plan."""

from bingo.limits import MAX_BALLS, MAX_WINNERS
from bingo.planning import Party
from bingo.ui.link import Choice, Link, Real, Switch, Whole, decades, declared
from bingo.ui.views import game
from bingo.ui.views.game import Setup
from bingo.wording.numbers import counted

VIEWS = {"evening": "One game", "solve": "Fit my time", "jackpot": "Jackpot"}
VIEW = Choice("view", "View", "evening", VIEWS, ["Game", "Fit my time", "Jackpot"])
PRIZES = Whole("prizes", "Prizes", 1, 1, MAX_WINNERS, stops=[*range(1, 21), 25, 30, 40, 50])
SECONDS = Whole("seconds", "Seconds a call", 10, 1, 3_600, stops=[*range(1, 20), *range(20, 61, 5)])
STAGES = Switch("stages", "Play on: one line, two lines, full card", False)
SOLVE = Choice("solve", "What to find", "balls", {"balls": "Find balls", "cards": "Find cards"})
TIME = Real("time", "The time you have", 5, 0.1, 10_000, [*range(1, 30), *range(30, 91, 5)])
UNIT = Choice("unit", "Time counted in", "minutes", {"minutes": "Minutes", "calls": "Calls"})
AIM = Choice("aim", "Aim", "mean", {"mean": "On average", "chance": "Finish in time"})
CHANCE = Real("chance", "In this % of games", 90, 0.01, 99.99, [*range(10, 91, 10), 95, 99])
UNTIL = Choice("until", "Timed until", "last", {"last": "Last prize", "first": "First bingo"})
NIGHTS = Whole("nights", "Or pay one night in", 100, 2, 10**9, stops=decades(0, 6))
CALL = Whole("call", "Pays within calls", 0, 1, MAX_BALLS)
PARAMETERS = (*game.PARAMETERS, *declared(vars()))


def read_party(link: Link, setup: Setup) -> Party:
    cards = setup.game.cards
    why = f"A card wins only one prize, and there {'is' if cards == 1 else 'are'} "
    limit = {"most": cards, "why_most": f"{why}{counted(cards, 'card')}."}
    prizes = link.read(PRIZES, **(limit if cards < MAX_WINNERS else {}))
    return Party(setup.game, prizes, link.read(SECONDS))
