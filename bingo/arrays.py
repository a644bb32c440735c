"""Array types, and the array routines that several modules share."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Ints = NDArray[np.integer[Any]]
Flags = NDArray[np.bool_]
BigInts = NDArray[np.object_]


def keys_of(digits: Ints, bases: Sequence[int]) -> Ints:
    """Each column of `digits` read as one 64-bit number, with the first row most significant.

    np.ravel_multi_index does the same, but has only 32 bits in a browser.
    """
    keys = np.zeros(digits.shape[1], dtype=np.int64)
    for row, base in zip(digits, bases, strict=True):
        keys *= base
        keys += row
    return keys


def run_starts(*keys: Ints) -> Ints:
    """The index at which each run of equal keys begins, in arrays sorted by those keys."""
    new = np.zeros(len(keys[0]), dtype=bool)
    new[:1] = True
    for key in keys:
        new[1:] |= key[1:] != key[:-1]
    return np.flatnonzero(new)
