"""One simulated game, call by call."""

from dataclasses import dataclass
from itertools import compress

import numpy as np

from bingo.arrays import Ints
from bingo.cache import answers
from bingo.dealing import numbers_only, printed_cells
from bingo.effort import report, room_for
from bingo.game import Game
from bingo.patterns import Shape, shapes_on
from bingo.simulation import Hall, deal_block

LEADERS = 3


@dataclass(frozen=True, eq=False)
class Replay:
    """One simulated game: its calls, the leading cards after each, and its winners."""

    balls: tuple[int, ...]
    """The calls, up to the one that ends the game."""
    leaders: tuple[tuple[tuple[int, int], ...], ...]
    """The cards nearest to winning after 0, 1, ... calls, each with the marks that it lacks.

    For several shapes the lacks are added, so a cell that two of them share counts twice.
    """
    cards: dict[int, Ints]
    """The numbers on every card that ever leads."""
    winning_cells: dict[int, Shape]
    winners: int
    winning_shapes: frozenset[Shape]
    """The pattern's shapes that are complete on any of the winning cards."""


@answers
def replay(game: Game, seed: int, number: int) -> Replay:
    """A replay of game `number`, counted from 0, of those that `simulate` plays with this seed."""
    card, pattern, table = game.card, game.pattern, Hall(game, seed=seed)
    block, index = divmod(number, table.block_games)
    shapes = shapes_on(card, pattern)
    cells = list(np.ndindex(card.places))
    in_shape = np.array([[cell in shape for shape in shapes] for cell in cells], dtype=np.int16)
    needed = getattr(pattern, "count", 1)

    with room_for(game.cards * len(cells)):
        dealt, called_on = deal_block(table, block)
        numbers = np.moveaxis(dealt[:, :, index], -1, 0)
        placed = np.moveaxis(numbers_only(card, dealt[:, :, index]), -1, 0)
        marked_on = called_on[index][placed].ravel()
        by_call = np.argsort(marked_on)
        ends = np.searchsorted(
            marked_on[by_call], np.arange(card.total_balls + 1, dtype=marked_on.dtype), side="right"
        )

        lacking = np.tile(in_shape.sum(axis=0, dtype=np.int16), (game.cards, 1))
        to_go = np.sort(lacking)[:, :needed].sum(axis=1)
        leaders = []
        for marks in np.split(by_call, ends[:-1]):
            report()
            holders, marked = np.divmod(marks, len(cells))
            np.subtract.at(lacking, holders, in_shape[marked])
            to_go[holders] = np.sort(lacking[holders])[:, :needed].sum(axis=1)
            nearest = np.argsort(to_go, kind="stable")[:LEADERS].tolist()
            leaders.append(tuple((holder, int(to_go[holder])) for holder in nearest))
            if to_go[nearest[0]] == 0:
                break

    def complete(holder: int) -> Shape:
        return frozenset().union(*(shapes[i] for i in np.flatnonzero(lacking[holder] == 0)))

    return Replay(
        balls=tuple(np.argsort(called_on[index])[1 : len(leaders)].tolist()),
        leaders=tuple(leaders),
        cards={holder: numbers[holder].copy() for call in leaders for holder, _ in call},
        winning_cells={
            holder: printed_cells(card, numbers[holder], complete(holder))
            for holder, lacks in leaders[-1]
            if lacks == 0
        },
        winners=int(np.sum(to_go == 0)),
        winning_shapes=frozenset(compress(shapes, (lacking[to_go == 0] == 0).any(axis=0))),
    )
