"""The ways in which a text can be read as a list: as a table, or as lines."""

import re
from collections.abc import Iterable
from contextlib import suppress

from bingo.limits import BadInput
from bingo.lists import Entry, Line, cleaned
from bingo.lists.columns import MOST_TITLES, names_in
from bingo.lists.lines import are_clues, most, read_lines, split_lines, unmarked, without_markup
from bingo.lists.nested import json_table, looks_like_json, looks_like_yaml, yaml_table
from bingo.lists.tables import ListTable, Rows, markdown_rows, split_rows, within_rows

Readings = dict[str, ListTable | list[Line]]
"""The possible readings of a text, by name, with the likeliest first."""

TABLE, LINES, COMMAS = "a table", "one item on each line", "items between commas"
PARAGRAPHS, SUMS = "one item in each paragraph", "clues, with answers after ="
_FENCED = re.compile(r"^```\w*+ *+\n(.*?)(?:^``` *+$|\Z)", re.MULTILINE | re.DOTALL)
_IN_COLUMNS = re.compile(r"[^|(]++(?:\| *+[^|)]++){2,}+\|?")
_IN_PROSE = re.compile(r"[,;] |(?<=\d),(?=\d{3}\b)|^\d++,(?=\d++$)", re.MULTILINE)


def _between_commas(lines: list[str]) -> list[Line]:
    """The items between commas, or between the semicolons or bars that stand for them."""
    text = re.sub("[，、،]", ",", "\n".join(lines))
    text = re.sub("“([^“”,]*+,[^“”]*+)”", r'"\1"', text)
    delimiter = max(",;|", key=text.count)
    items = [cleaned(cell) for row in split_rows(text, delimiter) for cell in row]
    within_rows(len(items))
    return read_lines(list(filter(None, items)))


def _sums(lines: Iterable[Line]) -> list[Line]:
    """The lines as clues, each with what follows its last equals sign as its answer."""

    def divided(entry: Entry) -> Entry:
        clue, _, answer = map(str.strip, entry.clue.rpartition("="))
        return Entry(clue, answer) if clue and entry.clue == entry.answer else entry

    return [Line(divided(entry), left_out) for entry, left_out in lines]


def line_readings(lines: list[str]) -> Readings:
    """The readings of some clean lines that are not a table."""
    plain = read_lines(lines)
    found: Readings = {LINES: plain}
    items = [line.entry.clue for line in plain if not line.left_out]
    if most(["=" in item.strip("=") for item in items]) and not are_clues(lines):
        found[SUMS] = _sums(plain)
    blocks = list(filter(None, map(cleaned, "\n".join(lines).split("\n\n"))))
    if 2 < len(blocks) < len(items) and len(unmarked(lines)) < 2:
        found[PARAGRAPHS] = read_lines(blocks)
    return found


def _nested(text: str, suffix: str) -> ListTable | None:
    """The table in JSON or YAML. A text that only looks like YAML may be plain lines."""
    if suffix in ("yaml", "yml"):
        return yaml_table(text)
    if (suffix == "json" and text.strip()) or looks_like_json(text):
        return json_table(text)
    with suppress(BadInput):
        return yaml_table(text) if looks_like_yaml(text) else None
    return None


def _fenced(text: str) -> tuple[str, list[str]] | None:
    """A block of code and the lines around it, where it holds the list and they are only chat."""
    if not (block := _FENCED.search(text)):
        return None
    around = [line for line in split_lines(text.replace(block[0], "", 1)) if line]
    return (block[1], around) if len(around) < 6 and len(unmarked(around)) < 2 else None


def _delimited(text: str, delimiters: str) -> tuple[Rows, str]:
    """The rows of a text and their delimiter, which is the one that divides the most lines.

    There are no rows unless it divides most of the lines, or a header.
    """
    splits = [(split_rows(text, each), each) for each in delimiters if each in text]
    rows, delimiter = max(
        splits, default=([], ""), key=lambda split: sum(len(row) > 1 for row in split[0])
    )
    is_headed = any(names_in(row) > 1 for row in rows[: MOST_TITLES + 1])
    is_table = rows[1:] and (is_headed or most([len(row) > 1 for row in rows]))
    return rows if is_table else [], delimiter


def _plain_readings(text: str, suffix: str) -> Readings:
    """The readings of any other text: a Markdown table, clues, delimited cells, or lines."""
    raw = [line for line in text.splitlines() if line.strip(" \t,;")]
    within_rows(len(raw))
    rows, around = markdown_rows(raw)
    if rows:
        cells = [[without_markup(cleaned(cell)) for cell in row] for row in rows]
        return {TABLE: ListTable.found_in(cells, [line.lstrip("# ") for line in around])}
    found = line_readings(split_lines(text))
    bars = "|" if most([_IN_COLUMNS.fullmatch(line) for line in raw]) else ""
    if are_clues(raw) and not bars:
        return found
    rows, delimiter = _delimited(re.sub("([,;])\t", r"\1", text), f"{bars}\t;,")
    if (table := ListTable.found_in(rows)).columns[1:] or table.header_is_a_row:
        is_prose = delimiter in ",;" and 2 * len(_IN_PROSE.findall(text)) > text.count(delimiter)
        if table.header_is_a_row or suffix == "csv" or not is_prose:
            return {TABLE: table} | ({} if table.header_is_a_row else {LINES: found[LINES]})
        found[TABLE] = table
    commas = [len(re.findall(f"[,，、،;{bars}]", line)) for line in raw]
    if (commas == [1] or sum(commas) > 1.5 * len(raw)) and all(commas[1:-1]):
        return found if unmarked(raw) else {COMMAS: _between_commas(raw)} | found
    return found


def readings(text: str, suffix: str = "") -> tuple[Readings, list[str]]:
    """The readings of a text from a file with this suffix, and any lines around its list."""
    text = re.sub(r'\A"?sep=.+\n', "", re.sub(r"\r\n?", "\n", text))
    text, around = (not looks_like_json(text) and _fenced(text)) or (text, [])
    if table := _nested(text, "" if around else suffix):
        return {TABLE: table}, around
    return _plain_readings(text, suffix), around
