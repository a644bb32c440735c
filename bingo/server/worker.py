"""The server's worker process, which does all expensive work within one budget of memory."""

import multiprocessing
import os
import signal
from collections.abc import Callable, Hashable
from ctypes import c_bool, c_double
from dataclasses import dataclass
from threading import Thread
from time import process_time
from typing import Any, TypeVar, cast

from bingo.cache import MEGABYTE, answers, building_a_table, deals, numbered, size_of, tables
from bingo.effort import SHARED_ENTRIES, TooLong, Watcher, watcher
from bingo.server import cheap, process

T = TypeVar("T")

WORKING_BYTES = 175 * MEGABYTE
"""The memory that the worker's cached tables and the table being built may take together."""
BYTES_AN_ENTRY = 40
LARGEST_SENT, MOST_SENT = 8 * MEGABYTE, 12 * MEGABYTE
CACHES = numbered, answers, tables
MOST_SECONDS = 20
"""The CPU time that one question may have, over all its turns."""
TOO_LONG = (
    f"This question was stopped after {MOST_SECONDS} seconds of work, which is the limit. "
    "Try fewer players, prizes or games, or a smaller card. "
    "If a live event held it up, Try again may get further."
)

CacheEntries = list[dict[Hashable, object]]
"""Some entries of each of CACHES, in that order."""


class Stopped(BaseException):
    """Raised in a job that has to give way. It is no `Exception`, so no page calls it a fault."""


@dataclass
class Signals(Watcher):
    """The queue's orders and the job's progress, in memory that both processes share."""

    stop: c_bool
    give_way: c_bool
    """Whether to stop once the table being built is finished, since other jobs may need it."""
    done: c_double
    """The share of the job that is done."""
    spent: c_double
    """The seconds of CPU time that the job has had in this turn."""
    began: float = 0
    allowed: float = 0

    def going(self, done: float | None) -> None:
        self.spent.value = process_time() - self.began
        if self.spent.value > self.allowed:
            raise TooLong(TOO_LONG)
        if self.stop.value or (self.give_way.value and not building_a_table.get()):
            raise Stopped
        if done is not None:
            self.done.value = done

    def needs(self, entries: int) -> None:
        self.going(None)
        if entries > SHARED_ENTRIES:
            deals.clear()
            tables.trim(WORKING_BYTES - BYTES_AN_ENTRY * entries)
            process.give_back()

    def if_cheap(self, find: Callable[[], T]) -> T | None:
        return cheap.result_if_cheap(find)


def _end_with_the_server() -> None:
    server = multiprocessing.parent_process()
    assert server
    server.join()
    os._exit(0)


def start(signals: Signals) -> None:
    """Sets up the worker process, which reads and writes `signals` while it works."""
    process.tune(tables_mb=150, deals_mb=20, answers_mb=6)
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the server, which then ends it.
    watcher.set(signals)
    Thread(target=_end_with_the_server, daemon=True).start()


def _worth_sending() -> CacheEntries:
    """The small cache entries that the job used. The latest come first, as they need no others."""
    room, found = MOST_SENT, CacheEntries()
    for cache in CACHES:
        found.append({})
        for key, value in cache.some(reversed(cache.used or ())).items():
            if (size := size_of(value)) <= min(room, LARGEST_SENT):
                found[-1][key], room = value, room - size
    return found


def work(seconds: float, job: Callable[..., Any], *args: object) -> tuple[Any, CacheEntries]:
    """A job's result, and the small tables that it used, which make the next such job cheap.

    After `seconds` of CPU time, each report of progress raises `TooLong` in the job.
    """
    signals = cast(Signals, watcher.get())
    signals.began, signals.allowed = process_time(), seconds
    for cache in CACHES:
        cache.used = []
    return job(*args), _worth_sending()
