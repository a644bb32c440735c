"""Upgrades a released link as it arrives. No other module knows the old forms.

In link format 1, games shared the settings of a card, and a lesson's games had a parameter of
their own. An event of format 1 has no `event`. Its calls were a count, `call`, into an order that
`draw` or the seed fixed, its prizes had only the call of their claim, and /plan had other names for
four parameters. Someone who types a link by hand writes these forms too.
"""

import re
from dataclasses import replace
from hashlib import sha256

from bingo.dealing.numbered import calls_of, drawn_calls, most_numbered
from bingo.event.model import Event, Record, Tie, Win
from bingo.limits import MAX_BALLS
from bingo.simulation.dealt import CalledGame
from bingo.ui.controls import game
from bingo.ui.controls.game import variants
from bingo.ui.hosting import link as event_link
from bingo.ui.hosting import plan
from bingo.ui.hosting.plan import FIT, NIGHT, PROGRAMME
from bingo.ui.hosting.settings import (
    BOOKS,
    CAGE,
    CALLS,
    EVENT,
    IN_CLASS,
    ISSUED,
    PLAYERS,
    REVISION,
    ROUND,
    WINS,
)
from bingo.ui.link import Link, Reader, Switch, Whole
from bingo.ui.link.fields import NO, YES
from bingo.ui.link.parking import parked
from bingo.ui.link.reading import Given, edited, write
from bingo.ui.link.seeds import DEAL
from bingo.ui.scenes import VIEW

DRAW = Whole("draw", "", 0, 0, 10**15)
CALL = Whole("call", "", 0, 0, MAX_BALLS)
SINGLE = Switch("single", "", False)
ON_PLAN = {"called": "call", "checking": "claim", "call": "limit", "claim": "claim_seconds"}
"""The names that /plan had, and those that the other pages had for the same parameters."""
GONE = DRAW.name, CALL.name, SINGLE.name, "printed", "plan"
OWN_TO = {"claim": ("call", "classroom"), "summary": ("call", "classroom"), "edit": ("plan",)}
"""The parameters that every step carried, and the only pages that have them now."""
UNDER_WAY = DRAW.name, CAGE.name, CALLS.name, WINS.name
PLAYING = "independence", "paradox"
"""The lessons that counted their games in `played_independence` and `played_paradox`."""
_WIN = re.compile(r"(\d{1,7})\.(\w{1,12})\.(\d{1,4})\.(\d{1,4})")


def _last(given: Given, name: str) -> str:
    return given.get(name, [""])[-1].lower()


def _has_any(given: Given, *names: str) -> bool:
    return any(name in given for name in names)


def for_game(given: Given, usual: str = variants.GAME.default) -> Given:
    """A link in which each game has its own copy of the card's settings that they once shared."""
    chosen, owned = Link(given).read(replace(variants.GAME, default=usual)), variants.PARKING.owned
    loose = [each for each in variants.DESIGN if each.name in given and each not in owned[chosen]]
    has_cells = variants.FREE.name in given and _last(given, variants.FREE.name) not in YES + NO
    if chosen == "list" and has_cells:
        loose.append(variants.FREE)
    if not loose:
        return given
    upgraded = dict(edited(given, {each.name: None for each in loose}))
    for owner in sorted({"uk90", "list", variants.CUSTOM} - {chosen}):
        for field in variants.VARIANTS[owner].owns:
            if field.name in given and not (
                owner == "list" and field is variants.FREE and has_cells
            ):
                upgraded.setdefault(parked(field, owner), given[field.name])
    return upgraded


def for_grid(given: Given) -> Given:
    """A link to /grid, in which the number of a step of Why? has become that step's name."""
    steps = ["crossings"] * (_last(given, "lines") != "1") + ["left"]
    steps += ["diagonals"] * (_last(given, "diagonals") not in NO) + ["sizes"]
    names = dict(zip("234", [*steps[1:], "sizes", "sizes"], strict=False))
    return edited(given, {"why": name}) if (name := names.get(_last(given, "why"))) else given


def _lessons_games(given: Given) -> Given:
    """A link in which a lesson's games wait as its other settings do."""
    lesson, upgraded = _last(given, "lesson") or "play", dict(given)
    plays = lesson == "play" or (lesson in PLAYING and f"played_{lesson}" not in given)
    if not plays and "games" in given:
        upgraded["games_play"] = upgraded.pop("games")
    for each in PLAYING:
        if texts := upgraded.pop(f"played_{each}", None):
            upgraded["games" if each == lesson else f"games_{each}"] = texts
    return upgraded


def _is_class_game(old: Given) -> bool:
    return _last(old, VIEW) == "class" and _last(old, "lesson") in ("", "play")


def _night(path: str, old: Given) -> str | None:
    """The value of `night`, or None for a plan that has not said. Plan's tab used to decide."""
    view, given = _last(old, VIEW) or "evening", PROGRAMME.name in old
    if path == "plan":
        if view == "night" or (view == "solve" and _last(old, FIT.name) == "night"):
            return "1"
        if not given and DEAL.name not in old:
            return None
        if view == "evening" and not _has_any(old, *UNDER_WAY, "printed"):
            return "0"
    return "1" if given and not Link(old).read(SINGLE) else "0"


def _old_defaults(path: str, old: Given) -> Given:
    """The link with the defaults that it had spelled out, where an event's now differ."""
    given = edited(old, {NIGHT.name: None if NIGHT.name in old else _night(path, old)})
    given = {**given, **old}
    today = plan.implied(Link(edited(given, {EVENT.name: "any"})))
    defaults = {variants.STRIPS.name: "0", game.EACH.name: "1"}
    if DEAL.name in old:  # With no seed it has no cards yet, so it may have books.
        defaults[BOOKS.name] = "0"
    if variants.STRIPS.name not in old:
        del defaults[game.EACH.name]
    return {**{name: [text] for name, text in defaults.items() if name in today}, **given}


def _cards_each(old: Given) -> Given:
    """The link with the cards each that it dealt. Too large a deal used to cut those."""
    if game.EACH.name not in old:
        return old
    reader = Reader(old)
    setup = game.read_setup(reader, game.numbered, False, PLAYERS)
    most, players = most_numbered(setup.card), reader.finish().used[PLAYERS.name].requested
    each = most // min(most, players)
    return edited(old, {game.EACH.name: str(each)}) if each < setup.each else old


def _order(event: Event, old: Given, number: int) -> tuple[int, ...]:
    """All the calls that a game was to have."""
    link, balls = Link(old), event.deal.card.total_balls
    drawing, key = (
        (drawn_calls, link.read(DRAW)) if link.text(DRAW) else (calls_of, event.deal.seed)
    )
    called = set(event.plan.balls)
    return tuple(ball for ball in drawing(balls, key, number) if ball in called)


def _win(
    event: Event, calls: tuple[int, ...], number: int, stage: str, call: int, card: int
) -> Win:
    """A prize, with the call on which its card was completed where the calls are known."""
    deal, completed = event.deal, call
    prize = next((each for each in event.plan.prizes(number) if each.stage == stage), None)
    if prize and calls and 0 < card <= most_numbered(deal.card):
        numbers = deal.cards(card, number)[-1:]
        completed = min(call, *CalledGame(deal.card, prize.pattern, calls[:call]).won_on(numbers))
    return Win(number, stage, card, card and deal.holder(card), completed, call)


def _with_ties(event: Event, wins: list[Win]) -> tuple[Win, ...]:
    """The wins, marked as shared where more cards won a stage than it had prizes."""
    stages: dict[tuple[int, str], list[Win]] = {}
    for win in wins:
        stages.setdefault((win.game, win.stage), []).append(win)

    def tie(win: Win) -> Tie:
        counts = (each.count for each in event.plan.prizes(win.game) if each.stage == win.stage)
        every = stages[win.game, win.stage]
        tied = [each for each in every if each.claimed == every[-1].claimed]
        return Tie.SHARED if len(every) > next(counts, 1) and win in tied and tied[1:] else Tie.NONE

    return tuple(replace(win, tie=tie(win)) for win in wins)


def _record(event: Event, old: Given, by_hand: bool) -> Record:
    """The calls made so far and the prizes. An earlier game has the calls up to its last prize."""
    now, found = event.game, map(_WIN.fullmatch, _last(old, WINS.name).split("-"))
    claims = [(max(1, int(m[1])), m[2], int(m[3]), int(m[4])) for m in found if m]
    made = len(event.called) if by_hand else Link(old).read(CALL)
    if all(number <= now for number, *_ in claims):  # The link kept a prize whose call was undone.
        claims = [each for each in claims if each[0] != now or each[2] <= made]
    counts = {now: made}
    for number, _, call, _ in claims:
        counts[number] = max(call, counts.get(number, 0))
    calls = {now: event.called}
    if not by_hand:
        calls = {number: _order(event, old, number)[:count] for number, count in counts.items()}
    wins = [_win(event, calls.get(each[0], ()), *each) for each in claims]
    return Record(now, calls, _with_ties(event, wins))


def _with_record(given: Given, old: Given) -> Given:
    by_hand = Link(old).read(CAGE, default=CALLS.name in old)
    event, _ = event_link.read(Reader(edited(given, {WINS.name: None})))
    changes = {**event_link.written(_record(event, old, by_hand)), CAGE.name: "1" * by_hand}
    if not all(map(_WIN.fullmatch, _last(old, WINS.name).split("-"))):
        changes[WINS.name] = _last(old, WINS.name)  # It gets a note when it is read.
    return edited(given, changes)


def _renamed(path: str, given: Given) -> Given:
    """The link with the names that its parameters have now. A bare claim used to be a card's."""
    if path == "plan":
        given = {ON_PLAN.get(name, name): texts for name, texts in given.items()}
    if re.fullmatch(r"0*[1-9]\d*", claim := _last(given, "claim")) and game.EACH.name in given:
        given = edited(given, {"claim": f"card{claim}"})
    return edited(given, {name: None for name, pages in OWN_TO.items() if path not in pages})


def for_guest(given: Given) -> Given:
    """A player's link, in today's form."""
    single = {NIGHT.name: "0"} if Link(given).read(SINGLE) else {}
    return edited(_renamed("deal", _cards_each(for_game(given))), dict.fromkeys(GONE) | single)


def for_host(path: str, given: Given) -> Given:
    """A host's link, in today's form. One with a seed is the same event whenever it is opened."""
    if EVENT.name in given:
        return given
    old = _renamed(path, for_game(_lessons_games(given) if path == "classroom" else given))
    started = _has_any(old, *UNDER_WAY, CALL.name, ROUND.name)
    if path == "classroom":
        if not (_is_class_game(old) or started or "printed" in old):
            return edited(old, dict.fromkeys(GONE))
        if _has_any(old, "games", "watch", "at"):
            started = True
    if started and DEAL.name not in old and path == "classroom":
        old = edited(old, {DEAL.name: str(DEAL.default)})
    if DEAL.name in old and (path != "plan" or started or "printed" in old):
        old = _cards_each(old)
    new = edited(_old_defaults(path, old), dict.fromkeys(GONE))
    if started:
        new = _with_record(new, old)
    if DEAL.name not in old:
        return new
    code_shown = path == "classroom" and _is_class_game(old)
    issued = code_shown or _has_any(old, *UNDER_WAY, CALL.name, "printed")
    new = edited(new, {ISSUED.name: "1"} if issued else {})
    new = edited(new, {IN_CLASS.name: "1"} if path == "classroom" else {})
    text = write(dict(sorted(event_link.event_in({**old, **new}).items())))
    identity = sha256(f"{text} {_last(old, DRAW.name)}".encode()).hexdigest()[:10]
    return edited(new, {EVENT.name: identity, REVISION.name: "1"})
