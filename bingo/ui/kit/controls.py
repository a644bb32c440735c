"""Controls: what the browser draws, and what using each one does to the link.

A control for a parameter exists only while that parameter applies, so most of these functions may
give None. An act names a control and is worked out here, on the link as it stands by then.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from types import MappingProxyType
from typing import Any

from bingo.ui.link.fields import Cells, Choice, Field, Switch
from bingo.ui.link.reading import Changes, Link

Data = dict[str, Any]
Act = Callable[[str], Changes]

NOTHING: Changes = MappingProxyType({})
MOST_ON_STAGE = 4


@dataclass(frozen=True)
class Control:
    kind: str
    id: str
    label: str
    looks: Data
    act: Act = lambda _: NOTHING
    parts: Sequence["Control | None"] = ()

    def data(self) -> Data:
        head = {"kind": self.kind, "id": self.id, "label": self.label}
        return head | self.looks | ({"parts": drawn(self.parts)} if self.parts else {})


Row = Sequence[Control | None]


def drawn(row: Row) -> list[Data]:
    return [control.data() for control in row if control]


def _walk(row: Row) -> Iterator[Control]:
    for control in filter(None, row):
        yield control
        yield from _walk(control.parts)


@dataclass(frozen=True)
class Controls:
    """Where each control goes. Those that the stage has no room for go under More."""

    top: Row = ()
    side: Row = ()
    more: Row = ()
    answer: Row = ()
    foot: Row = ()
    tools: Row = ()
    in_picture: Row = ()

    def find(self, id: str) -> Control | None:
        every = _walk([control for row in vars(self).values() for control in row])
        return next((control for control in every if control.id == id), None)

    def data(self, projector: bool) -> Data:
        side, room = drawn(self.side), 1 if projector else MOST_ON_STAGE
        rows = {name: drawn(getattr(self, name)) for name in ("top", "answer", "foot", "tools")}
        return rows | {"side": side[:room], "more": side[room:] + drawn(self.more)}


def ladder(*runs: Iterable[int]) -> tuple[int, ...]:
    return tuple(sorted({stop for run in runs for stop in run}))


def decades(first: int, last: int, steps: Sequence[int] = (10, 20, 50)) -> list[int]:
    """Round numbers that climb evenly on a logarithmic scale, from 10**first to 10**last."""
    climb = [step * 10**power // 10 for power in range(first, last) for step in steps]
    return [*climb, 10**last]


def _setting(kind: str, field: Field[Any], value: Any, also: Changes, looks: Data) -> Control:
    def act(text: str) -> Changes:
        return {**also, field.name: field.write(field.parse(text))}

    return Control(kind, field.name, field.label, {"value": field.show(value)} | looks, act)


def slider(
    link: Link,
    field: Field[Any],
    stops: Sequence[float] = (),
    also: Changes = NOTHING,
    **looks: Any,
) -> Control | None:
    """It moves between the `stops` that are possible, and its own value. Typing reaches any."""
    now: Any
    now, value = link.used.get(field.name, (None, 0))
    if now is None or now.least == now.most:
        return None
    stops = stops or range(now.least, now.most + 1, now.step)
    ends = max(now.least, stops[0]), min(now.most, stops[-1])
    fitting = {stop for stop in (*stops, *ends) if now.least <= stop <= now.most}
    shown = [now.show(stop) for stop in sorted({*fitting, value})]
    return _setting("slider", now, value, also, {"stops": shown} | looks)


def box(link: Link, field: Field[Any], also: Changes = NOTHING, **looks: Any) -> Control | None:
    used = link.used.get(field.name)
    return _setting("box", *used, also, looks) if used else None


def switch(link: Link, field: Switch, also: Changes = NOTHING) -> Control | None:
    used = link.used.get(field.name)
    return _setting("switch", *used, also, {}) if used else None


def choice(
    link: Link, field: Choice, kind: str = "tabs", act: Act | None = None, **looks: Any
) -> Control | None:
    """As `tabs`, a drop-down `menu`, or a `gallery` of pictures."""
    now, value = link.used.get(field.name, (None, None))
    if not isinstance(now, Choice) or len(now.options) - len(now.unfit) < 2:
        return None
    options = [option for option in now.options.items() if option[0] not in now.unfit]
    looks |= {"value": value, "options": options}
    return Control(kind, now.name, now.label, looks, act or (lambda id: {now.name: id}))


def button(id: str, label: str, changes: Changes, **looks: Any) -> Control:
    return Control("button", id, label, looks, lambda _: changes)


def cells(
    id: str, board: Mapping[str, Any], toggled: Callable[[tuple[int, int]], Changes]
) -> Control:
    """A board to tap. The browser sends a cell's place, counted row by row."""

    def act(place: str) -> Changes:
        return toggled(divmod(int(place), board["columns"]))

    return Control("cells", id, board["label"], {"board": {**board, "taps": id}}, act)


def toggles(link: Link, field: Cells, board: Data) -> Control:
    """A board for a set of cells. Those that are off it just now stay in the link."""
    now, value = link.used[field.name]
    assert isinstance(now, Cells)
    named = value if field.name in link.notes else now.named(link.text(field) or "none")
    return cells(field.name, board, lambda cell: {field.name: field.write(named ^ {cell})})
