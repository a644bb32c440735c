"""A page at one link, and the acts that lead from it to the next."""

import logging
from collections.abc import Mapping
from itertools import starmap

from bingo.cache import once
from bingo.limits import BadInput
from bingo.ui.kit.contract import Act
from bingo.ui.kit.controls import MISSED, TYPED, Control, Data, button, controls_in
from bingo.ui.kit.failed import FAULT, Failed, plain_controls
from bingo.ui.kit.page import Page, Views
from bingo.ui.kit.why import WHY, Why
from bingo.ui.link.fields import OutOfRange, Switch
from bingo.ui.link.reading import Changes, Given, Link, edited, parse, write
from bingo.ui.link.seeds import fresh
from bingo.wording.text import quoted

log = logging.getLogger(__name__)

PROJECTOR = Switch("projector", "Projector", False)
BARE = Switch("bare", "The picture alone", False)
MOST_NOTES = 8
CLOCK = "clock"
"""The parameter that gets the visitor's time of day, from the acts that carry it."""


class Objection(str):
    """Why an act has not been made. It will be, if the visitor insists."""


class Visit:
    """A page's settings, as read from one link. It has controls even if its view fails."""

    def __init__(self, page: Page, given: Given) -> None:
        self.page, self.link = page, Link(given)
        self.projector = self.link.read(PROJECTOR)
        self.bare = self.link.read(BARE, default=False)
        try:
            self.view = page.read(self.link)
            self.why = Why.read(self.link, self.view)
        except Exception as error:
            self.view = Failed(error)
            self.why = Why(self.view, {}, 0)

    @property
    def query(self) -> str:
        return write(self.link.given)

    @property
    def mode(self) -> Changes:
        """What goes with a visitor to every page."""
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
        rows = wanted.placed(link, self.projector)
        tabs = [each.field for each in link.used.values() if isinstance(each.field, Views)]
        flip = button("projector", "Projector", {"projector": None if self.projector else "1"})
        rows["tools"] += self.why.button()
        insist = button("insist", "Insist", dict.fromkeys(self.page.guarded_by))
        rows["in_picture"] += [flip, insist, *self.why.controls()]
        return rows | {"views": controls_in(link, tabs)}

    def control(self, id: str) -> Control | None:
        every = (each for row in self.controls.values() for c in row for each in c.with_parts())
        return next((control for control in every if control.id == id), None)

    def drawn_controls(self) -> Data:
        """The rows of controls as the browser gets them."""
        rows = self.controls.items()
        return {name: [c.data() for c in row] for name, row in rows if name != "in_picture"}

    def _unknown(self) -> list[str]:
        known = *self.page.parameters, PROJECTOR, BARE, WHY
        return self.link.unknown({field.name for field in known})

    def notes(self) -> list[str]:
        """What is unreadable, unknown or past a fixed limit in the link."""
        ignored = (f"{quoted(n)} is not a setting here, so it is ignored." for n in self._unknown())
        return [*self.link.notes.values(), *ignored][:MOST_NOTES]

    def caption(self) -> str:
        """The settings that a visitor would think are in force, and are not."""
        return " ".join(self.link.unfit.values())

    def _corrections(self) -> Changes:
        return self.link.corrections | dict.fromkeys(self._unknown())

    def changed(self, changes: Changes) -> "Visit":
        """This visit with `changes`, without the progress of a game that they leave.

        Nothing else changes, except that the values with a note are put right.
        """
        given, changes = self.link.given, {**self.page.also(self.link, changes), **changes}
        for progress in self.page.progress:
            changes = {**progress.cleared(given, changes), **changes}
        return Visit(self.page, edited(given, {**self._corrections(), **changes}))

    def after(self, act: Act) -> tuple["Visit", str]:
        """The visit after an act, and what to tell whoever made it.

        An act on a control that has since gone does nothing. A value past a fixed limit gives the
        limit. An act that is refused gives this very visit.
        """
        if not (control := self.control(act["id"])):
            return self, ""
        if "layout" in act and act["layout"] != control.props["board"]["layout"]:
            return self, MISSED
        said = f"{control.label}: {quoted(act['value'])}. " if control.kind in TYPED else ""
        try:
            clock = {CLOCK: act["clock"]} if "clock" in act else {}
            visit = self.changed({**control.act(act["value"]), **clock})
        except OutOfRange as error:
            visit = self.changed(control.act(error.written))
            props = (visit.control(control.id) or control).props
            return visit, f"{said}{error} Using {props.get('summary', props['value'])}."
        except BadInput as error:
            return self, f"{said}{error}"
        except Exception:
            log.exception("An act failed")
            return self, FAULT
        if control.kind == "box" and (why := visit.link.unfit.get(control.id)):
            return self, why
        if why := self.page.objection(self.link, visit.link):
            return self, Objection(why)
        return visit, ""

    def with_seed(self) -> "Visit":
        """This visit, with any seed that its view needs and its link lacks."""
        lacking = [field for field in self.view.needs() if not self.link.text(field)]
        return Visit(self.page, edited(self.link.given, fresh(*lacking))) if lacking else self

    def _shared(self, other: "Visit") -> Changes:
        """This link's values of the settings that both pages have."""
        names = sorted(self.link.carried & other.link.carried)
        return {name: self.link.given.get(name, [None])[-1] for name in names}

    def _receiving(self, changes: Changes) -> "Visit":
        """This visit with another page's settings, within this page's fixed limits."""
        visit = self.changed(changes)
        return visit.changed({}) if visit._corrections() else visit

    def leaving_for(self, page: Page, left: Mapping[Page, str]) -> "Visit":
        """Another page as it was left, with what has been changed on the pages seen since.

        A value that a page only moved to its own fixed limit has not been changed.
        """
        every = [(each, parse(query)) for each, query in left.items()]
        every.append((self.page, self.link.given))
        whole = page.section or page
        own = [n for n, (each, _) in enumerate(every) if (each.section or each) is whole]
        given, since = (every[own[-1]][1], every[own[-1] + 1 :]) if own else ({}, every)
        if page.section and own:
            given = page.section.link_for(page.path, [(every[n][0].path, every[n][1]) for n in own])
            since = [] if page.section.is_settled(given) else since
        there = Visit(page, given)
        for seen in starmap(Visit, since):
            theirs = seen._shared(there)
            if seen._receiving(there._shared(seen))._shared(there) != theirs:
                there = there._receiving(theirs)
        return there.changed(self.mode)
