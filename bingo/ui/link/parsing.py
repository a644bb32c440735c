"""Parsers for numbers, ranges and cells as people type them.

Anything that could mean two things is refused.
"""

import re
import unicodedata
from collections.abc import Iterable
from fractions import Fraction
from functools import lru_cache
from itertools import accumulate

from bingo.cards import Cell
from bingo.limits import BadInput
from bingo.wording.numbers import SCALES

LONGEST_NUMBER = 80
POWERS = {name: 3 * i for i, name in enumerate(SCALES, start=1)}
POWERS |= {"hundred": 2, "k": 3, "m": 6, "mn": 6, "b": 9, "bn": 9, "lakh": 5, "crore": 7}

COUNTED = re.compile(
    r" ?(?:player|people|person|guest|pupil|student|card|ticket|ball|word|song|number|prize|call|"
    r"night|game|line|row|column)s?$"
)
SECONDS = dict.fromkeys(["s", "sec", "second"], 1) | dict.fromkeys(["m", "min", "minute"], 60)
SECONDS |= dict.fromkeys(["h", "hr", "hour"], 3_600)
_ARABIC_MARKS = str.maketrans("٫٬٪", ".,%")
_SPAN = re.compile(r"([\d.,]+) ?([a-z]*)\.?(?: and)? ?")
_NUMBER = re.compile(
    r"(?P<sign>[-+]?) ?(?P<digits>[\d.][\d.,'’_ ]*?)"
    r"(?: ?(?:e|[x×*] ?10\^) ?(?P<exponent>[-+]?\d+))? ?(?P<word>[a-z]*)",
    re.ASCII,
)
_GROUPED = re.compile(r"[1-9]\d{0,2}(?:([,'’_ ])\d{3})(?:\1\d{3})*|[1-9]\d?(?:,\d\d)+,\d{3}")
_RANGE = re.compile(r"(\d{1,9})(?:-(\d{1,9}))?", re.ASCII)
_TIME = re.compile(r"(?P<hour>\d\d??)[:.h ]?(?P<minute>[0-5]\d)? ?(?:(?P<half>[ap])\.?m?\.?|h)?")
_CELL = re.compile(r"([a-z])([1-9]\d?)", re.ASCII)


def _tidy(text: str) -> str:
    """The text with one kind of space, dash and digit, and with raised digits as a power."""
    text = re.sub("[⁻⁰¹²³⁴-⁹]+", r"^\g<0>", text)
    text = re.sub("[‐-―−]", "-", unicodedata.normalize("NFKC", text)).translate(_ARABIC_MARKS)
    text = re.sub(r"\d", lambda digit: str(unicodedata.decimal(digit[0])), text)
    return " ".join(text.lower().split())


def number(text: str, fractional: bool = False) -> Fraction:
    """The exact value of a typed number.

    >>> [int(number(text)) for text in ("1,000", "1 000", "7.8e9", "7.8 billion")]
    [1000, 1000, 7800000000, 7800000000]
    """
    if len(text) > LONGEST_NUMBER:
        raise BadInput("That is too long to be a number.")
    found = _NUMBER.fullmatch(re.sub(r"^10 ?\^", "1e", _tidy(text)))
    word = found["word"].removesuffix("s") if found and len(found["word"]) > 3 else None
    power = POWERS.get(word or found["word"]) if found and found["word"] else 0
    if not found or power is None:
        raise BadInput("That is not a number. Try 1,000 or 7.8 billion or 7.8e9.")
    exponent = int(found["exponent"] or 0)
    if abs(exponent) > 400:
        raise BadInput("The exponent is far too large.")
    digits, scaled = found["digits"].strip(), bool(found["exponent"] or power)
    if fractional and re.fullmatch(r"\d+,\d+", digits) and not _GROUPED.fullmatch(digits):
        digits, scaled = digits.replace(",", "."), True
    digits = _plain(digits, scaled)
    return Fraction(found["sign"] + digits) * Fraction(10) ** (exponent + power)


@lru_cache(maxsize=1_000)  # Every request reads its link again.
def quantity(text: str, seconds: int = 0, fractional: bool = False) -> Fraction:
    """A typed count or length of time, without its unit. A time is in units of `seconds`.

    >>> quantity("200 players"), [int(quantity(t, 60)) for t in ("10m", "1,5 hours", "1h30")]
    (Fraction(200, 1), [10, 90, 90])
    """
    words = _tidy(text) if len(text) <= LONGEST_NUMBER else text
    spans = _SPAN.findall(words) if not _SPAN.sub("", words) else []
    units = [SECONDS.get(re.sub(r"(?<=..)s$", "", unit)) for _, unit in spans]
    if seconds and units[:1] != [None] and units:
        # A bare number after hours is minutes, and after minutes it is seconds.
        if len(units) > 1 and not spans[-1][1] and units[-2] in (60, 3_600):
            units[-1] = units[-2] // 60
        if all(units):
            parts = (
                number(digits, True) * unit
                for (digits, _), unit in zip(spans, units, strict=True)
                if unit
            )
            return sum(parts, Fraction()) / seconds
    if seconds and (":" in words or COUNTED.search(words)):
        raise BadInput("Give a time with its unit, such as 90 min or 1 h 30 min.")
    if not seconds and any(units) and not any(unit in POWERS for _, unit in spans):
        raise BadInput("That is a time, and this is a count.")
    return number(COUNTED.sub("", words), fractional)


def _plain(digits: str, scaled: bool) -> str:
    if re.fullmatch(r"[1-9]\d{0,2}(\.\d{3}){2,}", digits):
        return digits.replace(".", "")
    if re.fullmatch(r"[1-9]\d{0,2}\.\d{3}", digits) and not scaled:
        zero = "" if digits.endswith("0") else "0"
        raise BadInput(
            "The dot could be a decimal point or separate thousands. "
            f"Write {digits.replace('.', '')} or {float(digits):g}{zero}."
        )
    whole, dot, decimals = digits.partition(".")
    if _GROUPED.fullmatch(whole):
        whole = re.sub(r"\D", "", whole)
    if re.fullmatch(r"\d+\.?\d*|\.\d+", whole + dot + decimals):
        return whole + dot + decimals
    if re.fullmatch(r"\d+,\d+", digits):
        raise BadInput(
            "The comma could be a decimal point or separate thousands. "
            "Use a dot for decimals, and groups of three for thousands."
        )
    raise BadInput("The digits are not in groups of three. Try 1,000 or 1 000.")


def time_of_day(text: str) -> int:
    """A typed time of day, as minutes since midnight.

    >>> {time_of_day(text) for text in ("19:30", "1930", "7.30 p.m.", "19h30", "7:30PM")}
    {1170}
    """
    found = _TIME.fullmatch(_tidy(text))
    if not found or int(found["hour"]) > (12 if found["half"] else 24):
        raise BadInput("That is not a time of day. Try 19:30 or 7:30 pm.")
    hour = int(found["hour"]) % (12 if found["half"] else 24) + (12 if found["half"] == "p" else 0)
    return 60 * hour + int(found["minute"] or 0)


def ranges(text: str) -> tuple[int, ...]:
    """The size of each column's range, from sizes or from the ranges themselves.

    >>> ranges("9,10,10") == ranges("1-9, 10–19; 20 to 29") == (9, 10, 10)
    True
    """
    parts = re.split(r"[,; ]+", re.sub(r" ?(?:-|to|\.\.) ?", "-", _tidy(text)).strip(",; "))
    found = [match for part in parts if (match := _RANGE.fullmatch(part))]
    if len(found) < len(parts):
        raise BadInput("Give sizes such as 9, 10, 10 or ranges such as 1-9, 10-19, 20-29.")
    if not any(match[2] for match in found):
        if not all(int(match[1]) for match in found):
            raise BadInput("A column's range cannot have 0 numbers.")
        return tuple(int(match[1]) for match in found)

    sizes, expected = [], 1
    for match in found:
        first, last = int(match[1]), int(match[2] or match[1])
        if last < first:
            raise BadInput(f"The range {match[0]} runs backwards.")
        if expected == 1 and first != 1:
            raise BadInput(f"The first range must start at 1, not {first}.")
        if first < expected:
            raise BadInput(
                f"The range {match[0]} overlaps the one before, which ends at {expected - 1}."
            )
        if first > expected:
            raise BadInput(f"There is a gap between {expected - 1} and {first}.")
        sizes.append(last - first + 1)
        expected = last + 1
    return tuple(sizes)


def write_ranges(sizes: tuple[int, ...]) -> str:
    """Sizes of ranges as people write them, such as 1-9, 10-19."""
    ends = accumulate(sizes)
    return ", ".join(f"{end - size + 1}-{end}" for size, end in zip(sizes, ends, strict=True))


def cells(text: str) -> frozenset[Cell]:
    """The cells that a text names as in a spreadsheet, by column letter and then row number.

    >>> sorted(cells("a1c2"))
    [(0, 0), (1, 2)]
    """
    text = re.sub("[ ,]", "", _tidy(text))
    if text == "none":
        return frozenset()
    if not text or _CELL.sub("", text):
        raise BadInput("Name cells by column letter and row number, such as a1b2.")
    return frozenset((int(row) - 1, ord(letter) - ord("a")) for letter, row in _CELL.findall(text))


def write_cells(chosen: Iterable[Cell]) -> str:
    """Cells as a link holds them, such as a1b2."""
    return "".join(f"{chr(ord('a') + column)}{row + 1}" for row, column in sorted(chosen)) or "none"
