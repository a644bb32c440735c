import os
import sys
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # The tests already use every core.

# The tests start some thirty Python processes. Without stored bytecode each takes seconds longer.
sys.pycache_prefix = str(Path(__file__).parents[1] / ".pytest_cache/bytecode")
sys.dont_write_bytecode = False
os.environ.update(PYTHONPYCACHEPREFIX=sys.pycache_prefix, PYTHONDONTWRITEBYTECODE="")

FIRST = "events", "event_safety", "hosting", "dead_ends", "busy_server", "webkit", "firefox"
"""The browser tests that take longest, or that start a server or a browser of their own."""

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    max_examples=60,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


def pytest_collection_modifyitems(items):
    """Starts the long tests first. An idle core takes tests from the end of another's list, so it
    then takes short ones, which need no second copy of those servers and browsers."""
    first = tuple(f"tests/browser/test_{name}.py" for name in FIRST)
    items.sort(key=lambda item: not item.nodeid.startswith((*first, "tests/site/")))


def missing(advice):
    """Skip on a developer's machine, but never in CI."""
    (pytest.fail if os.environ.get("CI") else pytest.skip)(advice)
