"""The one place where a page meets Streamlit: a full rerun, with no native widget and no state.

The first element holds the page in the browser, and returns its request. The others only deliver
data: its place in the queue, the reply, its details, the odds that follow an event's cards, and a
slider's frames if they are wanted. The server never writes the address.
"""

import logging
from collections.abc import Callable
from threading import Condition
from time import monotonic, sleep

import msgspec
import streamlit as st
from cachetools import cached
from streamlit.components.v2.types import ComponentRenderer
from streamlit.delta_generator import DeltaGenerator
from streamlit.runtime.scriptrunner import get_script_run_ctx

from bingo.figures.colours import PALETTE
from bingo.limits import BadInput
from bingo.server import files, jobs, process
from bingo.server.queue import MOST_QUEUED, POLL_SECONDS, Busy, Queue
from bingo.ui import replies
from bingo.ui.hosting import link as event
from bingo.ui.link.reading import write
from bingo.ui.messages.base import encode
from bingo.ui.messages.replies import (
    FramesOnOffer,
    MenuEntry,
    PageReply,
    PreviewReply,
    Refusal,
    Reply,
    Site,
)
from bingo.ui.messages.requests import Address, Envelope, PageRequest
from bingo.ui.pages import PAGES
from bingo.wording.numbers import counted

log = logging.getLogger(__name__)

FULL = "The server is busy with long questions. Your settings are safe, and it will try again."
POLLS_BEFORE_A_BAR, POLLS_BEFORE_A_RETRY = 2, 20
WRAPPING_BYTES = 100_000
"""An allowance for what Streamlit sends with a message."""


@cached({}, condition=Condition())
def _queue() -> Queue:
    process.tune(tables_mb=28, deals_mb=4, answers_mb=16)
    return Queue()


def site(served: files.Served) -> Site:
    """The message with what is the same on every page."""
    menu: dict[str, list[str]] = {}
    for page in PAGES.values():
        entry = page.section or (page if page.in_menu else PAGES[""]).name
        menu.setdefault(entry, []).append(page.path)
    entries = [MenuEntry(name, paths) for name, paths in menu.items()]
    return Site(entries, sorted(event.NAMES), PALETTE, served.plotly)


@cached({}, condition=Condition())  # Declaring a component from several threads at once can fail.
def _component(served: files.Served) -> tuple[ComponentRenderer, bytes]:
    send = st.components.v2.component("bingo_page", js=served.loader, isolate_styles=False)
    return send, encode(site(served))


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


def _addressed(reply: Reply, envelope: Envelope) -> bytes:
    """A reply as JSON, naming its request. It has the time, for Streamlit drops an exact repeat."""
    asked = Address(envelope.request.path, envelope.request.query)
    return encode(reply.replace(id=envelope.id, asked=asked, at=monotonic()))


def _sendable(message: bytes) -> bytes:
    """A message, unless it is so large that Streamlit would drop it and leave the page waiting."""
    megabytes = st.get_option("server.maxMessageSize")
    if len(message) > megabytes * 10**6 - WRAPPING_BYTES:
        raise BadInput(f"That is too much to send at once: the limit is {megabytes} MB.")
    return message


def _reply(envelope: Envelope, bar: _Bar) -> tuple[Reply, bytes]:
    """The reply to a request, and the message that carries it."""
    try:
        reply = _queue().run(bar, jobs.reply, encode(envelope.request))
        return reply, _sendable(_addressed(reply, envelope))
    except Busy:
        reply = Refusal(why=FULL, again=True)
    except Exception as error:
        reply = Refusal(why=replies.explained(error))
    return reply, _addressed(reply, envelope)


def _following(job: Callable[[str, str], bytes], page: PageReply, bar: _Bar) -> bytes:
    """A message that follows a page. While the queue is full, it keeps trying."""
    while True:
        try:
            return _sendable(_queue().run(bar, job, page.path, page.query))
        except Busy:
            for _ in range(POLLS_BEFORE_A_RETRY):
                bar(MOST_QUEUED, 0)
                sleep(POLL_SECONDS)
        except Exception as error:
            return replies.missing(job.__name__, page.path, page.query, error)


def _frames(offer: FramesOnOffer) -> bytes | None:
    """A slider's frames, if they can be had. Without them, a drag asks for each step."""
    try:
        return _queue().run(_Bar(False), jobs.frames, offer.slider, offer.name, optional=True)
    except Busy:
        return None
    except Exception:
        log.exception("A slider's frames failed")
        return None


def _answer(path: str) -> None:
    send, site = _component(files.served())
    sent = send(key="page", data=site, on_request_change=lambda: None).request
    if sent:
        envelope = msgspec.convert(sent, Envelope)
    else:
        query = write({name: st.query_params.get_all(name) for name in st.query_params})
        envelope = Envelope(None, PageRequest(path, query, []))
    page, bar = PAGES[envelope.request.path], _Bar()
    st.set_page_config(page_icon=files.ICON, layout="wide")

    reply, message = _reply(envelope, bar)
    # A browser names a saved PDF after the page's title.
    usual = f"{page.name} · Bingo Lab" if page.path else page.name
    st.set_page_config(reply.title or usual if isinstance(reply, PageReply) else usual)
    send(key="reply", data=message)
    if isinstance(reply, PageReply) and reply.has_details:
        send(key="details", data=_following(jobs.details, reply, bar))
    bar.close()
    if isinstance(reply, PageReply) and reply.odds_follow:
        send(key="odds", data=_following(jobs.odds, reply, _Bar(False)))
    offer = reply.frames if isinstance(reply, PageReply | PreviewReply) else None
    if offer and envelope.frames not in (None, offer.name) and (made := _frames(offer)):
        send(key="frames", data=made)


def show(path: str) -> None:
    """Answers the browser's request. Where there is none, it answers for this page's address."""
    context = get_script_run_ctx()
    assert context
    # Elements of the main script outlive a change of page, so the browser keeps one connection.
    with context.run_with_active_hash(context.pages_manager.main_script_hash):
        _answer(path)
