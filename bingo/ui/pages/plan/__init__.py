"""The /plan page, which says how many minutes, prizes and list items a game needs."""

from functools import partial

from bingo.ui import upgrade
from bingo.ui.hosting import link as event_link
from bingo.ui.hosting import steps
from bingo.ui.hosting.page import EventPage
from bingo.ui.hosting.plan import FIT
from bingo.ui.link import Changes, Reader, ReadLink
from bingo.ui.pages.plan import jackpot
from bingo.ui.pages.plan.editor import EDIT
from bingo.ui.pages.plan.fit_night import FitNight
from bingo.ui.pages.plan.keep_list import KeepList
from bingo.ui.pages.plan.night import WholeNight
from bingo.ui.pages.plan.one_game import OneGame
from bingo.ui.pages.plan.solve import Solve
from bingo.ui.scenes import View, ViewTab, views


def _fitting(reader: Reader) -> View:
    if reader.read(FIT) == "night":
        return FitNight.read(reader)
    view = Solve.read(reader)
    return KeepList(**vars(view)) if view.for_balls and view.setup.words else view


def _fits_what_is_shown(link: ReadLink) -> Changes:
    """The changes for opening Fit my time.

    Coming from a night, it fits that night, unless the host has chosen what to fit.
    """
    return {FIT.name: "night"} if link.value(VIEWS) == "night" and not link.text(FIT) else {}


VIEWS = views(
    evening=ViewTab("One game", "Game", OneGame.read),
    night=ViewTab("A whole night", "Night", WholeNight.read),
    solve=ViewTab("Fit my time", "Time", _fitting, _fits_what_is_shown),
    jackpot=ViewTab("Jackpot", "Jackpot", jackpot.read),
)
PAGE = EventPage(
    "plan",
    steps.NAMES["plan"],
    "How long, and how many prizes?",
    (*event_link.PARAMETERS, EDIT, VIEWS),
    VIEWS.open,
    section=steps.SECTION,
    upgrade=partial(upgrade.for_host, "plan"),
    lists_events=True,
)
