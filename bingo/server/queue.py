"""Cheap work is done at once, and expensive work takes its turn in the worker.

Nothing is priced beforehand. A job starts in its visitor's thread, and is expensive if it outgrows
a little time or memory there. Jobs are pure, so it can then start again in the worker. For the same
reason the worker can drop a job for a more pressing one, and start it again later. The tables that
it had finished are still cached then.
"""

import multiprocessing
import os
import signal
from collections.abc import Callable, Hashable, Iterator
from concurrent.futures import Executor, Future, ProcessPoolExecutor, ThreadPoolExecutor, wait
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from ctypes import c_bool, c_double
from dataclasses import dataclass, field
from functools import partial
from math import inf
from threading import Lock
from typing import Any, NamedTuple, TypeVar, cast

from bingo.server import worker
from bingo.server.cheap import Expensive, run_if_cheap

T = TypeVar("T")
ProgressListener = Callable[[int, float], None]
"""A function that is called with the number of jobs ahead and the share done of the caller's job.

It may raise an exception to stop waiting.
"""

MOST_QUEUED, MOST_OPTIONAL = 40, 4
SHORT_CARDS, SHORT_QUESTION = 0.5, 2.0
"""The seconds of CPU time within which an urgent job, or a question, counts as short."""
MOST_DEATHS = 2
POLL_SECONDS = 0.15


class Busy(Exception):
    """Raised when the queue has no room for a job. The job may be asked for again later."""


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
    """Blocks Ctrl+C for any process that is started in this block, even while it is importing."""
    if not hasattr(signal, "pthread_sigmask"):  # Windows
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


class _Rank(NamedTuple):
    """A job's place in the queue. An event's urgent jobs go first, then short before long."""

    is_question: bool
    length: int


@dataclass(eq=False)
class _QueuedJob:
    """A job that waits for the worker or runs in it, and how many visitors want its result."""

    call: tuple[Any, ...]
    """The job's function, followed by its arguments."""
    urgent: bool
    optional: bool
    waiting: int = 0
    spent: float = 0
    """The seconds of CPU time that the job had in its earlier turns."""
    deaths: int = 0
    """The number of times that the worker was found dead in this job's turn."""
    future: Future[Any] = field(default_factory=Future)

    @property
    def short(self) -> float:
        """The seconds of CPU time within which this job counts as short."""
        return SHORT_CARDS if self.urgent else SHORT_QUESTION

    def rank(self, running_for: float = 0) -> _Rank:
        """This job's place in the queue, given the seconds that its current turn has taken.

        An urgent job drops a place each time that its CPU time doubles. It is never refused, but
        past a question's time limit it ranks as a question. All long questions have the same rank.
        """
        spent = self.spent + running_for
        if self.urgent and spent < worker.MOST_SECONDS:
            return _Rank(False, int(spent / self.short).bit_length())
        return _Rank(True, int(spent >= self.short))

    @property
    def turn(self) -> float:
        """The seconds that this job may run before it gives way to a job that ranks before it.

        A question's turns grow longer, so that it finishes although each turn starts it again.
        """
        return self.short if self.urgent else max(self.short, self.spent / 3)


class Queue:
    """The queue for the worker. Equal requests share one job, until nobody waits for it.

    One thread feeds the worker, and chooses the next job only when the worker is free.
    """

    def __init__(self) -> None:
        self._context, self._feeder = multiprocessing.get_context("spawn"), ThreadPoolExecutor(1)
        shared = self._context.RawValue
        self._signals = worker.Signals(
            shared(c_bool), shared(c_bool), shared(c_double), shared(c_double)
        )
        self._jobs: dict[Hashable, _QueuedJob] = {}
        self._running: _QueuedJob | None = None
        self._lock, self._pool = Lock(), self._started()

    def _started(self) -> ProcessPoolExecutor:
        os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
        pool = ProcessPoolExecutor(1, self._context, worker.start, (self._signals,))
        with _deaf_to_ctrl_c():
            _submit(pool, int)
        return pool

    def _next(self) -> _QueuedJob | None:
        """Marks the job whose turn it is as running, and returns it."""
        with self._lock:
            unanswered = (each for each in self._jobs.values() if not each.future.done())
            self._running = min(unanswered, key=_QueuedJob.rank, default=None)
            self._signals.stop.value = self._signals.give_way.value = False
            self._signals.done.value = self._signals.spent.value = 0
            return self._running

    def _turn(self, queued: _QueuedJob) -> None:
        """Gives a job one turn in the worker. Unless it ends, it stays in the queue."""
        seconds = inf if queued.urgent else worker.MOST_SECONDS - queued.spent
        try:
            result, results = _submit(self._pool, worker.work, seconds, *queued.call).result()
        except worker.Stopped:
            return
        except BrokenProcessPool:
            self._pool, queued.deaths = self._started(), queued.deaths + 1
            if queued.deaths < MOST_DEATHS:
                return
            raise
        for cache, new in zip(worker.CACHES, results, strict=True):
            cache.adopt(dict(reversed(new.items())))
        self._settle(queued, queued.future.set_result, result)

    def _settle(self, queued: _QueuedJob, outcome: Callable[[T], None], value: T) -> None:
        with self._lock:
            if not queued.future.done():
                outcome(value)

    def _feed(self) -> None:
        while queued := self._next():
            try:
                self._turn(queued)
            except Exception as error:
                self._settle(queued, queued.future.set_exception, error)
            with self._lock:
                queued.spent += self._signals.spent.value
                self._running = None

    def _end(self, queued: _QueuedJob) -> None:
        if self._jobs.get(queued.call) is queued:
            del self._jobs[queued.call]
            self._signals.stop.value |= self._running is queued
            if not queued.future.done():
                queued.future.set_exception(Busy())

    def _join(self, call: tuple[Any, ...], urgent: bool, optional: bool) -> _QueuedJob:
        with self._lock:
            if call not in self._jobs:
                spare = [each for each in self._jobs.values() if each.optional]
                needed = [each for each in self._jobs.values() if not each.optional]
                if optional:
                    if needed or len(spare) >= MOST_OPTIONAL:
                        raise Busy
                elif not urgent and sum(not each.urgent for each in needed) >= MOST_QUEUED:
                    raise Busy
                else:
                    for other in spare:
                        self._end(other)
                _submit(self._feeder, self._feed)
                self._jobs[call] = _QueuedJob(call, urgent, optional)
            self._jobs[call].waiting += 1
            return self._jobs[call]

    def _claim_turn(self, queued: _QueuedJob) -> None:
        """Stops a running job that ranks after `queued`, once its turn and its table are done.

        If `queued` is urgent, a job that ranked after it from the start is stopped at once.
        """
        with self._lock:
            running, seconds = self._running, self._signals.spent.value
            if running and running is not queued and not queued.future.done():
                rank, turn_is_over = queued.rank(), seconds >= running.turn
                self._signals.stop.value |= not rank.is_question and rank < running.rank()
                self._signals.give_way.value |= turn_is_over and rank < running.rank(seconds)

    def _progress(self, queued: _QueuedJob) -> tuple[int, float]:
        with self._lock:
            if self._running is queued:
                return 0, self._signals.done.value
            order = sorted(self._jobs.values(), key=lambda j: (j is not self._running, j.rank()))
            return [*order, queued].index(queued), 0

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
        try:
            return run_if_cheap(partial(job, *args))
        except Expensive as expensive:
            urgent = expensive.is_urgent
        queued = self._join((job, *args), urgent, optional)
        try:
            while True:
                self._claim_turn(queued)
                if wait([queued.future], POLL_SECONDS).done:
                    return cast(T, queued.future.result())
                on_progress(*self._progress(queued))
        finally:
            with self._lock:
                queued.waiting -= 1
                if not queued.waiting:
                    self._end(queued)
