"""The /cards page, which counts how many different cards there are."""

from functools import partial

from bingo.ui.kit import Page
from bingo.ui.views import upgrade
from bingo.ui.views.cards.counts import USUAL_GAME, Counts
from bingo.ui.views.cards.settings import PARAMETERS

PAGE = Page(
    "cards",
    "Card count",
    "How many different cards are there?",
    PARAMETERS,
    Counts.read,
    upgrade=partial(upgrade.for_game, usual=USUAL_GAME),
)
