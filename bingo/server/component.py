"""The one place where a page meets Streamlit: a full rerun, with no native widget and no state.

The first element holds the page in the browser, and returns its request. The others only show its
place in the queue, or deliver a message that answers it. The server never writes the address.
"""

from collections.abc import Callable
from contextlib import closing, suppress
from functools import partial
from threading import Condition
from time import sleep
from typing import Any

import msgspec
import streamlit as st
from cachetools import cached
from streamlit.components.v2.types import ComponentRenderer
from streamlit.delta_generator import DeltaGenerator
from streamlit.runtime.scriptrunner import get_script_run_ctx

from bingo.limits import BadInput
from bingo.server import files, process
from bingo.server.queue import MOST_QUEUED, POLL_SECONDS, Busy, Queue
from bingo.ui.link.reading import write
from bingo.ui.messages.base import encode
from bingo.ui.messages.replies import PageReply, Refusal
from bingo.ui.messages.requests import Envelope, PageRequest
from bingo.ui.replies import sequence
from bingo.wording.numbers import counted

FULL = "The server is busy with long questions. Your settings are safe, and it will try again."
POLLS_BEFORE_A_BAR, POLLS_BEFORE_A_RETRY = 2, 20
WRAPPING_BYTES = 100_000
"""An allowance for what Streamlit sends with a message."""


@cached({}, condition=Condition())
def _queue() -> Queue:
    process.tune(tables_mb=28, deals_mb=4, answers_mb=16)
    return Queue()


@cached({}, condition=Condition())  # Declaring a component from several threads at once can fail.
def _component(served: files.Served) -> tuple[ComponentRenderer, bytes]:
    send = st.components.v2.component("bingo_page", js=served.loader, isolate_styles=False)
    return send, encode(sequence.site(served.plotly))


class _Bar:
    """A progress bar for work that turns out to be slow. Drawing lets a new request stop it."""

    def __init__(self, shown: bool) -> None:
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
        if self.slot and self.shown:
            self.slot.empty()


def _run(job: Callable[..., Any], *args: str | bytes) -> Any:
    """A job's result, through the queue. If that is full, only details and odds wait for room."""
    with closing(_Bar(shown=job in (sequence.reply, sequence.details))) as bar:
        while True:
            with suppress(Busy):
                return _queue().run(bar, job, *args, optional=job is sequence.frames)
            if job in (sequence.reply, sequence.frames):
                return Refusal(why=FULL, again=True) if job is sequence.reply else None
            for _ in range(POLLS_BEFORE_A_RETRY):
                bar(MOST_QUEUED, 0)
                sleep(POLL_SECONDS)


def _send(element: Callable[..., object], name: str, message: bytes) -> None:
    """Sends a message, unless Streamlit would drop it for its size and leave the page waiting."""
    megabytes = st.get_option("server.maxMessageSize")
    if len(message) > megabytes * 10**6 - WRAPPING_BYTES:
        raise BadInput(f"That is too much to send at once: the limit is {megabytes} MB.")
    element(key=name, data=message)


def _answer(path: str) -> None:
    element, site = _component(files.served())
    sent = element(key="page", data=site, on_request_change=lambda: None).request
    if sent:
        envelope = msgspec.convert(sent, Envelope)
    else:
        query = write({name: st.query_params.get_all(name) for name in st.query_params})
        envelope = Envelope(None, PageRequest(path, query, []))
    st.set_page_config(page_icon=files.ICON, layout="wide")

    def run(job: Callable[..., Any], *args: str | bytes) -> Any:
        result = _run(job, *args)
        if job is sequence.reply:  # A browser names a saved PDF after the page's title.
            title = result.title if isinstance(result, PageReply) else ""
            st.set_page_config(title or sequence.title(envelope.request.path))
        return result

    sequence.answer(envelope, run, partial(_send, element))


def show(path: str) -> None:
    """Answers the browser's request. Where there is none, it answers for this page's address."""
    context = get_script_run_ctx()
    assert context
    # Elements of the main script outlive a change of page, so the browser keeps one connection.
    with context.run_with_active_hash(context.pages_manager.main_script_hash):
        _answer(path)
