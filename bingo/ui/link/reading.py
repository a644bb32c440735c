"""The address bar, which holds every input. Each run reads it; only a visitor's act writes it."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import TypeVar, cast

import streamlit as st

from bingo.limits import BadInput
from bingo.ui.link.fields import Field, OutOfRange

T = TypeVar("T")

CARD = (
    "balls",
    "numbers",
    "kind",
    "rows",
    "columns",
    "ranges",
    "free",
    "per_row",
    "least",
    "empty",
)
PATTERN = ("pattern", "lines", "diagonals", "shapes", "anywhere")
SCENARIO = ("game", *CARD, *PATTERN, "players", "each")
PIN = "pin_"
PINNED = tuple(PIN + name for name in SCENARIO)

LONGEST_VALUE = 14_000  # 64 shapes of 100 cells
TRACKERS = ("utm_", "fbclid", "gclid")
_LATEST, _ASKED = "latest link", "link changes"


def quoted(text: str) -> str:
    """A visitor's text, short enough to repeat, without characters that reorder or hide others."""
    shown = "".join(c if c.isprintable() else " " for c in text[:40])
    return f"“{shown}{'…' * (len(text) > 40)}”"


@dataclass(frozen=True)
class _Change:
    values: Mapping[str, str]
    clears: set[str]
    maybe_echo: bool

    def applied_to(self, link: dict[str, list[str]]) -> dict[str, list[str]]:
        # A watched game starts again when it becomes another game.
        restarts = not {*SCENARIO, "seed", "watch"}.isdisjoint(self.values)
        dropped = self.clears | ({"at"} if restarts else set())
        kept = {name: texts for name, texts in link.items() if name not in dropped}
        return kept | {name: [text] for name, text in self.values.items()}


@dataclass(frozen=True)
class Link:
    given: Mapping[str, list[str]]
    prefix: str = ""
    used: dict[str, str] = field(default_factory=dict)
    """Every input read so far, defaults included, as it would be written."""
    notes: dict[str, str] = field(default_factory=dict)

    @classmethod
    def current(cls) -> "Link":
        """The link as it stands, after any changes that callbacks have asked for.

        Changes start from the latest link known here, not the one the browser sent: after two
        quick acts, the browser has not yet heard about the first. It then also sends old values
        for the other controls. A change that may be such an echo counts only if it came alone,
        from a browser that is up to date.
        """
        state = st.session_state
        given = sent = {name: st.query_params.get_all(name) for name in st.query_params}
        asked: list[_Change] = state.pop(_ASKED, [])
        acts = [change for change in asked if not change.maybe_echo]
        if acts or (asked and sent == state[_LATEST]):
            given = state[_LATEST]
            for change in acts or asked:
                given = change.applied_to(given)
            if given != sent:
                st.query_params.from_dict(given)
        state[_LATEST] = given
        return cls(given)

    def pinned(self) -> "Link":
        return replace(self, prefix=PIN)

    def has(self, name: str) -> bool:
        return self.prefix + name in self.given

    def read(self, field: Field[T]) -> T:
        """The field's value. A bad one gets a note, and the nearest limit or the default."""
        name, value = self.prefix + field.name, field.default
        if texts := self.given.get(name):
            problem = "It is given more than once." if len(set(texts)) > 1 else ""
            try:
                if len(texts[-1]) > LONGEST_VALUE:
                    raise BadInput("That is too long.")
                value = field.parse(texts[-1])
            except OutOfRange as error:
                problem, value = str(error), cast(T, error.nearest)
            except BadInput as error:
                problem = str(error)
            if problem:
                instead = field.show(value) or "the default"
                self.notes[name] = f"{name} = {quoted(texts[-1])}. {problem} Using {instead}."
        self.used[name] = field.write(value)
        return value

    def ignore(self, names: Iterable[str], why: str) -> None:
        """Leave a note for each of these that is in the link but has not been read."""
        for name in (self.prefix + name for name in names):
            if name in self.given and name not in self.used:
                self.notes[name] = f"{quoted(name)} {why}, so it is ignored."

    def ignore_unknown(self, known: Iterable[str]) -> None:
        unknown = set(self.given).difference(known)
        self.ignore(
            sorted(n for n in unknown if not n.startswith(TRACKERS)), "is not a setting here"
        )

    def only(self, names: Iterable[str]) -> dict[str, str]:
        return {name: self.used[name] for name in names if self.used.get(name)}


def write(
    changes: Mapping[str, str] | None = None, clears: Iterable[str] = (), maybe_echo: bool = False
) -> None:
    """Ask, from a widget's callback, for a change to the link: one step for the Back button."""
    st.session_state.setdefault(_ASKED, []).append(_Change(changes or {}, set(clears), maybe_echo))
