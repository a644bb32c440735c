"""Inclusion-exclusion over a goal's shapes."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import reduce

import numpy as np

from bingo.arrays import Ints, run_starts
from bingo.cache import tables
from bingo.effort import room_for
from bingo.limits import MAX_LISTED_CELLS
from bingo.odds import budgets
from bingo.odds.one_card.listing import union_weights
from bingo.patterns import Shape
from bingo.patterns.goals import Goal

WORD = 50  # Each machine word holds this many cells, so two words hold a 10 × 10 card.


@dataclass(frozen=True, eq=False)
class Unions:
    """The inclusion-exclusion terms for a goal.

    One card has won with chance Σ weights[i] × P(a given set of cells is all marked), where that
    set has profiles[i, j] cells in column j.
    """

    profiles: Ints
    weights: Ints


@tables
def unions_of(goal: Goal, columns: int) -> Unions | None:
    """The goal's unions, grouped by cells per column; None if there are too many to list.

    With I = 1 for a complete shape, Π (1 + (z − 1) I) is z to the number of complete shapes, so
    the card has not won just when the powers below z**count sum to 1. A product of I's is the I of
    the union, so the expansion needs one short polynomial per distinct union.
    """
    if len(goal.shapes) == 1:
        profile = np.bincount([column for _, column in goal.shapes[0]], minlength=columns)
        return Unions(profile[None], np.ones(1, dtype=np.int64))

    cells = sorted(goal.cells)
    listable = len(cells) <= MAX_LISTED_CELLS

    def mask(shape: Shape) -> Ints:
        bits = sum(1 << i for i, cell in enumerate(cells) if cell in shape)
        return np.array(divmod(bits, 2**WORD), dtype=np.int64)

    masks: Ints = np.zeros((1, 2), dtype=np.int64)
    powers: list[Ints] = list(np.eye(goal.count, 1, dtype=np.int64))
    steps = 0
    for shape in goal.shapes:
        steps += (goal.count + 4) * len(masks)
        if listable and steps > min(2 ** len(cells), budgets.UNION_STEPS // 8):
            weights = union_weights(goal, columns)
            return Unions(np.argwhere(weights), weights[weights != 0].astype(np.int64))
        if len(masks) > budgets.MOST_UNIONS or steps > budgets.UNION_STEPS:
            return None
        with room_for((goal.count + 10) * len(masks) // 2):
            # Each union stays as it is, and with the shape added it is multiplied by z − 1.
            lower = [0 * powers[0], *powers]
            both = (
                np.concatenate([now, was - now]) for was, now in zip(lower, powers, strict=False)
            )
            masks, powers = _merged(np.concatenate([masks, masks | mask(shape)]), both)

    by_column = [mask(frozenset(c for c in cells if c[1] == column)) for column in range(columns)]
    profiles = np.stack(
        [np.bitwise_count(masks & m).sum(axis=1, dtype=np.int8) for m in by_column], 1
    )
    # The empty union sorts first. It is the 1 in "1 − P(not won)", and cancels.
    profiles, (sums,) = _merged(profiles[1:], [-reduce(np.add, powers)[1:]])
    return Unions(profiles.astype(np.int64), sums)


def _merged(keys: Ints, columns: Iterable[Ints]) -> tuple[Ints, list[Ints]]:
    """Add up the values that have equal rows of `keys`, and drop rows that cancel in every column.

    It goes column by column, since all of them at once take several times the memory.
    """
    order = np.lexsort(keys.T)
    starts = run_starts(*keys[order].T)
    sums = [np.add.reduceat(column[order], starts) for column in columns]
    left = reduce(np.logical_or, sums, np.zeros(len(starts), dtype=bool))
    for i, column in enumerate(sums):
        sums[i] = column[left]
    return keys[order[starts[left]]], sums
