"""A game for the whole class: the caller, with an event of its own."""

from dataclasses import dataclass, replace

from bingo.event.actions import GoToGame
from bingo.event.claims import winning_calls
from bingo.ui.controls import Controls, clicker
from bingo.ui.hosting.deck import Deck
from bingo.ui.hosting.link import acted
from bingo.ui.hosting.page import EventPage, HostView
from bingo.ui.hosting.settings import EVENT, IN_CLASS, RESULTS, WINS
from bingo.ui.link import Changes, Link, Reader, ReadLink
from bingo.ui.link.reading import Given
from bingo.ui.link.seeds import DEAL, SEED, SERIES
from bingo.ui.pages import call
from bingo.ui.pages.call.caller import Caller
from bingo.ui.pages.call.controls import NEW_GAME
from bingo.ui.pages.call.desk import Venue
from bingo.ui.pages.classroom import settings
from bingo.ui.pages.classroom.lessons.view import picker
from bingo.ui.scenes import VIEW, Page, View

GAMES_IN_A_LESSON = 2


@dataclass(frozen=True)
class ClassCaller(Caller):
    """The caller in a class. Where a presenter's keys have no ball to call, they turn the page."""

    def controls(self, link: ReadLink) -> Controls:
        usual, event = super().controls(link), self.deck.event
        onward: Changes = {VIEW: "many"}
        if not event.unwon and event.game < GAMES_IN_A_LESSON:
            onward = acted(event, NEW_GAME, GoToGame(event.game + 1))
        elif event.unwon and len(event.called) < len(event.plan.balls):
            onward = {}
        keys = clicker({} if event.called else {VIEW: None}, onward)
        return replace(usual, in_picture=[*usual.in_picture, *keys])


def read(reader: Reader) -> View:
    """The caller of the class's game, or its results. Only Reveal shows the prediction."""
    revealed = reader.read(settings.REVEAL)
    venue = Venue("classroom", picker, "winner", revealed, settings.reveal_button(revealed))
    view = call.read(reader, venue, settings.PLAYERS)
    return ClassCaller(view.deck, view.desk) if type(view) is Caller else view


def our_games(given: Given) -> tuple[list[int], int]:
    """The winning calls of the games that a link's class has played, and its cards in play."""
    if EVENT.name not in given or not given.keys() & {WINS.name, RESULTS.name}:
        return [], 0
    event = Deck.read(reader := Reader(given), settings.PLAYERS).event
    return [*winning_calls(event), *reader.read(RESULTS)], len(event.cards_in_play)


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
