"""What the server tells the browser. `static/core/contract/` gives the form of each reply.

A reply depends on its request alone, a new deal's fresh seed aside, so asking again is safe.
"""

import logging
import zlib
from collections.abc import Mapping
from dataclasses import replace
from functools import partial

import orjson

from bingo.cache import answers
from bingo.effort import report
from bingo.limits import BadInput
from bingo.ui.kit import frames
from bingo.ui.kit.contract import Go, Request
from bingo.ui.kit.controls import Data, Unconfirmed
from bingo.ui.kit.extras import EXTRAS, download, invite
from bingo.ui.kit.failed import TRY_AGAIN, told
from bingo.ui.kit.page import Page
from bingo.ui.kit.scene import Details, Pick, Scene
from bingo.ui.kit.visit import Visit
from bingo.ui.link.reading import edited, parse

log = logging.getLogger(__name__)

Pages = Mapping[str, Page]
PACKED = "packed"
"""The part of a message that is JSON already."""


def packed(message: Data) -> bytes:
    """A message as JSON. The entries under PACKED join the others."""
    others = {name: value for name, value in message.items() if name != PACKED}
    text = orjson.dumps(others, option=orjson.OPT_NON_STR_KEYS | orjson.OPT_SERIALIZE_NUMPY)
    return b"%s,%s" % (text[:-1], message[PACKED][1:]) if PACKED in message else text


def _explained(error: Exception) -> str:
    """What to tell a visitor about an error. One that is no refusal is logged."""
    if not isinstance(error, BadInput):
        log.error("A page failed", exc_info=error)
    return told(error)


def _answer(visit: Visit) -> bytes:
    frame = frames.frame(visit)
    shown: Data = {"frame": frame, "picks": frames.picks(visit), "notes": visit.notes()}
    if changes := visit.view.uncovered():
        shown["covered"] = frames.frame(Visit(visit.page, edited(visit.link.given, changes)))
    return packed(shown | {"download": download(visit, frame["scene"].about)})


def _blank_frame(visit: Visit) -> Data:
    """A frame with a visit's controls, and no answer."""
    shown = {"scene": Scene("No answer", (), ()), "pick": Pick(), "call": 0, "why": None}
    return {"controls": visit.drawn_controls(), "unseen": ""} | shown


def _no_answer(visit: Visit, error: Exception) -> Data:
    frame, notes = _blank_frame(visit), [*visit.notes(), _explained(error)]
    if not isinstance(error, BadInput):
        frame["controls"]["answer"].insert(0, TRY_AGAIN.data())
    nothing = {"picks": None, "frames": None, "download": None}
    return {"frame": frame, "notes": notes, "invites": False, "has_details": False} | nothing


def _acted(page: Page, request: Request) -> tuple[Visit, list[str], Data]:
    """The visit after a request's acts, the query after each, and the last words on them."""
    visit, steps, arrival = Visit.open(page, request["query"]).completed(), [], None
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
        return {"kind": "preview", "frame": frames.frame(visit), "frames": frames.on_offer(visit)}
    except Exception as error:
        _explained(error)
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
            page["extras"] = {want: EXTRAS[want](visit, outside or "")}
        except Exception as error:
            page["extras"] = {want: {"failed": _explained(error)}}
    try:
        page["event"] = visit.page.event(visit.link, visit.view)
        page["frames"] = frames.on_offer(visit)
        page["has_details"] = visit.view.has_details or visit.why.number > 0
        page["invites"] = bool(visit.view.invitation())
        if outside and page["invites"]:
            page["invite"] = invite(visit, outside)
        # A class asks the same few questions, so each link's answer is worked out once.
        key = visit.page.path, visit.query
        return page | {PACKED: answers.recall(key, partial(_answer, visit))}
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


def details_message(path: str, query: str, details: Details) -> bytes:
    """The message that carries a page's details."""
    return packed({"kind": "details", "path": path, "query": query} | vars(details))


def details(page: Page, query: str) -> bytes:
    """A page's details. If they fail, the page says so in their place, and that is not kept."""

    def worked_out() -> bytes:
        visit = Visit(page, parse(query))
        found = replace(visit.view.details(), working=visit.why.working())
        return details_message(page.path, query, found)

    try:
        return answers.recall(("details", page.path, query), worked_out)
    except Exception as error:
        return details_message(page.path, query, Details(_explained(error)))


def slider_frames(pages: Pages, slider: str, name: str) -> bytes:
    """The frames that a page offered, compressed."""
    path, _, query = name.partition("?")
    at = frames.at_each_stop(Visit(pages[path], parse(query)), slider)
    return zlib.compress(packed({"kind": "frames", "name": name, "at": at}), 3)
