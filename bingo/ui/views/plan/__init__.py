"""How many minutes, prizes and list items does my game need?"""

from bingo.ui.kit import Page, ViewTab, views
from bingo.ui.views import hosting
from bingo.ui.views.plan import jackpot
from bingo.ui.views.plan.evening import Evening
from bingo.ui.views.plan.night import WholeNight
from bingo.ui.views.plan.settings import PARAMETERS
from bingo.ui.views.plan.solve import Solve

VIEWS = views(
    evening=ViewTab("One game", "Game", Evening.read),
    night=ViewTab("A whole night", "Night", WholeNight.read),
    solve=ViewTab("Fit my time", "Time", Solve.read),
    jackpot=ViewTab("Jackpot", "Jackpot", jackpot.read),
)
NAME, QUESTION = hosting.STEPS["plan"], "How long, and how many prizes?"
PAGE = Page("plan", NAME, QUESTION, (*PARAMETERS, VIEWS), VIEWS.open, section=hosting.SECTION)
