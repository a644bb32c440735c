"""The three things that a visitor's run asks for. Either process can do them."""

import json

from bingo.cache import answers
from bingo.effort import long_ahead
from bingo.ui.kit import replies
from bingo.ui.kit.controls import Data
from bingo.ui.views import PAGES


def reply(path: str, request: str) -> Data:
    return replies.reply(PAGES, path, json.loads(request))


@answers
def details(path: str, query: str) -> bytes:
    return replies.details(PAGES[path], query)


@answers
def frames(path: str, id: str, query: str) -> bytes:
    long_ahead()
    return replies.frames(PAGES[path], id, query)
