"""What a lesson is made of. Its words quote, in {braces}, the figures that its exhibit computes."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from bingo.ui.kit import Data, Row, Table
from bingo.ui.link import Whole


@dataclass(frozen=True)
class Trial:
    """The settings with which a lesson is tried."""

    value: int
    """Of the lesson's slider."""
    revealed: bool = False
    upto: int | None = None
    """How far its exhibit has been taken; None if nobody has touched it."""
    games: int = 0
    seed: int = 1
    shown: int | None = None
    """Which game is played slowly; None if the lesson is to choose."""

    def reached(self, last: int, first: int = 0) -> int:
        """How far an exhibit has got. With the answer shown it is at its end, unless moved."""
        untouched = last if self.revealed else first
        return untouched if self.upto is None else max(first, min(self.upto, last))


@dataclass(frozen=True)
class Exhibit:
    """What a trial shows. It keeps its answer back until that is revealed."""

    picture: Data
    table: Table
    line: str
    quoted: Mapping[str, object]
    right: int
    """Which of the lesson's options is the answer."""
    buttons: Row = ()
    card: Data | None = None
    onward: int | None = None
    """Where a presenter's key takes it next, if it has further to go and no player."""
    calls: Sequence[str] = ()
    """For a slow game: what is said after each call, from none."""


@dataclass(frozen=True)
class Notes:
    """What a teacher needs on paper. A question and its answer serve the worksheet too."""

    aim: str
    ages: str
    minutes: int
    plan: Sequence[str]
    questions: Sequence[tuple[str, str]]


@dataclass(frozen=True)
class Lesson:
    """A lesson goes from a guess, through play, to the reason."""

    title: str
    short: str
    slider: Whole
    """Its value is kept in `try`, apart from the class's game. Without that, this is read."""
    exhibit: Callable[[Trial], Exhibit]
    question: str
    options: Sequence[str]
    task: str
    reveal: str
    reason: str
    notes: Notes
    figure: Callable[[], Data]
    """The block that its worksheet gives pupils to work on."""
    runs: int = 0
    """How many times each of its games is played, if it plays many."""


def drawing(panel: Data, ems: float) -> Data:
    """A picture on a sheet of paper."""
    return {"kind": "drawing", "panel": panel, "ems": ems}
