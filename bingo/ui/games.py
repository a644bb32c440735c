"""The games on offer, and the controls that shape their cards."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import partial

from bingo import BALL30, BALL80, LOTERIA, UK90, US75, Grid, Ticket
from bingo.cards import Card, ball_counts, centre, with_balls
from bingo.limits import MAX_BALLS, MAX_SIDE, MAX_TICKET_COLUMNS, MAX_TICKET_ROWS
from bingo.ui.kit import board
from bingo.ui.kit.panel import Panel, ladder
from bingo.ui.link.fields import Cells, Choice, Ranges, Switch, Whole
from bingo.ui.link.reading import CARD, PATTERN

BALL_STOPS = ladder(range(1, 101), range(100, 300, 5), range(300, MAX_BALLS + 1, 25))
STALE = ("call", "guess")
"""What no longer makes sense once the number of balls has changed."""
RESHAPED = (*STALE, *PATTERN, "shape", "free")


@dataclass(frozen=True)
class Game:
    name: str
    ask: Callable[[Panel, Panel], Card]
    """Draws the game's main and rare controls, and returns its card."""
    noun: str = "ball"
    has_patterns: bool = True


def _balls(main: Panel, more: Panel, grid: Grid, label: str = "Balls") -> Grid:
    counts = ball_counts(grid)
    why = f"This card has more numbers than that; it needs {counts[0]}."
    field = Whole("balls", label, grid.total_balls, counts[0], counts[-1], counts.step, why)
    stops = BALL_STOPS if counts.step == 1 else [*counts[:40], *counts[40:-1:5], counts[-1]]
    more.typed(field, f"Exact number of {label.lower()}", clears=STALE)
    return with_balls(grid, main.slider(field, stops, clears=STALE))


def _preset(grid: Grid, main: Panel, more: Panel) -> Card:
    return _balls(main, more, grid)


def _any_numbers(main: Panel, more: Panel) -> Card:
    balls = _balls(main, more, Grid(1, 1, 75)).total_balls
    why = f"A card cannot hold more numbers than the {balls:,} balls."
    field = Whole("numbers", "Numbers on a card", min(24, balls), 1, balls, why_most=why)
    more.typed(field, "Exact numbers on a card")
    return Grid(1, main.slider(field, BALL_STOPS), balls)


def _side(panel: Panel, name: str, default: int, most: int, clears: Iterable[str]) -> int:
    return panel.slider(Whole(name, name.title(), default, 1, most), clears=clears)


def free_centre(rows: int, columns: int, default: bool) -> Switch:
    possible = rows % 2 == columns % 2 == 1 and rows * columns > 1
    why = "" if possible else f"A {rows} × {columns} grid has no centre to spare."
    return Switch("free", "Free centre", default and possible, why)


def _word_list(main: Panel, more: Panel) -> Card:
    rows, columns = (_side(more, name, 5, MAX_SIDE, RESHAPED) for name in ("rows", "columns"))
    free = [centre(rows, columns)] if more.switch(free_centre(rows, columns, True)) else []
    return _balls(main, more, Grid(rows, columns, max(45, rows * columns), free), "Words")


def _columns(panel: Panel, default: int, most: int) -> tuple[int, tuple[int, ...]]:
    """The number of columns, and their ranges if the link gives one for each."""
    link = panel.link
    given = link.read(Ranges("ranges", "", (), most))
    columns = _side(panel, "columns", len(given) or default, most, (*RESHAPED, "ranges", "balls"))
    if given and len(given) != columns:
        link.notes["ranges"] = (
            f"{columns} columns need {columns} ranges, not {len(given)}. Using the default ranges."
        )
    return columns, given if len(given) == columns else ()


def _ranges(panel: Panel, sizes: tuple[int, ...], shown: tuple[int, ...], most: int) -> None:
    """The box shows the ranges in play, which the balls slider may have widened from `sizes`."""
    box = Panel(replace(panel.link, given={}, used={}), panel.where)
    box.typed(Ranges("ranges", "Column ranges", shown, most), clears=(*STALE, "columns", "balls"))
    panel.link.used[panel.link.prefix + "ranges"] = Ranges("", "", (), most).write(sizes)


def _custom_ticket(main: Panel) -> Card:
    rows = _side(main, "rows", UK90.rows, MAX_TICKET_ROWS, RESHAPED)
    columns, given = _columns(main, UK90.columns, MAX_TICKET_COLUMNS)
    per_row = main.slider(Whole("per_row", "Numbers per row", 5, 1, MAX_TICKET_COLUMNS))
    least = main.slider(Whole("least", "Least per column", 1, 0, MAX_TICKET_ROWS))
    sizes = given or (UK90.balls if columns == UK90.columns else (10,) * columns)
    _ranges(main, sizes, sizes, MAX_TICKET_COLUMNS)
    return Ticket(rows, sizes, per_row, least)


KINDS = {"columns": "Grid, column ranges", "pool": "Grid, one pool", "ticket": "Ticket with blanks"}


def _custom(main: Panel, more: Panel) -> Card:
    kind = main.choice(Choice("kind", "Kind of card", "columns", KINDS), clears=(*CARD, *RESHAPED))
    if kind == "ticket":
        return _custom_ticket(main)
    rows = _side(main, "rows", 5, MAX_SIDE, RESHAPED)
    if kind == "pool":
        columns, given = _side(main, "columns", 5, MAX_SIDE, RESHAPED), tuple[int, ...]()
    else:
        columns, given = _columns(main, 5, MAX_SIDE)
    free = board.ask_cells(
        more, Cells("free", "Click the cells that are free", frozenset(), rows, columns)
    )
    if kind == "pool":
        return _balls(main, more, Grid(rows, columns, max(75, rows * columns), free))
    shown = sizes = given or (15,) * columns
    try:
        grid = _balls(main, more, Grid(rows, columns, sizes, free))
        shown = tuple(pool.balls for pool in grid.pools)
        return grid
    finally:  # Ranges that make no card must stay on the page, to be put right.
        _ranges(main, sizes, shown, MAX_SIDE)


GAMES = {
    "us75": Game("75-ball", partial(_preset, US75)),
    "uk90": Game("90-ball", lambda main, more: UK90),
    "ball80": Game("80-ball", partial(_preset, BALL80)),
    "ball30": Game("30-ball", partial(_preset, BALL30)),
    "loteria": Game("Lotería", partial(_preset, LOTERIA)),
    "list": Game("My word or song list", _word_list, noun="word"),
    "any": Game("Any numbers", _any_numbers, has_patterns=False),
    "custom": Game("Custom card", _custom),
}


def ask_game(main: Panel, default: str = "us75") -> Game:
    field = Choice("game", "Game", default, {name: game.name for name, game in GAMES.items()})
    kept = {"pattern"} if main.link.given.get("pattern") == ["full"] else set()  # It fits any game.
    return GAMES[main.choice(field, clears={*CARD, *RESHAPED} - kept)]
