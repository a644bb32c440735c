"""How many different cards are there?"""

from bingo.ui.kit import Page
from bingo.ui.views.cards.counts import Counts
from bingo.ui.views.cards.settings import PARAMETERS

PAGE = Page("cards", "Card count", "How many different cards are there?", PARAMETERS, Counts.read)
