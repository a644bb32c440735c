"""Array types, and the one array routine that several modules share."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Ints = NDArray[np.integer[Any]]
Flags = NDArray[np.bool_]
BigInts = NDArray[np.object_]


def run_starts(*keys: Ints) -> Ints:
    """The index at which each run of equal keys begins, in arrays sorted by those keys."""
    new = np.zeros(len(keys[0]), dtype=bool)
    new[:1] = True
    for key in keys:
        new[1:] |= key[1:] != key[:-1]
    return np.flatnonzero(new)
