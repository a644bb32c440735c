"""The /odds page, which says how long it takes until someone shouts bingo."""

from bingo.ui import upgrade
from bingo.ui.pages.odds.balls import ByBalls
from bingo.ui.pages.odds.calls import ByCall
from bingo.ui.pages.odds.crowd import ByCrowd
from bingo.ui.pages.odds.settings import PARAMETERS
from bingo.ui.pages.odds.winners import WinnersByCall
from bingo.ui.scenes import Page, ViewTab, views

VIEWS = views(
    calls=ViewTab("Call by call", "Calls", ByCall.read),
    crowd=ViewTab("By crowd size", "Crowd", ByCrowd.read),
    balls=ViewTab("By balls", "Balls", ByBalls.read),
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
