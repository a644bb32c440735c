"""The four things that a visitor's run asks for. Either process can do them."""

import msgspec

from bingo.cache import answers
from bingo.effort import long_ahead
from bingo.ui import replies
from bingo.ui.messages.replies import Reply
from bingo.ui.messages.requests import PageRequest
from bingo.ui.pages import PAGES


def reply(request: bytes) -> Reply:
    """The reply to a request, which comes as JSON so that equal ones share a job."""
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
