"""Making cards: ten times the cards may cost ten times as much, and a refusal costs nothing."""

import tracemalloc
from itertools import count
from time import perf_counter

from benchmarks.report import compare, report
from bingo.ui import replies
from bingo.ui.messages.base import encode
from bingo.ui.messages.replies import PageReply
from bingo.ui.messages.requests import PageRequest
from bingo.ui.pages import PAGES

GAMES = {"75-ball": "game=us75", "90-ball strips": "game=uk90&strips=1"}
SEEDS = count(1)


def made(query: str) -> float:
    """The seconds for a new deal's page, its audit and all its paper."""
    start, query = perf_counter(), f"{query}&seed={next(SEEDS)}"
    reply = replies.reply(PAGES, PageRequest("deal", query, []))
    assert isinstance(reply, PageReply)
    encode(reply)
    replies.details(PAGES["deal"], reply.query)
    replies.odds(PAGES["deal"], reply.query)
    return perf_counter() - start


def peak(query: str) -> float:
    tracemalloc.start()
    made(query)
    _, most = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return most / 2**20


if __name__ == "__main__":
    for name, game in GAMES.items():
        few, many = (f"{game}&players={cards}" for cards in (240, 2_400))
        made(few), made(many)
        compare(f"{name}: ms for 2,400 cards against 240", 1000 * made(many), 1000 * made(few), 10)
        large, small = peak(many), peak(few)
        report(
            "The same in memory", f"{large:.1f} MB against {small:.1f}", "10×", large <= 10 * small
        )
    books = f"{GAMES['75-ball']}&players=2400&books=1&programme={'-'.join(['line'] * 40)}"
    report("Refusing 96,000 cards in books", f"{1000 * made(books):.0f} ms")
