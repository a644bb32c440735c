"""Each kind of control, as the browser gets it."""

from collections.abc import Mapping, Sequence
from typing import Literal

from bingo.ui.messages.base import SparseKind
from bingo.ui.messages.drawings import BoardPanel


class _Named(SparseKind):
    id: str
    label: str


class _Control(_Named, kw_only=True):
    value: str | None = None
    hint: str = ""
    parts: Sequence["AnyControl"] = ()
    decisive: bool = False
    """Whether it changes an event's record, so that no ball is called until it is answered."""
    timed: bool = False
    """Whether its act tells the time of day."""
    covers: bool = False
    """Whether it puts a verdict or the results over the calls. That stops Auto."""


class _Typed(_Control, kw_only=True):
    value: str
    keyboard: Literal["numeric", "decimal"] | None = None
    whole: bool = False
    """Whether what is typed counts only when the box is left."""


class SliderControl(_Typed, tag="slider", kw_only=True):
    """A slider over some stops, with a box in which any other value can be typed."""

    stops: Sequence[str]
    tone: Literal["yours"] | None = None


class BoxControl(_Typed, tag="box", kw_only=True):
    """A box to type in, under its label."""

    placeholder: str = ""
    bare: bool = False
    """Whether its placeholder stands for its label."""
    longest: int | None = None


class CountControl(_Typed, tag="count", kw_only=True):
    """A small box to type in, within a line of words."""

    placeholder: str = ""
    unit: str = ""
    before: bool = False
    """Whether its label stands before it."""
    done: bool = False
    """Whether Enter leaves it."""


class AreaControl(_Typed, tag="area", kw_only=True):
    """The box for a host's list. Its one part is a `FileControl`."""

    placeholder: str = ""


class FileControl(_Control, tag="file", kw_only=True):
    """The way to open a file as the host's list, with the doubts about the list as it stands."""

    largest: int
    too_large: str
    in_use: bool
    """Whether this game is played with the list."""
    doubts: Sequence[tuple[str, str]]
    """Each doubtful line, and the reason."""
    warning: str


class SwitchControl(_Control, tag="switch", kw_only=True):
    """A switch, whose value is "1" or "0"."""

    value: str
    local: bool = False
    """Whether the browser writes it into the event by itself."""


class _Choosing(_Control, kw_only=True):
    value: str
    options: Sequence[tuple[str, str]]
    """The id and the label of each option."""
    short: Sequence[str] = ()
    """The shorter labels that a phone shows."""


class TabsControl(_Choosing, tag="tabs"):
    """A row of options."""


class MenuControl(_Choosing, tag="menu"):
    """A list of options that opens on a tap."""


class LooksControl(_Choosing, tag="looks"):
    """A row of swatches, one for each look of a card."""


class GalleryControl(_Choosing, tag="gallery", kw_only=True):
    """A grid of options, each with a picture."""

    pictures: Mapping[str, BoardPanel]


class ButtonControl(_Control, tag="button", kw_only=True):
    """A button."""

    short: str = ""
    sign: str | None = None
    """A symbol that is shown in place of its label."""
    primary: bool = False
    idle: bool = False
    """Whether it has nothing to do just now."""
    expanded: bool | None = None
    pressed: bool | None = None
    wide: bool = False
    prints: bool = False
    """Whether it prints the page, which the browser does by itself."""
    uncovers: bool = False
    """Whether it goes back to the frame that is `covered`, which the browser does by itself."""
    closes: bool = False
    """Whether it closes the sheet that it is in, so that its result can be seen."""
    count: int | None = None
    """The number of its votes."""
    right: bool = False
    """Whether it is the right answer to a vote."""


class LinkControl(_Control, tag="link", kw_only=True):
    """A link to another page."""

    path: str
    query: str | None = None
    """The exact query that it leads to, whatever that page was left with."""
    href: str | None = None
    """The query that it has in a new tab."""
    direct: bool = False
    """Whether `href` is all that the other page needs, so that it can be opened without asking."""
    primary: bool = False
    current: bool | None = None
    """For a step of hosting, whether it is this one."""


class PlayerControl(_Control, tag="player", kw_only=True):
    """The buttons that go through a game's calls."""

    value: str
    stops: Sequence[str]
    balls: Sequence[int] | None = None
    invites: str = ""
    """If it is only one button, the words on that."""


class CallerControl(_Control, tag="caller", kw_only=True):
    """All that the browser needs in order to call a game by itself."""

    items: Sequence[tuple[str, str]]
    """For each ball, what the caller says and what the cards show."""
    balls: Sequence[int]
    """The balls that can be called."""
    called: Sequence[int]
    kept: int
    """The number of calls that cannot be undone, since a prize was claimed on the last of them."""
    over: bool
    worded: bool
    clued: bool
    seconds: float


class BookControl(_Control, tag="book"):
    """The buttons that clear a player's marks and turn their pages."""


class CellsControl(_Control, tag="cells", kw_only=True):
    """A board to tap."""

    board: BoardPanel


class GroupControl(_Control, tag="group", kw_only=True):
    """Other controls, side by side."""

    titled: bool = False
    inset: bool = False


class SheetControl(_Control, tag="sheet", kw_only=True):
    """A button that opens a panel of other controls. Its value sums them up."""

    value: str


TypedControl = SliderControl | BoxControl | CountControl | AreaControl
ChoiceControl = TabsControl | MenuControl | LooksControl | GalleryControl
AnyControl = (
    TypedControl
    | ChoiceControl
    | FileControl
    | SwitchControl
    | ButtonControl
    | LinkControl
    | PlayerControl
    | CallerControl
    | BookControl
    | CellsControl
    | GroupControl
    | SheetControl
)
