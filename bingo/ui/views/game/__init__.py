"""The game and crowd that /odds, /plan and /classroom share."""

from dataclasses import dataclass
from math import ceil

from bingo.cards import Ticket
from bingo.counting.scale import WORLD_PEOPLE
from bingo.game import Game
from bingo.limits import MAX_CARDS
from bingo.odds.engine import any_crowd_is_instant, largest_crowd
from bingo.ui.kit import controls
from bingo.ui.kit.controls import Control, Row, decades, ladder
from bingo.ui.link.fields import Whole
from bingo.ui.link.reading import Link
from bingo.ui.views.game import variants, ways
from bingo.ui.views.game.variants import Variant
from bingo.wording.numbers import counted

PLAYERS = Whole("players", "Players", 50, 1, MAX_CARDS)
EACH = Whole("each", "Cards each", 1, 1, MAX_CARDS)
PARAMETERS = (*variants.PARAMETERS, *ways.PARAMETERS, PLAYERS, EACH)

PARTY_STOPS = ladder(range(1, 7), [8], decades(1, 3, (10, 12, 15, 20, 25, 30, 40, 50, 60, 80)))
WORLD_STOPS = ladder(PARTY_STOPS, decades(3, 6), decades(6, 9, [10]), [WORLD_PEOPLE])
EACH_STOPS = ladder(range(1, 13), [18, 24, 36])
MOST_CALL_STOPS = 150
STRIPS = "Tickets are dealt one by one here, not in strips of six."


@dataclass(frozen=True)
class Setup:
    """A game, with the names that the visitor knows it by."""

    variant: Variant
    way: str
    players: int
    game: Game

    @property
    def each(self) -> int:
        return self.game.cards // self.players

    @property
    def balls(self) -> int:
        return self.game.card.total_balls

    @property
    def crowd(self) -> str:
        each = f" with {counted(self.each, 'card')} each" if self.each > 1 else ""
        return counted(self.players, "player") + each

    @property
    def title(self) -> str:
        return f"{self.variant.title(self.game.card)}, {self.way}, {self.crowd}"

    @property
    def caveat(self) -> str:
        return STRIPS if isinstance(self.game.card, Ticket) and self.game.cards > 1 else ""

    def live_crowd(self) -> Whole | None:
        return PLAYERS if any_crowd_is_instant(self.game) else None


def read_setup(link: Link, people: str = "Players", most: int = MAX_CARDS) -> Setup:
    variant, card = variants.read(link)
    way, pattern = ways.read(link, card, variant.has_patterns)
    most = min(most, largest_crowd(Game(card, pattern)))
    why = "The limit is 10³⁰ cards in all."
    if most < MAX_CARDS:
        why = f"This game is played out with dealt cards, and the limit is {most:,} cards."
    players = link.read(PLAYERS, label=people, most=most, why_most=why)
    each = link.read(EACH, most=most // players, why_most=why)
    link.carried.update(field.name for field in PARAMETERS)
    return Setup(variant, way, players, Game(card, pattern, players * each))


def pickers(link: Link, setup: Setup) -> Row:
    return [variants.picker(link), ways.picker(link, setup.game.card, setup.way)]


def call_slider(link: Link, field: Whole, balls: int) -> Control | None:
    stops = [*range(0, balls, ceil(balls / MOST_CALL_STOPS)), balls]
    return controls.slider(link, field, stops, tone="yours")


def each_slider(link: Link) -> Control | None:
    return controls.slider(link, EACH, EACH_STOPS)
