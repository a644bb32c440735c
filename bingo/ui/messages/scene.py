"""What a view shows. Sentences may have **bold** parts, and no other markup."""

from collections.abc import Sequence
from typing import Literal

from bingo.ui.messages.base import Data, Kind, Sparse
from bingo.ui.messages.controls import AnyControl
from bingo.ui.messages.drawings import (
    BoardPanel,
    ChartPanel,
    DrawnPanel,
    Mark,
    RacePanel,
    SharesPanel,
    SharesRow,
    TablePanel,
)
from bingo.ui.messages.event import BookPage, HtmlPanel, Paper, StagesPanel


class Room(Data):
    """A panel's share of a row or a column: a `weight`, or else a fixed size in `ems`."""

    panel: "Panel"
    weight: float = 1
    ems: float = 0
    spare: bool = False
    """Whether the panel is left out of a narrow picture."""


class GroupPanel(Kind, tag="group"):
    """Panels in a row or a column. `bingo.ui.pictures` has a function for each `way`."""

    way: Literal["row", "column", "either", "lead"]
    parts: Sequence[Room]


Panel = DrawnPanel | GroupPanel | SharesPanel | ChartPanel | RacePanel | TablePanel | HtmlPanel


class Formula(Kind, tag="formula"):
    """A line of mathematics in an explanation."""

    text: str


class NumberedList(Kind, tag="list"):
    """A numbered list, with some ruled `lines` under each item for an answer."""

    items: Sequence[str]
    lines: int = 0


class Illustration(Kind, tag="drawing"):
    """A picture in a document, with its height. Its `copies` stand side by side."""

    panel: DrawnPanel
    ems: float
    copies: int = 1


class ClaimRow(Data):
    """What an article says, what we find, and the link that shows it."""

    says: str
    finds: str
    agrees: bool
    note: str
    link: AnyControl


class ClaimsBlock(Kind, tag="claims"):
    """An article's claims, beside a picture."""

    rows: Sequence[ClaimRow]
    panel: DrawnPanel


Block = str | TablePanel | Formula | NumberedList | Illustration | ClaimsBlock
"""A paragraph, or another part of a document."""


class Source(Data):
    """The website that a section is about."""

    name: str
    url: str


class Section(Data):
    """A part of a document, under its own heading."""

    title: str
    blocks: Sequence[Block]
    source: Source | None = None


class Tile(Sparse):
    """A link to another page, with a picture."""

    path: str
    title: str
    line: str
    picture: DrawnPanel
    by: str | None = None
    """The id of the control that it follows, if it does not go as the menu does."""
    query: str | None = None
    """The query that it has in a new tab."""


class Scene(Data):
    """A view's sentences and picture."""

    headline: str
    lines: Sequence[str]
    picture: Sequence[Panel]
    about: str = ""
    """The settings in a few words, for the title and name of a download."""
    uncertainty: str | None = None
    """An estimate's error, or empty if the answer is exact. With None there is no tag."""
    card: BoardPanel | StagesPanel | None = None
    """The panel beside the sliders."""
    aside: str = ""
    tiles: Sequence[Tile] = ()
    paper: Paper | None = None
    document: Sequence[Section] = ()
    """Sections to read or to print, in place of the controls and the picture."""
    tagged: bool = True
    """False where `uncertainty` is about the lines, and not about the headline."""


class CallPick(Data):
    """The part of a scene that depends on the chosen call."""

    sentence: str = ""
    marks: Sequence[Mark] = ()
    headline: str = ""
    called: str = ""
    """The ball or clue of that call, which is announced to a screen reader."""


class Details(Data):
    """What is too expensive to work out for every frame. It follows the page at rest."""

    sentence: str = ""
    shares: Sequence[SharesRow] = ()
    working: Sequence[Block] = ()
    """The view's explanation, while Why? is open."""
    paper: Paper | None = None
    """What is printed in place of the picture, where that is too large for the scene."""
    book: Sequence[BookPage] = ()
    """Every page of a player's book, so that the pages can be turned with no connection."""
    scene: Scene | None = None
    """The whole scene, where the page's own has only the part that is quick to work out."""


class WhyPanel(Data):
    """Why?, open at the step with this `number`. With no steps it shows only the working."""

    titles: Sequence[str]
    number: int
    words: str
    formula: str
    article: AnyControl | None


class ControlRows(Data):
    """A page's controls, by their place."""

    top: Sequence[AnyControl]
    side: Sequence[AnyControl]
    more: Sequence[AnyControl]
    votes: Sequence[AnyControl]
    answer: Sequence[AnyControl]
    foot: Sequence[AnyControl]
    tools: Sequence[AnyControl]
    steps: Sequence[AnyControl]
    views: Sequence[AnyControl]


Arrangement = Literal["hero", "lesson", "playing", "tapped", "making", "calling"]
"""A way to lay out a page that differs from a question's.

They are for the home page, a lesson, a game that plays call by call, a board to tap, making cards,
and the caller.
"""


class Frame(Data):
    """All that moves with a slider."""

    controls: ControlRows
    arrangement: Sequence[Arrangement]
    scene: Scene
    pick: CallPick
    call: int = 0
    why: WhyPanel | None = None
    unseen: str = ""
    """The settings that change the answer while their controls are out of sight."""


class PickedCall(Data):
    """A call, and the part of the scene that goes with it."""

    pick: CallPick
    call: int


class Picks(Data):
    """The pick at each stop of the control for the chosen call."""

    id: str
    at: dict[str, PickedCall]
    chosen: str | None
    """The stop that the visitor has set, or None while the call follows the game."""
    tapped: bool
    """Whether a tap on the chart chooses a call."""
