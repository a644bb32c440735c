"""A page at one link, and the acts that lead from it to the next."""

import logging
from collections.abc import Mapping
from itertools import starmap

from bingo.cache import once
from bingo.limits import BadInput
from bingo.ui.controls import MISSED, Control, Unconfirmed, button, setting
from bingo.ui.link import Reader, modes
from bingo.ui.link.fields import OutOfRange
from bingo.ui.link.modes import BARE, PROJECTOR, PUPIL, TASK
from bingo.ui.link.reading import Changes, Given, edited, parse, write
from bingo.ui.link.seeds import SEED, fresh
from bingo.ui.messages.controls import BoxControl, CellsControl, CountControl, SliderControl
from bingo.ui.messages.requests import Act
from bingo.ui.messages.scene import ControlRows
from bingo.ui.scenes.failed import FAULT, Failed, plain_controls
from bingo.ui.scenes.page import CLOCK, Page, Views
from bingo.ui.scenes.why import WHY, Why
from bingo.wording.text import quoted

log = logging.getLogger(__name__)

MOST_NOTES = 8


class Visit:
    """A page's settings, as read from one link. It has controls even if its view fails."""

    def __init__(self, page: Page, given: Given) -> None:
        self.page, reader = page, Reader(given)
        self.projector = reader.read(PROJECTOR)
        self.bare = reader.read(BARE, default=False)
        self.pupil, self.task = reader.read(PUPIL, default=False), reader.read(TASK)
        try:
            self.view = page.read(reader)
            self.why = Why.read(reader, self.view)
        except Exception as error:
            self.view = Failed(error)
            self.why = Why(self.view, {}, 0)
        self.link = reader.finish()

    @classmethod
    def open(cls, page: Page, query: str) -> "Visit":
        """The visit for a link that has arrived."""
        return cls(page, page.opened(parse(query)))

    @property
    def query(self) -> str:
        """The link's parameters as a query string."""
        return write(self.link.given)

    @property
    def mode(self) -> Changes:
        """The settings that go with a visitor to every page."""
        return {PROJECTOR.name: "1" if self.projector else None}

    @once
    def controls(self) -> dict[str, list[Control]]:
        """The view's controls by row, with the tabs of the page's views."""
        link = self.link
        try:
            wanted = self.view.controls(link)
        except Exception:
            log.exception("A view's controls failed")
            wanted = plain_controls(link)
        rows = wanted.placed(link, self.projector and "making" not in self.view.arrangement())
        tabs = [each.field for each in link.used.values() if isinstance(each.field, Views)]
        flip = button("projector", "Projector", {"projector": None if self.projector else "1"})
        rows["tools"] += self.why.button()
        rows["in_picture"] += [flip, *self.why.controls()]
        if self.pupil:
            rows["steps"] = []
        elif self.page.asks(self.view):
            rows["in_picture"] += filter(None, [setting(link, TASK, longest=TASK.longest)])
        return rows | {"views": [row for each in tabs if (row := each.control(link))]}

    def control(self, id: str) -> Control | None:
        """The control with this id, which may be inside another, or None if there is none."""
        every = (each for row in self.controls.values() for c in row for each in c.with_parts())
        return next((control for control in every if control.id == id), None)

    def drawn_controls(self) -> ControlRows:
        """The rows of controls as the browser gets them."""
        rows = self.controls.items()
        drawn = {name: [c.data() for c in row] for name, row in rows if name != "in_picture"}
        return ControlRows(**drawn)

    def _unknown(self) -> list[str]:
        known = *self.page.parameters, *modes.PARAMETERS, WHY
        return self.link.unknown({field.name for field in known})

    def notes(self) -> list[str]:
        """A note on each value in the link that is unreadable, unknown or past a fixed limit."""
        ignored = (f"{quoted(n)} is not a setting here, so it is ignored." for n in self._unknown())
        return [*self.link.notes.values(), *ignored][:MOST_NOTES]

    def caption(self) -> str:
        """Sentences on the settings that a visitor would think are in force, and are not."""
        return " ".join(self.link.unfit.values())

    def _corrections(self) -> Changes:
        return {**self.link.corrections, **dict.fromkeys(self._unknown())}

    def changed(self, changes: Changes) -> "Visit":
        """This visit with `changes`. The values that have a note are put right too."""
        changes = {**self._corrections(), **changes}
        return Visit(self.page, self.page.changed(self.link.given, changes))

    def _acted(self, control: Control, value: str, act: Act) -> "Visit":
        try:
            changes = self.page.checked(self.link, self.view, control.act(value))
        except Unconfirmed as question:
            if not act.confirmed:
                raise
            changes = question.changes
        return self.changed({**changes, CLOCK: act.clock} if act.clock else changes)

    def after(self, act: Act) -> tuple["Visit", str | Unconfirmed]:
        """The visit after an act, and what to tell or ask whoever made it.

        An act on a control that has since gone does nothing. A value past a fixed limit gives the
        limit. An act that is refused, or has to be confirmed, gives this very visit.
        """
        if not (control := self.control(act.id)):
            return self, ""
        shown = control.shown
        if isinstance(shown, CellsControl) and act.layout not in (None, shown.board.layout):
            return self, MISSED
        is_short = isinstance(shown, SliderControl | BoxControl | CountControl)
        said = f"{shown.label}: {quoted(act.value)}. " if is_short else ""
        try:
            try:
                visit = self._acted(control, act.value, act)
            except OutOfRange as error:
                visit = self._acted(control, error.written, act)
                used = (visit.control(control.id) or control).shown.value
                return visit, f"{said}{error} Using {used}."
        except Unconfirmed as question:
            return self, question
        except BadInput as error:
            return self, f"{said}{error}"
        except Exception:
            log.exception("An act failed")
            return self, FAULT
        if isinstance(shown, BoxControl) and (why := visit.link.unfit.get(control.id)):
            return self, why
        return visit, ""

    def completed(self, shared: bool = False) -> "Visit":
        """This visit, with whatever its view needs and its link lacks, such as a seed.

        A pupil gets a seed of their own, and so a sample of their own.
        """
        given = self.page.completed(self.link, self.view, shared)
        if self.pupil and self.link.applies(SEED) and SEED.name not in given:
            given = edited(given, fresh(SEED))
        return self if given == self.link.given else Visit(self.page, given)

    def _shared(self, other: "Visit") -> Changes:
        """This link's values of the settings that both pages have."""
        names = sorted(self.link.carried & other.link.carried)
        return {name: self.link.named(name) for name in names}

    def _receiving(self, changes: Changes) -> "Visit":
        """This visit with another page's settings, within this page's fixed limits."""
        visit = self.changed(changes)
        return visit.changed({}) if visit._corrections() else visit

    def leaving_for(self, page: Page, left: Mapping[Page, str]) -> "Visit":
        """Another page as it was left, with what has been changed on the pages seen since.

        A value that a page only moved to its own fixed limit has not been changed.
        """
        every = [(each, each.opened(parse(query))) for each, query in left.items()]
        every.append((self.page, self.link.given))
        own = [n for n, (each, given) in enumerate(every) if page.continues(each, given)]
        latest, since = (every[own[-1]][1], every[own[-1] + 1 :]) if own else ({}, every)
        given = page.resumed(dict(every).get(page, {}), latest)
        if page.question_in(given) is None:
            since = []
        there = Visit(page, given)
        for seen in starmap(Visit, since):
            theirs = seen._shared(there)
            if seen._receiving(there._shared(seen))._shared(there) != theirs:
                there = there._receiving(theirs)
        return there.changed(self.mode)
