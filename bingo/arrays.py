"""Array types, and the array routines that several modules share."""

from collections.abc import Callable, Sequence
from functools import wraps
from typing import Any, Protocol, TypeVar, cast, overload

import numpy as np
from numpy.typing import ArrayLike, NDArray

Floats = NDArray[np.float64]
Ints = NDArray[np.integer[Any]]
Flags = NDArray[np.bool_]
BigInts = NDArray[np.object_]

T_co = TypeVar("T_co", covariant=True)


class Elementwise(Protocol[T_co]):
    """A method that gives one answer for a number, and an array of answers for an array."""

    @overload
    def __call__(self, value: float, /) -> T_co: ...
    @overload
    def __call__(self, value: ArrayLike, /) -> NDArray[Any]: ...


def elementwise(method: Callable[[Any, Any], T_co]) -> Elementwise[T_co]:
    """A decorator that lets a method of one number take a list or an array of them too."""

    @wraps(method)
    def each(self: object, *args: Any, **named: Any) -> Any:
        given = args or tuple(named.values())
        if len(given) != 1 or type(given[0]) is int or not np.ndim(given[0]):
            return method(self, *args, **named)
        values = np.asarray(given[0], dtype=object)
        return np.reshape([method(self, value) for value in values.flat], values.shape)

    return cast(Elementwise[T_co], each)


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
