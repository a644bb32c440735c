"""The controls on Plan that act on the event as a whole."""

from bingo.ui.controls import Control, Row, button, link_to
from bingo.ui.hosting import plan
from bingo.ui.hosting.plan import NIGHT
from bingo.ui.link import ReadLink


def host_instead(link: ReadLink, night: bool) -> Control | None:
    """The button that makes the event a night, or one game, where it is now the other."""
    if not plan.is_decided(link) or plan.is_night(link) == night:
        return None
    label = "Host this night" if night else "Host just this game"
    other = "one game" if night else "a whole night"
    return button("host", f"{label}, not {other}", {NIGHT.name: NIGHT.write(night)}, primary=True)


def more(link: ReadLink) -> Row:
    """The controls that end the list under More."""
    return [
        plan.came_box(link),
        link_to("new", "Start a new event", "plan"),
    ]
