"""What every page is made of: its views, and their tables and explanations."""

from bingo.ui.scenes.page import VIEW, Page, Progress, ViewTab, views
from bingo.ui.scenes.view import Explanation, Step, Steps, Table, Topic, View

__all__ = [
    "VIEW", "Explanation", "Page", "Progress", "Step", "Steps", "Table", "Topic", "View",
    "ViewTab", "views",
]  # fmt: skip
