"""Controls: what the browser draws, and what using each one does to the link.

An act names a control and is worked out here, on the link as it stands by then.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from math import ceil
from types import MappingProxyType
from typing import Any
from zlib import crc32

from bingo.cards import Cell
from bingo.limits import BadInput
from bingo.ui.link import Cells, Changes, Choice, Field, ReadLink, Real, Switch, Whole
from bingo.ui.link.seeds import DEAL, fresh
from bingo.ui.messages.controls import (
    AnyControl,
    BoxControl,
    ButtonControl,
    CellsControl,
    GroupControl,
    LinkControl,
    MenuControl,
    SliderControl,
    SwitchControl,
    TabsControl,
)
from bingo.ui.messages.drawings import BoardPanel
from bingo.ui.messages.lists import ListReport
from bingo.ui.messages.replies import Answers

Handler = Callable[[str], Changes]
"""A function from the value of an act to the changes that it makes."""

NOTHING: Changes = MappingProxyType({})
MOST_AT_THE_SIDE, MOST_STOPS = 4, 150
MISSED = "The board changed before that tap, so it did not count."


class Unconfirmed(Exception):
    """An exception that an act raises to ask a question. Its `changes` are made only on a yes."""

    def __init__(self, question: str, changes: Changes, yes: str, no: str) -> None:
        super().__init__(question)
        self.changes, self.answers = changes, Answers(yes, no)


@dataclass(frozen=True)
class Control:
    """A control on a page: what is `shown`, and what its `act` does to the link."""

    shown: AnyControl
    act: Handler = lambda _: NOTHING
    parts: Sequence["Control"] = ()
    tell: Callable[[str], ListReport | None] = lambda _: None
    """A function that gives the control's report on an act that went well, if it has one."""

    @property
    def id(self) -> str:
        """The name by which acts know it."""
        return self.shown.id

    def showing(self, **changes: Any) -> "Control":
        """The same control, with some changes to what is shown."""
        return replace(self, shown=self.shown.replace(**changes))

    def with_parts(self) -> Iterator["Control"]:
        """This control, and all that are inside it."""
        yield self
        for part in self.parts:
            yield from part.with_parts()

    def data(self) -> AnyControl:
        """The control with its parts, as the browser gets it."""
        parts = [part.data() for part in self.parts]
        return self.shown.replace(parts=parts) if parts else self.shown


Row = Sequence[Control | Field[Any] | None]
"""A row of controls, in which a parameter stands for its usual control and None is skipped.

A parameter must have been read. `ReadLink.applying` is for those that only some games have.
"""


def controls_in(link: ReadLink, row: Row) -> list[Control]:
    """The controls that a row stands for."""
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
    projected: Row = ()
    """The controls of the side that a projector keeps, if that is not just the first."""

    def placed(self, link: ReadLink, few: bool) -> dict[str, list[Control]]:
        """The controls of each row. With `few`, as on a projector, the side keeps fewer."""
        rows = {name: controls_in(link, row) for name, row in vars(self).items()}
        side, projected = rows["side"], rows.pop("projected")
        kept = (projected or side[:1]) if few else side[:MOST_AT_THE_SIDE]
        ids = {each.id for each in kept}
        return rows | {"side": kept, "more": [c for c in side if c.id not in ids] + rows["more"]}


def _stops(field: Whole | Real, value: float) -> Iterator[str]:
    """A slider's stops as text: its usual stops that are possible, its ends and its value."""
    stops = field.stops or range(0, int(field.most) + 1, ceil(field.most / MOST_STOPS))
    ends = max(field.least, stops[0]), min(field.most, stops[-1]) if field.stops else field.most
    fitting = {stop for stop in (*stops, *ends) if field.least <= stop <= field.most}
    return map(field.show, sorted({*fitting, value}))  # type: ignore[arg-type]


def _usual(field: Field[Any]) -> type[AnyControl]:
    if isinstance(field, Choice):
        return TabsControl
    if isinstance(field, Whole | Real):
        return SliderControl
    return SwitchControl if isinstance(field, Switch) else BoxControl


def setting(
    link: ReadLink,
    field: Field[Any],
    also: Changes = NOTHING,
    kind: type[AnyControl] | None = None,
    **props: Any,
) -> Control | None:
    """The control for a parameter that has been read, or None if it offers no choice.

    It is of the parameter's usual `kind`, and `props` are further fields of that. Using it writes
    what was asked for, even if the other settings do not allow that yet, and the changes in `also`.
    """
    if not link.applies(field):
        raise LookupError(f"“{field.name}” has a control, but its view never read it.")
    reading = link.used[field.name]
    now, fixed, kind = reading.field, reading.fixed, kind or _usual(reading.field)
    usual: dict[str, Any] = {"id": now.name, "label": now.label, "hint": reading.hint}
    usual["value"] = (
        now.write(reading.requested) if kind is SwitchControl else now.show(reading.value)
    )
    if isinstance(now, Choice):
        usual["options"] = [each for each in now.options.items() if each[0] not in now.unfit]
        usual["short"] = now.short
        if len(usual["options"]) < 2:
            return None
    if isinstance(now, Whole | Real):
        usual["keyboard"] = "decimal" if isinstance(now, Real) else "numeric"
        if kind is SliderControl:
            usual["stops"] = list(_stops(now, reading.value))

    def act(text: str) -> Changes:
        return {**also, now.name: fixed.write(fixed.parse(text))}

    return Control(kind(**usual | props), act)


def following(link: ReadLink, field: Whole, leader: str) -> Control:
    """A slider that follows some other setting until it is set, with a button to follow again."""
    reading = link.used[field.name]
    hint = reading.hint or (f"follows {leader}" if reading.follows else "set by you")
    slider = setting(link, field, hint=hint)
    assert slider
    again = {field.name: None}
    follow = button("follow", f"Follow {leader}", again, short="Follow", idle=reading.follows)
    return replace(slider, parts=[follow])


def chosen_call(link: ReadLink, field: Whole) -> Control:
    """The slider for a call, which follows the game until it is set."""
    return following(link, field, "the game").showing(tone="yours")


def choice(
    field: Choice, value: str, act: Handler, kind: type[MenuControl | TabsControl] = MenuControl
) -> Control:
    """A menu or a row of tabs with a field's options, whose `act` is its own."""
    options = list(field.options.items())
    return Control(
        kind(field.name, field.label, value=value, options=options, short=field.short), act
    )


def button(id: str, label: str, changes: Changes, **props: Any) -> Control:
    """A button that makes `changes`. `props` are further fields of `ButtonControl`."""
    return Control(ButtonControl(id, label, **props), lambda _: changes)


def print_button(label: str, **props: Any) -> Control:
    """A button that prints the page."""
    return button("print", label, NOTHING, prints=True, **props)


def page_link(id: str, label: str, path: str, changes: Changes = NOTHING, **props: Any) -> Control:
    """A link to another page, which makes `changes` there."""
    return Control(LinkControl(id, label, path=path, **props), lambda _: changes)


def link_to(id: str, label: str, address: str) -> Control:
    """A link to exactly this address, whatever settings that page was left with."""
    path, _, query = address.partition("?")
    return Control(LinkControl(id, label, path=path, query=query))


def new_deal(label: str) -> Control:
    """A button that gives the link a fresh seed."""
    return Control(ButtonControl("redeal", label), lambda _: fresh(DEAL))


def clicker(backward: Changes, forward: Changes) -> list[Control]:
    """The two unseen buttons that a presenter's keys press."""
    return [button("backward", "Back", backward), button("forward", "Forward", forward)]


def group(id: str, label: str, parts: Sequence[Control | None], **props: Any) -> Control:
    """A control that holds other controls side by side."""
    return Control(GroupControl(id, label, **props), parts=list(filter(None, parts)))


def tappable(board: BoardPanel, id: str) -> BoardPanel:
    """A board whose taps go to a control. Each tap names the `layout` that it was made on."""
    layout = [board.rows, board.columns, board.numbers]
    return board.replace(taps=id, layout=crc32(repr(layout).encode()))


def cells(id: str, board: BoardPanel, tapped: Callable[[Cell], Changes]) -> Control:
    """A board to tap. The browser sends a cell's place, counted row by row."""

    def act(place: str) -> Changes:
        if int(place) not in range(board.rows * board.columns):
            raise BadInput(MISSED)
        return tapped(divmod(int(place), board.columns))

    return Control(CellsControl(id, board.label, board=tappable(board, id)), act)


def toggles(link: ReadLink, field: Cells, board: BoardPanel) -> Control:
    """A board on which a tap adds a cell to a parameter's set, or removes it.

    Cells that are off the board just now stay in the link.
    """
    now, value = link.used[field.name].field, link.value(field)
    assert isinstance(now, Cells)
    named = value if field.name in link.notes else now.named(link.text(field) or "none")
    return cells(field.name, board, lambda cell: {field.name: field.write(named ^ {cell})})
