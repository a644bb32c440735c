"""How many minutes, prizes and list items does my game need?"""

from bingo.ui.kit import VIEW, Page, View, ViewTab, views
from bingo.ui.link import Changes, Link
from bingo.ui.views.event import steps
from bingo.ui.views.event.plan import FIT
from bingo.ui.views.event.settings import PRINTED
from bingo.ui.views.plan import jackpot
from bingo.ui.views.plan.evening import Evening
from bingo.ui.views.plan.fit_night import FitNight
from bingo.ui.views.plan.night import WholeNight
from bingo.ui.views.plan.solve import Solve


def _fitting(link: Link) -> View:
    return FitNight.read(link) if link.read(FIT) == "night" else Solve.read(link)


def _keeps_programme(link: Link, changes: Changes) -> Changes:
    """Going from a night to Fit my time fits that night, unless the host has chosen."""
    leaves = changes.get(VIEW) == "solve" and link.value(VIEWS) == "night"
    return {FIT.name: "night"} if leaves and not link.text(FIT) else {}


VIEWS = views(
    evening=ViewTab("One game", "Game", Evening.read),
    night=ViewTab("A whole night", "Night", WholeNight.read),
    solve=ViewTab("Fit my time", "Time", _fitting),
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
    also=_keeps_programme,
    objection=steps.objection,
    shared_whole=steps.has_cards,
    guarded_by=[PRINTED.name],
)
