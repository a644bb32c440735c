"""Numbered cards to play with: all of them on paper, or one player's on a phone."""

from bingo.ui import upgrade
from bingo.ui.hosting import link as event_link
from bingo.ui.hosting import plan, steps
from bingo.ui.hosting.deck import Deck
from bingo.ui.hosting.page import EventPage
from bingo.ui.hosting.settings import CALLS, EVENT, ISSUED, REVISION, WINS
from bingo.ui.link import Link, Reader
from bingo.ui.link.reading import Given, edited
from bingo.ui.pages.deal import settings
from bingo.ui.pages.deal.host import Dealer, Phones
from bingo.ui.pages.deal.player import Hand, Picker
from bingo.ui.scenes import View


def _has_hand(link: Link) -> bool:
    return any(map(link.text, (settings.CARD, settings.PLAYER)))


def read(reader: Reader) -> View:
    """One player's cards, the choice of those, or the whole deal."""
    view, deck = reader.read(settings.VIEW), Deck.read(reader)
    if deck.deal.too_short or (view == "host" and not _has_hand(reader.link)):
        return Dealer.read(reader, deck)
    if _has_hand(reader.link):
        return Hand.read(reader, deck)
    return Picker(deck) if view == "pick" else Phones(deck)


class DealPage(EventPage):
    """The page that both a host and the players use."""

    def opened(self, given: Given) -> Given:
        """The link in today's form. A player's never holds the host's event."""
        link = Link(given)
        if not _has_hand(link) and link.read(settings.VIEW) != "pick":
            return upgrade.for_host(self.path, given)
        hosts = (EVENT, REVISION, ISSUED, CALLS, WINS) if link.text(EVENT) else (CALLS, WINS)
        defaults = {name: [text] for name, text in plan.implied(link).items()}
        return upgrade.for_guest(edited({**defaults, **given}, {each.name: None for each in hosts}))


PAGE = DealPage(
    "deal",
    steps.NAMES["deal"],
    "Cards to play with",
    (*event_link.PARAMETERS, *settings.PARAMETERS),
    read,
    section=steps.SECTION,
)
