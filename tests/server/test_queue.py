"""Expensive work takes its turn, stops when nobody waits, and never holds up a cheap answer."""

import os
import time
from concurrent.futures import ThreadPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from pathlib import Path

import psutil
import pytest

from bingo.cache import answers, tables
from bingo.effort import TooLong
from bingo.server.queue import Busy, Queue
from tests.server import jobs
from tests.waiting import wait_until


@pytest.fixture(scope="module")
def queue():
    return Queue()


@pytest.fixture(autouse=True)
def every_job_is_short(monkeypatch):
    """No job's turn ends, unless a test says so."""
    monkeypatch.setattr("bingo.server.queue.SHORT_CARDS", 1e9)
    monkeypatch.setattr("bingo.server.queue.SHORT_QUESTION", 1e9)


class Visitor:
    def __init__(self, queue, gate, optional=False, job=jobs.held):
        self.gate, self.seen, self.gone = Path(gate), set(), False
        self.be_patient = patient()
        self.future = ThreadPoolExecutor(1).submit(
            queue.run, self.look, job, gate, optional=optional
        )

    def look(self, *progress):
        self.be_patient()
        self.seen.add(progress)
        if self.gone:
            raise InterruptedError

    def sees(self, ahead, done):
        wait_until(lambda: (ahead, done) in self.seen, f"{ahead} ahead and {done} done")
        return self

    def finish(self):
        self.gate.touch()
        return self.future.result(60)

    @property
    def runs(self):
        begun = Path(f"{self.gate}.begun")
        return len(begun.read_text()) if begun.exists() else 0


def patient():
    """A listener that gives up on a job after a minute."""
    deadline = time.monotonic() + 60

    def listen(*_):
        assert time.monotonic() < deadline

    return listen


def test_expensive_jobs_queue_and_a_cheap_one_does_not(queue, tmp_path, monkeypatch):
    monkeypatch.setattr("bingo.server.queue.MOST_QUEUED", 2)
    first = Visitor(queue, tmp_path / "a").sees(0, 0.5)
    second, twin = (
        Visitor(queue, tmp_path / "b").sees(1, 0),
        Visitor(queue, tmp_path / "a").sees(0, 0.5),
    )
    assert queue.run(patient(), jobs.where) == os.getpid()
    with pytest.raises(Busy):
        queue.run(patient(), jobs.held, tmp_path / "c")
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
        queue.run(patient(), jobs.held, tmp_path / "c", optional=True)
    needed.finish()


def test_cards_go_before_any_question_even_when_the_queue_is_full(queue, tmp_path, monkeypatch):
    monkeypatch.setattr("bingo.server.queue.MOST_QUEUED", 2)
    running = Visitor(queue, tmp_path / "a").sees(0, 0.5)
    waiting = Visitor(queue, tmp_path / "b").sees(1, 0)
    cards = Visitor(queue, tmp_path / "c", job=jobs.held_cards).sees(0, 0.5)
    waiting.sees(2, 0)
    assert cards.finish() == running.finish() == waiting.finish()
    assert (cards.runs, running.runs, waiting.runs) == (1, 2, 1)


@pytest.mark.parametrize("job", [jobs.held, jobs.held_cards])
def test_a_short_job_goes_ahead_of_a_long_one(queue, tmp_path, monkeypatch, job):
    long = Visitor(queue, tmp_path / "a", job=job).sees(0, 0.5)
    (tmp_path / "b").touch()
    short = Visitor(queue, tmp_path / "b", job=job).sees(1, 0)
    monkeypatch.setattr("bingo.server.queue.SHORT_CARDS", 1e-6)
    monkeypatch.setattr("bingo.server.queue.SHORT_QUESTION", 1e-6)
    short.finish()
    assert not long.future.done()
    long.finish()


def test_a_job_that_gives_way_finishes_its_table_first(queue, tmp_path, monkeypatch):
    monkeypatch.setattr("bingo.server.queue.SHORT_QUESTION", 1e-6)
    long = Visitor(queue, tmp_path / "a", job=jobs.table_then_held).sees(0, 0.5)
    short = Visitor(queue, tmp_path / "b").sees(1, 0)
    long.gate.touch()
    short.sees(0, 0.5).finish()
    (tmp_path / "a-rest").touch()
    assert (long.finish() != os.getpid(), long.runs) == (True, 1)


def test_a_question_is_refused_past_its_time_and_cards_never_are(queue, tmp_path, monkeypatch):
    monkeypatch.setattr("bingo.server.worker.MOST_SECONDS", 0)
    with pytest.raises(TooLong, match="20 seconds"):
        Visitor(queue, tmp_path / "a").future.result(60)
    Visitor(queue, tmp_path / "b", job=jobs.held_cards).sees(0, 0.5).finish()


def test_cards_in_the_worker_take_only_the_odds_that_are_cheap(queue):
    cheap, slow = queue.run(patient(), jobs.cards_with_odds)
    assert (cheap in (None, os.getpid()), slow) == (False, None)


@pytest.mark.parametrize("working", [False, True], ids=["idle", "working"])
def test_a_worker_that_dies_is_replaced_and_the_job_is_done(queue, tmp_path, working):
    worker = psutil.Process(Visitor(queue, tmp_path / "a").finish())
    visitor = Visitor(queue, tmp_path / "b").sees(0, 0.5) if working else None
    worker.kill()
    assert (visitor or Visitor(queue, tmp_path / "b")).finish() not in (worker.pid, os.getpid())


def test_a_job_that_kills_the_worker_is_not_tried_for_ever(queue, tmp_path):
    with pytest.raises(BrokenProcessPool):
        queue.run(patient(), jobs.crash)
    assert Visitor(queue, tmp_path / "a").finish() != os.getpid()


def test_a_table_from_the_worker_makes_the_next_crowd_cheap(queue):
    for crowds in (99, 100), (98, 100):  # The second time, the worker has the table already.
        tables.clear()
        answers.clear()
        (_, first), (mean, second) = (queue.run(patient(), jobs.tickets, cards) for cards in crowds)
        assert first != second == os.getpid()
        assert mean == pytest.approx(51.168, abs=0.02)
