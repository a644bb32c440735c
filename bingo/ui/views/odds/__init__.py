"""How long until someone shouts bingo?"""

from bingo.ui.kit import Page, View
from bingo.ui.link import Link
from bingo.ui.views.odds import settings
from bingo.ui.views.odds.calls import ByCall
from bingo.ui.views.odds.crowd import ByCrowd


def read(link: Link) -> View:
    games = settings.read_games(link)
    return ByCall.read(link, games) if link.read(settings.VIEW) == "calls" else ByCrowd(games)


PAGE = Page("odds", "Odds", "How long until someone shouts bingo?", settings.PARAMETERS, read)
