"""The one other process, which does all expensive work within one budget of memory."""

import multiprocessing
import os
import signal
from collections.abc import Callable, Hashable
from contextlib import suppress
from ctypes import c_bool, c_double
from dataclasses import dataclass
from threading import Thread
from typing import Any

from bingo.cache import MEGABYTE, answers, deals, size_of, tables
from bingo.effort import SHARED_ENTRIES, Watcher, watcher
from bingo.server import process

WORKING_BYTES = 175 * MEGABYTE
"""For its tables and the one being built, together."""
BYTES_AN_ENTRY = 40
LARGEST_SENT, MOST_SENT = 8 * MEGABYTE, 12 * MEGABYTE
CACHES = answers, tables

Results = list[dict[Hashable, object]]


class Stopped(BaseException):
    """Raised in a job that nobody waits for. It is no `Exception`, so no page calls it a fault."""


@dataclass(frozen=True)
class Signals(Watcher):
    """The order to stop and the share done, in memory that both processes share."""

    stop: c_bool
    done: c_double

    def going(self, done: float | None) -> None:
        if self.stop.value:
            raise Stopped
        if done is not None:
            self.done.value = done

    def needs(self, entries: int) -> None:
        self.going(None)
        if entries > SHARED_ENTRIES:
            deals.clear()
            tables.trim(WORKING_BYTES - BYTES_AN_ENTRY * entries)
            process.give_back()


def _end_with_the_server() -> None:
    server = multiprocessing.parent_process()
    assert server
    server.join()
    os._exit(0)


def start(signals: Signals) -> None:
    """Sets up the worker's process."""
    process.tune(tables_mb=150, deals_mb=20, answers_mb=6)
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the server, which then ends it.
    with suppress(AttributeError, OSError):  # Windows has no such call, and a host may forbid it.
        os.nice(5)
    watcher.set(signals)
    Thread(target=_end_with_the_server, daemon=True).start()


def _worth_sending() -> Results:
    """The new results that are small, the latest first, since those were built on the others."""
    room, found = MOST_SENT, Results()
    for cache in CACHES:
        found.append({})
        for key, value in cache.some(reversed(cache.built or ())).items():
            if (size := size_of(value)) <= min(room, LARGEST_SENT):
                found[-1][key], room = value, room - size
    return found


def work(job: Callable[..., Any], *args: object) -> tuple[Any, Results]:
    """A job's result, and the small tables that it built, which make the next such job cheap."""
    for cache in CACHES:
        cache.built = []
    return job(*args), _worth_sending()
