"""Charts of an answer against one setting: a game's balls, or a slider of a card's design."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby, pairwise
from math import ceil, log10

from bingo.figures import parts
from bingo.figures.parts import Part
from bingo.odds import Odds
from bingo.wording.chances import mean
from bingo.wording.numbers import amount, raised

MOST_TICKS = 6


@dataclass(frozen=True)
class Lengths:
    """A named curve of a game's odds, by its number of balls."""

    name: str
    colour: str
    odds: Mapping[int, Odds]


def _stretches(curve: Lengths) -> Iterator[Part]:
    """A curve's traces. Where either end of a step is an estimate it is dashed, within a band."""
    points = curve.odds
    steps = list(pairwise(points)) or [(balls,) * 2 for balls in points]
    for exact, run in groupby(steps, lambda step: all(points[balls].exact for balls in step)):
        x = sorted({balls for step in run for balls in step})
        odds, name = (
            [points[balls] for balls in x],
            curve.name if exact else f"{curve.name}, estimated",
        )
        line = parts.line(
            name, x, (o.mean for o in odds), curve.colour, "solid" if exact else "dash"
        )
        if len(x) == 1:
            line = parts.dots(name, x, line["y"], curve.colour)
        elif not exact:
            low, high = ([o.mean + side * 2 * o.mean_error for o in odds] for side in (-1, 1))
            yield parts.band("two errors either way", x, low, high, curve.colour)
        yield parts.hovering(line, (f"{mean(each)} calls" for each in odds))


def lengths_by_balls(curves: Sequence[Lengths], title: str, span: tuple[int, int]) -> Part:
    """A figure of games' mean lengths against their balls, whose axes cover all of `span`.

    The axes do not move when more of it is filled in.
    """
    traces, tallest = [], 1.0
    for curve in curves:
        stretches, last = list(_stretches(curve)), max(curve.odds)
        named = next((each for each in stretches if each["name"] == curve.name), stretches[-1])
        named["meta"] = {"near": last, "short": curve.name}
        traces += stretches
        tallest = max(tallest, curve.odds[last].mean * span[1] / last)
    step = 5 * ceil(span[1] / 50)
    return parts.figure(
        traces,
        xaxis=parts.axis(title, span[0] - 0.5, span[1] + 0.5),
        yaxis=parts.axis("Calls to a winner", 0, 1.03 * step * ceil(tallest / step)),
    )


@dataclass(frozen=True)
class CountCurve:
    """A named curve of a count, by the value of a slider."""

    name: str
    colour: str
    counts: Mapping[int, int]
    dash: str = "solid"


def counts_along(curves: Sequence[CountCurve], title: str) -> Part:
    """A figure of counts on a log scale. It plots their logarithms, since they outgrow a float."""
    traces, xs = [], sorted({value for curve in curves for value in curve.counts})
    for curve in curves:
        x, counts = list(curve.counts), curve.counts.values()
        near = x[0] + 0.8 * (x[-1] - x[0])
        line = parts.line(curve.name, x, map(log10, counts), curve.colour, curve.dash, near)
        traces.append(parts.hovering(line, map(amount, counts)))
    top = max(2, *(max(trace["y"]) for trace in traces))
    step = ceil(top / MOST_TICKS) if top <= MOST_TICKS else 3 * ceil(top / 3 / MOST_TICKS)
    powers = range(0, ceil(top) + 1, step)
    names = [f"{10**power:,}" if top <= MOST_TICKS else f"10{raised(power)}" for power in powers]
    ticks = {"tickvals": list(powers), "ticktext": ["1", *names[1:]]}
    whole = {"tickvals": xs, "ticktext": list(map(str, xs))} if xs[-1] - xs[0] < 16 else {}
    margin = max(0.3, 0.02 * (xs[-1] - xs[0]))
    return parts.figure(
        traces,
        xaxis=parts.axis(title, xs[0] - margin, xs[-1] + margin, **whole),
        yaxis=parts.axis("Count, on a log scale", -0.02 * top, 1.08 * top, **ticks),
    )
