"""Solving backwards: the balls or cards that give a game the length wanted."""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cache
from math import floor, log

from bingo.effort import report
from bingo.limits import MAX_BALLS, MAX_DEALT
from bingo.odds import Odds
from bingo.odds.choose import largest_crowd
from bingo.planning import Party
from bingo.rounding import settled
from bingo.simulation import ProgressCallback

NEAR_ENOUGH = 0.5  # The closest number of balls may miss a mean by this many calls.


@dataclass(frozen=True)
class Target:
    """The length wanted for a game.

    It is a mean of `calls` or, if `chance` is given, that chance to finish within `calls`.
    """

    calls: float
    chance: float | None = None

    def lateness(self, odds: Odds) -> float:
        """The number of calls by which these odds overrun the target, or 0 or less if in time.

        It is smooth, so that it can be interpolated.
        """
        if self.chance is None:
            return settled(odds.mean - self.calls)
        call = odds.quantile(self.chance)
        surplus = (odds.by(call) - self.chance) / (odds.by(call) - odds.by(call - 1))
        return settled(call - floor(self.calls) - min(surplus, 0.999))

    def calls_needed(self, odds: Odds) -> float:
        """The calls that these odds need time for: their mean, or their quantile at `chance`."""
        return odds.mean if self.chance is None else odds.quantile(self.chance)


@dataclass(frozen=True)
class Solution:
    """The best `value` and its odds. If it does not meet the target, nothing allowed does."""

    value: int
    odds: Odds
    meets: bool
    capped: bool = False
    """Whether the value is at its limit, where a larger one would change the game."""

    @property
    def rounded(self) -> bool:
        """Whether the value is approximate: it rests on an estimate, or is past 10,000."""
        return not self.odds.exact or self.value > MAX_DEALT


def solve_balls(
    party: Party, target: Target, progress: ProgressCallback = report, most: int = MAX_BALLS
) -> Solution:
    """The balls that bring the last prize closest to a mean, or the most that are in time."""
    card = party.game.card
    counts = [balls for balls in card.ball_counts if balls <= most]
    search = _Search(counts, float, party.with_balls, target, progress)
    in_time, late = search.boundary(counts.index(min(card.total_balls, counts[-1])), 0)
    found = search.solution(in_time, late, closest=target.chance is None)
    return replace(found, capped=found.value == counts[-1])


def solve_cards(party: Party, target: Target, progress: ProgressCallback = report) -> Solution:
    """The fewest cards that bring the last prize in time; past 10,000, to three digits.

    As the crowd grows the odds only approach a limit, though in floats they get there. So a target
    that the largest crowd does not beat is out of reach, unless the smallest meets it too.
    """
    game, most = party.game, largest_crowd(party.game)
    counts = [cards for cards in _crowds() if party.prizes <= cards <= most]
    search = _Search(counts, lambda cards: -log(cards), party.with_cards, target, progress)
    start = min(bisect_left(counts, -game.cards, key=lambda cards: -cards), len(counts) - 1)
    in_time, late = search.boundary(start, len(counts) - 1)
    close = 0 < late < len(counts) and search.lateness(in_time) > -NEAR_ENOUGH
    if close and search.lateness(0) == 0:
        in_time, late = -1, 0
    found = search.solution(in_time, late, closest=False)
    if found.value < most:
        return found
    tenth = party.with_cards(most // 10).last_prize()
    return replace(found, capped=settled(tenth.mean - found.odds.mean) != 0)


@cache
def _crowds() -> list[int]:
    rounded = (digits * 10**power for power in range(2, 28) for digits in range(101, 1001))
    return [*range(1, MAX_DEALT + 1), *rounded][::-1]


class _Search:
    """A search among `values` for the one that meets a target.

    Games grow longer along `values`, and nearly in proportion to `scale(value)`.
    """

    def __init__(
        self,
        values: Sequence[int],
        scale: Callable[[int], float],
        party_with: Callable[[int], Party],
        target: Target,
        progress: ProgressCallback,
    ) -> None:
        self.values, self.scale, self.target = values, scale, target
        self._party_with, self._progress = party_with, progress
        self._odds: dict[int, Odds] = {}

    def lateness(self, index: int) -> float:
        if index not in self._odds:
            self._odds[index] = self._party_with(self.values[index]).last_prize()
            self._progress(1 - 0.75 ** len(self._odds))
        return self.target.lateness(self._odds[index])

    def boundary(self, *starts: int) -> tuple[int, int]:
        """Two neighbouring indexes, the first in time and the second late.

        One of them may be past an end of `values`.
        """
        in_time, late = -1, len(self.values)
        tried: list[int] = []
        widths: list[int] = []
        while late - in_time > 1:
            waiting = [index for index in starts if in_time < index < late]
            stalled = len(widths) > 2 and 2 * widths[-1] > widths[-3]
            index = waiting[0] if waiting else self._guess(tried[-2:], in_time, late, stalled)
            in_time, late = (index, late) if self.lateness(index) <= 0 else (in_time, index)
            if -2 * self._odds[index].mean_error < self.lateness(index) <= 0:
                return index, index + 1  # An estimate cannot tell it from a closer one.
            tried.append(index)
            widths.append(late - in_time)
        return in_time, late

    def _guess(self, last_two: list[int], in_time: int, late: int, stalled: bool) -> int:
        """The next index to try, on the line through the last two tries.

        Where that fails, it halves what is left.
        """
        first, last = in_time + 1, late - 1
        low, high = self.scale(self.values[first]), self.scale(self.values[last])
        xs = [self.scale(self.values[index]) for index in last_two]
        ys = [self.lateness(index) for index in last_two]
        bracketed = in_time >= 0 and late < len(self.values)
        if len(xs) == 1:  # No line yet: take a modest step towards the target.
            wanted = xs[0] + (0.05 * (high - low) if ys[0] <= 0 else -0.05 * (high - low))
        elif (slope := (ys[1] - ys[0]) / (xs[1] - xs[0])) > 0 and not (stalled and bracketed):
            wanted = xs[1] - ys[1] / slope
            if stalled and len(self._odds) > 5:
                wanted = low if in_time < 0 else high
        else:
            wanted = (low + high) / 2 if bracketed else low if in_time < 0 else high
        return bisect_left(self.values, wanted, first, last, key=self.scale)

    def solution(self, in_time: int, late: int, closest: bool) -> Solution:
        found = [index for index in (in_time, late) if 0 <= index < len(self.values)]
        best = min(found, key=lambda index: abs(self.lateness(index))) if closest else found[0]
        near = len(found) == 2 or abs(self.lateness(best)) <= NEAR_ENOUGH
        meets = (near or self.target.chance is not None) and (closest or in_time >= 0)
        return Solution(self.values[best], self._odds[best], meets)
