"""The one look of every chart. Traces and layouts are plain dicts in Plotly's format."""

from collections.abc import Iterable, Sequence
from typing import Any

import plotly.graph_objects as go
import streamlit as st

from bingo.ui import colours
from bingo.ui.frame import Frame

Part = dict[str, Any]
Values = Iterable[float | None]


class _Figure(go.Figure):  # type: ignore[misc]
    """Hands Streamlit a finished description. Building and copying a real figure would cost more
    than all the rest of a page; the tests put every chart through Plotly's own checks."""

    def __init__(self, spec: Part) -> None:
        self._spec = spec

    def to_dict(self) -> Part:
        return self._spec


def line(name: str, x: Values, y: Values, colour: str, dash: str = "solid", **more: Any) -> Part:
    style = {"color": colour, "dash": dash, "width": 3 if dash == "solid" else 2}
    trace = {"type": "scatter", "mode": "lines", "name": name, "x": list(x), "y": list(y)}
    return trace | {"line": style | more.pop("line", {})} | more


def band(name: str, x: Values, low: Values, high: Values, colour: str, **more: Any) -> Part:
    xs = list(x)
    outline = line(name, [*xs, *xs[::-1]], [*high, *list(low)[::-1]], colour, line={"width": 0})
    return (
        outline
        | {"fill": "toself", "fillcolor": colours.faint(colour, 0.2), "hoverinfo": "skip"}
        | more
    )


def bars(name: str, x: Iterable[object], y: Values, colour: str, **more: Any) -> Part:
    return {
        "type": "bar",
        "name": name,
        "x": list(x),
        "y": list(y),
        "marker": {"color": colour},
    } | more


def dots(name: str, x: Values, y: Values, colour: str, **more: Any) -> Part:
    return line(name, x, y, colour, mode="markers", marker={"color": colour, "size": 11}) | more


def rule(x: float, colour: str, dash: str = "solid") -> Part:
    style = {"color": colour, "dash": dash, "width": 1.5}
    return {"type": "line", "x0": x, "x1": x, "yref": "paper", "y0": 0, "y1": 1, "line": style}


def stripe(low: float, high: float, colour: str, name: str) -> Part:
    shade = {"fillcolor": colours.faint(colour, 0.12), "line": {"width": 0}, "layer": "below"}
    return (
        rule(low, colour) | {"type": "rect", "x1": high, "name": name, "showlegend": True} | shade
    )


def label(words: str, x: float, y: float, side: str = "center") -> Part:
    """Words at a call, and at a height from 0 to 1."""
    anchors = {"xanchor": side, "yanchor": "bottom", "showarrow": False}
    return {"text": words, "x": x, "y": y, "yref": "paper"} | anchors


def axis(title: str, **more: Any) -> Part:
    """Axes never zoom, so that a thumb on a chart scrolls the page."""
    return {"title": {"text": title, "standoff": 8}, "fixedrange": True, "automargin": True} | more


def show(
    frame: Frame, key: str, alt: str, traces: Sequence[Part], height: int = 340, **layout: Any
) -> None:
    if frame.projector:
        height = round(1.3 * height)
        for trace in traces:
            if "line" in trace:
                trace["line"]["width"] *= 2
    legend = {"orientation": "h", "x": 0, "y": 1, "yref": "container", "yanchor": "top"}
    size = {"font": {"size": 20 if frame.projector else 13}}
    base = {
        "template": {"layout": {}},
        "height": height,
        "margin": {"l": 0, "r": 10, "t": 24, "b": 0},
        "legend": legend
        | size
        | {"itemclick": False, "itemdoubleclick": False, "traceorder": "normal"},
        "dragmode": False,
        "hovermode": "x unified",
    } | size
    for name in layout:
        if "axis" in name:
            layout[name] |= {"tickfont": size["font"], "title": layout[name]["title"] | size}
    figure = _Figure({"data": list(traces), "layout": base | layout})
    st.plotly_chart(figure, key=key, height=height, alt=alt, config={"displayModeBar": False})
