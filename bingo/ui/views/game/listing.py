"""A host's own list: its two parameters, and the box in which it is typed, pasted or opened."""

import json
from base64 import b64decode
from functools import lru_cache

from bingo.limits import MAX_LIST_BYTES, BadInput
from bingo.lists import NO_WORDS, Words
from bingo.lists.arrival import AS_TYPED, TOO_LARGE, Arrival, arrive, text_of
from bingo.ui.kit import Control, Data
from bingo.ui.link import Changes, Link
from bingo.ui.link.words import PackedWords, PlainWords, link_bytes
from bingo.wording.numbers import capital, counted
from bingo.wording.text import named, unbolded

WORDS = PlainWords("words", "Your list", NO_WORDS)
PACKED = PackedWords("list", "Your list", NO_WORDS)
PARAMETERS = WORDS, PACKED
LONGEST_PLAIN = 4_000  # Bytes in a link. Some servers refuse twice as many.
EMPTY = (
    "Type or paste your words, songs or sums, one on each line.\n\nA clue and its answer: 5² | 25"
)


def read(link: Link) -> Words:
    return link.read(PACKED if link.text(PACKED) else WORDS)


def in_force(link: Link) -> Words:
    """The list, if this game has one."""
    used = [field for field in PARAMETERS if link.prefix + field.name in link.used]
    return link.value(used[0]) if used else NO_WORDS


def written(words: Words, shortest: bool = False) -> Changes:
    """A list as a link holds it: so that people can read it, if that is possible and short."""
    packed, plain = PACKED.write(words), WORDS.write(words)
    if WORDS.holds(words) and link_bytes(plain) <= (len(packed) if shortest else LONGEST_PLAIN):
        return {WORDS.name: plain, PACKED.name: None}
    return {WORDS.name: None, PACKED.name: packed}


@lru_cache(maxsize=2)
def _sent(message: str) -> Arrival:
    """From a `file` in base 64 with its `name`, or a `text`, and perhaps a `reading` of it."""
    try:
        sent = json.loads(message)
        text = sent["text"] if "text" in sent else text_of(b64decode(sent["file"]), sent["name"])
        found = arrive(text, sent["reading"])
    except BadInput:
        raise
    except (ValueError, KeyError, TypeError):
        raise BadInput("That file did not arrive whole. Open it again.") from None
    if not found.words.entries:
        raise BadInput("That file has no list in it.")
    return found


def _told(arrival: Arrival) -> Data:
    names = (("Keep as typed" if each == AS_TYPED else capital(each)) for each in arrival.others)
    return {"said": arrival.said, "others": list(zip(arrival.others, names, strict=True))}


def box(link: Link, also: Changes) -> Control:
    """The box, with a list that is dormant just now too. Using it makes the changes in `also`."""
    words = read(Link(link.given))
    hint = f"**{counted(len(words), 'item')}**" if words.entries else ""
    if (clues := len(words.entries) - len(words.unanswered)) > len(words):
        hint += f", from {clues} clues"
    if words.unanswered:
        hint += f". No answer, so never called: {unbolded(named(words.unanswered))}"
    if words.entries and not in_force(link).entries:
        hint += ", not used in this game"
    opener = Control(
        "file",
        "file",
        "Open a file",
        {"largest": MAX_LIST_BYTES, "too_large": TOO_LARGE},
        lambda message: {**also, **written(_sent(message).words)},
        tell=lambda message: _told(_sent(message)),
    )
    return Control(
        "area",
        WORDS.name,
        WORDS.label,
        {"value": str(words), "hint": hint and f"{hint}.", "placeholder": EMPTY},
        lambda text: {**also, **written(arrive(text, before=words).words)},
        [opener],
        lambda text: _told(arrive(text, before=words)),
    )
