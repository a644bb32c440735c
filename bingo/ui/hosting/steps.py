"""The three steps of an event, and the links that take the whole of it from one to another."""

from bingo.ui.controls import Control, page_link
from bingo.ui.hosting import plan
from bingo.ui.hosting.link import NAMES as EVENT_NAMES
from bingo.ui.hosting.link import event_in
from bingo.ui.hosting.page import calling_path, usual_view
from bingo.ui.link import Link
from bingo.ui.link.reading import edited, write
from bingo.ui.scenes import VIEW

NAMES = {"plan": "Plan", "deal": "Make cards", "call": "Call"}
SECTION = "Host a game"


def to_page(id: str, label: str, link: Link, path: str, view: str = "", **props: object) -> Control:
    """A link that takes the event to another page, also in a new tab.

    Leaving Plan decides whether a new event is a night.
    """
    event = event_in(link.given)
    if path != "plan" and not plan.is_decided(link):
        event = edited(event, {plan.NIGHT.name: plan.NIGHT.write(plan.is_night(link))})
    there = edited(event, {VIEW: view or usual_view(path, link)})
    cleared = dict.fromkeys([*EVENT_NAMES, VIEW, "lesson", "sheet", "summary"])
    changes = cleared | {name: texts[-1] for name, texts in there.items()}
    direct = path != "classroom"  # The classroom has settings of its own to return to.
    return page_link(id, label, path, changes, href=write(there), direct=direct, **props)


def links(link: Link, here: str) -> list[Control]:
    """A link to each step. A class's event is called in the classroom."""
    calling = "call" if here == "call" else calling_path(link)
    paths = "plan", "deal", calling
    return [
        to_page(f"to-{id}", f"{n}. {NAMES[id]}", link, path, current=path == here)
        for n, (id, path) in enumerate(zip(NAMES, paths, strict=True), start=1)
    ]
