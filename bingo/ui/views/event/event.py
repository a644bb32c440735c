"""An event as Make cards and Call see it: its cards, and the prizes of each of its games."""

from dataclasses import dataclass

from bingo.game import Game
from bingo.odds import Odds
from bingo.odds.questions.length import odds_of
from bingo.patterns import Pattern
from bingo.planning import Party
from bingo.planning.night import Night
from bingo.ui.link import Link, Whole
from bingo.ui.views import game
from bingo.ui.views.event import plan, programme, steps
from bingo.ui.views.event.deck import Deck
from bingo.ui.views.event.night import read_night
from bingo.ui.views.event.settings import PEOPLE, SINGLE
from bingo.ui.views.game import Setup, ways

OWN_STAGE = "own"


@dataclass(frozen=True)
class Prize:
    """One stage of a game, and how many cards it pays."""

    id: str
    name: str
    pattern: Pattern
    """On the card as it is printed."""
    count: int
    game: Game

    @property
    def odds(self) -> Odds:
        return odds_of(self.game, self.count)


@dataclass(frozen=True)
class Event:
    """With no `night` it has one kind of game, which may be played again and again."""

    deck: Deck
    games: tuple[tuple[Prize, ...], ...]
    seconds: float
    night: Night | None = None
    party: Party | None = None

    @classmethod
    def read(cls, link: Link, crowd: Whole = PEOPLE) -> "Event":
        is_night = link.text(plan.PROGRAMME) and not link.read(SINGLE)
        setup = game.read_setup(link, game.numbered, not is_night, crowd)
        if not is_night:
            party = plan.read_party(link, setup)
            prizes = _prizes(setup, party, plan.read_stages(link, setup))
            return cls(Deck.read(link, setup), (prizes,), party.seconds_per_call, party=party)
        entries, night = read_night(link, setup, steps.elsewhere(plan.CLAIM))
        games = tuple(
            tuple(
                Prize(id, programme.stage_name(id, setup.card), stage.pattern, n, night.game(stage))
                for (id, n), stage in zip(entry, stages, strict=True)
            )
            for entry, stages in zip(entries, night.programme, strict=True)
            if entry
        )
        return cls(Deck.read(link, setup, len(games) > 1), games, 60 * night.pace.call, night)

    @property
    def setup(self) -> Setup:
        return self.deck.setup

    def prizes(self, round: int) -> tuple[Prize, ...]:
        return self.games[min(round, len(self.games)) - 1]


def _prizes(setup: Setup, party: Party, plays_on: bool) -> tuple[Prize, ...]:
    """Each is known by its pattern, so that another way to win is another prize."""
    ids = {
        way: id
        for slanted in (False, True)
        for id, way in programme.patterns_for(setup, slanted).items()
    }
    first = Prize(
        ids.get(setup.pattern, OWN_STAGE), setup.way, setup.pattern, party.prizes, setup.game
    )
    every = {
        id: Prize(id, ways.name_of(each.pattern, setup.card), each.pattern, 1, each)
        for each in (party.stage_games() if plays_on else ())
        if (id := ids.get(each.pattern))
    }
    return tuple((every | {first.id: first}).values())
