"""The steps of hosting a game, which share one entry in the menu."""

from bingo.ui.kit import Control
from bingo.ui.kit.controls import page_link

SECTION = "Host a game"
STEPS = {"plan": "Plan", "deal": "Make cards"}
WHOLE_DEAL = dict.fromkeys(["view", "card", "player"])
"""The changes that lead to all the cards, wherever in them a visitor left off."""


def steps(here: str) -> list[Control]:
    """A link to each step."""
    return [
        page_link(
            path, f"{n}. {name}", path, WHOLE_DEAL if path == "deal" else {}, here=path == here
        )
        for n, (path, name) in enumerate(STEPS.items(), start=1)
    ]
