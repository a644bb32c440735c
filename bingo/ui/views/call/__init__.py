"""Calling an event, from its first ball to its last prize."""

from dataclasses import dataclass
from functools import partial

from bingo.ui.kit import Controls, Page, Scene, Table, View
from bingo.ui.link import Link, Whole
from bingo.ui.link.seeds import DEAL, DRAW
from bingo.ui.views.call.caller import QUESTION, Caller
from bingo.ui.views.call.desk import Desk, Venue
from bingo.ui.views.call.summary import Summary
from bingo.ui.views.event import steps
from bingo.ui.views.event.deck import Deck
from bingo.ui.views.event.event import Event
from bingo.ui.views.event.settings import PEOPLE, PRINTED, SUMMARY
from bingo.ui.views.game import variants

HALL = Venue("call", partial(steps.links, here="call"), [DEAL, DRAW])


@dataclass(frozen=True)
class TooShort(View):
    """The view of a list that cannot fill a card, and so cannot be called."""

    deck: Deck
    venue: Venue
    has_why = False

    def controls(self, link: Link) -> Controls:
        more = steps.to_page(
            "paper", "Add to the list", link, self.venue.path, "deal", primary=True
        )
        return Controls(answer=[more, variants.picker(link)], steps=self.venue.heading(link))

    def scene(self) -> Scene:
        return self.deck.refusal()

    def table(self) -> Table:
        return Table("", ["called", "on_the_cards"], self.deck.setup.words.entries)


def read(link: Link, venue: Venue = HALL, crowd: Whole = PEOPLE) -> View:
    event = Event.read(link, crowd)
    if event.deck.too_short:
        return TooShort(event.deck, venue)
    return (Summary if link.read(SUMMARY) else Caller)(Desk.read(link, event, venue))


PAGE = Page(
    "call",
    steps.NAMES["call"],
    QUESTION,
    steps.PARAMETERS,
    read,
    steps.progress("call"),
    steps.SECTION,
    objection=steps.objection,
    shared_whole=steps.has_cards,
    guarded_by=[PRINTED.name],
)
