"""The one place where a page meets Streamlit: a full rerun, with no native widget and no state.

The wire holds the page in the browser and returns its request. The other elements only deliver
data: its place in the queue, the reply, then its details, then a slider's frames, unless
the browser `has` them.
"""

import json
from contextlib import suppress
from hashlib import sha256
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
from bingo.server import jobs, process
from bingo.server.queue import Busy, Queue
from bingo.ui import kit
from bingo.ui.kit import Data, Details, replies
from bingo.ui.link.reading import parse, write
from bingo.ui.views import PAGES
from bingo.wording.numbers import counted

STATIC = Path(kit.__file__).parent / "static"
ICON = (STATIC / "icon.svg").read_text("utf-8")
BUSY = "The server is busy with long questions. Your settings are safe, and it will try again."
LEFT_OUT = "The server is too busy to work out the rest just now."
POLLS_BEFORE_A_BAR = 2


@cached({}, condition=Condition())
def _queue() -> Queue:
    process.tune(tables_mb=28, deals_mb=4, answers_mb=16)
    return Queue()


@cached({}, condition=Condition())  # Declaring a component from several threads at once can fail.
def _component(saved: float) -> tuple[ComponentRenderer, dict[str, object]]:
    """A first-generation component is Streamlit's way to serve a folder from any package.

    Each is named for its version, so that browsers may keep its files for good.
    """
    files, libraries = sorted(STATIC.rglob("*.*")), Path(plotly.__file__).parent / "package_data"
    version = sha256(b"".join(map(Path.read_bytes, files))).hexdigest()[:12]
    ours = declare_component(f"static-{version}", STATIC).name
    theirs = declare_component(f"plotly-{plotly.__version__}", libraries).name
    urls = [f"component/{ours}/{file.relative_to(STATIC).as_posix()}" for file in files]
    script = (
        f"const files = {json.dumps(urls)};\n{(STATIC / 'streamlit/loader.js').read_text('utf-8')}"
    )
    site = {
        "plotly": f"component/{theirs}/plotly.min.js",
        "palette": PALETTE,
        "version": version,
        "menu": [[each.path, each.name, each.in_menu] for each in PAGES.values()],
    }
    return st.components.v2.component("bingo_stage", js=script, isolate_styles=False), dict(site)


class _Bar:
    """A progress bar for work that turns out to be slow. Drawing lets a new request stop it."""

    def __init__(self, shown: bool = True) -> None:
        self.shown, self.polls = shown, 0
        self.slot: DeltaGenerator | None = None

    def __call__(self, ahead: int, done: float) -> None:
        self.slot, self.polls = self.slot or st.empty(), self.polls + 1
        if not self.shown or self.polls <= POLLS_BEFORE_A_BAR:
            self.slot.empty()
        elif ahead:
            self.slot.progress(0.0, f"Waiting: {counted(ahead, 'long question')} ahead of yours")
        else:
            self.slot.progress(min(done, 1), "Working it out…")

    def close(self) -> None:
        if self.slot:
            self.slot.empty()


def show(path: str) -> None:
    page, queue = PAGES[path], _queue()
    send, site = _component(max(file.stat().st_mtime for file in STATIC.rglob("*.*")))
    st.set_page_config(f"{page.name} · Bingo Lab" if path else page.name, ICON, "wide")
    opening = replies.packed(site | {"path": path})
    request = send(key="wire", data=opening, on_request_change=lambda: None).request
    request = request or {"link": write({n: st.query_params.get_all(n) for n in st.query_params})}

    # Without the time, a reply after Back could equal the last one, and not be delivered.
    head: Data = {"id": request.get("id"), "at": monotonic()}
    bar = _Bar()
    # Without what is one browser's own, the same request from many visitors is one job.
    asked = json.dumps({name: request[name] for name in request if name not in ("id", "has")})
    try:
        reply = queue.run(bar, jobs.reply, path, asked) | head
        if request.get("acts"):
            st.query_params.from_dict(parse(reply["query"]))
    except Busy:
        reply = head | {"busy": BUSY}
    send(key="reply", data=replies.packed(reply))
    if reply.get("has_details"):
        try:
            details = queue.run(bar, jobs.details, path, reply["query"])
        except Busy:
            details = replies.following(path, reply["query"], Details(LEFT_OUT))
        send(key="details", data=details)
    bar.close()
    if (ahead := reply.get("ahead")) and list(ahead) != request.get("has"):
        with suppress(Busy):
            send(
                key="frames", data=queue.run(_Bar(False), jobs.frames, path, *ahead, optional=True)
            )
