"""What every page has: its title, the menu, Share, projector mode, and notes about the link."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from bingo.limits import BadInput
from bingo.ui import assets, share, text
from bingo.ui.fields import Switch
from bingo.ui.link import CARD, PINNED, SCENARIO, Link
from bingo.ui.panel import Panel

log = logging.getLogger(__name__)

FAULT = "Something went wrong on our side. Your settings are safe in the link; try changing one."
MOST_NOTES = 8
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


PAGES = {
    "home": Page("streamlit_app.py", "Bingo Lab", "The mathematics of bingo"),
    "odds": Page(
        "pages/odds.py",
        "Odds",
        "How long until someone shouts bingo?",
        (*SCENARIO, *PINNED, "shape", "view", "call", "log", "textbook"),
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
        "What is the fewest marks that win?",
        ("size", "lines", "diagonals", "free", "view", "board", "marks", "reveal"),
    ),
    "plan": Page(
        "pages/plan.py",
        "Plan",
        "Plan a game",
        (*SCENARIO, "shape", "view", "prizes", "seconds", "stages", "call", "nights")
        + ("solve", "time", "unit", "aim", "chance", "until"),
    ),
    "classroom": Page(
        "pages/classroom.py",
        "Classroom",
        "Does it really happen that way?",
        (*SCENARIO, "shape", "lesson", "view", "guess", "reveal", "seed", "games", "watch", "at"),
    ),
}


@dataclass
class Frame:
    link: Link
    projector: bool
    _where: DeltaGenerator
    _notes: DeltaGenerator | None = None

    @property
    def here(self) -> Panel:
        """For a control that belongs beside what it changes."""
        return Panel(self.link, self._where)

    def place_notes(self) -> DeltaGenerator:
        """Reserved where it is first asked for, and filled when the page is done."""
        if self._notes is None:
            self._notes = self._where.empty()
        return self._notes

    def controls(self, more: bool = True) -> tuple[Panel, Panel]:
        """The main controls and the rare ones, with notes below. A projector tucks both away."""
        home = self.here.drawer("Settings") if self.projector else self.here
        main = home.grid("main")
        rare = home.drawer("More").grid("more") if more and not self.projector else main
        self.place_notes()
        return main, rare

    def why(self, label: str = "Why?") -> DeltaGenerator | None:
        """A drawer for the working; None while it is closed."""
        return self.here.drawer(label).where


@contextmanager
def page(name: str) -> Iterator[Frame]:
    this, link = PAGES[name], Link.current()
    title = this.name if name == "home" else f"{this.name} · Bingo Lab"
    st.set_page_config(title, assets.read("icon.svg"))
    projector = link.read(PROJECTOR)
    st.html(assets.style("page.css", *["projector.css"] * projector))
    menu = st.container(key="menu", horizontal=True, vertical_alignment="center", gap="xsmall")
    st.title(this.question, anchor=False)
    frame = Frame(link, projector, body := st.container(key=f"page-{name}"))
    refusal = []
    try:
        with body:
            yield frame
    except BadInput as error:
        refusal = [str(error)]
    except Exception:
        log.exception("The %s page failed", name)
        refusal = [FAULT]
    link.ignore_unknown((*this.parameters, PROJECTOR.name))
    text.notes([*refusal, *link.notes.values()][:MOST_NOTES], frame.place_notes())
    _menu(menu, this, link, finished=not refusal)


def carried(link: Link, to: Page) -> dict[str, str]:
    """What goes along to another page: projector mode, and the game and crowd where both have them."""
    scenario = (
        SCENARIO
        if to.has_scenario and "players" in link.used and "lesson" not in link.given
        else ()
    )
    return link.only(name for name in (*scenario, PROJECTOR.name) if link.has(name))


def _menu(menu: DeltaGenerator, this: Page, link: Link, finished: bool) -> None:
    for other in PAGES.values():
        menu.page_link(other.script, label=other.name, query_params=carried(link, other))
    tools = Panel(link, menu)
    tools.switch(PROJECTOR)
    if sheet := tools.popup("Share", "share").where:
        # A page that stopped early has not read all of its inputs; they are passed on as given.
        unread = {} if finished else {n: link.given[n][-1] for n in this.parameters if link.has(n)}
        with sheet:
            share.show(unread | link.only(link.used))
