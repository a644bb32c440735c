"""The pictures of /cards: a sample card under its ranges, and counts on a scale."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import accumulate
from math import ceil, floor, log10

from bingo.arrays import Ints
from bingo.cards import Card
from bingo.ui import pictures
from bingo.ui.messages.drawings import BoardPanel, ScalePanel
from bingo.wording.numbers import Number, amount, raised

LONGEST_DIGITS = 10**30
MOST_TICKS = 8


@dataclass(frozen=True)
class Point:
    """A value on a scale, with its words: in short, and in full where there is room."""

    name: str
    value: Number
    short: str
    long: str = ""

    @classmethod
    def of_count(cls, name: str, count: int) -> "Point":
        """The point for a count, with all its digits as the long form if it is under 10³⁰."""
        return cls(name, count, amount(count), f"{count:,}" if count < LONGEST_DIGITS else "")


def sample(card: Card, numbers: Ints, headed: bool = True) -> BoardPanel:
    """The panel of a card with no marks. If `headed`, each column has its range above it."""
    ends = zip(card.ranges, accumulate(card.ranges), strict=True)
    ranges = [f"{end - size + 1}–{end}" if size > 1 else f"{end}" for size, end in ends]
    board = pictures.dealt(card, numbers, "A sample card")
    return board.replace(tinted=True, letters="", heading=ranges if headed else ())


def _power(value: Number) -> float:
    """The logarithm of a number, which may be too large for a float."""
    exact = Fraction(value)
    return log10(exact.numerator) - log10(exact.denominator)


def on_a_scale(points: Sequence[Point], landmarks: Mapping[str, int], reach: int) -> ScalePanel:
    """The panel that places points among known things, on a log scale from 1 to `reach` or more."""
    powers = [_power(point.value) for point in points]
    least, most = min(0, *powers), max(*powers, log10(reach))
    step = 4 * ceil((most - least) / 4 / MOST_TICKS)
    low, top = step * floor(least / step), step * ceil(most / step)
    factor = f"{10**step:,}" if step < 9 else f"10{raised(step)}"
    known = ((log10(value), name) for name, value in landmarks.items())
    return ScalePanel(
        label="; ".join(f"{point.name}: {point.short}" for point in points),
        ticks=(top - low) // step,
        caption=f"Each tick is {factor} times the last",
        counts=[
            ((power - low) / (top - low), point.name, point.long or point.short, point.short)
            for power, point in zip(powers, points, strict=True)
        ],
        known=[((power - low) / (top - low), name) for power, name in known if power <= top],
    )
