"""Numbered cards to play with: one person's on a phone, or all of them on paper."""

from collections.abc import Hashable

from bingo.ui.kit import Page, Progress, View
from bingo.ui.link import Link
from bingo.ui.views import game, hosting
from bingo.ui.views.deal import settings
from bingo.ui.views.deal.host import Dealer
from bingo.ui.views.deal.player import Hand, Picker
from bingo.ui.views.game import ways
from bingo.ui.views.game.deck import Deck


def _deck(link: Link) -> Deck:
    return Deck.read(link, game.read_setup(link, game.numbered, False, settings.PLAYERS))


def read(link: Link) -> View:
    """One hand, the choice of one, or the whole deal. No pattern is carried: cards suit all."""
    deck, title, view = _deck(link), link.read(settings.TITLE), link.read(settings.VIEW)
    link.carried.difference_update(field.name for field in ways.PARAMETERS)
    if not deck.too_short and (link.text(settings.CARD) or link.text(settings.PLAYER)):
        return Hand.read(link, deck, title)
    return Picker(deck) if view == "pick" and not deck.too_short else Dealer(deck, title)


def _hand(link: Link) -> Hashable:
    """What fixes the cards that are being marked."""
    deck, whose = _deck(link), (link.text(settings.CARD), link.text(settings.PLAYER))
    return deck.setup.card, deck.seed, deck.setup.each, whose


NAME, PROGRESS = hosting.STEPS["deal"], [Progress([settings.MARKS], _hand)]
PAGE = Page(
    "deal", NAME, "Cards to play with", settings.PARAMETERS, read, PROGRESS, hosting.SECTION
)
