"""A page: its parameters, its views, and the progress that its link can hold."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Protocol

from bingo.ui.kit.scene import View
from bingo.ui.link import Changes, Choice, Field, Link
from bingo.ui.link.reading import Given, edited

VIEW = "view"
"""The parameter that chooses among a page's views."""


@dataclass(frozen=True)
class ViewTab:
    """A view's entry in its page: its tab's name, that name on a phone, and how it is read."""

    name: str
    short: str
    read: Callable[[Link], View]


@dataclass(frozen=True)
class Views(Choice):
    """The choice among a page's views. Once it is read, the page shows a tab for each."""

    tabs: Mapping[str, ViewTab] = field(default_factory=dict)

    def open(self, link: Link) -> View:
        """The view that a link chooses, with its settings."""
        return self.tabs[link.read(self)].read(link)


def views(**tabs: ViewTab) -> Views:
    """A page's views, by their names in the link. The first is the default."""
    names, short = {id: tab.name for id, tab in tabs.items()}, [t.short for t in tabs.values()]
    return Views(VIEW, "View", next(iter(tabs)), names, short, tabs=tabs)


@dataclass(frozen=True)
class Progress:
    """Parameters that say how far one game has got, and how to tell which game that is."""

    fields: Sequence[Field[Any]]
    game: Callable[[Link], Hashable]

    def cleared(self, before: Given, changes: Changes) -> Changes:
        """The further changes that clear it, if `changes` lead to another game."""
        held = [each.name for each in self.fields if each.name in before]
        if held and self.game(Link(before)) != self.game(Link(edited(before, changes))):
            return dict.fromkeys(held)
        return {}


class Section(Protocol):
    """Pages that share one entry in the menu, and whose links all hold the same things."""

    name: str

    def link_for(self, path: str, seen: Sequence[tuple[str, Given]]) -> Given:
        """One page's link, from its pages' paths and links as they were left, the latest last."""

    def is_settled(self, given: Given) -> bool:
        """Whether what is changed on other pages must no longer be carried in."""


@dataclass(frozen=True, eq=False)
class Page:
    """One path of the app. `read` makes a view from a link."""

    path: str
    name: str
    question: str
    parameters: Sequence[Field[Any]]
    read: Callable[[Link], View]
    progress: Sequence[Progress] = ()
    section: Section | None = None
    in_menu: bool = True
    also: Callable[[Link, Changes], Changes] = lambda link, changes: {}
    """The further changes that an act's own bring with them."""
    objection: Callable[[Link, Link], str] = lambda before, after: ""
    """Why a visitor should think again before going from one link to another."""
    shared_whole: Callable[[Given], bool] = lambda given: False
    """Whether Share keeps a link's dormant settings too."""
    guarded_by: Sequence[str] = ()
    """The parameters without which it has no objection."""
