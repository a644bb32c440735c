"""Jackpots, with a limit that stays or rises."""

from dataclasses import dataclass

import numpy as np

from bingo.odds import Odds
from bingo.odds.results import Curve
from bingo.rounding import reaches


@dataclass(frozen=True)
class Jackpot:
    """A prize for winning within a number of calls: its odds for one card and for the hall."""

    card: Odds
    night: Odds

    def limit_for(self, nights: int) -> int:
        """The lowest call limit that pays at least one night in `nights`."""
        if self.is_bound(nights):
            calls = range(self.night.latest + 1)
            return next(call for call in calls if reaches(self.night.at_most(call), 1 / nights))
        return self.night.quantile(1 / nights)

    def is_bound(self, nights: int) -> bool:
        """Whether the samples are too few to settle the limit for one night in `nights`.

        If so, `limit_for` gives the lowest limit that could pay so often.
        """
        call = self.night.quantile(1 / nights)
        return not self.night.supports(call) or 3 * self.night.error(call - 1) > 1 / nights

    def rising(self, first: int, rise: int) -> Odds:
        """The odds of the night on which the jackpot goes, if its limit starts at `first`.

        The limit rises by `rise` each night, and the "calls" of the result are nights.

        Nights are independent, so the chances that it stays multiply. They share one estimate, so
        their errors add.
        """
        night = self.night
        limits = range(first, max(first, night.latest) + rise, rise)
        stays, errors = [1.0], [0.0]
        for limit in limits:
            errors.append(errors[-1] * night.after(limit) + stays[-1] * night.error(limit))
            stays.append(stays[-1] * night.after(limit))
        gone = np.cumsum([0, *(a * night.by(b) for a, b in zip(stays, limits, strict=False))])
        most = np.minimum(np.cumsum([0, *map(night.at_most, limits)]), 1)
        how = night.method, night.samples, np.array(errors), sum(errors)
        earliest = 1 + sum(limit < night.earliest for limit in limits)
        curve = Curve(gone, np.array(stays), *how, None if night.exact else most)
        return curve.between(earliest, len(limits))
