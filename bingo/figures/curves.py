"""Charts of when a game ends. An axis that is fitted to its curve says where that is, in `meta`."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import cycle
from math import ceil, log10

import numpy as np

from bingo.arrays import Floats
from bingo.figures import colours, parts
from bingo.figures.parts import Part
from bingo.odds import Odds
from bingo.odds.questions.winners import Growth
from bingo.odds.results import SMALLEST
from bingo.wording.chances import chance_by, mean, usual
from bingo.wording.numbers import amount, percent, raised, roughly

UNSEEN = 1e-4
"""A chance too small to lift a curve off its axis."""


@dataclass(frozen=True)
class Series:
    """The odds to draw as one curve, with its name and style."""

    name: str
    odds: Odds
    colour: str = colours.MAIN
    dash: str = "solid"
    named_at: float = 0.97
    """The height of the curve at which its name goes."""
    short: str = ""


def alone(odds: Odds, named_at: float) -> Series:
    """The series for one card's odds, styled as the background to a crowd's."""
    return Series("one card alone", odds, colours.CONTEXT, "dot", named_at)


def by_call(series: Series, balls: int, per_call: float = 1) -> list[Part]:
    """The traces of the chance of a winner by each call.

    An estimate has a band of two standard errors.
    """
    odds, calls = series.odds, range(balls + 1)
    x, near = [call * per_call for call in calls], odds.quantile(series.named_at) * per_call
    curve = parts.line(series.name, x, map(odds.by, calls), series.colour, series.dash, near)
    curve["meta"]["short"] = series.short
    traces = [parts.hovering(curve, (chance_by(odds, call) for call in calls))]
    if not odds.exact:
        low = (max(odds.by(call) - 2 * odds.error(call), odds.by(call) / 10) for call in calls)
        high = (min(odds.by(call) + 2 * odds.error(call), 1) for call in calls)
        traces.insert(0, parts.band("two errors either way", x, low, high, series.colour))
    return traces


def on_call(name: str, series: Series, per_call: float = 1, then: str = "end on this call") -> Part:
    """Bars for the call on which a game ends. The usual ones are darker."""
    odds, (low, high) = series.odds, usual(series.odds)
    calls = range(odds.quantile(UNSEEN), odds.quantile(1 - UNSEEN) + 1)
    x, heights = [call * per_call for call in calls], list(map(odds.on, calls))
    bars = parts.bars(name, x, heights, series.colour, odds.quantile(0.97) * per_call)
    bars["marker"]["opacity"] = [0.9 if low <= call <= high else 0.35 for call in calls]
    certain, about = odds.earliest == odds.latest, "" if odds.exact else "about "
    texts = (f"{about}{percent(height, certain)} {then}" for height in heights)
    hover = {"hovertemplate": "%{hovertext}<extra></extra>", "yaxis": "y2", "width": 0.8 * per_call}
    return parts.hovering(bars, texts) | hover


def fitted(
    series: Sequence[Series], balls: int, also: Sequence[float] = (), rarest: float = UNSEEN
) -> tuple[float, float]:
    """The range of the x-axis: the calls over which the curves move, and those in `also`.

    A background curve may widen that range by half.
    """
    main = [each.odds for each in series if each.colour != colours.CONTEXT]
    low = min(*(odds.quantile(rarest) - 1 for odds in main), *also, balls)
    high = max(*(odds.quantile(1 - UNSEEN) for odds in main), *also, 0)
    middles = (each.odds.quantile(0.5) for each in series)
    high = max(high, min(max(middles), high + (high - low) / 2))
    step = 5 if high - low > 20 else 1
    return step * max(0, (low - 1) // step), min(step * (high // step + 1), balls) + 0.6


def chances(
    series: Sequence[Series],
    balls: int,
    title: str,
    per_call: float = 1,
    also: Sequence[float] = (),
) -> Part:
    """A figure of the chance of a winner by each call, over bars for where the first series ends.

    `per_call` turns calls into time.
    """
    span = (call * per_call for call in fitted(series, balls, also))
    low, high = usual(series[0].odds)
    bars = on_call("where games end", series[0], per_call)
    if per_call == 1:
        bars["meta"]["short"] = "ends"
    else:
        del bars["meta"]  # On a chart in minutes, only the curves are labelled.
    return parts.figure(
        [*(trace for each in series for trace in by_call(each, balls, per_call)), bars],
        xaxis=parts.axis(title, *span, anchor="y2", hoverformat=".4~r"),
        meta={"middle": series[0].odds.quantile(0.5) * per_call},
        yaxis=parts.PERCENT | {"domain": [0.28, 1]},
        yaxis2=parts.axis("", 0, max(bars["y"]), domain=[0, 0.24], visible=False),
        shapes=[parts.stripe((low - 0.5) * per_call, (high + 0.5) * per_call, colours.MAIN)],
    )


def in_minutes(
    events: Mapping[str, Odds], calls: int, per_call: float, also: Sequence[float] = ()
) -> Part:
    """A figure of the chance that each named event has happened, by minutes from the first call."""
    shades = cycle([colours.MAIN, colours.SECOND, colours.ROW, colours.COLUMN, colours.OBSERVED])
    series = [Series(name, odds, next(shades)) for name, odds in events.items()]
    return chances(series, calls, "Minutes from the first call", per_call, also)


def by_night(odds: Odds) -> Part:
    """A figure of a rising jackpot's chance to be gone by each night, over bars for its night."""
    nights = max(5, odds.quantile(0.9999) + 1)
    series = Series("it has gone", odds, named_at=0.8)
    figure = chances([series], nights, "Nights", also=[1])
    figure["data"][-1] = on_call("the night it goes", series, then="go on this night")
    return figure


def rare_chances(
    series: Sequence[Series],
    balls: int,
    title: str,
    floor: float = SMALLEST,
    also: Sequence[float] = (),
) -> Part:
    """A figure of the curves on a log scale, down to the rarest chance among them or to `floor`."""
    rarest = min(each.odds.by(each.odds.quantile(SMALLEST)) for each in series)
    depth = max(2, ceil(-log10(max(floor, rarest))))
    powers = range(0, depth + 1, 1 if depth < 6 else 3 * ceil(depth / 15))
    names = [f"1 in {amount(10**p)}" if depth <= 12 else f"10{raised(-p)}" for p in powers[1:]]
    ticks = {"tickvals": [10.0**-power for power in powers], "ticktext": ["100%", *names]}
    return parts.figure(
        (trace for each in series for trace in by_call(each, balls)),
        xaxis=parts.axis(title, *fitted(series, balls, also, floor)),
        meta={"middle": series[0].odds.quantile(0.5)},
        yaxis=parts.axis("", -depth, 0.02 * depth, type="log", **ticks),
    )


def winning_cards(won: Growth, near: Floats, cards: int, title: str, call: int) -> Part:
    """A figure of the cards that have won by each call, with their spread, and those one away."""
    calls, means = range(len(near)), won.mean.tolist()
    low, high = (np.clip(won.mean + side * won.sd, 0, float(cards)).tolist() for side in (-1, 1))
    most = int(np.searchsorted(won.mean, 0.85 * cards))
    winners = parts.line("have won", calls, means, colours.MAIN, near=most)
    away = parts.line("one away", calls, near.tolist(), colours.SECOND, "dash", int(near.argmax()))
    first = min(call, int(np.argmax(won.mean + near > UNSEEN * cards)))
    ticks = sorted({0, cards // 2, cards})
    named = {"tickvals": list(map(float, ticks)), "ticktext": list(map(amount, ticks))}
    return parts.figure(
        [
            parts.band("one standard deviation either way", calls, low, high, colours.MAIN),
            *(parts.hovering(each, map(roughly, each["y"])) for each in (winners, away)),
        ],
        xaxis=parts.axis(title, max(0, first - 1) // 5 * 5, len(near) - 0.4),
        meta={"middle": most},
        yaxis=parts.axis("Cards", -0.01 * cards, 1.01 * cards, **named),
    )


def _crowd_tick(cards: int) -> str:
    return amount(cards) if cards < 10**12 else f"10{raised(len(str(cards)) - 1)}"


def crowds(lengths: Sequence[tuple[Series, Mapping[int, Odds]]], limit: Odds | None = None) -> Part:
    """A figure of games' mean length against the crowd. The first has a band for 8 games in 10.

    A `limit` that the first approaches is a dotted line, named at its end.
    """
    traces: list[Part] = []
    for series, by_crowd in lengths:
        sizes, odds = list(map(float, by_crowd)), by_crowd.values()
        if not traces:
            low, high = zip(*map(usual, odds), strict=True)
            traces.append(parts.band("8 games in 10", sizes, low, high, series.colour))
        means, near = (each.mean for each in odds), sizes[-1] ** 0.3
        curve = parts.line(series.name, sizes, means, series.colour, series.dash, near)
        curve["meta"]["short"] = series.short
        traces.append(parts.hovering(curve, (f"{mean(each)} calls" for each in odds)))
    top = log10(max(max(by_crowd) for _, by_crowd in lengths))
    if limit:
        name, ends = f"limit: {mean(limit)}", [1, 10**top]
        traces.append(parts.line(name, ends, [limit.mean] * 2, colours.CONTEXT, "dot", ends[1]))
    ticks = [10**power for power in range(0, int(top) + 1, 1 if top < 7 else 3)]
    named = {"tickvals": list(map(float, ticks)), "ticktext": list(map(_crowd_tick, ticks))}
    longest = max(usual(by_crowd[1])[1] for _, by_crowd in lengths)
    return parts.figure(
        traces,
        xaxis=parts.axis("Cards in play", -0.02 * top, 1.02 * top, type="log", **named),
        meta={"middle": top / 2},
        yaxis=parts.axis("Calls to a winner", 0, 1.05 * longest),
    )
