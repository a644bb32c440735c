"""How long work says that it is still going, without knowing who is watching.

A watcher may stop the work by raising an exception. Nothing half made is ever kept.
"""

from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from contextvars import ContextVar
from threading import RLock

SHARED_ENTRIES = 300_000
_LARGE = RLock()


class Watcher:
    """The library's own, which lets everything run."""

    def going(self, done: float | None) -> None:
        """Told between two steps, with the share done so far if that is known."""

    def long(self) -> None:
        """Told before work that is known to take a while."""

    def needs(self, entries: int) -> None:
        """Told before work on arrays of this size."""


watcher = ContextVar("watcher", default=Watcher())  # noqa: B039


def report(done: float | None = None) -> None:
    watcher.get().going(done)


def long_ahead() -> None:
    watcher.get().long()


@contextmanager
def room_for(entries: int) -> Iterator[None]:
    """Work on large arrays takes turns, so that its peaks of memory never add up."""
    watcher.get().needs(entries)
    with _LARGE if entries > SHARED_ENTRIES else nullcontext():
        yield
