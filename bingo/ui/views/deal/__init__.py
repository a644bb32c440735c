"""Numbered cards to play with: all of them on paper, or one person's on a phone."""

from collections.abc import Hashable

from bingo.ui.kit import Page, Progress, View
from bingo.ui.link import Changes, Link
from bingo.ui.link.reading import Given, edited
from bingo.ui.views import game
from bingo.ui.views.deal import settings
from bingo.ui.views.deal.host import Dealer, Phones
from bingo.ui.views.deal.player import Hand, Picker
from bingo.ui.views.event import steps
from bingo.ui.views.event.deck import Deck
from bingo.ui.views.event.event import Event
from bingo.ui.views.event.settings import PEOPLE, PRINTED, ROUND
from bingo.ui.views.game import variants


def _deck(link: Link) -> Deck:
    return Deck.read(link, game.read_setup(link, game.numbered, False, PEOPLE), True)


def read(link: Link) -> View:
    """One hand, the choice of one, or the whole deal."""
    view, has_hand = link.read(settings.VIEW), any(map(link.text, (settings.CARD, settings.PLAYER)))
    event = Event.read(link)
    if event.deck.too_short or (view == "host" and not has_hand):
        return Dealer.read(link, event)
    if has_hand:
        return Hand.read(link, event)
    return Picker(event.deck) if view == "pick" else Phones(event.deck)


def _is_the_hosts(given: Given) -> bool:
    """What is shared from a page that players see must not hold the calls."""
    link = Link(given)
    return link.read(settings.VIEW) == "host" and not any(
        map(link.text, (settings.CARD, settings.PLAYER))
    )


def _hand(link: Link) -> Hashable:
    """What fixes the cards that are being marked."""
    deck, whose = _deck(link), (link.text(settings.CARD), link.text(settings.PLAYER))
    return deck.setup.card, deck.seed, deck.setup.each, whose, link.read(ROUND)


def _whole_strips(link: Link, changes: Changes) -> Changes:
    """Turning on strips gives everyone a whole one, unless the host has said how many each."""
    if changes.get(variants.STRIPS.name) != "1" or link.text(game.EACH):
        return {}
    return {game.EACH.name: str(_deck(Link(edited(link.given, changes))).setup.card.strip_size)}


PAGE = Page(
    "deal",
    steps.NAMES["deal"],
    "Cards to play with",
    (*steps.PARAMETERS, *settings.PARAMETERS),
    read,
    [Progress([settings.MARKS], _hand), *steps.progress("deal")],
    steps.SECTION,
    also=_whole_strips,
    objection=steps.objection,
    shared_whole=_is_the_hosts,
    guarded_by=[PRINTED.name],
)
