"""The panels of a picture, as data for the browser to draw."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import accumulate, pairwise
from math import ceil, sqrt
from typing import Any, Literal

import numpy as np

from bingo.arrays import Ints
from bingo.cards import Card, Cell, Grid
from bingo.dealing import deal, printed_cells
from bingo.patterns import Lines, Pattern, diagonal_lines, shapes_on
from bingo.simulation.replay import Replay
from bingo.simulation.wall import Wall
from bingo.ui.messages.drawings import (
    BannerPanel,
    BoardPanel,
    DotsPanel,
    Pile,
    PilesPanel,
    RacePanel,
    Racer,
    WallPanel,
)
from bingo.ui.messages.scene import GroupPanel, Panel, Room

LONGEST_ROW = 15


def dots(caption: str, *groups: tuple[float, str]) -> DotsPanel:
    """A panel that shows chances as dots among 100, or among 1,000 if their sum is near 0 or 1.

    Only a certainty colours them all. The number of dots replaces `{}` in the caption.
    """
    whole = sum(chance for chance, _ in groups)
    total: Literal[100, 1000] = 100 if 0.02 <= whole <= 0.99 or whole == 1 else 1_000
    ends = [round(total * upto) for upto in accumulate(chance for chance, _ in groups)]
    counts = np.diff([0, *(min(end, total if whole == 1 else total - 1) for end in ends)]).tolist()
    named = [f"{n or 'under 1'} {name}" for n, (_, name) in zip(counts, groups, strict=True)]
    caption = caption.format(f"{total:,}")
    return DotsPanel(total, counts, named, caption, f"{caption} {', '.join(named)}")


def places(columns: int, cells: Iterable[Cell]) -> list[int]:
    """The cells as sorted indexes, counted row by row, which is how the browser knows them."""
    return sorted(row * columns + column for row, column in cells)


def board(rows: int, columns: int, label: str, **cells: Iterable[Cell]) -> BoardPanel:
    """A board's panel. Cells may be `marked`, `free`, or the `gaps` in a board that is full."""
    sets = {name: places(columns, some) for name, some in cells.items()}
    return BoardPanel(rows, columns, label).replace(**sets)


def letters(card: Card) -> str:
    """The letters over a card's columns: B-I-N-G-O on a grid with five ranges, and else none."""
    return "BINGO" if isinstance(card, Grid) and len(card.ranges) == 5 else ""


def dealt(card: Card, numbers: Ints, label: str, marked: Iterable[Cell] = ()) -> BoardPanel:
    """The panel of a card with its numbers, 0 for a blank. One long row is folded into a block."""
    panel = board(card.rows, card.columns, label, free=card.free, marked=marked)
    if card.rows == 1 and card.columns > LONGEST_ROW:
        columns = ceil(sqrt(card.columns))
        panel = panel.replace(rows=ceil(card.columns / columns), columns=columns)
    return panel.replace(numbers=numbers.ravel().tolist(), letters=letters(card))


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
def winning_card(card: Card, pattern: Pattern) -> BoardPanel:
    """The panel of a sample card that has just won."""
    numbers = deal(card, 1, seed=1)[0]
    return dealt(
        card, numbers, "A winning card", printed_cells(card, numbers, winning_cells(card, pattern))
    )


def _rooms(parts: Iterable[Panel | Room]) -> list[Room]:
    return [part if isinstance(part, Room) else Room(part) for part in parts]


def row(*parts: Panel | Room, turns: bool = True) -> GroupPanel:
    """A group of panels side by side. If it `turns`, it becomes a column in a tall picture."""
    return GroupPanel("either" if turns else "row", _rooms(parts))


def lead(*parts: Panel | Room) -> GroupPanel:
    """A group of panels side by side.

    In a narrow picture the first is a low band over the others.
    """
    return GroupPanel("lead", _rooms(parts))


def column(*parts: Panel | Room) -> GroupPanel:
    """A group of panels, one above another."""
    return GroupPanel("column", _rooms(parts))


def banner(text: str) -> Room:
    """A line in a group, with a sum or a formula in large type."""
    return Room(BannerPanel(text), ems=2)


def pile(name: str, items: Iterable[tuple[int, Sequence[int]]], top: str = "") -> Pile:
    """One pile for `piles`: rows of balls from the bottom up, each with the call when it lands."""
    return Pile(name, list(items), top)


def piles(label: str, every: Sequence[Pile], **props: Any) -> PilesPanel:
    """A panel with room for the tallest of some piles. `props` are its further fields."""
    return PilesPanel(label, every, max(len(each.items) for each in every)).replace(**props)


def by_column(card: Card, balls: Sequence[int], names: Sequence[int], **props: Any) -> PilesPanel:
    """A panel of called balls piled up by column. `names` has the number printed on each ball."""
    ends = list(pairwise(accumulate(card.ranges, initial=0)))
    titles = letters(card) or [str(column) for column in range(1, card.columns + 1)]
    every = [
        pile(title, ((n, [names[b]]) for n, b in enumerate(balls, start=1) if low < b <= high))
        for title, (low, high) in zip(titles, ends, strict=True)
    ]
    return piles("The balls called in each column", every, tubes=True, **props)


def race(card: Card, played: Replay, names: Sequence[int], counted: bool = True) -> RacePanel:
    """A panel of the cards nearest to winning at the page's chosen call.

    If `counted`, each says how many marks it lacks.
    """
    cards = {
        holder: Racer(
            dealt(card, np.take(names, numbers), f"Card {holder + 1:,}"),
            places(card.columns, played.winning_cells.get(holder, ())),
        )
        for holder, numbers in played.cards.items()
    }
    return RacePanel(cards, [names[ball] for ball in played.balls], played.leaders, counted)


def wall(
    card: Card, played: Wall, names: Sequence[int], caption: str, call: int | None = None
) -> WallPanel:
    """A panel of cards that fill as the balls are called, up to its `call` or else the page's."""
    shape = dealt(card, played.cards[0], "")
    cards = np.take(names, played.cards).reshape(len(played.cards), -1).tolist()
    balls = [names[ball] for ball in played.balls]
    wins = [(place, places(card.columns, cells)) for place, cells in played.wins.items()]
    return WallPanel(caption, shape.rows, shape.columns, shape.free, cards, balls, wins, call)
