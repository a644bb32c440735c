"""A host's own words in a link: a list, plain or packed, and a title."""

import re
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from dataclasses import dataclass
from math import ceil
from urllib.parse import quote_plus

from bingo.limits import MAX_ITEMS, BadInput
from bingo.lists import Entry, Words, cleaned
from bingo.ui.link.fields import Field, OutOfRange
from bingo.ui.link.reading import LONGEST_VALUE
from bingo.wording.numbers import counted
from bingo.wording.text import named, quoted

MOST_PLAIN_ITEMS = 300
LONGEST_UNPACKED = 60_000  # bytes


def link_bytes(text: str) -> int:
    """The number of bytes that a text takes in a link, once it is URL-encoded."""
    return len(quote_plus(text, safe=","))


def _too_long(words: Words, size: int, limit: int) -> BadInput:
    """The refusal of a list that takes `size` bytes, which says what to shorten."""
    longest = max((text for entry in words.entries for text in entry), key=len)
    return BadInput(
        f"That list takes {size:,} bytes in a link, and the limit is {limit:,}. Cut about "
        f"{max(1, ceil(100 * (1 - limit / size)))}% of its text: remove some lines, or shorten the "
        f"longest, such as {quoted(longest)} ({len(longest):,} characters)."
    )


def _within(words: Words, most: int) -> None:
    if len(words) > most:
        raise BadInput(f"That is {len(words):,} items, and the limit is {most}.")


@dataclass(frozen=True)
class WordsField(Field[Words]):
    """A host's list. A shared link has only its answers, since no figure depends on the clues."""

    def show(self, value: Words) -> str:
        return counted(len(value), "item")

    def shared(self, value: Words) -> str:
        return self.write(value.for_players())


@dataclass(frozen=True)
class PlainWords(WordsField):
    """A list as link format 1 reads it. This must never change, or old links deal other cards."""

    def _entry(self, line: str) -> Entry:
        line = line.strip().removeprefix("•")
        clue, _, answer = map(cleaned, line.rpartition("\t" if "\t" in line else "|"))
        return Entry(clue, answer) if clue and answer else Entry(cleaned(line), cleaned(line))

    def parse(self, text: str) -> Words:
        lines = [line for line in text.splitlines() if cleaned(line)]
        if len(lines) == 1:
            lines = re.split("[,，、،]", lines[0])
        found, repeats = dict[str, Entry](), list[str]()
        for entry in filter(lambda entry: entry.answer, map(self._entry, lines)):
            if found.setdefault(entry.answer.casefold(), entry) is not entry:
                repeats.append(entry.answer)
        words = Words.of(found.values())
        _within(words, MOST_PLAIN_ITEMS)
        if (size := link_bytes(self.write(words))) > LONGEST_VALUE:
            raise _too_long(words, size, LONGEST_VALUE)
        if repeats:
            raise OutOfRange(
                f"Repeated, and kept once: {named(repeats)}.", words, self.write(words)
            )
        return words

    def write(self, value: Words) -> str:
        def line(clue: str, answer: str) -> str:
            if clue == answer and "|" not in clue:
                return answer
            return f"{clue}{chr(9) if '|' in answer else ' | '}{answer}"

        return "\n".join(line(*entry) for entry in value.entries)

    def holds(self, words: Words) -> bool:
        """Whether this format can hold the list, so that it reads back unchanged."""
        try:
            return self.parse(self.write(words)) == words
        except BadInput:
            return False


@dataclass(frozen=True)
class PackedWords(WordsField):
    """A list in the packed format, which can hold any text.

    Each entry is a line with a tab between its clue and answer. The lines are deflated, and written
    in URL-safe base 64.
    """

    def parse(self, text: str) -> Words:
        unpacker = zlib.decompressobj(-zlib.MAX_WBITS)
        try:
            lines = unpacker.decompress(urlsafe_b64decode(text + "=="), LONGEST_UNPACKED).decode()
        except (ValueError, zlib.error):
            lines = ""
        if not lines or not unpacker.eof:
            raise BadInput("This list is damaged or too long. Ask for the whole link again.")
        cells = (list(map(cleaned, line.split("\t"))) for line in lines.split("\n"))
        words = Words.of(Entry(each[0], each[-1]) for each in cells)
        _within(words, MAX_ITEMS)
        return words

    def write(self, value: Words) -> str:
        lines = (clue if clue == answer else f"{clue}\t{answer}" for clue, answer in value.entries)
        text = "\n".join(lines).encode()
        _within(value, MAX_ITEMS)
        if len(text) >= LONGEST_UNPACKED:
            raise _too_long(value, len(text), LONGEST_UNPACKED)
        packed = urlsafe_b64encode(zlib.compress(text, 9, -zlib.MAX_WBITS)).decode().rstrip("=")
        if len(packed) > LONGEST_VALUE:
            raise _too_long(value, len(packed), LONGEST_VALUE)
        return packed if text else ""


@dataclass(frozen=True)
class Title(Field[str]):
    """A short line of the host's own text."""

    longest: int = 60

    def parse(self, text: str) -> str:
        if len(title := cleaned(text)) > self.longest:
            raise OutOfRange(
                f"The limit is {self.longest} characters.", title[: self.longest].strip()
            )
        return title
