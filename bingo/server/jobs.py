"""The four things that a visitor's run asks for. Either process can do them."""

import json

from bingo.cache import answers
from bingo.effort import long_ahead
from bingo.ui import replies
from bingo.ui.controls import Data
from bingo.ui.pages import PAGES


def reply(request: str) -> Data:
    """The reply to a request, which comes as JSON so that equal ones can be told."""
    return replies.reply(PAGES, json.loads(request))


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
