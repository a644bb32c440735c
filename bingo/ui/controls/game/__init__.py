"""The game and crowd that several pages share."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from itertools import accumulate

from bingo.cards import Card
from bingo.counting.scale import WORLD_PEOPLE
from bingo.dealing.numbered import most_numbered
from bingo.game import Game
from bingo.limits import MAX_CARDS, MAX_DEALT
from bingo.lists import NO_WORDS, Words
from bingo.odds.choose import any_crowd_is_instant, largest_crowd
from bingo.patterns import FullCard, Lines, Pattern
from bingo.ui import pictures
from bingo.ui.controls import Control, Controls, Row, button
from bingo.ui.controls.game import listing, pattern_picker, variants
from bingo.ui.controls.game.variants import Variant
from bingo.ui.link import Parameters, Reader, ReadLink, Whole, decades, ladder
from bingo.ui.messages.drawings import BoardPanel
from bingo.wording.numbers import counted, only

PARTY_STOPS = ladder(range(1, 7), [8], decades(1, 3, (10, 12, 15, 20, 25, 30, 40, 50, 60, 80)))
WORLD_STOPS = ladder(PARTY_STOPS, decades(3, 6), decades(6, 9, [10]), [WORLD_PEOPLE])
PLAYERS = Whole("players", "Players", 50, 1, MAX_CARDS, stops=WORLD_STOPS, phrase="{} players")
PARTY = replace(PLAYERS, stops=PARTY_STOPS)
EACH = Whole(
    "each",
    "Cards each",
    1,
    1,
    MAX_CARDS,
    stops=ladder(range(1, 13), [18, 24, 36]),
    phrase="{} cards each",
)
PARAMETERS: Parameters = (*variants.PARAMETERS, *pattern_picker.PARAMETERS, PLAYERS, EACH)


@dataclass(frozen=True)
class Setup:
    """A game, with the names that the visitor knows it by."""

    variant: Variant
    way: str
    players: int
    game: Game
    card: Card
    pattern: Pattern
    """The card and pattern are as printed. `game` has narrower ones if it skips columns."""
    columns: tuple[int, ...] = ()
    """The columns that are called, or an empty tuple if all are."""
    words: Words = NO_WORDS
    """The host's own list, which may be too short for the card."""

    @property
    def each(self) -> int:
        """The number of cards that each player holds."""
        return self.game.cards // self.players

    @property
    def balls(self) -> int:
        """The number of balls that can be called, without those of skipped columns."""
        return self.game.card.total_balls

    @property
    def crowd(self) -> str:
        """The crowd in words, such as "50 players with 2 cards each"."""
        each = f" with {counted(self.each, 'card')} each" if self.each > 1 else ""
        return counted(self.players, "player") + each

    @property
    def title(self) -> str:
        """The game, the way to win and the crowd, in a few words."""
        return ", ".join(filter(None, [self.variant.title(self.card), self.way, self.crowd]))

    @property
    def caveat(self) -> str:
        """A note on what a visitor might not expect about this game, or an empty text."""
        if self.variant is variants.VARIANTS["list"]:
            centre = ", with a free centre" if self.card.free else ""
            return f"Each card is {self.card.rows} × {self.card.columns}{centre}."
        if not self.variant.has_patterns:
            every = (
                f"all {self.card.numbers:,} of its numbers are"
                if self.card.numbers > 1
                else "its number is"
            )
            return f"The win is a full card: {every} called."
        if self.card.strip_size == 1:
            return f"Only {self.balls} of the balls are called." if self.columns else ""
        strips, over = divmod(self.game.cards, self.card.strip_size)
        held = [counted(n, noun) for n, noun in ((strips, "whole strip"), (over, "card")) if n]
        return f"A strip holds every ball once. In play: {' and '.join(held)}."

    @property
    def call_limit(self) -> dict[str, object]:
        """The arguments for `Reader.read` that keep a call from coming after the last ball."""
        return {"most": self.balls, "why_most": f"there {only(self.balls, 'call')}"}

    def ball_names(self) -> list[int]:
        """The number printed for each of the game's balls, from 0 for a blank."""
        if not self.columns:
            return list(range(self.balls + 1))
        starts, sizes = [1, *(1 + end for end in accumulate(self.card.ranges))], self.card.ranges
        return [0, *(n for j in self.columns for n in range(starts[j], starts[j] + sizes[j]))]

    def with_balls_called(self, balls: int) -> int:
        """The printed card's number of balls, when this many are called in its game."""
        more = balls - self.balls
        return self.card.total_balls + more * self.card.columns // self.game.card.columns

    @property
    def winning_card(self) -> BoardPanel:
        """The panel of a sample card that has just won this game."""
        return pictures.winning_card(self.card, self.pattern)

    def controls(self, link: ReadLink, side: Row, more: Row = (), **rows: Row) -> Controls:
        """A view's controls, with those of its game around them."""
        card = self.card
        is_line = isinstance(self.pattern, Lines) and self.pattern.count == 1
        if self.variant.usually_full and is_line and "way" not in rows:
            label = f"{self.variant.name} is usually played for a full card: switch"
            full = button(
                "usual",
                label,
                {pattern_picker.PATTERN.name: "full"},
                short="Usually a full card: switch",
                wide=True,
            )
            rows["answer"] = [*rows.get("answer", ()), full]
        way = rows.pop("way") if "way" in rows else [pattern_picker.picker(link, card, self.way)]
        top = [*rows.pop("top", ()), variants.picker(link), *way]
        sizes = [f for f in link.applying(variants.NUMBERS, *variants.SIZES) if f not in side]
        in_sight = any(isinstance(each, Control) and each.id == listing.WORDS.name for each in side)
        has_list = self.variant is variants.VARIANTS["list"] and not in_sight
        rest = [
            *sizes,
            *variants.details(link, card),
            variants.word_box(link) if has_list else None,
        ]
        return Controls(top, [*side, *link.applying(variants.STRIPS)], [*more, *rest], **rows)

    def live_crowd(self) -> Whole | None:
        """The Players slider, if the odds for every crowd are cheap."""
        return PLAYERS if any_crowd_is_instant(self.game) else None


def any_crowd(game: Game) -> tuple[int, str]:
    """The most cards that a game's odds can be found for, and why."""
    if (most := largest_crowd(game)) < MAX_CARDS:
        return played_out(game)
    return most, "the limit is 10³⁰ cards in all"


def played_out(_: Game) -> tuple[int, str]:
    """The most cards in a game that has to be played out, and why."""
    return MAX_DEALT, f"this game takes {MAX_DEALT:,} cards at most"


def numbered(game: Game) -> tuple[int, str]:
    """The most cards in a numbered deal, and why."""
    most = most_numbered(game.card)
    return most, f"a deal has {most:,} cards at most"


def read_setup(
    reader: Reader,
    limit: Callable[[Game], tuple[int, str]] = any_crowd,
    asks_way: bool = True,
    crowd: Whole = PLAYERS,
) -> Setup:
    """The game at a link. `limit` gives its most cards, and `crowd` is the page's own slider."""
    variant, card = variants.read(reader)
    card = variants.in_strips(reader, card)
    way, pattern = (
        pattern_picker.read(reader, card, variant.has_patterns) if asks_way else ("", FullCard())
    )
    narrower, moved, columns = pattern_picker.called(reader, card, pattern)
    most, why = limit(Game(narrower, moved))
    each = reader.read(EACH, most=most, why_most=why)
    players = reader.read(crowd, most=most // each, why_most=why)
    reader.carry(*PARAMETERS)
    game = Game(narrower, moved, players * each)
    if narrower == card:
        return Setup(variant, way, players, game, card, pattern, words=listing.in_force(reader))
    return Setup(variant, f"{way}, skipping columns", players, game, card, pattern, tuple(columns))
