"""Ways to win: lines, a full card, the gallery, or shapes drawn on a board."""

from functools import lru_cache, partial
from itertools import compress
from math import prod

from bingo.cards import Card, Grid
from bingo.limits import MAX_SHAPES, most_shapes
from bingo.patterns import (
    FullCard,
    Lines,
    Pattern,
    Shape,
    Shapes,
    lines_on,
    placings,
    without_idle_columns,
)
from bingo.patterns.gallery import GALLERY, TICKET_GALLERY, exhibits_for, gallery_for
from bingo.patterns.goals import playable
from bingo.ui import controls, pictures
from bingo.ui.controls import Control, Row, button
from bingo.ui.link import Changes, Choice, Drawing, Parameters, Reader, ReadLink, Switch, Whole
from bingo.ui.messages.controls import GalleryControl, SheetControl, TabsControl
from bingo.ui.messages.drawings import BoardPanel
from bingo.wording.numbers import counted

NAMES = {"line": "Lines", "full": "Full card"}
NAMES |= {id: each.name for id, each in (GALLERY | TICKET_GALLERY).items()} | {"drawn": "Your own"}

PATTERN = Choice("pattern", "Way to win", "line", NAMES)
LINES = Whole("lines", "Lines needed", 1, 1, 22)
DIAGONALS = Switch("diagonals", "Diagonals count", True)
SHAPES = Drawing("shapes", "Your drawing", (frozenset(),))
SHAPE = Whole("shape", "Your drawing", 1, 1, MAX_SHAPES)
ANYWHERE = Switch("anywhere", "In any position", False)
TURN = Switch("turn", "It may also turn", False)
NEED = Whole("need", "Shapes needed", 1, 1, MAX_SHAPES)
SKIP = Switch("skip", "Skip the columns it never uses", False)
PARAMETERS: Parameters = PATTERN, LINES, DIAGONALS, SHAPES, SHAPE, ANYWHERE, TURN, NEED, SKIP


def name_of(pattern: Pattern, card: Card) -> str:
    """A pattern's name, to go inside a sentence."""
    if isinstance(pattern, Lines):
        lines = "any line" if pattern.count == 1 else f"any {pattern.count} lines"
        return lines if pattern.diagonals else f"{lines}, no diagonals"
    known = (NAMES[id] for id, ready in ready_for(card).items() if ready == pattern)
    return in_a_sentence(next(known, "your pattern"))


def in_a_sentence(name: str) -> str:
    """A name without its capital, unless that is a letter's or a place's."""
    return name if len(name) == 1 or name.startswith("Lotería") else name.lower()


@lru_cache(maxsize=256)
def ready_for(card: Card) -> dict[str, Pattern]:
    """The patterns that can be played on this card without drawing anything."""
    line = Lines(diagonals=playable(card, Lines()))
    ready: dict[str, Pattern] = {"line": line} if playable(card, line) else {}
    return ready | {"full": FullCard(), **gallery_for(card)}


def read(reader: Reader, card: Card, has_patterns: bool) -> tuple[str, Pattern]:
    """The name of the pattern that a link asks for on this card, and the pattern itself."""
    ready = ready_for(card) if has_patterns else {"full": FullCard()}
    fit = [*ready, "drawn"] if has_patterns else [*ready]
    chosen = reader.read(PATTERN, default=fit[0], unfit=frozenset(NAMES).difference(fit))
    pattern = _drawn(reader, card) if chosen == "drawn" else ready[chosen]
    if pattern is None:
        return f"{name_of(ready[fit[0]], card)}, until you draw", ready[fit[0]]
    if isinstance(pattern, Lines):
        diagonals = pattern.diagonals
        if diagonals and len(lines_on(card)) > len(lines_on(card, False)):
            diagonals = reader.read(DIAGONALS)
        most = len(lines_on(card, diagonals))
        why = f"this card has {counted(most, 'line')}"
        pattern = Lines(reader.read(LINES, most=most, why_most=why), diagonals)
    name = name_of(pattern, card)
    if chosen == "drawn":
        name += ", anywhere" * reader.value(ANYWHERE) + ", turned any way" * reader.value(TURN)
    own_rule = chosen in exhibits_for(card) and not isinstance(card, Grid)
    if isinstance(pattern, Shapes) and len(pattern.shapes) > 1 and not own_rule:
        most = len(pattern.shapes)
        need = reader.read(NEED, most=most, why_most=f"this pattern has {most} shapes")
        name, pattern = name if need == 1 else f"{name} × {need}", Shapes(pattern.shapes, need)
    return name, pattern


def called(reader: Reader, card: Card, pattern: Pattern) -> tuple[Card, Pattern, list[int]]:
    """The card and pattern as they are played, and the card's columns that are called.

    They are narrower if the link asks to skip the columns that the pattern never uses.
    """
    narrower = without_idle_columns(card, pattern)
    if narrower[0] != card and reader.read(SKIP):
        return narrower
    return card, pattern, list(range(card.columns))


def _drawn(reader: Reader, card: Card) -> Shapes | None:
    """The drawn pattern, less any shape of free cells only, which would win before a call."""
    rows, columns = card.places
    shapes = reader.read(SHAPES, rows=rows, columns=columns)
    reader.read(SHAPE, most=len(shapes))
    drawn = {shape for shape in shapes if shape}
    moves, most = (reader.read(ANYWHERE), reader.read(TURN)), most_shapes(rows * columns)
    placed = {each for shape in drawn for each in placings(shape, rows, columns, *moves)}
    if len(placed) <= most:
        drawn = placed
    else:
        for field in compress((ANYWHERE, TURN), moves):
            reader.set_aside(field, False, f"the limit is {most} positions")
    playing = [shape for shape in drawn if not shape <= card.free]
    if len(playing) < len(drawn):
        reader.explain(SHAPES, "A shape that has only free cells is left out.")
    return Shapes(playing) if playing else None


@lru_cache(maxsize=256)
def _thumbnails(card: Card) -> dict[str, BoardPanel]:
    examples = {id: pictures.winning_cells(card, ready) for id, ready in ready_for(card).items()}
    blank = partial(pictures.board, *card.places, "")
    return {id: blank(marked=cells) for id, cells in examples.items()} | {"drawn": blank()}


def picker(link: ReadLink, card: Card, way: str) -> Control | None:
    """The sheet in which the way to win is chosen."""
    exhibit = exhibits_for(card).get(link.value(PATTERN))
    hint = f"{exhibit.name}: {exhibit.rule}" if exhibit and exhibit.rule else ""
    gallery = controls.setting(
        link, PATTERN, kind=GalleryControl, pictures=_thumbnails(card), hint=hint
    )
    editor = _editor(link, card) if link.applies(SHAPES) else ()
    parts = controls.controls_in(
        link, [gallery, *link.applying(LINES, DIAGONALS), *editor, *link.applying(NEED, SKIP)]
    )
    return Control(SheetControl("way", "To win:", value=way), parts=parts) if gallery else None


def _editor(link: ReadLink, card: Card) -> Row:
    """The controls for drawing. They edit the link's shapes, so cells off this card are kept."""
    shown, number = link.value(SHAPES), link.value(SHAPE)
    shapes = shown if SHAPES.name in link.notes else SHAPES.named(link.text(SHAPES) or "none")
    count = len(shapes)

    def put(*new: Shape) -> Changes:
        return {SHAPES.name: SHAPES.write((*shapes[: number - 1], *new, *shapes[number:]))}

    label = f"Tap the {'cells' if isinstance(card, Grid) else 'numbers in each row'} that win"
    board = pictures.board(*card.places, label, marked=shown[number - 1], free=card.free)
    added = {SHAPES.name: SHAPES.write((*shapes, frozenset())), SHAPE.name: str(count + 1)}
    options = [(str(n), str(n)) for n in range(1, count + 1)]
    tabs = TabsControl(SHAPE.name, "Shape to edit", value=str(number), options=options)
    which = Control(tabs, lambda n: {SHAPE.name: n})
    return [
        which if count > 1 else None,
        controls.cells(SHAPES.name, board, lambda cell: put(shapes[number - 1] ^ {cell})),
        button("add", "Add a shape", added) if count < most_shapes(prod(card.places)) else None,
        button("remove", "Remove", put()) if count > 1 else None,
        ANYWHERE,
        TURN,
    ]
