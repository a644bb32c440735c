"""The parameters of an event's plan, and how its crowd, its pace and its programme are read."""

from collections.abc import Callable
from dataclasses import replace
from zlib import crc32

from bingo.game import Game
from bingo.limits import MAX_BALLS, MAX_NAME, MAX_WINNERS
from bingo.patterns import lines_on
from bingo.planning import Party
from bingo.planning.night import Night, Pace, Stage
from bingo.ui.controls import Control, game, setting
from bingo.ui.controls.game import Setup, pattern_picker, variants
from bingo.ui.hosting import programme
from bingo.ui.hosting.fields import Names, Numbers
from bingo.ui.hosting.programme import Entries, Programme
from bingo.ui.hosting.settings import BOOKS, EVENT, INVITED
from bingo.ui.link import (
    Choice,
    Clock,
    EndTime,
    Link,
    Parameters,
    Percent,
    Reader,
    ReadLink,
    Real,
    Switch,
    Whole,
    decades,
)
from bingo.ui.link.reading import Given
from bingo.ui.link.words import Title
from bingo.ui.scenes import VIEW
from bingo.wording.numbers import DAY, counted, only

LONGEST_OVERNIGHT = 10 * 60
"""The most minutes for which an end earlier than the start is taken to be on the next day."""

PRIZES = Whole("prizes", "Prizes", 1, 1, MAX_WINNERS, stops=[*range(1, 21), 25, 30, 40, 50])
SECONDS = Real("seconds", "Seconds a call", 10, 1, 3_600, [*range(1, 20), *range(20, 61, 5)], 1)
PACE = replace(SECONDS, name="pace", phrase="{} seconds a call")
STAGES = Switch("stages", "Play on: one line, two lines, full card", False)
SOLVE = Choice("solve", "What to find", "balls", {"balls": "Find balls", "cards": "Find cards"})
TIME = Real("time", "The time you have", 5, 0.1, 10_000, [*range(1, 30), *range(30, 91, 5)], 60)
UNIT = Choice("unit", "Time counted in", "minutes", {"minutes": "Minutes", "calls": "Calls"})
AIM = Choice("aim", "Aim", "mean", {"mean": "On average", "chance": "Finish in time"})
CHANCE = Percent("chance", "In this % of games", 90, 0.01, 99.99, [*range(10, 91, 10), 95, 99])
UNTIL = Choice("until", "Timed until", "last", {"last": "Last prize", "first": "First bingo"})
NIGHTS = Whole("nights", "Or pay one night in", 100, 2, 10**9, stops=decades(0, 6))
LIMIT = Whole("limit", "Pays within calls", 0, 1, MAX_BALLS)
RISE = Whole("rise", "Calls added a night", 0, 0, MAX_BALLS, stops=range(6))
START = Clock("start", "Start", 19 * 60 + 30, stops=range(9 * 60, 22 * 60 + 1, 15))
CLAIM = Real("claim_seconds", "Seconds to check a claim", 30, 0, 3_600, range(0, 181, 10), 1)
GAP = Real("gap", "Minutes between games", 2, 0, 600, range(16), 60)
INTERVAL = Real("interval", "Minutes of interval", 20, 0, 600, range(0, 61, 5), 60)
END = EndTime("end", "End by", 0, stops=range(10 * 60, 24 * 60, 15))
FIT = Choice("fit", "What must fit", "game", {"game": "One game", "night": "The whole night"})
PROGRAMME = Programme("programme", "The programme", ())
NIGHT = Switch("night", "A whole night", False)
PRIZE_NAME = Title("prize_name", "The prize’s name", "", MAX_NAME)
PRIZE_NAMES = Names("prize_names", "The prizes’ names", {})
"""Each is keyed by its entry's place in the programme and its stage, as in 2.full."""
CAME = Numbers("came", "Who came", ())
PARAMETERS: Parameters = (
    *game.PARAMETERS, PRIZES, SECONDS, PACE, STAGES, SOLVE, TIME, UNIT, AIM, CHANCE, UNTIL, NIGHTS,
    LIMIT, RISE, START, CLAIM, GAP, INTERVAL, END, FIT, PROGRAMME, NIGHT, PRIZE_NAME, PRIZE_NAMES,
    CAME,
)  # fmt: skip


def is_decided(link: Link) -> bool:
    """Whether the event says if it is a night. A new plan does not, until it leaves its page."""
    return bool(link.text(NIGHT) or link.text(PROGRAMME))


def is_night(link: Link) -> bool:
    """Whether the event is a night. Until that is decided, it is whatever Plan shows."""
    if is_decided(link):
        return link.read(NIGHT, default=True)
    view = (link.named(VIEW) or "").lower()
    return view == "night" or (view == "solve" and link.read(FIT) == "night")


def implied(link: Link) -> dict[str, str]:
    """An event's own defaults: a night has books, on 90-ball in strips, and strips come whole."""
    if not link.text(EVENT):
        return {}
    reader, night = Reader(link.given), is_night(link)
    variant, card = variants.read(reader)
    values = {}
    if night:
        values[BOOKS.name] = "1"
    if night and variant is variants.VARIANTS["uk90"]:
        values[variants.STRIPS.name] = "1"
    reader.imply(values)
    if (strip := variants.in_strips(reader, card).strip_size) > 1:
        values[game.EACH.name] = str(strip)
    return values


def games_checksum(given: Given) -> str:
    """A checksum of the ways to win that the players' link holds."""
    fields = *pattern_picker.PARAMETERS, PROGRAMME, STAGES
    texts = [is_night(Link(given)), *(given.get(field.name) for field in fields)]
    return f"{crc32(repr(texts).encode()):08x}"


def read_crowd(
    reader: Reader,
    limit: Callable[[Game], tuple[int, str]] = game.any_crowd,
    asks_way: bool = True,
    crowd: Whole = game.PARTY,
) -> tuple[Setup, tuple[int, ...]]:
    """The game with all its players, and the numbers of those who came, if the host gave them."""
    reader.imply(implied(reader.link))
    setup, asked = game.read_setup(reader, limit, asks_way, crowd), reader.read(CAME)
    came = tuple(number for number in asked if number <= setup.players)
    if came != asked:
        reader.explain(CAME, f"Who came: there {only(setup.players, 'player')}.")
    if reader.text(INVITED) not in (None, games_checksum(reader.link.given)):
        reader.explain(INVITED, "The games have changed. Show the code, for phones to scan again.")
    return setup, came


def in_play(setup: Setup, came: tuple[int, ...]) -> Setup:
    """The game with only the players who came."""
    if not came:
        return setup
    return replace(setup, players=len(came), game=setup.game.with_cards(len(came) * setup.each))


def read_setup(
    reader: Reader, limit: Callable[[Game], tuple[int, str]] = game.any_crowd, asks_way: bool = True
) -> Setup:
    """The game that is planned, for the players who came."""
    setup, came = read_crowd(reader, limit, asks_way)
    if came:
        said = f"This is for the {counted(len(came), 'player')} who came: {CAME.show(came)}."
        reader.explain(game.PLAYERS, said)
    return in_play(setup, came)


def came_box(link: ReadLink) -> Control | None:
    """The box for the numbers of the players who came."""
    return setting(link, CAME, placeholder="All, or such as 1-55, 73-80", whole=True)


def read_seconds(reader: Reader) -> float:
    """The seconds a call: the visitor's own, or else those of the ready programme they chose."""
    usual = SECONDS.default if reader.text(SECONDS) else reader.read(PACE, default=SECONDS.default)
    return reader.read(SECONDS, default=usual)


def read_end(reader: Reader, start: int) -> int | None:
    """The time by which a night must end, if it has one."""
    return reader.optional(replace(END, start=start))


def minutes_until(end: int, start: int) -> int | None:
    """The minutes from a night's start to its end, or None if the end comes before the start."""
    minutes = (end - start) % DAY
    return minutes if end > start or 0 < minutes <= LONGEST_OVERNIGHT else None


def read_party(reader: Reader, setup: Setup) -> Party:
    """The game with its prizes and its pace. A card wins only one prize."""
    cards = setup.game.cards
    prizes = reader.read(
        PRIZES, most=min(cards, MAX_WINNERS), why_most=f"there {only(cards, 'card')}"
    )
    return Party(setup.game, prizes, read_seconds(reader))


def read_stages(reader: Reader, setup: Setup) -> bool:
    """Whether play goes on. A game that skips columns cannot go on to a full card."""
    return setup.variant.has_patterns and not setup.columns and reader.read(STAGES)


def read_night(reader: Reader, setup: Setup) -> tuple[Entries, Night]:
    """The programme as the link has it, and the night that it makes at the link's pace."""
    card, cards = setup.card, setup.game.cards
    slanted = setup.variant.has_patterns and len(lines_on(card)) > len(lines_on(card, False))
    patterns = programme.patterns_for(setup, not slanted or reader.read(pattern_picker.DIAGONALS))
    usual = programme.usual(setup, (reader.text(variants.GAME) or variants.GAME.default).lower())
    entries = reader.read(PROGRAMME, default=usual, fitting=frozenset(patterns), cards=cards)
    if (reading := reader.reading(PROGRAMME)) and reading.hint:
        reader.explain(PROGRAMME, f"A stage has fewer prizes, as there {only(cards, 'card')}.")
    rounds = tuple(tuple(Stage(patterns[id], n) for id, n in entry) for entry in entries)
    pauses = reader.read(GAP), reader.read(INTERVAL) if () in entries else 0
    pace = Pace(read_seconds(reader) / 60, reader.read(CLAIM) / 60, *pauses)
    return entries, Night(card, cards, rounds, pace)
