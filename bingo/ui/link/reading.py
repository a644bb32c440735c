"""Reading a link's parameters, and keeping account of what was used, wrong or left dormant.

The link keeps what was asked for. Reading it finds what is possible beside the other settings.
"""

from collections.abc import Container, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Generic, TypeVar, cast
from urllib.parse import urlencode

from bingo.limits import BadInput
from bingo.ui.link.fields import Dormant, Field, OutOfRange
from bingo.ui.link.tidying import tidy_query
from bingo.wording.text import quoted

T = TypeVar("T")

Given = Mapping[str, list[str]]
Changes = Mapping[str, str | None]
"""Edits to a link: new values by parameter. None or an empty text takes a parameter out."""

LONGEST_VALUE = 14_000  # 64 shapes of 100 cells
LONGEST_QR = 1_500  # Past this a QR code is too fine for a camera across a room.
NOT_OURS = ("utm_", "fbclid", "gclid", "embed")
NARROWING = {"least", "most", "step", "why_off"}
"""The parts of a field that limit its value, and not how it is written."""


def parse(query: str) -> Given:
    """A query's values by name, without the parameters that tell Streamlit to embed the page."""
    given: dict[str, list[str]] = {}
    for name, text in tidy_query(query):
        if name not in ("embed", "embed_options"):
            given.setdefault(name, []).append(text)
    return given


def write(given: Given) -> str:
    """The query string for these parameters."""
    return urlencode(given, doseq=True, safe=",")


def fits_a_code(link: str) -> bool:
    """Whether a link is short enough for a QR code."""
    return len(link) <= LONGEST_QR


def edited(given: Given, changes: Changes) -> Given:
    """A copy of a link's parameters with the changes made."""
    both = {**given, **{name: [text] if text else [] for name, text in changes.items()}}
    return {name: texts for name, texts in both.items() if texts}


@dataclass(frozen=True)
class Reading(Generic[T]):
    """One parameter as it was read: what the link asks for, and what is used."""

    field: Field[T]
    """The field with the limits that hold just now."""
    fixed: Field[T]
    """The field with only the limits that always hold."""
    wish: T
    value: T
    why: str = ""
    """The reason for a value that is not the wish. It follows the word "as"."""
    follows: bool = False
    """Whether nobody has set it, so that it follows from other settings."""

    @property
    def hint(self) -> str:
        """A phrase giving the value and its reason, or an empty one if the value is the wish."""
        return self.why and f"{self.field.show(self.value)}, as {self.why}"


@dataclass(frozen=True)
class Link:
    """A link's parameters, and an account of reading them. Those never read are dormant."""

    given: Given
    prefix: str = ""
    used: dict[str, Reading[Any]] = field(default_factory=dict)
    notes: dict[str, str] = field(default_factory=dict)
    """A note for each value that is unreadable or past a fixed limit, saying what is wrong."""
    corrections: dict[str, str | None] = field(default_factory=dict)
    """The text that should stand in the link for each faulty value, or None to take it out."""
    unfit: dict[str, str] = field(default_factory=dict)
    """A sentence on each setting that a visitor would think is in force, and is not."""
    carried: set[str] = field(default_factory=set)
    """The parameters that this page shares with others."""
    implied: dict[str, str] = field(default_factory=dict)
    """The values that this page takes for parameters that the link leaves out."""

    def text(self, field: Field[Any]) -> str | None:
        """The parameter as the link gives or implies it."""
        return self.named(self.prefix + field.name)

    def named(self, name: str) -> str | None:
        """The text that the link gives or implies for the parameter of this name."""
        texts = self.given.get(name)
        return texts[-1] if texts else self.implied.get(name)

    def _wish(self, field: Field[T], text: str) -> tuple[T, str]:
        """The value that a text asks for, and what is wrong with it."""
        name = self.prefix + field.name
        try:
            if len(text) > LONGEST_VALUE:
                raise BadInput(f"That is too long: the limit is {LONGEST_VALUE:,} characters.")
            wish = field.parse(text)
        except Dormant as error:
            self.unfit[name], wish = str(error), error.instead
        except OutOfRange as error:
            self.corrections[name] = error.written
            return error.instead, str(error)
        except BadInput as error:
            self.corrections[name] = None
            return field.default, str(error)
        if len(set(self.given.get(name, ()))) <= 1:
            return wish, ""
        self.corrections[name] = text
        return wish, "It is given more than once."

    def read(self, field: Field[T], **overrides: Any) -> T:
        """The value of a parameter, which is recorded as used.

        `overrides` overrides attributes of its field, such as limits that come from other settings.

        A value past the field's own limits gets a note. One that is only past the limits of
        `overrides` gets a hint, and stays in the link.
        """
        name, text = self.prefix + field.name, self.text(field)
        wording: dict[str, Any] = {k: v for k, v in overrides.items() if k not in NARROWING}
        fixed = replace(field, **wording) if wording else field
        now = replace(field, **overrides) if wording != overrides else fixed
        wish, problem = (now.default, "") if text is None else self._wish(fixed, text)
        value, why = now.nearest(wish)
        if problem:
            instead = now.show(value) or "the default"
            self.notes[name] = f"{name} = {quoted(text or '')}. {problem} Using {instead}."
        follows = "default" in overrides and text is None
        self.used[name] = Reading(now, fixed, wish, value, why, follows)
        return value

    def optional(self, field: Field[T]) -> T | None:
        """The value of a parameter that has no default, or None if it is absent or unreadable."""
        value, name = self.read(field), self.prefix + field.name
        absent = not self.text(field) or self.corrections.get(name, "") is None
        self.used[name] = replace(self.used[name], follows=absent)
        return None if absent else value

    def value(self, field: Field[T]) -> T:
        """The value of a parameter that has been read."""
        return cast(T, self.used[self.prefix + field.name].value)

    def set_aside(self, field: Field[T], instead: T, why: str = "") -> T:
        """Records and returns `instead` as the value of a parameter that has been read.

        The link's own value is left dormant, and `why` tells the visitor the reason.
        """
        name = self.prefix + field.name
        self.used[name] = replace(self.used[name], value=instead)
        self.notes.pop(name, None)
        self.corrections.pop(name, None)
        if why and name in self.given:
            self.unfit[name] = f"{field.label}: not used, as {why}."
        return instead

    def in_use(self) -> dict[str, str]:
        """The value in use of every setting that applies."""
        return {name: each.field.write(each.value) for name, each in self.used.items()}

    def spelled_out(self) -> dict[str, str]:
        """The requested value of every setting that applies, unless it follows from the others."""
        return {
            name: each.field.shared(each.wish if each.hint else each.value)
            for name, each in self.used.items()
            if not each.follows
        }

    def unknown(self, parameters: Container[str]) -> list[str]:
        """The names in the link that are no parameter, and are not for tracking."""
        return [n for n in self.given if n not in parameters and not n.startswith(NOT_OURS)]
