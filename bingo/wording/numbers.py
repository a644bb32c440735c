"""Numbers as people read them. All rounding happens in this folder."""

import re
from collections.abc import Iterable
from decimal import Context, Decimal
from fractions import Fraction
from functools import lru_cache

from bingo.counting.scale import SECONDS_PER_YEAR
from bingo.odds.results import SMALLEST

SCALES = (
    "thousand", "million", "billion", "trillion", "quadrillion", "quintillion", "sextillion",
    "septillion", "octillion", "nonillion", "decillion",
)  # fmt: skip
_RAISED = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")

DAY = 24 * 60  # minutes

Number = int | float | Fraction


def _three_digits(value: Number) -> Decimal:
    if isinstance(value, float):
        return Decimal(f"{value:.3g}")
    context = Context(prec=3)
    return context.divide(Decimal(value.numerator), Decimal(value.denominator)).normalize(context)


def amount(value: Number) -> str:
    """A number in words: three digits and a scale word, or a power of ten where words run out.

    From 100 to a million it is written as a whole number.

    >>> amount(24_069_639_359_475_000), amount(60_459), amount(1.5), amount(3.9e-20)
    ('24.1 quadrillion', '60,459', '1.5', '3.9 × 10⁻²⁰')
    """
    if 100 <= value < 999_999.5:
        return f"{round(value):,}"
    if isinstance(value, float) and 1e-4 <= value < 100:
        return f"{value:.3g}"
    short = _three_digits(value)
    power = short.adjusted()
    if -6 < power < 6:
        return f"{short:f}"
    if 0 < power // 3 <= len(SCALES):
        return f"{short.scaleb(-(power // 3 * 3)):f} {SCALES[power // 3 - 1]}"
    return f"{short.scaleb(-power):f} × 10{raised(power)}"


def raised(power: int | str) -> str:
    """An exponent written in superscript characters."""
    return str(power).translate(_RAISED)


@lru_cache(maxsize=1_000)  # A slider asks for each of its stops several times a rerun.
def exactly(count: int) -> str:
    """A count written exactly: as "7.8 billion" where that loses nothing, and else in digits."""
    return amount(count) if count >= 10**6 and len(str(count).rstrip("0")) <= 3 else f"{count:,}"


def long_decimal(digits: str) -> str:
    """A decimal with its digits in groups of five, and any exponent as a power of ten.

    >>> long_decimal("2.3033551331e-14")
    '2.30335 51331 × 10⁻¹⁴'
    """
    mantissa, _, power = digits.partition("e")
    grouped = re.sub(r"(\d{5})(?=\d)", r"\1 ", mantissa)
    return f"{grouped} × 10{raised(power)}" if power else grouped


def counted(count: int, noun: str, plural: str = "") -> str:
    """A count with its noun in the singular or plural, such as "1 card" or "3 cards"."""
    return f"{exactly(count)} {noun if count == 1 else plural or noun + 's'}"


@lru_cache(maxsize=5_000)  # A curve's hover, its label and its sentence all ask.
def percent(chance: float, certain: bool = False) -> str:
    """A chance as a percentage, which is never 0% or 100% unless it is known to be `certain`.

    >>> percent(0.042774), percent(0.99947), percent(1.0), percent(1.0, certain=True)
    ('4.28%', '99.95%', 'over 99.99%', '100%')
    """
    if certain:
        return f"{chance:.0%}"
    if chance > 0.9999:
        return "over 99.99%"
    if chance > 0.99:
        return f"{chance:.2%}"
    return (
        f"less than {amount(100 * SMALLEST)}%" if chance < SMALLEST else f"{amount(100 * chance)}%"
    )


def one_in(chance: float) -> str:
    """A chance written as "1 in N"."""
    if chance < SMALLEST:
        return f"less than 1 in {amount(1 / SMALLEST)}"
    return f"1 in {round(1 / chance):,}" if 1e-10 < chance < 0.1 else f"1 in {amount(1 / chance)}"


def duration(minutes: float) -> str:
    """A length of time in words, rounded to suit its size.

    >>> duration(0.6), duration(9.49), duration(20.2), duration(135), duration(180)
    ('36 seconds', '9½ minutes', '20 minutes', '2 h 15 min', '3 hours')
    """
    if minutes < 1.5:
        return counted(round(60 * minutes), "second") if 60 * minutes > 0.5 else "under a second"
    if minutes < 10:
        whole, half = divmod(round(2 * minutes), 2)
        return f"{whole}½ minutes" if half else f"{whole} minutes"
    hours, rest = divmod(round(minutes), 60)
    if hours < 2:
        return f"{round(minutes)} minutes"
    return f"{hours:,} h {rest} min" if rest else f"{hours:,} hours"


def durations(low: float, high: float) -> str:
    """A range of times in words, which names a shared unit only once.

    >>> durations(2, 4), durations(1, 4), durations(4, 4.1)
    ('2 to 4 minutes', '60 seconds to 4 minutes', '4 minutes')
    """
    first, last = duration(low), duration(high)
    figure, _, unit = first.partition(" ")
    return last if first == last else f"{figure if last.endswith(unit) else first} to {last}"


def long_time(seconds: Fraction) -> str:
    """A length of time in words: in years or days from two of them, and else as a `duration`."""
    years, days = seconds / SECONDS_PER_YEAR, seconds / 86_400
    if years >= 2:
        return f"{amount(years)} years"
    return f"{amount(days)} days" if days >= 2 else duration(float(seconds / 60))


def share_of(ratio: Number, thing: str) -> str:
    """A ratio as a percentage "of" a thing or, from 2 up, as so many "times" that thing."""
    return f"{amount(100 * ratio)}% of {thing}" if ratio < 2 else f"{amount(ratio)} times {thing}"


def clock(minutes: float) -> str:
    """A time of day, from the minutes since a midnight.

    >>> clock(19 * 60 + 29.6), clock(24 * 60 + 5)
    ('19:30', '00:05')
    """
    hours, rest = divmod(round(minutes), 60)
    return f"{hours % 24:02}:{rest:02}"


def listed(items: Iterable[str], joiner: str = "and") -> str:
    """One or more items as a list in a sentence, with commas and a last `joiner`.

    >>> listed("a"), listed("abc")
    ('a', 'a, b and c')
    """
    *others, last = items
    return f"{', '.join(others)} {joiner} {last}" if others else last


def only(count: int, noun: str) -> str:
    """A phrase for a small count, with its verb, to follow the word "there".

    >>> only(1, "card"), only(3, "card")
    ('is only 1 card', 'are only 3 cards')
    """
    return f"{'is' if count == 1 else 'are'} only {counted(count, noun)}"


def capital(words: str) -> str:
    """The words with their first letter in upper case, and the rest unchanged."""
    return words[:1].upper() + words[1:]


def roughly(mean: float) -> str:
    """A mean number of things in words, to two significant digits, or to three from 100 up.

    >>> roughly(16.04), roughly(3.16), roughly(0.00314), roughly(0)
    ('16', '3.2', '0.0031', '0')
    """
    return amount(float(f"{mean:.{2 if mean < 100 else 3}g}"))
