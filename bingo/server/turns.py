"""Cheap work is done at once, and dear work takes its turn in the worker.

Nothing is priced beforehand. A job starts in its visitor's thread, and is dear if it outgrows a
little time or memory there. Jobs are pure, so it can then start again in the worker.
"""

import multiprocessing
import os
from collections.abc import Callable, Hashable
from concurrent.futures import Future, ProcessPoolExecutor, ThreadPoolExecutor, wait
from concurrent.futures.process import BrokenProcessPool
from contextlib import suppress
from ctypes import c_bool, c_double
from dataclasses import dataclass, field
from threading import BoundedSemaphore, Lock
from time import thread_time
from typing import Any, TypeVar, cast

from bingo.effort import Watcher, watcher
from bingo.server import process, worker

T = TypeVar("T")
Onlooker = Callable[[int, float], None]
"""Told how many jobs are ahead, and the share done of its own. It may raise, to stop waiting."""

QUICK_SECONDS, CHEAP_SECONDS = 0.03, 0.15
QUICK_ENTRIES, CHEAP_ENTRIES = 50_000, 600_000
MOST_CHEAP_AT_ONCE, MOST_QUEUED, MOST_OPTIONAL = 3, 40, 4
GLANCE_SECONDS = 0.15


class Dear(BaseException):
    """It is no `Exception`, so that no page takes it for a fault."""


class Busy(Exception):
    """The job was not done, and may be asked for again."""


_places = BoundedSemaphore(MOST_CHEAP_AT_ONCE)


class _Cheaply(Watcher):
    """Any number of quick jobs run at once, and a few that are only cheap. None ever waits here,
    since others may be waiting for a table that it has begun."""

    def __init__(self) -> None:
        self.start, self.placed = thread_time(), False

    def _allow(self, quick: bool, cheap: bool) -> None:
        if not quick:
            self.placed = self.placed or _places.acquire(blocking=False)
            if not (cheap and self.placed):
                raise Dear

    def going(self, done: float | None) -> None:
        spent = thread_time() - self.start
        self._allow(spent < QUICK_SECONDS, spent < CHEAP_SECONDS)

    def needs(self, entries: int) -> None:
        self._allow(entries < QUICK_ENTRIES, entries < CHEAP_ENTRIES)

    def long(self) -> None:
        raise Dear


def cheaply(job: Callable[..., T], *args: Hashable) -> T:
    token = watcher.set(limit := _Cheaply())
    try:
        return job(*args)
    finally:
        watcher.reset(token)
        if limit.placed:
            process.give_back()
            _places.release()


@dataclass(eq=False)
class _Turn:
    optional: bool
    waiting: int = 0
    future: Future[Any] = field(default_factory=Future)


class Line:
    """The queue for the worker. Those who ask the same share a turn, which ends when all have gone.

    One thread feeds the worker, so that a job can be cancelled until it really begins.
    """

    def __init__(self) -> None:
        self._context, self._feeder = multiprocessing.get_context("spawn"), ThreadPoolExecutor(1)
        shared = self._context.RawValue
        self._signals = worker.Signals(shared(c_bool), shared(c_double))
        self._turns: dict[Hashable, _Turn] = {}
        self._running: _Turn | None = None
        self._lock, self._pool = Lock(), self._started()

    def _started(self) -> ProcessPoolExecutor:
        os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
        pool = ProcessPoolExecutor(1, self._context, worker.start, (self._signals,))
        pool.submit(int)
        return pool

    def _feed(self, turn: _Turn, job: tuple[Any, ...]) -> Any:
        with self._lock:
            self._running, self._signals.done.value = turn, 0
            self._signals.stop.value = turn not in self._turns.values()
        try:
            result, results = self._pool.submit(worker.work, *job).result()
        except BrokenProcessPool:
            self._pool = self._started()
            raise Busy from None
        except worker.Stopped:
            raise Busy from None
        for shelf, new in zip(worker.SHELVES, results, strict=True):
            shelf.adopt(dict(reversed(new.items())))
        return result

    def _end(self, job: Hashable, turn: _Turn) -> None:
        if self._turns.get(job) is turn:
            del self._turns[job]
            turn.future.cancel()
            self._signals.stop.value |= self._running is turn

    def _join(self, job: tuple[Any, ...], optional: bool) -> _Turn:
        with self._lock:
            if job not in self._turns:
                spare = [each for each, turn in self._turns.items() if turn.optional]
                needed = len(self._turns) - len(spare)
                if optional:
                    if needed or len(spare) >= MOST_OPTIONAL:
                        raise Busy
                elif needed >= MOST_QUEUED:
                    raise Busy
                else:
                    for other in spare:
                        self._end(other, self._turns[other])
                turn = self._turns[job] = _Turn(optional)
                turn.future = self._feeder.submit(self._feed, turn, job)
            self._turns[job].waiting += 1
            return self._turns[job]

    def _progress(self, turn: _Turn) -> tuple[int, float]:
        with self._lock:
            ahead = [*self._turns.values(), turn].index(turn)
            return ahead, self._signals.done.value if self._running is turn else 0

    def run(
        self, onlooker: Onlooker, job: Callable[..., T], *args: Hashable, optional: bool = False
    ) -> T:
        """An `optional` job is done only while no other kind is waiting."""
        with suppress(Dear):
            return cheaply(job, *args)
        turn = self._join((job, *args), optional)
        try:
            while not wait([turn.future], GLANCE_SECONDS).done:
                onlooker(*self._progress(turn))
            if turn.future.cancelled():
                raise Busy
            return cast(T, turn.future.result())
        finally:
            with self._lock:
                turn.waiting -= 1
                if not turn.waiting:
                    self._end((job, *args), turn)
