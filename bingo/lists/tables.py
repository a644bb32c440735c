"""A list in rows and columns: finding its header, and taking the items from chosen columns."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain, repeat

from bingo.cache import once
from bingo.limits import MAX_ITEMS, BadInput
from bingo.lists import Entry, Line, cleaned
from bingo.lists.columns import MAKERS, Column, are_figures, is_column_name
from bingo.lists.files import within_cells

Rows = list[list[str]]

MAX_ROWS, MOST_TITLES = 10 * MAX_ITEMS, 8
_RULED = re.compile(r"(?=.*\|)(?=.*--)[ :|-]+")


def within_rows(count: int) -> None:
    """Refuses so many lines that no tidying would bring them within the limit."""
    if count > MAX_ROWS:
        raise BadInput(f"That is {count:,} lines, and the limit is {MAX_ITEMS} items.")


def _filled(row: Sequence[str]) -> list[str]:
    return list(filter(None, row))


def _names_columns(row: Sequence[str]) -> bool:
    cells = [cell for cell in row if cell]
    return 3 * sum(map(is_column_name, cells)) >= len(cells) or {*"BINGO"} <= {*map(str.upper, row)}


def _side_by_side(cell: str, beside: str) -> Iterator[tuple[str, str]]:
    """Each line of a cell, with the line that belongs to it in another cell."""
    own, others = cell.split("\n"), beside.split("\n")
    if len(own) == 1:
        return iter([(cell, ", ".join(others))])
    return zip(own, others if len(others) == len(own) else repeat(""), strict=False)


@dataclass(frozen=True)
class Table:
    """Rows of equal length under a header, whose names may be empty."""

    rows: Rows
    header: Sequence[str]
    outside: Sequence[str] = ()
    """The titles, notes and settings that stand around it."""
    header_is_a_row: bool = False
    """Whether the header was taken from among the rows, so that it might be an item."""

    @classmethod
    def of(cls, rows: Rows, header: Sequence[str] = (), outside: Sequence[str] = ()) -> "Table":
        """The table without its empty rows and columns."""
        rows = [row for row in rows if any(row)]
        within_rows(len(rows))
        used = sorted({place for row in rows for place, cell in enumerate(row) if cell})
        within_cells(len(rows) * len(used))
        header, *rows = ([row[n] if n < len(row) else "" for n in used] for row in [header, *rows])
        return cls(rows, header, list(map(cleaned, outside)))

    @classmethod
    def found_in(cls, cells: Rows, outside: Sequence[str] = ()) -> "Table":
        """The table in a sheet's cells. Its header is its first full row, if that names columns."""
        rows = cls.of([[cell and cleaned(cell) for cell in row] for row in cells]).rows
        sizes = [len(_filled(row)) for row in rows]
        usual = sorted(sizes)[len(sizes) // 2] if sizes else 0
        top = sizes[: MOST_TITLES + 1]
        full = next((n for n, size in enumerate(top) if size >= usual), 0)
        wider = (n for n, size in enumerate(top) if size > max([1, *top[:n]]))
        start = next((n for n in wider if _names_columns(rows[n])), full)
        titles = [*outside, *(" ".join(_filled(row)) for row in rows[:start])]
        first, *rest = rows[start:] or [[]]
        over_figures = (
            top and are_figures(below) for top, *below in zip(first, *rest, strict=True)
        )
        in_words = not any(are_figures([cell]) and not is_column_name(cell) for cell in first)
        if rest and in_words and (_names_columns(first) or any(over_figures)):
            return replace(cls.of(rest, first, titles), header_is_a_row=True)
        start = next((n for n, size in enumerate(top) if size > 1), 0) if usual > 1 else 0
        return cls.of(rows[start:], (), titles[: len(outside) + start])

    @once
    def columns(self) -> list[Column]:
        return [
            Column.of(name, [item for cell in cells for item in cell.split("\n")])
            for name, *cells in zip(self.header, *self.rows, strict=True)
        ]

    def _around(self, header: Entry) -> Iterator[Line]:
        yield from (Line.plain(text, "outside the table") for text in self.outside)
        if self.header_is_a_row:
            yield Line(header, "header")

    def lines(self, items: int, answers: int | None = None) -> Iterator[Line]:
        """The items of one column, or its clues with their answers from another."""
        name = self.header[items]
        yield from self._around(Entry(name, name if answers is None else self.header[answers]))
        makers = (n for n, each in enumerate(self.columns) if each.words & MAKERS and each.worded)
        beside = next(makers, items) if answers is None else answers
        pairs = [[*_side_by_side(row[items], row[beside])] for row in self.rows]
        namesakes = Counter(item for item, _ in {(a.casefold(), b) for a, b in chain(*pairs)})
        for row, own in zip(self.rows, pairs, strict=True):
            for item, other in own if row[items] else ():
                if answers is not None:
                    yield Line(Entry(item or other, other))
                elif item and other and beside != items and namesakes[item.casefold()] > 1:
                    yield Line.plain(f"{item} ({other})")
                else:
                    yield Line.plain(item)
            if not row[items] and answers is not None and row[answers]:
                yield Line.plain(cleaned(row[answers]))
            elif not row[items]:
                yield Line.plain(cleaned(" ".join(row)), "empty in this column")

    def every_cell(self) -> Iterator[Line]:
        """An item for each cell, as in a bingo card or in groups that stand side by side."""
        yield from self._around(Entry("", ""))
        yield from (Line.plain(name, "header") for name in self.header if self.header_is_a_row)
        yield from (Line.plain(item) for item in "\n".join(chain(*self.rows)).split("\n"))

    def joined(self) -> Iterator[Line]:
        """An item for each row, from the cells that hold words."""
        worded = [n for n, column in enumerate(self.columns) if column.worded]
        name, *items = (
            cleaned(" – ".join(_filled([row[n] for n in worded])))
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
    """The rows of a text as a spreadsheet reads them, without those that are empty."""
    rows = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
    try:
        return [row for row in rows if any(map(str.strip, row))]
    except csv.Error:
        return []


def delimited_rows(text: str, delimiters: str) -> tuple[Rows, str]:
    """The rows by the delimiter that divides the most of them, and that delimiter.

    There are none unless it divides most rows, apart from any titles at the top.
    """
    best: tuple[float, Rows, str] = 0, [], ""
    for delimiter in (each for each in delimiters if each in text):
        rows = split_rows(text, delimiter)
        divided = [len(row) > 1 for row in rows]
        if sum(len(_filled(row)) > 1 for row in rows) < 2:
            continue
        count, titles = sum(divided), min(divided.index(True), MOST_TITLES)
        is_headed = _names_columns(rows[titles]) and len(_filled(rows[titles])) > 1
        share = count / (len(rows) - titles)
        if (is_headed or (share >= 0.7 and count >= titles)) and count / len(rows) > best[0]:
            best = count / len(rows), rows, delimiter
    return best[1:]
