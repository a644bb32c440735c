"""The /chance page, which gives a player's chance tonight or from here in a game."""

from bingo.ui import upgrade
from bingo.ui.pages.chance.now import FromHere
from bingo.ui.pages.chance.settings import PARAMETERS
from bingo.ui.pages.chance.tonight import Tonight
from bingo.ui.scenes import Page, ViewTab, views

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
