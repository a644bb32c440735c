"""What every page has: its title, the menu, Share, projector mode, and notes about the link."""

import logging
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import cast

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from bingo.limits import BadInput
from bingo.server import process as memory
from bingo.ui.kit import assets, share, text
from bingo.ui.kit.panel import Panel
from bingo.ui.link.reading import Link
from bingo.ui.pages import PAGES, PROJECTOR, Page, carried

log = logging.getLogger(__name__)

FAULT = "Something went wrong on our side. Your settings are safe in the link; try changing one."
MOST_NOTES = 8


@dataclass
class Frame:
    link: Link
    projector: bool
    _controls: tuple[Panel, Panel] | None = None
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
        """The panels, with the notes below them."""
        panels = self.panels(more, tucked)
        self.place_notes()
        return panels

    def panels(self, more: bool = True, tucked: bool = False) -> tuple[Panel, Panel]:
        """Room for the main controls and the rare ones. A projector tucks both away."""
        if self._controls is None:
            tucked = tucked or self.projector
            home = self.here.drawer("Settings") if tucked else self.here
            main = home.grid("main")
            self._controls = main, home.drawer("More").grid("more") if more and not tucked else main
        main, rare = (Panel(self.link, panel.where) for panel in self._controls)
        return main, rare

    def why(self) -> DeltaGenerator | None:
        """A drawer for the working; None while it is closed."""
        return self.here.drawer("Why?").where


def page(
    name: str, body: Callable[[Frame], None], steady: Callable[[Panel, Panel], object] | None = None
) -> None:
    """Draw a page. Its body is a fragment, so that a control there does not redraw the frame.

    `steady` draws the first controls as part of the frame, for a body that only reads them.
    """
    memory.tune()
    this, link = PAGES[name], Link.current()
    title = this.name if name == "home" else f"{this.name} · Bingo Lab"
    st.set_page_config(title, assets.read("icon.svg"))
    st.html(assets.style("page.css", *["projector.css"] * link.read(PROJECTOR)))
    menu = st.container(key="menu", horizontal=True, vertical_alignment="center", gap="xsmall")
    st.title(this.question, anchor=False)
    frame, plain = Frame(link, link.read(PROJECTOR)), replace(link, used=dict(link.used))
    if steady:
        _attempt(lambda: steady(*frame.panels()))  # The body meets any refusal again, and says it.

    # The links that carry the game and crowd change with the body, so it draws them.
    pages = list(PAGES.values())
    moving = [
        i for i, to in enumerate(pages) if this.has_scenario and to.has_scenario and to != this
    ]
    first, stop = (moving[0], moving[-1] + 1) if moving else (0, 0)
    _links(menu, plain, pages[:first])

    @st.fragment
    def live() -> dict[str, str]:
        now = Link.current()
        now.notes.update(link.notes)
        link.notes.clear()
        inputs = _run(this, replace(frame, link=now), body)
        _links(menu, now, pages[first:stop])
        return inputs

    inputs = live()
    _links(menu, plain, pages[stop:])
    tools = Panel(link, menu)
    tools.switch(PROJECTOR)
    if sheet := tools.popup("Share", "share").where:
        with sheet:
            share.show(inputs)


def _links(menu: DeltaGenerator, link: Link, pages: list[Page]) -> None:
    for to in pages:
        menu.page_link(to.script, label=to.name, query_params=carried(link, to))


def _attempt(draw: Callable[[], object]) -> list[str]:
    """The note to show, if drawing stopped early."""
    try:
        draw()
    except BadInput as error:
        return [str(error)]
    except Exception:
        log.exception("A page failed")
        return [FAULT]
    return []


def _run(this: Page, frame: Frame, body: Callable[[Frame], None]) -> dict[str, str]:
    """Run the body and show the notes. Returns every input, for Share."""
    link = frame.link
    link.read(PROJECTOR)
    refusal = _attempt(lambda: body(frame))
    link.ignore_unknown((*this.parameters, PROJECTOR.name))
    text.notes([*refusal, *link.notes.values()][:MOST_NOTES], frame.place_notes())
    # A body that stopped early has not read all of its inputs; they are passed on as given.
    unread = {name: link.given[name][-1] for name in this.parameters if refusal and link.has(name)}
    return unread | link.only(link.used)
