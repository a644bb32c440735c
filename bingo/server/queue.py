"""Cheap work is done at once, and expensive work takes its turn in the worker.

Nothing is priced beforehand. A job starts in its visitor's thread, and is expensive if it outgrows
a little time or memory there. Jobs are pure, so it can then start again in the worker.
"""

import multiprocessing
import os
import signal
from collections.abc import Callable, Hashable, Iterator
from concurrent.futures import Executor, Future, ProcessPoolExecutor, ThreadPoolExecutor, wait
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager, suppress
from ctypes import c_bool, c_double
from dataclasses import dataclass, field
from threading import BoundedSemaphore, Lock
from time import thread_time
from typing import Any, TypeVar, cast

from bingo.effort import Watcher, watcher
from bingo.server import process, worker

T = TypeVar("T")
ProgressListener = Callable[[int, float], None]
"""Told how many jobs are ahead, and the share done of its own. It may raise, to stop waiting."""

QUICK_SECONDS, CHEAP_SECONDS = 0.03, 0.15
QUICK_ENTRIES, CHEAP_ENTRIES = 50_000, 600_000
MOST_CHEAP_AT_ONCE, MOST_QUEUED, MOST_OPTIONAL = 3, 40, 4
POLL_SECONDS = 0.15


class Expensive(BaseException):
    """Raised to move a job to the worker. It is no `Exception`, so no page calls it a fault."""


class Busy(Exception):
    """The job was not done, and may be asked for again."""


_cheap_slots = BoundedSemaphore(MOST_CHEAP_AT_ONCE)


class _CheapLimit(Watcher):
    """Stops a job that outgrows a visitor's thread.

    Any number of quick jobs run at once, and a few that are only cheap. None ever waits here, since
    others may be waiting for a table that it has begun.
    """

    def __init__(self) -> None:
        self.start, self.placed = thread_time(), False

    def _allow(self, quick: bool, cheap: bool) -> None:
        if not quick:
            self.placed = self.placed or _cheap_slots.acquire(blocking=False)
            if not (cheap and self.placed):
                raise Expensive

    def going(self, done: float | None) -> None:
        spent = thread_time() - self.start
        self._allow(spent < QUICK_SECONDS, spent < CHEAP_SECONDS)

    def needs(self, entries: int) -> None:
        self._allow(entries < QUICK_ENTRIES, entries < CHEAP_ENTRIES)

    def long(self) -> None:
        raise Expensive


def run_if_cheap(job: Callable[..., T], *args: Hashable) -> T:
    """The job's result, worked out in this thread. Raises `Expensive` if it outgrows that."""
    token = watcher.set(limit := _CheapLimit())
    try:
        return job(*args)
    finally:
        watcher.reset(token)
        if limit.placed:
            process.give_back()
            _cheap_slots.release()


def _submit(executor: Executor, job: Callable[..., T], *args: object) -> Future[T]:
    """Starts a job, unless the server is ending."""
    try:
        return executor.submit(job, *args)
    except BrokenProcessPool:
        raise
    except RuntimeError:
        raise Busy from None


@contextmanager
def _deaf_to_ctrl_c() -> Iterator[None]:
    """A process that starts in this block does not hear Ctrl+C, even while it is importing."""
    if not hasattr(signal, "pthread_sigmask"):  # Windows
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


@dataclass(eq=False)
class _QueuedJob:
    """A job that waits for the worker or runs in it, and how many visitors want its result."""

    optional: bool
    waiting: int = 0
    future: Future[Any] = field(default_factory=Future)


class Queue:
    """The queue for the worker. Those who ask the same share one job, until all have gone.

    One thread feeds the worker, so that a job can be cancelled until it really begins.
    """

    def __init__(self) -> None:
        self._context, self._feeder = multiprocessing.get_context("spawn"), ThreadPoolExecutor(1)
        shared = self._context.RawValue
        self._signals = worker.Signals(shared(c_bool), shared(c_double))
        self._jobs: dict[Hashable, _QueuedJob] = {}
        self._running: _QueuedJob | None = None
        self._lock, self._pool = Lock(), self._started()

    def _started(self) -> ProcessPoolExecutor:
        os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
        pool = ProcessPoolExecutor(1, self._context, worker.start, (self._signals,))
        with _deaf_to_ctrl_c():
            _submit(pool, int)
        return pool

    def _feed(self, queued: _QueuedJob, job: tuple[Any, ...]) -> Any:
        with self._lock:
            self._running, self._signals.done.value = queued, 0
            self._signals.stop.value = queued not in self._jobs.values()
        try:
            result, results = _submit(self._pool, worker.work, *job).result()
        except BrokenProcessPool:
            self._pool = self._started()
            raise Busy from None
        except worker.Stopped:
            raise Busy from None
        for cache, new in zip(worker.CACHES, results, strict=True):
            cache.adopt(dict(reversed(new.items())))
        return result

    def _end(self, job: Hashable, queued: _QueuedJob) -> None:
        if self._jobs.get(job) is queued:
            del self._jobs[job]
            queued.future.cancel()
            self._signals.stop.value |= self._running is queued

    def _join(self, job: tuple[Any, ...], optional: bool) -> _QueuedJob:
        with self._lock:
            if job not in self._jobs:
                spare = [each for each, queued in self._jobs.items() if queued.optional]
                needed = len(self._jobs) - len(spare)
                if optional:
                    if needed or len(spare) >= MOST_OPTIONAL:
                        raise Busy
                elif needed >= MOST_QUEUED:
                    raise Busy
                else:
                    for other in spare:
                        self._end(other, self._jobs[other])
                queued = self._jobs[job] = _QueuedJob(optional)
                queued.future = _submit(self._feeder, self._feed, queued, job)
            self._jobs[job].waiting += 1
            return self._jobs[job]

    def _progress(self, queued: _QueuedJob) -> tuple[int, float]:
        with self._lock:
            ahead = [*self._jobs.values(), queued].index(queued)
            return ahead, self._signals.done.value if self._running is queued else 0

    def run(
        self,
        on_progress: ProgressListener,
        job: Callable[..., T],
        *args: Hashable,
        optional: bool = False,
    ) -> T:
        """The job's result, from this thread if it is cheap and from the worker if not.

        An `optional` job is done only while no other kind is waiting.
        """
        with suppress(Expensive):
            return run_if_cheap(job, *args)
        queued = self._join((job, *args), optional)
        try:
            while not wait([queued.future], POLL_SECONDS).done:
                on_progress(*self._progress(queued))
            if queued.future.cancelled():
                raise Busy
            return cast(T, queued.future.result())
        finally:
            with self._lock:
                queued.waiting -= 1
                if not queued.waiting:
                    self._end((job, *args), queued)
