"""Guessing which columns of a table hold the list. A guess only sets the default."""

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
_KNOWN = CLUES | ANSWERS | ITEMS | OTHERS | {"", "bingo", "card", "list", "ms"}
_FIGURE = re.compile(r"[-+−$€£(]?[\d.,:/ -]*\d ?[%.)€]?|[•*-]|true|false|yes|no", re.IGNORECASE)


def _words(name: str) -> frozenset[str]:
    """The words of a column's name, in the singular: `trackNames` has "track" and "name"."""
    words = re.findall(r"[^\W_]+|#", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name[:80]).lower())
    return frozenset(w if w in _KNOWN else re.sub("ies$", "y", w).removesuffix("s") for w in words)


def is_column_name(text: str) -> bool:
    """Whether a text has only words that columns are usually named with."""
    return bool(words := _words(text)) and words <= _KNOWN


def is_list_name(text: str) -> bool:
    """Whether a text is a usual name for a column of items or clues."""
    return is_column_name(text) and bool(_words(text) & (ITEMS | CLUES))


def are_figures(cells: Sequence[str]) -> bool:
    """Whether nearly all the cells that are filled hold numbers, dates or ticks."""
    filled = [cell for cell in cells if cell]
    return sum(bool(_FIGURE.fullmatch(cell)) for cell in filled) > 0.85 * len(filled)


@dataclass(frozen=True)
class Column:
    """What a guess needs to know of a column: the `words` of its name, and its filled `cells`."""

    words: frozenset[str]
    cells: Sequence[str]
    worded: bool
    """Whether it holds words, and not figures or identifiers."""

    @classmethod
    def of(cls, name: str, cells: Sequence[str]) -> "Column":
        cells = [cell for cell in cells if cell]
        coded = 2 * sum(map(is_identifier, cells[:20])) > len(cells[:20])
        return cls(_words(name), cells, not coded and not are_figures(cells))

    @property
    def is_counter(self) -> bool:
        """Whether it only numbers the rows."""
        numbers = [cell.strip("#.)") for cell in self.cells]
        return any(numbers == [str(n + first) for n in range(len(numbers))] for first in (0, 1))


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
        column = columns[n]
        is_clue = answers is not None and bool(column.words & CLUES)
        varied, named = distinct[n] > 0.6 * most, bool(column.words & ITEMS)
        return is_clue, eligible[n], column.worded, varied, named, not column.is_counter

    items = max((n for n in places if n != answers), key=rank)
    pair = [n for n in places if n or len(columns) == 2 or not columns[0].is_counter]
    unnamed = not any(columns[n].words & (ITEMS | OTHERS) for n in pair)
    if answers is None and unnamed and len(pair) == 2 and items == pair[0]:
        are_sums = all(re.search(r"\d", cell) for cell in columns[items].cells)
        if distinct[pair[1]] > 0.75 * distinct[items] or (are_sums and not columns[pair[1]].worded):
            answers = pair[1]
    return items, answers
