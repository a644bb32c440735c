"""All that the caller has before them, read once from the link."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from datetime import date

from bingo.limits import BadInput
from bingo.ui.controls import Control, Row
from bingo.ui.hosting.deck import Deck
from bingo.ui.hosting.settings import ANSWERS, CAGE, DATE, ODDS, RESULTS
from bingo.ui.link import Reader, ReadLink
from bingo.ui.pages.call.claims import Verdict, cards_meant
from bingo.ui.pages.call.settings import CLAIM, CLAIMANTS
from bingo.ui.pages.call.timing import Timing


@dataclass(frozen=True)
class Venue:
    """The page that a caller stands on, and the row of controls beside its heading."""

    path: str
    heading: Callable[[ReadLink], Row]
    award: str = "prize"
    """The word for what is recorded when a card has won."""
    predicts: bool = True
    """Whether it may tell how long a game usually lasts."""
    reveal: Control | None = None
    """The button that shows or hides that prediction."""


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
    def read(cls, reader: Reader, deck: Deck, venue: Venue) -> "Desk":
        """The desk at a link."""
        verdict = None
        try:
            if claim := reader.read(CLAIM):
                verdict = Verdict(deck, claim, cards_meant(claim, deck.event))
        except BadInput as error:
            reader.set_aside(CLAIM, None)
            reader.explain(CLAIM, str(error))
        reader.read(ANSWERS)
        timing = Timing.read(reader) if deck.event.plan.night else None
        on_paper = reader.read(RESULTS) if venue.path == "classroom" else ()
        shown = reader.read(CLAIMANTS), reader.read(CAGE), reader.read(ODDS)
        return cls(venue, deck, verdict, *shown, timing, reader.read(DATE), on_paper)

    @property
    def is_class(self) -> bool:
        """Whether the game is called in the classroom."""
        return self.venue.path == "classroom"
