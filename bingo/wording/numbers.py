"""Numbers as people read them. All rounding happens here."""

import re
from decimal import Context, Decimal
from fractions import Fraction
from functools import lru_cache

from bingo.odds import Odds, Ties

SCALES = (
    "thousand", "million", "billion", "trillion", "quadrillion", "quintillion", "sextillion",
    "septillion", "octillion", "nonillion", "decillion",
)  # fmt: skip
SMALLEST = 1e-300
_RAISED = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")

Number = int | float | Fraction


def _three_digits(value: Number) -> Decimal:
    ratio, context = Fraction(value), Context(prec=3)
    return context.divide(Decimal(ratio.numerator), Decimal(ratio.denominator)).normalize(context)


def amount(value: Number) -> str:
    """Three digits and a word, or a power of ten where words run out.

    >>> amount(24_069_639_359_475_000), amount(60_459), amount(1.5), amount(3.9e-20)
    ('24.1 quadrillion', '60,459', '1.5', '3.9 × 10⁻²⁰')
    """
    if 100 <= value < 999_999.5:
        return f"{round(value):,}"
    short = _three_digits(value)
    power = short.adjusted()
    if -6 < power < 6:
        return f"{short:f}"
    if 0 < power // 3 <= len(SCALES):
        return f"{short.scaleb(-(power // 3 * 3)):f} {SCALES[power // 3 - 1]}"
    return f"{short.scaleb(-power):f} × 10{str(power).translate(_RAISED)}"


@lru_cache(maxsize=1_000)  # A slider asks for each of its stops several times a rerun.
def exactly(count: int) -> str:
    """In words only where that loses nothing."""
    return amount(count) if count >= 10**6 and len(str(count).rstrip("0")) <= 3 else f"{count:,}"


def long_decimal(digits: str) -> str:
    """
    >>> long_decimal("2.3033551331e-14")
    '2.30335 51331 × 10⁻¹⁴'
    """
    mantissa, _, power = digits.partition("e")
    grouped = re.sub(r"(\d{5})(?=\d)", r"\1 ", mantissa)
    return f"{grouped} × 10{power.translate(_RAISED)}" if power else grouped


def counted(count: int, noun: str, plural: str = "") -> str:
    return f"{exactly(count)} {noun if count == 1 else plural or noun + 's'}"


def percent(chance: float, certain: bool = False) -> str:
    """Never 0% or 100%, unless the chance is known to be `certain` one way or the other.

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
    if chance < SMALLEST:
        return f"less than 1 in {amount(1 / SMALLEST)}"
    return f"1 in {round(1 / chance):,}" if 1e-10 < chance < 0.01 else f"1 in {amount(1 / chance)}"


def estimated(chance: float, error: float) -> str:
    """An estimated chance with its standard error, in percentage points."""
    digits = 1 if error >= 0.001 else 2
    margin = max(error, 0.0001)
    if chance < margin:
        return f"an estimated {3 * margin:.{digits}%} or less"
    if 1 - chance < margin:
        return f"an estimated {1 - 3 * margin:.{digits}%} or more"
    return f"an estimated {100 * chance:.{digits}f} ± {margin:.{digits}%}"


def chance_by(odds: Odds, call: int, as_ratio: bool = False) -> str:
    """The chance of a winner by a call; `as_ratio` adds "1 in N"."""
    chance = odds.by(call)
    if not odds.earliest <= call < odds.latest:
        return percent(chance, certain=True)
    if not odds.exact:
        ratio = (
            f", about {one_in(chance)}"
            if as_ratio and 10 * odds.error(call) < chance < 0.99
            else ""
        )
        return estimated(chance, odds.error(call)) + ratio
    if not as_ratio:
        return percent(chance)
    if chance > 0.99:
        return f"{percent(chance)}; {one_in(odds.after(call))} games goes on longer"
    return f"{percent(chance)}, or {one_in(chance)}"


def shared(ties: Ties) -> str:
    if not ties.exact:
        return estimated(ties.chance, ties.error)
    return percent(ties.chance, certain=ties.chance == ties.mean_winners - 1 == 0)


def mean(odds: Odds, digits: int = 1) -> str:
    if odds.exact:
        return f"{odds.mean:.{digits}f}"
    digits = 1 if odds.mean_error >= 0.1 else 2
    return f"{odds.mean:.{digits}f} ± {max(odds.mean_error, 0.01):.{digits}f} (estimated)"


def usual(odds: Odds) -> tuple[int, int]:
    """The calls between which at least 80% of games end."""
    return odds.quantile(0.1), odds.quantile(0.9)


def usual_calls(odds: Odds) -> str:
    low, high = usual(odds)
    return counted(low, "call") if low == high else f"{low:,} to {high:,} calls"


def duration(minutes: float) -> str:
    """
    >>> duration(0.6), duration(9.49), duration(20.2), duration(135)
    ('36 seconds', '9½ minutes', '20 minutes', '2 h 15 min')
    """
    if minutes < 1.25:
        return counted(round(60 * minutes), "second")
    if minutes < 10:
        whole, half = divmod(round(2 * minutes), 2)
        return f"{whole}{'½' * half} minutes"
    hours, rest = divmod(round(minutes), 60)
    return f"{round(minutes)} minutes" if hours < 2 else f"{hours} h {rest} min"


def durations(low: float, high: float) -> str:
    first, last = duration(low), duration(high)
    if first == last:
        return first
    figure, _, unit = first.partition(" ")
    return f"{figure if last.endswith(unit) and 'h' not in unit else first} to {last}"


def share_of(ratio: Number, thing: str) -> str:
    return f"{amount(100 * ratio)}% of {thing}" if ratio < 2 else f"{amount(ratio)} times {thing}"


def method(odds: Odds) -> str:
    if odds.exact:
        return "Exact."
    error = max(map(odds.error, range(odds.latest)))
    return (
        f"An estimate from {odds.samples:,} {odds.method.value}: the standard error of any chance "
        f"is at most {100 * error:.2f} percentage points."
    )
