"""A host's own list: what it is, and how it is written in its box."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from bingo.cache import once

_UNSEEN = re.compile("[\x00-\x08\x0e-\x1f\x7f\u200b\ufeff\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
_LONG_RUN = re.compile(r"[^\w\x00-\x7f]{32,}")
_BAR_OR_BRACKET = re.compile(r"[][(){}|]")
_ALONE = " | ", " |"


def _accents_in_order(run: re.Match[str]) -> str:
    """The same characters with their accents sorted, which `normalize` does in quadratic time."""
    apart = "".join(unicodedata.normalize("NFD", char) for char in run[0])
    groups = groupby(apart, lambda char: unicodedata.combining(char) > 0)
    return "".join("".join(sorted(chars, key=unicodedata.combining)) for _, chars in groups)


def cleaned(text: str) -> str:
    """The text on one line, with single spaces, and without characters that hide or reorder."""
    visible = _LONG_RUN.sub(_accents_in_order, _UNSEEN.sub("", text))
    return " ".join(unicodedata.normalize("NFC", visible).split())


def bars_in(text: str) -> list[int]:
    """The indexes of the `|` characters in a text, except those that stand inside brackets."""
    if "|" not in text:
        return []
    bars, pairs = [], ("()", "[]", "{}")
    opened = dict.fromkeys(pairs, 0)
    unclosed = {pair: text.count(pair[0]) - text.count(pair[1]) for pair in pairs}
    for found in _BAR_OR_BRACKET.finditer(text):
        if found[0] != "|":
            pair = next(pair for pair in pairs if found[0] in pair)
            opened[pair] += 1 if found[0] == pair[0] else -1
        elif not any(opened[pair] > max(0, unclosed[pair]) for pair in pairs):
            bars.append(found.start())
    return bars


def _dividing_bars(text: str) -> list[int]:
    return [place for place in bars_in(text) if place and text[place - 1 : place + 2] in _ALONE]


def _escaped(text: str) -> str:
    return re.sub(r"(?:^|(?<= ))(\\*\|)(?= |$)", r"\\\1", text)


def _unescaped(text: str) -> str:
    return re.sub(r"(?:^|(?<= ))\\(\\*\|)(?= |$)", r"\1", text.strip())


class Entry(NamedTuple):
    """One line of a list: what the caller says, and what the cards show, if anything."""

    clue: str
    answer: str

    @classmethod
    def read(cls, line: str) -> "Entry":
        """The entry written on a line. Its clue ends at the last lone `|` outside any brackets.

        >>> Entry.read("|−3| | 3"), Entry.read("P(A | B)").answer, Entry.read("3 × 9 |").answer
        (Entry(clue='|−3|', answer='3'), 'P(A | B)', '')
        """
        text = cleaned(line)
        if not (bars := _dividing_bars(text)):
            return cls(_unescaped(text), _unescaped(text))
        return cls(_unescaped(text[: bars[-1]]), _unescaped(text[bars[-1] + 1 :]))

    def __str__(self) -> str:
        """The entry as a line. Its own bars get a backslash if it would not read back otherwise."""
        clue, answer = self
        plain = clue if clue == answer else f"{clue} | {answer}".strip()
        if Entry.read(plain) == self:
            return plain
        return (
            _escaped(clue) if clue == answer else f"{_escaped(clue)} | {_escaped(answer)}".strip()
        )


class Line(NamedTuple):
    """A line or row of what the host gave, with the reason if it is left out of the list."""

    entry: Entry
    left_out: str = ""

    @classmethod
    def plain(cls, text: str, left_out: str = "") -> "Line":
        """A line whose text is both called and printed, whatever bars it holds."""
        return cls(Entry(text, text), left_out)


class Item(NamedTuple):
    """One ball: what the cards show, and every way in which the caller may ask for it."""

    answer: str
    clues: tuple[str, ...]

    def clue(self, round: int) -> str:
        """The clue for a round, counted from 1. Each round takes the next of the item's clues."""
        return self.clues[(round - 1) % len(self.clues)]


@dataclass(frozen=True)
class Words:
    """A host's list of words, line by line. Its length is its number of balls."""

    entries: tuple[Entry, ...] = ()

    @classmethod
    def read(cls, text: str) -> "Words":
        """The list in a text, just as it is written, except that an exact repeat counts once."""
        return cls.of(Entry.read(line) for line in text.splitlines())

    @classmethod
    def of(cls, entries: Iterable[Entry]) -> "Words":
        """The list of these entries, without exact repeats or entries that have no clue."""
        return cls(tuple(dict.fromkeys(entry for entry in entries if entry.clue)))

    @once
    def items(self) -> tuple[Item, ...]:
        """The list's balls: one item for each distinct answer, with all of its clues."""
        clues: dict[str, list[str]] = {}
        for clue, answer in self.entries:
            clues.setdefault(answer, []).append(clue)
        return tuple(Item(answer, tuple(some)) for answer, some in clues.items() if answer)

    @property
    def answers(self) -> list[str]:
        """The text that the cards show for each item."""
        return [item.answer for item in self.items]

    @property
    def unanswered(self) -> list[str]:
        """The clues that have no answer."""
        return [clue for clue, answer in self.entries if not answer]

    @property
    def has_clues(self) -> bool:
        """Whether any item is called by a clue that differs from its answer."""
        return any(answer and clue != answer for clue, answer in self.entries)

    def for_players(self) -> "Words":
        """The list without its clues, which would give the answers away."""
        return Words.of(Entry(answer, answer) for answer in self.answers)

    def __len__(self) -> int:
        return len(self.items)

    def __str__(self) -> str:
        return "\n".join(map(str, self.entries))


NO_WORDS = Words()
