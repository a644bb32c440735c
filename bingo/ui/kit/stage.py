"""The one place where a page meets Streamlit: a full rerun, with no native widget and no state.

The wire holds the page in the browser and returns its request. The other elements only deliver
data: the reply, then its afterword, then a slider's frames.
"""

import json
import os
from collections.abc import Mapping
from pathlib import Path
from threading import Condition
from time import monotonic

import plotly
import streamlit as st
from cachetools import cached
from streamlit.components.v1 import declare_component
from streamlit.components.v2.types import ComponentRenderer
from streamlit.delta_generator import DeltaGenerator

from bingo.figures.colours import PALETTE
from bingo.ui.kit import replies, waiting
from bingo.ui.kit.scene import Page
from bingo.ui.link.reading import parse, write

STATIC = Path(__file__).parent / "static"
ICON = (STATIC / "icon.svg").read_text("utf-8")
PATIENCE_SECONDS = 0.3


@cached({}, condition=Condition())  # Declaring a component from several threads at once can fail.
def _component() -> tuple[ComponentRenderer, dict[str, object]]:
    """A first-generation component is Streamlit's way to serve a folder from any package."""
    ours = declare_component("static", STATIC).name
    theirs = declare_component("plotly", Path(plotly.__file__).parent / "package_data").name
    files = sorted(STATIC.iterdir())
    urls = [f"component/{ours}/{file.name}" for file in files]
    script = f"const files = {json.dumps(urls)};\n{(STATIC / 'loader.js').read_text('utf-8')}"
    site: dict[str, object] = {
        "plotly": f"component/{theirs}/plotly.min.js",
        "palette": PALETTE,
    }
    return st.components.v2.component("bingo_stage", js=script, isolate_styles=False), site


class _Bar:
    """A progress bar for work that turns out to be slow. Drawing lets a new request stop it."""

    def __init__(self) -> None:
        self.due, self.awaited = monotonic() + PATIENCE_SECONDS, True
        self.slot: DeltaGenerator | None = None

    def __call__(self, done: float) -> None:
        if monotonic() > self.due:
            self.slot, self.due = self.slot or st.empty(), monotonic() + PATIENCE_SECONDS
            self.slot.progress(done) if self.awaited else self.slot.empty()

    def close(self) -> None:
        self.awaited = False
        if self.slot:
            self.slot.empty()


def show(pages: Mapping[str, Page], path: str) -> None:
    page, (send, site) = pages[path], _component()
    st.set_page_config(f"{page.name} · Bingo Lab" if path else page.name, ICON, "wide")
    menu = [[each.path, each.name, each.in_menu] for each in pages.values()]
    version = max(file.stat().st_mtime for file in os.scandir(STATIC))  # Older tabs reload.
    opening = replies.packed(site | {"menu": menu, "path": path, "version": version})
    request = send(key="wire", data=opening, on_request_change=lambda: None).request
    request = request or {"link": write({n: st.query_params.get_all(n) for n in st.query_params})}

    waiting.watcher.set(bar := _Bar())
    reply = replies.reply(pages, path, request)
    if request.get("acts"):
        st.query_params.from_dict(parse(reply["query"]))
    bar.close()
    send(key="reply", data=replies.packed(reply))
    if reply.get("lingers"):
        send(key="afterword", data=replies.afterword(page, reply["query"]))
    if ahead := reply.get("ahead"):
        send(key="frames", data=replies.frames(page, *ahead))
