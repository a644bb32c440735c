"""The replies to the browser's requests. `bingo.ui.messages` has their types.

A reply depends on its request alone, a new deal's fresh seed aside, so asking again is safe.
An event's cards, claims and calls wait for no odds. Unless those are cheap, they follow the page.
"""

import logging
import zlib
from collections.abc import Callable, Mapping
from copy import copy
from dataclasses import dataclass, field
from functools import partial
from typing import TypeVar

from msgspec.structs import asdict

from bingo.cache import answers
from bingo.effort import TooLong, if_cheap, report, urgent
from bingo.limits import BadInput
from bingo.ui.controls import Unconfirmed
from bingo.ui.link.modes import TASK
from bingo.ui.link.reading import edited, parse
from bingo.ui.messages.base import encode, encoded
from bingo.ui.messages.controls import LinkControl
from bingo.ui.messages.lists import ListReport
from bingo.ui.messages.replies import (
    Answer,
    DetailsMessage,
    Extras,
    Frames,
    GoReply,
    Message,
    OddsMessage,
    PageReply,
    PreviewReply,
    Problem,
    Reply,
)
from bingo.ui.messages.requests import Act, Go, PageRequest
from bingo.ui.replies import extras, frames
from bingo.ui.replies.visit import Visit
from bingo.ui.scenes.failed import TRY_AGAIN, error_message
from bingo.ui.scenes.page import Page

log = logging.getLogger(__name__)

T = TypeVar("T")
Pages = Mapping[str, Page]
OUT_OF_MEMORY = "This ran out of memory. Try fewer players, prizes or games, or a smaller card."


def explained(error: Exception) -> str:
    """The sentence that tells a visitor about an error. One that is no refusal is logged."""
    if isinstance(error, TooLong):
        return str(error)
    if isinstance(error, MemoryError):
        return OUT_OF_MEMORY
    if not isinstance(error, BadInput):
        log.error("A page failed", exc_info=error)
    return error_message(error)


def _opened(visit: Visit) -> Visit:
    """The same visit, after telling whoever watches the work if it is urgent."""
    if visit.view.is_urgent:
        urgent()
    return visit


def _has_odds(visit: Visit) -> bool:
    """Whether a visit's view has odds that it can be shown without."""
    return visit.view.without_odds() is not visit.view


def _shown(visit: Visit, with_odds: bool) -> Visit:
    """A visit with its view as it is shown, with or without odds."""
    if not with_odds:
        visit = copy(visit)
        visit.view = visit.view.without_odds()
    return visit


def _at_hand(visit: Visit, make: Callable[[bool], T]) -> tuple[T, bool]:
    """The result of `make`, and whether it has its odds. It lacks them only if they are slow.

    It is first made without them, so that dealing the cards is not counted against the odds.
    """
    if not _has_odds(visit):
        return make(True), True
    plain = make(False)
    try:
        whole = if_cheap(partial(make, True))
    except Exception:  # The odds that follow meet the same error, and tell of it.
        whole = None
    return (plain, False) if whole is None else (whole, True)


def _answer(visit: Visit, with_odds: bool) -> Answer:
    """A visit's frame and all that goes with it. A class asks the same few, so they are cached."""

    def worked_out() -> Answer:
        frame, covered = frames.frame(_shown(visit, with_odds)), None
        if changes := visit.view.uncovered():
            beneath = Visit(visit.page, edited(visit.link.given, changes))
            covered = frames.frame(_shown(beneath, with_odds))
        picks, file = frames.picks(visit), extras.download(visit, frame.scene.about)
        return Answer(encoded(frame), visit.notes(), encoded(picks), file, encoded(covered))

    return answers.recall((visit.page.path, visit.query, with_odds), worked_out)


@dataclass
class _Outcome:
    """The visit after a request's acts, the query after each, and the last words on them."""

    visit: Visit
    steps: list[str] = field(default_factory=list)
    problem: Problem | None = None
    arrival: ListReport | None = None

    def apply(self, act: Act) -> None:
        before, (visit, why) = self.visit, self.visit.after(act)
        if why:
            control = visit.control(act.id)
            used = control.shown.value if control else None
            choices = why.answers if isinstance(why, Unconfirmed) else None
            self.problem = Problem(act.id, act.value, str(why), visit is before, used, choices)
        elif control := before.control(act.id):
            self.arrival = control.tell(act.value) or self.arrival
            if self.problem and self.problem.id == act.id:
                self.problem = None
        self.visit = visit.completed()
        self.steps.append(self.visit.query)


def _destination(pages: Pages, visit: Visit, go: Go) -> Visit:
    here, there = visit.page, pages[go.path]
    others = pages.keys() - {here.path}
    left = {pages[each.path]: each.query for each in go.left if each.path in others}
    by = visit.control(go.by)
    if by and isinstance(by.shown, LinkControl) and by.shown.query is not None:
        return Visit.open(there, by.shown.query).changed(visit.mode).completed()
    arrived = visit if there is here else visit.leaving_for(there, left)
    return (arrived.changed(by.act("")) if by else arrived).completed()


def _preview(visit: Visit) -> PreviewReply:
    try:
        frame, _ = _at_hand(visit, lambda with_odds: frames.frame(_shown(visit, with_odds)))
        return PreviewReply(frame=frame, frames=frames.on_offer(visit))
    except Exception as error:
        explained(error)
        return PreviewReply(frame=frames.blank_frame(visit), frames=None)


def _extras(visit: Visit, request: PageRequest) -> Extras:
    try:
        if request.want == "share":
            return Extras(share=extras.share(_shown(visit, False), request.outside))
        return Extras(csv=request.want and extras.figures(_shown(visit, False), request.outside))
    except Exception as error:
        return Extras(failed={str(request.want): explained(error)})


def _page(visit: Visit, request: PageRequest, outcome: _Outcome) -> PageReply:
    view, event = visit.view, None
    page = partial(
        PageReply,
        path=visit.page.path,
        query=visit.query,
        steps=outcome.steps,
        problem=outcome.problem,
        arrival=outcome.arrival,
        question=view.heading() or visit.page.question,
        title=view.title(),
        caption=visit.caption(),
        projector=visit.projector,
        bare=visit.bare,
        clicker=bool(visit.control("forward")),
        for_guests=view.for_guests,
        lists_events=visit.page.lists_events and not visit.pupil,
        task=visit.task if visit.pupil else None,
        task_box=box.data() if (box := visit.control(TASK.name)) else None,
        extras=_extras(visit, request),
    )
    try:
        event = visit.page.event(visit.link, view)
        has_details, invites = view.has_details or visit.why.number > 0, bool(view.invitation())
        answer, is_whole = _at_hand(visit, partial(_answer, visit))
        return page(
            **asdict(answer),
            event=event,
            frames=frames.on_offer(visit),
            invites=invites,
            invite=extras.invite(visit, request.outside) if invites and request.outside else None,
            has_details=has_details,
            odds_follow=not is_whole or (_has_odds(visit) and has_details),
        )
    except Exception as error:
        frame = frames.blank_frame(visit)
        if not isinstance(error, BadInput):
            frame.controls.answer = [TRY_AGAIN.data(), *frame.controls.answer]
        return page(frame=frame, notes=[*visit.notes(), explained(error)], event=event)


def reply(pages: Pages, request: PageRequest) -> Reply:
    """The page that a request leads to; or the address that it goes to; or a slider's frame."""
    outcome = _Outcome(_opened(Visit.open(pages[request.path], request.query)).completed())
    for act in request.acts:
        report()
        outcome.apply(act)
    visit = outcome.visit.completed(shared=bool(request.want))
    if request.preview:
        return _preview(visit.after(request.preview)[0])
    if request.go:
        there = _destination(pages, visit, request.go)
        return GoReply(path=there.page.path, query=there.query, steps=outcome.steps)
    return _page(visit, request, outcome)


def missing(kind: str, path: str, query: str, error: Exception) -> bytes:
    """The message that tells of an error in place of a page's details or odds."""
    message = OddsMessage if kind == "odds" else DetailsMessage
    return encode(message(path=path, query=query, sentence=explained(error)))


def _following(kind: str, page: Page, query: str, message: Callable[[Visit], Message]) -> bytes:
    """A message that follows a page, as JSON. If it fails it says so, and that is not cached."""
    try:
        return answers.recall(
            (kind, page.path, query), lambda: encode(message(Visit(page, parse(query))))
        )
    except Exception as error:
        return missing(kind, page.path, query, error)


def details(page: Page, query: str) -> bytes:
    """A page's details. Where odds follow them, the working under Why? comes with those."""

    def message(visit: Visit) -> Message:
        found = _opened(visit).view.details()
        found = found if _has_odds(visit) else found.replace(working=visit.why.working())
        return DetailsMessage(**asdict(found), path=page.path, query=query)

    return _following("details", page, query, message)


def odds(page: Page, query: str) -> bytes:
    """The odds that follow an event's cards: the answer again with them in it, and their words."""

    def message(visit: Visit) -> Message:
        answer = _answer(visit, True)
        return OddsMessage(
            page.path, query, visit.view.odds_sentence(), visit.why.working(), answer
        )

    return _following("odds", page, query, message)


def slider_frames(pages: Pages, slider: str, name: str) -> bytes:
    """The frames that a page offered, compressed."""
    path, _, query = name.partition("?")
    at = frames.at_each_stop(Visit(pages[path], parse(query)), slider)
    return zlib.compress(encode(Frames(name, at)), 3)
