"""The sheet in which a programme is changed. Its buttons act on the one game that is open."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import accumulate
from typing import NamedTuple

from bingo.limits import MAX_ROUNDS, MAX_STAGES, MAX_WINNERS
from bingo.ui.controls import Control, button, choice, controls_in, group
from bingo.ui.controls.game import Setup, pattern_picker, variants
from bingo.ui.hosting.fields import checked_name
from bingo.ui.hosting.plan import PACE, PRIZE_NAMES, PROGRAMME, SECONDS
from bingo.ui.hosting.programme import (
    OFFERS,
    Entries,
    ProgrammeEntry,
    entry_name,
    patterns_for,
    stage_name,
)
from bingo.ui.link import Changes, Choice, ReadLink, Whole
from bingo.ui.messages.controls import BoxControl, CountControl, SheetControl
from bingo.wording.numbers import capital, counted

EDIT = Whole("edit", "The programme", 0, 0, 2 * MAX_ROUNDS)


class Planned(NamedTuple):
    """A game or an interval, with the names of its prizes by their stages."""

    stages: ProgrammeEntry
    names: Mapping[str, str] = {}


def planned(link: ReadLink) -> list[Planned]:
    """The programme as it was asked for, from a link that has been read."""
    names, every = link.value(PRIZE_NAMES), []
    for number, entry in enumerate(link.used[PROGRAMME.name].requested, start=1):
        every.append(Planned(entry, {id: names.get(f"{number}.{id}", "") for id, _ in entry}))
    return every


def written(programme: Sequence[Planned]) -> Changes:
    """A programme as a link holds it. A prize's name moves with its game."""
    names = {
        f"{number}.{id}": each.names.get(id, "")
        for number, each in enumerate(programme, start=1)
        for id, _ in each.stages
    }
    entries = tuple(each.stages for each in programme)
    return {PROGRAMME.name: PROGRAMME.write(entries), PRIZE_NAMES.name: PRIZE_NAMES.write(names)}


def titles(entries: Entries, setup: Setup) -> list[str]:
    """The name of each entry, with games numbered from 1."""
    numbers = accumulate(map(bool, entries), initial=0)
    names = (entry_name(entry, setup.card) for entry in entries)
    return [
        f"{n + 1}. {name}" if e else name
        for e, n, name in zip(entries, numbers, names, strict=False)
    ]


def _offers(link: ReadLink) -> Control:
    def taken(game: str, text: str, seconds: int) -> Changes:
        pace = None if seconds == SECONDS.default else str(seconds)
        changes = {PROGRAMME.name: text, PACE.name: pace, EDIT.name: None, PRIZE_NAMES.name: None}
        return {**variants.change_to(link, game), **changes}

    offers = dict.fromkeys(OFFERS.values())
    buttons = [button(o.name, o.name, taken(o.game, o.text, o.seconds)) for o in offers]
    return group(
        "offers", "Start from a ready one, or tap a game to change it", buttons, titled=True
    )


@dataclass(frozen=True)
class Editor:
    """The controls that change a programme, as it was asked for."""

    setup: Setup
    entries: Sequence[Planned]
    number: int
    """The number of the entry that is open, from 1, or 0 if none is."""

    @property
    def _games(self) -> int:
        return sum(bool(each.stages) for each in self.entries)

    def _put(self, first: int, stop: int, *new: Planned, opened: int = 0) -> Changes:
        entries = (*self.entries[:first], *new, *self.entries[stop:])
        return {**written(entries), EDIT.name: str(opened) if opened else None}

    def _restaged(self, place: int, *stages: tuple[str, int], name: str = "") -> Changes:
        """The changes that replace one stage of the open game, and give its prize a name."""
        (entry, names), number = self.entries[self.number - 1], self.number
        named = {**names, **{id: name for id, _ in stages}}
        changed = Planned((*entry[:place], *stages, *entry[place + 1 :]), named)
        return self._put(number - 1, number, changed, opened=number)

    def _unless(self, why: str, id: str, label: str, changes: Changes, **props: str) -> Control:
        return button(id, label, {} if why else changes, idle=bool(why), hint=why, **props)

    def _full(self, entry: ProgrammeEntry) -> str:
        alike = sum(bool(each.stages) == bool(entry) for each in self.entries)
        return f"The limit is {MAX_ROUNDS}." if alike == MAX_ROUNDS else ""

    def _stage(self, place: int, unused: list[str]) -> Control:
        (entry, named), row = self.entries[self.number - 1], place + 1
        id, prizes = entry[place]
        ids = (each for each in patterns_for(self.setup) if each == id or each in unused)
        names = {each: capital(stage_name(each, self.setup.card)) for each in ids}
        way = Choice(f"stage{row}", f"Stage {row}", id, names)
        count = Whole(f"prizes{row}", f"Prizes for stage {row}", 1, 1, MAX_WINNERS)
        put = partial(self._restaged, place, name=named[id])
        unit, label = "prize" if prizes == 1 else "prizes", f"The prize’s name for stage {row}"
        counter = CountControl(
            count.name, count.label, value=count.show(prizes), unit=unit, keyboard="numeric"
        )
        box = BoxControl(
            f"name{row}", label, value=named[id], placeholder="The prize’s name", bare=True
        )
        drop = button(f"drop{row}", f"Remove stage {row}", put(), sign="×")
        parts = [
            choice(way, id, lambda text: put((way.parse(text), prizes))),
            Control(counter, lambda n: put((id, count.parse(n)))),
            drop if len(entry) > 1 else None,
            Control(box, lambda text: put((id, prizes), name=checked_name(text))),
        ]
        return group(f"row{row}", way.label, parts, inset=True)

    def _opened(self) -> list[Control]:
        entries, n, put = self.entries, self.number, self._put
        opened, entry = entries[n - 1], entries[n - 1].stages
        unused = [id for id in patterns_for(self.setup) if id not in dict(entry)]
        first = "It is the first." if n == 1 else ""
        last = "It is the last." if n == len(entries) else ""
        only = "A night needs a game." if entry and self._games == 1 else ""
        staged = entry and unused and len(entry) < MAX_STAGES
        buttons = [
            self._unless(
                first,
                "up",
                "Move up",
                put(n - 2, n, opened, entries[n - 2], opened=n - 1),
                sign="↑",
            ),
            self._unless(
                last,
                "down",
                "Move down",
                put(n - 1, n + 1, *entries[n : n + 1], opened, opened=n + 1),
                sign="↓",
            ),
            self._unless(self._full(entry), "repeat", "Repeat", put(n, n, opened, opened=n)),
            self._unless(only, "remove", "Remove", put(n - 1, n)),
            button(
                "stage", "Add a stage", self._restaged(len(entry), (unused[0], 1)), sign="+ Stage"
            )
            if staged
            else None,
        ]
        stages = (self._stage(place, unused) for place in range(len(entry)))
        return [group("tools", "Change it", buttons, inset=True), *stages]

    def sheet(self, link: ReadLink) -> Control:
        """The Programme sheet: ready programmes, each entry, and the buttons that add more."""
        parts, end = [_offers(link)], len(self.entries)
        for number, title in enumerate(
            titles(tuple(each.stages for each in self.entries), self.setup), start=1
        ):
            opened = number == self.number
            changes = {EDIT.name: None if opened else str(number)}
            parts.append(button(f"entry{number}", title, changes, expanded=opened))
            parts += self._opened() if opened else []
        new: ProgrammeEntry = ((next(iter(patterns_for(self.setup))), 1),)
        adders = [
            self._unless(
                self._full(entry), id, label, self._put(end, end, Planned(entry), opened=end + 1)
            )
            for id, label, entry in (("add", "Add a game", new), ("pause", "Add an interval", ()))
        ]
        parts += [
            group("adders", "Add", adders),
            *controls_in(link, link.applying(pattern_picker.DIAGONALS)),
        ]
        sheet = SheetControl(PROGRAMME.name, "Programme:", value=counted(self._games, "game"))
        return Control(sheet, parts=parts)
