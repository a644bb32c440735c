"""Controls: what the browser draws, and what using each one does to the link.

A control for a parameter exists only while that parameter applies. An act names a control and is
worked out here, on the link as it stands by then.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from math import ceil
from types import MappingProxyType
from typing import Any
from zlib import crc32

from bingo.cards import Cell
from bingo.limits import BadInput
from bingo.ui.link import Cells, Changes, Choice, Field, Link, Real, Switch, Whole
from bingo.ui.link.seeds import DEAL, fresh

Data = dict[str, Any]
Act = Callable[[str], Changes]

NOTHING: Changes = MappingProxyType({})
MOST_AT_THE_SIDE, MOST_STOPS = 4, 150
TYPED = "slider", "box", "count"
"""The kinds of control that have a box to type in."""
MISSED = "The board changed before that tap, so it did not count."


class Unconfirmed(Exception):
    """An exception that an act raises to ask a question. Its `changes` are made only on a yes."""

    def __init__(self, question: str, changes: Changes, yes: str, no: str) -> None:
        super().__init__(question)
        self.changes, self.answers = changes, {"yes": yes, "no": no}


@dataclass(frozen=True)
class Control:
    """A control on a page, such as a slider or a button.

    The browser draws its `kind` from `props`, and `act` turns a value into changes to the link.
    """

    kind: str
    id: str
    label: str
    props: Data
    act: Act = lambda _: NOTHING
    parts: Sequence["Control"] = ()
    tell: Callable[[str], Data | None] = lambda _: None
    """A function that gives the control's report on an act that went well, if it has one."""

    def with_parts(self) -> Iterator["Control"]:
        """This control, and all that are inside it."""
        yield self
        for part in self.parts:
            yield from part.with_parts()

    def data(self) -> Data:
        """The control as the browser gets it."""
        head = {"kind": self.kind, "id": self.id, "label": self.label}
        return head | self.props | ({"parts": [p.data() for p in self.parts]} if self.parts else {})


Row = Sequence[Control | Field[Any] | None]
"""A row of controls, in which a parameter stands for its usual control and None is skipped."""


def controls_in(link: Link, row: Row) -> list[Control]:
    """The controls of a row that apply just now."""
    controls = (setting(link, each) if isinstance(each, Field) else each for each in row)
    return list(filter(None, controls))


@dataclass(frozen=True)
class Controls:
    """A view's controls, by their place on the page.

    Those that the side has no room for go under More.
    """

    top: Row = ()
    side: Row = ()
    more: Row = ()
    votes: Row = ()
    answer: Row = ()
    foot: Row = ()
    tools: Row = ()
    in_picture: Row = ()
    steps: Row = ()
    """Links to the pages that share this one's entry in the menu, or the row of lessons."""

    def placed(self, link: Link, projector: bool) -> dict[str, list[Control]]:
        """The controls of each row. A projector keeps one slider, unless a list is being made."""
        rows = {name: controls_in(link, row) for name, row in vars(self).items()}
        side = rows["side"]
        room = 1 if projector and all(each.kind != "area" for each in side) else MOST_AT_THE_SIDE
        return rows | {"side": side[:room], "more": side[room:] + rows["more"]}


def _stops(field: Whole | Real, value: float) -> Iterator[str]:
    """A slider's stops as text: its usual stops that are possible, its ends and its value."""
    stops = field.stops or range(0, int(field.most) + 1, ceil(field.most / MOST_STOPS))
    ends = max(field.least, stops[0]), min(field.most, stops[-1]) if field.stops else field.most
    fitting = {stop for stop in (*stops, *ends) if field.least <= stop <= field.most}
    return map(field.show, sorted({*fitting, value}))  # type: ignore[arg-type]


def setting(
    link: Link, field: Field[Any], also: Changes = NOTHING, kind: str = "", **props: Any
) -> Control | None:
    """The control for a parameter, if it applies just now. Using it makes the changes in `also`.

    It writes what was asked for, whether or not the other settings allow that yet.
    """
    if not (reading := link.used.get(field.name)):
        return None
    now, fixed = reading.field, reading.fixed
    usual: Data = {"value": now.show(reading.value)}
    if isinstance(now, Choice):
        options = [option for option in now.options.items() if option[0] not in now.unfit]
        if len(options) < 2:
            return None
        kind, usual = kind or "tabs", usual | {"options": options, "short": now.short}
    elif isinstance(now, Whole | Real):
        kind, usual["keyboard"] = (
            kind or "slider",
            "decimal" if isinstance(now, Real) else "numeric",
        )
        if kind == "slider":
            usual["stops"] = list(_stops(now, reading.value))
    elif isinstance(now, Switch):
        kind, usual["value"] = "switch", now.write(reading.wish)
    if reading.hint:
        usual["hint"] = reading.hint

    def act(text: str) -> Changes:
        return {**also, now.name: fixed.write(fixed.parse(text))}

    return Control(kind or "box", now.name, now.label, usual | props, act)


def chosen_call(link: Link, field: Whole) -> Control:
    """The slider for a call that follows the game until set, with a button to follow again."""
    reading = link.used[field.name]
    hint = reading.hint or ("follows the game" if reading.follows else "set by you")
    slider = setting(link, field, tone="yours", hint=hint)
    assert slider
    again = {field.name: None}
    follow = button("follow", "Follow the game", again, short="Follow", idle=reading.follows)
    return replace(slider, parts=[follow])


def menu(field: Choice, value: str, act: Act) -> Control:
    """A list to choose from, which opens on a tap."""
    props = {"value": value, "options": list(field.options.items()), "short": field.short}
    return Control("menu", field.name, field.label, props, act)


def button(id: str, label: str, changes: Changes, **props: Any) -> Control:
    """A button that makes `changes`. An `idle` one has nothing to do just now."""
    return Control("button", id, label, props, lambda _: changes)


def page_link(id: str, label: str, path: str, changes: Changes = NOTHING, **props: Any) -> Control:
    """A link to another page, which makes `changes` there."""
    return Control("link", id, label, {"path": path} | props, lambda _: changes)


def link_to(id: str, label: str, address: str, **props: Any) -> Control:
    """A link to exactly this address, whatever settings that page was left with."""
    path, _, query = address.partition("?")
    return Control("link", id, label, {"path": path, "query": query} | props)


def new_deal(label: str) -> Control:
    """A button that gives the link a fresh seed."""
    return Control("button", "redeal", label, {}, lambda _: fresh(DEAL))


def clicker(backward: Changes, forward: Changes) -> list[Control]:
    """The two unseen buttons that a presenter's keys press."""
    return [button("backward", "Back", backward), button("forward", "Forward", forward)]


def group(id: str, label: str, parts: Sequence[Control | None], **props: Any) -> Control:
    """A control that holds other controls side by side."""
    return Control("group", id, label, props, parts=list(filter(None, parts)))


def tappable(board: Data, id: str) -> Data:
    """A board whose taps go to a control. Each tap names the `layout` that it was made on."""
    layout = [board["rows"], board["columns"], board.get("numbers")]
    return board | {"taps": id, "layout": crc32(repr(layout).encode())}


def cells(id: str, board: Data, tapped: Callable[[Cell], Changes]) -> Control:
    """A board to tap. The browser sends a cell's place, counted row by row."""

    def act(place: str) -> Changes:
        if int(place) not in range(board["rows"] * board["columns"]):
            raise BadInput(MISSED)
        return tapped(divmod(int(place), board["columns"]))

    return Control("cells", id, board["label"], {"board": tappable(board, id)}, act)


def toggles(link: Link, field: Cells, board: Data) -> Control:
    """A board on which a tap adds a cell to a parameter's set, or removes it.

    Cells that are off the board just now stay in the link.
    """
    now, value = link.used[field.name].field, link.value(field)
    assert isinstance(now, Cells)
    named = value if field.name in link.notes else now.named(link.text(field) or "none")
    return cells(field.name, board, lambda cell: {field.name: field.write(named ^ {cell})})
