"""What is the fewest marks that make N lines?"""

from bingo.ui.kit import Page, View
from bingo.ui.link import Link
from bingo.ui.views.grid import settings
from bingo.ui.views.grid.best import Best, Fullest
from bingo.ui.views.grid.duel import DuelView
from bingo.ui.views.grid.play import Play

VIEWS = {"best": Best.read, "play": Play.read, "duel": DuelView.read, "most": Fullest.read}


def read(link: Link) -> View:
    return VIEWS[link.read(settings.VIEW)](link)


PAGE = Page("grid", "Grid", "How few marks can win?", settings.PARAMETERS, read)
