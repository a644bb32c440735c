"""What the server tells the browser. `static/core/contract/` gives the form of each reply.

A reply depends on its request alone, a new deal's fresh seed aside, so asking again is safe.
An event's cards, claims and calls wait for no odds. Unless those are cheap, they follow the page.
"""

import logging
import zlib
from collections.abc import Callable, Mapping
from copy import copy
from dataclasses import replace
from functools import partial
from typing import TypeVar

import orjson

from bingo.cache import answers
from bingo.effort import TooLong, if_cheap, report, urgent
from bingo.limits import BadInput
from bingo.ui.controls import Data, Unconfirmed
from bingo.ui.link.reading import edited, parse
from bingo.ui.messages.requests import Go, Request
from bingo.ui.replies import frames
from bingo.ui.replies.extras import EXTRAS, download, invite
from bingo.ui.replies.visit import Visit
from bingo.ui.scenes.failed import TRY_AGAIN, told
from bingo.ui.scenes.page import Page
from bingo.ui.scenes.scene import Details, Pick, Scene

log = logging.getLogger(__name__)

T = TypeVar("T")
Pages = Mapping[str, Page]
PACKED = "packed"
"""The part of a message that is JSON already."""


def packed(message: Data) -> bytes:
    """A message as JSON. The entries under PACKED join the others."""
    others = {name: value for name, value in message.items() if name != PACKED}
    text = orjson.dumps(others, option=orjson.OPT_NON_STR_KEYS | orjson.OPT_SERIALIZE_NUMPY)
    return b"%s,%s" % (text[:-1], message[PACKED][1:]) if PACKED in message else text


def explained(error: Exception) -> str:
    """What to tell a visitor about an error. One that is no refusal is logged."""
    if isinstance(error, TooLong):
        return str(error)
    if not isinstance(error, BadInput):
        log.error("A page failed", exc_info=error)
    return told(error)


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
    """What `make` gives, with odds unless it can do without and they are slow; and if it has them.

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


def _answer(visit: Visit, with_odds: bool) -> bytes:
    """A visit's frame and all that goes with it. A class asks the same few, so they are cached."""

    def worked_out() -> bytes:
        frame = frames.frame(_shown(visit, with_odds))
        shown: Data = {"frame": frame, "picks": frames.picks(visit), "notes": visit.notes()}
        if changes := visit.view.uncovered():
            beneath = Visit(visit.page, edited(visit.link.given, changes))
            shown["covered"] = frames.frame(_shown(beneath, with_odds))
        return packed(shown | {"download": download(visit, frame["scene"].about)})

    return answers.recall((visit.page.path, visit.query, with_odds), worked_out)


def _blank_frame(visit: Visit) -> Data:
    """A frame with a visit's controls, and no answer."""
    shown = {"scene": Scene("No answer", (), ()), "pick": Pick(), "call": 0, "why": None}
    return {"controls": visit.drawn_controls(), "unseen": ""} | shown


def _no_answer(visit: Visit, error: Exception) -> Data:
    frame, notes = _blank_frame(visit), [*visit.notes(), explained(error)]
    if not isinstance(error, BadInput):
        frame["controls"]["answer"].insert(0, TRY_AGAIN.data())
    nothing = {"picks": None, "frames": None, "download": None}
    absent = dict.fromkeys(("invites", "has_details", "odds_follow"), False)
    return {"frame": frame, "notes": notes} | absent | nothing


def _acted(page: Page, request: Request) -> tuple[Visit, list[str], Data]:
    """The visit after a request's acts, the query after each, and the last words on them."""
    visit, steps, arrival = _opened(Visit.open(page, request["query"])).completed(), [], None
    problem: Data | None = None
    for act in request["acts"]:
        report()
        before, (visit, why) = visit, visit.after(act)
        if why:
            control = visit.control(act["id"])
            used = control.props.get("value") if control else None
            problem = {"id": act["id"], "value": act["value"], "why": str(why), "used": used}
            choices = why.answers if isinstance(why, Unconfirmed) else None
            problem |= {"refused": visit is before, "answers": choices}
        elif control := before.control(act["id"]):
            mended = problem and problem["id"] == act["id"]
            problem, arrival = None if mended else problem, control.tell(act["value"]) or arrival
        visit = visit.completed()
        steps.append(visit.query)
    return visit.completed("want" in request), steps, {"problem": problem, "arrival": arrival}


def _destination(pages: Pages, visit: Visit, go: Go) -> Visit:
    here, there = visit.page, pages[go["path"]]
    others = pages.keys() - {here.path}
    left = {pages[each["path"]]: each["query"] for each in go["left"] if each["path"] in others}
    by = visit.control(go["by"])
    if by and "query" in by.props:
        return Visit.open(there, by.props["query"]).changed(visit.mode).completed()
    arrived = visit if there is here else visit.leaving_for(there, left)
    return (arrived.changed(by.act("")) if by else arrived).completed()


def _preview(visit: Visit) -> Data:
    try:
        frame, _ = _at_hand(visit, lambda with_odds: frames.frame(_shown(visit, with_odds)))
        return {"kind": "preview", "frame": frame, "frames": frames.on_offer(visit)}
    except Exception as error:
        explained(error)
        return {"kind": "preview", "frame": _blank_frame(visit), "frames": None}


def _page(visit: Visit, request: Request) -> Data:
    page: Data = {
        "question": visit.view.heading() or visit.page.question,
        "title": visit.view.title(),
        "caption": visit.caption(),
        "projector": visit.projector,
        "bare": visit.bare,
        "clicker": bool(visit.control("forward")),
        "for_guests": visit.view.for_guests,
        "lists_events": visit.page.lists_events,
        "event": None,
    }
    outside, want = request.get("outside"), request.get("want")
    if want:
        try:
            page["extras"] = {want: EXTRAS[want](_shown(visit, False), outside or "")}
        except Exception as error:
            page["extras"] = {want: {"failed": explained(error)}}
    try:
        page["event"] = visit.page.event(visit.link, visit.view)
        page["frames"] = frames.on_offer(visit)
        page["has_details"] = visit.view.has_details or visit.why.number > 0
        page["invites"] = bool(visit.view.invitation())
        if outside and page["invites"]:
            page["invite"] = invite(visit, outside)
        answer, is_whole = _at_hand(visit, partial(_answer, visit))
        page["odds_follow"] = not is_whole or (_has_odds(visit) and page["has_details"])
        return page | {PACKED: answer}
    except Exception as error:
        return page | _no_answer(visit, error)


def reply(pages: Pages, request: Request) -> Data:
    """The page that a request leads to; or the address that it goes to; or a slider's frame."""
    visit, steps, said = _acted(pages[request["path"]], request)
    if "preview" in request:
        return _preview(visit.after(request["preview"])[0])
    if "go" in request:
        there = _destination(pages, visit, request["go"])
        return {"kind": "go", "steps": steps, "path": there.page.path, "query": there.query}
    head = {"kind": "page", "steps": steps, "path": visit.page.path, "query": visit.query}
    return head | said | _page(visit, request)


def _message(kind: str, path: str, query: str, body: Data) -> bytes:
    return packed({"kind": kind, "path": path, "query": query} | body)


def missing(kind: str, path: str, query: str, error: Exception) -> bytes:
    """The message that tells of an error in place of a page's details or odds."""
    why = explained(error)
    if kind == "odds":
        return _message(kind, path, query, {"sentence": why, "working": [], "answer": None})
    return _message(kind, path, query, vars(Details(why)))


def _following(kind: str, page: Page, query: str, body: Callable[[Visit], Data]) -> bytes:
    """A message that follows a page. If it fails, the page says so, and that is not kept."""

    def worked_out() -> bytes:
        return _message(kind, page.path, query, body(Visit(page, parse(query))))

    try:
        return answers.recall((kind, page.path, query), worked_out)
    except Exception as error:
        return missing(kind, page.path, query, error)


def details(page: Page, query: str) -> bytes:
    """A page's details. Where odds follow them, the working under Why? comes with those."""

    def body(visit: Visit) -> Data:
        found = _opened(visit).view.details()
        return vars(found if _has_odds(visit) else replace(found, working=visit.why.working()))

    return _following("details", page, query, body)


def odds(page: Page, query: str) -> bytes:
    """The odds that follow an event's cards: the answer again with them in it, and their words."""

    def body(visit: Visit) -> Data:
        answer = {"answer": orjson.Fragment(_answer(visit, True))}
        return answer | {"sentence": visit.view.odds_sentence(), "working": visit.why.working()}

    return _following("odds", page, query, body)


def slider_frames(pages: Pages, slider: str, name: str) -> bytes:
    """The frames that a page offered, compressed."""
    path, _, query = name.partition("?")
    at = frames.at_each_stop(Visit(pages[path], parse(query)), slider)
    return zlib.compress(packed({"kind": "frames", "name": name, "at": at}), 3)
