"""A list with an item on each line, without what its writer put around the items."""

import csv
import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from bingo.lists import cleaned

NAMES = (
    r"(?:(?:track|song|item|card|word)s? ?)?(?:name|title|text|list)s?|songs?|tracks?|words?|items?"
    r"|phrases?|squares?|terms?|entry|entries"
)
"""What a column of items is usually headed."""
_NUMBER = re.compile(r"\(?\d{1,3}(?:[.)]\s+|[.)](?=[^\W\d_]{2})|\s+[-–:]\s+(?=[^\W\d_]{2}))(?=\S)")
_COUNTED = re.compile(r"(\d{1,3})\s+(?=[^\W\d_]{2})")
_BULLET = re.compile(r"(?:[-*+–—·o]\s+|[•◦▪▫‣⁃●○■□☐☑✓✔➢►\uf0b7]\s*)?(?:\[[ xX]?\]\s+)?(?=\S)")
_HEADING = re.compile(r"#{1,6}\s+(?=\S)")
_RULE = re.compile(r"([-*_=])(?: ?\1){2,}|```\w*")
_EMPHASIS = re.compile(r"(?<![\w*])(\*{1,3}|_{1,3}|`|~~)(?=[^\s*_])(.+?)(?<=\S)\1(?![\w*])")
_LINK = re.compile(r"\[([^][]+)\]\((?:https?:|/|#)[^)]*\)")
_QUOTED = re.compile(r'"(.+)",?|“([^“”]+)”,?|\'([^\']+)\',?')


@dataclass
class Changes:
    """What tidying took away: whole `lines`, and `kinds` of marks such as the numbering."""

    lines: list[str] = field(default_factory=list)
    kinds: dict[str, None] = field(default_factory=dict)


def _unmarked(line: str) -> tuple[str, str]:
    """A line without its number or bullet, and which of those it had."""
    number = _NUMBER.match(line)
    rest = line[number.end() :] if number else line
    bullet = _BULLET.match(rest)
    if bullet and bullet.end() and not re.match(r"[-+*–—]\s+[\d(]\S*(?:$|\s+[-+×*/÷=|])", rest):
        return rest[bullet.end() :], "numbering" if number else "bullets"
    return rest, "numbering" if number else ""


def _without_titles(lines: Sequence[str], changes: Changes) -> list[str]:
    """Headings go, and so does a first line that stands apart from all the rest or names them."""
    first, *rest = [line for line in lines if line] or [""]
    start = lines.index(first) if first else 0
    apart = len(rest) > 2 and not lines[start + 1] and not _unmarked(first)[1]
    apart = apart and all(lines[lines.index(rest[0], start + 1) :][:3])
    named = len(rest) > 2 and (first.endswith(":") or re.fullmatch(NAMES, first, re.IGNORECASE))
    kept = []
    for place, line in enumerate([first, *rest]):
        if _RULE.fullmatch(line):
            changes.kinds["markup"] = None
        elif _HEADING.match(line) or (place == 0 and (apart or named)):
            changes.lines.append(_HEADING.sub("", line))
        else:
            kept.append(line)
    return kept


def _without_marks(lines: Sequence[str], changes: Changes) -> list[str]:
    """Numbers and bullets go if most lines have them. Then a bare line may be a heading."""
    counts = [_COUNTED.match(line) for line in lines]
    if len(lines) > 3 and all(m and int(m[1]) == n for n, m in enumerate(counts, start=1)):
        changes.kinds["numbering"] = None
        return [_COUNTED.sub("", line, count=1) for line in lines]
    split = list(map(_unmarked, lines))
    marked = [place for place, (_, kind) in enumerate(split) if kind]
    if len(marked) < max(2, len(lines) / 2):
        return list(lines)
    kept: list[str] = []
    for place, (line, kind) in enumerate(split):
        if kind:
            changes.kinds[kind] = None
        heading = not kind and (
            place < marked[0] or line.endswith(":") or _EMPHASIS.fullmatch(line)
        )
        (changes.lines if heading else kept).append(line)
    return kept


def _without_quotes(lines: Sequence[str], changes: Changes) -> list[str]:
    """They go if every line has them, or where a spreadsheet must have added them."""
    found = list(map(_QUOTED.fullmatch, lines))

    def bare(line: str, quoted: re.Match[str] | None) -> str:
        if not quoted or not (all(found) or re.search('[,;]|""', quoted[1] or "")):
            return line
        if quoted[1] and '"' in quoted[1].replace('""', ""):
            return line
        changes.kinds["quotes"] = None
        return next(csv.reader([line]))[0] if quoted[1] else quoted[2] or quoted[3]

    return list(map(bare, lines, found))


def tidy_lines(text: str, changes: Changes) -> list[str]:
    lines = _without_titles([cleaned(line) for line in text.splitlines()], changes)
    kept = _without_marks(lines, changes)
    if changes.kinds or changes.lines:
        plain = [_EMPHASIS.sub(r"\2", _LINK.sub(r"\1", line)) for line in kept]
        changes.kinds |= {"markup": None} if plain != kept else {}
        kept = plain
    return _without_quotes(kept, changes)
