"""JSON and YAML, flattened into one table that keeps every group. Each value stays as written."""

import json
import re
from collections import Counter
from collections.abc import Iterator
from statistics import median
from typing import Any

from bingo.limits import MAX_LIST_BYTES, BadInput
from bingo.lists import cleaned
from bingo.lists.files import within_cells
from bingo.lists.tables import ListTable, within_rows

FlatRecord = dict[str | int, str]
"""A row's cells, by the names of their columns or else by their places."""

MAX_DEPTH, MAX_GROWTH = 20, 10
TOO_DEEP = f"That is nested more deeply than the limit of {MAX_DEPTH} levels."
_JSON = re.compile(r'\s*+(?:\[\s*+){0,99}+(?:\{\s*+"|(?<=[\[\s])")|\s*+\[[-\d.,\s]++\]\s*+\Z')
_YAML = re.compile(r"^(?: *+- ++\w++: .*+|\w++: *+)\n ++\w++:\s", re.MULTILINE)


def looks_like_json(text: str) -> bool:
    """Whether a text starts as JSON does, which a list of sets or of intervals does not."""
    return text.lstrip().startswith(("[", "{")) and bool(_JSON.match(text))


def looks_like_yaml(text: str) -> bool:
    """Whether a text has keys under keys, or under dashes."""
    return bool(_YAML.search(text))


def json_table(text: str) -> ListTable:
    """The table in a JSON text."""
    try:
        data = json.loads(text, parse_int=str, parse_float=str, parse_constant=str, strict=False)
    except RecursionError:
        raise BadInput(TOO_DEEP) from None
    except json.JSONDecodeError as error:
        raise BadInput(f"That looks like JSON, but has a fault on line {error.lineno}.") from None
    return _table(data, len(text))


def yaml_table(text: str) -> ListTable | None:
    """The table in a YAML text, or None if the text is only plain lines.

    The loader runs no tags.
    """
    import yaml

    try:
        depth = 0  # The loader itself has no limit, and would overflow the stack.
        for event in yaml.parse(text, yaml.CBaseLoader):
            depth += isinstance(event, yaml.CollectionStartEvent)
            depth -= isinstance(event, yaml.CollectionEndEvent)
            if depth > MAX_DEPTH:
                raise BadInput(TOO_DEEP)
        documents = list(filter(None, yaml.load_all(text, yaml.CBaseLoader)))
    except (yaml.YAMLError, UnicodeError) as error:
        mark = getattr(error, "problem_mark", None)
        place = f" on line {mark.line + 1}" if mark else ""
        raise BadInput(f"That looks like YAML, but has a fault{place}.") from None
    if all(isinstance(each, str) for each in documents):
        return None
    return _table(documents[0] if len(documents) == 1 else documents, len(text))


def _as_text(data: object, length: int) -> Any:
    """A copy of parsed data whose values are clean strings.

    It raises `BadInput` if the data is nested too deeply, or if aliases make it too much longer
    than the `length` of its source.
    """
    room = min(MAX_GROWTH * (length + 1), 2 * MAX_LIST_BYTES)

    def copy(value: object, depth: int) -> Any:
        nonlocal room
        room -= 1 + (len(value) if isinstance(value, str) else 0)
        if room < 0:
            raise BadInput(
                f"Its aliases make that more than {MAX_GROWTH} times as long, the limit."
            )
        if not isinstance(value, list | dict):
            return cleaned(str(value)) if value is not None else ""
        if depth == MAX_DEPTH:
            raise BadInput(TOO_DEEP)
        if isinstance(value, list):
            return [copy(each, depth + 1) for each in value]
        return {copy(key, depth): copy(each, depth + 1) for key, each in value.items()}

    return copy(data, 0)


def _leaves(value: Any, path: str = "") -> Iterator[tuple[str, str]]:
    """Each string inside a value, with the end of the path of keys that leads to it."""
    if isinstance(value, str):
        yield path, value
    elif isinstance(value, list):
        for each in value:
            yield from _leaves(each, path)
    else:
        for key, each in value.items():
            yield from _leaves(each, f"{path} {key}"[-80:].strip())


def _record(value: dict[str, Any]) -> FlatRecord:
    """A mapping as one row. A list inside it becomes one cell, with a line for each value."""
    cells: dict[str, list[str]] = {}
    for path, text in _leaves(value):
        cells.setdefault(path, []).append(text)
    return {path: "\n".join(texts) for path, texts in cells.items()}


def _are_records(values: list[Any]) -> bool:
    """Whether some values are mappings that all have text under most of the same keys."""
    if len(values) < 2 or not all(isinstance(each, dict) for each in values):
        return False
    keys = ({key for key, text in each.items() if isinstance(text, str)} for each in values)
    return 4 * len(set.intersection(*keys)) >= max(1, median(map(len, values)))


def _records(value: Any, group: str, pairs: list[list[str]]) -> Iterator[FlatRecord]:
    """The rows in a value. Keys with plain values that belong to no row are added to `pairs`."""
    if isinstance(value, str):
        pairs.append([group, value])
    elif isinstance(value, dict) and _are_records([*value.values()]):
        yield from ({**_record(each), "key": key} for key, each in value.items())
    elif isinstance(value, dict):
        for key, each in value.items():
            yield from _records(each, key, pairs)
    else:
        yield from _listed_records(value, group, pairs)


def _listed_records(values: list[Any], group: str, pairs: list[list[str]]) -> Iterator[FlatRecord]:
    """The rows in a list. A mapping is a row, unless it has just one key, which no other has."""
    keys = Counter(key for each in values if isinstance(each, dict) for key in each)
    has_text = any(isinstance(each, str) for each in values)
    is_grid = len({len(each) if isinstance(each, list) else 0 for each in values}) == 1
    for each in values:
        is_alone = isinstance(each, dict) and [keys[key] for key in each] == [1]
        if isinstance(each, str):
            yield {"group": group, "item": each}
        elif is_alone and has_text:  # YAML reads "- Note: hats" as a mapping.
            for key, text in _leaves(each):
                yield {"group": group, "item": cleaned(f"{key}: {text}")}
        elif isinstance(each, dict) and not (is_alone and keys.total() == len(values) > 1):
            row = _record(each)
            yield {
                "group": group,
                **({"item": next(iter(row.values()))} if has_text and row else row),
            }
        elif is_grid and isinstance(each, list) and all(isinstance(cell, str) for cell in each):
            yield dict(enumerate(each))
        else:
            yield from _records(each, group, pairs)


def _table(data: object, length: int) -> ListTable:
    """The table of some data's rows, or of its keys and values where those are far more."""
    pairs: list[list[str]] = []
    records = list(_records(_as_text(data, length), "", pairs))
    if len(pairs) > 2 * len(records):
        others = [text for record in records for key, text in record.items() if key != "group"]
        return ListTable.of(pairs, ["", ""], others)
    within_rows(len(records))
    keys = list(dict.fromkeys(key for record in records for key in record))
    within_cells(len(records) * len(keys))
    if len({record.get("group") for record in records}) == 1:
        keys = [key for key in keys if key != "group"]
    rows = [[record.get(key, "") for key in keys] for record in records]
    settings = [": ".join(filter(None, pair)) for pair in pairs]
    if all(isinstance(key, int) for key in keys):
        return ListTable.found_in(rows, settings)
    return ListTable.of(rows, [key if isinstance(key, str) else "" for key in keys], settings)
