"""Numbered cards to play with: one person's on a phone, or all of them on paper."""

from bingo.ui.kit import Page, View
from bingo.ui.link import Link
from bingo.ui.views import game
from bingo.ui.views.deal import settings
from bingo.ui.views.deal.host import Dealer
from bingo.ui.views.deal.player import Hand, Picker
from bingo.ui.views.game import ways
from bingo.ui.views.game.deck import Deck


def read(link: Link) -> View:
    """The same cards play any pattern, so none is carried here."""
    setup = game.read_setup(link, game.numbered, False, stops=game.PARTY_STOPS)
    link.carried.difference_update(field.name for field in ways.PARAMETERS)
    deck, title, view = Deck.read(link, setup), link.read(settings.TITLE), link.read(settings.VIEW)
    if not deck.too_short and (link.text(settings.CARD) or link.text(settings.PLAYER)):
        return Hand.read(link, deck, title)
    return Picker(deck) if view == "pick" and not deck.too_short else Dealer(deck, title)


PAGE = Page("deal", "Deal", "Cards to play with", settings.PARAMETERS, read, in_menu=False)
