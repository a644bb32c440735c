"""Comparisons and rounding that allow for a float landing just past an exact boundary."""

from math import ceil, floor

RELATIVE_TOLERANCE = 1e-10
"""A relative difference that is put down to rounding."""


def reaches(chance: float, wanted: float) -> bool:
    """Whether a chance is at least the one wanted, with a tolerance relative to the smaller tail.

    >>> reaches(0.3 * 3, 0.9), reaches(1 - 2e-12, 1 - 1e-12)
    (True, False)
    """
    return chance >= wanted - RELATIVE_TOLERANCE * min(wanted, 1 - wanted)


def settled(value: float) -> float:
    """A number of calls or minutes, made whole if it is within rounding error of a whole number.

    >>> settled(3 * 0.1 * 10), settled(3.001)
    (3.0, 3.001)
    """
    nearest = round(value)
    return (
        float(nearest)
        if abs(value - nearest) <= RELATIVE_TOLERANCE * max(1, abs(nearest))
        else value
    )


def round_up(value: float) -> int:
    """The ceiling of a value, ignoring a rounding error just above a whole number."""
    return ceil(settled(value))


def round_down(value: float) -> int:
    """The floor of a value, ignoring a rounding error just below a whole number."""
    return floor(settled(value))
