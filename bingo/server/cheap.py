"""How much a job may do in a visitor's thread, before it counts as expensive."""

from collections.abc import Callable
from threading import BoundedSemaphore
from time import thread_time
from typing import TypeVar

from bingo.effort import Watcher, watcher
from bingo.server import process

T = TypeVar("T")

QUICK_SECONDS, CHEAP_SECONDS = 0.03, 0.15
QUICK_ENTRIES, CHEAP_ENTRIES = 50_000, 600_000
MOST_CHEAP_AT_ONCE = 3

_cheap_slots = BoundedSemaphore(MOST_CHEAP_AT_ONCE)


class Expensive(BaseException):
    """Raised to move a job to the worker. It is no `Exception`, so no page calls it a fault."""

    def __init__(self, is_urgent: bool) -> None:
        self.is_urgent = is_urgent


class _CheapLimit(Watcher):
    """Stops a job that outgrows a visitor's thread.

    Any number of quick or urgent jobs may run at once, but only a few that are merely cheap. A job
    never waits for a slot, since other jobs may be waiting for a table that it has begun.
    """

    def __init__(self, is_urgent: bool) -> None:
        self.start, self.placed, self.is_urgent = thread_time(), False, is_urgent

    def _allow(self, quick: bool, cheap: bool) -> None:
        if not quick:
            self.placed = self.placed or _cheap_slots.acquire(blocking=False)
            if not (cheap and (self.placed or self.is_urgent)):
                raise Expensive(self.is_urgent)

    def going(self, done: float | None) -> None:
        spent = thread_time() - self.start
        self._allow(spent < QUICK_SECONDS, spent < CHEAP_SECONDS)

    def needs(self, entries: int) -> None:
        self._allow(entries < QUICK_ENTRIES, entries < CHEAP_ENTRIES)

    def long(self) -> None:
        raise Expensive(self.is_urgent)

    def urgent(self) -> None:
        self.is_urgent = True

    def if_cheap(self, find: Callable[[], T]) -> T | None:
        return result_if_cheap(find)


def run_if_cheap(job: Callable[[], T], is_urgent: bool = False) -> T:
    """The job's result, worked out in this thread. Raises `Expensive` if it outgrows that."""
    token = watcher.set(limit := _CheapLimit(is_urgent))
    try:
        return job()
    finally:
        watcher.reset(token)
        if limit.placed:
            process.give_back()
            _cheap_slots.release()


def result_if_cheap(find: Callable[[], T]) -> T | None:
    """The result of a part of an urgent job, or None if that part is expensive."""
    try:
        return run_if_cheap(find, is_urgent=True)
    except Expensive:
        return None
