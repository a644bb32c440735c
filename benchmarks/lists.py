"""Reading a list: ten times the input may cost ten times as much, whatever its kind."""

import io
import json
from collections.abc import Callable
from contextlib import suppress
from time import process_time
from timeit import timeit

from openpyxl import Workbook

from benchmarks.report import compare
from bingo.limits import BadInput
from bingo.lists.arrival import open_file
from bingo.lists.doubts import doubts
from bingo.ui.controls.game.list_report import report
from bingo.ui.controls.game.listing import written

MOST = 15
"""Proportional work gives a ratio of 10, and quadratic work gives 100. The rest is for noise."""


def lines(form: str, count: int, between: str = "\n") -> str:
    return between.join(form.replace("@", str(n)) for n in range(count))


def workbook(count: int) -> bytes:
    book, file = Workbook(), io.BytesIO()
    for n in range(count):
        book.worksheets[0].append([f"Song {n}", f"Band {n % 9}", *range(18)])
    book.save(file)
    return file.getvalue()


KINDS: dict[str, tuple[int, Callable[[int], str | bytes]]] = {
    "plain lines.txt": (50, lambda n: lines("Song number @", n)),
    "numbered lines.md": (400, lambda n: lines("1. **Song** number @", n)),
    "clues.txt": (400, lambda n: lines("@ x 2|@", n)),
    "table.csv": (400, lambda n: "Title,Artist,Year\n" + lines("Song @,Band @,1@", n)),
    "wide table.csv": (1_000, lambda n: lines(lines("w@", n, ","), 3)),
    "Markdown table.md": (400, lambda n: "|a|b|\n|--|--|\n" + lines("|Song @|@|", n)),
    "records.json": (400, lambda n: json.dumps([{"name": f"S{i}", "n": i} for i in range(n)])),
    "records.yaml": (400, lambda n: lines("- title: Song @\n  artist: Band @", n)),
    "workbook.xlsx": (400, workbook),
    "line of dashes.txt": (25_000, lambda n: "a\nb\nc\n" + "-" * n),
    "objects with their own keys.json": (300, lambda n: "[" + lines('{"k@": "v@"}', n, ",") + "]"),
    "words joined by bars.txt": (2_000, lambda n: lines("w@", n, "|")),
    "words joined by spaced bars.txt": (2_000, lambda n: lines("(w@)", n, " | ")),
    "unclosed markup.md": (2_000, lambda n: "- a\n- b\n- " + '*a [b]( "c _d ' * n),
    "run of accents.txt": (5_000, lambda n: "a" + "\u0301\u0323" * n),
    "aliases.yaml": (400, lambda n: f"a: &a [{lines('w@', n, ',')}]\n" + lines("k@: *a", n)),
}
"""Each kind's file name, its smaller size, and a function from a size to its contents."""


def read(file: bytes, name: str) -> None:
    """Reads a file and makes its link, or refuses it."""
    with suppress(BadInput):
        found = open_file(file, name)
        report(found), doubts.__wrapped__(found.words), written(found.words)


def milliseconds(contents: str | bytes, name: str, times: int) -> float:
    """The processor time to read a file, as the mean of several readings."""
    file = contents.encode() if isinstance(contents, str) else contents
    return 1000 * timeit(lambda: read(file, name), timer=process_time, number=times) / times


if __name__ == "__main__":
    for name, (size, make) in KINDS.items():
        small, large = make(size), make(10 * size)
        # The two sizes take turns, for as long each, so that a busy machine slows both alike.
        turns = [(milliseconds(large, name, 1), milliseconds(small, name, 10)) for _ in range(3)]
        ours, theirs = map(min, zip(*turns, strict=True))
        compare(f"{name}: {10 * size:,} against {size:,}", ours, theirs, MOST)
