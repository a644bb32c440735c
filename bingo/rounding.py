"""A float can land a hair past an exact boundary. Whatever steps at a boundary is settled here."""

from math import ceil, floor

HAIR = 1e-10
"""A relative difference that is put down to rounding."""


def reaches(chance: float, wanted: float) -> bool:
    """Whether a chance is at least the one wanted. The hair is a share of the smaller tail.

    >>> reaches(0.3 * 3, 0.9), reaches(1 - 2e-12, 1 - 1e-12)
    (True, False)
    """
    return chance >= wanted - HAIR * min(wanted, 1 - wanted)


def settled(value: float) -> float:
    """A number of calls or minutes, made whole if it is within a hair of that.

    >>> settled(3 * 0.1 * 10), settled(3.001)
    (3.0, 3.001)
    """
    nearest = round(value)
    return float(nearest) if abs(value - nearest) <= HAIR * max(1, abs(nearest)) else value


def round_up(value: float) -> int:
    return ceil(settled(value))


def round_down(value: float) -> int:
    return floor(settled(value))
