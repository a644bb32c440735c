"""A list in rows and columns: splitting its text, and taking the items from chosen columns."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import chain, repeat

from bingo.cache import once
from bingo.limits import MAX_ITEMS, BadInput
from bingo.lists import Entry, Line, cleaned
from bingo.lists.columns import MAKERS, Column, extent
from bingo.lists.files import within_cells

Rows = list[list[str]]

MAX_ROWS = 10 * MAX_ITEMS
_RULED = re.compile(r"(?=.*\|)(?=.*--)[ :|-]+")


def within_rows(count: int) -> None:
    """Raises `BadInput` for so many lines that no tidying would bring them within the limit."""
    if count > MAX_ROWS:
        raise BadInput(f"That is {count:,} lines, and the limit is {MAX_ITEMS} items.")


def _side_by_side(cell: str, beside: str) -> Iterator[tuple[str, str]]:
    """Each line of a cell, with the line that belongs to it in another cell."""
    own, others = cell.split("\n"), beside.split("\n")
    if len(own) == 1:
        return iter([(cell, ", ".join(filter(None, others)))])
    return zip(own, others if len(others) == len(own) else repeat(""), strict=False)


@dataclass(frozen=True)
class ListTable:
    """Rows of equal length under a header, whose names may be empty."""

    rows: Rows
    header: Sequence[str]
    outside: Sequence[str] = ()
    """The titles, notes and settings that stand around it."""
    header_is_a_row: bool = False
    """Whether the header was taken from among the rows, so that it might be an item."""

    @classmethod
    def of(cls, rows: Rows, header: Sequence[str] = (), outside: Sequence[str] = ()) -> "ListTable":
        """The table of these rows, without its empty rows and columns."""
        rows = [row for row in rows if any(row)]
        within_rows(len(rows))
        used = sorted({place for row in rows for place, cell in enumerate(row) if cell})
        within_cells(len(rows) * len(used))
        header, *rows = ([row[n] if n < len(row) else "" for n in used] for row in [header, *rows])
        return cls(rows, header, list(map(cleaned, outside)))

    @classmethod
    def found_in(cls, cells: Rows, outside: Sequence[str] = ()) -> "ListTable":
        """The table in a sheet's cells, apart from its titles, its header and any total."""
        rows = cls.of([[cell and cleaned(cell) for cell in row] for row in cells]).rows
        start, has_header, end = extent(rows) if rows else (0, False, 0)
        around = [*outside, *(" ".join(row) for row in rows[:start] + rows[end:])]
        table = cls.of(rows[start + has_header : end], rows[start] if has_header else (), around)
        return replace(table, header_is_a_row=has_header)

    @once
    def columns(self) -> list[Column]:
        """A `Column` for each of the table's columns. Each line of a cell counts as a cell."""
        return [
            Column.of(name, [item for cell in cells for item in cell.split("\n")])
            for name, *cells in zip(self.header, *self.rows, strict=True)
        ]

    def _around(self, *header: Entry) -> Iterator[Line]:
        yield from (Line.plain(text, "outside the table") for text in self.outside)
        yield from (Line(entry, "header") for entry in header if self.header_is_a_row)

    def lines(self, items: int, answers: int | None = None) -> Iterator[Line]:
        """The items of one column, or its clues with their answers from another."""
        name = self.header[items]
        yield from self._around(Entry(name, name if answers is None else self.header[answers]))
        makers = (n for n, each in enumerate(self.columns) if each.words & MAKERS and each.worded)
        beside = next(makers, items) if answers is None else answers
        pairs = [[*_side_by_side(row[items], row[beside])] for row in self.rows]
        namesakes = Counter(item for item, _ in {(a.casefold(), b) for a, b in chain(*pairs)})
        for row, own in zip(self.rows, pairs, strict=True):
            if not row[items]:
                yield Line.plain(cleaned(" ".join(row)), "empty in this column")
                continue
            for item, other in own:
                if answers is not None:
                    yield Line(Entry(item, other))
                elif item and other and beside != items and namesakes[item.casefold()] > 1:
                    yield Line.plain(f"{item} ({other})")
                else:
                    yield Line.plain(item)

    def every_cell(self) -> Iterator[Line]:
        """An item for each cell, as in a bingo card or in groups that stand side by side."""
        yield from self._around(*(Entry(name, name) for name in self.header))
        yield from (Line.plain(item) for item in "\n".join(chain(*self.rows)).split("\n"))

    def joined(self) -> Iterator[Line]:
        """An item for each row, from the cells that hold words."""
        worded = [n for n, column in enumerate(self.columns) if column.worded]
        name, *items = (
            cleaned(" – ".join(filter(None, (row[n] for n in worded))))
            for row in [self.header, *self.rows]
        )
        yield from self._around(Entry(name, name))
        yield from map(Line.plain, items)


def markdown_rows(lines: Sequence[str]) -> tuple[Rows, list[str]]:
    """The rows of any Markdown tables under the first one's header, and the other lines."""
    rules = [n for n, line in enumerate(lines) if n and _RULED.fullmatch(line)]
    skipped = {*rules, *(n - 1 for n in rules[1:])}
    kept = [line.strip() for n, line in enumerate(lines) if rules and n not in skipped]
    rows = (re.split(r"(?<!\\)\|", line.removeprefix("|")) for line in kept if "|" in line)
    cells = [[cell.replace("\\|", "|") for cell in row] for row in rows]
    return cells, [line for line in kept if "|" not in line]


def split_rows(text: str, delimiter: str) -> Rows:
    """The rows of a text that are not empty. If a quote is never closed, quotes are only text."""
    with suppress(csv.Error):
        lines = io.StringIO(f"{text}\n\n")
        *rows, unclosed = csv.reader(lines, delimiter=delimiter, skipinitialspace=True)
        if not unclosed:
            return [row for row in rows if any(map(str.strip, row))]
    return [line.split(delimiter) for line in text.split("\n") if line.strip(f" {delimiter}")]
