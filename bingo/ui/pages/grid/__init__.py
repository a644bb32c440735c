"""The /grid page, which finds the fewest marks that make N lines."""

from bingo.ui import upgrade
from bingo.ui.pages.grid import duel
from bingo.ui.pages.grid.best import Best, Fullest
from bingo.ui.pages.grid.play import Play
from bingo.ui.pages.grid.settings import FINISH, PARAMETERS, REVEAL
from bingo.ui.pages.grid.zoom import ZOOM
from bingo.ui.scenes import Page, ViewTab, views

VIEWS = views(
    best=ViewTab("Best board", "Best", Best.read),
    play=ViewTab("Beat the board", "Beat it", Play.read),
    duel=ViewTab("Play the computer", "Duel", duel.DuelView.read),
    most=ViewTab("No line", "No line", Fullest.read),
)
QUESTION = "How few marks can win?"
PAGE = Page(
    "grid",
    "Fewest marks",
    QUESTION,
    (*PARAMETERS, ZOOM, VIEWS),
    VIEWS.open,
    [duel.PROGRESS],
    upgrade=upgrade.for_grid,
    reveals=[REVEAL, FINISH],
)
