"""Guess, play it out, then see why."""

from bingo.ui.kit import Page, View, ViewTab, views
from bingo.ui.link import Link
from bingo.ui.views.classroom import class_game, guessing, lessons, settings

VIEWS = views(
    watch=ViewTab("Watch one game", "Watch", guessing.Watch.read),
    many=ViewTab("Play thousands", "Many", guessing.Many.read),
    **{"class": ViewTab("Class game", "Class", class_game.read)},
)


def read(link: Link) -> View:
    """A short lesson, or else one of the views of the class's own game."""
    lesson = link.read(lessons.LESSON)
    return lessons.LessonView.read(link, lesson) if lesson in lessons.LESSONS else VIEWS.open(link)


PARAMETERS = (*settings.PARAMETERS, *lessons.PARAMETERS, VIEWS)
PROGRESS = guessing.PROGRESS, class_game.PROGRESS
PAGE = Page("classroom", "Classroom", "Does it really happen that way?", PARAMETERS, read, PROGRESS)
