"""The pages, their link parameters, and what is carried from one to another."""

from dataclasses import dataclass

from bingo.ui.link.fields import Switch
from bingo.ui.link.reading import CARD, PINNED, SCENARIO, Link

PROJECTOR = Switch("projector", "Projector", False)


@dataclass(frozen=True)
class Page:
    script: str
    name: str
    question: str
    parameters: tuple[str, ...] = ()

    @property
    def has_scenario(self) -> bool:
        return "players" in self.parameters


_SOLVING = ("solve", "time", "unit", "aim", "chance", "until")
PAGES = {
    "home": Page("streamlit_app.py", "Bingo Lab", "The mathematics of bingo"),
    "odds": Page(
        "pages/odds.py",
        "Odds",
        "How long until someone shouts bingo?",
        (*SCENARIO, *PINNED, "shape", "view", "call", "log", "textbook"),
    ),
    "plan": Page(
        "pages/plan.py",
        "Plan",
        "How long, and how many prizes?",
        (*SCENARIO, *_SOLVING, "shape", "view", "prizes", "seconds", "stages", "call", "nights"),
    ),
    "classroom": Page(
        "pages/classroom.py",
        "Classroom",
        "Does it really happen that way?",
        (*SCENARIO, "shape", "lesson", "view", "guess", "reveal", "seed", "games", "watch", "at"),
    ),
    "cards": Page(
        "pages/cards.py",
        "Cards",
        "Could you cheat by printing every card?",
        ("game", *CARD, "seed", "count", "speed", "sheet", "tree"),
    ),
    "grid": Page(
        "pages/grid.py",
        "Grid",
        "How few marks can win?",
        ("size", "lines", "diagonals", "free", "view", "board", "marks", "reveal"),
    ),
}


def carried(link: Link, to: Page) -> dict[str, str]:
    """Projector mode goes everywhere; the game and crowd go to the pages that share them."""
    shared = to.has_scenario and {"game", "players"} <= link.used.keys()
    return link.only(name for name in (*SCENARIO * shared, PROJECTOR.name) if link.has(name))
