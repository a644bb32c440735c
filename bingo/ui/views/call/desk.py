"""All that the caller has before them, read once from the link."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from bingo.limits import MAX_CLASS_GAMES, BadInput
from bingo.ui.kit import Row
from bingo.ui.link import Changes, Field, Link
from bingo.ui.views.call.claims import Verdict, cards_meant
from bingo.ui.views.call.playing import Playing
from bingo.ui.views.call.timing import Timing
from bingo.ui.views.event.event import Event, Prize
from bingo.ui.views.event.settings import ANSWERS, CLAIM, ODDS, RESULTS


@dataclass(frozen=True)
class Venue:
    """The page that a caller stands on, the row beside its heading, and the seeds that it needs."""

    path: str
    heading: Callable[[Link], Row]
    needs: Sequence[Field[int]]


@dataclass(frozen=True)
class Desk:
    venue: Venue
    playing: Playing
    verdict: Verdict | None
    shows_odds: bool
    shows_answers: bool
    timing: Timing | None
    on_paper: tuple[int, ...]
    """The winning calls of a class's other games."""

    @classmethod
    def read(cls, link: Link, event: Event, venue: Venue) -> "Desk":
        playing, verdict = Playing.read(link, event), None
        try:
            if claim := link.read(CLAIM):
                verdict = Verdict(playing, claim, cards_meant(claim, event.setup))
        except BadInput as error:
            link.set_aside(CLAIM, None)
            link.unfit[CLAIM.name] = str(error)
        shown = link.read(ODDS), event.setup.words.has_clues and link.read(ANSWERS)
        timing = Timing.read(link) if event.night else None
        on_paper = link.read(RESULTS) if venue.path == "classroom" else ()
        return cls(venue, playing, verdict, *shown, timing, on_paper)

    @property
    def is_class(self) -> bool:
        return self.venue.path == "classroom"

    @property
    def won(self) -> dict[Prize, dict[int, int]]:
        """What the claim on show has earned."""
        return self.verdict.won if self.verdict else {}

    def recorded(self, wins: Sequence[tuple[Prize, int]]) -> Changes:
        games = {win.round for win in self.playing.wins} | {self.playing.round}
        if wins and self.is_class and len(games) > MAX_CLASS_GAMES:
            raise BadInput(
                f"The limit is {MAX_CLASS_GAMES} recorded games. Under More, start again."
            )
        return self.playing.with_wins(*wins)

    def paid(self, *prizes: Prize) -> Changes:
        """The changes that give the claim some of its prizes."""
        return self.recorded([(prize, card) for prize in prizes for card in self.won[prize]])
