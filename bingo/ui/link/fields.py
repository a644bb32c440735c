"""The kinds of input, and how each is read from and written to a link."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Generic, TypeVar

from bingo.cards import Cell, centre
from bingo.limits import MAX_BALLS, MAX_SHAPES, BadInput
from bingo.patterns import Shape
from bingo.ui.link import parsing
from bingo.wording import numbers as words

T = TypeVar("T")

YES = ("1", "true", "yes", "on", "centre", "center")
NO = ("0", "false", "no", "off", "none")


class OutOfRange(BadInput):
    def __init__(self, message: str, nearest: object) -> None:
        super().__init__(message)
        self.nearest = nearest


@dataclass(frozen=True)
class Field(ABC, Generic[T]):
    name: str
    """The link parameter."""
    label: str
    default: T

    @abstractmethod
    def parse(self, text: str) -> T: ...

    def write(self, value: T) -> str:
        return str(value)

    def show(self, value: T) -> str:
        return self.write(value)


@dataclass(frozen=True)
class Whole(Field[int]):
    least: int
    most: int
    step: int = 1
    why_least: str = ""
    why_most: str = ""

    def parse(self, text: str) -> int:
        value = parsing.number(text)
        if value < self.least:
            raise OutOfRange(self.why_least or f"The least is {self.show(self.least)}.", self.least)
        if value > self.most:
            raise OutOfRange(self.why_most or f"The limit is {self.show(self.most)}.", self.most)
        if value.denominator > 1:
            raise BadInput("It must be a whole number.")
        if uneven := (int(value) - self.least) % self.step:
            raise OutOfRange(
                f"It moves in steps of {self.step}, one a column.", int(value) - uneven
            )
        return int(value)

    def show(self, value: int) -> str:
        return words.exactly(value)


@dataclass(frozen=True)
class Real(Field[float]):
    least: float
    most: float

    def parse(self, text: str) -> float:
        value = parsing.number(text.strip().removesuffix("%"))
        if not self.least - 1e-9 <= value <= self.most + 1e-9:
            nearest = self.least if value < self.least else self.most
            raise OutOfRange(f"It must be from {self.least:g} to {self.most:,g}.", nearest)
        return round(float(value), 2)

    def write(self, value: float) -> str:
        return f"{value:.2f}".rstrip("0").rstrip(".")


@dataclass(frozen=True)
class Choice(Field[str]):
    options: Mapping[str, str]
    """Labels by id."""

    def parse(self, text: str) -> str:
        if (chosen := text.strip().lower()) not in self.options:
            raise BadInput(f"Here it must be one of: {', '.join(self.options)}.")
        return chosen


@dataclass(frozen=True)
class Switch(Field[bool]):
    why_off: str = ""
    """If given, the switch cannot be turned on."""

    def parse(self, text: str) -> bool:
        if (word := text.strip().lower()) not in YES + NO:
            raise BadInput("It must be 1 or 0.")
        if word in YES and self.why_off:
            raise BadInput(self.why_off)
        return word in YES

    def write(self, value: bool) -> str:
        return str(int(value))


@dataclass(frozen=True)
class Ranges(Field[tuple[int, ...]]):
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


@dataclass(frozen=True)
class Cells(Field[frozenset[Cell]]):
    rows: int
    columns: int

    def parse(self, text: str) -> frozenset[Cell]:
        if (word := text.strip().lower()) in YES + NO:
            return frozenset([centre(self.rows, self.columns)] if word in YES else [])
        return parsing.cells(text, self.rows, self.columns)

    def write(self, value: frozenset[Cell]) -> str:
        return parsing.write_cells(value)


@dataclass(frozen=True)
class Drawing(Field[tuple[Shape, ...]]):
    """Several shapes, with a dash between them."""

    rows: int
    columns: int

    def parse(self, text: str) -> tuple[Shape, ...]:
        parts = text.split("-")
        if len(parts) > MAX_SHAPES:
            raise BadInput(f"The limit is {MAX_SHAPES} shapes.")
        return tuple(parsing.cells(part, self.rows, self.columns) for part in parts)

    def write(self, value: tuple[Shape, ...]) -> str:
        return "-".join(map(parsing.write_cells, value))
