"""The messages that a host sends, and their order: the reply, its details, its odds, its frames.

Each is the result of a job. Jobs are pure, so a host may stop one and run it again elsewhere.
"""

import logging
from collections.abc import Callable
from time import monotonic
from typing import Any

import msgspec

from bingo.cache import answers
from bingo.effort import long_ahead
from bingo.figures.colours import PALETTE
from bingo.ui import replies
from bingo.ui.hosting import link as event
from bingo.ui.messages.base import encode
from bingo.ui.messages.replies import MenuEntry, PageReply, PreviewReply, Refusal, Reply, Site
from bingo.ui.messages.requests import Address, Envelope, PageRequest
from bingo.ui.pages import PAGES

log = logging.getLogger(__name__)

Run = Callable[..., Any]
"""A host's way to run a job: `run(job, *args)` gives `job(*args)`, or None to skip the frames."""
Send = Callable[[str, bytes], object]
"""A host's way to send a message, given its job's name. It may raise BadInput to refuse it."""


def site(plotly: str) -> Site:
    """The message with what is the same on every page, given the URL of Plotly's script."""
    menu: dict[str, list[str]] = {}
    for page in PAGES.values():
        entry = page.section or (page if page.in_menu else PAGES[""]).name
        menu.setdefault(entry, []).append(page.path)
    entries = [MenuEntry(name, paths) for name, paths in menu.items()]
    return Site(entries, sorted(event.NAMES), PALETTE, plotly)


def title(path: str) -> str:
    """The title of a page in the browser's tab, unless its event has a title."""
    return f"{PAGES[path].name} · Bingo Lab" if path else PAGES[path].name


def reply(request: bytes) -> Reply:
    """The reply to a request, which comes as JSON so that equal ones can share a job."""
    return replies.reply(PAGES, msgspec.json.decode(request, type=PageRequest))


def details(path: str, query: str) -> bytes:
    """The message with a page's details."""
    return replies.details(PAGES[path], query)


def odds(path: str, query: str) -> bytes:
    """The message with the odds that follow an event's cards."""
    return replies.odds(PAGES[path], query)


@answers
def frames(slider: str, name: str) -> bytes:
    """The message with a slider's frames."""
    long_ahead()
    return replies.slider_frames(PAGES, slider, name)


def _send_reply(envelope: Envelope, run: Run, send: Send) -> Reply:
    def sent(found: Reply) -> Reply:
        asked = Address(envelope.request.path, envelope.request.query)
        send("reply", encode(found.replace(id=envelope.id, asked=asked, at=monotonic())))
        return found

    try:
        return sent(run(reply, encode(envelope.request)))
    except Exception as error:
        return sent(Refusal(why=replies.explained(error)))


def answer(envelope: Envelope, run: Run, send: Send) -> None:
    """Works out and sends each message that answers a request, as soon as it is ready."""
    page = _send_reply(envelope, run, send)
    if isinstance(page, PageReply):
        for job in [details] * page.has_details + [odds] * page.odds_follow:
            try:
                send(job.__name__, run(job, page.path, page.query))
            except Exception as error:
                send(job.__name__, replies.missing(job.__name__, page.path, page.query, error))
    offer = page.frames if isinstance(page, PageReply | PreviewReply) else None
    if offer and envelope.frames not in (None, offer.name):
        try:
            if made := run(frames, offer.slider, offer.name):
                send("frames", made)
        except Exception:  # Without them, a drag asks for each step.
            log.exception("A slider's frames failed")
