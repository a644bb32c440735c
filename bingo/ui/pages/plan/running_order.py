"""A night on paper, with a place to write the winner of each stage."""

from itertools import pairwise

from bingo.planning.night import Night
from bingo.ui.controls.game import Setup
from bingo.ui.hosting import plan, programme
from bingo.ui.hosting.deck import Deck, page_colour
from bingo.ui.hosting.programme import Entries
from bingo.ui.link import Link, Reader
from bingo.ui.messages.event import PrintedTable
from bingo.ui.scenes import Table
from bingo.wording.numbers import clock

PRINT = "Print running order"


def running_order(
    link: Link, setup: Setup, entries: Entries, night: Night, start: int, books: bool
) -> PrintedTable:
    """The table to print. A row's minutes, with the pause after it, lead to the next row's time."""
    deck, names = Deck.read(Reader(link.given)), link.read(plan.PRIZE_NAMES)
    times = [round(start + minutes) for minutes in (*(s.start for s in night.slots), night.minutes)]
    width, rows = max(map(len, entries)), []
    for place, (entry, (begins, ends)) in enumerate(zip(entries, pairwise(times), strict=True)):
        game = night.places.index(place) + 1 if entry else 0
        name = f"{game}, {page_colour(game)}" if books and night.places[1:] else str(game)
        stages = []
        for stage in entry:
            named = programme.entry_name((stage,), setup.card), names.get(f"{place + 1}.{stage[0]}")
            stages.append(": ".join(filter(None, named)))
        rows.append([clock(begins), name if entry else "Interval", str(ends - begins), *stages])
    rows.append([clock(times[-1]), "End"])
    caption = [deck.title, f"Deal {deck.deal.code}" if deck.deal.issued else ""]
    header = ["About", "Game", "Minutes", "Won by", *[""] * (width - 1)]
    table = Table(
        " · ".join(filter(None, caption)),
        header,
        (row + [""] * (3 + width - len(row)) for row in rows),
    )
    return PrintedTable(PRINT, table.panel(), fixed=3)
