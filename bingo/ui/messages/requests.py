"""The types of the messages that the browser sends.

`static/core/contract/` has the browser's side of them, and the types of the replies.
"""

from typing import Literal, NotRequired, TypedDict


class Act(TypedDict):
    """One use of a control. A tap on a board names the `layout` that it was made on."""

    id: str
    value: str
    layout: NotRequired[int]
    clock: NotRequired[str]
    """The visitor's time of day, for an act that needs it."""
    confirmed: NotRequired[bool]
    """Whether the visitor has said yes to the question that this act raised before."""


class Address(TypedDict):
    """A page and its settings."""

    path: str
    query: str


class Go(TypedDict):
    """A move to another page, `by` a control or else by the menu."""

    path: str
    by: str
    left: list[Address]
    """The pages as this tab left them, the latest last."""


class Request(Address):
    """An address and the acts made since. It holds all that its reply depends on."""

    acts: list[Act]
    outside: NotRequired[str]
    """The page's URL without its query, as other people would open it."""
    go: NotRequired[Go]
    preview: NotRequired[Act]
    """A slider's position, whose frame is wanted without a change to the link."""
    want: NotRequired[Literal["share", "csv"]]


class Envelope(TypedDict):
    """A request, wrapped with the fields that belong to one browser.

    They are kept apart so that equal requests can share one job.
    """

    id: int | None
    """The request's id, or None where Streamlit ran the page by itself."""
    request: Request
    frames: NotRequired[str]
    """The name of the slider frames that the browser has. It is given if frames are wanted."""
