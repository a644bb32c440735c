"""What a host needs to know: when prizes go, how many to bring, and what can go wrong."""

from dataclasses import dataclass
from enum import Enum, auto
from math import ceil

import numpy as np

from bingo.counting import count_cards
from bingo.game import Game
from bingo.limits import MAX_DEALT, BadInput
from bingo.odds import Odds, Ties
from bingo.odds.engine import games_for_spares, largest_crowd, odds_of, ties_of
from bingo.odds.results import share_error
from bingo.patterns import FullCard, Lines, Pattern, lines_on
from bingo.patterns.goals import playable
from bingo.simulation import Hall, play

COVERED = 0.95
LONG_GAME_MINUTES = 90


@dataclass(frozen=True)
class Spares:
    """From simulated games, with one prize for each card that has won when the last prize goes."""

    games: int
    short: float
    """The share of games with more winners than prizes."""
    short_error: float
    enough: int
    """The fewest prizes that cover 95% of the games."""
    covered: float
    covered_error: float
    certain: bool
    """No game can have more winners than `enough`."""


class Pitfall(Enum):
    EVERYONE_WINS_TOGETHER = auto()
    USUALLY_SHARED = auto()
    NEARLY_EVERYTHING_CALLED = auto()
    CARDS_MUST_REPEAT = auto()
    VERY_LONG = auto()


@dataclass(frozen=True)
class Jackpot:
    """A prize for winning within a number of calls: its odds for one card and for the hall."""

    card: Odds
    night: Odds

    def limit_for(self, nights: int) -> int:
        """The lowest call limit that pays at least one night in `nights`."""
        if self.is_bound(nights):
            calls = range(self.night.latest + 1)
            return next(call for call in calls if self.night.at_most(call) >= 1 / nights)
        return self.night.quantile(1 / nights)

    def is_bound(self, nights: int) -> bool:
        """Whether the samples are too few to tell. Then the limit is the lowest that could."""
        call = self.night.quantile(1 / nights)
        return not self.night.supports(call) or 3 * self.night.error(call - 1) > 1 / nights


@dataclass(frozen=True)
class Party:
    game: Game
    prizes: int = 1
    seconds_per_call: float = 10

    def __post_init__(self) -> None:
        if self.prizes > self.game.cards:
            raise BadInput(
                f"There are more prizes ({self.prizes:,}) than cards ({self.game.cards:,}), "
                "and a card wins only one. Add cards or offer fewer prizes."
            )

    def minutes(self, calls: float) -> float:
        return calls * self.seconds_per_call / 60

    def calls_in(self, minutes: float) -> float:
        return round(minutes * 60 / self.seconds_per_call, 9)

    def first_win(self) -> Odds:
        return odds_of(self.game)

    def last_prize(self) -> Odds:
        return odds_of(self.game, self.prizes)

    def ties(self) -> Ties:
        return ties_of(self.game)

    def jackpot(self) -> Jackpot:
        return Jackpot(odds_of(self.game.with_cards(1)), self.first_win())

    def stages(self) -> dict[Pattern, Odds]:
        """One line, two lines and the full card, as far as the card has them and the crowd can be
        worked out. All count calls from the start, since play goes on with the same cards."""
        card, pattern, cards = self.game.card, self.game.pattern, self.game.cards
        diagonals = not isinstance(pattern, Lines) or pattern.diagonals
        lines = [Lines(n, diagonals) for n in (1, 2) if n < len(lines_on(card, diagonals))]
        patterns: list[Pattern] = [*lines, FullCard()]
        games = [Game(card, each, cards) for each in patterns if playable(card, each)]
        return {g.pattern: odds_of(g) for g in games if cards <= largest_crowd(g)}

    def spares(self) -> Spares | None:
        """None if the crowd is too large to deal."""
        if self.game.cards > MAX_DEALT:
            return None
        dealt = Hall(self.game, self.prizes)
        games = games_for_spares(dealt)
        winners = play(dealt, games).winning_cards
        enough = int(np.quantile(winners, COVERED, method="inverted_cdf"))
        short, covered = float(np.mean(winners > self.prizes)), float(np.mean(winners <= enough))
        short_error, covered_error = share_error(np.array([short, covered]), games).tolist()
        # Before the last call too few had won, and that call is on one ticket of each strip.
        most = min(
            self.game.cards, self.prizes - 1 + ceil(self.game.cards / self.game.card.strip_size)
        )
        return Spares(games, short, short_error, enough, covered, covered_error, enough >= most)

    def pitfalls(self) -> list[Pitfall]:
        first, last = self.first_win(), self.last_prize()
        if self.game.cards > 1 and first.earliest == first.latest:
            return [Pitfall.EVERYONE_WINS_TOGETHER]
        found = {
            Pitfall.USUALLY_SHARED: self.ties().chance > 0.5,
            Pitfall.NEARLY_EVERYTHING_CALLED: first.mean > 0.95 * self.game.card.total_balls,
            Pitfall.CARDS_MUST_REPEAT: self.game.cards > count_cards(self.game.card).printed,
            Pitfall.VERY_LONG: self.minutes(last.mean) > LONG_GAME_MINUTES,
        }
        return [pitfall for pitfall, present in found.items() if present]
