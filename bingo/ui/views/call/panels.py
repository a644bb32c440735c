"""The caller's panels. Which balls have come is in its control, so that a press shows at once."""

from collections.abc import Sequence

from bingo.ui.kit import Control, Data, pictures
from bingo.ui.kit.pictures import Room
from bingo.ui.views.call.playing import Playing
from bingo.ui.views.event.deck import page_colour
from bingo.wording.numbers import capital, counted


def now(playing: Playing, invites: bool) -> Data:
    """The latest call, and the few before it. Before the first it may show the players' code."""
    return {"kind": "now", "worded": bool(playing.event.setup.words), "invites": invites}


def board(playing: Playing) -> Data:
    card, worded = playing.event.setup.card, bool(playing.event.setup.words)
    letters = [] if worded else list(zip(pictures.letters(card), card.ranges, strict=False))
    return {"kind": "called", "worded": worded, "letters": letters}


def buttons(controls: Sequence[Control]) -> Room:
    return Room({"kind": "buttons", "controls": [each.data() for each in controls]}, ems=3.4)


def stages(playing: Playing) -> Data:
    """The game's place in the event, its stages, and the pattern being played."""
    event, prize = playing.event, (playing.unwon or playing.prizes[-1:])[0]
    card, left = event.setup.card, prize.count - len(playing.winners(prize))
    where = [
        f"Game {playing.round:,}" + (f" of {len(event.games)}" if event.night else ""),
        f"{page_colour(playing.round)} page" if event.deck.books else "",
        f"{counted(left, 'prize')} to win" if left > 0 else "",
        f"deal {event.deck.code}",
    ]
    cells = pictures.winning_cells(card, prize.pattern)
    every = (
        (
            capital(each.name.removeprefix("a ")),
            "won" if each not in playing.unwon else "now" if each == prize else "",
        )
        for each in playing.prizes
    )
    pattern = pictures.board(*card.places, f"To win: {prize.name}", marked=cells)
    return {
        "kind": "stages",
        "where": " · ".join(filter(None, where)),
        "stages": list(every),
        "pattern": pattern if event.setup.variant.has_patterns else None,
    }
