"""Jobs for a real worker. An expensive one runs until a file appears, whatever the timing."""

import os
import time
from pathlib import Path

from bingo import UK90, Lines, calls_to_win
from bingo.cache import tables
from bingo.effort import if_cheap, long_ahead, report, urgent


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
