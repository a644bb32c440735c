"""The /cards page, which counts how many different cards there are."""

from functools import partial

from bingo.ui import upgrade
from bingo.ui.pages.cards.counts import USUAL_GAME, CardCounts
from bingo.ui.pages.cards.settings import PARAMETERS
from bingo.ui.scenes import Page

PAGE = Page(
    "cards",
    "Card count",
    "How many different cards are there?",
    PARAMETERS,
    CardCounts.read,
    upgrade=partial(upgrade.for_game, usual=USUAL_GAME),
)
