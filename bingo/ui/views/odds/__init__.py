"""How long until someone shouts bingo?"""

from bingo.ui.kit import Page, View
from bingo.ui.link import Link
from bingo.ui.views import game
from bingo.ui.views.odds import settings
from bingo.ui.views.odds.calls import ByCall
from bingo.ui.views.odds.crowd import ByCrowd
from bingo.ui.views.odds.winners import WinnersByCall

VIEWS = {"calls": ByCall.read, "crowd": ByCrowd.read, "winners": WinnersByCall.read}


def read(link: Link) -> View:
    setup = game.read_setup(link)
    return VIEWS[link.read(settings.VIEW)](link, setup)


PAGE = Page("odds", "Odds", "How long until someone shouts bingo?", settings.PARAMETERS, read)
