"""The panels of an event: its caller, its cards and its paper. These are drawn as HTML."""

from collections.abc import Sequence
from typing import Literal

from bingo.ui.messages.base import Data, Kind, Sparse, SparseKind
from bingo.ui.messages.controls import AnyControl
from bingo.ui.messages.drawings import BoardPanel, TablePanel

StageState = Literal["won", "now", ""]


class NowPanel(Kind, tag="now"):
    """The latest call and the few before it.

    Before the first call it may show the players' code, a button or a notice instead.
    """

    invites: bool
    button: AnyControl | None
    notice: str


class CalledPanel(Kind, tag="called"):
    """The board of the balls that have been called."""

    letters: Sequence[tuple[str, int]]
    """Each column's letter, and its number of balls."""


class ButtonsPanel(Kind, tag="buttons"):
    """A row of controls inside the picture."""

    controls: Sequence[AnyControl]


class StagesPanel(Kind, tag="stages"):
    """A game's place in its event, its stages, and the prize and pattern being played for."""

    where: str
    stages: Sequence[tuple[str, StageState]]
    prize: str
    pattern: BoardPanel | None


class CardDesign(Data):
    """What all the cards of a deal have in common."""

    rows: int
    columns: int
    free: Sequence[int]
    letters: str
    names: Sequence[str]
    title: str
    centre: str
    look: str
    foot: str


class DealtCard(Sparse):
    """One numbered card, with any cells that a claim shows."""

    number: int
    numbers: Sequence[int]
    book: str
    """Its book's name, if that holds other cards too."""
    marked: Sequence[int] = ()
    lit: Sequence[int] = ()
    lacking: Sequence[int] = ()


class CardsPanel(Kind, tag="cards"):
    """Some cards of one game, in that game's colour if there are books."""

    design: CardDesign
    cards: Sequence[DealtCard]
    colour: str


class WayToWin(Data):
    """Any `count` of the `shapes` wins. A shape counts a card's numbers row by row."""

    shout: str
    count: int
    shapes: Sequence[Sequence[int]]


class BookPage(Data):
    """One game's cards in a player's book."""

    game: int
    headline: str
    cards: Sequence[DealtCard]
    colour: str
    goals: Sequence[WayToWin]


class HandPanel(Kind, tag="hand"):
    """A player's own cards. The other pages of the book come with the page's details."""

    design: CardDesign
    key: str
    """The name under which a phone keeps the marks."""
    games: int
    page: BookPage


class CodePanel(SparseKind, tag="code"):
    """The QR code of the page's invitation."""

    with_link: bool = False


class NumbersPanel(Kind, tag="numbers"):
    """The players' numbers, to pick one from."""

    keys: Sequence[str]
    """The name under which a phone would keep each player's marks."""
    taps: str


class TypeSizes(Data):
    """The sizes on a printed card, in millimetres."""

    title: tuple[float, float]
    """The height of the title's box, and the size of its type."""
    label: float
    letters: float
    centre: float
    items: Sequence[float]
    tallest: float


class CutOut(Data):
    """The cards that are cut out of a sheet as one piece."""

    label: Sequence[str]
    colour: str
    cards: Sequence[DealtCard]


class CallersSheet(Data):
    """Everything that can be called, each with a box to tick."""

    heading: str
    ticks: Sequence[Sequence[str]]


class SheetsPanel(SparseKind, tag="sheets"):
    """Cards as they are printed, so many `across` and `down` each sheet."""

    label: str
    design: CardDesign
    across: int
    down: int
    together: int
    sizes: TypeSizes
    pages: Sequence[Sequence[CutOut]]
    caller: CallersSheet | None = None


class Poster(Kind, tag="poster"):
    """A sheet with the QR code that leads players to their cards."""

    label: str
    title: str
    lines: Sequence[str]


class PrintedTable(Kind, tag="table"):
    """A table on paper. Its first `fixed` columns are narrow, and the others share the rest."""

    label: str
    table: TablePanel
    fixed: int


Paper = PrintedTable | SheetsPanel | Poster
"""What is printed in place of a picture. Its `label` is that of the button which prints it."""
HtmlPanel = (
    NowPanel
    | CalledPanel
    | ButtonsPanel
    | CardsPanel
    | HandPanel
    | SheetsPanel
    | CodePanel
    | NumbersPanel
)
