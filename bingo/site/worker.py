"""Answers requests in a browser's Web Worker. bingo/frontend/site/worker.js calls this module."""

import gc
import sys
from collections.abc import Callable, Collection
from contextvars import copy_context
from dataclasses import dataclass
from math import inf
from time import monotonic
from typing import TypeVar

import msgspec

from bingo.cache import MEGABYTE, answers, deals, tables
from bingo.effort import SHARED_ENTRIES, Watcher, watcher
from bingo.limits import BadInput
from bingo.ui.messages.requests import Envelope
from bingo.ui.replies import sequence

T = TypeVar("T")

POLL_SECONDS, CHEAP_SECONDS, CHEAP_ENTRIES = 0.03, 0.3, 600_000
WORKING_BYTES, BYTES_AN_ENTRY = 200 * MEGABYTE, 40
"""The memory for the cached tables and the one being built, and what an entry of that one takes."""
NOT_LOADED = "A part of Bingo Lab that this needs did not load. Check the connection, or reload."


class _Superseded(BaseException):
    """Raised to stop a job that is not wanted. It is no `Exception`, so no page catches it."""


class _NotCheap(BaseException):
    """Raised to stop odds that an event's page should not wait for."""


class _NotFetched(BaseException):
    """Raised by an import of a package that has yet to be fetched. It holds that one's name."""


@dataclass
class _Progress(Watcher):
    """Reports a job's progress now and then, and stops it once it is no longer wanted."""

    still_wanted: Callable[[float | None], bool]
    next_poll: float
    cheap_until: float = inf

    def going(self, done: float | None) -> None:
        if monotonic() > self.cheap_until:
            raise _NotCheap
        if monotonic() > self.next_poll:
            if not self.still_wanted(done):
                raise _Superseded
            self.next_poll = monotonic() + POLL_SECONDS

    def long(self) -> None:
        if self.cheap_until < inf:
            raise _NotCheap

    def needs(self, entries: int) -> None:
        self.going(None)
        if entries > CHEAP_ENTRIES:
            self.long()
        if entries > SHARED_ENTRIES:
            deals.clear()
            tables.trim(WORKING_BYTES - BYTES_AN_ENTRY * entries)

    def if_cheap(self, find: Callable[[], T]) -> T | None:
        before, self.cheap_until = self.cheap_until, monotonic() + CHEAP_SECONDS
        try:
            return find()
        except _NotCheap:
            return None
        finally:
            self.cheap_until = before


@dataclass
class _AbsentPackages:
    """An import hook, for the packages that are fetched only when they are needed."""

    names: Collection[str]
    unreachable: Collection[str]

    def find_spec(self, name: str, *_: object) -> None:
        if name in self.unreachable:
            raise BadInput(NOT_LOADED)
        if name in self.names:
            raise _NotFetched(name)


def answer(
    envelope: str,
    send: Callable[[bytes], object],
    still_wanted: Callable[[float | None], bool],
    absent: Collection[str] = (),
    unreachable: Collection[str] = (),
) -> str | None:
    """Sends the messages that answer a request, until it is no longer wanted.

    If the request needs one of the `absent` packages, this stops and returns that one's name. It
    should then be called again, once the package has been fetched or found `unreachable`.
    """
    context, hook = copy_context(), _AbsentPackages(absent, unreachable)
    context.run(watcher.set, _Progress(still_wanted, monotonic() + POLL_SECONDS))
    request = msgspec.json.decode(envelope, type=Envelope)
    sys.meta_path.insert(0, hook)
    try:
        sequence.answer(request, context.run, lambda _, message: send(message))
    except _Superseded:
        pass
    except _NotFetched as missing:
        return str(missing)
    finally:
        sys.meta_path.remove(hook)
    return None


def start() -> None:
    """Sizes the caches for a browser's tab, and starts collecting garbage after the imports."""
    for cache, megabytes in (tables, 150), (deals, 20), (answers, 12):
        cache.resize(megabytes)
    gc.freeze()
    gc.enable()
