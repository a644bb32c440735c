"""The panels of a picture, as data for the browser to draw."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate, pairwise
from math import ceil, sqrt

import numpy as np

from bingo.arrays import Ints
from bingo.cards import Card, Cell, Grid
from bingo.dealing import deal, printed_cells
from bingo.figures.parts import Part
from bingo.patterns import Lines, Pattern, diagonal_lines, shapes_on
from bingo.simulation.replay import Replay
from bingo.simulation.wall import Wall
from bingo.ui.controls import Data
from bingo.ui.scenes.scene import Mark

LONGEST_ROW = 15


def chart(figure: Part, label: str, marks: Sequence[Mark] = ()) -> Data:
    """A chart's panel. `label` says what it shows to someone who cannot see it."""
    return {"kind": "chart", "figure": figure, "label": label, "marks": marks}


def dots(caption: str, *groups: tuple[float, str]) -> Data:
    """A panel that shows chances as dots among 100, or among 1,000 if their sum is near 0 or 1.

    Only a certainty colours them all. The number of dots replaces `{}` in the caption.
    """
    whole = sum(chance for chance, _ in groups)
    total = 100 if 0.02 <= whole <= 0.99 or whole == 1 else 1_000
    ends = [round(total * upto) for upto in accumulate(chance for chance, _ in groups)]
    counts = np.diff([0, *(min(end, total if whole == 1 else total - 1) for end in ends)]).tolist()
    named = [f"{n or 'under 1'} {name}" for n, (_, name) in zip(counts, groups, strict=True)]
    caption = caption.format(f"{total:,}")
    panel = {"kind": "dots", "total": total, "counts": counts, "names": named, "caption": caption}
    return panel | {"label": f"{caption} {', '.join(named)}"}


def places(columns: int, cells: Iterable[Cell]) -> list[int]:
    """The cells as sorted indexes, counted row by row, which is how the browser knows them."""
    return sorted(row * columns + column for row, column in cells)


def board(rows: int, columns: int, label: str, **cells: Iterable[Cell]) -> Data:
    """A board's panel. Cells may be `marked`, `free`, or the `gaps` in a board that is full."""
    sets = {name: places(columns, some) for name, some in cells.items()}
    return {"kind": "board", "rows": rows, "columns": columns, "label": label} | sets


def letters(card: Card) -> str:
    """The letters over a card's columns: B-I-N-G-O on a grid with five ranges, and else none."""
    return "BINGO" if isinstance(card, Grid) and len(card.ranges) == 5 else ""


def dealt(card: Card, numbers: Ints, label: str, marked: Iterable[Cell] = ()) -> Data:
    """The panel of a card with its numbers, 0 for a blank. One long row is folded into a block."""
    panel = board(card.rows, card.columns, label, free=card.free, marked=marked)
    panel["numbers"] = numbers.ravel().tolist()
    if card.rows == 1 and card.columns > LONGEST_ROW:
        columns = ceil(sqrt(card.columns))
        panel |= {"rows": ceil(card.columns / columns), "columns": columns}
    return panel | {"letters": letters(card)}


def winning_cells(card: Card, pattern: Pattern) -> frozenset[Cell]:
    """The cells of one sample win, from shapes spread through the pattern's list of them.

    It starts with a diagonal if there is one.
    """
    shapes, count = shapes_on(card, pattern), getattr(pattern, "count", 1)
    if isinstance(pattern, Lines):
        shapes.reverse()
    slanted = diagonal_lines(*card.places) if isinstance(card, Grid) else []
    shapes.sort(key=lambda shape: shape not in slanted)
    return frozenset().union(*shapes[:: len(shapes) // count][:count])


@lru_cache(maxsize=256)
def winning_card(card: Card, pattern: Pattern) -> Data:
    """The panel of a sample card that has just won."""
    numbers = deal(card, 1, seed=1)[0]
    return dealt(
        card, numbers, "A winning card", printed_cells(card, numbers, winning_cells(card, pattern))
    )


@dataclass(frozen=True)
class Room:
    """A panel's share of a row or a column: a `weight`, or else a fixed size in `ems`."""

    panel: Data
    weight: float = 1
    ems: float = 0
    spare: bool = False
    """Whether the panel is left out of a narrow picture."""


def _group(parts: Iterable[Data | Room], way: str) -> Data:
    rooms = [part if isinstance(part, Room) else Room(part) for part in parts]
    return {"kind": "group", "way": way, "parts": rooms}


def row(*parts: Data | Room, turns: bool = True) -> Data:
    """A group of panels side by side. If it `turns`, it becomes a column in a tall picture."""
    return _group(parts, "either" if turns else "row")


def lead(*parts: Data | Room) -> Data:
    """A group of panels side by side.

    In a narrow picture the first is a low band over the others.
    """
    return _group(parts, "lead")


def column(*parts: Data | Room) -> Data:
    """A group of panels, one above another."""
    return _group(parts, "column")


def banner(text: str, above: str = "", colour: str = "") -> Room:
    """A panel with a sum or a formula in large type, under a few words."""
    panel = {"kind": "banner", "text": text, "above": above, "colour": colour}
    return Room(panel, ems=3.3 if above else 2)


def pile(name: str, items: Iterable[tuple[int, Sequence[int]]], top: str = "") -> Data:
    """One pile for `piles`: rows of balls from the bottom up, each with the call when it lands."""
    return {"name": name, "top": top, "items": list(items)}


def piles(label: str, every: Sequence[Data], **props: object) -> Data:
    """A panel of piles of balls.

    Balls that land after its `call`, or else after the page's chosen call, are not shown yet.
    """
    most = max(len(each["items"]) for each in every)
    return {"kind": "piles", "label": label, "piles": every, "most": most, "tubes": False} | props


def by_column(card: Card, balls: Sequence[int], names: Sequence[int], **props: object) -> Data:
    """A panel of called balls piled up by column. `names` has the number printed on each ball."""
    ends = list(pairwise(accumulate(card.ranges, initial=0)))
    titles = letters(card) or [str(column) for column in range(1, card.columns + 1)]
    every = [
        pile(title, ((n, [names[b]]) for n, b in enumerate(balls, start=1) if low < b <= high))
        for title, (low, high) in zip(titles, ends, strict=True)
    ]
    return piles("The balls called in each column", every, tubes=True, **props)


def race(card: Card, played: Replay, names: Sequence[int], counted: bool = True) -> Data:
    """A panel of the cards nearest to winning at the page's chosen call.

    If `counted`, each says how many marks it lacks.
    """
    cards = {
        holder: dealt(card, np.take(names, numbers), f"Card {holder + 1:,}")
        | {"wins": places(card.columns, played.winning_cells.get(holder, ()))}
        for holder, numbers in played.cards.items()
    }
    panel = {"kind": "race", "cards": cards, "balls": [names[ball] for ball in played.balls]}
    return panel | {"leaders": played.leaders, "counted": counted}


def wall(card: Card, played: Wall, names: Sequence[int], caption: str, **props: object) -> Data:
    """A panel of cards that fill as the balls are called, up to its `call` or else the page's."""
    shape = dealt(card, played.cards[0], "")
    return {
        "kind": "wall",
        "label": caption,
        **{name: shape[name] for name in ("rows", "columns", "free")},
        "cards": np.take(names, played.cards).reshape(len(played.cards), -1).tolist(),
        "balls": [names[ball] for ball in played.balls],
        "wins": [(place, places(card.columns, cells)) for place, cells in played.wins.items()],
    } | props
