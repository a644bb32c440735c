"""The kinds of parameter, and how each is read from and written to a link."""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any, Generic, TypeVar

from bingo.cards import Cell
from bingo.limits import MAX_BALLS, MAX_SHAPES, BadInput, most_shapes
from bingo.patterns import Shape, block
from bingo.ui.link import parsing
from bingo.wording.numbers import DAY, clock, counted, exactly

T = TypeVar("T")

HOUR, NOON = 60, DAY // 2
YES = ("1", "true", "yes", "on", "centre", "center")
NO = ("0", "false", "no", "off", "none")


class OutOfRange(BadInput):
    """The error for a value past a fixed limit.

    It carries the value to use `instead`, and how that is `written` in a link.
    """

    def __init__(self, message: str, instead: Any, written: str = "") -> None:
        super().__init__(message)
        self.instead, self.written = instead, written or str(instead)


class Dormant(OutOfRange):
    """The error for a good value that does not fit just now.

    The value stays in the link, and the message says so.
    """


@dataclass(frozen=True)
class Field(ABC, Generic[T]):
    """One link parameter: its name, label and default, and how it is read and written."""

    name: str
    """The parameter's name in the link."""
    label: str
    default: T
    phrase: str = field(default="", kw_only=True)
    """A template for its value in a sentence, such as "{} cards each".

    If it is empty, the label is used.
    """

    @abstractmethod
    def parse(self, text: str) -> T:
        """The value that a text stands for. It raises `BadInput` if the text cannot be used."""
        ...

    def write(self, value: T) -> str:
        """The value as a link holds it."""
        return str(value)

    def show(self, value: T) -> str:
        """The value as a visitor sees it."""
        return self.write(value)

    def shared(self, value: T) -> str:
        """The text for a link that is shared, which leaves out anything that is private."""
        return self.write(value)

    def said(self, value: T) -> str:
        """A value with its setting's name, for someone who cannot see its control."""
        shown = self.show(value)
        return self.phrase.format(shown) if self.phrase else f"{self.label}: {shown}"

    def nearest(self, requested: T) -> tuple[T, str]:
        """The possible value nearest to the one requested, and the reason if they differ."""
        return requested, ""


Parameters = tuple[Field[Any], ...]


@dataclass(frozen=True)
class Whole(Field[int]):
    """A whole number between two limits."""

    least: int
    most: int
    step: int = 1
    why_least: str = ""
    why_most: str = ""
    """The reasons for limits that other settings impose. Each follows the word "as"."""
    stops: Sequence[int] = ()
    """The values at which its slider stops, if not at every one. Typing reaches the rest."""

    def parse(self, text: str) -> int:
        value = parsing.quantity(text)
        if value < self.least:
            raise OutOfRange(f"The least is {self.show(self.least)}.", self.least)
        if value > self.most:
            raise OutOfRange(f"The limit is {self.show(self.most)}.", self.most)
        if value.denominator > 1:
            raise BadInput("It must be a whole number.")
        return int(value)

    def nearest(self, requested: int) -> tuple[int, str]:
        if requested < self.least:
            return self.least, self.why_least or "that is the least here"
        if requested > self.most:
            return self.most, self.why_most or "that is the most here"
        value = self.least + self.step * round(Fraction(requested - self.least, self.step))
        return value, "" if value == requested else f"{self.step} columns need steps of {self.step}"

    def show(self, value: int) -> str:
        return exactly(value)


@dataclass(frozen=True)
class Clock(Whole):
    """A time of day, in minutes since midnight."""

    least: int = 0
    most: int = 24 * 60 - 1

    def parse(self, text: str) -> int:
        return parsing.time_of_day(text)

    def write(self, value: int) -> str:
        return clock(value)

    def show(self, value: int) -> str:
        return clock(value)


@dataclass(frozen=True)
class EndTime(Clock):
    """A time to end by.

    An hour from 1 to 12 is read as 12 hours later if only that puts it after the `start`.
    """

    start: int = 0

    def nearest(self, requested: int) -> tuple[int, str]:
        is_early = HOUR <= requested < NOON + HOUR and requested <= self.start < requested + NOON
        return (
            ((requested + NOON) % DAY, f"it starts at {clock(self.start)}")
            if is_early
            else (requested, "")
        )


@dataclass(frozen=True)
class Real(Field[float]):
    """A number with up to two decimals, between two limits."""

    least: float
    most: float
    stops: Sequence[int]
    seconds: int = 0
    """The number of seconds in its unit if it is a length of time, and otherwise 0."""

    def parse(self, text: str) -> float:
        value = parsing.quantity(text.strip().removesuffix("%"), self.seconds, fractional=True)
        if not self.least - 1e-9 <= value <= self.most + 1e-9:
            nearest = self.least if value < self.least else self.most
            raise OutOfRange(
                f"It must be from {self.least:g} to {self.most:,g}.", nearest, self.write(nearest)
            )
        return round(float(value), 2)

    def write(self, value: float) -> str:
        return f"{value:.2f}".rstrip("0").rstrip(".")


@dataclass(frozen=True)
class Percent(Real):
    """A percentage. A value that looks like a fraction, such as 0.9, gets a note suggesting 90."""

    def parse(self, text: str) -> float:
        value = super().parse(text)
        if value <= 1 and "%" not in text:
            why = f"This is in percent, so for {value:.0%} write {min(100 * value, self.most):g}."
            raise OutOfRange(why, value, self.write(value))
        return value

    def write(self, value: float) -> str:
        return super().write(value) + ("%" if value <= 1 else "")


@dataclass(frozen=True)
class Choice(Field[str]):
    """One of a few named options."""

    options: Mapping[str, str]
    """The label of each option, by its id."""
    short: Sequence[str] = ()
    """The shorter labels that a phone shows."""
    unfit: frozenset[str] = frozenset()
    """The options that this game does not offer."""
    aliases: Mapping[str, str] = field(default_factory=dict)

    def parse(self, text: str) -> str:
        word = text.strip().lower()
        if (chosen := self.aliases.get(word, word)) not in self.options:
            raise BadInput(f"It must be one of: {', '.join(self.options)}.")
        if chosen in self.unfit:
            raise Dormant(f"“{self.options[chosen]}” does not fit this game.", self.default)
        return chosen

    def said(self, value: str) -> str:
        return f"{self.label}: {self.options[value]}"


@dataclass(frozen=True)
class Switch(Field[bool]):
    """A parameter that is on or off."""

    why_off: str = ""
    """The reason that it cannot be on just now, if there is one. It follows the word "as"."""

    def parse(self, text: str) -> bool:
        if (word := text.strip().lower()) not in YES + NO:
            raise BadInput("It must be 1 or 0.")
        return word in YES

    def nearest(self, requested: bool) -> tuple[bool, str]:
        return (False, self.why_off) if requested and self.why_off else (requested, "")

    def show(self, value: bool) -> str:
        return "on" if value else "off"

    def write(self, value: bool) -> str:
        return str(int(value))


@dataclass(frozen=True)
class Ranges(Field[tuple[int, ...]]):
    """The size of each column's range of balls."""

    most_columns: int

    def parse(self, text: str) -> tuple[int, ...]:
        sizes = parsing.ranges(text)
        if len(sizes) > self.most_columns:
            raise BadInput(f"The limit is {self.most_columns} columns.")
        if sum(sizes) > MAX_BALLS:
            raise BadInput(f"That makes {sum(sizes):,} balls, and the limit is {MAX_BALLS:,}.")
        return sizes

    def write(self, value: tuple[int, ...]) -> str:
        return ",".join(map(str, value))

    def show(self, value: tuple[int, ...]) -> str:
        return parsing.write_ranges(value)


def _off_the_card(label: str, cells: Iterable[Cell], card: Shape) -> str:
    off = len(set(cells) - card)
    return f"{label}: {counted(off, 'cell')} off this card." if off else ""


@dataclass(frozen=True)
class Cells(Field[Shape]):
    """A set of cells on a card of `rows` × `columns`."""

    rows: int = 1
    columns: int = 1

    def named(self, text: str) -> Shape:
        """Every cell in the text, on the card or off it. A plain yes names the centre."""
        if (word := text.strip().lower()) not in YES + NO:
            return parsing.cells(text)
        centred = word in YES and self.rows % 2 == 1 and self.columns % 2 == 1
        return frozenset([(self.rows // 2, self.columns // 2)] if centred else [])

    def parse(self, text: str) -> Shape:
        cells, card = self.named(text), block(self.rows, self.columns)
        if not cells and text.strip().lower() in YES:
            raise Dormant(f"{self.label}: this card has no centre.", cells)
        if off := _off_the_card(self.label, cells, card):
            raise Dormant(off, cells & card)
        return cells

    def write(self, value: Shape) -> str:
        return parsing.write_cells(value)


@dataclass(frozen=True)
class Drawing(Field[tuple[Shape, ...]]):
    """Several shapes, with a dash between them."""

    rows: int = 1
    columns: int = 1

    def named(self, text: str) -> tuple[Shape, ...]:
        """Every shape in the text, including any cells that are off the card."""
        if text.count("-") >= MAX_SHAPES:
            raise BadInput(f"The limit is {MAX_SHAPES} shapes.")
        return tuple(map(parsing.cells, text.split("-")))

    def parse(self, text: str) -> tuple[Shape, ...]:
        shapes, card = self.named(text), block(self.rows, self.columns)
        if len(shapes) > (most := most_shapes(len(card))):
            why = f"{self.label}: the limit on this card is {most} shapes."
            raise Dormant(why, tuple(shape & card for shape in shapes[:most]))
        if off := _off_the_card(self.label, frozenset().union(*shapes), card):
            raise Dormant(off, tuple(shape & card for shape in shapes))
        return shapes

    def write(self, value: tuple[Shape, ...]) -> str:
        return "-".join(map(parsing.write_cells, value))


@dataclass(frozen=True)
class Runs(Field[tuple[tuple[int, ...], ...]]):
    """Lists of balls, with a dot between two balls and a dash between two lists."""

    most: int = MAX_BALLS

    def parse(self, text: str) -> tuple[tuple[int, ...], ...]:
        if not re.fullmatch(r"(?:\d{1,4}\b|[-., ])*", text):
            raise BadInput("Give numbers with a dot between them, such as 7.12.3.")
        runs = tuple(tuple(map(int, re.findall(r"\d+", run))) for run in text.split("-"))
        if any(not 1 <= ball <= self.most for run in runs for ball in run):
            raise BadInput(f"The numbers go from 1 to {self.most:,}.")
        return runs

    def write(self, value: tuple[tuple[int, ...], ...]) -> str:
        return "-".join(".".join(map(str, run)) for run in value).rstrip("-")


@dataclass(frozen=True)
class Counts(Field[tuple[int, ...]]):
    """A few counts, with a dot between them."""

    most: int

    def parse(self, text: str) -> tuple[int, ...]:
        if not re.fullmatch(r"\d{1,9}(?:[.,] ?\d{1,9})*", text.strip()):
            raise BadInput("Give counts with a dot between them, such as 6.0.17.")
        counts = tuple(map(int, re.findall(r"\d+", text)))
        if max(counts) > self.most:
            raise BadInput(f"The limit for each is {self.most:,}.")
        return counts

    def write(self, value: tuple[int, ...]) -> str:
        return ".".join(map(str, value))


def ladder(*runs: Iterable[int]) -> tuple[int, ...]:
    """Runs of numbers, joined into one rising list of a slider's stops."""
    return tuple(sorted({stop for run in runs for stop in run}))


def decades(first: int, last: int, steps: Sequence[int] = (10, 20, 50)) -> list[int]:
    """Round numbers that climb evenly on a logarithmic scale, from 10**first to 10**last."""
    climb = [step * 10**power // 10 for power in range(first, last) for step in steps]
    return [*climb, 10**last]
