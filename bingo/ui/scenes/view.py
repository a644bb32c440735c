"""A view: one way of looking at a page, with its scene, its table and its explanation."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain
from typing import ClassVar

from bingo.odds import Odds
from bingo.ui.controls import Controls
from bingo.ui.link import ReadLink
from bingo.ui.link.fields import Field
from bingo.ui.link.reading import Changes
from bingo.ui.messages.drawings import TablePanel
from bingo.ui.messages.scene import Arrangement, CallPick, Details, Formula, Panel, Scene


@dataclass(frozen=True)
class Table:
    """Rows of figures, to show or to download."""

    caption: str
    header: Sequence[str]
    rows: Iterable[Sequence[object]]
    yours: int | None = None
    """The row to point out."""

    @classmethod
    def by_call(cls, curves: Mapping[str, Odds], **others: Callable[[int], object]) -> "Table":
        """A CSV table with four columns for each curve, whose names start with its key."""
        names = "chance_by", "chance_on", "standard_error", "method"

        def row(call: int) -> list[object]:
            figures = (
                (o.by(call), o.on(call), o.error(call), o.method.value) for o in curves.values()
            )
            return [call, *(other(call) for other in others.values()), *chain(*figures)]

        calls = range(1, max(odds.latest for odds in curves.values()) + 1)
        header = ["call", *others, *(prefix + name for prefix in curves for name in names)]
        return cls("", header, map(row, calls))

    def panel(self, prose: bool = False) -> TablePanel:
        """The table as the browser shows it. With `prose`, its cells are words and not figures."""
        rows = [list(map(str, row)) for row in self.rows]
        return TablePanel(self.caption, self.header, rows, self.yours, prose)


Explanation = Sequence[str | Formula | Table]


@dataclass(frozen=True)
class Step:
    """One step of Why?: a sentence or two, the formula that sums them up, and their picture."""

    words: str
    picture: Sequence[Panel]
    table: Table
    """The figures in its picture, for the CSV."""
    formula: str = ""


@dataclass(frozen=True)
class Topic:
    """A step's entry in Why?. Only the step on show is worked out."""

    title: str
    step: Callable[[], Step]
    applies: bool = True


Steps = Mapping[str, Topic]
"""Every step that a view can have, in order, by its name in the link."""


class View(ABC):
    """A view's settings, read once from the link. All that it shows is a function of them."""

    picks: ClassVar[Field[int] | None] = None
    """The parameter that `pick` takes."""
    has_why: ClassVar[bool] = True
    has_details: ClassVar[bool] = False
    """Whether `details` follow the page."""
    article: ClassVar[str] = ""
    """The article on /articles that its steps lead to."""
    stated: ClassVar[Collection[str]] = ()
    """The parameters under More that its scene shows by itself, or that change no answer."""
    for_guests: ClassVar[bool] = False
    """Whether it is a player's view, which leads to no other page."""
    is_urgent: ClassVar[bool] = False
    """Whether it has the cards, claims or calls of an event, which wait for no odds."""
    question: ClassVar[str] = ""
    """The view's heading, if that is not the page's."""

    @abstractmethod
    def controls(self, link: ReadLink) -> Controls:
        """The view's controls, in the rows where they go."""

    @abstractmethod
    def scene(self) -> Scene:
        """The view's sentences and picture."""

    @abstractmethod
    def table(self) -> Table:
        """The figures on screen, unrounded, for the CSV."""

    def arrangement(self) -> Sequence[Arrangement]:
        """The ways in which its page is laid out differently from a question's."""
        return ()

    def heading(self) -> str:
        """The page's heading for this view, which may depend on its settings."""
        return self.question

    def title(self) -> str:
        """The title of its event, which its files are named after."""
        return ""

    def needs(self) -> Sequence[Field[int]]:
        """The seeds that its link should get afresh if it has none."""
        return ()

    def invitation(self) -> str:
        """The path and query that its QR code leads to, if it shows one."""
        return ""

    def uncovered(self) -> Changes:
        """The changes that bring back a view that this one covers, as a verdict covers the calls.

        The browser gets that view too, so that it can go back with no connection.
        """
        return {}

    def why(self) -> Explanation:
        """The explanation that Why? shows. Under steps it is the working, which is folded away."""
        return ()

    def steps(self) -> Steps:
        """The steps of Why?, if it moves the picture."""
        return {}

    def pick(self, call: int) -> CallPick:
        """The part of the scene that depends on the chosen call."""
        return CallPick()

    def live_slider(self) -> Field[int] | None:
        """The slider whose frames are cheap enough to send all at once."""
        return None

    def details(self) -> Details:
        """The parts of the page that are too expensive for every frame."""
        return Details()

    def without_odds(self) -> "View":
        """What an urgent view shows until its odds are known. If it has none, that is itself."""
        return self

    def odds_sentence(self) -> str:
        """For an urgent view with odds and details, the sentence that follows those details."""
        return ""
