"""The base classes of all messages, and their encoding as JSON."""

from typing import Any, Self, TypeVar, cast

import msgspec
import numpy as np

T = TypeVar("T")


class Data(msgspec.Struct):
    """A message, or a part of one. Every field is sent."""

    def replace(self, **changes: Any) -> Self:
        """A copy with some fields changed. Caches share these objects, so none is edited."""
        return msgspec.structs.replace(self, **changes)


class Sparse(Data, omit_defaults=True):
    """Data whose fields are left out while they have their defaults."""


class Kind(Data, tag_field="kind"):
    """Data that is one of several kinds, which its `kind` field tells apart."""


class SparseKind(Kind, omit_defaults=True):
    """One of several kinds of data, whose fields are left out while they have their defaults."""


def _plain(value: object) -> object:
    """A numpy value or a range as the Python value that JSON can hold."""
    if isinstance(value, np.generic | np.ndarray | range):
        return np.asarray(value).tolist()
    raise NotImplementedError(f"A message cannot hold a {type(value).__name__}.")


encode = msgspec.json.Encoder(enc_hook=_plain).encode
"""Gives a message as JSON."""


def encoded(value: T) -> T:
    """A value as ready JSON, which is small to cache. It can only be put in a message and sent."""
    return cast(T, msgspec.Raw(encode(value)))
