"""What every page has: its title, the menu, Share, projector mode, and notes about the link."""

import logging
from collections.abc import Callable
from dataclasses import dataclass
from typing import cast

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from bingo.limits import BadInput
from bingo.ui import assets, share, text
from bingo.ui.link import Link
from bingo.ui.pages import PAGES, PROJECTOR, Page, carried
from bingo.ui.panel import Panel

log = logging.getLogger(__name__)

FAULT = "Something went wrong on our side. Your settings are safe in the link; try changing one."
MOST_NOTES = 8


@dataclass
class Frame:
    link: Link
    projector: bool
    _notes: DeltaGenerator | None = None

    @property
    def here(self) -> Panel:
        """For a control that belongs beside what it changes."""
        return Panel(self.link, cast(DeltaGenerator, st))

    def place_notes(self) -> DeltaGenerator:
        """Reserved where it is first asked for, and filled when the page is done."""
        if self._notes is None:
            self._notes = st.empty()
        return self._notes

    def controls(self, more: bool = True, tucked: bool = False) -> tuple[Panel, Panel]:
        """The main controls and the rare ones, with notes below. A projector tucks both away."""
        tucked = tucked or self.projector
        home = self.here.drawer("Settings") if tucked else self.here
        main = home.grid("main")
        rare = home.drawer("More").grid("more") if more and not tucked else main
        self.place_notes()
        return main, rare

    def why(self, label: str = "Why?") -> DeltaGenerator | None:
        """A drawer for the working; None while it is closed."""
        return self.here.drawer(label).where


def page(name: str, body: Callable[[Frame], None]) -> None:
    """Draw a page. Its body is a fragment, so that a control does not redraw the frame as well."""
    this, link = PAGES[name], Link.current()
    title = this.name if name == "home" else f"{this.name} · Bingo Lab"
    st.set_page_config(title, assets.read("icon.svg"))
    st.html(assets.style("page.css", *["projector.css"] * link.read(PROJECTOR)))
    menu = st.container(key="menu", horizontal=True, vertical_alignment="center", gap="xsmall")
    st.title(this.question, anchor=False)
    sharing = [other for other in PAGES.values() if this.has_scenario and other.has_scenario]
    home, *rest = (other for other in PAGES.values() if other not in sharing)
    _links(menu, link, [home])

    @st.fragment
    def live() -> dict[str, str]:
        link = Link.current()
        inputs = _run(this, link, body)
        _links(menu, link, sharing)
        return inputs

    inputs = live()
    _links(menu, link, rest)
    tools = Panel(link, menu)
    tools.switch(PROJECTOR)
    if sheet := tools.popup("Share", "share").where:
        with sheet:
            share.show(inputs)


def _links(menu: DeltaGenerator, link: Link, pages: list[Page]) -> None:
    for to in pages:
        menu.page_link(to.script, label=to.name, query_params=carried(link, to))


def _run(this: Page, link: Link, body: Callable[[Frame], None]) -> dict[str, str]:
    """Run the body, turning any failure into a note. Returns every input, for Share."""
    frame, refusal = Frame(link, link.read(PROJECTOR)), []
    try:
        body(frame)
    except BadInput as error:
        refusal = [str(error)]
    except Exception:
        log.exception("The page %s failed", this.script)
        refusal = [FAULT]
    link.ignore_unknown((*this.parameters, PROJECTOR.name))
    text.notes([*refusal, *link.notes.values()][:MOST_NOTES], frame.place_notes())
    # A body that stopped early has not read all of its inputs; they are passed on as given.
    unread = {name: link.given[name][-1] for name in this.parameters if refusal and link.has(name)}
    return unread | link.only(link.used)
