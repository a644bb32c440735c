"""Reading a link's parameters, and keeping account of what was used, wrong or left dormant."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, TypeVar, cast
from urllib.parse import urlencode

from bingo.limits import BadInput
from bingo.ui.link.fields import Dormant, Field, OutOfRange
from bingo.ui.link.tidying import tidy_query

T = TypeVar("T")

Given = Mapping[str, list[str]]
Changes = Mapping[str, str | None]
"""New values by parameter; None or nothing takes one out of the link."""

LONGEST_VALUE = 14_000  # 64 shapes of 100 cells
NOT_OURS = ("utm_", "fbclid", "gclid", "embed")


def parse(query: str) -> Given:
    """Without the parameters that tell Streamlit to embed the page; it keeps those itself."""
    given: dict[str, list[str]] = {}
    for name, text in tidy_query(query):
        if name not in ("embed", "embed_options"):
            given.setdefault(name, []).append(text)
    return given


def write(given: Given) -> str:
    return urlencode(given, doseq=True, safe=",")


def edited(given: Given, changes: Changes) -> Given:
    both = {**given, **{name: [text] if text else [] for name, text in changes.items()}}
    return {name: texts for name, texts in both.items() if texts}


def quoted(text: str) -> str:
    """A visitor's text, short enough to repeat, without characters that reorder or hide others."""
    shown = "".join(c if c.isprintable() else " " for c in text[:40])
    return f"“{shown}{'…' if len(text) > 40 else ''}”"


@dataclass(frozen=True)
class Link:
    given: Given
    prefix: str = ""
    used: dict[str, tuple[Field[Any], Any]] = field(default_factory=dict)
    """Every parameter that applies, with its limits just now and its value."""
    notes: dict[str, str] = field(default_factory=dict)
    dormant: dict[str, str] = field(default_factory=dict)
    """Values that were asked for and do not fit. Those never asked for are dormant too."""
    carried: set[str] = field(default_factory=set)
    """The parameters that this page shares with others."""

    def text(self, field: Field[Any]) -> str | None:
        """The parameter as the link gives it."""
        texts = self.given.get(self.prefix + field.name)
        return texts[-1] if texts else None

    def read(self, field: Field[T], **just_now: Any) -> T:
        """The value, within the default and limits that hold `just_now`."""
        field = replace(field, **just_now) if just_now else field
        name, value, problem = self.prefix + field.name, field.default, ""
        if (text := self.text(field)) is not None:
            try:
                if len(text) > LONGEST_VALUE:
                    raise BadInput(f"That is too long: the limit is {LONGEST_VALUE:,} characters.")
                value = field.parse(text)
            except Dormant as error:
                self.dormant[name], value = str(error), error.instead
            except OutOfRange as error:
                problem, value = str(error), error.instead
            except BadInput as error:
                problem = str(error)
            if problem or len(set(self.given[name])) > 1:
                problem, instead = problem or "It is given more than once.", field.show(value)
                self.notes[name] = (
                    f"{name} = {quoted(text)}. {problem} Using {instead or 'the default'}."
                )
        self.used[name] = field, value
        return value

    def value(self, field: Field[T]) -> T:
        """Of a parameter that has been read."""
        return cast(T, self.used[field.name][1])

    def set_aside(self, field: Field[T], why: str, instead: T) -> T:
        """Use another value for one that has been read, and leave the link's own dormant."""
        name = self.prefix + field.name
        self.used[name] = self.used[name][0], instead
        self.notes.pop(name, None)
        if name in self.given:
            self.dormant[name] = f"{field.label.lower()} ({why})"
        return instead

    def spelled_out(self) -> dict[str, str]:
        """Every setting that applies, defaults included."""
        return {name: field.write(value) for name, (field, value) in self.used.items()}

    def unknown(self, parameters: Mapping[str, Field[Any]]) -> list[str]:
        return [n for n in self.given if n not in parameters and not n.startswith(NOT_OURS)]

    def asleep(self, parameters: Iterable[Field[Any]]) -> list[str]:
        """The names of the dormant settings, less those that would make no difference."""
        unread = (f for f in parameters if f.name not in self.used)
        changed = (f.label for f in unread if self.text(f) not in (None, f.write(f.default)))
        return [*self.dormant.values(), *dict.fromkeys(x[0].lower() + x[1:] for x in changed)]
