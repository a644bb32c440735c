"""A host's own list: its two parameters, and the box in which it is typed, pasted or opened."""

import json
from base64 import b64decode
from functools import lru_cache

from bingo.limits import MAX_ITEMS, BadInput
from bingo.lists import NO_WORDS, Words
from bingo.lists.arrival import AS_TYPED, Arrival, Choice, arrive, open_file
from bingo.lists.doubts import doubts, warning
from bingo.lists.files import MAX_WORKBOOK_BYTES, TOO_LARGE
from bingo.lists.report import report
from bingo.ui.controls import Control, Data
from bingo.ui.link import Changes, Link
from bingo.ui.link.words import PackedWords, PlainWords, link_bytes
from bingo.wording.numbers import counted
from bingo.wording.text import named, unbolded

WORDS = PlainWords("words", "Your list", NO_WORDS)
PACKED = PackedWords("list", "Your list", NO_WORDS)
PARAMETERS = WORDS, PACKED
# A plain list may take this many bytes in a link. Some servers refuse twice as many.
LONGEST_PLAIN = 4_000
EMPTY = (
    "Type or paste your words, songs or sums, one on each line.\n\nA clue and its answer: 5² | 25"
)
UNUSED = "To play with words, songs or sums, type or paste them here."


def read(link: Link) -> Words:
    """The host's list at a link, from the packed parameter if given, or else the plain one."""
    return link.read(PACKED if link.text(PACKED) else WORDS)


def in_force(link: Link) -> Words:
    """The host's list if this game uses one, and otherwise an empty list."""
    used = [field for field in PARAMETERS if link.prefix + field.name in link.used]
    return link.value(used[0]) if used else NO_WORDS


def written(words: Words, shortest: bool = False) -> Changes:
    """The changes that put a list in a link: in plain text if that is possible and short.

    Otherwise the list is packed. With `shortest`, it is plain only if that is no longer than
    packed.
    """
    packed, plain = PACKED.write(words), WORDS.write(words)
    if WORDS.holds(words) and link_bytes(plain) <= (len(packed) if shortest else LONGEST_PLAIN):
        return {WORDS.name: plain, PACKED.name: None}
    return {WORDS.name: None, PACKED.name: packed}


@lru_cache(maxsize=2)
def _typed(text: str, before: Words) -> Arrival:
    return arrive(text, before=before)


@lru_cache(maxsize=2)
def _sent(message: str) -> tuple[Changes, Data | None]:
    """The changes that a message from the browser makes, and the report of what was read.

    `ListMessage`, in `core/contract/lists.d.ts`, gives the forms of the message.
    """
    try:
        sent = json.loads(message)
        if "lines" in sent:
            return written(arrive(sent["lines"], Choice(AS_TYPED)).words), None
        choice = Choice(**sent.get("choice", {}))
        if "text" in sent:
            found = arrive(sent["text"], choice)
        else:
            found = open_file(b64decode(sent["file"]), sent["name"], choice)
    except BadInput:
        raise
    except (ValueError, LookupError, TypeError, AttributeError):
        raise BadInput("That file did not arrive whole. Open it again.") from None
    try:
        if not found.words.entries:
            raise BadInput("That file has no list in it.")
        return written(found.words), report(found)
    except BadInput as error:
        # The list stays as it was, but another column or sheet must still be one tap away.
        if found.sheets[1:] or (found.table and len(found.table.rows) <= MAX_ITEMS):
            return {}, report(found, str(error))
        raise


def _hint(words: Words, is_used: bool) -> str:
    """The sentences under the box, which count the items and name any clue with no answer."""
    hint = f"**{counted(len(words), 'item')}**"
    if (clues := len(words.entries) - len(words.unanswered)) > len(words):
        hint += f", from {clues} clues"
    if not is_used:
        hint += ", not used in this game"
    if words.unanswered:
        hint += f". No answer, so never called: {unbolded(named(words.unanswered))}"
    return f"{hint}." if words.entries else ""


def box(link: Link, also: Changes) -> Control:
    """The box for the host's list, which it shows even when this game does not use it.

    Using the box also makes the changes in `also`.
    """
    words = read(Link(link.given))
    is_used = any(link.prefix + field.name in link.used for field in PARAMETERS)

    def take(message: str) -> Changes:
        changes, _ = _sent(message)
        return {**also, **changes} if changes else {}

    doubtful = doubts(words)
    review: Data = {"largest": MAX_WORKBOOK_BYTES, "too_large": TOO_LARGE, "in_use": is_used}
    review |= {"doubts": list(doubtful.items()), "warning": warning(doubtful)}
    hint, placeholder = _hint(words, is_used), EMPTY if is_used else UNUSED
    return Control(
        "area",
        WORDS.name,
        WORDS.label,
        {"value": str(words), "hint": hint, "placeholder": placeholder},
        lambda text: {**also, **written(_typed(text, words).words)},
        [Control("file", "file", "Open a file", review, take, tell=lambda sent: _sent(sent)[1])],
        lambda text: report(_typed(text, words)),
    )
