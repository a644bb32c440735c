"""How large a text can be printed in a box, in millimetres, for a font no wider than Arial."""

from functools import lru_cache
from math import ceil
from unicodedata import combining, east_asian_width

POINT = 25.4 / 72
SMALLEST = 8 * POINT
LEADING, SPACE = 1.15, 0.28
WIDTHS = dict.fromkeys("ijl'’|", 0.24) | dict.fromkeys("ftI.,:;!/[]", 0.28)
WIDTHS |= dict.fromkeys('r()-"“”', 0.36) | dict.fromkeys("cksvxyzJ", 0.5) | {"w": 0.73}
WIDTHS |= dict.fromkeys("mMW@%–—…мшщыюжфШЩЖЮ", 0.95)


def _width(word: str) -> float:
    """At a size of 1, and a little more than it is."""

    def letter(char: str) -> float:
        if east_asian_width(char) in "WF":
            return 1.1
        return 0 if combining(char) else WIDTHS.get(char, 0.75 if char.isupper() else 0.58)

    return sum(map(letter, word))


def _lines(text: str, room: float, breaking: bool) -> float:
    """The lines that a text takes at a size of 1. Chinese and Japanese may break anywhere."""
    lines, used = 1, -SPACE
    for word in text.split():
        wide = _width(word)
        if used > 0 and used + SPACE + wide > room:
            lines, used = lines + 1, -SPACE
        if wide <= room:
            used += SPACE + wide
        elif room > 2 and (breaking or east_asian_width(word[-1]) == "W"):
            lines, used = lines + ceil(wide / (room - 1)) - 1, room
        else:
            return float("inf")
    return lines


@lru_cache(maxsize=8_000)
def fitted(text: str, width: float, height: float, largest: float) -> float:
    """The largest size that fits. A word is broken only to save it from being too small."""
    size = largest
    while size > 0.5:
        near = size / 1.04 < SMALLEST <= size
        size = SMALLEST if near else size
        if _lines(text, width / size, breaking=size <= SMALLEST) * size * LEADING <= height:
            break
        size /= 1.04
    return size
