"""Odds as people read them. A page says "about"; the working gives the error too."""

from math import ceil, floor, log10

from bingo.odds import Odds, Ties
from bingo.odds.results import SMALLEST
from bingo.wording.numbers import amount, counted, one_in, percent, roughly

RARE, VERY_RARE = 0.1, 1e-6
"""The thresholds for writing a chance as "1 in N".

Below the first it is given that way too, and below the second only that way.
"""


def supported(value: float, error: float, digits: int) -> float:
    """A value rounded to at most `digits` significant digits, none finer than its error.

    The first digit always stays.

    >>> supported(60_459, 900, 3), supported(0.1234, 0.00002, 2), supported(0.034, 0.02, 2)
    (60000, 0.12, 0.03)
    """
    first = floor(log10(value))
    finest = ceil(log10(error)) if error else first - digits
    return round(value, -min(first, max(first - digits + 1, finest)))


def _unpadded(chance: float) -> str:
    return f"{amount(100 * chance)}%" if chance < 0.99 else f"{100 * chance:.4g}%"


def estimated(chance: float, error: float) -> str:
    """An estimated chance with its standard error, to the digit that the error allows.

    >>> estimated(0.99482, 0.0004), estimated(1 - 1e-9, 4e-10)
    ('an estimated 99.48 ± 0.04%', 'all but certain')
    """
    if chance - 3 * error > 0.9999:
        return "all but certain"
    if not error <= chance <= 1 - error:
        return f"an estimated {about(chance, error).removeprefix('about ')}"
    digits = max(0, -floor(log10(100 * error))) if error else 1
    if digits > 6:
        share = percent(supported(error / chance, 0, 1))
        return f"an estimated {ratio(chance, error)}, give or take {share} of that"
    return f"an estimated {100 * chance:.{digits}f} ± {error:.{digits}%}"


def about(chance: float, error: float) -> str:
    """An estimated chance in words, to the digits that its error supports.

    A chance too near 0 or 1 for its error is given as a bound.

    >>> about(0.664, 0.005), about(0.0123, 0.001), about(0.0, 0.001), about(2e-8, 1e-10)
    ('about 66%', 'about 1.2%', '0.3% or less', 'about 1 in 50,000,000')
    >>> about(0.9948, 0.0004), about(0.9712, 0.004), about(0.9999, 0.0033)
    ('about 99.5%', 'about 97%', '99% or more')
    """
    if chance < max(error, SMALLEST):
        return f"{percent(float(f'{3 * error:.1g}'))} or less"
    if chance > 1 - max(error, 0.0005):
        return f"{_unpadded(1 - supported(max(3 * error, 0.001), 0, 1))} or more"
    if chance < VERY_RARE:
        return f"about {ratio(chance, error)}"
    if chance > 0.9:
        miss = supported(1 - chance, max(error, 0.001), 2 if chance > 0.95 else 1)
        return f"about {_unpadded(1 - miss)}"
    return f"about {_unpadded(supported(chance, error, 2))}"


def ratio(chance: float, error: float) -> str:
    """A chance as "1 in N", with the digits of N that an estimate's error supports."""
    if not error or chance < SMALLEST:
        return one_in(chance)
    return one_in(1 / supported(1 / chance, error / chance / chance, 2))


def chance_by(odds: Odds, call: int) -> str:
    """The chance of a winner by a call, in words.

    Where the samples cannot tell, it is given as a bound.
    """
    chance = odds.by(call)
    if not odds.earliest <= call < odds.latest:
        return percent(chance, certain=True)
    if odds.exact:
        return _short(chance)
    error = odds.error(call)
    if odds.supports(call):
        return about(chance, error)
    if odds.at_most(call) <= chance + 3 * error:
        return f"at most {_short(odds.at_most(call))}"
    return f"probably under {percent(float(f'{chance + 3 * error:.1g}'))}"


def _short(chance: float) -> str:
    return one_in(chance) if chance < VERY_RARE else percent(chance)


def chance_or_ratio(odds: Odds, call: int) -> str:
    """The chance of a winner by a call for a headline: "1 in N" if it is exact and under 0.1%.

    A string of zeros would say less there.
    """
    rare = odds.exact and call >= odds.earliest and odds.by(call) < 1e-3
    return one_in(odds.by(call)) if rare else chance_by(odds, call)


def chance_and_ratio(odds: Odds, call: int) -> str:
    """The chance of a winner by a call in words, followed by "1 in N" where that helps.

    It helps for a rare winner, or for a rare game that goes on longer.
    """
    chance, words = odds.by(call), chance_by(odds, call)
    if not odds.earliest <= call < odds.latest:
        return words
    if odds.exact and chance > 0.9999:
        return f"{words}; {one_in(odds.after(call))} games goes on longer"
    rare = max(VERY_RARE, 10 * odds.error(call)) < chance < RARE
    return f"{words}, or {ratio(chance, odds.error(call))}" if rare else words


def likely(chance: float, error: float, certain: bool = False) -> str:
    """A chance in words, exact or estimated, in the short form that a page gives."""
    if certain:
        return percent(chance, certain=True)
    return about(chance, error) if error else _short(chance)


def in_full(chance: float, error: float) -> str:
    """A chance that is not certain, with the extra digits or the error that the working gives."""
    if error:
        return estimated(chance, error)
    return f"{chance:.4%}" if 1e-3 < chance < 0.9999 else _short(chance)


def classes_in_ten(odds: Odds, call: int) -> str:
    """A phrase for how many classes in 10 have won by a call, to be followed by "a winner"."""
    tenths = round(10 * odds.by(call))
    if not odds.earliest <= call < odds.latest:
        return f"**{'every' if tenths else 'no'} class** has"
    if tenths in (0, 10):
        return "**nearly every class** has" if tenths else "**hardly any class** has"
    return "**1 class in 10** has" if tenths == 1 else f"**{tenths} classes in 10** have"


def shared(ties: Ties) -> str:
    """The chance that the first win is shared, in words."""
    if not ties.exact:
        return about(ties.chance, ties.error)
    return percent(ties.chance, certain=ties.chance == 0 and ties.mean_winners == 1)


def precisely(mean: float, error: float) -> str:
    """A mean number of things, as the working gives it.

    >>> precisely(16.0427198, 0), precisely(4.48327e9, 0), precisely(3.14159, 0.02)
    ('16.0427', '4.48 billion', 'about 3.1')
    """
    if error and mean:
        return f"about {amount(float(supported(mean, error, 3)))}"
    return f"{mean:,.6g}" if 1e-4 <= mean < 999_999 else amount(float(mean))


def mean_figure(odds: Odds) -> str:
    """The mean number of calls to one decimal, or to none if its error is over 0.1."""
    return f"{odds.mean:.{1 if odds.mean_error <= 0.1 else 0}f}"


def mean(odds: Odds) -> str:
    """The mean number of calls in words, with "about" before an estimate."""
    return mean_figure(odds) if odds.exact else f"about {mean_figure(odds)}"


def mean_in_full(odds: Odds) -> str:
    """The mean number of calls to two decimals, with the standard error of an estimate."""
    error = "" if odds.exact else f" ± {max(odds.mean_error, 0.01):.2f}"
    return f"{odds.mean:.2f}{error}"


def usual(odds: Odds) -> tuple[int, int]:
    """The calls between which at least 8 games in 10 end."""
    return odds.quantile(0.1), odds.quantile(0.9)


def usual_calls(odds: Odds, mark: str = "") -> str:
    """The usual range as a phrase such as "8 to 14 calls", with `mark` around the figures."""
    low, high = usual(odds)
    figures, _, noun = counted(high, "call").partition(" ")
    return f"{mark}{figures if low == high else f'{low:,} to {figures}'}{mark} {noun}"


def usual_length(odds: Odds) -> str:
    """A headline such as "Usually **8 to 14** calls", with "Always" if the length is certain."""
    return f"{'Always' if odds.earliest == odds.latest else 'Usually'} {usual_calls(odds, '**')}"


def uncertainty(*every: Odds) -> str:
    """A note on the samples and errors of the roughest of these odds; empty if all are exact."""
    odds = max(every, key=lambda each: each.mean_error)
    if odds.exact:
        return ""
    return (
        f"An estimate from {odds.samples:,} {odds.method.value}. The standard error is at most "
        f"{largest_error(odds)} on a chance, and {max(odds.mean_error, 0.01):.2f} calls on the "
        "average."
    )


def largest_error(odds: Odds) -> str:
    """The largest standard error of the chance by any call, in percentage points."""
    return points(max(map(odds.error, range(odds.latest))))


def points(error: float) -> str:
    """The standard error of a chance, written in percentage points."""
    return f"{roughly(100 * error)} percentage points"
