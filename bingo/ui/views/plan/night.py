"""A whole night: when it ends, its prizes, and its running order."""

from dataclasses import dataclass
from math import ceil

from bingo.planning.night import Night, Slot
from bingo.rounding import round_up
from bingo.ui.kit import Control, Controls, Data, Details, Explanation, Formula, Scene, Table, View
from bingo.ui.link import Link, Whole
from bingo.ui.views import game
from bingo.ui.views.event import programme, steps
from bingo.ui.views.event.night import read_night
from bingo.ui.views.event.plan import (
    CLAIM,
    EDIT,
    GAP,
    INTERVAL,
    PEOPLE,
    PROGRAMME,
    SECONDS,
    START,
)
from bingo.ui.views.event.programme import Entries, Entry
from bingo.ui.views.game import Setup, variants, ways
from bingo.ui.views.plan.editor import Editor, titles
from bingo.wording.chances import mean_in_full
from bingo.wording.numbers import DAY, capital, clock, counted, duration, listed, roughly
from bingo.wording.prizes import coverage, to_bring

TICKS = (1, 2, 5, 10, 15, 30, 60, 120, 180, 360)
MOST_TICKS = 8
PRINT = "Print running order"


@dataclass(frozen=True)
class WholeNight(View):
    """The view of a programme of games."""

    setup: Setup
    entries: Entries
    night: Night
    start: int
    has_details, question = True, "How long will the night take?"

    @classmethod
    def read(cls, link: Link) -> "WholeNight":
        setup = game.read_setup(link, game.played_out, False, PEOPLE)
        entries, night = read_night(link, setup)
        link.read(EDIT, most=len(entries))
        return cls(setup, entries, night, link.read(START))

    def controls(self, link: Link) -> Controls:
        return self.setup.controls(
            link,
            [game.PLAYERS, game.EACH, SECONDS, START],
            [CLAIM, GAP, INTERVAL, ways.DIAGONALS, variants.BALLS],
            way=[Editor(self.setup, link.used[PROGRAMME.name].wish, link.value(EDIT)).sheet(link)],
            tools=[Control("print", "print", PRINT, {})],
            steps=steps.links(link, "plan"),
        )

    def live_slider(self) -> Whole | None:
        return game.PLAYERS if self.night.any_crowd_is_instant() else None

    def _at(self, minutes: float) -> str:
        """The time of day so many minutes in. Only a very long night names the day."""
        days = round(self.start + minutes) // DAY if minutes >= DAY / 2 else 0
        return clock(self.start + minutes) + (f" +{counted(days, 'day')}" if days else "")

    def _rows(self) -> list[tuple[Entry, str, Slot]]:
        return list(
            zip(self.entries, titles(self.entries, self.setup), self.night.slots, strict=True)
        )

    def timeline(self) -> Data:
        night, start = self.night, self.start
        span = 1.04 * max(night.minutes, night.latest_likely)
        step = next((n for n in TICKS if span <= MOST_TICKS * n), DAY * ceil(span / 4 / DAY))
        ticks = range(-start % step, int(span) + 1, step)
        rows = [
            {"time": clock(start + slot.start), "name": title, "game": bool(entry)}
            | {"ends": [m / span for m in (slot.start, *(slot.stages.values() or [slot.end]))]}
            for entry, title, slot in self._rows()
        ]
        return {
            "kind": "timeline",
            "label": "; ".join(f"{row['time']} {row['name']}" for row in rows),
            "rows": rows,
            "ticks": [(tick / span, self._at(tick)) for tick in ticks],
            "end": (night.minutes / span, f"ends about {self._at(night.minutes)}"),
            "late": night.latest_likely / span,
        }

    def _paper(self) -> Data:
        rows = (
            [
                clock(self.start + slot.start),
                title,
                sum(dict(entry).values()) or "",
                duration(slot.end - slot.start),
                "",
            ]
            for entry, title, slot in self._rows()
        )
        table = Table("", ["About", "Game", "Prizes", "Takes", "Won by"], rows)
        return table.data() | {"label": PRINT}

    def _uncertainty(self) -> str:
        if all(odds.exact for odds in self.night.lengths.values()):
            return ""
        error = roughly(max(self.night.error, 0.01))
        return f"An estimate. The finish has a standard error of at most {error} minutes."

    def scene(self) -> Scene:
        setup, night = self.setup, self.night
        games, breaks = counted(night.games.total(), "game"), self.entries.count(())
        held = [games, f"**{counted(night.prizes, 'prize')}**"]
        if breaks:
            pause = "an interval" if breaks == 1 else f"{breaks} intervals"
            held.append(f"{pause} of {duration(night.pace.interval)}")
        late = self._at(round_up(max(night.latest_likely, night.minutes)))
        return Scene(
            f"Start at {clock(self.start)}, done by about **{self._at(night.minutes)}**",
            [f"{listed(held)}.", f"It ends by **{late}** on 9 nights in 10."],
            [self.timeline()],
            f"{games} of {setup.title}",
            self._uncertainty(),
            aside=setup.caveat,
            paper=self._paper(),
        )

    def details(self) -> Details:
        return Details(to_bring(self.night.spares(), "nights"))

    def why(self) -> Explanation:
        night, spares = self.night, self.night.spares()
        stages = {
            capital(programme.entry_name((stage,), self.setup.card)): night.odds(each)
            for entry, played in zip(self.entries, night.programme, strict=True)
            for stage, each in zip(entry, played, strict=True)
        }
        rows = ([name, mean_in_full(odds)] for name, odds in stages.items())
        return [
            "The stages of a game share its cards and calls, so it ends when its last prize goes. "
            "Each game starts afresh, so their lengths add up, and so do their shared wins.",
            Formula("night = calls + claims + gaps + intervals"),
            f"It averages {duration(night.minutes)}, with one claim checked for each prize. "
            "The pauses are under More. Each game has fresh cards, and a card can win every stage.",
            Table("Counted from a game’s first call", ["Stage", "Average call"], rows),
            f"Every winning card gets a prize. {coverage(spares, 'nights')}",
            ""
            if spares.winners.exact
            else f"The spares rest on at least {spares.winners.samples:,} sampled games.",
            self._uncertainty(),
        ]

    def table(self) -> Table:
        header = ["starts", "game", "prizes", "mean_start_minute", "mean_end_minute"]
        rows = (
            [clock(self.start + slot.start), title, sum(dict(entry).values()), slot.start, slot.end]
            for entry, title, slot in self._rows()
        )
        return Table("", header, rows)
