"""Charts of games that were played out."""

from collections.abc import Mapping

from bingo.figures import colours, parts
from bingo.figures.parts import Part
from bingo.odds import Odds
from bingo.odds.teaching.experiments import observed_shares, sampling_band
from bingo.odds.teaching.paradox import Firsts
from bingo.simulation import Games
from bingo.wording.numbers import counted

FEWEST_FOR_A_BAND = 10


def ends(games: Games, balls: int, truth: Odds | None) -> Part:
    """The share of games that ended on each call, and what it should be."""
    count, calls = len(games.calls), range(balls + 1)
    shares, last = observed_shares(games, balls).tolist(), max(games.calls.tolist(), default=None)
    traces = [parts.bars(counted(count, "game"), calls, shares, colours.OBSERVED, last)]
    if truth:
        name, near = "exact" if truth.exact else "a separate estimate", truth.quantile(0.1)
        traces.append(parts.line(name, calls, map(truth.on, calls), colours.MAIN, near=near))
        if count >= FEWEST_FOR_A_BAND:
            low, high = (edge.tolist() for edge in sampling_band(truth, count, balls))
            traces.insert(0, parts.band(calls, low, high, colours.MAIN))
    top = max(max(trace["y"]) for trace in traces) or 1
    return parts.figure(
        traces,
        xaxis=parts.axis("Calls to the first bingo", 0, balls + 0.6),
        yaxis=parts.axis("Share of games", 0, 1.1 * top, tickformat=".1~%"),
    )


def by_call(seen: Odds, last: int) -> Part:
    """The share of games over by each call, give or take two standard errors."""
    calls, name = range(last + 1), counted(seen.samples, "game")
    errors = {"array": [2 * seen.error(x) for x in calls], "color": colours.OBSERVED, "width": 0}
    dots = parts.dots(name, calls, map(seen.by, calls), colours.OBSERVED, seen.quantile(0.95))
    return dots | {"error_y": errors}


def firsts(title: str, shown: Mapping[str, Firsts]) -> Part:
    """How often a row or a column comes first: in played games, and "exact"."""
    traces = []
    for place, (name, each) in enumerate(shown.items()):
        shift, exact = 0.38 * (place - (len(shown) - 1) / 2), name == "exact"
        shares, colour = (
            (each.rows, each.columns, each.together),
            colours.MAIN if exact else colours.OBSERVED,
        )
        bars = parts.bars(name, (i + shift for i in range(3)), shares, colour, 2 * exact + shift)
        traces.append(parts.hovering(bars, (f"{share:.1%}" for share in shares)) | {"width": 0.36})
    named = {"tickvals": [0, 1, 2], "ticktext": ["row", "column", "same call"]}
    return parts.figure(traces, xaxis=parts.axis(title, -0.5, 2.5, **named), yaxis=parts.PERCENT)
