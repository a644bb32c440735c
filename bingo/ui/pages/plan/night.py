"""The view of a whole night: when it ends, its prizes, and its running order."""

from dataclasses import dataclass, replace
from math import ceil
from typing import Any

from bingo.planning.fitting import Deadline
from bingo.planning.night import Night, Slot
from bingo.rounding import round_up
from bingo.ui.controls import Control, Controls, Row, button, game, print_button, setting
from bingo.ui.controls.game import Setup, variants
from bingo.ui.hosting import plan, programme, steps
from bingo.ui.hosting.plan import (
    CLAIM,
    END,
    GAP,
    INTERVAL,
    PRIZE_NAMES,
    SECONDS,
    START,
)
from bingo.ui.hosting.programme import Entries, ProgrammeEntry
from bingo.ui.hosting.settings import BOOKS
from bingo.ui.link import Changes, Field, Link, Reader, ReadLink, Whole
from bingo.ui.messages.controls import CountControl
from bingo.ui.messages.drawings import TimelinePanel, TimelineRow
from bingo.ui.messages.scene import Details, Formula, Scene
from bingo.ui.pages.plan import hosting
from bingo.ui.pages.plan.editor import EDIT, Editor, planned, titles, written
from bingo.ui.pages.plan.running_order import PRINT, running_order
from bingo.ui.scenes import Explanation, Table, View
from bingo.wording.chances import mean_in_full
from bingo.wording.numbers import DAY, capital, clock, counted, duration, listed, roughly
from bingo.wording.prizes import coverage, to_bring

TICKS = (1, 2, 5, 10, 15, 30, 60, 120, 180, 360)
MOST_TICKS = 8
NOON, QUICKEST, SHORTEST_INTERVAL = DAY // 2, 3, 5


@dataclass(frozen=True)
class WholeNight(View):
    """The view of a programme of games."""

    setup: Setup
    entries: Entries
    night: Night
    start: int
    end: int | None
    books: bool
    link: Link
    """The link, for the parts of the event that only the paper shows."""
    has_details, question = True, "How long will the night take?"
    stated = frozenset(["books", "interval", "came"])

    @classmethod
    def read(cls, reader: Reader) -> "WholeNight":
        """The view at a link."""
        setup = plan.read_setup(reader, game.played_out, False)
        entries, night = plan.read_night(reader, setup)
        reader.read(EDIT, most=len(entries))
        reader.read(PRIZE_NAMES)
        start = reader.read(START)
        times, books = (start, plan.read_end(reader, start)), reader.read(BOOKS)
        return cls(setup, entries, night, *times, books, reader.link)

    @property
    def _deadline(self) -> Deadline | None:
        minutes = None if self.end is None else plan.minutes_until(self.end, self.start)
        return Deadline(self.night, minutes) if minutes else None

    def _start(self, link: ReadLink) -> Control | None:
        """A slider that says when the start was read as morning, with one tap for the evening."""
        if not (slider := setting(link, START)):
            return None
        morning = 60 <= self.start < NOON
        evening = clock(self.start + NOON)
        changes = {START.name: evening} if morning else {}
        later = button(
            "start-later", f"Make it {evening}", changes, short=evening, idle=not morning
        )
        return replace(slider.showing(hint="in the morning") if morning else slider, parts=[later])

    def _remedies(self, link: ReadLink) -> list[Control | None]:
        """The buttons that each make a late night fit in one tap."""
        if not (deadline := self._deadline) or deadline.spare >= 0:
            return []
        seconds, interval, gap = deadline.seconds_per_call(), deadline.interval(), deadline.gap()
        earlier, kept = deadline.minutes_earlier(), deadline.fewer_games()
        offers: dict[str, tuple[object, str, Field[Any], object]] = {
            "quicker": (seconds >= QUICKEST, f"Call every {seconds} seconds", SECONDS, seconds),
            "shorter": (
                (interval or 0) >= SHORTEST_INTERVAL,
                f"Interval of {interval} min",
                INTERVAL,
                interval,
            ),
            "sooner": (gap is not None, f"{gap} min between games", GAP, gap),
            "earlier": (
                earlier <= 60,
                f"Start at {clock(self.start - earlier)}",
                START,
                clock(self.start - earlier),
            ),
        }
        buttons: list[Control | None] = [
            button(
                id,
                label,
                {field.name: str(value), END.name: END.write(self.start + int(deadline.minutes))},
            )
            for id, (wanted, label, field, value) in offers.items()
            if wanted
        ]
        if kept:
            fewer = [planned(link)[n] for n in kept]
            dropped = self.night.games.total() - sum(bool(each.stages) for each in fewer)
            buttons.append(button("fewer", f"Drop {counted(dropped, 'game')}", written(fewer)))
        return buttons

    def _ending(self, link: ReadLink) -> Row:
        def typed(text: str) -> Changes:
            return {END.name: text.strip() and END.write(END.parse(text))}

        value = "" if self.end is None else clock(self.end)
        return [Control(CountControl(END.name, END.label, value=value, before=True), typed)]

    def controls(self, link: ReadLink) -> Controls:
        side: Row = [game.PLAYERS, game.EACH, SECONDS, self._start(link)]
        return self._controls(link, side, [*self._ending(link), *self._remedies(link)])

    def _controls(self, link: ReadLink, side: Row, answer: Row) -> Controls:
        return self.setup.controls(
            link,
            side,
            [
                CLAIM,
                GAP,
                *link.applying(INTERVAL),
                BOOKS,
                *link.applying(variants.BALLS),
                *hosting.more(link),
            ],
            way=[Editor(self.setup, planned(link), link.value(EDIT)).sheet(link)],
            answer=[hosting.host_instead(link, night=True), *answer],
            tools=[print_button(PRINT)],
            steps=steps.links(link, "plan"),
        )

    def live_slider(self) -> Whole | None:
        return game.PLAYERS if self.end is None and self.night.any_crowd_is_instant() else None

    def _at(self, minutes: float) -> str:
        """The time of day so many minutes in. Only a very long night names the day."""
        days = round(self.start + minutes) // DAY if minutes >= DAY / 2 else 0
        return clock(self.start + minutes) + (f" +{counted(days, 'day')}" if days else "")

    def _rows(self) -> list[tuple[ProgrammeEntry, str, Slot]]:
        return list(
            zip(self.entries, titles(self.entries, self.setup), self.night.slots, strict=True)
        )

    def timeline(self) -> TimelinePanel:
        """The panel that shows each game and interval along the clock, with the expected end."""
        night, start = self.night, self.start
        span = 1.04 * max(night.minutes, night.latest_likely)
        step = next((n for n in TICKS if span <= MOST_TICKS * n), DAY * ceil(span / 4 / DAY))
        ticks = range(-start % step, int(span) + 1, step)
        rows = []
        for entry, title, slot in self._rows():
            ends = [
                minutes / span for minutes in (slot.start, *(slot.stages.values() or [slot.end]))
            ]
            rows.append(TimelineRow(clock(start + slot.start), title, bool(entry), ends))
        return TimelinePanel(
            "; ".join(f"{row.time} {row.name}" for row in rows),
            rows,
            ticks=[(tick / span, self._at(tick)) for tick in ticks],
            end=(night.minutes / span, f"ends about {self._at(night.minutes)}"),
            late=night.latest_likely / span,
        )

    def _chance(self) -> str:
        """A sentence giving the chance that the night ends by its deadline."""
        if not (deadline := self._deadline):
            if self.end is None:
                return ""
            when = "before" if self.end < self.start else "the same as"
            return f"The end, {clock(self.end)}, is **{when} the start**. Change one of them."
        chance, by = (
            self.night.chance_within(deadline.minutes),
            clock(self.start + deadline.minutes),
        )
        if chance in (0, 1):
            return f"It **{'always ends' if chance else 'cannot end'}** by {by}."
        share = (
            f"{chance:.0%}"
            if 0.01 <= chance <= 0.99
            else "over 99%"
            if chance > 0.5
            else "under 1%"
        )
        return f"The chance to end by {by} is **{share}**."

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
        rule = programme.diagonals_rule(setup.card, (s.pattern for g in night.games for s in g))
        late = self._at(round_up(max(night.latest_likely, night.minutes)))
        return Scene(
            f"Start at {clock(self.start)}, done by about **{self._at(night.minutes)}**",
            [f"{listed(held)}.", f"It ends by **{late}** on 9 nights in 10.", self._chance()],
            [self.timeline()],
            f"{games} of {setup.title}",
            self._uncertainty(),
            aside=f"{setup.caveat} {rule}".strip(),
            paper=running_order(self.link, setup, self.entries, night, self.start, self.books),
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
        cards = "Each game has fresh cards" if self.books else "Every game uses the same cards"
        return [
            "The stages of a game share its cards and calls, so it ends when its last prize goes. "
            "Each game has its own calls, so their lengths add up, and so do their shared wins.",
            Formula("night = calls + claims + gaps + intervals"),
            f"It averages {duration(night.minutes)}, with one claim checked for each prize. "
            f"The pauses are under More. {cards}, and a card can win every stage.",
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
