"""What a host needs to know: when prizes go, how many to bring, and what can go wrong."""

from dataclasses import dataclass
from enum import Enum, auto

import numpy as np

from bingo.cards import Card
from bingo.counting import count_cards
from bingo.limits import MAX_DEALT, BadInput
from bingo.odds import Odds, Ties
from bingo.odds.engine import QUICK, odds_within, ties_within
from bingo.odds.played import games_within
from bingo.odds.results import share_error
from bingo.patterns import FullCard, Lines, Pattern, lines_on
from bingo.simulation import hall, play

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
        return self.night.quantile(1 / nights)


@dataclass(frozen=True)
class Party:
    card: Card
    pattern: Pattern
    cards: int
    prizes: int = 1
    seconds_per_call: float = 10

    def __post_init__(self) -> None:
        if self.prizes > self.cards:
            raise BadInput(
                f"There are more prizes ({self.prizes:,}) than cards ({self.cards:,}), and a card "
                "wins only one. Add cards or offer fewer prizes."
            )

    def minutes(self, calls: float) -> float:
        return calls * self.seconds_per_call / 60

    def calls_in(self, minutes: float) -> float:
        return round(minutes * 60 / self.seconds_per_call, 9)

    def first_win(self) -> Odds:
        return odds_within(QUICK, self.card, self.pattern, self.cards)

    def last_prize(self) -> Odds:
        return odds_within(QUICK, self.card, self.pattern, self.cards, self.prizes)

    def ties(self) -> Ties:
        return ties_within(QUICK, self.card, self.pattern, self.cards)

    def jackpot(self) -> Jackpot:
        return Jackpot(odds_within(QUICK, self.card, self.pattern), self.first_win())

    def stages(self) -> dict[Pattern, Odds]:
        """One line, two lines and the full card, as far as the card has them. All count calls
        from the start, since play goes on with the same cards."""
        diagonals = not isinstance(self.pattern, Lines) or self.pattern.diagonals
        lines = [Lines(n, diagonals) for n in (1, 2) if n < len(lines_on(self.card, diagonals))]
        patterns: list[Pattern] = [*lines, FullCard()]
        return {each: odds_within(QUICK, self.card, each, self.cards) for each in patterns}

    def spares(self) -> Spares | None:
        """None if the crowd is too large to deal."""
        if self.cards > MAX_DEALT:
            return None
        dealt = hall(self.card, self.pattern, self.cards, self.prizes)
        games = games_within(dealt, QUICK)
        winners = play(dealt, games).winning_cards
        enough = int(np.quantile(winners, COVERED, method="inverted_cdf"))
        short, covered = float(np.mean(winners > self.prizes)), float(np.mean(winners <= enough))
        short_error, covered_error = share_error(np.array([short, covered]), games).tolist()
        return Spares(games, short, short_error, enough, covered, covered_error)

    def pitfalls(self) -> list[Pitfall]:
        first, last = self.first_win(), self.last_prize()
        if self.cards > 1 and first.earliest == first.latest:
            return [Pitfall.EVERYONE_WINS_TOGETHER]
        found = {
            Pitfall.USUALLY_SHARED: self.ties().chance > 0.5,
            Pitfall.NEARLY_EVERYTHING_CALLED: first.mean > 0.95 * self.card.total_balls,
            Pitfall.CARDS_MUST_REPEAT: self.cards > count_cards(self.card).printed,
            Pitfall.VERY_LONG: self.minutes(last.mean) > LONG_GAME_MINUTES,
        }
        return [pitfall for pitfall, present in found.items() if present]
