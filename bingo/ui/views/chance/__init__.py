"""The /chance page, which gives a player's chance tonight or from here in a game."""

from bingo.ui.kit import Page, ViewTab, views
from bingo.ui.views import upgrade
from bingo.ui.views.chance.now import FromHere
from bingo.ui.views.chance.settings import PARAMETERS
from bingo.ui.views.chance.tonight import Tonight

VIEWS = views(
    tonight=ViewTab("Tonight", "Tonight", Tonight.read),
    now=ViewTab("From here", "From here", FromHere.read),
)
PAGE = Page(
    "chance",
    "My chance",
    "What is my chance?",
    (*PARAMETERS, VIEWS),
    VIEWS.open,
    upgrade=upgrade.for_game,
)
