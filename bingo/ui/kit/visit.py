"""A page at one link, and the acts that lead from it to the next."""

from collections.abc import Mapping

from bingo.cache import once
from bingo.limits import BadInput
from bingo.ui.kit.controls import Control, Data, button
from bingo.ui.kit.scene import Page
from bingo.ui.link.fields import OutOfRange, Switch
from bingo.ui.link.reading import Changes, Given, Link, edited, parse, quoted
from bingo.ui.link.seeds import SEED, fresh_seed

PROJECTOR = Switch("projector", "Projector", False)
MOST_NOTES = 8


class Visit:
    """A page's settings, as read from one link."""

    def __init__(self, page: Page, given: Given) -> None:
        self.page, self.link = page, Link(given)
        self.parameters = {field.name: field for field in (*page.parameters, PROJECTOR)}
        self.projector = self.link.read(PROJECTOR)
        self.view = page.read(self.link)

    @once
    def controls(self) -> dict[str, list[Control]]:
        rows = self.view.controls(self.link).placed(self.link, self.projector)
        flip = button("projector", "Projector", {"projector": None if self.projector else "1"})
        return rows | {"in_picture": [*rows["in_picture"], flip]}

    def control(self, id: str) -> Control | None:
        every = (each for row in self.controls.values() for c in row for each in c.with_parts())
        return next((control for control in every if control.id == id), None)

    def drawn_controls(self) -> Data:
        rows = self.controls.items()
        return {name: [c.data() for c in row] for name, row in rows if name != "in_picture"}

    def notes(self) -> list[str]:
        unknown = self.link.unknown(self.parameters)
        ignored = (f"{quoted(name)} is not a setting here, so it is ignored." for name in unknown)
        return [*self.link.notes.values(), *ignored][:MOST_NOTES]

    def caption(self) -> str:
        asleep = self.link.asleep(self.parameters.values())
        return f"Kept for later: {', '.join(asleep)}." if asleep else ""

    def changed(self, changes: Changes) -> "Visit":
        """Whatever the changes make impossible is moved to the nearest possible value."""
        visit = Visit(self.page, edited(self.link.given, changes))
        if not visit.notes():
            return visit
        link, used = visit.link, visit.link.spelled_out()
        moved: dict[str, str | None] = {name: used.get(name) for name in link.notes}
        moved |= dict.fromkeys(link.unknown(self.parameters))
        return Visit(self.page, edited(link.given, moved))

    def after(self, id: str, value: str = "") -> tuple["Visit", str]:
        """The visit after an act, and what to tell someone who typed its value.

        An act on a control that has since gone does nothing. A value past a limit gives the limit.
        """
        control = self.control(id)
        if control is None:
            return self, ""
        said = f"{control.label}: {quoted(value)}."
        try:
            visit = self.changed(control.act(value))
        except OutOfRange as error:
            visit = self.changed(control.act(error.written))
            props = (visit.control(id) or control).props
            return visit, f"{said} {error} Using {props.get('summary', props['value'])}."
        except BadInput as error:
            return self, f"{said} {error}"
        if control.kind == "box" and (why := visit.link.dormant.get(id)):
            return self, f"{said} This card cannot take those {why}."
        return visit, ""

    def with_seed(self) -> "Visit":
        """A new deal gets a seed of its own."""
        unseeded = self.view.needs_seed and not self.link.text(SEED)
        return Visit(self.page, edited(self.link.given, fresh_seed())) if unseeded else self

    def _shared(self, other: "Visit") -> Changes:
        names = sorted(self.link.carried & other.link.carried)
        return {name: self.link.given.get(name, [None])[-1] for name in names}

    def leaving_for(self, page: Page, left: Mapping[Page, str]) -> Given:
        """The link of a page as it was left, with what has been changed on the pages seen since.

        A value that another page only moved to its own limit has not been changed.
        """
        there, since = Visit(page, parse(left.get(page, ""))), list(left)
        since = since[since.index(page) + 1 :] if page in left else since
        for seen in (*(Visit(each, parse(left[each])) for each in since), self):
            theirs = seen._shared(there)
            if seen.changed(there._shared(seen))._shared(there) != theirs:
                there = there.changed(theirs)
        return there.changed({PROJECTOR.name: "1" if self.projector else None}).link.given
