"""The /cards page, which counts how many different cards there are."""

from functools import partial

from bingo.ui import upgrade
from bingo.ui.pages.cards.counts import CardCounts
from bingo.ui.pages.cards.curve import CountsAlong
from bingo.ui.pages.cards.design import USUAL_GAME
from bingo.ui.pages.cards.settings import PARAMETERS
from bingo.ui.scenes import Page, ViewTab, views

VIEWS = views(
    count=ViewTab("This card", "Card", CardCounts.read),
    curve=ViewTab("As a curve", "Curve", CountsAlong.read),
)
PAGE = Page(
    "cards",
    "Card count",
    "How many different cards are there?",
    (*PARAMETERS, VIEWS),
    VIEWS.open,
    upgrade=partial(upgrade.for_game, usual=USUAL_GAME),
)
