"""Where a night stands against its plan."""

from dataclasses import dataclass

from bingo.ui.link import Link
from bingo.ui.views.call.playing import Playing
from bingo.ui.views.event.plan import END, START
from bingo.ui.views.event.settings import CLOCK
from bingo.wording.numbers import DAY, clock, duration, listed

ON_TIME, OFF_PLAN = 5, 120
"""Minutes from the plan that count as on time, and past which it was clearly for another hour."""


@dataclass(frozen=True)
class Timing:
    """Times of day, in minutes."""

    start: int
    end: int | None
    last_call: int | None

    @classmethod
    def read(cls, link: Link) -> "Timing":
        return cls(link.read(START), link.optional(END), link.optional(CLOCK))

    def sentence(self, playing: Playing) -> str:
        night = playing.event.night
        assert night
        planned = self.start + night.minutes
        if self.last_call is None:
            return f"Planned to end about {clock(planned)}."
        unwon = sum(prize.count - len(playing.winners(prize)) for prize in playing.unwon)
        ends = self.last_call + night.minutes_left(playing.round, playing.call, unwon)
        late, over = (
            (ends - goal + DAY / 2) % DAY - DAY / 2 for goal in (planned, self.end or planned)
        )
        said = f"ends about {clock(ends)}"
        if self.end is not None and 0.5 <= over < OFF_PLAN:
            return f"Running late: {said}, which is after {clock(self.end)}."
        if abs(late) > OFF_PLAN:
            return f"At the planned pace it {said}."
        if abs(late) <= ON_TIME:
            return f"On time: {said}."
        return (
            f"{duration(round(abs(late)))} {'behind' if late > 0 else 'ahead of'} the plan: {said}."
        )


def what_follows(playing: Playing) -> str:
    """After this game of a night."""
    night = playing.event.night
    if not night or playing.is_last:
        return "This is the last game." if night and len(playing.event.games) > 1 else ""
    place = night.places[playing.round - 1]
    pause = "" if night.programme[place + 1] else "the interval, then "
    stages = listed(prize.name for prize in playing.event.prizes(playing.round + 1))
    return f"Next: {pause}game {playing.round + 1}, for {stages}."
