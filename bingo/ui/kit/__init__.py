"""What every page is made of: controls, scenes, and the stage that shows them."""

from bingo.ui.kit.controls import Control, Controls, Data, Row, button, setting
from bingo.ui.kit.scene import Details, Explanation, Formula, Mark, Page, Pick, Scene, Table, View

__all__ = [
    "Control",
    "Controls",
    "Data",
    "Details",
    "Explanation",
    "Formula",
    "Mark",
    "Page",
    "Pick",
    "Row",
    "Scene",
    "Table",
    "View",
    "button",
    "setting",
]  # fmt: skip
