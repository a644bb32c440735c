"""The answers of the odds engine."""

from dataclasses import dataclass, field, replace
from enum import Enum
from math import fsum, sqrt
from typing import TYPE_CHECKING

import numpy as np

from bingo.arrays import Floats, Ints, elementwise
from bingo.limits import BadInput, probability, whole
from bingo.rounding import reaches

if TYPE_CHECKING:
    import pandas as pd


SMALLEST = 1e-300
"""Below this a float has too few digits left to be a chance."""


class Basis(Enum):
    """What an answer rests on."""

    EXACT = "exact"
    SAMPLED = "sampled call orders"
    PLAYED = "simulated games"


@dataclass(frozen=True)
class Odds:
    """The distribution of the call that ends a game, which lies from `earliest` to `latest`.

    The chance of a winner and of none yet are kept apart, since floats lose whichever is near 1.
    `by`, `on`, `after`, `error` and `quantile` take an array too, and then give one.
    """

    earliest: int
    latest: int
    method: Basis
    samples: int
    mean_error: float
    _won: tuple[float, ...] = field(repr=False)
    _waiting: tuple[float, ...] = field(repr=False)
    _errors: tuple[float, ...] = field(repr=False)
    _most: tuple[float, ...] = field(repr=False)
    _pooled: bool = False

    def __repr__(self) -> str:
        mean = f"{self.mean:.2f}" if self.exact else f"{self.mean:.3f} ± {self.mean_error:.2g}"
        usual = f"usually {self.quantile(0.1)} to {self.quantile(0.9)}"
        how = "exact" if self.exact else f"estimated from {self.samples:,} {self.method.value}"
        # One sample stands for many games, which is why its error can be so small.
        if self.method is Basis.SAMPLED:
            how += ", each averaged exactly over every deal"
        elif self._pooled:
            how += ", each averaged over many deals"
        return f"<Odds: {mean} calls on average, {usual}, {how}>"

    @property
    def exact(self) -> bool:
        """Whether the odds are exact, and not an estimate."""
        return self.method is Basis.EXACT

    @property
    def mean(self) -> float:
        """The mean number of calls: each call is made just when nobody had won before it."""
        return fsum(self._waiting)

    @property
    def sd(self) -> float:
        """The standard deviation of the number of calls."""
        mean, calls = self.mean, range(self.earliest, self.latest + 1)
        return sqrt(fsum(self.on(call) * (call - mean) ** 2 for call in calls))

    @elementwise
    def by(self, call: int) -> float:
        """The chance that the game has ended after this many calls."""
        return self._won[self._index(call)]

    @elementwise
    def after(self, call: int) -> float:
        """The chance that the game is still on: 1 − by(call), with all its digits when tiny."""
        return self._waiting[self._index(call)]

    @elementwise
    def on(self, call: int) -> float:
        """The chance that the game ends on this very call, taken from the smaller tail."""
        now = self._index(call)
        if not self.earliest <= call <= self.latest:
            return 0.0
        if self._won[now] <= 0.5:
            return self._won[now] - self._won[now - 1]
        return self._waiting[now - 1] - self._waiting[now]

    @elementwise
    def error(self, call: int) -> float:
        """The standard error of by(call); 0 when exact."""
        return self._errors[self._index(call)]

    def at_most(self, call: int) -> float:
        """An upper bound on by(call) that does not rest on any sample."""
        return self._most[self._index(call)]

    def supports(self, call: int) -> bool:
        """Whether by(call) is at least three standard errors, and so says more than `at_most`."""
        return self.by(call) >= 3 * self.error(call)

    def given_no_winner(self, call: int) -> "Odds":
        """The odds of the same game, given that it is still on after this many calls.

        Calls are still counted from the start. An estimate's errors are upper bounds.
        """
        now, still_on = self._index(call), self.after(call)
        if now < self.earliest:
            return self
        if now == self.latest:
            raise BadInput(f"Every game is over by call {self.latest:,}. Give an earlier call.")
        if still_on <= max(3 * self.error(now), SMALLEST):
            raise BadInput(
                f"A game is too rarely still on after call {now:,} to work out the rest."
            )
        ends = np.array([self.on(x) if x > now else 0 for x in range(self.latest + 1)])
        waiting = np.minimum(np.array(self._waiting) / still_on, 1)
        errors = np.minimum((np.array(self._errors) + waiting * self.error(now)) / still_on, 0.5)
        errors[: now + 1] = 0
        curve = Curve(ends.cumsum() / still_on, waiting, self.method, self.samples, errors)
        most = None if self.exact else np.ones(len(ends))
        curve = replace(curve, mean_error=errors[:-1].sum(), most=most, pooled=self._pooled)
        return curve.between(now + 1, self.latest)

    def counted_from(self, call: int) -> "Odds":
        """The same odds with the first `call` calls left out of the count.

        No game may have ended on those calls.
        """
        columns = {n: getattr(self, n)[call:] for n in ("_won", "_waiting", "_errors", "_most")}
        return replace(self, earliest=self.earliest - call, latest=self.latest - call, **columns)

    def to_frame(self) -> "pd.DataFrame":
        """A row for each call, with the columns call, by, on and error."""
        import pandas as pd

        rows = [(x, self.by(x), self.on(x), self.error(x)) for x in range(1, self.latest + 1)]
        return pd.DataFrame(rows, columns=["call", "by", "on", "error"])

    @elementwise
    def quantile(self, p: float) -> int:
        """The first call by which the game has ended with a chance of at least `p`."""
        if probability(p, "p") == 1:
            return self.latest
        return next(x for x in range(self.earliest, self.latest + 1) if reaches(self._won[x], p))

    def _index(self, call: int) -> int:
        if type(call) is not int or call < 0:
            call = whole(call, "The call", 0)
        return call if call < self.latest else self.latest


@dataclass(frozen=True)
class Curve:
    """A method's raw result, with an entry for every call from 0 to the last ball."""

    won: Floats
    waiting: Floats
    method: Basis = Basis.EXACT
    samples: int = 0
    errors: Floats | None = None
    mean_error: float = 0.0
    most: Floats | None = None
    ends: tuple[int, int] | None = None
    """The earliest and latest call, if they are closer than one card's."""
    pooled: bool = False
    """Whether each played game was averaged over all the crowds in a dealt pool."""

    @classmethod
    def observed(cls, calls: Ints, balls: int) -> "Curve":
        """The curve estimated from played games, given the call on which each one ended."""
        games = len(calls)
        won = np.bincount(calls, minlength=balls + 1).cumsum() / games
        mean_error = error_of(calls.astype(float), games)
        return cls(won, 1 - won, Basis.PLAYED, games, share_error(won, games), mean_error)

    @classmethod
    def of_batches(cls, won: Floats, basis: Basis, samples: int, unseen: Floats) -> "Curve":
        """The curve estimated from the chances won[call, batch].

        `unseen` is what one more sample could change at each call, and is added to the error.
        """
        mean, errors = won.mean(axis=1), np.hypot(standard_errors(won), unseen)
        return cls(mean, 1 - mean, basis, samples, errors, error_of(won.sum(axis=0), samples))

    def within(self, least: Floats, most: Floats) -> "Curve":
        """This estimate clipped to sure bounds, with errors that are no wider than those bounds."""
        assert self.errors is not None
        won = self.won.clip(least, most)
        errors = np.minimum(self.errors, np.maximum(most - least, 1e-15 * most))
        return replace(self, won=won, waiting=1 - won, errors=errors, most=most)

    def between(self, earliest: int, latest: int) -> Odds:
        """The curve as `Odds` for a game that ends from call `earliest` to call `latest`.

        Rounding errors are tidied away: the chances are certain outside that range, and monotone
        inside it.
        """

        def pinned(inside: Floats, before: float, at_end: float) -> tuple[float, ...]:
            return (*[before] * earliest, *inside.clip(0, 1).tolist(), at_end)

        span = slice(earliest, latest)
        early = self.won[span] <= 0.5
        won = np.where(early, self.won[span], 1 - self.waiting[span])
        waiting = np.where(early, 1 - self.won[span], self.waiting[span])
        errors = np.zeros_like(won) if self.errors is None else self.errors[span]
        return Odds(
            earliest,
            latest,
            self.method,
            self.samples,
            self.mean_error,
            pinned(np.maximum.accumulate(won), 0.0, 1.0),
            pinned(np.minimum.accumulate(waiting), 1.0, 0.0),
            pinned(errors, 0.0, 0.0),
            pinned(np.maximum.accumulate(won) if self.most is None else self.most[span], 0.0, 1.0),
            self.pooled,
        )


def standard_errors(values: Floats) -> Floats:
    """The standard errors of the means along the last axis. A single value has an error of 0."""
    count = values.shape[-1]
    return np.asarray(values.std(axis=-1, ddof=min(1, count - 1)) / sqrt(count))


def error_of(values: Floats, samples: int) -> float:
    """The standard error of the mean, and at least 1 / samples.

    That floor is what one unseen sample would change. A single value is exact, so its error is 0.
    """
    return max(float(standard_errors(values)), 1 / samples) if len(values) > 1 else 0.0


def share_error(share: float | Floats, trials: int) -> Floats:
    """The standard error of an observed share. One success and one failure are added first,
    so that something never seen is not reported as impossible."""
    smoothed = (np.asarray(share) * trials + 1) / (trials + 2)
    return np.asarray(np.sqrt(smoothed * (1 - smoothed) / trials))
