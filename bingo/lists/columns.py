"""Guessing where a table starts, and which columns hold the list. A guess only sets the default."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from bingo.lists.doubts import is_identifier


def _set(words: str) -> frozenset[str]:
    return frozenset(words.split())


CLUES, ANSWERS = _set("clue question definition sum call problem"), _set("answer solution result")
ITEMS = _set("name title text track song word item phrase square term entry prompt goal task label")
MAKERS = _set("artist singer band performer author")
OTHERS = MAKERS | _set(
    "# no id number uri url key weight point count level album playlist year date genre category "
    "group type tag note comment description duration length"
)
MOST_TITLES = 8
_KNOWN = CLUES | ANSWERS | ITEMS | OTHERS | {"bingo", "card", "list"}
_FIGURE = re.compile(r"[-+−$€£(]?[\d.,:/ -]*\d ?[%.)€]?|[•*-]|true|false|yes|no", re.IGNORECASE)


def _words(name: str) -> frozenset[str]:
    """The words of a column's name, in the singular: `trackNames` has "track" and "name"."""
    words = re.findall(r"[^\W_]+|#", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name[:80]).lower())
    return frozenset(re.sub("ies$", "y", word).removesuffix("s") for word in words) - {""}


def is_column_name(text: str, kind: frozenset[str] = _KNOWN) -> bool:
    """Whether a text is a usual name for this kind of column, or a programmer's name for one."""
    words = _words(text)
    return bool(words & kind) and (words <= _KNOWN or bool(re.match("[a-z]+[A-Z_]", text)))


def names_in(row: Sequence[str]) -> int:
    """The number of usual column names in a row, or 0 if they are under a third of its cells."""
    cells = set(filter(None, row))
    count = 5 if {*"BINGO"} <= cells else sum(map(is_column_name, cells))
    return count if 3 * count >= len(cells) else 0


def are_figures(cells: Sequence[str]) -> bool:
    """Whether nearly all the cells that are filled hold numbers, dates or ticks."""
    filled = [cell for cell in cells if cell]
    return sum(bool(_FIGURE.fullmatch(cell)) for cell in filled) > 0.85 * len(filled)


def extent(rows: Sequence[Sequence[str]]) -> tuple[int, bool, int]:
    """A table's start below any titles, whether it has a header, and its end above any total."""
    top = rows[: MOST_TITLES + 1]
    start = next((n for n, row in enumerate(top) if sum(map(bool, row)) > 1), 0)
    start = max([start, *range(len(top))], key=lambda n: max(1, names_in(rows[n])))
    first, columns = rows[start], zip(*rows[start:], strict=True)
    over_figures = any(name and are_figures(cells) for name, *cells in columns)
    has_figure = any(are_figures([cell]) and not is_column_name(cell) for cell in first)
    has_total = rows[2:] and re.match(r" *(grand )?total:?( [^a-z]*)?$", " ".join(rows[-1]).lower())
    has_header = not has_figure and (over_figures or names_in(first) > 0)
    return start, has_header, len(rows) - bool(has_total)


@dataclass(frozen=True)
class Column:
    """What a guess needs to know of a column: the `words` of its name, and its filled `cells`."""

    words: frozenset[str]
    cells: Sequence[str]
    worded: bool
    """Whether it holds words, and not figures or identifiers."""

    @classmethod
    def of(cls, name: str, cells: Sequence[str]) -> "Column":
        """The column with this name and these cells, of which the empty ones are dropped."""
        cells = [cell for cell in cells if cell]
        coded = 2 * sum(map(is_identifier, cells[:20])) > len(cells[:20])
        return cls(_words(name), cells, not coded and not are_figures(cells))


def is_grid(columns: Sequence[Column]) -> bool:
    """Whether every cell is likely to be an item, as on a card: no column stands out."""
    named = any(column.words & (ITEMS | CLUES | ANSWERS | OTHERS) for column in columns)
    varied = all(len(set(column.cells)) > 0.75 * len(column.cells) for column in columns)
    return len(columns) > 2 and varied and not named and len({c.worded for c in columns}) == 1


def likeliest(columns: Sequence[Column]) -> tuple[int, int | None]:
    """The places of the likeliest column of items, and of their answers if they have any."""
    places = range(len(columns))
    answers = next((n for n in places if columns[n].words & ANSWERS and columns[1:]), None)
    distinct = [len(set(column.cells)) for column in columns]
    eligible = [column.worded and not column.words & OTHERS for column in columns]
    most = max((distinct[n] for n in places if eligible[n]), default=0)

    def rank(n: int) -> tuple[bool, ...]:
        words, cells = columns[n].words, columns[n].cells
        is_clue = answers is not None and bool(words & CLUES)
        is_named = eligible[n] and bool(words & ITEMS) and distinct[n] > 0.7 * most
        return is_clue, is_named, columns[n].worded, distinct[n] > 0.7 * max(most, len(cells))

    items = max((n for n in places if n != answers), key=rank)
    if len(columns) == 2 and not items and not any(c.words & (ITEMS | OTHERS) for c in columns):
        are_sums = all(re.search(r"\d", cell) for cell in columns[0].cells)
        answers = 1 if are_sums or distinct[1] > 0.75 * distinct[0] else answers
    return items, answers
