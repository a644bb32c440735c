"""Controls that show a link's values, and write the link when they change."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, TypeVar

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from bingo.limits import BadInput
from bingo.ui.kit import text
from bingo.ui.link.fields import Choice, Field, Switch, Whole
from bingo.ui.link.reading import Link, quoted, write

T = TypeVar("T")

MOST_REPLACED = 40


def ladder(*runs: Iterable[int]) -> tuple[int, ...]:
    return tuple(sorted({stop for run in runs for stop in run}))


def decades(first: int, last: int, steps: Sequence[int] = (10, 20, 50)) -> list[int]:
    """Round numbers that climb evenly on a logarithmic scale, from 10**first to 10**last."""
    climb = [step * 10**power // 10 for power in range(first, last) for step in steps]
    return [*climb, 10**last]


@dataclass(frozen=True)
class Panel:
    """A place for controls. With `where` None, as in a closed drawer, values are only read."""

    link: Link
    where: DeltaGenerator | None

    def _bind(self, field: Field[T], kind: str, value: object) -> str:
        """The widget's key. Setting it only when it differs leaves a visitor's typing alone.

        Values that were replaced are remembered until the browser has sent back the newest.
        """
        key, state = f"{field.name}-{kind}", st.session_state
        shown, history = state.get(key), state.setdefault(f"{key} history", [])
        if history[-1:] == [shown] or shown == value:
            history.clear()
        if shown != value:
            state[key] = value
            history[:] = [*history[-MOST_REPLACED:], shown, value]
        return key

    @staticmethod
    def _save(field: Field[T], key: str, clears: Iterable[str], value: T | None = None) -> None:
        entry = st.session_state[key]
        changes = {field.name: field.write(entry if value is None else value)}
        write(changes, clears, maybe_echo=entry in st.session_state[f"{key} history"])

    def slider(
        self,
        field: Whole,
        stops: Sequence[int] = (),
        *,
        clears: Iterable[str] = (),
    ) -> int:
        """With `stops` it moves between those, and the link's own value if that is not one."""
        value = self.link.read(field)
        if self.where is None:
            return value
        if stops and field.least < field.most:
            key = self._bind(field, "stops", value)
            fitting = (stop for stop in stops if field.least < stop < field.most)
            self.where.select_slider(
                field.label,
                ladder(fitting, (field.least, value, min(field.most, stops[-1]))),
                value,
                field.show,
                key,
                on_change=lambda: self._save(field, key, clears),
            )
        else:
            key = self._bind(field, "slider", value)
            self.where.slider(
                field.label,
                field.least,
                max(field.most, field.least + field.step),
                value,
                field.step,
                key=key,
                on_change=lambda: self._save(field, key, clears),
                disabled=field.least == field.most,
            )
        return value

    def typed(self, field: Field[T], label: str = "", *, clears: Iterable[str] = ()) -> T:
        """A text box. Something unreadable gets a note and changes nothing."""
        value = self.link.read(field)
        if self.where is None:
            return value
        key = self._bind(field, "typed", field.show(value))

        def save() -> None:
            entry = st.session_state[key]
            try:
                self._save(field, key, clears, field.parse(entry))
            except BadInput as error:
                kept = f"{field.label}: {quoted(entry)}. {error} Keeping {field.show(value)}."
                st.session_state[f"{key}-problem"] = kept
                write()

        self.where.text_input(
            label or field.label, field.show(value), key=key, on_change=save, autocomplete="off"
        )
        if problem := st.session_state.pop(f"{key}-problem", None):
            self.link.notes[key] = problem
        return value

    def exact_slider(
        self, field: Whole, stops: Sequence[int], *, clears: Iterable[str] = ()
    ) -> int:
        """A slider with a box beside it, for a figure between its stops."""
        self.slider(field, stops, clears=clears)
        return self.typed(field, "Exactly", clears=clears)

    def choice(
        self,
        field: Choice,
        style: Literal["menu", "tabs", "pills"] = "menu",
        *,
        clears: Iterable[str] = (),
    ) -> str:
        value = self.link.read(field)
        if self.where is None:
            return value
        key, options = self._bind(field, style, value), list(field.options)
        if style == "menu":
            self.where.selectbox(
                field.label,
                options,
                options.index(value),
                field.options.__getitem__,
                key,
                on_change=lambda: self._save(field, key, clears),
                filter_mode=None,  # Or a phone opens its keyboard over the list.
            )
        else:
            (self.where.pills if style == "pills" else self.where.segmented_control)(
                field.label,
                options,
                default=value,
                required=True,
                format_func=field.options.__getitem__,
                key=key,
                on_change=lambda: self._save(field, key, clears),
                label_visibility="collapsed",
            )
        return value

    def switch(self, field: Switch, *, clears: Iterable[str] = ()) -> bool:
        value = self.link.read(field)
        if self.where is not None:
            key = self._bind(field, "switch", value)
            self.where.toggle(
                field.label,
                value,
                key,
                on_change=lambda: self._save(field, key, clears),
                disabled=bool(field.why_off),
            )
        return value

    def button(
        self,
        label: str,
        changes: Mapping[str, str] | None = None,
        *,
        clears: Iterable[str] = (),
        primary: bool = False,
        disabled: bool = False,
        key: str | None = None,
    ) -> None:
        if self.where is not None:
            self.where.button(
                label,
                key,
                on_click=lambda: write(changes, clears),
                type="primary" if primary else "secondary",
                disabled=disabled,
            )

    def hint(self, sentence: str) -> None:
        if self.where is not None:
            text.small(sentence, self.where)

    def row(self) -> "Panel":
        if self.where is None:
            return self
        return Panel(self.link, self.where.container(horizontal=True, vertical_alignment="center"))

    def grid(self, key: str) -> "Panel":
        """Controls side by side, as many as the screen has room for."""
        return (
            self
            if self.where is None
            else Panel(self.link, self.where.container(key=f"controls-{key}"))
        )

    def drawer(self, label: str) -> "Panel":
        """An expander, whose contents are drawn only while it is open."""
        if self.where is None:
            return self
        opened = self.where.expander(label, key=label, on_change=write)
        return Panel(self.link, opened if opened.open else None)

    def popup(self, label: str, key: str, icon: str | None = None) -> "Panel":
        if self.where is None:
            return self
        opened = self.where.popover(label, key=key, icon=icon, on_change=write, width="stretch")
        return Panel(self.link, opened if opened.open else None)
