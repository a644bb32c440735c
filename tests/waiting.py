"""Waiting with a deadline."""

import time
from collections.abc import Callable


def wait_until(
    happened: Callable[[], object], what: str, pause: Callable[[float], None] = time.sleep
) -> None:
    """Polls until something has happened. After a minute it raises an error that names `what`."""
    deadline = time.monotonic() + 60
    while not happened():
        if time.monotonic() > deadline:
            raise TimeoutError(f"Waited a minute for {what}")
        pause(0.02)
