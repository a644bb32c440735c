"""The caller's panels. The browser fills in the balls, so that a call shows at once."""

from collections.abc import Sequence

from bingo.ui import pictures
from bingo.ui.controls import Control
from bingo.ui.hosting.deck import Deck, page_colour
from bingo.ui.messages.event import ButtonsPanel, CalledPanel, StagesPanel, StageState
from bingo.ui.messages.scene import Room
from bingo.wording.numbers import capital, counted


def board(deck: Deck) -> CalledPanel:
    """The board of the balls that have been called."""
    card = deck.deal.card
    letters = list(zip(pictures.letters(card), card.ranges, strict=False))
    return CalledPanel([] if deck.deal.words else letters)


def buttons(controls: Sequence[Control]) -> Room:
    """A row of controls inside the picture."""
    return Room(ButtonsPanel([each.data() for each in controls]), ems=3.4)


def stages(deck: Deck) -> StagesPanel:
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
        state: StageState = "won" if each not in event.unwon else "now" if each == prize else ""
        every.append((capital(each.way.removeprefix("a ")), state))
    cells = pictures.winning_cells(card, prize.pattern)
    pattern = pictures.board(*card.places, f"To win: {prize.way}", marked=cells)
    shown = pattern if deck.setup.variant.has_patterns else None
    return StagesPanel(
        " · ".join(filter(None, where)), every, prize.name if left > 0 else "", shown
    )
