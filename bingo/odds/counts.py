"""Answers about numbers of cards, and about one player's cards."""

from bisect import bisect_left
from collections.abc import Callable
from dataclasses import dataclass
from math import expm1, isqrt, log1p

import numpy as np

from bingo.arrays import Floats, Ints, elementwise
from bingo.limits import probability, whole
from bingo.odds.results import error_of
from bingo.rounding import reaches

EXACT_COUNTS = 10**6
_ROUND_COUNTS = [digits * 10**power for power in range(4, 28) for digits in range(101, 1001)]


def shares_of(counts: Ints) -> Floats:
    """The share of games with each count, by [count, batch], given counts[batch, game]."""
    every = [np.bincount(batch, minlength=counts.max() + 1) for batch in counts]
    return np.asarray(np.transpose(every) / counts.shape[1])


def _how(exact: bool) -> str:
    return "exact" if exact else "estimated"


@dataclass(frozen=True, eq=False)
class Winners:
    """The distribution of a number of winning cards, which lies from `least` to `most`.

    It is exact if it rests on no `samples`.
    """

    least: int
    most: int
    samples: int
    _at_least: Callable[[int], Floats]
    """The chance of at least a count, by batch. Crowds are too large to list every count."""
    mean_by_batch: Callable[[], Floats]
    slow: bool = False
    """Whether the chance of each large count takes a pass over a large table."""

    @classmethod
    def listed(cls, chances: Floats, least: int, most: int, samples: int) -> "Winners":
        """The distribution with these chances, given by [count − least, batch]."""
        mean = least + np.arange(len(chances)) @ chances
        return cls(least, most, samples, lambda t: chances[t - least :].sum(axis=0), lambda: mean)

    @classmethod
    def certain(cls, count: int) -> "Winners":
        """The distribution in which exactly `count` cards always win."""
        return cls.listed(np.ones((1, 1)), count, count, 0)

    def __repr__(self) -> str:
        usual = f"usually {self.quantile(0.1):,} to {self.quantile(0.9):,}"
        error = f" ± {self.mean_error:.2g}" if self.mean_error else ""
        return f"<Winners: {self.mean:.4g}{error} on average, {usual}, {_how(self.exact)}>"

    @property
    def exact(self) -> bool:
        """Whether the distribution is exact, and not an estimate."""
        return not self.samples

    @property
    def mean(self) -> float:
        """The mean number of winning cards."""
        return float(self.mean_by_batch().mean())

    @property
    def mean_error(self) -> float:
        """The standard error of the mean, which is 0 if it is exact."""
        return error_of(self.mean_by_batch(), self.samples)

    def by_batch(self, first: int, last: int) -> Floats:
        """The chance of `first` to `last` winners, as each batch of samples has it."""

        def at_least(count: int) -> Floats:
            if self.least < count <= self.most:
                return self._at_least(count)
            return np.array([float(count <= self.least)])

        return at_least(first) - at_least(last + 1)

    def between(self, first: int, last: int) -> tuple[float, float]:
        """The chance of `first` to `last` winners, and its standard error."""
        values = self.by_batch(first, last)
        return float(values.mean().clip(0, 1)), error_of(values, self.samples)

    def chance(self, k: int) -> float:
        """The chance that exactly `k` cards have won."""
        count = whole(k, "The number of winners", 0)
        return self.between(count, count)[0]

    def error(self, k: int) -> float:
        """The standard error of chance(k)."""
        count = whole(k, "The number of winners", 0)
        return self.between(count, count)[1]

    def rough_quantile(self, p: float) -> int:
        """The `quantile`, rounded up to 3 digits if it is `slow` and past a million."""
        few = self.most <= EXACT_COUNTS
        if not self.slow or few or reaches(self.between(0, EXACT_COUNTS)[0], p):
            return self.quantile(p)
        counts = [count for count in _ROUND_COUNTS if count < self.most]
        place = bisect_left(counts, True, key=lambda count: reaches(self.between(0, count)[0], p))
        return [*counts, self.most][place]

    @elementwise
    def quantile(self, p: float) -> int:
        """The smallest count that the winners stay within, with a chance of at least `p`."""
        if probability(p, "p") == 1:
            return self.most
        too_few, enough, stride = -1, self.most - self.least, 1
        while enough - too_few > 1:
            # Small counts are the likeliest and the cheapest, so it strides up from them.
            wide = enough > 4 * too_few > 0
            middle = isqrt(too_few * enough) if wide else (too_few + enough + 1) // 2
            extra, stride = min(middle, too_few + stride), 4 * stride
            if reaches(self.between(0, self.least + extra)[0], p):
                enough = extra
            else:
                too_few = extra
        return self.least + enough


@dataclass(frozen=True)
class Ties:
    """The `chance` that the first win is shared, its standard `error`, and the `mean_winners`."""

    chance: float
    mean_winners: float
    exact: bool = True
    error: float = 0.0
    mean_error: float = 0.0
    """The standard error of `mean_winners`."""

    def __repr__(self) -> str:
        chance, winners = f"{self.chance:.2%}", f"{self.mean_winners:.4g}"
        if not self.exact:
            chance, winners = f"{chance} ± {self.error:.2%}", f"{winners} ± {self.mean_error:.2g}"
        how = _how(self.exact)
        return f"<Ties: shared in {chance} of games, {winners} winners on average, {how}>"


@dataclass(frozen=True)
class OneAway:
    """The `mean` number of cards that have not won, and would with one more number."""

    mean: float
    exact: bool = True
    mean_error: float = 0.0

    def __repr__(self) -> str:
        error = "" if self.exact else f" ± {self.mean_error:.2g}"
        return f"<OneAway: {self.mean:.4g}{error} cards on average, {_how(self.exact)}>"


@dataclass(frozen=True)
class MyChance:
    """The chance that one of my cards `wins` first, and that I win `alone`, with their errors."""

    wins: float
    alone: float
    exact: bool = True
    error: float = 0.0
    alone_error: float = 0.0

    def __repr__(self) -> str:
        error = "" if self.exact else f" ± {100 * self.error:.2g}%"
        chances = f"wins {100 * self.wins:.4g}%{error}, alone {100 * self.alone:.4g}%"
        return f"<MyChance: {chances}, {_how(self.exact)}>"

    def within(self, games: int) -> tuple[float, float]:
        """The chance of at least one win in that many games, and its standard error."""
        count = whole(games, "The number of games")
        chance = 1.0 if self.wins == 1 else -expm1(count * log1p(-self.wins))
        return chance, count * (1 - self.wins) ** (count - 1) * self.error
