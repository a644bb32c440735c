"""What every page is made of: controls, scenes, and the stage that shows them."""

from bingo.ui.kit.controls import Control, Controls, Data, Row, button, setting
from bingo.ui.kit.scene import Afterword, Formula, Mark, Page, Pick, Scene, Table, View, Working

__all__ = [
    "Afterword", "Control", "Controls", "Data", "Formula", "Mark", "Page", "Pick", "Row",
    "Scene", "Table", "View", "Working", "button", "setting",
]  # fmt: skip
