"""What a lesson is made of. Its words quote, in {braces}, the figures that its exhibit computes."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from bingo.patterns import Shape
from bingo.ui.controls import Row
from bingo.ui.link import Whole
from bingo.ui.messages.drawings import BoardPanel
from bingo.ui.messages.scene import Block, Panel
from bingo.ui.scenes import Table

PLUS_MINUS = "± gives the standard error: how far such an average usually is from the true one."


@dataclass(frozen=True)
class Trial:
    """The settings with which a lesson is tried."""

    value: int
    """The value of the lesson's slider."""
    revealed: bool = False
    upto: int | None = None
    """How far its exhibit has been taken; None if nobody has touched it."""
    games: int = 0
    seed: int = 1
    shown: int | None = None
    """The number of the game that is played slowly, or None if the lesson is to choose."""
    marks: Shape = frozenset()
    best: Shape = frozenset()
    """The marks on a lesson's board, and those of the class's best board so far."""

    def reached(self, last: int, first: int = 0) -> int:
        """The step that an exhibit has reached, from `first` to `last`.

        With the answer shown it is at its end, unless it has been moved.
        """
        untouched = last if self.revealed else first
        return untouched if self.upto is None else max(first, min(self.upto, last))


@dataclass(frozen=True)
class Exhibit:
    """What a trial shows. It keeps its answer back until that is revealed."""

    picture: Panel
    table: Table
    line: str
    quoted: Mapping[str, object]
    right: int
    """The index of the lesson's option that is the right answer."""
    buttons: Row = ()
    card: BoardPanel | None = None
    onward: int | None = None
    """The step that a presenter's key goes to next, if there is one and no player control."""
    back: int | None = None
    """The step that their other key goes back to, if there is one."""
    taps: Row = ()
    """The controls of the boards in its picture."""
    calls: Sequence[str] = ()
    """The sentence to show after 0, 1, ... calls of a slow game."""


@dataclass(frozen=True)
class Notes:
    """A lesson's notes for its teacher. Their questions are also those of the worksheet."""

    aim: str
    ages: str
    minutes: int
    plan: Sequence[str]
    questions: Sequence[tuple[str, str]]


@dataclass(frozen=True)
class Lesson:
    """A short lesson, which goes from a guess, through play, to the reason."""

    title: str
    slider: Whole
    """The lesson's slider, whose value is kept in `try`, apart from the class's game.

    If the link has no `try`, the slider's own parameter is read.
    """
    exhibit: Callable[[Trial], Exhibit]
    question: str
    options: Sequence[str]
    task: str
    reveal: str
    reason: str
    notes: Notes
    figure: Callable[[int], Sequence[Block]]
    """A function from the slider's value to the blocks that pupils work on in the worksheet."""
    runs: int = 0
    """How many times each of its games is played, if it plays many."""
    has_board: bool = False
    """Whether the class marks a square board, whose size is the slider's value."""
