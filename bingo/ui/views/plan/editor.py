"""The sheet in which a programme is changed. Its buttons act on the one game that is open."""

from dataclasses import dataclass
from functools import partial
from itertools import accumulate

from bingo.limits import MAX_ROUNDS, MAX_STAGES, MAX_WINNERS
from bingo.ui.kit import Control, button
from bingo.ui.kit.controls import controls_in, group, menu
from bingo.ui.link import Changes, Choice, Link, Whole
from bingo.ui.views.event.plan import EDIT, PACE, PROGRAMME, SECONDS
from bingo.ui.views.event.programme import (
    OFFERS,
    Entries,
    Entry,
    entry_name,
    patterns_for,
    stage_name,
)
from bingo.ui.views.game import Setup, variants, ways
from bingo.wording.numbers import capital, counted


def titles(entries: Entries, setup: Setup) -> list[str]:
    """The name of each entry, with games numbered from 1."""
    numbers = accumulate(map(bool, entries), initial=0)
    names = (entry_name(entry, setup.card) for entry in entries)
    return [
        f"{n + 1}. {name}" if e else name
        for e, n, name in zip(entries, numbers, names, strict=False)
    ]


def _offers(link: Link) -> Control:
    def taken(game: str, text: str, seconds: int) -> Changes:
        pace = None if seconds == SECONDS.default else str(seconds)
        changes = {PROGRAMME.name: text, PACE.name: pace, EDIT.name: None}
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
    entries: Entries
    number: int
    """Of the entry that is open, from 1; or 0."""

    def _put(self, first: int, stop: int, *new: Entry, opened: int = 0) -> Changes:
        entries = (*self.entries[:first], *new, *self.entries[stop:])
        return {
            PROGRAMME.name: PROGRAMME.write(entries),
            EDIT.name: str(opened) if opened else None,
        }

    def _restaged(self, place: int, *stages: tuple[str, int]) -> Changes:
        entry, number = self.entries[self.number - 1], self.number
        return self._put(
            number - 1, number, (*entry[:place], *stages, *entry[place + 1 :]), opened=number
        )

    def _unless(self, why: str, id: str, label: str, changes: Changes, **props: str) -> Control:
        return button(id, label, {} if why else changes, idle=bool(why), hint=why, **props)

    def _full(self, entry: Entry) -> str:
        alike = sum(bool(each) == bool(entry) for each in self.entries)
        return f"The limit is {MAX_ROUNDS}." if alike == MAX_ROUNDS else ""

    def _stage(self, place: int, unused: list[str]) -> Control:
        entry, row = self.entries[self.number - 1], place + 1
        id, prizes = entry[place]
        ids = (each for each in patterns_for(self.setup) if each == id or each in unused)
        names = {each: capital(stage_name(each, self.setup.card)) for each in ids}
        way = Choice(f"stage{row}", f"Stage {row}", id, names)
        count = Whole(f"prizes{row}", f"Prizes for stage {row}", 1, 1, MAX_WINNERS)
        props = {"value": count.show(prizes), "unit": "prize" if prizes == 1 else "prizes"}
        props["keyboard"] = "numeric"
        put = partial(self._restaged, place)
        drop = button(f"drop{row}", f"Remove stage {row}", put(), sign="×")
        parts = [
            menu(way, id, lambda text: put((way.parse(text), prizes))),
            Control("count", count.name, count.label, props, lambda n: put((id, count.parse(n)))),
            drop if len(entry) > 1 else None,
        ]
        return group(f"row{row}", way.label, parts, inset=True)

    def _opened(self) -> list[Control]:
        entries, n, put = self.entries, self.number, self._put
        entry, used = entries[n - 1], dict(entries[n - 1])
        unused = [id for id in patterns_for(self.setup) if id not in used]
        first = "It is the first." if n == 1 else ""
        last = "It is the last." if n == len(entries) else ""
        only = "A night needs a game." if entry and sum(map(bool, entries)) == 1 else ""
        staged = entry and unused and len(entry) < MAX_STAGES
        buttons = [
            self._unless(
                first, "up", "Move up", put(n - 2, n, entry, entries[n - 2], opened=n - 1), sign="↑"
            ),
            self._unless(
                last,
                "down",
                "Move down",
                put(n - 1, n + 1, *entries[n : n + 1], entry, opened=n + 1),
                sign="↓",
            ),
            self._unless(self._full(entry), "repeat", "Repeat", put(n, n, entry, opened=n)),
            self._unless(only, "remove", "Remove", put(n - 1, n)),
            button(
                "stage", "Add a stage", self._restaged(len(entry), (unused[0], 1)), sign="+ Stage"
            )
            if staged
            else None,
        ]
        stages = (self._stage(place, unused) for place in range(len(entry)))
        return [group("tools", "Change it", buttons, inset=True), *stages]

    def sheet(self, link: Link) -> Control:
        parts, end = [_offers(link)], len(self.entries)
        for number, title in enumerate(titles(self.entries, self.setup), start=1):
            opened = number == self.number
            changes = {EDIT.name: None if opened else str(number)}
            parts.append(button(f"entry{number}", title, changes, expanded=opened))
            parts += self._opened() if opened else []
        new: Entry = ((next(iter(patterns_for(self.setup))), 1),)
        adders = [
            self._unless(self._full(entry), id, label, self._put(end, end, entry, opened=end + 1))
            for id, label, entry in (("add", "Add a game", new), ("pause", "Add an interval", ()))
        ]
        parts += [group("adders", "Add", adders), *controls_in(link, [ways.DIAGONALS])]
        props = {"value": counted(sum(map(bool, self.entries)), "game")}
        return Control("sheet", PROGRAMME.name, "Programme:", props, parts=parts)
