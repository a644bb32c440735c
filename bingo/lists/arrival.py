"""Tidying a list once, when it is typed, pasted or opened, and saying what that did."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import groupby

from charset_normalizer import from_bytes

from bingo.limits import MAX_ITEMS, MAX_LIST_BYTES, BadInput
from bingo.lists import NO_WORDS, Entry, Words, cleaned
from bingo.lists.lines import Changes, tidy_lines
from bingo.lists.tables import is_json, table_in
from bingo.wording.numbers import counted, listed
from bingo.wording.text import named

AS_TYPED, LINES, COMMAS = "as typed", "one on each line", "split at commas"
WORKBOOKS = ".xlsx", ".xlsm", ".xls", ".ods", ".numbers"
TOO_LARGE = f"That is more than the limit of {MAX_LIST_BYTES / 10**6:g} MB for a list."
MOST_LINES = 10 * MAX_ITEMS


@dataclass(frozen=True)
class Arrival:
    """A tidy list, what was done to it, and the other ways in which it could be read."""

    words: Words
    said: str = ""
    others: tuple[str, ...] = ()


def text_of(file: bytes, name: str) -> str:
    if name.lower().endswith(WORKBOOKS):
        raise BadInput(
            "A workbook cannot be opened here. In it, select the column that holds your list, "
            "copy that, and paste it into the box."
        )
    if len(file) > MAX_LIST_BYTES:
        raise BadInput(TOO_LARGE)
    text = from_bytes(file, cp_isolation=["utf_8", "utf_16", "cp1252"]).best()
    if text is None:
        raise BadInput(
            "That is not a text file. Open it, copy the list, and paste it into the box."
        )
    return str(text)


def _plain(items: Iterable[str]) -> list[Entry]:
    return list(map(Entry.read, items))


def _unfenced(text: str) -> str:
    """Without the fence of a chat program's code, or rows that hold only separators."""
    return re.sub(r"(?m)^(?:```\w*|\|) *$\n?", "", re.sub(r"\r\n?", "\n", text))


def _readings(text: str) -> dict[str, tuple[list[Entry], Changes]]:
    """By their names, the likeliest first."""
    changes, table = Changes(), table_in(text := _unfenced(text))
    lines = tidy_lines(text, changes)
    found = {LINES: (_plain(lines), changes)}
    commas = [len(re.findall("[,，、،;]", line)) for line in lines]
    if table and table.rows:
        kinds = ["JSON around it"] if is_json(text) else ["header row"] if table.header else []
        left = Changes([*table.titles], dict.fromkeys(kinds))
        read = {name: (entries, left) for name, entries in table.readings().items()}
        if {"bullets", "numbering"} & {*changes.kinds} and len(table.columns) < 3:
            return found | (read if table.doubtful else {})
        return found | read if table.doubtful else read
    if lines and (sum(commas) > 1.5 * len(lines) or commas == [1]) and min(commas[:-1], default=1):
        items = (item for line in lines for item in re.split("[,，、،;]", line))
        return {COMMAS: (_plain(tidy_lines("\n".join(items), changes)), changes)} | found
    return found


def _once_each(
    entries: Iterable[Entry], repeats: list[str], first: Iterable[Entry] = ()
) -> Iterator[Entry]:
    """Case does not tell items apart, except for single letters. An answer keeps its first form."""

    def key(text: str) -> str:
        return text if len(text) == 1 else text.casefold()

    seen = {tuple(map(key, entry)) for entry in first}
    spelt = {key(entry.answer): entry.answer for entry in first}
    for entry in entries:
        if (both := tuple(map(key, entry))) in seen:
            repeats.append(entry.clue)
        elif entry.clue:
            seen.add(both)
            yield entry._replace(answer=spelt.setdefault(key(entry.answer), entry.answer))


def _said(changes: Changes, repeats: list[str]) -> str:
    title = "the heading" if len(changes.lines) == 1 else "the headings"
    parts = [f"{title} {named(changes.lines)}"] if changes.lines else []
    parts += (f"the {kind}" for kind in changes.kinds)
    parts += [f"{counted(len(repeats), 'repeat')} ({named(repeats)})"] if repeats else []
    return f"Left out {listed(parts)}." if parts else ""


def _edited(text: str, before: Words) -> Arrival:
    """The lines that were there stay as they are. A block of new ones is tidied by itself."""
    old, entries, changes, repeats = {*before.entries}, list[Entry](), Changes(), list[str]()
    lines = [line for line in text.splitlines() if cleaned(line)]
    kept = [entry for entry in _plain(lines) if entry in old]
    for is_old, group in groupby(lines, lambda line: Entry.read(line) in old):
        run = list(group)
        new, more = _plain(run), Changes()
        if run[2:] and not is_old:
            new, more = next(iter(_readings("\n".join(run)).values()))
        changes.lines += more.lines
        changes.kinds |= more.kinds
        entries += new if is_old else _once_each(new, repeats, [*kept, *entries])
    repeats += [entry.clue for entry, times in Counter(kept).items() if times > 1]
    said = _said(changes, repeats)
    return Arrival(Words.of(entries), said, (AS_TYPED,) if said else ())


def arrive(text: str, reading: str = "", before: Words = NO_WORDS) -> Arrival:
    """The list in a text, by the `reading` of that name or else by the likeliest."""
    if len(text.encode(errors="replace")) > MAX_LIST_BYTES:
        raise BadInput(TOO_LARGE)
    text = text.removeprefix("\ufeff")
    lines = [line for line in text.splitlines() if line.strip(" \t,;")]
    if len(lines) > MOST_LINES and not is_json(text):
        raise BadInput(f"That is {len(lines):,} lines, and the limit is {MAX_ITEMS} items.")
    typed = Words.read(text)
    if reading == AS_TYPED:
        twice = len(lines) > len(typed.entries)
        return Arrival(typed, f"Kept as typed{', with each line once' if twice else ''}.")
    if not reading and 2 * len({*before.entries} & {*typed.entries}) >= max(1, len(before.entries)):
        return _edited(text, before)
    readings, repeats = _readings(text), list[str]()
    reading = reading if reading in readings else next(iter(readings))
    entries, changes = readings[reading]
    words = Words.of(_once_each(entries, repeats))
    others = {
        Words.of(_once_each(each, [])): name for name, (each, _) in reversed(readings.items())
    }
    choices = [name for name in readings if name in others.values() and name != others[words]]
    how = f"Read as {reading}." if choices else ""
    if words == typed and not choices and not repeats:
        return Arrival(words)
    undo = [AS_TYPED] if words != typed else []
    said = f"{how} {_said(changes, repeats)}".strip() or "Tidied."
    return Arrival(words, said, (*choices, *undo))
