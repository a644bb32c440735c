"""Expensive work takes its turn, stops when nobody waits, and never holds up a cheap answer."""

import os
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from bingo.cache import answers, tables
from bingo.server.queue import Busy, Queue
from tests.server import jobs


@pytest.fixture(scope="module")
def queue():
    return Queue()


class Visitor:
    def __init__(self, queue, gate, optional=False):
        self.gate, self.seen, self.gone = Path(gate), set(), False
        self.future = ThreadPoolExecutor(1).submit(
            queue.run, self.look, jobs.held, gate, optional=optional
        )

    def look(self, *progress):
        self.seen.add(progress)
        if self.gone:
            raise InterruptedError

    def sees(self, ahead, done):
        deadline = time.monotonic() + 60
        while (ahead, done) not in self.seen:
            assert time.monotonic() < deadline, self.seen
            time.sleep(0.01)
        return self

    def finish(self):
        self.gate.touch()
        return self.future.result(60)

    @property
    def runs(self):
        begun = Path(f"{self.gate}.begun")
        return len(begun.read_text()) if begun.exists() else 0


def ignore(*_):
    pass


def test_expensive_jobs_queue_and_a_cheap_one_does_not(queue, tmp_path, monkeypatch):
    monkeypatch.setattr("bingo.server.queue.MOST_QUEUED", 2)
    first = Visitor(queue, tmp_path / "a").sees(0, 0.5)
    second, twin = (
        Visitor(queue, tmp_path / "b").sees(1, 0),
        Visitor(queue, tmp_path / "a").sees(0, 0.5),
    )
    assert queue.run(ignore, jobs.where) == os.getpid()
    with pytest.raises(Busy):
        queue.run(ignore, jobs.held, tmp_path / "c")
    assert first.finish() == twin.finish() == second.finish() != os.getpid()
    assert (first.runs, second.runs) == (1, 1)


def test_work_stops_when_its_last_visitor_goes(queue, tmp_path):
    first, twin = (Visitor(queue, tmp_path / "a").sees(0, 0.5) for _ in range(2))
    queued, last = (
        Visitor(queue, tmp_path / "b").sees(1, 0),
        Visitor(queue, tmp_path / "c").sees(2, 0),
    )
    first.gone = queued.gone = True
    assert isinstance(first.future.exception(60), InterruptedError)
    last.sees(1, 0)
    assert not twin.future.done()
    twin.gone = True
    last.sees(0, 0.5).finish()
    assert queued.runs == 0


def test_an_optional_job_gives_way(queue, tmp_path):
    frames = Visitor(queue, tmp_path / "a", optional=True).sees(0, 0.5)
    more = Visitor(queue, tmp_path / "d", optional=True).sees(1, 0)
    needed = Visitor(queue, tmp_path / "b").sees(0, 0.5)
    assert isinstance(more.future.exception(60), Busy)
    assert isinstance(frames.future.exception(60), Busy)
    with pytest.raises(Busy):
        queue.run(ignore, jobs.held, tmp_path / "c", optional=True)
    needed.finish()


def test_a_worker_that_dies_is_replaced(queue, tmp_path):
    with pytest.raises(Busy):
        queue.run(ignore, jobs.crash)
    assert Visitor(queue, tmp_path / "a").finish() != os.getpid()


def test_a_table_from_the_worker_makes_the_next_crowd_cheap(queue):
    tables.clear()
    answers.clear()
    (_, first), (mean, second) = (queue.run(ignore, jobs.tickets, cards) for cards in (99, 100))
    assert first != second == os.getpid()
    assert mean == pytest.approx(51.168, abs=0.02)
