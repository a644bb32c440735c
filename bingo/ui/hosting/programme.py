"""A night's programme as a link holds it, and the programmes on offer."""

import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field

from bingo.cards import Card
from bingo.limits import MAX_ROUNDS, MAX_STAGES, MAX_WINNERS, BadInput
from bingo.patterns import Lines, Pattern, lines_on
from bingo.ui.controls.game import Setup, pattern_picker
from bingo.ui.link import Field
from bingo.ui.link.fields import Dormant, OutOfRange
from bingo.wording.numbers import capital, counted
from bingo.wording.text import quoted

ProgrammeEntry = tuple[tuple[str, int], ...]
"""A game: the id of each stage's pattern, and its prizes. With no stages it is an interval."""
Entries = tuple[ProgrammeEntry, ...]
INTERVAL = "interval"
LINES = {"line": 1} | {f"{count}lines": count for count in range(2, 6)}
NAMES = {id: "a line" if count == 1 else f"{count} lines" for id, count in LINES.items()}
NAMES |= {
    id: pattern_picker.in_a_sentence(n)
    for id, n in pattern_picker.NAMES.items()
    if id not in ("line", "drawn")
}
_STAGE = re.compile(r"(\w+)(?:\.(\d{1,9}))?", re.ASCII)


def patterns_for(setup: Setup, diagonals: bool = True) -> dict[str, Pattern]:
    """The patterns that a stage can be played for, by id."""
    ready = dict(pattern_picker.ready_for(setup.card))
    line = ready.pop("line", None)
    if not setup.variant.has_patterns:
        return {"full": ready["full"]}
    if not isinstance(line, Lines):
        return ready
    slanted = line.diagonals and diagonals
    most = max(1, len(lines_on(setup.card, slanted)) - 1)
    return {id: Lines(n, slanted) for id, n in LINES.items() if n <= most} | ready


def diagonals_rule(card: Card, patterns: Iterable[Pattern]) -> str:
    """A sentence, if lines are played without the diagonals that this card has."""
    straight = any(isinstance(each, Lines) and not each.diagonals for each in patterns)
    slanted = straight and len(lines_on(card)) > len(lines_on(card, False))
    return "Diagonals do not count." if slanted else ""


def stage_name(id: str, card: Card) -> str:
    """What a stage's pattern is called on this card."""
    return "house" if id == "full" and card.places[1] < card.columns else NAMES[id]


def entry_name(entry: ProgrammeEntry, card: Card) -> str:
    """A game by its stages, or an interval."""
    names = (stage_name(id, card) + (f" ×{prizes:,}" if prizes > 1 else "") for id, prizes in entry)
    return capital(", ".join(names).removeprefix("a ") or INTERVAL)


def _entry(text: str) -> ProgrammeEntry:
    if text == INTERVAL:
        return ()
    stages = {}
    for part in text.split(","):
        found = _STAGE.fullmatch(part)
        if not found or found[1] not in NAMES:
            raise BadInput(f"{quoted(part)} is not a stage. Try line,2lines,full-interval-full.2.")
        if found[1] in stages:
            raise BadInput(
                f"A game has {NAMES[found[1]]} twice. For two prizes, write {found[1]}.2."
            )
        stages[found[1]] = int(found[2] or 1)
    if len(stages) > MAX_STAGES:
        raise BadInput(f"The limit is {MAX_STAGES} stages in a game.")
    if not all(1 <= prizes <= MAX_WINNERS for prizes in stages.values()):
        raise BadInput(f"A stage has at least 1 prize, and the limit is {MAX_WINNERS:,}.")
    return tuple(stages.items())


@dataclass(frozen=True)
class Programme(Field[Entries]):
    """A night's entries. A dash divides games, a comma stages, and prizes follow a dot."""

    fitting: frozenset[str] = field(default_factory=lambda: frozenset(NAMES))
    cards: int = MAX_WINNERS

    def parse(self, text: str) -> Entries:
        entries = tuple(map(_entry, "".join(text.lower().split()).split("-")))
        games = sum(map(bool, entries))
        if not games:
            raise BadInput("It needs at least one game.")
        if max(games, len(entries) - games) > MAX_ROUNDS:
            raise BadInput(f"The limit is {MAX_ROUNDS} games.")
        if unfit := [id for entry in entries for id, _ in entry if id not in self.fitting]:
            why = f"“{capital(NAMES[unfit[0]])}” does not fit this game"
            raise Dormant(f"Your programme: not used, as {why}.", self.default)
        return entries

    def nearest(self, requested: Entries) -> tuple[Entries, str]:
        fewer = tuple(tuple((id, min(n, self.cards)) for id, n in entry) for entry in requested)
        return fewer, "" if fewer == requested else "a card wins one prize in a stage"

    def write(self, value: Entries) -> str:
        stages = ([id if n == 1 else f"{id}.{n}" for id, n in entry] for entry in value)
        return "-".join(",".join(entry) or INTERVAL for entry in stages)

    def show(self, value: Entries) -> str:
        return f"a programme of {counted(sum(map(bool, value)), 'game')}"


@dataclass(frozen=True)
class Offer:
    """A ready programme, with its game and its pace."""

    name: str
    game: str
    half: str
    """The games before the interval. The same follow it."""
    seconds: int = 10

    @property
    def text(self) -> str:
        """The whole programme, as a link holds it."""
        return f"{self.half}-{INTERVAL}-{self.half}"


TAMBOLA = "early5,corners,top,middle,bottom,full"
OFFERS = {
    "uk90": Offer("90-ball night", "uk90", "line,2lines,full-line,2lines,full-full"),
    "tambola": Offer("Tambola", "uk90", f"{TAMBOLA}-{TAMBOLA}"),
    "tombola": Offer("Tombola", "uk90", "ambo,terno,quaterna,line,full"),
    "us75": Offer("75-ball hall", "us75", "line-corners-stamp-x-line,full"),
    "list": Offer("Music quiz", "list", "line,2lines,full", 30),
}
OFFERS["housie"] = OFFERS["tambola"]
PLAIN = Offer("", "", "full-full-full")


def usual(setup: Setup, game: str) -> Entries:
    """The game's own programme, or else the first that fits its card."""
    reader = Programme("", "", (), frozenset(patterns_for(setup)))
    for offer in OFFERS.get(game, OFFERS["uk90"]), OFFERS["uk90"]:
        with suppress(OutOfRange):
            return reader.parse(offer.text)
    return reader.parse(PLAIN.text)
