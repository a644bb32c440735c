"""A page whose link holds an event, and the views that a host and a player have of it."""

from dataclasses import dataclass

from bingo.event.actions import NeedsConfirmation, Revise, apply
from bingo.event.model import Event
from bingo.ui.controls.game import listing
from bingo.ui.controls.game.variants import STRIPS
from bingo.ui.hosting import link as event_link
from bingo.ui.hosting import plan
from bingo.ui.hosting.deck import Deck
from bingo.ui.hosting.link import event_in, is_issued
from bingo.ui.hosting.plan import NIGHT, PROGRAMME
from bingo.ui.hosting.settings import (
    BOOKS,
    EVENT,
    HANDED_OUT,
    IN_CLASS,
    INVITED,
    ISSUED,
    REVISION,
    TITLE,
)
from bingo.ui.link import Changes, Link, Parameters, Reader, ReadLink
from bingo.ui.link.reading import Given, edited, write
from bingo.ui.link.seeds import DEAL, fresh
from bingo.ui.messages.replies import EventOnShow
from bingo.ui.scenes import VIEW, Page, View
from bingo.ui.scenes.page import Shared
from bingo.wording.numbers import counted, listed

FOR_PLAYERS = "The players’ link. It has the cards, and no calls or clues."


@dataclass(frozen=True)
class HostView(View):
    """A host's view of an event's cards. What it shares or downloads is the players' link."""

    deck: Deck
    has_why = False

    def title(self) -> str:
        return self.deck.title

    def shows_code(self) -> bool:
        """Whether it shows the players' link, which issues the cards."""
        return False

    def invites(self, shared: bool) -> bool:
        """Whether the players' link is about to be seen, on the page or in what is `shared`."""
        return (shared or self.shows_code()) and not self.deck.deal.too_short


@dataclass(frozen=True)
class GuestView(View):
    """A player's view. Its link holds the cards, and nothing else of the event."""

    deck: Deck
    has_why, for_guests = False, True

    def title(self) -> str:
        return self.deck.title


def revised(given: Given, changes: Changes) -> Given:
    """A link with some changes. If they change its event, that has the next revision."""
    after = edited(given, changes)
    if EVENT.name not in given or REVISION.name in changes or event_in(after) == event_in(given):
        return after
    return edited(after, {REVISION.name: str(Link(given).read(REVISION) + 1)})


def usual_view(path: str, link: Link) -> str | None:
    """The view in which a page shows a link's event."""
    if path == "plan":
        return "night" if plan.is_night(link) else None
    return "class" if path == "classroom" else None


def host_address(link: Link, path: str) -> str:
    """The address that opens a link's whole event on a page."""
    return f"{path}?{write(edited(event_in(link.given), {VIEW: usual_view(path, link)}))}"


def calling_path(link: Link) -> str:
    """The path of the page on which a link's event is called."""
    return "classroom" if IN_CLASS.name in link.given else "call"


def _issuing(link: ReadLink, invites: bool) -> Changes:
    """The changes that fix an issued deal: its defaults written out, and who may hold its cards.

    If the players' link is shown, that is everyone, and their phones have today's games.
    """
    off = [BOOKS, *link.applying(STRIPS)]
    fixed = {switch.name: "0" for switch in off} | plan.implied(link)
    deck = Deck.read(Reader(link.given))
    if deck.event.plan.night:
        fixed[PROGRAMME.name] = deck.on_phones[PROGRAMME.name]
    changes = {name: text for name, text in fixed.items() if name not in link.given}
    changes[ISSUED.name] = "1"
    if invites or not link.text(HANDED_OUT):
        changes[HANDED_OUT.name] = str(deck.deal.players)
    if invites:
        changes[INVITED.name] = plan.games_checksum(edited(link.given, changes))
    return changes


def _progress(event: Event) -> str:
    """How far an event has got, in a few words."""
    if not event.record.begun:
        return f"deal {event.deal.code}" if event.deal.issued else "no cards yet"
    return f"game {event.game:,}, {counted(len(event.called), 'call')}"


@dataclass(frozen=True, eq=False)
class EventPage(Page):
    """A page that keeps to the rules of an event, once its link has one."""

    def hosts(self, view: View) -> bool:
        """Whether a view is a step of hosting, which always has an event."""
        return not view.for_guests

    def asks(self, view: View) -> bool:
        return not isinstance(view, HostView | GuestView)

    def created(self, link: Link) -> Changes:
        """The changes that make a new event of a link. Revision 0 is not worth keeping yet."""
        changes = {
            EVENT.name: event_link.new_identity(),
            **({} if link.text(DEAL) else fresh(DEAL)),
        }
        fields: Parameters = TITLE, PROGRAMME, *listing.PARAMETERS
        if any(each.name in link.given for each in fields):
            changes[REVISION.name] = "1"
        return changes

    def completed(self, link: ReadLink, view: View, shared: bool) -> Given:
        """The link with an identity and a seed. Issued cards have their defaults written out."""
        if not self.hosts(view):
            return super().completed(link, view, shared)
        if not link.text(EVENT):
            return edited(link.given, self.created(link))
        given = edited(link.given, {} if link.text(DEAL) else fresh(DEAL))
        if isinstance(view, HostView) and not plan.is_decided(link):
            given = edited(given, {NIGHT.name: "0"})
        invites = isinstance(view, HostView) and view.invites(shared)
        return revised(given, _issuing(link, invites)) if invites or is_issued(given) else given

    def checked(self, link: ReadLink, view: View, changes: Changes) -> Changes:
        """Asks first if changes to an issued event's plan or deal would spoil it.

        A view that only asks a question never writes into an issued event.
        """
        after = edited(link.given, changes)
        if view.for_guests or not is_issued(link.given) or event_in(after) == event_in(link.given):
            return changes
        (old, _), (new, _) = event_link.read(Reader(link.given)), event_link.read(Reader(after))
        outcome = apply(old, Revise(new.plan, new.deal))
        if not self.hosts(view):
            other = outcome if isinstance(outcome, Event) else outcome.event
            fresh_start = Event("", other.plan, other.deal)
            outcome = NeedsConfirmation("That would change the class game.", fresh_start)
        if isinstance(outcome, Event) and outcome.record == old.record:
            return changes
        return event_link.changes_for(old, outcome, changes)

    def changed(self, given: Given, changes: Changes) -> Given:
        after = super().changed(given, changes)
        gone = dict.fromkeys(given.keys() - after.keys())
        return revised(given, {**gone, **changes})

    def resumed(self, own: Given, latest: Given) -> Given:
        """The latest event, with this page's own settings if it was left with the same one."""
        event = event_in(latest)
        if own and own.get(EVENT.name) == latest.get(EVENT.name):
            return {**edited(own, dict.fromkeys(event_link.NAMES)), **event}
        if EVENT.name not in latest:
            return own or event
        return edited(event, {VIEW: usual_view(self.path, Link(latest))})

    def question_in(self, given: Given) -> Given | None:
        if is_issued(given):
            return None
        anyones = {EVENT.name: "any", REVISION.name: None, DEAL.name: None}
        return edited(given, anyones) if EVENT.name in given else given

    def shared(self, link: ReadLink, view: View, settings: Given) -> Shared:
        """The players' link where cards are shown, and else the question without its event."""
        if isinstance(view, GuestView):
            return Shared(view.deck.invitation, embeds=False)
        if not link.text(EVENT):
            return super().shared(link, view, settings)
        deck = Deck.read(Reader(link.given))
        held = ["the cards", "the clues" * deck.deal.words.has_clues, "the calls and the winners"]
        about = f"It opens the whole event, with {listed(filter(None, held))} so far."
        host = host_address(link, self.path), f"{about} Keep it to yourself."
        if isinstance(view, HostView) and deck.invitation:
            return Shared(deck.invitation, FOR_PLAYERS, False, host)
        private = {DEAL.name: None} if self.hosts(view) or link.named("series") else {}
        return Shared(f"{self.path}?{write(edited(settings, private))}", host=host)

    def event(self, link: ReadLink, view: View) -> EventOnShow | None:
        if not link.text(EVENT):
            return None
        deck = view.deck if isinstance(view, HostView) else Deck.read(Reader(link.given))
        event, setup = deck.event, deck.setup
        path = calling_path(link) if event.record.begun else self.path
        is_all_out = event.deal.issued == event.deal.players
        games = counted(len(event.plan.games), "game") if event.plan.night else ""
        about = filter(None, [setup.crowd, games, _progress(event)])
        return EventOnShow(
            event.plan.title or setup.variant.title(setup.card),
            ", ".join(about),
            path,
            usual_view(path, link) or "",
            hosting=self.hosts(view),
            hands_out=isinstance(view, HostView) and view.invites(True) and not is_all_out,
        )
