"""What a host needs to know: when prizes go, how many to bring, and what can go wrong."""

from dataclasses import dataclass, replace
from enum import Enum, auto
from itertools import pairwise

from bingo.cache import once
from bingo.counting import count_cards
from bingo.game import Game
from bingo.limits import BadInput
from bingo.odds import Odds, Ties
from bingo.odds.choose import largest_crowd
from bingo.odds.counts import Winners
from bingo.odds.questions.length import odds_of
from bingo.odds.questions.ties import ties_of
from bingo.odds.questions.winners import won_at_prize
from bingo.patterns import FullCard, Lines, Pattern, lines_on
from bingo.patterns.goals import playable
from bingo.planning.jackpot import Jackpot
from bingo.rounding import settled

COVERED = 0.95
MOST_RANGES = 7
LONG_GAME_MINUTES = 90


@dataclass(frozen=True)
class Spares:
    """The prizes to bring, given that every card that has won when the last goes will want one."""

    prizes: int
    winners: Winners

    @once
    def enough(self) -> int:
        """The fewest prizes that cover 95% of games. Past a million, it may be rounded up."""
        return self.winners.rough_quantile(COVERED)

    @property
    def extra(self) -> int:
        """The number of spare prizes that cover 95% of games."""
        return self.enough - self.prizes

    @property
    def certain(self) -> bool:
        """Whether `enough` prizes cover every possible game."""
        return self.enough == self.winners.most

    def covers(self, prizes: int) -> tuple[float, float]:
        """The chance that this many prizes are enough, and its standard error."""
        return self.winners.between(0, prizes)

    def shares(self, covered: float = COVERED) -> list[tuple[int, int, float]]:
        """The first and last count of each of a few ranges of winners, and its chance."""
        low, high = map(self.winners.rough_quantile, (1 - covered, covered))
        width = -(-(high - low + 1) // MOST_RANGES)
        lasts = [*range(low + width - 1, high, width), high, self.winners.most]
        ends = pairwise(dict.fromkeys([self.prizes - 1, *lasts]))
        return [(a + 1, b, self.winners.between(a + 1, b)[0]) for a, b in ends]


class Pitfall(Enum):
    """Something about a game that its host should be warned of."""

    EVERYONE_WINS_TOGETHER = auto()
    USUALLY_SHARED = auto()
    NEARLY_EVERYTHING_CALLED = auto()
    CARDS_MUST_REPEAT = auto()
    VERY_LONG = auto()


@dataclass(frozen=True)
class Party:
    """One game as a host plans it, with a number of prizes and a pace."""

    game: Game
    prizes: int = 1
    seconds_per_call: float = 10

    def __post_init__(self) -> None:
        if self.prizes > self.game.cards:
            raise BadInput(
                f"There are more prizes ({self.prizes:,}) than cards ({self.game.cards:,}), "
                "and a card wins only one. Add cards or offer fewer prizes."
            )

    def with_cards(self, cards: int) -> "Party":
        """The same party with another number of cards in play."""
        return replace(self, game=self.game.with_cards(cards))

    def with_balls(self, balls: int) -> "Party":
        """The same party with another number of balls."""
        game = self.game
        return replace(self, game=Game(game.card.with_balls(balls), game.pattern, game.cards))

    def minutes(self, calls: float) -> float:
        """The minutes that this many calls take."""
        return calls * self.seconds_per_call / 60

    def calls_in(self, minutes: float) -> float:
        """The number of calls that fit in this many minutes, which need not be whole."""
        return settled(minutes * 60 / self.seconds_per_call)

    def first_win(self) -> Odds:
        """The odds of the call on which the first card wins."""
        return odds_of(self.game)

    def last_prize(self) -> Odds:
        """The odds of the call on which the last prize goes."""
        return odds_of(self.game, self.prizes)

    def ties(self) -> Ties:
        """The chance that the first win is shared, and the mean number of first winners."""
        return ties_of(self.game)

    def jackpot(self) -> Jackpot:
        """The odds of a jackpot on this game, for one card and for the hall."""
        return Jackpot(odds_of(self.game.with_cards(1)), self.first_win())

    def stage_games(self) -> list[Game]:
        """The games for one line, two lines and the full card, where those can be worked out.

        All count calls from the start, since play goes on with the same cards.
        """
        card, pattern, cards = self.game.card, self.game.pattern, self.game.cards
        diagonals = not isinstance(pattern, Lines) or pattern.diagonals
        lines = [Lines(n, diagonals) for n in (1, 2) if n < len(lines_on(card, diagonals))]
        patterns: list[Pattern] = [*lines, FullCard()]
        games = [Game(card, each, cards) for each in patterns if playable(card, each)]
        return [game for game in games if cards <= largest_crowd(game)]

    def stages(self) -> dict[Pattern, Odds]:
        """The odds of the first win in each of the `stage_games`, by its pattern."""
        return {game.pattern: odds_of(game) for game in self.stage_games()}

    def later_stages(self) -> dict[Pattern, Odds]:
        """The odds of the `stages` other than the party's own pattern."""
        return {way: odds for way, odds in self.stages().items() if way != self.game.pattern}

    def spares(self) -> Spares:
        """The number of prizes to bring, allowing for ties."""
        return Spares(self.prizes, won_at_prize(self.game, self.prizes))

    def pitfalls(self) -> list[Pitfall]:
        """The things about this game that its host should be warned of."""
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
