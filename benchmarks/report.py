"""One line for each figure, with its target, and the bare page to set it against."""

BARE = "benchmarks/bare_page.py"


def report(work: str, figure: str, target: str = "", met: bool = True) -> None:
    verdict = f"  [{'met' if met else 'MISSED'}: {target}]" if target else ""
    print(f"{work:<72}{figure}{verdict}", flush=True)


def compare(work: str, ours: float, theirs: float, most: float) -> None:
    """Two times in milliseconds, whose ratio should be at most `most`."""
    figure = f"{ours / theirs:.2f}× ({ours:.1f} ms against {theirs:.1f})"
    report(work, figure, f"{most:g}×", ours <= most * theirs)
