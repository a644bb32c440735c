"""A figure for a notebook. Plotly is loaded only when one is asked for."""

from collections.abc import Sequence
from itertools import cycle
from typing import Any

from bingo.figures import colours, curves
from bingo.figures.curves import Series
from bingo.limits import BadInput
from bingo.odds import Odds

SHADES = colours.MAIN, colours.SECOND, colours.RIVAL, colours.OBSERVED, colours.YOURS
DASHES = "solid", "dash", "dashdot"


def plot(*odds: Odds, labels: Sequence[str] = ()) -> Any:
    """A Plotly figure of the chance of a winner by each call. An estimate has a band.

    >>> from bingo import US75, Lines, calls_to_win
    >>> few, many = (calls_to_win(US75, Lines(), cards=n) for n in (10, 1000))
    >>> [trace.name for trace in plot(few, many, labels=["10 cards", "1,000 cards"]).data]
    ['10 cards', '1,000 cards']
    """
    import plotly.graph_objects as go

    if not odds or not all(isinstance(each, Odds) for each in odds):
        raise BadInput("Give one or more results of calls_to_win, as in plot(few, many).")
    names = [labels] if isinstance(labels, str) else [str(label) for label in labels]
    if names and len(names) != len(odds):
        raise BadInput(f"Give one label for each curve: {len(odds)}, not {len(names)}.")
    last, figure = max(each.latest for each in odds), go.Figure()
    names = names or [f"average {each.mean:.1f}" for each in odds]
    for each, name, colour, dash in zip(odds, names, cycle(SHADES), cycle(DASHES)):
        series = Series(name if each.exact else f"{name} (estimate)", each, colour, dash)
        figure.add_traces(
            [t | {"showlegend": "fill" not in t} for t in curves.by_call(series, last)]
        )
    return figure.update_layout(
        template="plotly_white",
        hovermode="x unified",
        xaxis_title="Balls called",
        yaxis={"title": "Chance of a winner", "tickformat": ".0%"},
    )
