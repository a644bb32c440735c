"""An event's programme and pace, read from the link of any of its steps."""

from typing import Any

from bingo.patterns import lines_on
from bingo.planning.night import Night, Pace, Stage
from bingo.ui.link import Field, Link
from bingo.ui.views.event import programme
from bingo.ui.views.event.plan import CLAIM, GAP, INTERVAL, PROGRAMME, read_seconds
from bingo.ui.views.event.programme import Entries
from bingo.ui.views.game import Setup, variants, ways
from bingo.wording.numbers import only


def read_night(link: Link, setup: Setup, claim: Field[Any] = CLAIM) -> tuple[Entries, Night]:
    """`claim` is the parameter with the seconds for a claim."""
    card, cards = setup.card, setup.game.cards
    slanted = setup.variant.has_patterns and len(lines_on(card)) > len(lines_on(card, False))
    patterns = programme.patterns_for(setup, not slanted or link.read(ways.DIAGONALS))
    usual = programme.usual(setup, (link.text(variants.GAME) or variants.GAME.default).lower())
    entries = link.read(PROGRAMME, default=usual, fitting=frozenset(patterns), cards=cards)
    if link.used[PROGRAMME.name].hint:
        link.unfit[PROGRAMME.name] = f"A stage has fewer prizes, as there {only(cards, 'card')}."
    rounds = tuple(tuple(Stage(patterns[id], n) for id, n in entry) for entry in entries)
    pauses = link.read(GAP), link.read(INTERVAL) if () in entries else 0
    pace = Pace(read_seconds(link) / 60, link.read(claim) / 60, *pauses)
    return entries, Night(card, cards, rounds, pace)
