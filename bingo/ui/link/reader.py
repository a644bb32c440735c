"""The account that is kept while a view reads its link: what was used, wrong or left dormant."""

from collections.abc import Container, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import Any, TypeVar, cast

from bingo.ui.link.fields import Field
from bingo.ui.link.reading import Changes, Given, Link, Reading

T = TypeVar("T")

NOT_OURS = ("utm_", "fbclid", "gclid", "embed")


@dataclass(frozen=True, kw_only=True)
class ReadLink(Link):
    """A link that a view has read. The parameters that it did not read are dormant."""

    used: Mapping[str, Reading[Any]]
    notes: Mapping[str, str]
    """A note for each value that is unreadable or past a fixed limit, saying what is wrong."""
    corrections: Changes
    """The text that should stand in the link for each faulty value, or None to take it out."""
    unfit: Mapping[str, str]
    """A sentence on each setting that a visitor would think is in force, and is not."""
    carried: frozenset[str]
    """The parameters that this page shares with others."""

    def value(self, field: Field[T]) -> T:
        """The value of a parameter that the view has read."""
        return cast(T, self.used[field.name].value)

    def applies(self, field: Field[Any]) -> bool:
        """Whether the view has read a parameter, as it does with some only for certain games."""
        return field.name in self.used

    def applying(self, *fields: Field[Any]) -> list[Field[Any]]:
        """The given parameters, without any that the view has not read."""
        return list(filter(self.applies, fields))

    def spelled_out(self) -> dict[str, str]:
        """The requested value of every setting that applies, unless it follows from the others."""
        return {
            name: each.field.shared(each.requested if each.hint else each.value)
            for name, each in self.used.items()
            if not each.follows
        }

    def in_use(self) -> dict[str, str]:
        """The value in use of every setting that applies."""
        return {name: each.field.write(each.value) for name, each in self.used.items()}

    def unknown(self, parameters: Container[str]) -> list[str]:
        """The names in the link that are no parameter, and are not for tracking."""
        return [n for n in self.given if n not in parameters and not n.startswith(NOT_OURS)]


class Reader:
    """Reads a link for a view, and keeps the account that `finish` gives as a `ReadLink`."""

    def __init__(self, given: Given) -> None:
        self.link, self._prefix = Link(given), ""
        self._used: dict[str, Reading[Any]] = {}
        self._notes: dict[str, str] = {}
        self._corrections: dict[str, str | None] = {}
        self._unfit: dict[str, str] = {}
        self._carried: set[str] = set()

    def finish(self) -> ReadLink:
        """The link with the account of what has been read so far."""
        return ReadLink(
            self.link.given,
            self.link.implied,
            used=dict(self._used),
            notes=dict(self._notes),
            corrections=dict(self._corrections),
            unfit=dict(self._unfit),
            carried=frozenset(self._carried),
        )

    def _name(self, field: Field[Any]) -> str:
        return self._prefix + field.name

    @contextmanager
    def prefixed(self, prefix: str) -> Iterator[None]:
        """A block in which each parameter's name has a prefix, as those of a pinned game do."""
        self._prefix = prefix
        try:
            yield
        finally:
            self._prefix = ""

    def text(self, field: Field[Any]) -> str | None:
        """The parameter as the link gives or implies it."""
        return self.link.named(self._name(field))

    def read(self, field: Field[T], **overrides: Any) -> T:
        """The value of a parameter, which is recorded as used. See `Link.reading`."""
        name = self._name(field)
        reading = self.link.reading(field, name, overrides)
        self._used[name] = reading
        if reading.note:
            self._notes[name], self._corrections[name] = reading.note, reading.correction
        if reading.unfit:
            self._unfit[name] = reading.unfit
        return reading.value

    def optional(self, field: Field[T]) -> T | None:
        """The value of a parameter that has no default, or None if it is absent or unreadable."""
        value, name = self.read(field), self._name(field)
        absent = not self.text(field) or self._corrections.get(name, "") is None
        self._used[name] = replace(self._used[name], follows=absent)
        return None if absent else value

    def reading(self, field: Field[T]) -> Reading[T] | None:
        """How a parameter was read, or None if it has not been."""
        return self._used.get(self._name(field))

    def value(self, field: Field[T]) -> T:
        """The value of a parameter that has been read."""
        return cast(T, self._used[self._name(field)].value)

    def set_aside(self, field: Field[T], instead: T, why: str = "") -> T:
        """Records and returns `instead` as the value of a parameter that has been read.

        The link's own value is left dormant, and `why` tells the visitor the reason.
        """
        name = self._name(field)
        self._used[name] = replace(self._used[name], value=instead)
        self._notes.pop(name, None)
        self._corrections.pop(name, None)
        if why and name in self.link.given:
            self.explain(field, f"{field.label}: not used, as {why}.")
        return instead

    def explain(self, field: Field[Any], sentence: str) -> None:
        """Tells the visitor, in the caption, that a setting is not in force as they would think."""
        self._unfit[self._name(field)] = sentence

    def warn(self, field: Field[Any], note: str) -> None:
        """Tells the visitor, in a note, what is wrong with a parameter."""
        self._notes[self._name(field)] = note

    def correct(self, field: Field[Any], text: str) -> None:
        """Has the visitor's next act write this text for a parameter."""
        self._corrections[self._name(field)] = text

    def carry(self, *fields: Field[Any]) -> None:
        """Marks parameters as shared with other pages, to which they follow the visitor."""
        self._carried.update(each.name for each in fields)

    def imply(self, values: Mapping[str, str]) -> None:
        """Takes these values for parameters that the link leaves out."""
        self.link = Link(self.link.given, {**self.link.implied, **values})
