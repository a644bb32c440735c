"""A link's parameters, and what each of them comes to.

The link keeps what was asked for. Reading it finds what is possible beside the other settings.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Generic, TypeVar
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
    requested: T
    value: T
    why: str = ""
    """The reason for a value that is not the requested one. It follows the word "as"."""
    follows: bool = False
    """Whether nobody has set it, so that it follows from other settings."""
    note: str = ""
    """What is wrong with a text that is unreadable or past a fixed limit."""
    correction: str | None = None
    """With a note, the text that should stand in the link, or None to take it out."""
    unfit: str = ""
    """A sentence on a good value that does not fit the other settings."""

    @property
    def hint(self) -> str:
        """A phrase giving the value and its reason, or an empty one if it is as requested."""
        return self.why and f"{self.field.show(self.value)}, as {self.why}"


@dataclass(frozen=True)
class Link:
    """A link's parameters. Reading them changes nothing."""

    given: Given
    implied: Mapping[str, str] = field(default_factory=dict)
    """The values that a page takes for parameters that the link leaves out."""

    def text(self, field: Field[Any]) -> str | None:
        """The parameter as the link gives or implies it."""
        return self.named(field.name)

    def named(self, name: str) -> str | None:
        """The text that the link gives or implies for the parameter of this name."""
        texts = self.given.get(name)
        return texts[-1] if texts else self.implied.get(name)

    def read(self, field: Field[T], **overrides: Any) -> T:
        """The value of a parameter. See `reading`."""
        return self.reading(field, field.name, overrides).value

    def reading(self, field: Field[T], name: str, overrides: Mapping[str, Any]) -> Reading[T]:
        """What the parameter of this name comes to, with `overrides` to the parts of its field.

        A value past the field's own limits gets a note. One that is only past limits among the
        overrides, which come from other settings, gets a hint and stays in the link.
        """
        wording = {part: value for part, value in overrides.items() if part not in NARROWING}
        fixed = replace(field, **wording) if wording else field
        now = replace(field, **overrides) if wording != overrides else fixed
        text, requested, note, correction, unfit = self.named(name), now.default, "", None, ""
        try:
            if text is not None and len(text) > LONGEST_VALUE:
                raise BadInput(f"That is too long: the limit is {LONGEST_VALUE:,} characters.")
            requested = requested if text is None else fixed.parse(text)
        except Dormant as error:
            requested, unfit = error.instead, str(error)
        except OutOfRange as error:
            requested, note, correction = error.instead, str(error), error.written
        except BadInput as error:
            note = str(error)
        if not note and len(set(self.given.get(name, ()))) > 1:
            note, correction = "It is given more than once.", text
        value, why = now.nearest(requested)
        if note:
            note = (
                f"{name} = {quoted(text or '')}. {note} Using {now.show(value) or 'the default'}."
            )
        follows = "default" in overrides and text is None
        return Reading(now, fixed, requested, value, why, follows, note, correction, unfit)
