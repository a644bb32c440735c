"""What every page is made of: controls, scenes, and the replies that carry them."""

from bingo.ui.kit.controls import Control, Controls, Data, Row, button, setting
from bingo.ui.kit.page import VIEW, Page, Progress, ViewTab, views
from bingo.ui.kit.scene import (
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
    "VIEW", "Control", "Controls", "Data", "Details", "Explanation", "Formula", "Mark", "Page",
    "Pick", "Progress", "Row", "Scene", "Step", "Steps", "Table", "Topic", "View", "ViewTab",
    "button", "setting", "views",
]  # fmt: skip
