"""Frames: all that moves with a slider. The page at rest and each step of a drag come from here."""

from collections.abc import Sequence
from time import process_time

from bingo.effort import report
from bingo.ui.controls import Control
from bingo.ui.controls.unseen import unseen_settings
from bingo.ui.link import Field
from bingo.ui.link.reading import edited, write
from bingo.ui.messages.controls import PlayerControl, SliderControl
from bingo.ui.messages.replies import FramesOnOffer, StopFrame
from bingo.ui.messages.requests import Act
from bingo.ui.messages.scene import CallPick, Frame, PickedCall, Picks, Scene
from bingo.ui.replies.visit import Visit

MOST_SECONDS = 2


def frame(visit: Visit) -> Frame:
    """A visit's controls, scene and pick."""
    view, controls = visit.view, visit.drawn_controls()
    call = visit.link.value(view.picks) if view.picks else 0
    scene, pick, step = view.scene(), view.pick(call), visit.why.step()
    if step:
        scene, pick = scene.replace(picture=step.picture), pick.replace(marks=())
    unseen = "" if view.for_guests else unseen_settings(visit.link, visit.controls, view.stated)
    return Frame(controls, view.arrangement(), scene, pick, call, visit.why.panel(step), unseen)


def blank_frame(visit: Visit) -> Frame:
    """A frame with a visit's controls, and no answer."""
    scene = Scene("No answer", (), ())
    return Frame(visit.drawn_controls(), visit.view.arrangement(), scene, CallPick())


def _stops(control: Control | None) -> Sequence[str]:
    shown = control and control.shown
    return shown.stops if isinstance(shown, SliderControl | PlayerControl) else ()


def _picked(visit: Visit) -> Field[int] | None:
    """The parameter that changes only the pick. A step of Why? may depend on it too."""
    return None if visit.why.steps else visit.view.picks


def picks(visit: Visit) -> Picks | None:
    """The pick at each stop of the chosen call's control, or None if there is no such control.

    The pick is all that changes with that call.
    """
    field = _picked(visit)
    if not field or not (control := visit.control(field.name)):
        return None
    calls = {stop: int(stop.replace(",", "")) for stop in _stops(control)}
    at = {stop: PickedCall(visit.view.pick(call), call) for stop, call in calls.items()}
    chosen = control.shown.value if visit.link.text(field) else None
    return Picks(field.name, at, chosen, tapped=isinstance(control.shown, SliderControl))


def on_offer(visit: Visit) -> FramesOnOffer | None:
    """The slider whose frames can be sent all at once, and their name.

    The name is the link's question without that slider or the chosen call, since neither changes
    them.
    """
    field, call = visit.view.live_slider(), _picked(visit)
    if not field or (question := visit.page.question_in(visit.link.given)) is None:
        return None
    moving = dict.fromkeys(each.name for each in (field, call) if each)
    return FramesOnOffer(field.name, f"{visit.page.path}?{write(edited(question, moving))}")


def at_each_stop(visit: Visit, slider: str) -> dict[str, StopFrame]:
    """A slider's frames with their picks, for as many stops as there is time for."""
    at, end = {}, process_time() + MOST_SECONDS
    for stop in _stops(visit.control(slider)):
        if process_time() > end:
            break
        report()
        moved, _ = visit.after(Act(slider, stop))
        at[stop] = StopFrame(frame(moved), picks(moved))
    return at
