"""The game and crowd that /odds, /plan and /classroom share."""

from dataclasses import dataclass

from bingo.cards import Ticket
from bingo.counting.scale import WORLD_PEOPLE
from bingo.game import Game
from bingo.limits import MAX_CARDS
from bingo.odds.engine import any_crowd_is_instant, largest_crowd
from bingo.ui.kit import Controls, Data, Row, pictures
from bingo.ui.link import Link, Whole, decades, ladder
from bingo.ui.views.game import variants, ways
from bingo.ui.views.game.variants import Variant
from bingo.wording.numbers import counted

PARTY_STOPS = ladder(range(1, 7), [8], decades(1, 3, (10, 12, 15, 20, 25, 30, 40, 50, 60, 80)))
WORLD_STOPS = ladder(PARTY_STOPS, decades(3, 6), decades(6, 9, [10]), [WORLD_PEOPLE])
PLAYERS = Whole("players", "Players", 50, 1, MAX_CARDS, stops=WORLD_STOPS)
EACH = Whole("each", "Cards each", 1, 1, MAX_CARDS, stops=ladder(range(1, 13), [18, 24, 36]))
PARAMETERS = (*variants.PARAMETERS, *ways.PARAMETERS, PLAYERS, EACH)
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

    @property
    def winning_card(self) -> Data:
        return pictures.winning_card(self.game.card, self.game.pattern)

    def controls(self, link: Link, side: Row, more: Row = (), **rows: Row) -> Controls:
        """The game's own controls go around those of a view."""
        card = self.game.card
        top = [*rows.pop("top", ()), variants.picker(link), ways.picker(link, card, self.way)]
        rest = [field for field in (variants.NUMBERS, *variants.SIZES) if field not in side]
        return Controls(top, side, [*more, *rest, *variants.details(link, card)], **rows)

    def live_crowd(self) -> Whole | None:
        return PLAYERS if any_crowd_is_instant(self.game) else None


def read_setup(link: Link, most: int = MAX_CARDS, **crowd: object) -> Setup:
    """`crowd` may give the Players slider another label or other stops."""
    variant, card = variants.read(link)
    way, pattern = ways.read(link, card, variant.has_patterns)
    most = min(most, largest_crowd(Game(card, pattern)))
    why = "The limit is 10³⁰ cards in all."
    if most < MAX_CARDS:
        why = f"This game is played out with dealt cards, and the limit is {most:,} cards."
    players = link.read(PLAYERS, most=most, why_most=why, **crowd)
    each = link.read(EACH, most=most // players, why_most=why)
    link.carried.update(field.name for field in PARAMETERS)
    return Setup(variant, way, players, Game(card, pattern, players * each))
