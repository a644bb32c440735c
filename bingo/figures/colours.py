"""The palette in static/colours.css, for charts and pictures."""

import re

from bingo.ui.kit import assets

_PALETTE: dict[str, str] = dict(re.findall(r"--(\w+): (#\w+);", assets.read("colours.css")))


def of(name: str) -> str:
    return _PALETTE[name]


def faint(colour: str, opacity: float) -> str:
    red, green, blue = bytes.fromhex(colour[1:])
    return f"rgba({red},{green},{blue},{opacity})"


MAIN, OBSERVED, YOURS, RIVAL, CONTEXT = map(of, ("main", "observed", "yours", "rival", "context"))
