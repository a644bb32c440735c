"""The view that replaces one that raised an error, so that a visitor is never stranded."""

from dataclasses import dataclass

from bingo.limits import BadInput
from bingo.ui.controls import Controls, button, setting
from bingo.ui.link import Choice, ReadLink, Real, Switch, Whole
from bingo.ui.messages.controls import MenuControl
from bingo.ui.messages.scene import Scene
from bingo.ui.scenes.page import Views
from bingo.ui.scenes.view import Table, View

FAULT = "Something went wrong on our side. Your settings are safe: try again, or change one."
TRY_AGAIN = button("retry", "Try again", {}, primary=True)


def error_message(error: Exception) -> str:
    """The message that a visitor is shown for an error."""
    return str(error) if isinstance(error, BadInput) else FAULT


def plain_controls(link: ReadLink) -> Controls:
    """A control for each simple setting that was read before the error, the visitor's own first."""
    fields = [each.field for name, each in link.used.items() if name == each.field.name]
    fields.sort(key=lambda field: field.name not in link.given)
    menus = (
        field for field in fields if isinstance(field, Choice) and not isinstance(field, Views)
    )
    return Controls(
        top=[setting(link, field, kind=MenuControl) for field in menus],
        side=[f for f in fields if isinstance(f, Whole | Real) and f.name != "why"],
        more=[f for f in fields if isinstance(f, Switch) and f.name not in ("projector", "bare")],
        answer=[button("afresh", "Start afresh", dict.fromkeys(link.given))],
    )


@dataclass(frozen=True)
class Failed(View):
    """The view of a link that could not be read. Asking it for an answer raises that error."""

    error: Exception
    has_why = False

    def controls(self, link: ReadLink) -> Controls:
        return plain_controls(link)

    def scene(self) -> Scene:
        raise self.error

    def table(self) -> Table:
        raise self.error
