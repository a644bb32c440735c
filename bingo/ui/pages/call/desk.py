"""All that the caller has before them, read once from the link."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from datetime import date

from bingo.limits import BadInput
from bingo.ui.controls import Row
from bingo.ui.hosting.deck import Deck
from bingo.ui.hosting.settings import ANSWERS, CAGE, DATE, ODDS, RESULTS
from bingo.ui.link import Link
from bingo.ui.pages.call.claims import Verdict, cards_meant
from bingo.ui.pages.call.settings import CLAIM, CLAIMANTS
from bingo.ui.pages.call.timing import Timing


@dataclass(frozen=True)
class Venue:
    """The page that a caller stands on, and the row of controls beside its heading."""

    path: str
    heading: Callable[[Link], Row]


@dataclass(frozen=True)
class Desk:
    """An event as its caller has it, with any claim that is being checked."""

    venue: Venue
    deck: Deck
    verdict: Verdict | None
    claimants: Mapping[str, str]
    by_hand: bool
    shows_odds: bool
    timing: Timing | None
    day: date | None
    on_paper: tuple[int, ...]
    """The winning calls of a class's other games."""

    @classmethod
    def read(cls, link: Link, deck: Deck, venue: Venue) -> "Desk":
        """The desk at a link."""
        verdict = None
        try:
            if claim := link.read(CLAIM):
                verdict = Verdict(deck, claim, cards_meant(claim, deck.event))
        except BadInput as error:
            link.set_aside(CLAIM, None)
            link.unfit[CLAIM.name] = str(error)
        link.read(ANSWERS)
        timing = Timing.read(link) if deck.event.plan.night else None
        on_paper = link.read(RESULTS) if venue.path == "classroom" else ()
        shown = link.read(CLAIMANTS), link.read(CAGE), link.read(ODDS)
        return cls(venue, deck, verdict, *shown, timing, link.read(DATE), on_paper)

    @property
    def is_class(self) -> bool:
        """Whether the game is called in the classroom."""
        return self.venue.path == "classroom"
