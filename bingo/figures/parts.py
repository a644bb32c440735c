"""The parts of a chart, in Plotly's format. Plain dicts cost far less than its classes.

Every axis states its range, so that a point can be placed without asking Plotly. A trace with
`meta.near` is labelled with its name where it runs, as close to that x as there is room.
"""

from collections.abc import Iterable, Sequence
from typing import Any

from bingo.figures.colours import faint

Part = dict[str, Any]
Values = Iterable[float]

PERCENT = {"range": [-0.01, 1.01], "tickvals": [0, 0.5, 1], "ticktext": ["0%", "50%", "100%"]}


def _trace(kind: str, name: str, x: Values, y: Values, near: float | None) -> Part:
    """A trace with its y values cut to six digits.

    That is finer than any screen, and half the size to send.
    """
    trace = {"type": kind, "name": name, "x": list(x), "y": [float(f"{v:.6g}") for v in y]}
    return trace if near is None else trace | {"meta": {"near": near}}


def line(
    name: str, x: Values, y: Values, colour: str, dash: str = "solid", near: float | None = None
) -> Part:
    """A line trace, labelled near the x value `near` if that is given."""
    style = {"color": colour, "dash": dash, "width": 2 if dash == "dot" else 3}
    return _trace("scatter", name, x, y, near) | {"mode": "lines", "line": style}


def dots(name: str, x: Values, y: Values, colour: str, near: float | None = None) -> Part:
    """A trace of dots, labelled near the x value `near` if that is given."""
    marker = {"color": colour, "size": 8}
    return _trace("scatter", name, x, y, near) | {"mode": "markers", "marker": marker}


def bars(name: str, x: Values, y: Values, colour: str, near: float | None = None) -> Part:
    """A bar trace, labelled near the x value `near` if that is given."""
    return _trace("bar", name, x, y, near) | {"marker": {"color": colour}}


def band(name: str, x: Sequence[float], low: Values, high: Values, colour: str) -> Part:
    """A trace that faintly shades the area between `low` and `high`. It has no label."""
    outline = line(name, [*x, *reversed(x)], [*high, *reversed(list(low))], colour)
    shade = {"fill": "toself", "fillcolor": faint(colour, 0.18), "hoverinfo": "skip"}
    return outline | shade | {"line": {"width": 0}}


def hovering(trace: Part, texts: Iterable[str]) -> Part:
    """The trace with our own hover text, since Plotly would round a near certainty to 100%."""
    return trace | {"hovertext": list(texts), "hovertemplate": "%{hovertext}"}


def stripe(low: float, high: float, colour: str) -> Part:
    """A layout shape that faintly shades the chart's full height from x = `low` to `high`."""
    shade = {"fillcolor": faint(colour, 0.09), "line": {"width": 0}, "layer": "below"}
    return {"type": "rect", "x0": low, "x1": high, "yref": "paper", "y0": 0, "y1": 1} | shade


def axis(title: str, low: float, high: float, **more: Any) -> Part:
    """An axis with a title, a fixed range and any other Plotly settings."""
    return {"title": {"text": title}, "range": [low, high]} | more


def figure(traces: Iterable[Part], **layout: Any) -> Part:
    """A figure of these traces, with the given layout settings over our defaults."""
    return {"data": list(traces), "layout": {"barmode": "overlay", "bargap": 0.16} | layout}
