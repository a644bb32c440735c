"""A list in columns: finding its table, and the ways in which that can be read."""

import csv
import io
import json
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from bingo.limits import BadInput
from bingo.lists import Entry, cleaned
from bingo.lists.lines import NAMES

Rows = list[list[str]]

MOST_OFFERED = 6  # Columns.
_FIGURE = re.compile(r"[-+]?[\d.,:/ -]*\d[%.)]?|[•*-]|true|false|yes|no|\w+:\S+", re.IGNORECASE)
_TIGHT_BAR = re.compile(r"[^|()]*[^|( ]\|[^|) ][^|()]*")
_CLUES, _ANSWERS = "clues?|questions?|definitions?|sums?|calls?", "answers?|solutions?|results?"
_MAKERS = r"(?:artist|singer|band|performer|author)s?\b.*"
_OTHERS = r"no\.?|#|id|number|weight|album.*|year|genre|category|notes?|duration.*"


@dataclass(frozen=True)
class Table:
    """Rows of equal length, the `header` if there is one, and any `titles` above that."""

    rows: Rows
    header: Sequence[str] = ()
    titles: Sequence[str] = ()
    doubtful: bool = False
    """Whether its commas may only be punctuation."""

    @classmethod
    def of(cls, rows: Rows, header: Sequence[str] = (), doubtful: bool = False) -> "Table":
        """Without empty rows and columns. A title has one cell, and stands above rows with more."""
        rows = [cells for row in rows if any(cells := list(map(cleaned, row)))]
        first = next((n for n, row in enumerate(rows[:4]) if sum(map(bool, row)) > 1), 0)
        first = next((n for n, row in enumerate(rows[:4]) if _names_in(row) > 1), first)
        titles, rows = [" ".join(filter(None, row)) for row in rows[:first]], rows[first:]
        if not header and rows[1:] and _is_header(rows[0], rows[1:]):
            header, *rows = rows
        for mark in ";,":  # Some programs put it before each tab.
            if all(cell.endswith(mark) for row in rows for cell in row[:-1]):
                rows = [[cell.removesuffix(mark) for cell in row[:-1]] + row[-1:] for row in rows]
        used = sorted({place for row in rows for place, cell in enumerate(row) if cell})

        def full(row: Sequence[str]) -> list[str]:
            return [row[place] if place < len(row) else "" for place in used]

        return cls(list(map(full, rows)), full(header) if header else (), titles, doubtful)

    @property
    def columns(self) -> list[tuple[str, ...]]:
        return list(zip(*self.rows, strict=True))

    def _headed(self, pattern: str) -> list[int]:
        return [
            n for n, name in enumerate(self.header) if re.fullmatch(pattern, name, re.IGNORECASE)
        ]

    def _name(self, place: int) -> str:
        return f"“{self.header[place]}”" if self.header and self.header[place] else f"{place + 1}"

    def _column(self, place: int, worded: Sequence[int]) -> Iterator[Entry]:
        """Items that repeat are told apart by another column, if that does tell them apart."""
        others = [n for n in (*self._headed(_MAKERS), *worded) if n != place]
        other = others[0] if others and self._headed(NAMES)[:1] == [place] else place
        kinds = Counter(name for name, _ in {(r[place].casefold(), r[other]) for r in self.rows})
        for row in self.rows:
            alike = other != place and row[other] and kinds[row[place].casefold()] > 1
            item = f"{row[place]} ({row[other]})" if alike and row[place] else row[place]
            yield Entry(item, item)

    def readings(self) -> dict[str, list[Entry]]:
        """By their names, the likeliest first."""
        columns = self.columns
        worded = [n for n, column in enumerate(columns) if not _are_figures(column)]
        clue, answer = (self._headed(_CLUES) or [0])[0], (self._headed(_ANSWERS) or [1])[0]
        if not self._headed(_ANSWERS) and len(worded) == 2:
            clue, answer = worded
        places = dict.fromkeys([*self._headed(NAMES), *(worded or range(len(columns)))])
        found = {
            f"column {self._name(place)}": list(self._column(place, worded))
            for place in list(places)[:MOST_OFFERED]
        }
        if len(columns) == 1:
            return found
        best, cells = next(iter(found)), (cell for row in self.rows for cell in row)
        if not self._headed(NAMES) and len(worded) in (0, len(columns)):
            found["every cell"] = [Entry(cell, cell) for cell in cells]
        if clue != answer and (len(columns) == 2 or len(worded) == 2 or self._headed(_ANSWERS)):
            pairs = [(row[clue], row[answer]) for row in self.rows]
            found["clue and answer"] = [Entry(a or b, b) for a, b in pairs]
            joined = (" – ".join(filter(None, pair)) for pair in pairs)
            found["both columns joined"] = [Entry(item, item) for item in joined]
        first = likeliest if (likeliest := self._likeliest(worded)) in found else best
        return {first: found[first]} | found

    def _likeliest(self, worded: Sequence[int]) -> str:
        """Clues have answers that mostly differ, and artists have songs that do."""
        columns = self.columns
        if self._headed(_ANSWERS)[:1] not in ([], self._headed(_CLUES)[:1] or [0]):
            return "clue and answer"
        if self._headed(NAMES):
            return ""
        if len(worded) > 2 or (not worded and len(columns) > 2):
            return "every cell"
        if len(worded) == 2:
            repeats = len(set(columns[worded[1]])) < len(self.rows)
            return "both columns joined" if repeats else "clue and answer"
        varied = len(columns) == 2 and len(set(columns[1])) > len(self.rows) / 2
        sums = all(re.search(r"\d", cell) for cell in columns[0])
        return "clue and answer" if worded != [1] and len(columns) == 2 and (varied or sums) else ""


def _are_figures(cells: Sequence[str]) -> bool:
    return all(map(_FIGURE.fullmatch, filter(None, cells)))


def _names_in(row: Sequence[str]) -> int:
    known = "|".join([NAMES, _CLUES, _ANSWERS, _MAKERS, _OTHERS])
    return sum(bool(re.fullmatch(known, cell, re.IGNORECASE)) for cell in row)


def _is_header(row: Sequence[str], rest: Rows) -> bool:
    """It has a usual name for a column, spells BINGO, or has a word over a column of figures."""
    if any(_FIGURE.fullmatch(cell) and not _names_in([cell]) for cell in row):
        return False
    below = ([each[n] for each in rest if n < len(each) and each[n]] for n in range(len(row)))
    over_figures = any(
        cell and cells and _are_figures(cells) for cell, cells in zip(row, below, strict=True)
    )
    return 3 * _names_in(row) >= len(row) or over_figures or {*"BINGO"} <= {*map(str.upper, row)}


def _cell(value: object) -> str:
    return value if isinstance(value, str) else "" if value is None else json.dumps(value)


def _from_json(data: object) -> Table:
    """The longest list in it; or else its keys beside their values."""
    every, lists = [data], []
    for each in every:
        every += each.values() if isinstance(each, dict) else ()
        lists += [each] if isinstance(each, list) else []
    longest = max(lists, key=len, default=[])
    if not longest and isinstance(data, dict):
        return Table.of([[key, _cell(value)] for key, value in data.items()], ["clue", "answer"])
    if all(isinstance(each, dict) for each in longest):
        keys = list(dict.fromkeys(key for each in longest for key in each))
        return Table.of([[_cell(each.get(key)) for key in keys] for each in longest], keys)
    rows = [list(map(_cell, each if isinstance(each, list) else [each])) for each in longest]
    others = [_cell(item) for each in lists if each is not longest for item in each]
    return replace(Table.of(rows, ["item"] if max(map(len, rows)) == 1 else ()), titles=others)


def _delimited(text: str, delimiter: str) -> Table | None:
    """A table, if nearly all its rows have as many cells."""
    read = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True)
    rows = [row for row in read if any(map(str.strip, row))]
    widths = Counter(len(row) for row in rows)
    width, alike = widths.most_common(1)[0] if rows else (0, 0)
    if delimiter == "\t":
        width, alike = max(widths, default=0), len(rows) - widths[1]
    if width < 2 or alike < min(max(2, 0.7 * len(rows)), max(2, len(rows) - 2)):
        return None
    spaced = text.count(f"{delimiter} ") >= text.count(delimiter)
    thousands = all(re.fullmatch(r"\d{1,3}(,\d{3})+|\d+,\d+", line) for line in text.split())
    return Table.of(rows, doubtful=delimiter in ",;" and width == 2 and (spaced or thousands))


def is_json(text: str) -> bool:
    """By how it starts, which a list of sets or of intervals does not share."""
    return bool(re.match(r'\s*(?:\{\s*"|\[\s*["{[\n]|\[[-\d.,\s]+\]\s*$)', text))


def table_in(text: str) -> Table | None:
    """As JSON, a markdown table, or what a spreadsheet saves or copies."""
    if is_json(text):
        try:
            return _from_json(json.loads(text))
        except (ValueError, RecursionError) as error:
            place = f" on line {error.lineno}" if isinstance(error, json.JSONDecodeError) else ""
            raise BadInput(f"That looks like JSON, but has a fault{place}.") from None
    ruled = re.search(r"(?m)^[ :|-]*-{3,}[ :-]*\|[ :|-]*$|^ *\|[ :]*-{3,}[ :|-]*$", text)
    if ruled:
        lines = [line.strip() for line in text.replace(ruled[0], "").splitlines()]
        header, *rows = (line.strip("|").split("|") for line in lines if "|" in line)
        others = [line.lstrip("# ") for line in lines if line and "|" not in line]
        return replace(Table.of(rows, list(map(cleaned, header))), titles=others)
    text = re.sub(r"\Asep=.\r?\n", "", text)
    bars = "|" if all(map(_TIGHT_BAR.fullmatch, filter(None, text.splitlines()))) else ""
    with suppress(csv.Error):
        return next(filter(None, (_delimited(text, each) for each in f"\t;,{bars}")), None)
    return None
