"""The one look of every chart. Traces and layouts are plain dicts in Plotly's format.

Margins are fixed and the legend is ordinary text: fitting either makes Plotly draw twice, and
text wraps better on a phone.
"""

from base64 import b64encode
from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np
import plotly.graph_objects as go
import streamlit as st

from bingo.figures import colours
from bingo.ui.kit import text
from bingo.ui.kit.frame import Frame

Part = dict[str, Any]
Values = Iterable[float]

PERCENT = {"tickformat": ".3~%", "hoverformat": ".3~%", "rangemode": "tozero"}


class _Figure(go.Figure):  # type: ignore[misc]
    """Hands Streamlit a finished description. Building and copying a real figure would cost more
    than all the rest of a page; the tests put every chart through Plotly's own checks."""

    def __init__(self, spec: Part) -> None:
        self._spec = spec

    def to_dict(self) -> Part:
        return self._spec


def _packed(values: Values) -> Part:
    """Plotly's binary form of an array, which is far quicker to write than decimals."""
    return {"dtype": "f8", "bdata": b64encode(np.fromiter(values, "<f8").tobytes()).decode()}


def line(name: str, x: Values, y: Values, colour: str, dash: str = "solid", **more: Any) -> Part:
    style = {"color": colour, "dash": dash, "width": 3 if dash == "solid" else 2}
    trace = {"type": "scatter", "mode": "lines", "name": name, "x": list(x), "y": _packed(y)}
    return trace | {"line": style | more.pop("line", {})} | more


def band(name: str, x: Values, low: Values, high: Values, colour: str, **more: Any) -> Part:
    xs = list(x)
    outline = line(name, [*xs, *xs[::-1]], [*high, *list(low)[::-1]], colour, line={"width": 0})
    shade = {"fill": "toself", "fillcolor": colours.faint(colour, 0.22), "hoverinfo": "skip"}
    return outline | shade | more


def bars(name: str, x: Iterable[object], y: Values, colour: str, **more: Any) -> Part:
    trace = {"type": "bar", "name": name, "x": list(x), "y": list(y)}
    return trace | {"marker": {"color": colour}} | more


def dots(name: str, x: Values, y: Values, colour: str, **more: Any) -> Part:
    return line(name, x, y, colour, mode="markers", marker={"color": colour, "size": 10}) | more


def rule(x: float, colour: str, dash: str = "solid", name: str = "") -> Part:
    ends = {"x0": x, "x1": x, "yref": "paper", "y0": 0, "y1": 1}
    return {
        "type": "line",
        "name": name,
        "line": {"color": colour, "dash": dash, "width": 1.5},
    } | ends


def stripe(low: float, high: float, colour: str, name: str) -> Part:
    shade = {"fillcolor": colours.faint(colour, 0.14), "line": {"width": 0}, "layer": "below"}
    return rule(low, colour, name=name) | {"type": "rect", "x1": high} | shade


def label(words: str, x: float, y: float, side: str = "center") -> Part:
    """Words at `x`, and at a height from 0 to 1."""
    anchors = {"xanchor": side, "yanchor": "bottom", "showarrow": False}
    return {"text": words, "x": x, "y": y, "yref": "paper"} | anchors


def axis(title: str, **more: Any) -> Part:
    """Axes never zoom, so that a thumb on a chart scrolls the page."""
    return {"title": {"text": title}, "fixedrange": True, "automargin": False, "nticks": 6} | more


def _key(part: Part) -> tuple[str, str, str]:
    """A legend entry: a small copy of the mark, then its name."""
    if "fillcolor" in part:
        look, colour = "area", part["fillcolor"]
    elif part["type"] == "bar":
        look, colour = "area", part["marker"]["color"]
    else:
        upright = " upright" * (part["type"] == "line")
        look = "point" if "marker" in part else part["line"]["dash"] + upright
        colour = part["line"]["color"]
    return look, colour, part["name"]


def show(
    frame: Frame, key: str, alt: str, traces: Sequence[Part], height: int = 340, **layout: Any
) -> None:
    """Named traces and shapes are in the legend, unless they or the layout say otherwise."""
    if layout.get("showlegend", True):
        named = [p for p in (*traces, *layout.get("shapes", ())) if p.get("showlegend", p["name"])]
        text.legend(map(_key, named))
    zoom = 1.6 if frame.projector else 1
    if frame.projector:
        height = round(1.3 * height)
        for part in (*traces, *layout.get("shapes", ())):
            for style, size in ("line", "width"), ("marker", "size"):
                if size in part.get(style, ()):
                    part[style][size] *= 2
    font = {"size": round(13 * zoom)}
    for name in layout:
        if "axis" in name:
            layout[name] |= {"tickfont": font, "title": layout[name]["title"] | {"font": font}}
    left = 64 if layout["yaxis"].get("visible", True) else 10
    margin = {
        "l": left * zoom,
        "r": 12 * zoom,
        "t": 8,
        "b": 48 * zoom,
        "pad": 2,
        "autoexpand": False,
    }
    base = {
        "height": height,
        "margin": margin,
        "font": font,
        "dragmode": False,
        "hovermode": "x unified",
    }
    figure = _Figure({"data": list(traces), "layout": base | layout | {"showlegend": False}})
    st.plotly_chart(figure, key=key, height=height, alt=alt, config={"displayModeBar": False})
