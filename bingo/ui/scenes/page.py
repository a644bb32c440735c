"""A page: its parameters, its views, and the progress that its link can hold."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from bingo.ui.controls import Control, setting
from bingo.ui.link import Changes, Choice, Field, Reader, ReadLink
from bingo.ui.link.reading import Given, edited, write
from bingo.ui.link.seeds import fresh
from bingo.ui.messages.replies import EventOnShow
from bingo.ui.scenes.view import View

VIEW = "view"
"""The parameter that chooses among a page's views."""
CLOCK = "clock"
"""The parameter that gets the visitor's time of day, from the acts that carry it."""


@dataclass(frozen=True)
class ViewTab:
    """A view's entry in its page: its tab's name, that name on a phone, and how it is read."""

    name: str
    short: str
    read: Callable[[Reader], View]
    opening: Callable[[ReadLink], Changes] = lambda link: {}
    """The changes that a tap on its tab makes, besides choosing it."""


@dataclass(frozen=True)
class Views(Choice):
    """The choice among a page's views. Once it is read, the page shows a tab for each."""

    tabs: Mapping[str, ViewTab] = field(default_factory=dict)

    def open(self, reader: Reader) -> View:
        """The view that a link chooses, with its settings."""
        return self.tabs[reader.read(self)].read(reader)

    def control(self, link: ReadLink) -> Control | None:
        """The row of tabs."""

        def act(text: str) -> Changes:
            return {**self.tabs[self.parse(text)].opening(link), self.name: self.parse(text)}

        return replace(row, act=act) if (row := setting(link, self)) else None


def views(**tabs: ViewTab) -> Views:
    """A page's views, by their names in the link. The first is the default."""
    names, short = {id: tab.name for id, tab in tabs.items()}, [t.short for t in tabs.values()]
    return Views(VIEW, "View", next(iter(tabs)), names, short, tabs=tabs)


@dataclass(frozen=True)
class Progress:
    """Parameters that say how far one game has got, and how to tell which game that is."""

    fields: Sequence[Field[Any]]
    game: Callable[[Reader], Hashable]

    def cleared(self, before: Given, changes: Changes) -> Changes:
        """The further changes that clear it, if `changes` lead to another game."""
        held = [each.name for each in self.fields if each.name in before]
        if held and self.game(Reader(before)) != self.game(Reader(edited(before, changes))):
            return dict.fromkeys(held)
        return {}


class Shared(NamedTuple):
    """What Share gives: an address, and for an event a second one that is only for its host."""

    address: str
    about: str = ""
    """A sentence on what the address holds, if that is not just the page."""
    embeds: bool = True
    host: tuple[str, str] | None = None
    """The host's own address, and a sentence on what it holds."""


@dataclass(frozen=True, eq=False)
class Page:
    """One path of the app. `read` makes a view from a link.

    Its methods are those of a page that asks a question, whose link any control may change.
    A page that holds an event overrides them.
    """

    path: str
    name: str
    question: str
    parameters: Sequence[Field[Any]]
    read: Callable[[Reader], View]
    progress: Sequence[Progress] = ()
    section: str = ""
    """The entry in the menu that it shares with other pages, if it has none of its own."""
    in_menu: bool = True
    upgrade: Callable[[Given], Given] = lambda given: given
    """Turns a link of an earlier release into today's form."""
    reveals: Sequence[Field[Any]] = ()
    """The parameters that show a hidden answer, which a link for pupils leaves out."""
    lists_events: bool = False
    """Whether it offers to continue the events that the browser has kept."""

    def asks(self, view: View) -> bool:
        """Whether a view asks a question, which a teacher could set for pupils."""
        return True

    def opened(self, given: Given) -> Given:
        """A link that has arrived, in today's form."""
        return self.upgrade(given)

    def completed(self, link: ReadLink, view: View, shared: bool) -> Given:
        """The link with whatever its view needs and it lacks. It may be about to be `shared`."""
        return edited(link.given, fresh(*(each for each in view.needs() if not link.text(each))))

    def checked(self, link: ReadLink, view: View, changes: Changes) -> Changes:
        """The changes to make for a control's own. It raises Unconfirmed to ask the visitor."""
        return changes

    def changed(self, given: Given, changes: Changes) -> Given:
        """The link with some changes, and without the progress of a game that they leave."""
        for progress in self.progress:
            changes = {**progress.cleared(given, changes), **changes}
        return edited(given, changes)

    def continues(self, page: "Page", given: Given) -> bool:
        """Whether a page's link holds what this page shows."""
        return (page.section or page) == (self.section or self)

    def resumed(self, own: Given, latest: Given) -> Given:
        """The link to return to, from this page's last one and the latest that it continues."""
        return own

    def question_in(self, given: Given) -> Given | None:
        """The link without what is one visitor's own; or None if its game can no longer change."""
        return given

    def shared(self, link: ReadLink, view: View, settings: Given) -> Shared:
        """What Share gives, from the `settings` that apply."""
        return Shared(f"{self.path}?{write(settings)}")

    def event(self, link: ReadLink, view: View) -> EventOnShow | None:
        """What the browser needs in order to keep the link's event, if it has one."""
        return None
