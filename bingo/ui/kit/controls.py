"""Controls: what the browser draws, and what using each one does to the link.

A control for a parameter exists only while that parameter applies. An act names a control and is
worked out here, on the link as it stands by then.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from math import ceil
from types import MappingProxyType
from typing import Any

from bingo.cards import Cell
from bingo.ui.link import Cells, Changes, Choice, Field, Link, Real, Switch, Whole
from bingo.ui.link.seeds import fresh_seed

Data = dict[str, Any]
Act = Callable[[str], Changes]

NOTHING: Changes = MappingProxyType({})
MOST_ON_STAGE, MOST_STOPS = 4, 150


@dataclass(frozen=True)
class Control:
    kind: str
    id: str
    label: str
    props: Data
    act: Act = lambda _: NOTHING
    parts: Sequence["Control"] = ()

    def with_parts(self) -> Iterator["Control"]:
        yield self
        for part in self.parts:
            yield from part.with_parts()

    def data(self) -> Data:
        head = {"kind": self.kind, "id": self.id, "label": self.label}
        return head | self.props | ({"parts": [p.data() for p in self.parts]} if self.parts else {})


Row = Sequence[Control | Field[Any] | None]
"""A parameter stands for its usual control."""


def controls_in(link: Link, row: Row) -> list[Control]:
    controls = (setting(link, each) if isinstance(each, Field) else each for each in row)
    return list(filter(None, controls))


@dataclass(frozen=True)
class Controls:
    """Where each control goes. Those that the side has no room for go under More."""

    top: Row = ()
    side: Row = ()
    more: Row = ()
    answer: Row = ()
    foot: Row = ()
    tools: Row = ()
    in_picture: Row = ()

    def placed(self, link: Link, projector: bool) -> dict[str, list[Control]]:
        rows = {name: controls_in(link, row) for name, row in vars(self).items()}
        side, room = rows["side"], 1 if projector else MOST_ON_STAGE
        return rows | {"side": side[:room], "more": side[room:] + rows["more"]}


def _stops(field: Whole | Real, value: float) -> Iterator[str]:
    stops = field.stops or range(0, int(field.most) + 1, ceil(field.most / MOST_STOPS))
    ends = max(field.least, stops[0]), min(field.most, stops[-1]) if field.stops else field.most
    fitting = {stop for stop in (*stops, *ends) if field.least <= stop <= field.most}
    return map(field.show, sorted({*fitting, value}))  # type: ignore[arg-type]


def setting(
    link: Link, field: Field[Any], also: Changes = NOTHING, kind: str = "", **props: Any
) -> Control | None:
    """The control for a parameter, as it applies just now. Using it makes the changes in `also`."""
    if field.name not in link.used:
        return None
    now, value = link.used[field.name]
    if isinstance(now, Choice):
        options = [option for option in now.options.items() if option[0] not in now.unfit]
        if len(options) < 2:
            return None
        kind, props = kind or "tabs", props | {"options": options, "short": now.short}
    elif isinstance(now, Whole | Real) and not kind:
        kind, props = "slider", props | {"stops": list(_stops(now, value))}

    def act(text: str) -> Changes:
        """A switch is always obeyed, since `also` may be what makes it possible."""
        return {**also, now.name: text if isinstance(now, Switch) else now.write(now.parse(text))}

    kind = kind or ("switch" if isinstance(now, Switch) else "box")
    return Control(kind, now.name, now.label, {"value": now.show(value)} | props, act)


def menu(field: Choice, value: str, act: Act) -> Control:
    props = {"value": value, "options": list(field.options.items()), "short": field.short}
    return Control("menu", field.name, field.label, props, act)


def button(id: str, label: str, changes: Changes, **props: Any) -> Control:
    return Control("button", id, label, props, lambda _: changes)


def page_link(id: str, label: str, path: str, changes: Changes = NOTHING, **props: Any) -> Control:
    """A link to another page, which makes `changes` there."""
    return Control("link", id, label, {"path": path} | props, lambda _: changes)


def new_deal(label: str, also: Changes) -> Control:
    return Control("button", "redeal", label, {}, lambda _: {**also, **fresh_seed()})


def clicker(backward: Changes, forward: Changes) -> list[Control]:
    """What a presenter's two keys do."""
    return [button("backward", "Back", backward), button("forward", "Forward", forward)]


def group(id: str, label: str, parts: Sequence[Control | None], **props: Any) -> Control:
    """Controls that stand side by side."""
    return Control("group", id, label, props, parts=list(filter(None, parts)))


def cells(id: str, board: Data, toggled: Callable[[Cell], Changes]) -> Control:
    """A board to tap. The browser sends a cell's place, counted row by row."""

    def act(place: str) -> Changes:
        return toggled(divmod(int(place), board["columns"]))

    return Control("cells", id, board["label"], {"board": board | {"taps": id}}, act)


def toggles(link: Link, field: Cells, board: Data) -> Control:
    """A board for a set of cells. Those that are off it just now stay in the link."""
    now, value = link.used[field.name]
    assert isinstance(now, Cells)
    named = value if field.name in link.notes else now.named(link.text(field) or "none")
    return cells(field.name, board, lambda cell: {field.name: field.write(named ^ {cell})})
