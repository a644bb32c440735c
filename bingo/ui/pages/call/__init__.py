"""Calling an event, from its first ball to its last prize."""

from dataclasses import dataclass
from functools import partial

from bingo.ui import upgrade
from bingo.ui.controls import Controls
from bingo.ui.controls.game import variants
from bingo.ui.hosting import link as event_link
from bingo.ui.hosting import steps
from bingo.ui.hosting.deck import Deck
from bingo.ui.hosting.page import EventPage, HostView
from bingo.ui.hosting.settings import PLAYERS
from bingo.ui.link import Parameters, Reader, ReadLink, Whole
from bingo.ui.messages.scene import Scene
from bingo.ui.pages.call import settings
from bingo.ui.pages.call.caller import QUESTION, Caller
from bingo.ui.pages.call.desk import Desk, Venue
from bingo.ui.pages.call.summary import Summary
from bingo.ui.scenes import Table, View

HALL = Venue("call", partial(steps.links, here="call"))
PARAMETERS: Parameters = (*event_link.PARAMETERS, *settings.PARAMETERS)


@dataclass(frozen=True)
class TooShort(HostView):
    """The view of a list that cannot fill a card, and so cannot be called."""

    venue: Venue

    def controls(self, link: ReadLink) -> Controls:
        more = steps.to_page("paper", "Add to the list", link, "deal", primary=True)
        return Controls(answer=[more, variants.picker(link)], steps=self.venue.heading(link))

    def scene(self) -> Scene:
        return self.deck.refusal()

    def table(self) -> Table:
        return Table("", ["called", "on_the_cards"], self.deck.setup.words.entries)


def read(reader: Reader, venue: Venue = HALL, crowd: Whole = PLAYERS) -> View:
    """The caller or the results, in a hall or in a class."""
    deck = Deck.read(reader, crowd)
    if deck.deal.too_short:
        return TooShort(deck, venue)
    return (Summary if reader.read(settings.SUMMARY) else Caller)(
        deck, Desk.read(reader, deck, venue)
    )


PAGE = EventPage(
    "call",
    steps.NAMES["call"],
    QUESTION,
    PARAMETERS,
    read,
    section=steps.SECTION,
    upgrade=partial(upgrade.for_host, "call"),
)
