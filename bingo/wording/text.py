"""A visitor's own text, as a sentence quotes it."""

from collections.abc import Iterable
from unicodedata import bidirectional

from bingo.wording.numbers import listed

LONGEST_QUOTED, MOST_NAMED = 40, 3
JOINERS = "\N{ZERO WIDTH NON-JOINER}\N{ZERO WIDTH JOINER}"
"""The invisible characters that Persian words and many emoji are spelt with."""


def isolated(text: str) -> str:
    """The text, marked so that any right-to-left letters cannot reorder the sentence around it."""
    if any(bidirectional(char) in ("R", "AL", "AN") for char in text):
        return f"\N{FIRST STRONG ISOLATE}{text}\N{POP DIRECTIONAL ISOLATE}"
    return text


def quoted(text: str) -> str:
    """The start of a text in quotation marks, where it cannot hide or reorder other words."""
    shown = "".join(c if c.isprintable() or c in JOINERS else " " for c in text[:LONGEST_QUOTED])
    return f"“{isolated(shown + ('…' if len(text) > LONGEST_QUOTED else ''))}”"


def unbolded(text: str) -> str:
    """The text with its asterisks kept apart, so that two together do not start a bold part."""
    return text.replace("*", "*\N{WORD JOINER}") if "**" in text else text


def named(texts: Iterable[str]) -> str:
    """A phrase that quotes the first few distinct texts, and says how many more there are."""
    every = list(dict.fromkeys(map(quoted, texts)))
    more = [f"{len(every) - MOST_NAMED} more"] if len(every) > MOST_NAMED else []
    return listed([*every[:MOST_NAMED], *more])
