"""Items that a host should look at before printing. They are pointed out, and never changed."""

import re
from functools import lru_cache

from bingo.lists import Words
from bingo.wording.text import quoted

LOOKED_AT = 300  # Only this many characters of each item are checked.
_IDENTIFIER = re.compile(
    r"https?://|^\w+(?::\w+)*:[a-z]\w*:\w+$|^[A-Za-z]{2,}(?:_[A-Za-z\d]+)+$|^\S+\.(?:png|jpe?g|mp3)$"
    r"|^(?=(?:.*?\d[A-Za-z]){2})(?=.*[a-z])[A-Za-z\d-]{16,}$"
)
_DOUBTS = {
    "looks unfilled": re.compile(
        r"\{\{|\$\{|\{(?:[A-Za-z_]{2,}|0)\}|%[sd]\b"
        r"|^(?:#?N/A|n/a|NaN|null|undefined|#[A-Z/0]+[!?])$"
    ),
    "looks like markup": re.compile(
        r"</[a-z]+>|<(?:br|[a-z]{2,}|[a-z]+ [a-z]+=[^<>]*) ?/?>|&#?\w+;|\]\(|`|\\[a-z]+[{\d]"
        r"|(?<!\w)(\*\*|__|~~)\w[^*]*\1|^(?:#{2,}|[-*•]) [^\W\d]{2}"
        r'|^[][{},]+$|": |^\w+: "|^[\[{] ?"'
    ),
    "looks garbled": re.compile(r"[\ufffd\x80-\x9f]|\[[\d;]+m(?!\])|Ã[\xa0-\xbf]|â[€ˆ]"),
    "looks like a heading": re.compile(r"^[^\W\d][\w ]+:$"),
    "looks like an identifier": _IDENTIFIER,
}


def is_identifier(text: str) -> bool:
    """Whether a text looks like a web address, a file's name or a database's key."""
    return (len(text) < 100 and bool(_IDENTIFIER.search(text))) or text.startswith("http")


@lru_cache(maxsize=8)  # Every frame of a slider asks about the same list.
def doubts(words: Words) -> dict[str, str]:
    """The reason to doubt each doubtful line of a list, keyed by the line as its box shows it."""
    found, spelt = {}, dict[str, str]()
    for entry in words.entries:
        texts = {entry.clue.rstrip(":")[:LOOKED_AT], entry.answer[:LOOKED_AT]}
        why = next((why for why, form in _DOUBTS.items() if any(map(form.search, texts))), "")
        answer = entry.answer
        if len(answer) > 2 and spelt.setdefault(answer.casefold(), answer) != answer:
            why = why or "differs from another only in capitals"
        if why:
            found[str(entry)] = why
    return found


def warning(found: dict[str, str]) -> str:
    """A sentence that names the first doubtful line and counts the others, if there are any."""
    if not found:
        return ""
    (line, why), *others = found.items()
    more = f" Check {len(others)} more too." if others else ""
    return f"{quoted(line)} {why}.{more}"
