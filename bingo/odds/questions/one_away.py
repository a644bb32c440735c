"""Cards that are one number away. A mean over cards is n times one card's chance, in any crowd."""

from dataclasses import dataclass
from math import comb

import numpy as np

from bingo.arrays import Floats
from bingo.cache import answers
from bingo.cards import Card
from bingo.effort import report, room_for
from bingo.game import Game
from bingo.limits import MAX_LISTED_CELLS
from bingo.odds.budgets import BATCHES, MOST_OPEN_SHAPES, SAMPLED_SETS, SEED
from bingo.odds.counts import OneAway
from bingo.odds.one_card.listing import one_away_sets
from bingo.odds.results import standard_errors
from bingo.patterns import Pattern, Shape
from bingo.patterns.goals import AnyNumbers, Goal


@dataclass(frozen=True, eq=False)
class Nearness:
    """One card's chance to be one away at each call, with its standard error if it was sampled."""

    chance: Floats
    error: Floats
    samples: int


def _swept(goal: Goal) -> Floats | None:
    """The number of sets of marks of each size that are one away from any one of the shapes.

    It is None if too many shapes overlap. The count is of the sets in which every shape lacks a
    cell, less those in which every shape lacks two.

    Cell by cell, it counts the sets by their size and by what each open shape lacks: 0, 1 or more.
    """
    cells = sorted(goal.cells)
    spans = [(min(shape), max(shape)) for shape in goal.shapes]
    open_at = (sum(first <= cell <= last for first, last in spans) for cell in cells)
    if max(open_at) > MOST_OPEN_SHAPES:
        return None

    def all_lacking(most: int) -> Floats:
        by_size, begun = [np.ones(())], list[Shape]()
        for cell in cells:
            report()
            new = [shape for shape in goal.shapes if min(shape) == cell]
            begun += new
            ended = tuple(most if max(shape) == cell else slice(None) for shape in begun)
            marked: Floats | float = 0.0
            for size, before in enumerate([*by_size, np.zeros_like(by_size[0])]):
                ways = before
                for _ in new:
                    ways = np.multiply.outer(ways, np.eye(most + 1)[0])
                blank = ways.copy()
                for axis in (i for i, shape in enumerate(begun) if cell in shape):
                    lacks = np.moveaxis(blank, axis, 0)
                    for count in reversed(range(most)):
                        lacks[count + 1] += lacks[count]
                        lacks[count] = 0
                by_size[size : size + 1], marked = [np.array((blank + marked)[ended])], ways
            begun = [shape for shape in begun if max(shape) != cell]
        return np.array(by_size)

    with room_for(3 ** min(len(spans), MOST_OPEN_SHAPES) * len(cells) // 3):
        return np.asarray(all_lacking(1) - all_lacking(2))


def _sampled(goal: Goal) -> Floats:
    """The share of random sets of marks that are one away, by [number of marks, batch]."""
    cells, rng = sorted(goal.cells), np.random.default_rng(SEED)
    in_shape = np.array([[cell in shape for shape in goal.shapes] for cell in cells], np.float32)
    turn = rng.permuted(np.tile(np.arange(len(cells)), (SAMPLED_SETS, 1)), axis=1)
    shares = []
    for marks in range(len(cells) + 1):
        report()
        blank = turn >= marks
        lacks = blank @ in_shape
        complete, gain = (lacks == 0).sum(axis=1), ((lacks == 1) @ in_shape.T * blank).max(axis=1)
        near = (complete < goal.count) & (complete + gain >= goal.count)
        shares.append(near.reshape(BATCHES, -1).mean(axis=1))
    return np.array(shares)


def _by_marks(goal: Goal) -> Floats:
    cells = len(goal.cells)
    if isinstance(goal, AnyNumbers) or len(goal.shapes) == 1:
        needed = goal.numbers if isinstance(goal, AnyNumbers) else cells
        return np.eye(cells + 1, 1, 1 - needed)
    if cells <= MAX_LISTED_CELLS:
        sets: Floats | None = one_away_sets(goal)
    else:
        sets = _swept(goal) if goal.count == 1 else None
    every = np.array([float(comb(cells, marks)) for marks in range(cells + 1)])
    return _sampled(goal) if sets is None else (sets / every).clip(0)[:, None]


@answers
def nearness(card: Card, goal: Goal) -> Nearness:
    """One card's chance to be one away at each call.

    Given how many of the goal's cells are marked, every such set is as likely as any other.
    """
    shares, cells, balls = _by_marks(goal), len(goal.cells), card.total_balls
    sizes = np.flatnonzero(shares.any(axis=1)).tolist()
    marked = [
        [comb(x, k) * comb(balls - x, cells - k) / comb(balls, cells) for k in sizes]
        for x in range(balls + 1)
    ]
    chances = np.array(marked) @ shares[sizes]
    if shares.shape[1] == 1:
        return Nearness(chances[:, 0], np.zeros(balls + 1), 0)
    errors = np.maximum(standard_errors(chances), 1 / SAMPLED_SETS)
    return Nearness(chances.mean(axis=1), errors, SAMPLED_SETS)


def one_away(card: Card, pattern: Pattern, *, cards: float, call: int) -> OneAway:
    """How many cards have not won by a call, and lack just one number.

    >>> from bingo import US75, Lines
    >>> one_away(US75, Lines(), cards=100, call=20)
    <OneAway: 27.09 cards on average, exact>
    """
    game = Game(card, pattern, cards)
    now, near = game.reaching(call), nearness(card, game.goal)
    mean, error = (float(game.cards * by_call[now]) for by_call in (near.chance, near.error))
    return OneAway(mean, not near.samples, error)
