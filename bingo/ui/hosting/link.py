"""The one module that turns a link into an event, and an event back into a link.

Each parameter has the same name on every page. Controls write the plan and the deal, and the
browser appends to `calls`. Everything else in the record is written here.
"""

from dataclasses import replace
from secrets import token_hex

from bingo.event.actions import Action, NeedsConfirmation, apply
from bingo.event.deal import Deal
from bingo.event.model import Event, Plan, Prize, Record
from bingo.limits import BadInput
from bingo.planning import Party
from bingo.ui.controls import Unconfirmed, game
from bingo.ui.controls.game import Setup, pattern_picker
from bingo.ui.hosting import plan, programme, settings
from bingo.ui.hosting.settings import (
    BOOKS,
    CALLS,
    EVENT,
    HANDED_OUT,
    INVITED,
    ISSUED,
    OTHER_CALLS,
    PLAYERS,
    ROUND,
    TITLE,
    WINNER_NAMES,
    WINS,
    WON_NAMES,
)
from bingo.ui.link import Changes, Link, Parameters, Reader, Whole
from bingo.ui.link.reading import LONGEST_VALUE, Given
from bingo.ui.link.seeds import DEAL, fresh
from bingo.wording.numbers import counted

PARAMETERS: Parameters = (*plan.PARAMETERS, *settings.PARAMETERS)
NAMES = frozenset(field.name for field in PARAMETERS)
OWN_STAGE = "own"
STAYS = "It can be done in a new event, and this one stays under Your events."


def event_in(given: Given) -> Given:
    """The parameters of a link that belong to its event, and not to its page."""
    return {name: texts for name, texts in given.items() if name in NAMES}


def is_issued(given: Given) -> bool:
    """Whether people may hold the cards of a link's event."""
    return Link(given).read(ISSUED) or CALLS.name in given or WINS.name in given


def new_identity() -> str:
    """An identity that no other event has."""
    return token_hex(5)


def _one_game(reader: Reader, setup: Setup, party: Party) -> tuple[Prize, ...]:
    """The prizes of a single game. Each stage is known by its pattern."""
    ids = {
        way: id
        for slanted in (False, True)
        for id, way in programme.patterns_for(setup, slanted).items()
    }
    stage, name = ids.get(setup.pattern, OWN_STAGE), reader.read(plan.PRIZE_NAME)
    every = {
        id: Prize(id, pattern_picker.name_of(each.pattern, setup.card), each.pattern, 1, each)
        for each in (party.stage_games() if plan.read_stages(reader, setup) else ())
        if (id := ids.get(each.pattern))
    }
    every[stage] = Prize(stage, setup.way, setup.pattern, party.prizes, setup.game, name)
    return tuple(every.values())


def _plan(reader: Reader, whole: Setup, came: tuple[int, ...]) -> Plan:
    setup, title = plan.in_play(whole, came), reader.read(TITLE)
    balls, players = tuple(setup.ball_names()[1:]), came or range(1, setup.players + 1)
    if not plan.is_night(reader.link):
        party = plan.read_party(reader, setup)
        return Plan((_one_game(reader, setup, party),), party, balls, players, title)
    (entries, night), names = plan.read_night(reader, setup), reader.read(plan.PRIZE_NAMES)
    games = []
    for place in night.places:
        prizes = []
        for (id, count), stage in zip(entries[place], night.programme[place], strict=True):
            way, name = programme.stage_name(id, setup.card), names.get(f"{place + 1}.{id}", "")
            prizes.append(Prize(id, way, stage.pattern, count, night.game(stage), name))
        games.append(tuple(prizes))
    return Plan(tuple(games), night, balls, players, title)


def _record(reader: Reader, planned: Plan) -> Record:
    games = len(planned.games)
    last = {"most": games, "why_most": f"the night has {counted(games, 'game')}"}
    number = reader.read(ROUND, **(last if planned.night else {}))
    given, balls = [ball for run in reader.read(CALLS) for ball in run], set(planned.balls)
    called = tuple(dict.fromkeys(ball for ball in given if ball in balls))
    if left := len(given) - len(called):
        why = "repeated or not in this game"
        reader.explain(CALLS, f"Left out {counted(left, 'call')}, as {why}.")
    names, prizes = reader.read(WINNER_NAMES), reader.read(WON_NAMES)
    named = tuple(
        replace(win, name=names.get(str(place), ""), prize=prizes.get(str(place), ""))
        for place, win in enumerate(reader.read(WINS), start=1)
    )
    return Record(number, {**reader.read(OTHER_CALLS), number: called}, named)


def read(reader: Reader, crowd: Whole = PLAYERS) -> tuple[Event, Setup]:
    """The event at a link, and its game with the names that the visitor knows it by."""
    night = plan.is_night(reader.link)
    setup, came = plan.read_crowd(reader, game.numbered, not night, crowd)
    deal = Deal(
        reader.read(DEAL),
        setup.card,
        setup.players,
        setup.each,
        setup.words,
        books=night and reader.read(BOOKS),
        ascending=not setup.variant.has_patterns,
        issued=(reader.read(HANDED_OUT) or setup.players) if is_issued(reader.link.given) else 0,
    )
    planned = _plan(reader, setup, came)
    return Event(reader.text(EVENT) or "", planned, deal, _record(reader, planned)), setup


def written(record: Record) -> Changes:
    """A record as a link holds it."""
    others = {number: balls for number, balls in record.calls.items() if number != record.game}
    wins = {str(place): win for place, win in enumerate(record.wins, start=1)}
    texts = {
        ROUND.name: str(record.game) if record.game > 1 else "",
        CALLS.name: CALLS.write((record.calls.get(record.game, ()),)),
        OTHER_CALLS.name: OTHER_CALLS.write(others),
        WINS.name: WINS.write(record.wins),
        WINNER_NAMES.name: WINNER_NAMES.write({place: win.name for place, win in wins.items()}),
        WON_NAMES.name: WON_NAMES.write({place: win.prize for place, win in wins.items()}),
    }
    if max(map(len, texts.values())) > LONGEST_VALUE:
        raise BadInput("A link has no room for more. Under More, start again with the same cards.")
    return texts


def _started(old: Event, new: Event) -> Changes:
    """The changes that start a new event. Other cards get another seed, and so another code."""
    changes: dict[str, str | None] = dict.fromkeys(field.name for field in settings.RECORD)
    changes |= {EVENT.name: new_identity(), ISSUED.name: "1" if new.deal.issued else None}
    changes[HANDED_OUT.name] = str(new.deal.issued or "")
    if not new.deal.has_cards_of(old.deal):
        changes[INVITED.name] = None
        changes |= fresh(DEAL) if new.deal.seed == old.deal.seed else {}
    return changes


def changes_for(before: Event, outcome: Event | NeedsConfirmation, also: Changes) -> Changes:
    """The changes for an action's outcome, with `also`. A question raises Unconfirmed."""
    if isinstance(outcome, Event):
        return {**also, **written(outcome.record)}
    if outcome.event.identity:
        changes = {**also, **written(outcome.event.record)}
        game = outcome.event.game
        yes = "Finish anyway" if game == before.game else f"Go to game {game:,}"
        raise Unconfirmed(outcome.reason, changes, yes, "Play on")
    changes = {**also, **_started(before, outcome.event)}
    raise Unconfirmed(f"{outcome.reason} {STAYS}", changes, "Start a new event", "Keep this one")


def acted(event: Event, also: Changes, *actions: Action) -> Changes:
    """The changes for some actions in turn. Only the last of them may raise a question."""
    outcome: Event | NeedsConfirmation = event
    for action in actions:
        assert isinstance(outcome, Event)
        outcome = apply(outcome, action)
    return changes_for(event, outcome, also)
