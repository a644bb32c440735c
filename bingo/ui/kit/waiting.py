"""A progress bar that appears only when the work turns out to be slow."""

from collections.abc import Iterator
from contextlib import contextmanager
from time import monotonic

import streamlit as st

from bingo.simulation import Progress

PAUSE = 0.1  # seconds between updates


@contextmanager
def progress(label: str) -> Iterator[Progress]:
    slot, due = st.empty(), monotonic() + PAUSE

    def show(done: float) -> None:
        nonlocal due
        if monotonic() > due:
            slot.progress(done, label)
            due = monotonic() + PAUSE

    try:
        yield show
    finally:
        slot.empty()
