"""A list with an item on each line, without what its writer put around the items."""

import re
from collections.abc import Sequence
from itertools import pairwise

from bingo.lists import Entry, Line, bars_in, cleaned
from bingo.lists.columns import is_column_name

_NUMBER = re.compile(r"\(?\d{1,3}(?:[.)] |[.)](?=[^\W\d_]{2}))")
_COUNT = re.compile(r"#?(\d{1,3})(?:[.:)]| [-–—:])? (?![-+−×x*/÷=]? ?[\d(]|[=|])")
"""A number that may be part of the item, so it is taken off only where the numbers count up."""
_BULLET = re.compile(
    r"(?:[-*+–—·o] (?![\d(]\S*+(?:$| [-+×*/÷=|]))|[•◦▪▫‣⁃●○■□☐☑✓✔➢►\uf0b7] ?)?(?:\[[ xX]?\] )?"
)
_HEADING = re.compile(r"#{1,6} (?!of )")
_RULE = re.compile(r"[-*_=─—][-*_=─— ]{2,}|```\w*|[|,; ]+")
_EMPHASIS = re.compile(r"(?<![\w*])(\*{1,3}|_{1,3}|`|~~)(?! )([^*_`~]++)(?<! )\1(?![\w*])")
_LINK = re.compile(r"\[([^][]++)\]\((?:https?:|/|#)[^()]*+\)")
_CELL = re.compile(r'^"((?:[^"]|"")++)"$', re.MULTILINE)
_QUOTED = re.compile(r'"([^"]+)"|“([^“”]+)”|\'([^\']+)\'')


def most(found: Sequence[object], share: float = 0.5) -> bool:
    """Whether more than this share of some values are true."""
    return sum(map(bool, found)) > share * len(found)


def without_markup(text: str) -> str:
    """A text without Markdown's emphasis and links."""
    return _EMPHASIS.sub(r"\2", _LINK.sub(r"\1", text))


def clue_at_bar(text: str) -> Entry:
    """A line of a list of clues, where a single bar divides even without spaces around it."""
    if text.count("|") == 1 and bars_in(text) and text[0] != "|" and "\\|" not in text:
        return Entry(*map(str.strip, text.split("|")))
    return Entry.read(text)


def are_clues(lines: Sequence[str]) -> bool:
    """Whether most lines have a bar that divides a clue from its answer."""
    return most([len({*clue_at_bar(cleaned(line))}) == 2 for line in lines if line.strip()])


def split_lines(text: str) -> list[str]:
    """A text's clean lines. A cell that a spreadsheet has put in quotes is one line."""

    def unquoted(cell: re.Match[str]) -> str:
        needs_quotes = re.search('[\n",;]', cell[1])
        return cleaned(cell[1].replace('""', '"')) if needs_quotes else cell[0]

    return _CELL.sub(unquoted, "\n".join(map(cleaned, text.splitlines()))).split("\n")


def _unquoted(texts: dict[int, str]) -> dict[int, str]:
    """The texts without the commas at their ends or the quotes around them, if most have those."""
    if most([text.endswith((",", ";")) for text in texts.values()]):
        texts = {n: text.rstrip(",; ") for n, text in texts.items()}
    quoted = {n: text[1:-1].strip() for n, text in texts.items() if _QUOTED.fullmatch(text)}
    return texts | quoted if 2 * len(quoted) > len(texts) else texts


def unmarked(lines: Sequence[str]) -> dict[int, str]:
    """The text of each line that has a number or a bullet, without that, by the line's place."""
    counts = {n: found for n, line in enumerate(lines) if (found := _COUNT.match(line))}
    steps = [int(b[1]) - int(a[1]) == 1 for a, b in pairwise(counts.values())]
    rests = {clue_at_bar(lines[n][found.end() :]).clue for n, found in counts.items()}
    from_one = any(int(found[1]) < 2 for found in counts.values())
    if len(steps) < 2 or not (from_one and most(steps)) or 2 * len(rests) <= len(counts):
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
    colons_head = not most([line.endswith(":") for line in lines if line])
    for n, line in enumerate(lines):
        in_code ^= line.startswith("```")
        if in_code or _RULE.fullmatch(line):
            reasons[n] = "markup"
        elif "|" not in line and (_HEADING.match(line) or (colons_head and line.endswith(":"))):
            reasons[n] = "heading"
    return reasons


def _is_title(lines: Sequence[str], places: Sequence[int]) -> bool:
    """Whether the first line names the list, or stands apart from lines that stand together."""
    if len(places) < 4:
        return False
    clue, answer = clue_at_bar(lines[places[0]])
    apart = places[1] > places[0] + 1 and places[-1] - places[1] < 1.25 * (len(places) - 2)
    return (apart and clue == answer) or (is_column_name(clue) and is_column_name(answer))


def read_lines(lines: Sequence[str]) -> list[Line]:
    """Each line that is not empty. Where most are numbered or bulleted, those are the items."""
    reasons = _not_items(lines)
    places = [n for n, line in enumerate(lines) if line and n not in reasons]
    marked = {n: text for n, text in unmarked(lines).items() if n not in reasons}
    if len(marked) >= max(2, 0.4 * len(places)):
        reasons |= {n: "no number or bullet" for n in places if n not in marked}
    else:
        marked = {}
        reasons |= {places[0]: "heading"} if _is_title(lines, places) else {}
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
