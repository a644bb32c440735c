"""What is my chance: tonight, or from here in this game?"""

from bingo.ui.kit import Page, View
from bingo.ui.link import Link
from bingo.ui.views import game
from bingo.ui.views.chance import settings
from bingo.ui.views.chance.now import FromHere
from bingo.ui.views.chance.tonight import Tonight

VIEWS = {"tonight": Tonight.read, "now": FromHere.read}


def read(link: Link) -> View:
    setup = game.read_setup(link, stops=game.PARTY_STOPS)
    return VIEWS[link.read(settings.VIEW)](link, setup)


PAGE = Page("chance", "My chance", "What is my chance?", settings.PARAMETERS, read)
