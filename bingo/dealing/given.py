"""Cards and calls as people have them: arrays, lists and tables, read and checked."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence, Set
from dataclasses import dataclass
from typing import Any

import numpy as np

from bingo.arrays import Ints
from bingo.cards import Card, Grid, checked_card
from bingo.dealing.checking import Written, checked_cards, faults
from bingo.limits import MAX_DEALT, BadInput, whole

_NUMBER = re.compile(r"(?:[BINGO][- ]?)?(\d{1,9})(?:\.0*)?", re.IGNORECASE)
_CELL_HEADING = re.compile(r"[^\W\d]|(?!unnamed).*\d.*")
_CARD_HEADING = re.compile(r"card|ticket|serial|book|strip|sheet|(?<![a-z])(id|no|number)\b|#")


@dataclass(frozen=True, eq=False)
class GivenCards:
    """Legal cards: their `numbers` by [card, row, column], and the label that each came with.

    On cards of words, ball b stands for words[b − 1].
    """

    numbers: Ints
    labels: Sequence[Written]
    words: Sequence[str]


def _cell(value: object) -> Written:
    if type(value) is int:
        return value
    text = str(value).strip()
    if number := _NUMBER.fullmatch(text):
        return int(number[1])
    return 0 if text in ("", "nan", "None", "<NA>") else text


def _widths(card: Card) -> list[int]:
    """The cells that one line of a table may have: a card's, a row's, or a grid's numbers."""
    return [card.rows * card.columns, card.columns, *[card.numbers] * isinstance(card, Grid)]


def _cell_columns(card: Card, headings: Sequence[str]) -> list[int]:
    """The columns of a table that hold cells, in order. Each is headed by a number or letter."""
    numbers = [int(heading) for heading in headings if heading.isdecimal()]
    if 2 * len(numbers) > len(headings) and (np.diff(numbers) != 1).any():
        raise BadInput("The table's headings look like a card. Read it with header=None.")
    cells = [i for i, heading in enumerate(headings) if _CELL_HEADING.fullmatch(heading)]
    if len(cells) not in _widths(card):
        raise BadInput(
            f"The table needs {card.rows * card.columns} columns of cells for a card to a line, or "
            f"{card.columns} for a row to a line, with headings such as B or column_1. It has "
            f"{len(cells)}, and starts with {headings[:3]}. Check its separator and heading line, "
            "and name any column that numbers the cards 'card'."
        )
    # Headings such as B1 or column_1 say where a cell goes, whatever their order in the table.
    parts = [re.fullmatch(r"(\D*?)[ _]?(\d*)", headings[i]) for i in cells]
    places = [(int(part[2] or 0), part[1]) for part in parts if part]
    stems = {stem for _, stem in places}
    if len(places) < len(cells) or (len(stems) > 1 and stems != set("bingo")):
        return cells
    order = sorted(zip(places, cells, strict=True), key=lambda p: (p[0][0], "bingo".find(p[0][1])))
    return [i for _, i in order]


def _from_table(card: Card, table: Any) -> tuple[list[Any], list[Written]]:
    """The cards in a DataFrame, and their labels if it has a column of them."""
    table = table.reset_index(drop=not any(table.index.names))
    table = table.loc[
        :, table.notna().any() | np.array(["Unnamed" not in str(c) for c in table], bool)
    ]
    headings = [str(heading).strip().lower() for heading in table.columns]
    cells = _cell_columns(card, headings)
    keys = [i for i, name in enumerate(headings) if i not in cells and _CARD_HEADING.search(name)]
    lines = [list(map(_cell, line)) for line in table.to_numpy(object).tolist()]
    lines = [line for line in lines if any(line[i] for i in (*cells, *keys))]
    if "game" in headings and len({line[headings.index("game")] for line in lines} - {0}) > 1:
        raise BadInput("The table has cards for several games. Give one: table[table.game == 1].")
    if not keys:
        return [[line[i] for i in cells] for line in lines], []
    labels = [
        line[keys[0]] if len(keys) == 1 else "/".join(str(line[i]) for i in keys) for line in lines
    ]
    if len(cells) != card.columns or card.rows == 1:
        return [[line[i] for i in cells] for line in lines], labels
    by_card, label = defaultdict[Written, list[list[Written]]](list), labels[0] if labels else 0
    for line, written in zip(lines, labels, strict=True):
        # A label may be written only beside a card's first row.
        full = len(by_card.get(label, ())) >= card.rows
        label = written if full or any(line[i] for i in keys) else label
        by_card[label].append(line)
    if "row" in headings:
        for rows in by_card.values():
            rows.sort(key=lambda line: str(line[headings.index("row")]).zfill(4))
    return [[[line[i] for i in cells] for line in rows] for rows in by_card.values()], [*by_card]


def _laid_out(card: Card, given: Any, by_column: bool) -> list[list[Written]]:
    """One card as a list of rows, which is empty if it has the wrong size."""
    shape, flat = (card.rows, card.columns), [_cell(value) for value in given.ravel().tolist()]
    if given.shape == (card.numbers,) and isinstance(card, Grid):
        for place in sorted(
            c * card.rows + r if by_column else r * card.columns + c for r, c in card.free
        ):
            flat.insert(place, 0)
    if any(isinstance(value, list) for value in given.flat):
        return []
    if len(flat) != card.rows * card.columns or given.shape not in (shape, (given.size,)):
        return []
    order: Any = "F" if by_column and given.ndim == 1 else "C"
    return list(np.array(flat, dtype=object).reshape(shape, order=order).tolist())


def _flat_by_column(card: Card, cards: Sequence[Any]) -> bool:
    """Whether flat cards run down their columns, as B1 to B5 do. Only column ranges can tell."""

    def fault_count(by_column: bool) -> int:
        return sum(len([*faults(card, _laid_out(card, one, by_column))]) for one in cards[:20])

    return fault_count(True) < fault_count(False)


def _words_on(card: Card, cards: list[list[list[Written]]]) -> list[str]:
    """The words in alphabetical order, if these are cards of words. It numbers them in place."""
    held = [
        (row, c)
        for rows in (cards if card.one_pool else [])
        for r, row in enumerate(rows)
        for c in range(card.columns)
        if row[c] and (r, c) not in card.free
    ]
    if 2 * sum(isinstance(row[c], str) for row, c in held) <= len(held):
        return []
    words = sorted({str(row[c]).casefold(): str(row[c]) for row, c in held}.values())
    if len(words) > card.total_balls:
        raise BadInput(
            f"The cards hold {len(words):,} different words, for {card.total_balls:,} balls."
        )
    balls = {word.casefold(): ball for ball, word in enumerate(words, start=1)}
    for row, c in held:
        row[c] = balls[str(row[c]).casefold()]
    return words


def given_cards(card: Card, cards: Any) -> GivenCards:
    """The cards in an array, a list or a DataFrame, or one `BadInput` naming the illegal ones."""
    checked_card(card)
    cards, labels = _from_table(card, cards) if hasattr(cards, "columns") else (cards, [])
    cards = cards.tolist() if hasattr(cards, "iloc") else cards  # A Series may hold the cards.
    if not isinstance(cards, list | tuple | np.ndarray):
        raise BadInput("Give the cards as a DataFrame, an array or a list.")
    whole(len(cards) // card.rows, "The number of cards", 0, MAX_DEALT)  # It refuses at once.
    each = [np.array(one, dtype=object) for one in cards]
    if not labels and all(one.shape == (card.columns,) for one in each):
        each = [np.array(each[i : i + card.rows]) for i in range(0, len(each), card.rows)]
    count = whole(len(each), "The number of cards", most=MAX_DEALT)
    by_column = _flat_by_column(card, each)
    found = [_laid_out(card, one, by_column) for one in each]
    words = _words_on(card, found)
    return GivenCards(checked_cards(card, found, labels), labels or range(1, count + 1), words)


def given_calls(card: Card, calls: Any, words: Sequence[str] = ()) -> tuple[int, ...]:
    """The balls in a list of calls, or `BadInput` if one is not a ball or comes twice.

    With the cards' `words`, the calls are words too, and may include some that no card holds.
    """
    column = np.array(calls, dtype=object)
    if isinstance(calls, Set | Mapping) or column.size not in column.shape[:2]:
        raise BadInput("Give the calls as a list, in the order in which they were made.")
    cells = list(map(_cell, column.ravel().tolist()))
    while cells and not cells[-1] and str(column.flat[len(cells) - 1]) != "0":
        cells.pop()  # A short column of a table ends in blanks.
    known = {word.casefold(): ball for ball, word in enumerate(words, start=1)}
    made: dict[int, int] = {}
    for call, cell in enumerate(cells, start=1):
        if words and isinstance(cell, str):
            known.setdefault(cell.casefold(), len(known) + 1)
        ball = known.get(str(cell).casefold(), 0) if words else cell
        if isinstance(ball, str) or not 1 <= ball <= card.total_balls:
            balls = f"{card.total_balls:,} {'words' if words else 'balls'}"
            raise BadInput(f"Call {call:,} is {cell or '0 or a blank'}, not one of the {balls}.")
        if made.setdefault(ball, call) != call:
            raise BadInput(f"Calls {made[ball]:,} and {call:,} are both {cell}. A ball comes once.")
    return tuple(made)
