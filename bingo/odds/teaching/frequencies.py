"""Games grouped by their length, as in a school's frequency table."""

from itertools import pairwise

from bingo.odds import Odds

MIDDLE_GROUPS = 3


def length_groups(odds: Odds) -> dict[range, float]:
    """Ranges of calls that cover every possible game, each with the chance that it ends there.

    Those in the middle are equally wide, and the first and last hold about a tenth each.
    """
    low, high = odds.quantile(0.1), odds.quantile(0.9)
    width = max(1, round((high - low) / MIDDLE_GROUPS))
    ends = {min(low + n * width, odds.latest) for n in range(MIDDLE_GROUPS + 1)}
    return {
        range(before + 1, last + 1): odds.by(last) - odds.by(before)
        for before, last in pairwise(sorted({odds.earliest - 1, *ends, odds.latest}))
    }
