"""Frames: all that moves with a slider. The page at rest and each step of a drag come from here."""

from dataclasses import replace
from time import thread_time

from bingo.effort import report
from bingo.ui.controls import Data
from bingo.ui.controls.unseen import unseen_settings
from bingo.ui.link import Field
from bingo.ui.link.reading import edited, write
from bingo.ui.replies.visit import Visit

MOST_SECONDS = 2


def frame(visit: Visit) -> Data:
    """A visit's controls, scene and pick."""
    view, controls = visit.view, visit.drawn_controls()
    call = visit.link.value(view.picks) if view.picks else 0
    scene, pick, step = view.scene(), view.pick(call), visit.why.step()
    if step:
        scene, pick = replace(scene, picture=step.picture), replace(pick, marks=())
    shown = {"scene": scene, "pick": pick, "call": call, "why": visit.why.panel(step)}
    unseen = "" if view.for_guests else unseen_settings(visit.link, visit.controls, view.stated)
    return {"controls": controls, "unseen": unseen} | shown


def _picked(visit: Visit) -> Field[int] | None:
    """The parameter that changes only the pick. A step of Why? may depend on it too."""
    return None if visit.why.steps else visit.view.picks


def picks(visit: Visit) -> Data | None:
    """The pick at each stop of the chosen call's control, or None if there is no such control.

    The pick is all that changes with that call.
    """
    field = _picked(visit)
    if not field or not (control := visit.control(field.name)):
        return None
    calls = {stop: int(stop.replace(",", "")) for stop in control.props["stops"]}
    at = {stop: {"pick": visit.view.pick(call), "call": call} for stop, call in calls.items()}
    chosen = visit.link.text(field) and control.props["value"]
    return {"id": field.name, "at": at, "chosen": chosen, "tapped": control.kind == "slider"}


def on_offer(visit: Visit) -> Data | None:
    """The slider whose frames can be sent all at once, and their name.

    The name is the link's question without that slider or the chosen call, since neither changes
    them.
    """
    field, call = visit.view.live_slider(), _picked(visit)
    if not field or (question := visit.page.question_in(visit.link.given)) is None:
        return None
    moving = dict.fromkeys(each.name for each in (field, call) if each)
    return {"slider": field.name, "name": f"{visit.page.path}?{write(edited(question, moving))}"}


def at_each_stop(visit: Visit, slider: str) -> Data:
    """A slider's frames with their picks, for as many stops as there is time for."""
    at, end, control = {}, thread_time() + MOST_SECONDS, visit.control(slider)
    for stop in control.props["stops"] if control else ():
        if thread_time() > end:
            break
        report()
        moved, _ = visit.after({"id": slider, "value": stop})
        at[stop] = {"frame": frame(moved), "picks": picks(moved)}
    return at
