"""Reading a list as it is typed, pasted or opened, by the host's choice or else by a guess.

This happens once, so a list that is already in a link is never tidied again.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from bingo.cache import once
from bingo.effort import long_ahead
from bingo.limits import MAX_LIST_BYTES, BadInput
from bingo.lists import NO_WORDS, Entry, Line, Words, cleaned
from bingo.lists.columns import is_grid, likeliest
from bingo.lists.files import TOO_LARGE, Sheet, is_workbook, sheet_of, text_of
from bingo.lists.lines import clue_at_bar
from bingo.lists.readings import LINES, TABLE, Readings, line_readings, readings
from bingo.lists.tables import ListTable, within_rows

AS_TYPED, CELLS, JOINED = "as typed", "one item in each cell", "one item in each row"
QUICK_LENGTH = 30_000
"""The most characters to read at once.

A longer text is read in the worker, where it keeps no other visitor waiting.
"""


@dataclass(frozen=True)
class ListChoice:
    """The host's choice of reading, sheet and columns. Whatever is not chosen is guessed."""

    reading: str = ""
    sheet: int | None = None
    items: int | None = None
    answers: int | None = None


NO_CHOICE = ListChoice()


@dataclass(frozen=True)
class Arrival:
    """A list as it was read: every line, the choice used, and the names of the other readings."""

    lines: Sequence[Line]
    choice: ListChoice = NO_CHOICE
    others: Sequence[str] = ()
    table: ListTable | None = None
    sheets: Sequence[str] = ()
    is_unicode: bool = True

    @once
    def words(self) -> Words:
        """The list, from the lines that are not left out."""
        return Words.of(entry for entry, left_out in self.lines if not left_out)


def _key(entry: Entry) -> tuple[str, ...]:
    """A key that is equal for an entry and its repeats.

    Case counts only in texts of under three characters, such as Co and CO.
    """
    return tuple(text if len(text) < 3 else text.casefold() for text in entry)


def _once_each(lines: Iterable[Line], seen: set[tuple[str, ...]]) -> Iterator[Line]:
    """The lines that are not empty, with any that has been `seen` left out as a repeat."""
    for line in lines:
        if line.entry.clue and line.left_out:
            yield line
        elif line.entry.clue:
            yield Line(line.entry, "repeat" if _key(line.entry) in seen else "")
            seen.add(_key(line.entry))


def _table_readings(table: ListTable) -> list[str]:
    """The names of the readings that suit a table, with the likeliest first."""
    if is_grid(table.columns):
        return [CELLS, TABLE]
    worded = sum(column.worded for column in table.columns)
    return [TABLE, *[CELLS] * (worded > 1), *[JOINED] * (worded == 2)]


def _chosen(found: Readings, choice: ListChoice, around: Sequence[str] = ()) -> Arrival:
    """The list by the chosen reading and columns, or else by the likeliest."""
    names, table = list(found), found.get(TABLE)
    if isinstance(table, ListTable) and {names[0], choice.reading} & {TABLE, CELLS, JOINED}:
        names = [*_table_readings(table), *(name for name in names if name != TABLE)]
    name = choice.reading if choice.reading in names else names[0]
    read, items, answers = found.get(name, table), None, None
    if not isinstance(read, ListTable):
        lines: Iterable[Line] = read or []
    elif name != TABLE or not read.rows:
        lines = read.joined() if name == JOINED else read.every_cell()
    else:
        items, answers = likeliest(read.columns)
        if choice.items is not None:
            items, answers = choice.items, choice.answers
        lines = read.lines(items, answers)
    chat = (Line.plain(line, "outside the list") for line in around)
    every = list(_once_each([*chat, *lines], set()))
    within_rows(len(every))
    shown = read if isinstance(read, ListTable) and read.columns[1:] else None
    tapped = {TABLE} if shown else set()  # Its columns have their own buttons.
    others = [each for each in names if each not in {name, *tapped}]
    return Arrival(every, ListChoice(name, choice.sheet, items, answers), others, shown)


def _edited(lines: Sequence[str], before: Words) -> Arrival:
    """The list after an edit. Its old lines stay as they are, and a block of new ones is tidied."""
    old, every = {*before.entries}, list[Line]()
    seen = {_key(entry) for entry in map(Entry.read, lines) if entry in old}
    read = clue_at_bar if before.has_clues else Entry.read
    for is_old, group in groupby(lines, lambda line: Entry.read(line) in old):
        block = list(group)
        if is_old:
            every += (Line(Entry.read(line)) for line in block)
        elif block[2:]:
            found, around = readings("\n".join(block))
            every += _once_each(_chosen(found, NO_CHOICE, around).lines, seen)
        else:
            every += _once_each((Line(read(cleaned(line))) for line in block), seen)
    within_rows(len(every))
    return Arrival(every)


def arrive(
    text: str, choice: ListChoice = NO_CHOICE, before: Words = NO_WORDS, suffix: str = ""
) -> Arrival:
    """The list read from a text.

    A text that keeps at least half of the list `before` is read as an edit of that list.
    """
    if len(text.encode(errors="replace")) > MAX_LIST_BYTES:
        raise BadInput(TOO_LARGE)
    if len(text) > QUICK_LENGTH:
        long_ahead()
    text = text.removeprefix("\ufeff")
    lines = [line for line in text.splitlines() if line.strip()]
    typed = Words.of(map(Entry.read, lines[: 2 * QUICK_LENGTH]))
    if choice.reading == AS_TYPED:
        within_rows(len(lines))
        return Arrival(list(map(Line, typed.entries)), choice, [LINES])
    if before.entries and 2 * len({*before.entries} & {*typed.entries}) >= len(before.entries):
        arrival = _edited(lines, before)
    else:
        found, around = readings(text, suffix)
        arrival = _chosen(found, choice, around)
    if arrival.words == typed or arrival.table or LINES in arrival.others:
        return arrival
    return replace(arrival, others=[*arrival.others, AS_TYPED])


def _sheet_readings(sheet: Sheet) -> Readings:
    """The readings of a sheet. A single column is read like the same lines in the box."""
    table = ListTable.found_in(sheet.rows)
    if table.columns[1:] or table.header_is_a_row:
        return {TABLE: table}
    return line_readings([cleaned(" ".join(row)) for row in sheet.rows])


def open_file(file: bytes, name: str, choice: ListChoice = NO_CHOICE) -> Arrival:
    """The list in a workbook or a text file."""
    if is_workbook(file):
        sheet = sheet_of(file, choice.sheet)
        arrival = _chosen(_sheet_readings(sheet), replace(choice, sheet=sheet.place))
        return replace(arrival, sheets=sheet.names)
    text, is_unicode = text_of(file)
    arrival = arrive(text, choice, suffix=name.rpartition(".")[2].lower())
    return replace(arrival, is_unicode=is_unicode)
