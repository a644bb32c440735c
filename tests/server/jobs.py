"""Jobs for a real worker. An expensive one runs until a file appears, whatever the timing."""

import ctypes
import os
import platform
import signal
from ctypes import c_bool, c_double
from pathlib import Path

from bingo import UK90, US75, FullCard, Lines, calls_to_win
from bingo.cache import tables
from bingo.effort import if_cheap, long_ahead, report, urgent
from bingo.server import process, queue, worker
from tests.waiting import wait_until


def where():
    return os.getpid()


def held(gate):
    long_ahead()
    with Path(f"{gate}.begun").open("a") as log:
        log.write("x")
    wait_until(lambda: Path(gate).exists() or report(0.5), f"the file {gate}")
    return os.getpid()


def held_cards(gate):
    urgent()
    return held(gate)


@tables
def held_table(gate):
    return held(gate)


def table_then_held(gate):
    held_table(gate)
    return held(f"{gate}-rest")


def cards_with_odds():
    urgent()
    long_ahead()
    return if_cheap(where), if_cheap(lambda: long_ahead() or where())


def crash():
    long_ahead()
    os._exit(1)


def tickets(cards):
    return calls_to_win(UK90, Lines(2), cards=cards).mean, os.getpid()


def _refuse(*_):
    raise OSError("This system does not allow that")


def _blackout():
    return calls_to_win(US75, FullCard()).mean


def work_on(system):
    """Makes this process a worker on a system without glibc, and gives its answer to a question."""
    platform.system, platform.libc_ver, ctypes.CDLL = lambda: system, _refuse, _refuse
    if system == "Windows":
        del signal.pthread_sigmask
    with queue._deaf_to_ctrl_c():
        worker.start(worker.Signals(c_bool(), c_bool(), c_double(), c_double()))
    process.give_back()
    return worker.work(60, _blackout)[0]
