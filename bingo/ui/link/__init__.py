"""The link: its parameters, how they are read, and the address that holds them."""

from bingo.ui.link.fields import (
    Cells,
    Choice,
    Clock,
    Counts,
    Drawing,
    EndTime,
    Field,
    Parameters,
    Percent,
    Ranges,
    Real,
    Runs,
    Switch,
    Whole,
    decades,
    ladder,
)
from bingo.ui.link.reader import Reader, ReadLink
from bingo.ui.link.reading import Changes, Link

__all__ = [
    "Cells", "Changes", "Choice", "Clock", "Counts", "Drawing", "EndTime", "Field", "Link",
    "Parameters", "Percent", "Ranges", "ReadLink", "Reader", "Real", "Runs", "Switch", "Whole",
    "decades", "ladder",
]  # fmt: skip
