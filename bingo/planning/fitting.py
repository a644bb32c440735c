"""The smallest changes that bring a night in on time, 9 times in 10. Each is enough by itself."""

from dataclasses import dataclass, replace
from itertools import groupby, pairwise

from bingo.limits import MAX_ROUNDS
from bingo.planning import Party
from bingo.planning.night import Night, Pace, Stage
from bingo.rounding import round_down, round_up, settled


def as_several_games(party: Party, pace: Pace, minutes: float, chance: float | None) -> list[int]:
    """The prizes of each game, for the most games like this one that fit in some minutes.

    The games share the party's prizes, or have one each if it has only one. They fit on average, or
    with a given chance. The list is empty unless at least two fit.
    """
    game, fitting = party.game, list[int]()
    for count in range(2, min(MAX_ROUNDS, party.prizes if party.prizes > 1 else MAX_ROUNDS) + 1):
        each, over = divmod(max(party.prizes, count), count)
        prizes = [each] * (count - over) + [each + 1] * over
        night = Night(game.card, game.cards, tuple((Stage(game.pattern, n),) for n in prizes), pace)
        if night.chance_within(minutes) < chance if chance else night.minutes > minutes:
            break
        fitting = prizes
    return fitting


@dataclass(frozen=True)
class Deadline:
    """A night and the minutes that it has, with the changes that would make it fit."""

    night: Night
    minutes: float

    @property
    def spare(self) -> float:
        """The minutes to spare at the night's latest likely end; negative if it does not fit."""
        return settled(self.minutes - self.night.latest_likely)

    def seconds_per_call(self) -> int:
        """The most whole seconds per call at which the night fits."""
        return round_down(60 * (self.night.pace.call + self.spare / self.night.likely_calls))

    def _pause(self, now: float, count: int) -> int | None:
        fitting = round_down(now + self.spare / count) if count else -1
        return fitting if fitting >= 0 else None

    def interval(self) -> int | None:
        """The most whole minutes for each interval with which the night fits.

        It is None if the night has no interval, or would not fit even without them.
        """
        return self._pause(self.night.pace.interval, self.night.programme.count(()))

    def gap(self) -> int | None:
        """The most whole minutes between games with which the night fits.

        It is None if no game directly follows another, or the night would not fit even with no
        gaps.
        """
        return self._pause(self.night.pace.gap, sum(map(all, pairwise(self.night.programme))))

    def minutes_earlier(self) -> int:
        """The minutes earlier that the night must start to fit, rounded up to a multiple of 5."""
        return 5 * round_up(-self.spare / 5)

    def fewer_games(self) -> list[int] | None:
        """The places in the programme to keep so that the night fits, or None if no cut is enough.

        The last game always stays, and the games before it are dropped, latest first.
        """
        programme, places = self.night.programme, self.night.places
        for first in reversed(places[:-1]):
            kept = [n for n, game in enumerate(programme) if not (game and first <= n < places[-1])]
            runs = [list(run) for _, run in groupby(kept, lambda n: bool(programme[n]))]
            kept = [n for run in runs for n in (run if programme[run[0]] else run[:1])]
            kept = kept if programme[kept[0]] else kept[1:]
            night = replace(self.night, programme=tuple(programme[n] for n in kept))
            if Deadline(night, self.minutes).spare >= 0:
                return kept
        return None
