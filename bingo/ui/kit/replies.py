"""What the server tells the browser. A reply depends on its request alone, so asking again is safe.

A request has the link that it starts from and the `acts` made since. It may also `want` an extra,
`peek` at a slider's frame without changing the link, or `go` to another page.
"""

import json
import logging
import zlib
from collections.abc import Mapping
from typing import Any

from bingo.cache import answers
from bingo.limits import BadInput
from bingo.ui.kit import waiting
from bingo.ui.kit.acts import Visit
from bingo.ui.kit.controls import Data
from bingo.ui.kit.scene import Page, Scene
from bingo.ui.kit.takeaway import EXTRAS
from bingo.ui.link.reading import edited, parse, write

log = logging.getLogger(__name__)

FAULT = "Something went wrong on our side. Your settings are safe in the link; try changing one."
Request = Mapping[str, Any]


def packed(message: Data) -> bytes:
    return json.dumps(message, default=vars, separators=(",", ":"), allow_nan=False).encode()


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
    calls = {stop: int(stop.replace(",", "")) for stop in control.looks["stops"]}
    at = {stop: {"pick": visit.view.pick(call), "call": call} for stop, call in calls.items()}
    chosen = visit.link.text(field) and control.looks["value"]
    return {"id": field.name, "at": at, "chosen": chosen, "tapped": control.kind == "slider"}


def ahead(visit: Visit) -> tuple[str, str] | None:
    """A slider, and the link without it or the chosen call: together they name a set of frames."""
    field, call = visit.view.ahead(), visit.view.picks
    moving = dict.fromkeys(each.name for each in (field, call) if each)
    return (field.name, write(edited(visit.link.given, moving))) if field else None


@answers
def frames(page: Page, id: str, query: str) -> bytes:
    """Each has its own picks, so neither slider changes them, and they are sent once."""
    visit, at = Visit(page, parse(query)), {}
    control = visit.control(id)
    for stop in control.looks["stops"] if control else ():
        waiting.report(1)  # Nobody is waiting, but a new request may stop the work here.
        moved, _ = visit.after(id, stop)
        at[stop] = {"frame": frame(moved), "picks": _picks(moved)}
    return zlib.compress(packed({"ahead": [id, query], "at": at}), 3)


def _shown(visit: Visit, request: Request) -> Data:
    shown: Data = {"projector": visit.projector, "caption": visit.caption(), "notes": visit.notes()}
    try:
        shown["frame"] = frame(visit)
        if not request.get("peek"):
            shown |= {"picks": _picks(visit), "ahead": ahead(visit)}
            shown |= {"afterword": visit.view.afterword(), "explains": visit.view.explains}
        if want := request.get("want"):
            shown["extras"] = {want: EXTRAS[want](visit, request["address"])}
    except BadInput as error:
        controls = visit.drawn_controls()
        shown["frame"] = {"controls": controls, "scene": Scene("No answer", (), ())}
        shown["notes"].append(str(error))
    return shown


def _acted(page: Page, request: Request) -> tuple[Visit, Data | None]:
    """The visit after a request's acts, and the trouble with the last value that was typed."""
    visit, trouble = Visit(page, parse(request["link"])), None
    for act in request.get("acts", ()):
        before, (visit, why) = visit, visit.after(act["id"], act["value"])
        if act.get("typed"):
            trouble = act | {"why": why, "refused": visit is before} if why else None
    return visit, trouble


def reply(pages: Mapping[str, Page], path: str, request: Request) -> Data:
    page = pages[path]
    head = {"id": request.get("id"), "path": path, "question": page.question}
    try:
        visit, trouble = _acted(page, request)
        head |= {"query": write(visit.link.given), "trouble": trouble}
        if (to := request.get("go")) is not None:
            others = pages.keys() - {path}
            left = {pages[each]: query for each, query in request["left"] if each in others}
            link = visit.link.given if to == path else visit.leaving_for(pages[to], left)
            return head | {"go": [to, write(link)]}
        if peek := request.get("peek"):
            moved = _shown(visit.after(*peek)[0], request)
            return head | {"peek": moved["frame"], "ahead": ahead(visit)}
        return head | _shown(visit, request)
    except Exception:
        log.exception("A page failed")
        return head | {"query": write(parse(request["link"])), "fault": FAULT}
