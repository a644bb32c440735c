"""How many minutes, prizes and list items does my game need?"""

from bingo.server import process
from bingo.ui.kit import stage
from bingo.ui.views import PAGES

process.tune()
stage.show(PAGES, "plan")
