"""What every page is made of: its views, and the scenes that they show."""

from bingo.ui.scenes.page import VIEW, Page, Progress, ViewTab, views
from bingo.ui.scenes.scene import (
    Details,
    Explanation,
    Formula,
    Mark,
    Pick,
    Scene,
    Step,
    Steps,
    Table,
    Topic,
    View,
)  # fmt: skip

__all__ = [
    "VIEW", "Details", "Explanation", "Formula", "Mark", "Page", "Pick", "Progress", "Scene",
    "Step", "Steps", "Table", "Topic", "View", "ViewTab", "views",
]  # fmt: skip
