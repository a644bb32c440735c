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


def repeats(cards: int, different: int, alike: int, held: str) -> str:
    """A warning if fewer than all `cards` are `different`, or some hold `alike` numbers."""
    if different < cards:
        return f"There are too few different cards, so some repeat: only {different:,} differ."
    return f"{counted(alike, 'card')} hold the same {held} as another." if alike else ""


def fairness(audit: Audit, repeated: str, held: str, no: str = "No") -> str:
    """Sentences on whether any two cards are the same, and on how even their chances are."""
    same = repeated or f"{no} two cards hold the same {held}."
    return same + _even(audit) if len(audit.wins) > 1 else ""
