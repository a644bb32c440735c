"""Results shared by every thread: built once when many ask together, and bounded in bytes."""

import sys
from collections.abc import Callable, Hashable
from contextlib import AbstractContextManager, nullcontext
from dataclasses import is_dataclass
from functools import partial
from threading import Condition, Lock
from typing import Any, Generic, ParamSpec, TypeVar, cast

import numpy as np
from cachetools import LRUCache, cached
from cachetools.keys import hashkey

P = ParamSpec("P")
T = TypeVar("T")

MEGABYTE = 2**20
KEY_BYTES = 4_000  # An allowance for a key, which may hold a card and a pattern.

LIGHT_ENTRIES = 1_200_000
_HEAVY = Lock()


def room_for(entries: int) -> AbstractContextManager[object]:
    """Work on large arrays takes turns, so that its peaks of memory never add up."""
    return _HEAVY if entries > LIGHT_ENTRIES else nullcontext()


def _bytes(value: object) -> int:
    if isinstance(value, np.ndarray):
        return value.nbytes * (8 if value.dtype == object else 1)
    if is_dataclass(value):
        return _bytes(vars(value))
    if isinstance(value, dict):
        return sum(map(_bytes, value.values()))
    if isinstance(value, tuple) and value and isinstance(value[0], float):
        return 32 * len(value)
    if isinstance(value, tuple | list | frozenset):
        return sys.getsizeof(value) + sum(map(_bytes, value))
    return sys.getsizeof(value)


class Shelf:
    """A decorator that keeps the latest results of its functions, within one budget."""

    def __init__(self, megabytes: int) -> None:
        self._turns = Condition()
        self._kept: LRUCache[Hashable, object] = LRUCache(
            megabytes * MEGABYTE, getsizeof=lambda value: KEY_BYTES + _bytes(value)
        )
        keep = cached(self._kept, key=lambda key, _: key, condition=self._turns)
        self._recall = keep(lambda _, build: build())

    def __call__(self, function: Callable[P, T]) -> Callable[P, T]:
        keep = cached(self._kept, key=partial(hashkey, function), condition=self._turns)
        return cast(Callable[P, T], keep(function))

    def recall(self, key: Hashable, build: Callable[[], T]) -> T:
        """For a result whose key is smaller than what it is built from."""
        return cast(T, self._recall(key, build))

    def clear(self) -> None:
        with self._turns:
            self._kept.clear()


class once(Generic[T]):
    """A cached property. Python 3.11's own has one lock for all instances, so that one visitor's
    slow answer would hold up everyone else's."""

    def __init__(self, find: Callable[[Any], T]) -> None:
        self._find = find

    def __get__(self, instance: object, owner: type) -> T:
        if instance is None:
            return cast(T, self)
        return cast(T, vars(instance).setdefault(self._find.__name__, self._find(instance)))


tables = Shelf(megabytes=176)
deals = Shelf(megabytes=24)
answers = Shelf(megabytes=40)
