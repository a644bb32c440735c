"""What an audit found, as a host reads it."""

from bingo.odds.questions.audit import Audit
from bingo.wording.chances import points
from bingo.wording.numbers import counted, percent

NOISE = 1.5  # A variance of under this many squared errors is put down to the sample.


def _even(audit: Audit) -> str:
    wins, error = audit.wins, float(audit.errors.max())
    if wins.var() <= NOISE * (audit.errors**2).mean() + 1e-20:
        told = f", as far as {audit.odds.samples:,} test games can tell" if error else ""
        return f" Their chances are even{told}."
    low, high = (percent(float(f"{each:.2g}"), each in (0, 1)) for each in (wins.min(), wins.max()))
    rough = f" (an estimate, give or take {points(error)})" if error else ""
    return (
        f" Each is first in {low} to {high} of games{rough}."
        if low != high
        else " Their chances are even."
    )


def repeats(audit: Audit, different: int, held: str) -> str:
    """A warning if some cards are the same or hold the same things, and else nothing."""
    if different < len(audit.wins):
        return f"There are too few different cards, so some repeat: only {different:,} differ."
    alike = sum(map(len, audit.repeats))
    return f"{counted(alike, 'card')} hold the same {held} as another." if alike else ""


def fairness(audit: Audit, different: int, held: str, no: str = "No") -> str:
    """Sentences on whether any two cards are the same, and on how even their chances are."""
    same = repeats(audit, different, held) or f"{no} two cards hold the same {held}."
    return same + _even(audit) if len(audit.wins) > 1 else ""
