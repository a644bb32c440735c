"""The parameters of /cards, and its controls."""

from bingo.cards import Card, Ticket
from bingo.counting.scale import PrintRun
from bingo.ui.controls import NOTHING, Controls, Row, setting
from bingo.ui.controls.game import variants
from bingo.ui.controls.game.pin import Pin
from bingo.ui.link import Changes, Choice, Parameters, Reader, ReadLink, Switch, Whole, decades
from bingo.ui.link.reading import edited
from bingo.ui.link.seeds import SEED

EMPTY = Switch("empty", "Allow empty columns", False)
COUNT = Choice("count", "Count", "sets", {"sets": "Number sets", "printed": "Printed cards"})
RATES = decades(0, 6)
SPEED = Whole("speed", "Cards printed a second", PrintRun.cards_per_second, 1, 10**9, stops=RATES)
SHEET = Whole("sheet", "Cards on a sheet", PrintRun.cards_per_sheet, 1, 1_000, stops=RATES)
TREE = Whole("tree", "Sheets from a tree", PrintRun.sheets_per_tree, 1, 10**6, stops=RATES)
SLIDERS = *variants.SIZES, variants.NUMBERS, variants.BALLS
AXES = {field.name: field for field in (*SLIDERS, variants.LEAST, variants.MOST)}
ALONG = Choice(
    "along", "Along", "balls", {name: f"By {field.label.lower()}" for name, field in AXES.items()}
)
PIN = Pin((*variants.PARAMETERS, EMPTY))
PARAMETERS: Parameters = (
    *variants.PARAMETERS,
    *PIN.parameters,
    ALONG,
    EMPTY,
    COUNT,
    SPEED,
    SHEET,
    TREE,
    SEED,
)

OWN_DESIGN = "list", "any", variants.CUSTOM, variants.CHANGED


def as_custom(link: ReadLink, card: Card) -> Changes:
    """The changes that turn a preset into a custom card just like it, and park a visitor's own."""
    has_own = variants.PARKING.holds(link.given, variants.CUSTOM)
    same = {"rows": str(card.rows), "columns": str(card.columns)}
    if isinstance(card, Ticket):
        same |= {"kind": "ticket", "per_row": str(card.per_row), "least": str(card.min_per_column)}
        same |= {each.name: link.text(each) or "" for each in (variants.MOST, variants.STRIPS)}
    else:
        same |= {"kind": "pool" if card.one_pool else "columns", "balls": str(card.total_balls)}
        same |= {"free": "centre" if card.free else "none"}
    chosen = variants.change_to(link, variants.CHANGED if has_own else variants.CUSTOM)
    cleared = dict.fromkeys(field.name for field in (*variants.DESIGN, variants.BALLS))
    return {**chosen, **cleared, **same}


def adjustable(link: ReadLink, card: Card) -> tuple[ReadLink, Changes]:
    """The link of the card whose sliders a design shows, and the changes that lead there.

    For a preset that is a custom card just like it. Any other design is its own.
    """
    if link.value(variants.GAME) in OWN_DESIGN:
        return link, NOTHING
    changes = as_custom(link, card)
    variants.read(reader := Reader(edited({}, changes)))
    return reader.finish(), changes


def controls_for(
    link: ReadLink, card: Card, more: Row = (), top: Row = (), foot: Row = ()
) -> Controls:
    """A view's controls, with those of the card. Moving a preset's slider makes it custom."""
    twin, also = adjustable(link, card)
    side = [
        setting(link, field) if link.applies(field) else setting(twin, field, also)
        for field in SLIDERS
        if link.applies(field) or twin.applies(field)
    ]
    design = [*link.applying(variants.STRIPS, EMPTY), *variants.details(link, card)]
    pin = PIN.button(link, card.total_balls)
    return Controls(
        [variants.picker(link), *top], side, [*design, COUNT, *more], foot=foot, tools=[pin]
    )
