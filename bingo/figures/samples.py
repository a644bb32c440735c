"""Charts of games that were played out."""

from collections import Counter
from collections.abc import Mapping, Sequence
from math import log10

from bingo.figures import colours, curves, parts
from bingo.figures.parts import Part
from bingo.odds import Odds
from bingo.odds.teaching.experiments import observed_shares, sampling_band
from bingo.odds.teaching.paradox import Firsts
from bingo.simulation import Games
from bingo.wording.numbers import amount, counted, percent

FEWEST_FOR_A_BAND = 10


def _piled(name: str, calls: Sequence[int], colour: str, step: float, piles: Counter[int]) -> Part:
    """A trace with a dot for each game's last call. Each goes on top of that call's pile."""
    heights = []
    for call in calls:
        piles[call] += 1
        heights.append(step * (piles[call] - 0.5))
    dots = parts.dots(name, calls, heights, colour, max(calls))
    dots["marker"]["size"] = 14 if len(calls) < 40 else 8
    return parts.hovering(dots, (f"call {call}" for call in calls))


def ends(
    games: Games, balls: int, truth: Odds | None, guess: int, ours: Sequence[int] = ()
) -> Part:
    """A figure of the share of games that ended on each call, beside the true odds if given.

    Each of `ours`, the last calls of a class's own games, is a dot. The axis holds the `guess`.
    """
    count, calls = len(games.calls), range(balls + 1)
    shares, last = observed_shares(games, balls).tolist(), max(games.calls.tolist(), default=None)
    traces = [parts.bars(counted(count, "game"), calls, shares, colours.OBSERVED, last)]
    axis = 0.0, balls + 0.6
    if truth:
        name, near = "exact" if truth.exact else "a separate estimate", truth.quantile(0.1)
        traces.append(parts.line(name, calls, map(truth.on, calls), colours.MAIN, near=near))
        axis = curves.fitted(
            [curves.Series(name, truth)], balls, [*{*games.calls.tolist()}, *ours, guess]
        )
        if count >= FEWEST_FOR_A_BAND:
            low, high = (edge.tolist() for edge in sampling_band(truth, count, balls))
            traces.insert(0, parts.band("95% of samples", calls, low, high, colours.MAIN))
    top = max(max(trace["y"]) for trace in traces) or 1
    shares_axis = parts.axis("Share of games", 0, 1.1 * top, tickformat=".1~%")
    if ours:  # They hang below the bars, over a strip for their label.
        tallest, tick = max(Counter(ours).values()), float(f"{top / 3:.1g}")
        step = -top * min(0.16, 0.4 / tallest)
        traces.append(_piled("our class", ours, colours.SECOND, step, Counter()))
        shares_axis |= {"range": [step * tallest - top / 5, 1.1 * top]}
        shares_axis["tickvals"] = [n * tick for n in range(5)]
    return parts.figure(
        traces, xaxis=parts.axis("Calls to the first bingo", *axis), yaxis=shares_axis
    )


def by_call(seen: Odds, last: int) -> Part:
    """A trace of the share of games over by each call, give or take two standard errors."""
    calls, name = range(last + 1), counted(seen.samples, "game")
    errors = {"array": [2 * seen.error(x) for x in calls], "color": colours.OBSERVED, "width": 0}
    dots = parts.dots(name, calls, map(seen.by, calls), colours.OBSERVED, seen.quantile(0.95))
    return dots | {"error_y": errors}


def firsts(by_crowd: Mapping[int, Firsts], most: int) -> Part:
    """A figure of how often a row or a column comes first, against the size of the crowd."""
    shares = [f.rows for f in by_crowd.values()], [f.columns for f in by_crowd.values()]
    kinds = zip(("rows first", "columns first"), shares, (colours.ROW, colours.COLUMN), strict=True)
    traces = [
        parts.hovering(parts.line(name, by_crowd, y, colour, near=30), map(percent, y))
        for name, y, colour in kinds
        if by_crowd
    ]
    ticks = [100**power for power in range(3)]
    named = {"tickvals": ticks, "ticktext": list(map(amount, ticks))}
    axis = parts.axis("Cards in play", -0.1, log10(most) + 0.5, type="log", **named)
    return parts.figure(traces, xaxis=axis, yaxis=parts.PERCENT)


def dots_on(odds: Odds | None, balls: int, games: Mapping[str, Sequence[int]]) -> Part:
    """A figure with a dot for each game's last call, piled up over any bars that were predicted."""
    every = [call for calls in games.values() for call in calls]
    traces, top, axis = [], 1.0, (0.0, balls + 0.6)
    if odds:
        series = curves.Series("predicted", odds)
        bars = curves.on_call(series.name, series)
        del bars["yaxis"]
        bars["marker"]["opacity"] = [0.25] * len(bars["x"])
        traces, top, axis = [bars], max(bars["y"]), curves.fitted([series], balls, every)
    step, piles = min(top / 7, 1 / max(1, len(every))), Counter[int]()
    kinds = zip(games.items(), (colours.OBSERVED, colours.YOURS), strict=False)
    traces += [_piled(name, calls, colour, step, piles) for (name, calls), colour in kinds if calls]
    top = 1.12 * max(top, step * max(piles.values(), default=0))
    return parts.figure(
        traces,
        xaxis=parts.axis("The call that wins", *axis),
        yaxis=parts.axis("", 0, top, visible=False),
    )
