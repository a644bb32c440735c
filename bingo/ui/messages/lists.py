"""The messages about a host's list."""

from collections.abc import Sequence

from bingo.lists.arrival import NO_CHOICE, ListChoice
from bingo.ui.messages.base import Data, Sparse


class ListMessage(Sparse):
    """The value of an act on a `FileControl`: a text or a file to read, or the finished lines."""

    text: str | None = None
    name: str = ""
    file: bytes = b""
    choice: ListChoice = NO_CHOICE
    lines: str | None = None
    """The whole list, which is taken just as it is."""


class TablePreview(Data):
    """The names of a table's columns, and its first rows."""

    names: Sequence[str]
    rows: Sequence[Sequence[str]]


class ListReport(Data):
    """What was read from a text or a file, and the other ways to read it."""

    said: str
    warning: str
    refused: bool
    """Whether the list stayed as it was, for the reason in `warning`."""
    choice: ListChoice
    others: Sequence[tuple[str, str]]
    """The name and the label of each other reading."""
    sheets: Sequence[str]
    table: TablePreview | None
    lines: Sequence[tuple[str, str]]
    """Each line as the box would show it, and the reason if it was left out."""
