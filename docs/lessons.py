"""Writes lessons.md from the lessons' own words."""

from collections.abc import Iterator
from pathlib import Path

from bingo.ui.link import Reader
from bingo.ui.link.reading import parse
from bingo.ui.pages.classroom.guessing import sheets_for
from bingo.ui.pages.classroom.lessons import LESSONS
from bingo.ui.pages.classroom.lessons.view import sheets_of

PAGE = Path(__file__).with_suffix(".md")
OPENING = """# The lessons

These are the notes that each lesson prints, beside its worksheet. [Teachers](teachers.md) says how
to set up. `make lessons` writes this page from `bingo/ui/pages/classroom/`."""


def _parts() -> Iterator[str]:
    yield OPENING
    every = {"play": sheets_for(Reader(parse("players=28")))} | {
        id: sheets_of(id) for id in LESSONS
    }
    for id, sheets in every.items():
        yield f"## {sheets.title}\n\n`/classroom?lesson={id}`"
        for part in sheets.for_the_teacher():
            listed = (f"{n}. {item}" for n, item in enumerate(part, start=1))
            yield part if isinstance(part, str) else "\n".join(listed)


def markdown() -> str:
    return "\n\n".join(_parts()) + "\n"


if __name__ == "__main__":
    PAGE.write_text(markdown(), "utf-8")
