"""The /odds page, which says how long it takes until someone shouts bingo."""

from bingo.ui.kit import Page, ViewTab, views
from bingo.ui.views import upgrade
from bingo.ui.views.odds.calls import ByCall
from bingo.ui.views.odds.crowd import ByCrowd
from bingo.ui.views.odds.settings import PARAMETERS
from bingo.ui.views.odds.winners import WinnersByCall

VIEWS = views(
    calls=ViewTab("Call by call", "Calls", ByCall.read),
    crowd=ViewTab("By crowd size", "Crowd", ByCrowd.read),
    winners=ViewTab("How many have won", "Winners", WinnersByCall.read),
)
PAGE = Page(
    "odds",
    "Odds",
    "How long until someone shouts bingo?",
    (*PARAMETERS, VIEWS),
    VIEWS.open,
    upgrade=upgrade.for_game,
)
