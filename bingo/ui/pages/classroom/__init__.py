"""The /classroom page, where a class guesses, plays it out, and then sees why."""

from functools import partial

from bingo.ui import upgrade
from bingo.ui.link import Reader
from bingo.ui.link.modes import PUPIL
from bingo.ui.pages import call
from bingo.ui.pages.classroom import class_game, guessing, settings
from bingo.ui.pages.classroom.lessons import LESSONS, view
from bingo.ui.pages.classroom.sheets import SheetView, on_offer
from bingo.ui.scenes import View, ViewTab, views

VIEWS = views(
    watch=ViewTab("Watch one game", "Watch", guessing.Watch.read),
    many=ViewTab("Play thousands", "Many", guessing.Many.read),
    **{"class": ViewTab("Class game", "Class", class_game.read)},
)
FOR_PUPILS = views(**{id: tab for id, tab in VIEWS.tabs.items() if id != "class"})


def read(reader: Reader) -> View:
    """The view at a link: a lesson's sheet, a short lesson, or a view of the class's own game."""
    id = reader.read(view.LESSON)
    if (kind := reader.read(settings.SHEET)) in on_offer(reader.link):
        sheets = view.read_sheets(reader, id) if id in LESSONS else guessing.sheets_for(reader)
        return SheetView(sheets, kind, view.picker)
    if id in LESSONS:
        return view.LessonView.read(reader, id)
    return (FOR_PUPILS if reader.link.read(PUPIL) else VIEWS).open(reader)


PAGE = class_game.ClassroomPage(
    "classroom",
    "Classroom",
    "Does it really happen that way?",
    (*call.PARAMETERS, *settings.PARAMETERS, *view.PARAMETERS, VIEWS),
    read,
    [guessing.PROGRESS, view.PROGRESS, view.PUZZLE],
    reveals=[settings.REVEAL],
    upgrade=partial(upgrade.for_host, "classroom"),
)
