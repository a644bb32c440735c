"""The caller's panels. The browser fills in the balls, so that a call shows at once."""

from collections.abc import Sequence

from bingo.ui import pictures
from bingo.ui.controls import Control, Data
from bingo.ui.hosting.deck import Deck, page_colour
from bingo.ui.pictures import Room
from bingo.wording.numbers import capital, counted


def now(invites: bool, button: Control | None, notice: str) -> Data:
    """The latest call and the few before it.

    Before the first call it may show the players' code, a button or a notice instead.
    """
    return {"kind": "now", "invites": invites, "button": button and button.data(), "notice": notice}


def board(deck: Deck) -> Data:
    """The board of the balls that have been called."""
    card = deck.deal.card
    letters = list(zip(pictures.letters(card), card.ranges, strict=False))
    return {"kind": "called", "letters": [] if deck.deal.words else letters}


def buttons(controls: Sequence[Control]) -> Room:
    """A row of controls inside the picture."""
    return Room({"kind": "buttons", "controls": [each.data() for each in controls]}, ems=3.4)


def stages(deck: Deck) -> Data:
    """The game's place in the event, its stages, and the pattern and prize being played for."""
    event, card = deck.event, deck.deal.card
    prize = (event.unwon or event.prizes[-1:])[0]
    left = prize.count - len(event.winners(prize))
    where = [
        f"Game {event.game:,}" + (f" of {len(event.plan.games)}" if event.plan.night else ""),
        f"{page_colour(event.game)} page" if event.has_pages else "",
        f"{counted(left, 'prize')} to win" if left > 0 and prize.count > 1 else "",
        counted(len(event.cards_in_play), "card"),
        f"deal {event.deal.code}",
    ]
    every = []
    for each in event.prizes:
        state = "won" if each not in event.unwon else "now" if each == prize else ""
        every.append((capital(each.way.removeprefix("a ")), state))
    cells = pictures.winning_cells(card, prize.pattern)
    pattern = pictures.board(*card.places, f"To win: {prize.way}", marked=cells)
    return {
        "kind": "stages",
        "where": " · ".join(filter(None, where)),
        "stages": every,
        "prize": prize.name if left > 0 else "",
        "pattern": pattern if deck.setup.variant.has_patterns else None,
    }
