"""A whole night. Its games are independent, so their lengths and their winners simply add.

The stages of one game share its cards and calls. Each ends on its own call, counted from the
start, and the game ends with the last of them.
"""

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import accumulate
from math import isnan, prod
from numbers import Real
from typing import TYPE_CHECKING

import numpy as np

from bingo.arrays import Floats, Ints
from bingo.cache import answers, once, tables
from bingo.cards import Card
from bingo.game import Game
from bingo.limits import MAX_DEALT, MAX_ROUNDS, MAX_STAGES, BadInput, amount, whole
from bingo.odds import Odds
from bingo.odds.budgets import LISTED_WINNERS, NIGHT_STEPS
from bingo.odds.choose import any_crowd_is_instant
from bingo.odds.counts import Winners, shares_of
from bingo.odds.methods.dealt_pool import pools_for
from bingo.odds.questions.length import odds_of
from bingo.odds.questions.winners import won_at_prize
from bingo.odds.results import Basis, Curve
from bingo.patterns import Pattern
from bingo.patterns.goals import Goal, goal_on, implies
from bingo.planning import Spares
from bingo.rounding import reaches, round_down
from bingo.simulation.pools import Pools, at_prize, steps_per_card

if TYPE_CHECKING:
    import pandas as pd

LIKELY = 0.9


@dataclass(frozen=True)
class Stage:
    """A part of a game, which ends when `prizes` cards have completed its pattern."""

    pattern: Pattern
    prizes: int = 1


Round = tuple[Stage, ...]
"""One game of a night. With no stages, it is an interval."""


@dataclass(frozen=True)
class Pace:
    """The minutes that a call, a prize's claim, the gap between games and an interval take."""

    call: float
    claim: float
    gap: float
    interval: float


@dataclass(frozen=True)
class Slot:
    """A round's place in the night, in mean minutes from its start."""

    start: float
    end: float
    stages: dict[int, float]
    """When each stage's last claim has been checked, by its place in the round, soonest first."""


def _added(parts: Sequence[tuple[Floats, int]]) -> Floats:
    """The chances of a sum, from those of its independent parts and how often each occurs."""
    size = 1 + sum(times * (len(chances) - 1) for chances, times in parts)
    padded = 2 ** size.bit_length()
    product = prod(np.fft.rfft(chances, padded, axis=0) ** times for chances, times in parts)
    return np.fft.irfft(product, padded, axis=0)[:size].clip(0)


@tables
def _at_prizes(pools: Pools, goal: Goal, cards: int, prizes: frozenset[int]) -> dict[int, Ints]:
    """The last prize's call and its winners, by [2, batch, game], for each number of prizes."""
    winners = pools.winners(goal, cards)
    return {count: np.array(at_prize(winners, count), dtype=np.uint16) for count in prizes}


@dataclass(frozen=True)
class Night:
    """A programme of games and intervals, played by a number of `cards` at a steady pace."""

    card: Card
    cards: int
    programme: tuple[Round, ...]
    pace: Pace

    def __repr__(self) -> str:
        games, error = len(self.places), f" ± {self.error:.2g}" if self.error else ""
        mean, late = f"{self.minutes:.1f}{error} minutes on average", f"{self.latest_likely:.1f}"
        how = "estimated" if error else "exact"
        return f"<Night: {games} game{'s' * (games > 1)}, {mean}, 9 in 10 within {late}, {how}>"

    def to_frame(self) -> "pd.DataFrame":
        """A table of each `game`, with its mean `calls`, their `error`, and its `start` and `end`.

        The times are mean minutes from the start of the night.
        """
        import pandas as pd

        rows = []
        for game, place in enumerate(self.places, start=1):
            odds, slot = self.lengths[self.programme[place]], self.slots[place]
            rows.append((game, odds.mean, odds.mean_error, slot.start, slot.end))
        return pd.DataFrame(rows, columns=["game", "calls", "error", "start", "end"])

    @once
    def games(self) -> Counter[Round]:
        """The different games, each with the number of times that it is played."""
        return Counter(filter(None, self.programme))

    @property
    def prizes(self) -> int:
        """The number of prizes in the whole night."""
        return sum(stage.prizes for game in self.programme for stage in game)

    def game(self, stage: Stage) -> Game:
        """The game of one stage, with the night's cards."""
        return Game(self.card, stage.pattern, self.cards)

    def odds(self, stage: Stage) -> Odds:
        """The odds of the call on which a stage's last prize goes."""
        return odds_of(self.game(stage), stage.prizes)

    def any_crowd_is_instant(self) -> bool:
        """Whether the night is cheap enough to work out for many crowds beforehand."""
        stages = {stage for game in self.games for stage in game}
        unplayed = all(map(self._last, self.games))
        return unplayed and all(any_crowd_is_instant(self.game(stage)) for stage in stages)

    def _pools(self, game: Round) -> Pools:
        return pools_for(self.card, *(goal_on(self.card, stage.pattern) for stage in game))

    @once
    def _prize_counts(self) -> dict[tuple[Pools, Pattern], set[int]]:
        """The numbers of prizes that the night has for each pattern, on each set of pools."""
        counts = defaultdict[tuple[Pools, Pattern], set[int]](set)
        for game in self.games:
            pools = self._pools(game)
            for stage in game:
                counts[pools, stage.pattern].add(stage.prizes)
        return counts

    def _check_work(self, games: Iterable[Round]) -> None:
        """Raise `BadInput` if playing out these games would take too long."""
        plays = {(self._pools(game), stage.pattern) for game in games for stage in game}
        steps = sum(
            pools.count * pools.orders * steps_per_card(goal_on(self.card, pattern))
            for pools, pattern in plays
        )
        if steps * self.cards > NIGHT_STEPS:
            raise BadInput(
                "These games mix too many patterns to play out for so many cards. The limit "
                f"for this programme is {NIGHT_STEPS // steps:,}."
            )

    def _played(self, game: Round) -> tuple[Ints, Ints]:
        """The last call and the winners of each stage, by [stage, batch, game].

        A pattern is played once for all the stages that have it, whatever their prizes.
        """
        pools, stages = self._pools(game), []
        for stage in game:
            goal = goal_on(self.card, stage.pattern)
            prizes = frozenset(self._prize_counts[pools, stage.pattern])
            stages.append(_at_prizes(pools, goal, self.cards, prizes)[stage.prizes])
        calls, counts = np.swapaxes(stages, 0, 1).astype(np.int64)
        return calls, counts

    def _last(self, game: Round) -> Stage | None:
        """A stage that cannot end before the others do."""
        for last in game:
            most_prizes = all(last.prizes >= stage.prizes for stage in game)
            if most_prizes and all(implies(self.card, last.pattern, s.pattern) for s in game):
                return last
        return None

    def _length(self, game: Round) -> Odds:
        if last := self._last(game):
            return self.odds(last)
        ends, calls = self._played(game)[0].max(axis=0), np.arange(self.card.total_balls + 1)
        over = (ends <= calls[:, None, None]).mean(axis=2)
        curve = Curve.of_batches(over, Basis.PLAYED, ends.size, np.array(1 / ends.size))
        every = list(map(self.odds, game))
        return curve.between(max(o.earliest for o in every), max(o.latest for o in every))

    @once
    def lengths(self) -> dict[Round, Odds]:
        """The odds of the number of calls in each different game."""
        self._check_work(game for game in self.games if not self._last(game))
        return {
            game: answers.recall(
                ("length", self.card, self.cards, game), partial(self._length, game)
            )
            for game in self.games
        }

    @once
    def slots(self) -> list[Slot]:
        """The mean start and end of each game and interval, in the programme's order."""
        pace, found, now = self.pace, list[Slot](), 0.0
        for before, game in zip(((), *self.programme), self.programme, strict=False):
            now += pace.gap if before and game else 0
            calls = [self.odds(stage).mean for stage in game]
            order = sorted(range(len(game)), key=calls.__getitem__)
            claims = accumulate(game[i].prizes * pace.claim for i in order)
            if game:
                calls[order[-1]] = self.lengths[game].mean
            stages = {i: now + calls[i] * pace.call + c for i, c in zip(order, claims, strict=True)}
            found.append(Slot(now, max(stages.values(), default=now + pace.interval), stages))
            now = found[-1].end
        return found

    @property
    def minutes(self) -> float:
        """The mean length of the night in minutes."""
        return self.slots[-1].end

    @property
    def error(self) -> float:
        """An upper bound on the standard error of `minutes`."""
        return self.pace.call * sum(n * self.lengths[g].mean_error for g, n in self.games.items())

    @once
    def _calls(self) -> tuple[Floats, float]:
        """The chance that the night needs no more than each number of calls, and their mean."""
        every = [(self.lengths[game], times) for game, times in self.games.items()]
        chances = _added([(np.array(list(map(o.on, range(o.latest + 1)))), n) for o, n in every])
        return chances.cumsum(), sum(n * odds.mean for odds, n in every)

    @once
    def likely_calls(self) -> int:
        """The number of calls within which 9 nights in 10 end."""
        return bisect_left(self._calls[0], True, key=lambda chance: reaches(chance, LIKELY))

    @property
    def latest_likely(self) -> float:
        """The minutes within which 9 nights in 10 end."""
        return self.minutes + self.pace.call * (self.likely_calls - self._calls[1])

    def chance_within(self, minutes: float) -> float:
        """The chance that the night takes at most this long. It is 0 or 1 only if that is sure."""
        if not isinstance(minutes, Real) or isnan(minutes):
            raise BadInput(f"The minutes must be a number, not {minutes!r}.")
        (within, mean), games = self._calls, self.games.items()
        calls = round_down(np.clip(mean + (minutes - self.minutes) / self.pace.call, 0, 1e9))
        if calls < sum(n * self.lengths[game].earliest for game, n in games):
            return 0.0
        return 1.0 if calls >= len(within) - 1 else float(np.clip(within[calls], 1e-12, 1 - 1e-12))

    @once
    def places(self) -> list[int]:
        """The indexes in the programme of the games, leaving out the intervals."""
        return [place for place, game in enumerate(self.programme) if game]

    def minutes_left(self, game: int, call: int, prizes: int) -> float:
        """The mean minutes left after a call of a game, counted from 1, with `prizes` to go."""
        place = self.places[game - 1]
        if not call:
            return self.minutes - (self.slots[self.places[game - 2]].end if game > 1 else 0)
        odds = self.lengths[self.programme[place]]
        calls = sum(map(odds.after, range(call, odds.latest))) / max(odds.after(call), 1e-9)
        this = prizes and max(1, calls) * self.pace.call + prizes * self.pace.claim
        return this + self.minutes - self.slots[place].end

    def _most_winners(self, game: Round) -> int:
        return sum(self.game(stage).most_winners(stage.prizes) for stage in game)

    def _extra(self, game: Round) -> tuple[Floats, int]:
        """The chance of each number of winners past the prizes, by batch, and its samples."""
        prizes = sum(stage.prizes for stage in game)
        if self._most_winners(game) == prizes:
            return np.ones((1, 1)), 0
        if len(game) == 1:
            winners, past = won_at_prize(self.game(game[0]), prizes), prizes + LISTED_WINNERS
            if winners.between(past, winners.most)[0] < 1e-9:
                counts = range(prizes, min(past, winners.quantile(1 - 1e-9) + 1))
                return np.array([winners.by_batch(t, t) for t in counts]), winners.samples
        extra = self._played(game)[1].sum(axis=0) - prizes
        return shares_of(extra), extra.size

    def spares(self) -> Spares:
        """The number of prizes to bring for the whole night, allowing for ties."""
        self._check_work(game for game in self.games if len(game) > 1)
        extras = {game: self._extra(game) for game in self.games}
        parts = [(extras[game][0], times) for game, times in self.games.items()]
        samples = [count for _, count in extras.values() if count]
        most = sum(times * self._most_winners(game) for game, times in self.games.items())
        winners = Winners.listed(_added(parts), self.prizes, most, min(samples, default=0))
        return Spares(self.prizes, winners)


def plan_night(
    card: Card,
    games: Iterable[Iterable[Pattern]],
    *,
    cards: float,
    seconds: float = 10,
    claim: float = 30,
    gap: float = 2,
) -> Night:
    """How long a night of games takes. Each game is a list of patterns, with one prize for each.

    A call takes `seconds`, checking a prize takes `claim` seconds, and games are `gap` minutes
    apart.

    >>> from bingo import US75, FullCard, Lines
    >>> plan_night(US75, [[Lines(), FullCard()]] * 4, cards=120)
    <Night: 4 games, 52.0 minutes on average, 9 in 10 within 53.2, exact>
    """
    try:
        programme = tuple(tuple(map(Stage, game)) for game in games)
    except TypeError:
        raise BadInput("Give each game as a list of patterns: [[Lines(), FullCard()]].") from None
    whole(len(programme), "The number of games", most=MAX_ROUNDS)
    for game in programme:
        whole(len(game), "The number of patterns in a game", most=MAX_STAGES)
        for stage in game:
            goal_on(card, stage.pattern)
    pace = Pace(
        call=amount(seconds, "The seconds for a call", 0.01, 3_600) / 60,
        claim=amount(claim, "The seconds for a claim", 0, 3_600) / 60,
        gap=amount(gap, "The minutes between games", 0, 600),
        interval=0,
    )
    return Night(card, whole(cards, "A night's number of cards", most=MAX_DEALT), programme, pace)
