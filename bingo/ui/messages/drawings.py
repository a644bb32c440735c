"""The panels that are drawn as SVG or as a chart. Cells are counted row by row, from 0."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Literal

from msgspec import Meta

from bingo.figures.colours import YOURS
from bingo.figures.parts import Part
from bingo.ui.messages.base import Data, Kind, SparseKind

LineKind = Literal["row", "column", "diagonal"]
PlotlyFigure = Annotated[Part, Meta(extra_json_schema={"tsType": "Figure"})]


class BoardPanel(SparseKind, tag="board"):
    """A dealt card, a set of lines, or cells to tap."""

    rows: int
    columns: int
    label: str
    numbers: Sequence[int] | None = None
    free: Sequence[int] = ()
    marked: Sequence[int] = ()
    lit: Sequence[int] = ()
    ringed: Sequence[int] = ()
    gaps: Sequence[int] | None = None
    """If these are given, every other cell is marked."""
    lines: tuple[Sequence[int], Sequence[int], Sequence[int]] | None = None
    """The rows, columns and diagonals that are complete."""
    fills: Mapping[str, Sequence[int]] | None = None
    """The cells that take the colour of each kind of line."""
    notes: Sequence[tuple[int, str]] = ()
    """Short texts to write on cells."""
    letters: str = ""
    heading: Sequence[str] = ()
    caption: Sequence[str] = ()
    footing: Sequence[str] = ()
    tinted: bool = False
    flat: bool = False
    """Whether lines are only shaded, and the other cells outlined."""
    room: int | None = None
    """The rows to leave room for, so that it has the scale of the board beside it."""
    window: tuple[int, int, int] | None = None
    """The top row, left column and size of the part that is shown enlarged."""
    weights: tuple[float, float] | None = None
    """Its share of the picture beside a chart, and above one."""
    taps: str | None = None
    """The id of the control that a tap goes to."""
    layout: int | None = None
    """A checksum of its cells, which each tap carries."""
    kept: bool = False
    """Whether a mark stays when it is tapped again."""


class GalleryPanel(Kind, tag="families"):
    """Many small boards, with a frame around each family of them."""

    label: str
    families: Sequence[Sequence[BoardPanel]]


class Racer(Data):
    """A card in a race, and the cells with which it wins."""

    board: BoardPanel
    wins: Sequence[int]


class RacePanel(Kind, tag="race"):
    """The cards that are nearest to winning at the page's chosen call."""

    cards: Mapping[int, Racer]
    balls: Sequence[int]
    leaders: Sequence[Sequence[tuple[int, int]]]
    """For each call, the leading cards and the marks that each lacks."""
    counted: bool
    wins_by: LineKind | None = None
    """The kind of line that the leader wins by, if that is to be named."""


class Pile(Data):
    """Rows of balls from the bottom up, each with the call on which it lands."""

    name: str
    items: Sequence[tuple[int, Sequence[int]]]
    top: str = ""


class Level(Data):
    """A dashed line across some piles, at the height that each needs for a kind of line."""

    heights: Sequence[int]
    kind: LineKind
    words: Sequence[str]


class PilesPanel(SparseKind, tag="piles"):
    """Piles of balls. Those that land after `call`, or else the page's chosen call, are hidden."""

    label: str
    piles: Sequence[Pile]
    most: int
    """The number of items that the tallest pile has room for."""
    tubes: bool = False
    call: int | None = None
    fresh: bool = False
    """Whether the item that lands on this call is picked out."""
    strong: Sequence[int] | None = None
    """The balls that matter, if not all do."""
    caption: Sequence[str] = ()
    levels: Sequence[Level] = ()


class WallPanel(SparseKind, tag="wall"):
    """Many small cards that fill as the balls are called, up to `call` or else the page's."""

    label: str
    rows: int
    columns: int
    free: Sequence[int]
    cards: Sequence[Sequence[int]]
    balls: Sequence[int]
    wins: Sequence[tuple[int, Sequence[int]]]
    """Each winning card's place, and the cells that it wins with."""
    call: int | None = None


class BannerPanel(Kind, tag="banner"):
    """A sum or a formula in large type, under a few words."""

    text: str
    above: str = ""
    colour: str = ""


class DigitsRow(Data):
    """A number's digits, with a name before them and some figures after them."""

    name: str
    digits: str
    figures: Sequence[str] = ()


class DigitsPanel(Kind, tag="digits"):
    """Numbers whose digits are divided into those that a float keeps and those that it loses."""

    label: str
    header: Sequence[str]
    rows: Sequence[DigitsRow]
    kept: int
    room: int
    """The number of rows to leave room for."""


class DotsPanel(SparseKind, tag="dots"):
    """Chances as coloured dots among 100 or 1,000."""

    total: Literal[100, 1000]
    counts: Sequence[int]
    names: Sequence[str]
    caption: str
    label: str
    bare: bool = False
    """Whether it is drawn without words."""


class ScalePanel(Kind, tag="scale"):
    """Counts among known things on a log scale. Each is placed by its share of the length."""

    label: str
    ticks: int
    caption: str
    counts: Sequence[tuple[float, str, str, str]]
    """Each count's place, name, digits and short form."""
    known: Sequence[tuple[float, str]]


class TimelineRow(Data):
    """A game or an interval. `ends` has its start, and the end of each of its stages."""

    time: str
    name: str
    game: bool
    ends: Sequence[float]


class TimelinePanel(SparseKind, tag="timeline"):
    """A night along the clock. Each time is placed by its share of the length."""

    label: str
    rows: Sequence[TimelineRow]
    ticks: Sequence[tuple[float, str]]
    end: tuple[float, str]
    late: float
    bare: bool = False
    """Whether it is drawn without words."""


class Mark(Data):
    """A labelled point on a chart. With no `y` it is an upright line."""

    x: float
    y: float | None
    label: str = ""
    colour: str = YOURS
    short: str = ""


class ChartPanel(Kind, tag="chart"):
    """A chart. `label` says what it shows to someone who cannot see it."""

    figure: PlotlyFigure
    label: str
    marks: Sequence[Mark] = ()


class SketchPanel(Kind, tag="sketch"):
    """A chart that is too small for axes or labels."""

    figure: PlotlyFigure


class SharePart(Data):
    """A part of a divided bar, with its words from the longest to the shortest."""

    share: float
    texts: Sequence[str]
    covered: bool
    """Whether the spare prizes cover it."""


class SharesRow(Data):
    """A bar that is divided by how many cards have won."""

    name: str
    parts: Sequence[SharePart]


class SharesPanel(Kind, tag="shares"):
    """The room for some divided bars, which come with the page's details."""

    count: int


class TablePanel(Kind, tag="table"):
    """A table of texts."""

    caption: str
    header: Sequence[str]
    rows: Sequence[Sequence[str]]
    yours: int | None = None
    """The row to point out."""
    prose: bool = False
    """Whether its cells are words, and not figures."""


DrawnPanel = (
    BoardPanel
    | GalleryPanel
    | PilesPanel
    | WallPanel
    | BannerPanel
    | DigitsPanel
    | DotsPanel
    | ScalePanel
    | TimelinePanel
    | SketchPanel
)
"""The panels that need nothing else from the page, so that they can be drawn anywhere."""
