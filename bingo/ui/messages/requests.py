"""The messages that the browser sends."""

from collections.abc import Sequence
from typing import Literal

from bingo.ui.messages.base import Data, Sparse

ExtraName = Literal["share", "csv"]


class Act(Sparse):
    """One use of a control."""

    id: str
    value: str
    layout: int | None = None
    """For a tap, the layout of the board that it was made on."""
    clock: str | None = None
    """The visitor's time of day, for an act that needs it."""
    confirmed: bool = False
    """Whether the visitor has said yes to the question that this act raised before."""


class Address(Data):
    """A page and its settings."""

    path: str
    query: str


class Go(Data):
    """A move to another page, `by` a control or else by the menu."""

    path: str
    by: str
    left: Sequence[Address]
    """The pages as this tab left them, the latest last."""


class PageRequest(Address, omit_defaults=True):
    """An address and the acts made since. It holds all that its reply depends on."""

    acts: Sequence[Act]
    outside: str = ""
    """The page's URL without its query, as other people would open it."""
    go: Go | None = None
    preview: Act | None = None
    """A slider's position, whose frame is wanted without a change to the link."""
    want: ExtraName | None = None


class Envelope(Sparse):
    """A request, wrapped with the fields that belong to one browser.

    They are kept apart so that equal requests can share one job.
    """

    id: int | None
    """The request's id, or None where the host answers an address by itself."""
    request: PageRequest
    frames: str | None = None
    """The name of the slider frames that the browser has. It is given if frames are wanted."""
