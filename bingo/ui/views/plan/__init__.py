"""How many minutes, prizes and list items does my game need?"""

from bingo.ui.kit import Page, View
from bingo.ui.link import Link
from bingo.ui.views import game
from bingo.ui.views.plan import jackpot, settings
from bingo.ui.views.plan.evening import Evening
from bingo.ui.views.plan.night import WholeNight
from bingo.ui.views.plan.solve import Solve

VIEWS = {"evening": Evening.read, "solve": Solve.read, "jackpot": jackpot.read}


def read(link: Link) -> View:
    if (view := link.read(settings.VIEW)) == "night":
        return WholeNight.read(link)
    return VIEWS[view](link, game.read_setup(link, label="People", stops=game.PARTY_STOPS))


PAGE = Page("plan", "Plan", "How long, and how many prizes?", settings.PARAMETERS, read)
