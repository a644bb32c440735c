"""What the server tells the browser. A reply depends on its request alone, so asking again is safe.

A request has the link that it starts from and the `acts` made since. It may also `want` an extra,
`peek` at a slider's frame without changing the link, or `go` to another page.
The one exception is a new deal, which gets a fresh seed: its page is opened `instead`.
"""

import json
import logging
import zlib
from collections.abc import Mapping
from contextlib import suppress
from functools import partial
from time import thread_time
from typing import Any

from bingo.cache import answers
from bingo.effort import report
from bingo.limits import BadInput
from bingo.ui.kit.controls import Data
from bingo.ui.kit.extras import EXTRAS, invite
from bingo.ui.kit.scene import Details, Page, Scene
from bingo.ui.kit.visit import Visit
from bingo.ui.link.reading import edited, parse, write

log = logging.getLogger(__name__)

FAULT = "Something went wrong on our side. Your settings are safe in the link; try changing one."
MOST_FRAMES_SECONDS = 2
AT_REST = "at rest"
Request = Mapping[str, Any]


def packed(message: Data) -> bytes:
    """As JSON. The entries under AT_REST are JSON already, and join the others."""
    others = {name: value for name, value in message.items() if name != AT_REST}
    text = json.dumps(others, default=vars, separators=(",", ":"), allow_nan=False).encode()
    return b"%s,%s" % (text[:-1], message[AT_REST][1:]) if AT_REST in message else text


def frame(visit: Visit) -> Data:
    """All that moves with a slider. The page at rest and every step of a drag come from here."""
    view, controls = visit.view, visit.drawn_controls()
    call = visit.link.value(view.picks) if view.picks else 0
    return {"controls": controls, "scene": view.scene(), "pick": view.pick(call), "call": call}


def _picks(visit: Visit) -> Data | None:
    """The chosen call changes little, so that little is sent for each of its stops."""
    field = visit.view.picks
    if not field or not (control := visit.control(field.name)):
        return None
    calls = {stop: int(stop.replace(",", "")) for stop in control.props["stops"]}
    at = {stop: {"pick": visit.view.pick(call), "call": call} for stop, call in calls.items()}
    chosen = visit.link.text(field) and control.props["value"]
    return {"id": field.name, "at": at, "chosen": chosen, "tapped": control.kind == "slider"}


def ahead(visit: Visit) -> tuple[str, str] | None:
    """A slider, and the link without it or the chosen call: together they name a set of frames."""
    field, call = visit.view.ahead(), visit.view.picks
    moving = dict.fromkeys(each.name for each in (field, call) if each)
    return (field.name, write(edited(visit.link.given, moving))) if field else None


def frames(page: Page, id: str, query: str) -> bytes:
    """Each has its own picks, so neither slider changes them, and they are sent once.

    Stops that there was no time for are asked for when they are reached.
    """
    visit, at, end = Visit(page, parse(query)), {}, thread_time() + MOST_FRAMES_SECONDS
    control = visit.control(id)
    for stop in control.props["stops"] if control else ():
        if thread_time() > end:
            break
        report()
        moved, _ = visit.after(id, stop)
        at[stop] = {"frame": frame(moved), "picks": _picks(moved)}
    return zlib.compress(packed({"ahead": [id, query], "at": at}), 3)


def _frame_or_refusal(visit: Visit) -> tuple[Data, list[str]]:
    try:
        return frame(visit), []
    except BadInput as error:
        scene = Scene("No answer", (), ())
        return {"controls": visit.drawn_controls(), "scene": scene}, [str(error)]


def _at_rest(visit: Visit) -> bytes:
    shown, refusal = _frame_or_refusal(visit)
    page: Data = {"frame": shown, "notes": visit.notes() + refusal, "caption": visit.caption()}
    if not refusal:
        page |= {"picks": _picks(visit), "has_why": visit.view.has_why}
    return packed(page | {"projector": visit.projector, "clicker": bool(visit.control("forward"))})


def details(page: Page, query: str) -> bytes:
    """The page has been sent by now, so a fault here only leaves it without."""
    try:
        said = Visit(page, parse(query)).view.details()
    except Exception:
        log.exception("An details failed")
        said = Details(FAULT)
    return following(page.path, query, said)


def following(path: str, query: str, said: Details) -> bytes:
    return packed({"follows": [path, query]} | vars(said))


def _acted(page: Page, request: Request) -> tuple[Visit, Data | None]:
    """The visit after a request's acts, and the trouble with the last value that was typed."""
    visit, trouble = Visit(page, parse(request["link"])), None
    for act in request.get("acts", ()):
        report()
        before, (visit, why) = visit, visit.after(act["id"], act["value"])
        if act.get("typed"):
            control = visit.control(act["id"])
            told = {
                "why": why,
                "refused": visit is before,
                "used": control and control.props["value"],
            }
            trouble = act | told if why else None
    return visit, trouble


def reply(pages: Mapping[str, Page], path: str, request: Request) -> Data:
    page = pages[path]
    head = {"id": request.get("id"), "path": path, "question": page.question}
    try:
        visit, trouble = _acted(page, request)
        unseeded, visit = visit, visit.with_seed()
        head |= {"query": write(visit.link.given), "trouble": trouble}
        if visit is not unseeded and not request.get("acts"):
            return head | {"instead": True}
        head["question"] = visit.view.question or page.question
        if (to := request.get("go")) is not None:
            others = pages.keys() - {path}
            left = {pages[each]: query for each, query in request["left"] if each in others}
            link = visit.link.given if to == path else visit.leaving_for(pages[to], left)
            if by := visit.control(request.get("by", "")):
                link = Visit(pages[to], link).changed(by.act("")).link.given
            return head | {"go": [to, write(link)]}
        head["ahead"] = ahead(visit)
        if peek := request.get("peek"):
            return head | {"peek": _frame_or_refusal(visit.after(*peek)[0])[0]}
        if want := request.get("want"):
            with suppress(BadInput):
                head["extras"] = {want: EXTRAS[want](visit, request["address"])}
        head["invites"] = bool(visit.view.invitation())
        if head["invites"] and "address" in request:
            head["invite"] = invite(visit, request["address"])
        head["has_details"] = visit.view.has_details
        # A class asks the same few questions, so each link's page is worked out once.
        return head | {AT_REST: answers.recall((path, head["query"]), partial(_at_rest, visit))}
    except Exception:
        log.exception("A page failed")
        return head | {"query": write(parse(request["link"])), "fault": FAULT}
