"""Jobs for a real worker. An expensive one runs until a file appears, whatever the timing."""

import os
import time
from pathlib import Path

from bingo import UK90, Lines, calls_to_win
from bingo.effort import long_ahead, report


def where():
    return os.getpid()


def held(gate):
    long_ahead()
    with Path(f"{gate}.begun").open("a") as log:
        log.write("x")
    while not Path(gate).exists():
        report(0.5)
        time.sleep(0.01)
    return os.getpid()


def crash():
    long_ahead()
    os._exit(1)


def tickets(cards):
    return calls_to_win(UK90, Lines(2), cards=cards).mean, os.getpid()
