"""Charts of when a game ends, for /odds and the classroom."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from math import log10

from bingo.figures import colours
from bingo.figures import parts as charts
from bingo.figures.parts import PERCENT, Part
from bingo.odds import Odds
from bingo.ui.kit.frame import Frame
from bingo.wording import numbers as words


@dataclass(frozen=True)
class Series:
    name: str
    odds: Odds
    colour: str = colours.MAIN
    dash: str = "solid"

    @property
    def label(self) -> str:
        return self.name if self.odds.exact else f"{self.name} (estimate)"


def by_call(series: Series, calls: range) -> list[Part]:
    """The chance of a winner by each call. An estimate has a band of two standard errors."""
    odds = series.odds
    traces = [charts.line(series.label, calls, map(odds.by, calls), series.colour, series.dash)]
    if not odds.exact:
        low = [max(odds.by(x) - 2 * odds.error(x), odds.by(x) / 10) for x in calls]
        high = [min(odds.by(x) + 2 * odds.error(x), 1) for x in calls]
        traces.append(charts.band("", calls, low, high, series.colour, showlegend=False))
    return traces


def _landmarks(odds: Odds) -> list[Part]:
    (low, high), median = words.usual(odds), odds.quantile(0.5)
    return [
        charts.stripe(low - 0.5, high + 0.5, colours.MAIN, "80% of games"),
        charts.rule(median, colours.CONTEXT, name=f"Median {median}"),
        charts.rule(odds.mean, colours.CONTEXT, "dash", f"Mean {odds.mean:.1f}"),
    ]


def chances(frame: Frame, series: Sequence[Series], call: int, log: bool) -> None:
    """Two panels on one axis: the chance by each call, and on it. The first series leads."""
    lead = series[0].odds
    first = min(each.odds.earliest for each in series) - 1
    last = max(call, first + 2, *(each.odds.quantile(0.999) + 1 for each in series))
    calls = range(min(first, call), min(last, max(each.odds.latest for each in series)) + 1)
    traces = [trace for each in series for trace in by_call(each, calls)]
    for each in series:
        on = charts.line(each.label, calls, map(each.odds.on, calls), each.colour, each.dash)
        on |= {"yaxis": "y2", "showlegend": False}
        if each is series[0]:
            on |= {"fill": "tozeroy", "line": on["line"] | {"shape": "hvh", "width": 1.5}}
        traces.append(on)
    traces.append(charts.dots(f"Call {call}", [call], [lead.by(call)], colours.YOURS))

    scale: Part = PERCENT
    if log:
        seen = (each.odds.by(x) for each in series for x in calls)
        floor = log10(max(words.SMALLEST, min(0.01, *filter(None, seen))))
        scale = {"type": "log", "range": [floor, -0.03 * floor], "exponentformat": "power"}
        scale |= {"hoverformat": ".3~g", "minexponent": 0}
    charts.show(
        frame,
        "chances",
        f"The chance of a winner by and on each call. Half of games are over by call "
        f"{lead.quantile(0.5)}, and most take {words.usual_calls(lead)}.",
        traces,
        height=400,
        xaxis=charts.axis("Calls", anchor="y2", range=[calls[0], calls[-1] + 0.5]),
        yaxis=charts.axis("Winner by this call", domain=[0.45, 1], **scale),
        yaxis2=charts.axis("On this call", domain=[0, 0.38], **scale),
        shapes=_landmarks(lead),
    )


def crowds(frame: Frame, lengths: Sequence[tuple[Series, Mapping[int, Odds]]], cards: int) -> None:
    """Game length against crowd size. The first series has its 80% band, and a dot for `cards`."""
    traces = []
    for series, by_crowd in lengths:
        sizes, odds = list(map(float, by_crowd)), by_crowd.values()
        exact = all(each.exact for each in odds)
        name = series.name if exact else f"{series.name} (estimate)"
        trace = charts.line(name, sizes, [o.mean for o in odds], series.colour, series.dash)
        if not exact:
            trace["error_y"] = {"array": [2 * o.mean_error for o in odds], "color": series.colour}
        traces.append(trace)
        if series is lengths[0][0]:
            low, high = zip(*map(words.usual, odds), strict=True)
            traces.append(charts.band("80% of games", sizes, low, high, series.colour))
    lead, by_crowd = lengths[0]
    traces.append(charts.dots("Your crowd", [float(cards)], [lead.odds.mean], colours.YOURS))
    top = max(cards, *by_crowd)
    ticks = [
        10**power
        for power in range(
            0, 31, 1 if top <= 10**4 else 3 if top < 1e12 else 6 if top < 1e20 else 9
        )
    ]
    charts.show(
        frame,
        "crowds",
        f"Games shorten as the crowd grows: {by_crowd[1].mean:.0f} calls on average for one card, "
        f"and {by_crowd[max(by_crowd)].mean:.0f} for {words.amount(max(by_crowd))}.",
        traces,
        height=400,
        xaxis=charts.axis(
            "Cards in play",
            type="log",
            tickvals=list(map(float, ticks)),
            ticktext=[words.amount(tick) for tick in ticks],
            tickangle=0,
        ),
        yaxis=charts.axis("Mean calls to a winner", rangemode="tozero", hoverformat=".1f"),
    )
