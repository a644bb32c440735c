"""Guessing which lines are items, and taking off the numbers, bullets and quotes around them."""

import re
from collections.abc import Sequence
from itertools import pairwise

from bingo.lists import Entry, Line, bars_in, cleaned
from bingo.lists.columns import CLUES, ITEMS, is_column_name

_NUMBER = re.compile(r"\(?\d{1,3}(?:[.)] |[.)](?=[^\W\d_]{2}))")
_COUNT = re.compile(r"#?(\d{1,3})(?:[.:)]| [-–—:])? ")
"""A leading number that may be part of the item.

It is taken off only where the numbers count up.
"""
_WORDED = re.compile(r"(?![x×] ?\d)[^\d+−×*/÷=|(-]")
_BULLET = re.compile(
    r"(?:[-*+–—·o] (?![\d(]\S*+(?:$| [-+×*/÷=|]))|[•◦▪▫‣⁃●○■□☐☑✓✔➢►\uf0b7] ?)?(?:\[[ xX]?\] )?"
)
_HEADING = re.compile(r"#{1,6} (?!of )")
_RULE = re.compile(r"[-*_=─—][-*_=─— ]{2,}|```\w*|[|,; ]+")
_EMPHASIS = re.compile(r"(?<![\w*])(\*{1,3}|_{1,3}|`|~~)(?! )([^*_`~]++)(?<! )\1(?![\w*])")
_LINK = re.compile(r"\[([^][]++)\]\((?:https?:|/|#)[^()]*+\)")
_CELL = re.compile(r'^"((?:[^"]|"")++)"$', re.MULTILINE)
_QUOTED = re.compile(r'"([^"]+)"|“([^“”]+)”|\'([^\']+)\'')


def most(found: Sequence[object]) -> bool:
    """Whether more than half of some values are true."""
    return 2 * sum(map(bool, found)) > len(found)


def without_markup(text: str) -> str:
    """A text without Markdown's emphasis and links."""
    return _EMPHASIS.sub(r"\2", _LINK.sub(r"\1", text))


def clue_at_bar(text: str) -> Entry:
    """The entry on a line of a list of clues, where a single bar divides even without spaces."""
    if len(bars := bars_in(text)) == 1 and bars[0] and "\\|" not in text:
        return Entry(text[: bars[0]].strip(), text[bars[0] + 1 :].strip())
    return Entry.read(text)


def are_clues(lines: Sequence[str]) -> bool:
    """Whether most lines have a bar that divides a clue from its answer."""
    return most([len({*clue_at_bar(cleaned(line))}) == 2 for line in lines if line.strip()])


def split_lines(text: str) -> list[str]:
    """A text's clean lines. A cell that a spreadsheet has put in quotes is one line."""

    lines = list(map(cleaned, text.splitlines()))
    joined = "\n".join(lines)
    is_usual = 2 * len(_CELL.findall(joined)) > sum(map(bool, lines))

    def unquoted(cell: re.Match[str]) -> str:
        needs_quotes = is_usual or re.search('[\n",;]', cell[1])
        return cleaned(cell[1].replace('""', '"')) if needs_quotes else cell[0]

    return _CELL.sub(unquoted, joined).split("\n")


def _unquoted(texts: dict[int, str]) -> dict[int, str]:
    """The texts without the commas at their ends or the quotes around them, if most have those."""
    if most([text.endswith((",", ";")) for text in texts.values()]):
        texts = {n: text.rstrip(",; ") for n, text in texts.items()}
    quoted = {n: text[1:-1].strip() for n, text in texts.items() if _QUOTED.fullmatch(text)}
    return texts | quoted if 2 * len(quoted) > len(texts) else texts


def unmarked(lines: Sequence[str]) -> dict[int, str]:
    """The text of each numbered or bulleted line without its marker, by the line's index."""
    counts = {n: found for n, line in enumerate(lines) if (found := _COUNT.match(line))}
    steps = [int(b[1]) - int(a[1]) == 1 for a, b in pairwise(counts.values())]
    rests = {clue_at_bar(lines[n][found.end() :]).clue for n, found in counts.items()}
    counts_up = steps[1:] and most(steps) and any(int(found[1]) < 2 for found in counts.values())
    if not counts_up or 2 * len([*filter(_WORDED.match, rests)]) <= len(counts):
        counts = {}
    texts = {}
    for n, line in enumerate(lines):
        number = counts.get(n) or _NUMBER.match(line)
        rest = _BULLET.sub("", line[number.end() if number else 0 :], count=1)
        if rest != line and not _RULE.fullmatch(line):
            texts[n] = rest
    return texts


def _not_items(lines: Sequence[str]) -> dict[int, str]:
    """The reason why each heading, rule and line of code is no item, by the line's place."""
    reasons, in_code = {}, False
    for n, line in enumerate(lines):
        in_code ^= line.startswith("```")
        if in_code or _RULE.fullmatch(line):
            reasons[n] = "markup"
        elif "|" not in line and _HEADING.match(line):
            reasons[n] = "heading"
    return reasons


def _is_title(first: str, places: Sequence[int]) -> bool:
    """Whether the first line names the list, or stands apart from lines that stand together."""
    apart = places[1] > places[0] + 1 and places[-1] - places[1] < 1.25 * (len(places) - 2)
    names_list = first.endswith(":") or is_column_name(first, ITEMS | CLUES)
    return names_list or (apart and "|" not in first)


def read_lines(lines: Sequence[str]) -> list[Line]:
    """A `Line` for each line that is not empty, tidied or marked as left out.

    Where enough of them are numbered or bulleted, only those are items.
    """
    reasons = _not_items(lines)
    places = [n for n, line in enumerate(lines) if line and n not in reasons]
    marked = {n: text for n, text in unmarked(lines).items() if n not in reasons}
    if len(marked) >= max(2, 0.4 * len(places)):
        reasons |= {n: "no number or bullet" for n in places if n not in marked}
    else:
        marked = {}
        if places[3:] and _is_title(lines[places[0]], places):
            reasons[places[0]] = "heading"
    texts = {n: marked.get(n, line) for n, line in enumerate(lines) if line}
    if marked or reasons or most([_EMPHASIS.fullmatch(text) for text in texts.values()]):
        texts = {n: without_markup(text) for n, text in texts.items()}
    texts |= _unquoted({n: text for n, text in texts.items() if n not in reasons})
    has_clues = are_clues([text for n, text in texts.items() if n not in reasons])
    read = clue_at_bar if has_clues else Entry.read
    return [
        Line(read(re.sub("^#{1,6} ", "", text) if n in reasons else text), reasons.get(n, ""))
        for n, text in texts.items()
    ]
