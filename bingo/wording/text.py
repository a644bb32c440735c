"""A visitor's own text, as a sentence quotes it."""

from collections.abc import Iterable

from bingo.wording.numbers import listed

LONGEST_QUOTED, MOST_NAMED = 40, 3


def quoted(text: str) -> str:
    """Short enough to repeat, and without characters that reorder or hide others."""
    shown = "".join(c if c.isprintable() else " " for c in text[:LONGEST_QUOTED])
    return f"“{shown}{'…' if len(text) > LONGEST_QUOTED else ''}”"


def unbolded(text: str) -> str:
    """Stars that stay stars inside a sentence, where two together would start a bold part."""
    return text.replace("*", "*\N{WORD JOINER}") if "**" in text else text


def named(texts: Iterable[str]) -> str:
    """The first few, quoted, and how many more there are."""
    every = list(dict.fromkeys(map(quoted, texts)))
    more = [f"{len(every) - MOST_NAMED} more"] if len(every) > MOST_NAMED else []
    return listed([*every[:MOST_NAMED], *more])
