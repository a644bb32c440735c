"""The three steps of an event, and how the whole of it goes from one's link to another's."""

from collections.abc import Hashable, Sequence
from dataclasses import replace
from typing import Any

from bingo.ui.kit import VIEW, Control, Progress
from bingo.ui.kit.controls import page_link
from bingo.ui.link import Changes, Field, Link, Switch
from bingo.ui.link.reading import Given, edited, write
from bingo.ui.link.seeds import DEAL, DRAW
from bingo.ui.views import game
from bingo.ui.views.event import plan, programme, settings
from bingo.ui.views.event.deck import Deck
from bingo.ui.views.event.settings import BOOKS, CAGE, CALLS, IN_CLASS, PRINTED, ROUND, SINGLE
from bingo.ui.views.game import variants

NAMES = {"plan": "Plan", "deal": "Make cards", "call": "Call"}
ON_PLAN = {"call": "called", "claim": "checking", "limit": "call", "claim_seconds": "claim"}
ON_PLAN["plan"] = VIEW
"""The parameters that have other names on /plan, where these meant something else already."""
ELSEWHERE = {there: name for name, there in ON_PLAN.items()}
IN_A_GAME = settings.CALL, CALLS, settings.CLAIM, settings.ANSWERS
IN_A_NIGHT = settings.WINS, settings.CLOCK, ROUND


def elsewhere(field: Field[Any]) -> Field[Any]:
    """One of the plan's parameters, as the other pages name it."""
    return replace(field, name=ELSEWHERE.get(field.name, field.name))


def named_for(path: str, field: Field[Any]) -> Field[Any]:
    """One of the event's parameters, as a page names it."""
    return replace(field, name=ON_PLAN.get(field.name, field.name)) if path == "plan" else field


PLAN_VIEW = Switch("plan", "The view of the plan", False)
PARAMETERS = (*map(elsewhere, plan.PARAMETERS), *settings.PARAMETERS, PLAN_VIEW)
TRAVELLING = {field.name for field in PARAMETERS} - {settings.SUMMARY.name}


def is_under_way(given: Given) -> bool:
    return any(field.name in given for field in (DRAW, CAGE, CALLS, settings.WINS))


def has_cards(given: Given) -> bool:
    return DEAL.name in given


def event_at(path: str, given: Given) -> Given:
    """The event in a page's link. Until it is under way, the plan's view says if it is a night."""
    if path != "plan":
        return {name: texts for name, texts in given.items() if name in TRAVELLING}
    event = event_at("", {ELSEWHERE.get(name, name): texts for name, texts in given.items()})
    link, view = Link(given), given.get(VIEW, ["evening"])[-1].lower()
    if view == "night" or (view == "solve" and link.read(plan.FIT) == "night"):
        text = link.text(plan.PROGRAMME) or plan.PROGRAMME.write(programme.usual_at(link))
        return edited(event, {plan.PROGRAMME.name: text, SINGLE.name: None})
    single = view == "evening" and link.text(plan.PROGRAMME) and not is_under_way(given)
    return edited(event, {SINGLE.name: "1"}) if single else event


def link_with(path: str, event: Given) -> Given:
    """A page's link for an event."""
    if path != "plan":
        return event
    night = plan.PROGRAMME.name in event and SINGLE.name not in event
    usual = {VIEW: ["night"]} if night else {}
    return usual | {ON_PLAN.get(name, name): texts for name, texts in event.items()}


class Hosting:
    """The section of the menu that the steps share."""

    name = "Host a game"

    def link_for(self, path: str, seen: Sequence[tuple[str, Given]]) -> Given:
        """The latest event. Back can lead to a link from before its deal or its calls, and going on
        from there must not lose them."""
        *earlier, event = (event_at(*each) for each in seen)
        for before in reversed(earlier):
            if DEAL.name not in event or event[DEAL.name] == before.get(DEAL.name):
                lost: list[Field[Any]] = [DEAL]
                lost += [] if is_under_way(event) else [DRAW, CAGE, *IN_A_GAME, *IN_A_NIGHT]
                if _cards(Link(event))[0] == _cards(Link(before))[0]:
                    event = {**{f.name: before[f.name] for f in lost if f.name in before}, **event}
        return link_with(path, event)

    def is_settled(self, given: Given) -> bool:
        return is_under_way(given) or PRINTED.name in given


SECTION = Hosting()


def to_page(
    id: str, label: str, link: Link, here: str, there: str, view: str = "", **props: object
) -> Control:
    """A link that takes the event to another page, also in a new tab."""
    changes: Changes = {VIEW: view} if view else {}
    event = edited(link_with(there, event_at(here, link.given)), changes)
    if "classroom" in (here, there):
        event = edited(
            event,
            {
                IN_CLASS.name: "1",
                VIEW: "class" if there == "classroom" else view or event.get(VIEW, [""])[-1],
            },
        )
        cleared = dict.fromkeys([*TRAVELLING, "lesson", "sheet"])
        changes = cleared | {name: texts[-1] for name, texts in event.items()}
    return page_link(id, label, there, changes, href=write(event), **props)


def links(link: Link, here: str) -> list[Control]:
    """A link to each step. A class's event is called in the classroom."""
    calling = "classroom" if IN_CLASS.name in link.given and here != "call" else "call"
    paths = "plan", "deal", calling
    return [
        to_page(f"to-{id}", f"{n}. {NAMES[id]}", link, here, path, "", current=path == here)
        for n, (id, path) in enumerate(zip(NAMES, paths, strict=True), start=1)
    ]


def _deck(link: Link) -> Deck:
    return Deck.read(link, game.read_setup(link, game.numbered, False))


def _cards(link: Link) -> tuple[Hashable, int]:
    return variants.in_strips(link, variants.read(link)[1]), link.read(DEAL)


def _calls(link: Link) -> Hashable:
    """What fixes a game's cards and calls. A latecomer, or another way to win, changes neither."""
    columns = game.read_setup(link, game.numbered).columns
    return _cards(link), columns, link.read(ROUND), link.text(DRAW)


def progress(path: str) -> list[Progress]:
    fields = ([named_for(path, field) for field in each] for each in (IN_A_GAME, IN_A_NIGHT))
    return list(map(Progress, fields, (_calls, _cards)))


def stamp(link: Link) -> str:
    """What tells one print from another."""
    fresh = Link(link.given)
    return _deck(fresh).code + ("-books" if fresh.read(BOOKS) else "")


def objection(before: Link, after: Link) -> str:
    """Cards that have been printed are not changed without a word."""
    printed = after.text(PRINTED)
    if not printed or printed != stamp(before) or printed == stamp(after):
        return ""
    return (
        f"That would change the cards that were printed as deal {_deck(Link(before.given)).code}."
    )
