"""Guess, play it out, then see why."""

from bingo.ui.kit import Page, View
from bingo.ui.link import Link
from bingo.ui.views.classroom import class_game, settings
from bingo.ui.views.classroom.guessing import Guess, Many, Watch
from bingo.ui.views.classroom.lessons import LESSON, LESSONS, LessonView


def read(link: Link) -> View:
    if (lesson := link.read(LESSON)) in LESSONS:
        return LessonView.read(link, lesson)
    if (view := link.read(settings.VIEW)) == "class":
        return class_game.read(link)
    return (Watch if view == "watch" else Many).read(link, Guess.read(link))


PARAMETERS = (*settings.PARAMETERS, LESSON)
PAGE = Page("classroom", "Classroom", "Does it really happen that way?", PARAMETERS, read)
