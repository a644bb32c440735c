"""Odds as people read them. A page says "about"; the working gives the error too."""

from bingo.odds import Odds, Ties
from bingo.wording.numbers import counted, one_in, percent

RARE, VERY_RARE = 0.1, 1e-6
"""Below the first a chance is also given as "1 in N", and below the second only so."""


def estimated(chance: float, error: float) -> str:
    """An estimated chance with its standard error, in percentage points."""
    margin, digits = max(error, 0.0001), 1 if error >= 0.001 else 2
    if not margin <= chance <= 1 - margin:
        return f"an estimated {about(chance, error)}"
    return f"an estimated {100 * chance:.{digits}f} ± {margin:.{digits}%}"


def about(chance: float, error: float) -> str:
    """An estimated chance, rounded. What was hardly ever seen is given as a bound.

    >>> about(0.664, 0.005), about(0.0123, 0.001), about(0.0, 0.001)
    ('about 66%', 'about 1.2%', '0.3% or less')
    """
    margin, digits = max(error, 0.0001), 1 if error >= 0.001 else 2
    if chance < margin:
        return f"{3 * margin:.{digits}%} or less"
    if chance > 1 - margin:
        return f"{1 - 3 * margin:.{digits}%} or more"
    return f"about {chance:.{0 if 0.05 < chance < 0.95 else digits}%}"


def chance_by(odds: Odds, call: int) -> str:
    """The chance of a winner by a call."""
    certain = not odds.earliest <= call < odds.latest
    if odds.exact and not certain and odds.by(call) < VERY_RARE:
        return one_in(odds.by(call))
    if certain or odds.exact:
        return percent(odds.by(call), certain)
    return about(odds.by(call), odds.error(call))


def chance_and_ratio(odds: Odds, call: int) -> str:
    """Also "1 in N", where that helps: for a rare winner, or a rare game that goes on longer."""
    chance, words = odds.by(call), chance_by(odds, call)
    if not odds.earliest <= call < odds.latest:
        return words
    if odds.exact and chance > 0.9999:
        return f"{words}; {one_in(odds.after(call))} games goes on longer"
    rare = max(VERY_RARE, 10 * odds.error(call)) < chance < RARE
    return f"{words}, or {one_in(chance)}" if rare else words


def shared(ties: Ties) -> str:
    if not ties.exact:
        return about(ties.chance, ties.error)
    return percent(ties.chance, certain=ties.chance == 0 and ties.mean_winners == 1)


def mean(odds: Odds) -> str:
    return f"{odds.mean:.1f}" if odds.exact else f"about {odds.mean:.1f}"


def mean_in_full(odds: Odds) -> str:
    error = "" if odds.exact else f" ± {max(odds.mean_error, 0.01):.2f}"
    return f"{odds.mean:.2f}{error}"


def usual(odds: Odds) -> tuple[int, int]:
    """The calls between which at least 8 games in 10 end."""
    return odds.quantile(0.1), odds.quantile(0.9)


def usual_calls(odds: Odds, mark: str = "") -> str:
    """With `mark` on each side of the figures."""
    low, high = usual(odds)
    figures, _, noun = counted(high, "call").partition(" ")
    return f"{mark}{figures if low == high else f'{low:,} to {figures}'}{mark} {noun}"


def usual_length(odds: Odds) -> str:
    return f"{'Always' if odds.earliest == odds.latest else 'Usually'} {usual_calls(odds, '**')}"


def doubt(*every: Odds) -> str:
    """How far the roughest of these can be trusted; empty if all are exact."""
    odds = max(every, key=lambda each: each.mean_error)
    if odds.exact:
        return ""
    error = max(map(odds.error, range(odds.latest)))
    return (
        f"An estimate from {odds.samples:,} {odds.method.value}. The standard error is at most "
        f"{100 * error:.2f} percentage points on a chance, and {max(odds.mean_error, 0.01):.2f} "
        "calls on the average."
    )
