"""An event's three parts: its plan, its deal and its record."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum

from bingo.cache import once
from bingo.event.deal import Deal
from bingo.game import Game
from bingo.odds import Odds
from bingo.odds.questions.length import odds_of
from bingo.patterns import Pattern
from bingo.planning import Party
from bingo.planning.night import Night
from bingo.simulation.dealt import CalledGame


@dataclass(frozen=True)
class Prize:
    """The prize, or the several prizes, for one stage of a game."""

    stage: str
    """The stage's id, which a win is recorded with."""
    way: str
    """The name of its pattern, to go inside a sentence."""
    pattern: Pattern
    """The pattern on the card as it is printed."""
    count: int
    """The number of cards that it pays."""
    game: Game
    """The game whose odds apply, with the cards that are in play."""
    name: str = ""
    """The host's name for the prize, if it has one."""

    @property
    def odds(self) -> Odds:
        """The odds of the call on which its last winner comes."""
        return odds_of(self.game, self.count)


@dataclass(frozen=True)
class Plan:
    """The games to be played. Unless they are a night, the one game may be played repeatedly."""

    games: tuple[tuple[Prize, ...], ...]
    schedule: Night | Party
    balls: tuple[int, ...]
    """The balls that can be called. Those of a skipped column are left out."""
    players: Sequence[int]
    """The numbers of the players who came."""
    title: str = ""

    @property
    def night(self) -> Night | None:
        """The programme with its pace, if the event is a night."""
        return self.schedule if isinstance(self.schedule, Night) else None

    @property
    def seconds(self) -> float:
        """The seconds that a call takes."""
        schedule = self.schedule
        return 60 * schedule.pace.call if isinstance(schedule, Night) else schedule.seconds_per_call

    def prizes(self, game: int) -> tuple[Prize, ...]:
        """The prizes of a game, counted from 1. A night has none after its last game."""
        if not self.night:
            return self.games[0]
        return self.games[game - 1] if game <= len(self.games) else ()


class Tie(StrEnum):
    """What became of a card that tied with others for too few prizes."""

    NONE = ""
    SHARED = "shared"
    WON_LOT = "drawn"
    LOST_LOT = "lost"


@dataclass(frozen=True)
class Win:
    """A claim that was recorded. A card from outside the deal has 0 for its card and holder."""

    game: int
    stage: str
    card: int
    holder: int
    completed: int
    """The call on which the card was completed."""
    claimed: int
    """The call on which it was claimed."""
    tie: Tie = Tie.NONE
    name: str = ""
    """The winner's name, if the host gave one."""
    prize: str = ""
    """The name that the prize had when it was won."""


@dataclass(frozen=True)
class Record:
    """The calls and wins so far. The browser draws each call, so none exists before it is made."""

    game: int = 1
    """The game that is being played."""
    calls: Mapping[int, tuple[int, ...]] = field(default_factory=dict)
    """The balls called in each game, in order."""
    wins: tuple[Win, ...] = ()

    @property
    def begun(self) -> list[int]:
        """The games that have a call or a prize, in order."""
        called = {game for game, balls in self.calls.items() if balls}
        return sorted(called | {win.game for win in self.wins})


@dataclass(frozen=True)
class Event:
    """An event, with what follows from its record about the game that is being played."""

    identity: str
    """The text that tells this event from others. A new event has none until it is kept."""
    plan: Plan
    deal: Deal
    record: Record = field(default_factory=Record)

    @property
    def game(self) -> int:
        """The number of the game that is being played."""
        return self.record.game

    @property
    def called(self) -> tuple[int, ...]:
        """This game's balls so far."""
        return self.record.calls.get(self.game, ())

    @property
    def prizes(self) -> tuple[Prize, ...]:
        """This game's prizes."""
        return self.plan.prizes(self.game)

    @property
    def wins(self) -> list[Win]:
        """This game's wins."""
        return [win for win in self.record.wins if win.game == self.game]

    @property
    def is_last_game(self) -> bool:
        """Whether the night ends with this game."""
        return not self.plan.prizes(self.game + 1)

    @property
    def has_pages(self) -> bool:
        """Whether the players turn to a new page for each of several games."""
        return self.deal.books and len(self.plan.games) > 1

    @property
    def cards_in_play(self) -> list[int]:
        """The numbers of the cards whose holders came."""
        return [card for player in self.plan.players for card in self.deal.held_by(player)]

    def winners(self, prize: Prize) -> list[Win]:
        """This game's wins of one prize."""
        return [win for win in self.wins if win.stage == prize.stage]

    @once
    def unwon(self) -> list[Prize]:
        """This game's prizes that have too few winners so far."""
        return [prize for prize in self.prizes if len(self.winners(prize)) < prize.count]

    @once
    def claimable(self) -> list[Prize]:
        """The unwon prizes, and those won on this call, for which another card may still tie."""
        fresh = {win.stage for win in self.wins if win.claimed == len(self.called)}
        return [prize for prize in self.prizes if prize in self.unwon or prize.stage in fresh]

    def played_for(self, prize: Prize) -> CalledGame:
        """This game's calls, for checking cards against a prize's pattern."""
        return CalledGame(self.deal.card, prize.pattern, self.called)
