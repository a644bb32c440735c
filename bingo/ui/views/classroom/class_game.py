"""A game for the whole class: the caller, with a deal and calls of its own."""

from bingo.ui.kit import VIEW, View
from bingo.ui.link import Changes, Link
from bingo.ui.link.seeds import DEAL, DRAW, SEED, fresh
from bingo.ui.views import call
from bingo.ui.views.call.desk import Venue
from bingo.ui.views.classroom import settings
from bingo.ui.views.classroom.lessons.view import picker
from bingo.ui.views.classroom.settings import AT, GAMES, SERIES, WATCH
from bingo.ui.views.event.settings import CALL, IN_CLASS, ROUND


def read(link: Link) -> View:
    """A link of format 1 keeps its cards and calls, even those of the default seed."""
    is_new = not any(map(link.text, (DEAL, GAMES, WATCH, AT, CALL, ROUND)))
    venue = Venue("classroom", lambda link: [picker(link)], [DEAL, DRAW] if is_new else [])
    return call.read(link, venue, settings.PLAYERS)


def on_entering(link: Link, changes: Changes) -> Changes:
    """A new class game gets its own calls and cards, and the simulated games keep theirs."""
    if changes.get(VIEW) != "class" or IN_CLASS.name in changes:
        return {}
    if any(map(link.text, (DRAW, CALL, ROUND))):
        return {}
    if link.text(DEAL):
        return fresh(DRAW)
    return {**fresh(DEAL, DRAW), SERIES.name: link.text(SERIES) or str(SEED.default)}
