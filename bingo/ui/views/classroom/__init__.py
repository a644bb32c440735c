"""Guess, play it out, then see why."""

from bingo.ui.kit import Page, View
from bingo.ui.link import Link
from bingo.ui.views.classroom import settings, together
from bingo.ui.views.classroom.guessing import Guess, Many, Watch
from bingo.ui.views.classroom.lessons import LESSON, LESSONS, Taught


def read(link: Link) -> View:
    if (lesson := link.read(LESSON)) in LESSONS:
        return Taught.read(link, lesson)
    if (view := link.read(settings.VIEW)) == "class":
        return together.read(link)
    return (Watch if view == "watch" else Many).read(link, Guess.read(link))


PARAMETERS = (*settings.PARAMETERS, LESSON)
PAGE = Page("classroom", "Classroom", "Does it really happen that way?", PARAMETERS, read)
