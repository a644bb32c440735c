"""What is my chance?"""

from bingo.server import process
from bingo.ui.kit import stage
from bingo.ui.views import PAGES

process.tune()
stage.show(PAGES, "chance")
