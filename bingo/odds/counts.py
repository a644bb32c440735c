"""Answers about numbers of cards, and about one player's cards."""

from collections.abc import Callable
from dataclasses import dataclass
from math import expm1, isqrt, log1p

import numpy as np

from bingo.arrays import Floats
from bingo.limits import probability, whole
from bingo.odds.results import standard_error

ROUNDING = 1e-11


def error_of(values: Floats, samples: int) -> float:
    """Of their mean. It is never put below what one unseen sample would change."""
    return max(standard_error(values), 1 / samples) if samples else 0.0


def _how(exact: bool) -> str:
    return "exact" if exact else "estimated"


@dataclass(frozen=True, eq=False)
class Winners:
    """A number of winning cards, from `least` to `most`. With no `samples` it is exact."""

    least: int
    most: int
    samples: int
    _at_least: Callable[[int], Floats]
    """One value, or one for each batch of samples. Crowds are too large to list every count."""
    _mean: Callable[[], Floats]

    def __repr__(self) -> str:
        usual = f"usually {self.quantile(0.1):,} to {self.quantile(0.9):,}"
        error = f" ± {self.mean_error:.2g}" if self.mean_error else ""
        return f"<Winners: {self.mean:.4g}{error} on average, {usual}, {_how(self.exact)}>"

    @property
    def exact(self) -> bool:
        return not self.samples

    @property
    def mean(self) -> float:
        return float(self._mean().mean())

    @property
    def mean_error(self) -> float:
        means = self._mean()
        return error_of(means, self.samples) if len(means) > 1 else 0.0

    def by_batch(self, first: int, last: int) -> Floats:
        """The chance of `first` to `last` winners, as each batch of samples has it."""

        def at_least(count: int) -> Floats:
            if self.least < count <= self.most:
                return self._at_least(count)
            return np.array([float(count <= self.least)])

        return at_least(first) - at_least(last + 1)

    def between(self, first: int, last: int) -> tuple[float, float]:
        """That chance, and its standard error."""
        values = self.by_batch(first, last)
        error = error_of(values, self.samples) if len(values) > 1 else 0.0
        return min(max(float(values.mean()), 0.0), 1.0), error

    def chance(self, k: int) -> float:
        """That exactly `k` cards have won."""
        count = whole(k, "The number of winners", 0)
        return self.between(count, count)[0]

    def error(self, k: int) -> float:
        """The standard error of chance(k)."""
        count = whole(k, "The number of winners", 0)
        return self.between(count, count)[1]

    def quantile(self, p: float) -> int:
        """The fewest winners that are not passed with a chance of at least `p`."""
        if probability(p, "p") == 1:
            return self.most
        too_few, enough, stride = -1, self.most - self.least, 1
        while enough - too_few > 1:
            # Small counts are the likeliest and the cheapest, so it strides up from them.
            wide = enough > 4 * too_few > 0
            middle = isqrt(too_few * enough) if wide else (too_few + enough + 1) // 2
            extra, stride = min(middle, too_few + stride), 4 * stride
            if self.between(0, self.least + extra)[0] >= p - ROUNDING:
                enough = extra
            else:
                too_few = extra
        return self.least + enough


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
    """That one of my cards `wins` first, and that I do so `alone`, with their standard errors."""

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
