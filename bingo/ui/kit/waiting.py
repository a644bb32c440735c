"""How long work says how far it has got, without knowing who is watching."""

from contextvars import ContextVar

from bingo.simulation import Progress

watcher: ContextVar[Progress] = ContextVar("watcher", default=lambda done: None)


def report(done: float) -> None:
    watcher.get()(done)
