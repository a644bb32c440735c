"""Choosing a way to win: lines, a full card, the gallery, or shapes drawn on a board."""

from bingo import FullCard, Lines, Shapes, Ticket
from bingo.cards import Card, Grid
from bingo.limits import MAX_SHAPES, BadInput
from bingo.patterns import Pattern, Shape, anywhere, lines_on, shapes_on
from bingo.patterns.gallery import GALLERY, gallery_for
from bingo.ui.kit import board, text
from bingo.ui.kit.panel import Panel
from bingo.ui.link import parsing
from bingo.ui.link import reading as link
from bingo.ui.link.fields import Choice, Drawing, Switch, Whole

NAMES = {"line": "Lines", "full": "Full card"}
NAMES |= {name: exhibit.name for name, exhibit in GALLERY.items()} | {"drawn": "Your own"}
OPTIONS = ("lines", "diagonals", "shapes", "shape", "anywhere")


def name_of(pattern: Pattern, card: Card) -> str:
    if isinstance(pattern, Lines):
        lines = "Any line" if pattern.count == 1 else f"Any {pattern.count} lines"
        return lines if pattern.diagonals else f"{lines}, no diagonals"
    if isinstance(pattern, FullCard):
        return NAMES["full"]
    known = (NAMES[name] for name, shapes in gallery_for(card).items() if shapes == pattern)
    return next(known, "Your pattern")


def ask_pattern(main: Panel, card: Card) -> Pattern:
    """The pattern is named above the button, since a new label on it would shut the gallery."""
    if main.where is None:
        return _ask(main, card)
    try:
        name = name_of(_ask(Panel(main.link, None), card), card)
    except BadInput:
        name = "not set"
    box = main.where.container(gap="xxsmall")
    text.label(f"To win: **{name}**", box)
    return _ask(Panel(main.link, box).popup("Change pattern", "way"), card)


def _ask(panel: Panel, card: Card) -> Pattern:
    ready: dict[str, Pattern] = {"line": Lines(), "full": FullCard(), **gallery_for(card)}
    options = {name: NAMES[name] for name in [*ready, *["drawn"] * isinstance(card, Grid)]}
    if panel.where is not None:
        for name, label in options.items():
            example = shapes_on(card, ready[name])[0] if name in ready else frozenset()
            options[name] = f"![]({board.thumbnail(card.rows, card.columns, example)}) {label}"
    chosen = panel.choice(Choice("pattern", "Way to win", "line", options), "pills", clears=OPTIONS)
    if chosen == "line":
        return _ask_lines(panel, card)
    if chosen == "drawn" and isinstance(card, Grid):
        return _ask_drawing(panel, card)
    if isinstance(pattern := ready[chosen], Shapes) and len(pattern.shapes) > 1:
        panel.hint(f"{NAMES[chosen]}: {GALLERY[chosen].rule}")
    return pattern


def _ask_lines(panel: Panel, card: Card) -> Lines:
    diagonals = True
    if not isinstance(card, Ticket) and card.rows == card.columns:
        diagonals = panel.switch(Switch("diagonals", "Diagonals count", True))
    most = len(lines_on(card, diagonals))
    why = f"This card has {most} lines."
    return Lines(panel.slider(Whole("lines", "Lines needed", 1, 1, most, why_most=why)), diagonals)


def _ask_drawing(panel: Panel, grid: Grid) -> Shapes:
    size = grid.rows, grid.columns
    field = Drawing("shapes", "Shapes", (frozenset(),), *size)
    shapes = panel.link.read(field)
    numbers = {str(i): f"Shape {i}" for i in range(1, len(shapes) + 1)}
    tabs = panel if len(shapes) > 1 else Panel(panel.link, None)
    index = int(tabs.choice(Choice("shape", "Shape to edit", "1", numbers), "pills")) - 1

    def replaced(*new: Shape) -> dict[str, str]:
        return {"shapes": field.write((*shapes[:index], *new, *shapes[index + 1 :]))}

    panel.hint("Click the cells to mark. With several shapes, any one of them wins.")
    if panel.where is not None:
        with panel.where:
            view = board.View(*size, f"Shape {index + 1}", marked=shapes[index], free=grid.free)
            board.show(view, "drawing", on_click=lambda cells: link.write(replaced(cells)))
    buttons = panel.row()
    added = {"shapes": field.write((*shapes, frozenset())), "shape": str(len(shapes) + 1)}
    buttons.button("Add a shape", added, disabled=len(shapes) == MAX_SHAPES)
    buttons.button("Remove", replaced(), clears=["shape"], disabled=len(shapes) == 1)
    slide = panel.switch(Switch("anywhere", "In any position", False))

    drawn = [shape for shape in shapes if shape]
    if not drawn:
        raise BadInput(
            "Your pattern is empty. Open “Change pattern” and click the cells that must be marked."
        )
    if slide:
        drawn = [placed for shape in drawn for placed in anywhere(shape, *size)]
    if free := [shape for shape in drawn if shape <= grid.free]:
        raise BadInput(
            f"The shape {parsing.write_cells(free[0])} has only free cells, so it would win before "
            "the first call. Add a cell to it."
        )
    return Shapes(drawn)
