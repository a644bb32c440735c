"""The games on offer, the parameters that shape their cards, and the controls for those."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from math import ceil
from typing import Any

from bingo.cards import BALL30, BALL80, LOTERIA, UK90, US75, Card, Grid, Ticket
from bingo.limits import MAX_BALLS, MAX_SIDE, MAX_TICKET_COLUMNS, MAX_TICKET_ROWS, BadInput
from bingo.patterns import Shape
from bingo.ui import controls, pictures
from bingo.ui.controls import NOTHING, Control, Row, setting
from bingo.ui.controls.game import listing
from bingo.ui.link import (
    Cells,
    Changes,
    Choice,
    Field,
    Parameters,
    Ranges,
    Reader,
    ReadLink,
    Switch,
    Whole,
    ladder,
)
from bingo.ui.link.parking import Parking
from bingo.ui.messages.controls import BoxControl
from bingo.wording.numbers import counted, only

BALL_STOPS = ladder(range(1, 101), range(100, 301, 5))
BALLS = Whole("balls", "Balls", 75, 1, MAX_BALLS, stops=BALL_STOPS)
NUMBERS = Whole("numbers", "Numbers on a card", 24, 1, MAX_BALLS, stops=BALL_STOPS)
KINDS = {"columns": "Column ranges", "pool": "One pool", "ticket": "With blanks"}
KIND = Choice("kind", "Kind of card", "columns", KINDS)
ROWS = Whole("rows", "Rows", 5, 1, MAX_SIDE)
COLUMNS = Whole("columns", "Columns", 5, 1, MAX_TICKET_COLUMNS)
RANGES = Ranges("ranges", "Column ranges", (), MAX_TICKET_COLUMNS)
FREE_CENTRE = Switch("free", "Free centre", True)
FREE = Cells("free", "Free cells", frozenset())
PER_ROW = Whole("per_row", "Numbers in a row", 5, 1, MAX_TICKET_COLUMNS)
LEAST = Whole("least", "Least in a column", 1, 0, MAX_TICKET_ROWS)
MOST = Whole("most", "Most in a column", MAX_TICKET_ROWS, 1, MAX_TICKET_ROWS)
STRIPS = Switch("strips", "Strips", False)
SIZES = ROWS, COLUMNS, PER_ROW
DESIGN = KIND, ROWS, COLUMNS, RANGES, FREE, PER_ROW, LEAST, MOST, STRIPS
"""The settings of a custom card, besides its balls."""


@dataclass(frozen=True)
class Variant:
    """An entry in the Game menu: its name, what it calls, and how its card is read."""

    name: str
    read: Callable[[Reader], Card]
    noun: str = "ball"
    nouns: str = "balls"
    has_patterns: bool = True
    also_called: tuple[str, ...] = ()
    owns: Sequence[Field[Any]] = ()
    """The settings, besides its balls, that other games have too and it keeps for itself."""
    usually_full: bool = False
    """Whether it is usually played for a full card, although a link's default is a line."""

    @property
    def called(self) -> str:
        """The axis title for this game's calls, such as "Balls called"."""
        return f"{self.nouns.capitalize()} called"

    def title(self, card: Card) -> str:
        """The game's name with its number of balls, unless the name says that, and any strips."""
        balls = counted(card.total_balls, self.noun, self.nouns)
        name = self.name if self.name == f"{card.total_balls}-ball" else f"{self.name}, {balls}"
        return f"{name} in strips" if card.strip_size > 1 else name


def _balls(card: Card, reader: Reader, label: str = "Balls") -> Card:
    counts = card.ball_counts
    limits: dict[str, object] = {"least": counts[0], "most": counts[-1], "step": counts.step}
    steps = f"{counts.step} columns need steps of {counts.step}"
    limits |= {"why_least": f"this card needs {counts[0]}", "why_most": steps}
    if counts.step > 1:
        limits["stops"] = range(counts[0], max(301, counts[0] + 100), counts.step)
    return card.with_balls(reader.read(BALLS, label=label, default=card.total_balls, **limits))


def _any_numbers(reader: Reader) -> Card:
    balls = reader.read(BALLS)
    why = f"there {only(balls, 'ball')}"
    return Grid(1, reader.read(NUMBERS, default=min(24, balls), most=balls, why_most=why), balls)


def _grid_columns(reader: Reader, **overrides: int) -> int:
    return reader.read(
        COLUMNS, most=MAX_SIDE, why_most=f"a grid has {MAX_SIDE} at most", **overrides
    )


def _list(reader: Reader) -> Card:
    rows, columns = reader.read(ROWS), _grid_columns(reader)
    free = []
    if rows % 2 == 1 and columns % 2 == 1 and rows * columns > 1:
        free = [(rows // 2, columns // 2)] if reader.read(FREE_CENTRE) else []
    card, words = Grid(rows, columns, max(45, rows * columns), free), listing.read(reader)
    if len(words) >= card.numbers:
        return card.with_balls(len(words))
    if words:
        reader.warn(
            listing.WORDS,
            f"Your list has {counted(len(words), 'item')}, and a {rows} × {columns} card needs "
            f"{card.numbers}. Add {card.numbers - len(words)} more, or use fewer rows or columns.",
        )
    return _balls(card, reader, "Words or songs")


def word_box(link: ReadLink) -> Control:
    """The box for the host's list. Putting one in it chooses that game."""
    return listing.box(link, change_to(link, "list"))


def _free(reader: Reader, rows: int, columns: int) -> Shape:
    free = reader.read(FREE, rows=rows, columns=columns)
    if len(free) < rows * columns:
        return free
    return reader.set_aside(FREE, frozenset(), "they would leave no numbers")


def _ranged(reader: Reader, plain: Card) -> Card:
    """The card with the link's ranges if they fit it, and then with the link's balls."""
    card, sizes = plain, reader.read(RANGES, default=plain.ranges)
    try:
        if len(sizes) != plain.columns:
            raise BadInput(f"they are for {counted(len(sizes), 'column')}")
        card = replace(plain, balls=sizes)
    except BadInput as error:
        reader.set_aside(RANGES, plain.ranges, _cause(error))
    return _balls(card, reader)


def _custom(reader: Reader) -> Card:
    kind = reader.read(KIND)
    if kind == "ticket":
        return _ticket(reader)
    rows, ranges = reader.read(ROWS), () if kind == "pool" else reader.read(RANGES)
    fitting = 0 < len(ranges) <= MAX_SIDE  # More are a ticket's.
    columns = _grid_columns(reader, default=len(ranges) if fitting else COLUMNS.default)
    free = _free(reader, rows, columns)
    if kind == "pool":
        return _balls(Grid(rows, columns, max(75, rows * columns), free), reader)
    return _ranged(reader, Grid(rows, columns, (15,) * columns, free))


def _ticket(reader: Reader) -> Card:
    why = f"a ticket has {MAX_TICKET_ROWS} at most"
    rows = reader.read(ROWS, default=UK90.rows, most=MAX_TICKET_ROWS, why_most=why)
    columns = reader.read(COLUMNS, default=len(reader.read(RANGES)) or UK90.columns)
    least = reader.read(LEAST, most=rows, why_most=f"there {only(rows, 'row')}")
    fewest = max(1, ceil(least * columns / rows))
    per_row = reader.read(
        PER_ROW,
        default=min(max(UK90.per_row, fewest), columns),
        least=fewest,
        most=columns,
        why_least=f"each column needs {counted(least, 'number')}",
        why_most=f"there {only(columns, 'column')}",
    )
    sizes = UK90.balls if columns == UK90.columns else (10,) * columns
    return _crowded(_ranged(reader, Ticket(rows, sizes, per_row, least)), reader)


def _crowded(ticket: Card, reader: Reader) -> Card:
    """The ticket with the link's most in a column, which must leave room for its numbers."""
    assert isinstance(ticket, Ticket)
    counts = range(max(1, ticket.min_per_column), ticket.rows + 1)
    fewest = next(n for n in counts if sum(min(n, size) for size in ticket.balls) >= ticket.numbers)
    whys = {"why_least": "fewer leave no room", "why_most": f"there {only(ticket.rows, 'row')}"}
    most = reader.read(MOST, default=ticket.rows, least=fewest, most=ticket.rows, **whys)
    return replace(ticket, max_per_column=most)


def in_strips(reader: Reader, card: Card) -> Card:
    """The card, in strips if the link asks for them and they can be made."""
    if not isinstance(card, Ticket):
        return card
    tickets, over = divmod(card.total_balls, card.numbers)
    name = "Strips" if over or tickets < 2 else f"Strips of {'six' if tickets == 6 else tickets}"
    try:
        return replace(card, strips=reader.read(STRIPS, label=name))
    except BadInput as error:
        reader.set_aside(STRIPS, False, _cause(error))
        return card


def _cause(error: BadInput) -> str:
    """An error's first sentence, to go inside another."""
    return str(error)[0].lower() + str(error).partition(". ")[0][1:].removesuffix(".")


VARIANTS = {
    "us75": Variant("75-ball", partial(_balls, US75)),
    "uk90": Variant(
        "90-ball",
        partial(_crowded, UK90),
        also_called=("housie", "tambola", "tombola"),
        owns=(MOST, STRIPS),
    ),
    "ball80": Variant("80-ball", partial(_balls, BALL80)),
    "ball30": Variant("30-ball", partial(_balls, BALL30), usually_full=True),
    "loteria": Variant("Lotería", partial(_balls, LOTERIA)),
    "list": Variant(
        "My own list", _list, "word or song", "words or songs", owns=(ROWS, COLUMNS, FREE)
    ),
    "any": Variant("Any numbers", _any_numbers, has_patterns=False),
    "custom": Variant("Custom card", _custom, owns=DESIGN),
    "changed": Variant("Changed preset", _custom, owns=DESIGN),
}
CUSTOM, CHANGED = "custom", "changed"
"""The games that a preset becomes when its sliders are moved.

It becomes the first, or the second if the visitor already has a custom card.
"""
GAME = Choice(
    "game",
    "Game",
    "us75",
    {id: ", ".join([each.name, *each.also_called]) for id, each in VARIANTS.items()},
    [each.name for each in VARIANTS.values()],
    aliases={alias: id for id, each in VARIANTS.items() for alias in each.also_called},
)
PARKING = Parking({id: (BALLS, *variant.owns) for id, variant in VARIANTS.items()})
PARAMETERS: Parameters = (
    BALLS, NUMBERS, KIND, ROWS, COLUMNS, RANGES, FREE_CENTRE, FREE, PER_ROW, LEAST, MOST, STRIPS,
    GAME, *listing.PARAMETERS, *PARKING.parameters,
)  # fmt: skip


def read(reader: Reader, default: str = GAME.default) -> tuple[Variant, Card]:
    """The game that a link names, and its card."""
    variant = VARIANTS[reader.read(replace(GAME, default=default))]
    return variant, variant.read(reader)


def change_to(link: ReadLink, new: str) -> Changes:
    """The changes that choose another game, and park the settings of this one."""
    if (new := GAME.parse(new)) == (old := link.value(GAME)):
        return NOTHING
    return {GAME.name: new, **PARKING.swap(link.given, old, new)}


def picker(link: ReadLink) -> Control:
    """The Game menu. It lists a changed preset only if there is one."""
    chosen = link.value(GAME)
    changed = chosen == CHANGED or PARKING.holds(link.given, CHANGED)
    ids = [id for id in VARIANTS if changed or id != CHANGED]
    options, short = {id: GAME.options[id] for id in ids}, [VARIANTS[id].name for id in ids]
    return controls.choice(
        replace(GAME, options=options, short=short), chosen, partial(change_to, link)
    )


def details(link: ReadLink, card: Card) -> Row:
    """The rarer controls of a card. The ranges are shown as the balls have widened them."""
    anew, free = dict.fromkeys([COLUMNS.name, BALLS.name]), link.used.get(FREE.name)
    board = pictures.board(card.rows, card.columns, "Tap the cells that are free", marked=card.free)
    ranges = {"value": RANGES.show(card.ranges), "whole": True}
    is_board = free and isinstance(free.field, Cells)
    return [
        *link.applying(KIND),
        setting(link, RANGES, anew, BoxControl, **ranges) if link.applies(RANGES) else None,
        *link.applying(LEAST, MOST),
        *([controls.toggles(link, FREE, board)] if is_board else link.applying(FREE_CENTRE)),
    ]
