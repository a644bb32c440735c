"""Where a night stands against its plan."""

from dataclasses import dataclass

from bingo.event.model import Event
from bingo.ui.hosting.plan import START, minutes_until, read_end
from bingo.ui.hosting.settings import CLOCK
from bingo.ui.link import Reader
from bingo.wording.numbers import DAY, clock, duration, listed

ON_TIME, OFF_PLAN = 5, 120
"""Minutes from the plan that count as on time, and past which it was clearly for another hour."""


@dataclass(frozen=True)
class Timing:
    """A night's start, its end and its last call, in minutes since midnight."""

    start: int
    end: int | None
    last_call: int | None
    """The time of the last call, or of moving on to this game."""

    @classmethod
    def read(cls, reader: Reader) -> "Timing":
        """The times at a link. An end that comes before the start is left out."""
        end = read_end(reader, start := reader.read(START))
        possible = end is not None and minutes_until(end, start)
        return cls(start, end if possible else None, reader.optional(CLOCK))

    def resumes(self, event: Event, with_odds: bool) -> str:
        """When this game begins, such as "at 20:45", if an interval comes first and is not over.

        If no call has been timed, it is the planned time, which is "soon" until the odds give it.
        """
        night = event.plan.night
        assert night
        place = night.places[event.game - 1]
        if event.called or event.game == 1 or night.programme[place - 1]:
            return ""
        if self.last_call is None:
            return f"at {clock(self.start + night.slots[place].start)}" if with_odds else "soon"
        intervals = place - night.places[event.game - 2] - 1
        return f"at {clock(self.last_call + intervals * night.pace.interval)}"

    def sentence(self, event: Event) -> str:
        """A sentence on when the night will end, and whether that is on time."""
        night = event.plan.night
        assert night
        planned = self.start + night.minutes
        if self.last_call is None:
            return f"Planned to end about {clock(planned)}."
        unwon = sum(prize.count - len(event.winners(prize)) for prize in event.unwon)
        ends = self.last_call + night.minutes_left(event.game, len(event.called), unwon)
        late, over = (
            (ends - goal + DAY / 2) % DAY - DAY / 2
            for goal in (planned, planned if self.end is None else self.end)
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


def what_follows(event: Event) -> str:
    """A sentence on what comes after this game of a night."""
    night = event.plan.night
    if not night or event.is_last_game:
        return "This is the last game." if night and len(event.plan.games) > 1 else ""
    place = night.places[event.game - 1]
    pause = "" if night.programme[place + 1] else "the interval, then "
    stages = listed(prize.way for prize in event.plan.prizes(event.game + 1))
    return f"Next: {pause}game {event.game + 1}, for {stages}."
