"""What is the fewest marks that make N lines?"""

from bingo.server import process
from bingo.ui.kit import stage
from bingo.ui.views import PAGES

process.tune()
stage.show(PAGES, "grid")
