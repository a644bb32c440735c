"""A game for the whole class: the caller, with an event of its own."""

from bingo.ui.hosting.page import EventPage, HostView
from bingo.ui.hosting.settings import IN_CLASS
from bingo.ui.link import Changes, Link, Reader
from bingo.ui.link.reading import Given
from bingo.ui.link.seeds import DEAL, SEED
from bingo.ui.pages import call
from bingo.ui.pages.call.desk import Venue
from bingo.ui.pages.classroom import settings
from bingo.ui.pages.classroom.lessons.view import picker
from bingo.ui.pages.classroom.settings import SERIES
from bingo.ui.scenes import Page, View

CLASSROOM = Venue("classroom", lambda link: [picker(link)])


def read(reader: Reader) -> View:
    """The caller of the class's game, or its results."""
    return call.read(reader, CLASSROOM, settings.PLAYERS)


class ClassroomPage(EventPage):
    """A page of lessons. Its link holds an event once the class game has been opened."""

    def hosts(self, view: View) -> bool:
        return isinstance(view, HostView)

    def continues(self, page: Page, given: Given) -> bool:
        """Whether a link is this page's, or holds a class's event on a step of hosting."""
        return page is self or IN_CLASS.name in given

    def created(self, link: Link) -> Changes:
        """The changes that start a new class game.

        It gets its own seed, and the simulated games keep theirs.
        """
        series = {} if link.text(DEAL) or link.text(SERIES) else {SERIES.name: str(SEED.default)}
        return {**super().created(link), IN_CLASS.name: "1", **series}
