"""The link: its parameters, how they are read, and the address that holds them."""

from bingo.ui.link.fields import (
    Cells,
    Choice,
    Clock,
    Counts,
    Drawing,
    EndTime,
    Field,
    Percent,
    Ranges,
    Real,
    Runs,
    Switch,
    Whole,
    decades,
    declared,
    ladder,
)
from bingo.ui.link.reading import Changes, Link

__all__ = [
    "Cells", "Changes", "Choice", "Clock", "Counts", "Drawing", "EndTime", "Field", "Link",
    "Percent", "Ranges", "Real", "Runs", "Switch", "Whole", "decades", "declared", "ladder",
]  # fmt: skip
