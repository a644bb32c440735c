"""How slow work reports that it is still going, without knowing who is watching.

A watcher may stop the work by raising an exception. Nothing half made is ever kept.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from contextvars import ContextVar
from threading import RLock
from typing import TypeVar

T = TypeVar("T")

SHARED_ENTRIES = 300_000
_LARGE = RLock()


class TooLong(Exception):
    """The error that a watcher raises when a question runs out of time. It is fit to show."""


class Watcher:
    """The default listener for the progress of work, which never cancels it."""

    def going(self, done: float | None) -> None:
        """Hear that work is between two steps, with the share done so far if that is known."""

    def long(self) -> None:
        """Hear that the work which comes next is known to take a while."""

    def needs(self, entries: int) -> None:
        """Hear that the work which comes next uses arrays with this many entries."""

    def urgent(self) -> None:
        """Hear that the work is for the cards, claims or calls of an event."""

    def if_cheap(self, find: Callable[[], T]) -> T | None:
        """The result of `find`, or None if urgent work should not wait for it."""
        return find()


watcher = ContextVar("watcher", default=Watcher())  # noqa: B039


def report(done: float | None = None) -> None:
    """Says that the work is still going, and the share done if that is known."""
    watcher.get().going(done)


def long_ahead() -> None:
    """Says that the work which comes next will take a while."""
    watcher.get().long()


def urgent() -> None:
    """Says that people at an event are waiting for this work, so no question should delay it."""
    watcher.get().urgent()


def if_cheap(find: Callable[[], T]) -> T | None:
    """The result of `find`, or None if the watcher judges it too slow for urgent work."""
    return watcher.get().if_cheap(find)


@contextmanager
def room_for(entries: int) -> Iterator[None]:
    """A context in which work on large arrays takes turns, so that peaks of memory never add up."""
    watcher.get().needs(entries)
    with _LARGE if entries > SHARED_ENTRIES else nullcontext():
        yield
