"""How many minutes, prizes and list items does my game need?"""

from bingo.ui.kit import Page, View
from bingo.ui.link import Link
from bingo.ui.views import game
from bingo.ui.views.plan import settings
from bingo.ui.views.plan.evening import Evening
from bingo.ui.views.plan.jackpot import Jackpot
from bingo.ui.views.plan.solve import Solve

VIEWS = {"evening": Evening.read, "solve": Solve.read, "jackpot": Jackpot.read}


def read(link: Link) -> View:
    setup = game.read_setup(link, label="People", stops=game.PARTY_STOPS)
    return VIEWS[link.read(settings.VIEW)](link, setup)


PAGE = Page("plan", "Plan", "How long, and how many prizes?", settings.PARAMETERS, read)
