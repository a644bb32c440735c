"""A host's own list: its two parameters, and the box in which it is typed, pasted or opened."""

from functools import lru_cache

import msgspec

from bingo.limits import MAX_ITEMS, BadInput
from bingo.lists import NO_WORDS, Words
from bingo.lists.arrival import AS_TYPED, Arrival, ListChoice, arrive, open_file
from bingo.lists.doubts import doubts, warning
from bingo.lists.files import MAX_WORKBOOK_BYTES, TOO_LARGE
from bingo.ui.controls import Control
from bingo.ui.controls.game.list_report import report
from bingo.ui.link import Changes, Parameters, Reader, ReadLink
from bingo.ui.link.words import PackedWords, PlainWords, link_bytes
from bingo.ui.messages.controls import AreaControl, FileControl
from bingo.ui.messages.lists import ListMessage, ListReport
from bingo.wording.numbers import counted
from bingo.wording.text import named, unbolded

WORDS = PlainWords("words", "Your list", NO_WORDS)
PACKED = PackedWords("list", "Your list", NO_WORDS)
PARAMETERS: Parameters = WORDS, PACKED
# A plain list may take this many bytes in a link. Some servers refuse twice as many.
LONGEST_PLAIN = 4_000
EMPTY = (
    "Type or paste your words, songs or sums, one on each line.\n\nA clue and its answer: 5² | 25"
)
UNUSED = "To play with words, songs or sums, type or paste them here."


def read(reader: Reader) -> Words:
    """The host's list at a link, from the packed parameter if given, or else the plain one."""
    return reader.read(PACKED if reader.text(PACKED) else WORDS)


def in_force(reader: Reader) -> Words:
    """The host's list if this game uses one, and otherwise an empty list."""
    used = list(filter(reader.reading, PARAMETERS))
    return reader.value(used[0]) if used else NO_WORDS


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
def _sent(message: str) -> tuple[Changes, ListReport | None]:
    """The changes that a `ListMessage` makes, and the report of what was read."""
    try:
        sent = msgspec.json.decode(message, type=ListMessage)
        if sent.lines is not None:
            return written(arrive(sent.lines, ListChoice(AS_TYPED)).words), None
        if sent.text is not None:
            found = arrive(sent.text, sent.choice)
        else:
            found = open_file(sent.file, sent.name, sent.choice)
    except (msgspec.DecodeError, IndexError):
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


def box(link: ReadLink, also: Changes) -> Control:
    """The box for the host's list, which it shows even when this game does not use it.

    Using the box also makes the changes in `also`.
    """
    words = read(Reader(link.given))
    is_used = bool(link.applying(*PARAMETERS))

    def take(message: str) -> Changes:
        changes, _ = _sent(message)
        return {**also, **changes} if changes else {}

    doubtful = doubts(words)
    opener = FileControl(
        "file",
        "Open a file",
        largest=MAX_WORKBOOK_BYTES,
        too_large=TOO_LARGE,
        in_use=is_used,
        doubts=list(doubtful.items()),
        warning=warning(doubtful),
    )
    hint, placeholder = _hint(words, is_used), EMPTY if is_used else UNUSED
    return Control(
        AreaControl(WORDS.name, WORDS.label, value=str(words), hint=hint, placeholder=placeholder),
        lambda text: {**also, **written(_typed(text, words).words)},
        [Control(opener, take, tell=lambda sent: _sent(sent)[1])],
        lambda text: report(_typed(text, words)),
    )
