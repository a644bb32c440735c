"""How many minutes, prizes and list items does my game need?"""

from bingo.ui.kit import Page, ViewTab, views
from bingo.ui.views.event import steps
from bingo.ui.views.event.settings import PRINTED
from bingo.ui.views.plan import jackpot
from bingo.ui.views.plan.evening import Evening
from bingo.ui.views.plan.night import WholeNight
from bingo.ui.views.plan.solve import Solve

VIEWS = views(
    evening=ViewTab("One game", "Game", Evening.read),
    night=ViewTab("A whole night", "Night", WholeNight.read),
    solve=ViewTab("Fit my time", "Time", Solve.read),
    jackpot=ViewTab("Jackpot", "Jackpot", jackpot.read),
)
PAGE = Page(
    "plan",
    steps.NAMES["plan"],
    "How long, and how many prizes?",
    (*(steps.named_for("plan", field) for field in steps.PARAMETERS), VIEWS),
    VIEWS.open,
    steps.progress("plan"),
    steps.SECTION,
    objection=steps.objection,
    guarded_by=[PRINTED.name],
)
