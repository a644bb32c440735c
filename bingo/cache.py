"""Results shared by every thread: built once when many ask together, and bounded in bytes."""

import sys
from collections.abc import Callable, Hashable, Iterable, Mapping
from contextvars import ContextVar
from dataclasses import is_dataclass
from functools import partial, wraps
from operator import attrgetter
from threading import Condition
from typing import Any, Generic, ParamSpec, TypeVar, cast

import numpy as np
from cachetools import LRUCache, cachedmethod
from msgspec import Raw, Struct
from msgspec.structs import astuple

from bingo.effort import report

P = ParamSpec("P")
T = TypeVar("T")

MEGABYTE = 2**20
KEY_BYTES = 4_000  # An allowance for a key, which may hold a card and a pattern.

building_a_table = ContextVar("building_a_table", default=False)
"""Whether this thread is building a result of a slow cache, which stopping it would waste."""


def _bytes(value: object) -> int:
    if isinstance(value, np.ndarray):
        return value.nbytes * (8 if value.dtype == object else 1)
    if is_dataclass(value):
        return _bytes(vars(value))
    if isinstance(value, Struct):
        return _bytes(astuple(value))
    if isinstance(value, Raw):
        return len(value)
    if isinstance(value, dict):
        return sum(map(_bytes, value.values()))
    if isinstance(value, tuple) and value and isinstance(value[0], float):
        return 32 * len(value)
    if isinstance(value, tuple | list | frozenset):
        return sys.getsizeof(value) + sum(map(_bytes, value))
    return sys.getsizeof(value)


def size_of(value: object) -> int:
    """The approximate number of bytes that a cached value takes, with an allowance for its key."""
    return KEY_BYTES + _bytes(value)


class Cache:
    """A decorator that keeps the latest results of its functions, within one budget.

    On a `slow` cache, the work's watcher is told before each result is built.
    """

    def __init__(self, megabytes: int, slow: bool = False) -> None:
        self._turns, self._slow = Condition(), slow
        self.used: list[Hashable] | None = None
        """If it is a list, the key of each result that is asked for is added to it."""
        self.resize(megabytes)

    def resize(self, megabytes: int) -> None:
        """Empty the cache, and give it a new budget."""
        self._kept: LRUCache[Hashable, object] = LRUCache(megabytes * MEGABYTE, getsizeof=size_of)

    def __call__(self, function: Callable[P, T]) -> Callable[P, T]:
        name = f"{function.__module__}.{function.__qualname__}"  # The same in every process.

        @wraps(function)
        def kept(*args: P.args, **named: P.kwargs) -> T:
            return self.recall((name, args, *named.items()), partial(function, *args, **named))

        return kept

    def recall(self, key: Hashable, build: Callable[[], T]) -> T:
        """The cached value for `key`. On a miss it calls `build`."""
        value = self._recall(key, build)
        if self.used is not None:
            self.used.append(key)
        return cast(T, value)

    @cachedmethod(
        attrgetter("_kept"), key=lambda _, key, build: key, condition=attrgetter("_turns")
    )
    def _recall(self, key: Hashable, build: Callable[[], object]) -> object:
        if self._slow:
            report()
        token = building_a_table.set(self._slow or building_a_table.get())
        try:
            return build()
        finally:
            building_a_table.reset(token)

    def some(self, keys: Iterable[Hashable]) -> dict[Hashable, object]:
        """The cached results for those of the keys that have one."""
        with self._turns:
            return {key: self._kept[key] for key in keys if key in self._kept}

    def adopt(self, results: Mapping[Hashable, object]) -> None:
        """Add results that were built elsewhere, such as in another process."""
        with self._turns:
            self._kept.update(results)

    def trim(self, most_bytes: int) -> None:
        """Drop the least recently used results until the rest take at most `most_bytes`."""
        with self._turns:
            while self._kept and self._kept.currsize > most_bytes:
                self._kept.popitem()

    def clear(self) -> None:
        """Drop every cached result."""
        self.trim(0)


class once(Generic[T]):
    """A cached property. Python 3.11's own has one lock for all instances, so that one visitor's
    slow answer would hold up everyone else's."""

    def __init__(self, find: Callable[[Any], T]) -> None:
        self._find = find

    def __get__(self, instance: object, owner: type) -> T:
        if instance is None:
            return cast(T, self)
        return cast(T, vars(instance).setdefault(self._find.__name__, self._find(instance)))


tables = Cache(megabytes=176, slow=True)
deals = Cache(megabytes=24, slow=True)
answers = Cache(megabytes=40)
numbered = Cache(megabytes=10, slow=True)
"""The cards of events, which no question can push out. It holds the largest night of books."""
