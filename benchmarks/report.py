"""One line for each figure, with its target, and the baselines to set it against."""

import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.harness import ROOT

BARE = "benchmarks/bare_page.py"


@contextmanager
def checkout(commit: str) -> Iterator[Path]:
    """A folder with the project as it was."""
    with TemporaryDirectory() as folder:
        archive = subprocess.check_output(["git", "archive", commit], cwd=ROOT)
        subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)
        yield Path(folder)


def report(work: str, figure: str, target: str = "", met: bool = True) -> None:
    verdict = f"  [{'met' if met else 'MISSED'}: {target}]" if target else ""
    print(f"{work:<72}{figure}{verdict}", flush=True)


def compare(work: str, ours: float, theirs: float, most: float) -> None:
    """Two times in milliseconds, whose ratio should be at most `most`."""
    figure = f"{ours / theirs:.2f}× ({ours:.1f} ms against {theirs:.1f})"
    report(work, figure, f"{most:g}×", ours <= most * theirs)
