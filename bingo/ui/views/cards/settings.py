"""The parameters of /cards, and its controls."""

from bingo.cards import Card, Ticket
from bingo.counting.scale import PrintRun
from bingo.ui.kit import controls
from bingo.ui.kit.controls import NOTHING, Controls, decades
from bingo.ui.link.fields import Choice, Switch, Whole, declared
from bingo.ui.link.reading import Changes, Link, edited
from bingo.ui.views.game import variants

SEED = Whole("seed", "Seed", 1, 0, 10**9)
EMPTY = Switch("empty", "Allow empty columns", False)
COUNT = Choice("count", "Count", "sets", {"sets": "Number sets", "printed": "Printed cards"})
SPEED = Whole("speed", "Cards printed a second", PrintRun.cards_per_second, 1, 10**9)
SHEET = Whole("sheet", "Cards on a sheet", PrintRun.cards_per_sheet, 1, 1_000)
TREE = Whole("tree", "Sheets from a tree", PrintRun.sheets_per_tree, 1, 10**6)
PARAMETERS = (*variants.PARAMETERS, *declared(vars()))

OWN_GEOMETRY = ("list", "any", "custom")


def as_custom(card: Card) -> Changes:
    """The parameters of a custom card that is just like a preset."""
    names = "ranges", "balls", "free", "per_row", "least", "empty"
    same = {"game": "custom", "rows": str(card.rows), "columns": str(card.columns)}
    if isinstance(card, Ticket):
        same |= {"kind": "ticket", "per_row": str(card.per_row), "least": str(card.min_per_column)}
    else:
        same |= {"kind": "pool" if card.one_pool else "columns", "balls": str(card.total_balls)}
        same |= {"free": "centre" if card.free else "none"}
    return dict.fromkeys(names) | same


def controls_for(link: Link, card: Card, seed: int) -> Controls:
    """A preset has the sliders of its custom twin, and moving one turns it into that."""
    geometry, also = link, NOTHING
    if link.used[variants.GAME.name][1] not in OWN_GEOMETRY:
        also = as_custom(card)
        variants.read(geometry := Link(edited({}, also)))
    side = [*variants.sizes(geometry, also), variants.numbers_slider(link)]
    more = [
        controls.switch(link, EMPTY),
        *variants.details(link, card),
        controls.choice(link, COUNT),
    ]
    more += [controls.slider(link, field, decades(0, 6)) for field in (SPEED, SHEET, TREE)]
    return Controls(
        top=[variants.picker(link)],
        side=[*side, variants.balls_slider(geometry, also)],
        more=more,
        foot=[controls.button("deal", "Deal another", {SEED.name: str((seed + 1) % SEED.most)})],
    )
