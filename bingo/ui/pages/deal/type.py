"""How large a text can be printed in a box, in millimetres, for a font no wider than Arial."""

import re
from functools import lru_cache
from math import ceil, inf
from typing import NamedTuple
from unicodedata import combining, east_asian_width

POINT = 25.4 / 72
SMALLEST = 8 * POINT
LEADING, SPACE = 1.15, 0.28
WIDTHS = dict.fromkeys("ijl'’|", 0.24) | dict.fromkeys("ftI.,:;!/[]", 0.28)
WIDTHS |= dict.fromkeys('r()-"“”', 0.36) | dict.fromkeys("cksvxyzJ", 0.5) | {"w": 0.73}
WIDTHS |= dict.fromkeys("mMW@%–—…мшщыюжфШЩЖЮ", 0.95)
LONGEST_WORD = 34
"""A longer run of letters, such as a web address, may be broken to save it from being too small."""
AFTER_HYPHEN = re.compile(r"(?<=\w-)(?=[^\W\d])")
UNSPACED = re.compile("[\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff]")
"""Thai, Lao, Burmese and Khmer have no spaces between words, like Chinese and Japanese."""


class Piece(NamedTuple):
    """A word's width and the gap before it at a size of 1, and the largest size that breaks it."""

    gap: float
    width: float
    breaks_at: float


def _width(word: str) -> float:
    """A word's width at a type size of 1, slightly overestimated."""

    def letter(char: str) -> float:
        if east_asian_width(char) in "WF":
            return 1.1
        return 0 if combining(char) else WIDTHS.get(char, 0.75 if char.isupper() else 0.58)

    return sum(map(letter, word))


def _pieces(text: str) -> list[Piece]:
    """The parts of a text between the places where a browser starts a new line."""
    pieces = []
    for word in text.split():
        for place, part in enumerate(AFTER_HYPHEN.split(word)):
            unspaced = east_asian_width(part[-1]) == "W" or bool(UNSPACED.search(part))
            breaks_at = inf if unspaced else SMALLEST if len(part) > LONGEST_WORD else 0
            pieces.append(Piece(0 if place else SPACE, _width(part), breaks_at))
    return pieces


def _lines(pieces: list[Piece], width: float, size: float) -> float:
    """The number of lines that a text takes, which is infinite if a word cannot fit."""
    lines, used, room = 1, -SPACE, width / size
    for gap, wide, breaks_at in pieces:
        if used > 0 and used + gap + wide > room:
            lines, used = lines + 1, -gap
        if wide <= room:
            used += gap + wide
        elif room > 2 and size <= breaks_at:
            lines, used = lines + ceil(wide / (room - 1)) - 1, room
        else:
            return inf
    return lines


@lru_cache(maxsize=8_000)
def fitted(text: str, width: float, height: float, largest: float) -> float:
    """The largest size at which a text fits a box. A long word shrinks, and is not broken."""
    size, pieces = largest, _pieces(text)
    while size > 0.5:
        near = size / 1.04 < SMALLEST <= size
        size = SMALLEST if near else size
        if _lines(pieces, width, size) * size * LEADING <= height:
            break
        size /= 1.04
    return size
