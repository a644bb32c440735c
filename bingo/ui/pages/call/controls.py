"""The caller's controls. The browser makes the calls, and each other act is an event's action."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import accumulate
from typing import Any

from bingo.event.actions import Action, Award, Finish, GoToGame, Restart, UndoPrize
from bingo.event.model import Prize
from bingo.limits import MAX_CLASS_GAMES, MAX_NAME, BadInput
from bingo.ui import pictures
from bingo.ui.controls import Control, Controls, Row, button, game, new_deal, setting
from bingo.ui.controls.game import pattern_picker, variants
from bingo.ui.hosting import plan, steps
from bingo.ui.hosting.deck import Deck
from bingo.ui.hosting.fields import ANYONE, checked_name
from bingo.ui.hosting.link import acted
from bingo.ui.hosting.settings import ANSWERS, CAGE, ISSUED, ODDS, ROUND
from bingo.ui.link import Changes, ReadLink
from bingo.ui.link.seeds import DEAL
from bingo.ui.messages.controls import BoxControl, ButtonControl, CallerControl, CountControl
from bingo.ui.pages.call.claims import cards_meant
from bingo.ui.pages.call.desk import Desk
from bingo.ui.pages.call.settings import CLAIM, CLAIMANTS, NO_CLAIM, SUMMARY, TO_THE_CALLS

ANY_WINNER = button(
    "anyone",
    "Any winner?",
    {CLAIM.name: CLAIM.write(ANYONE)},
    short="Winner?",
    closes=True,
    covers=True,
)
SHOW_CODE = button("code", "Show the code for phones", {ISSUED.name: "1"}, primary=True)
MOST_NAMED = 3
NEW_GAME: Changes = {**NO_CLAIM, ANSWERS.name: None}


def _doing(id: str, label: str, changes: Callable[[], Changes], **props: Any) -> Control:
    """A button that changes the record. No ball is called until it has been answered."""
    return Control(ButtonControl(id, label, decisive=True, **props), lambda _: changes())


def items(deck: Deck) -> list[tuple[str, str]]:
    """For each ball, what the caller says and what the cards show."""
    card, words = deck.deal.card, deck.deal.words
    if words:
        return [(item.clue(deck.event.game), item.answer) for item in words.items]
    ends = list(zip(pictures.letters(card), accumulate(card.ranges), strict=False))
    return [
        (next((f"{letter} {ball}" for letter, end in ends if ball <= end), str(ball)), str(ball))
        for ball in range(1, card.total_balls + 1)
    ]


def _keys(desk: Desk) -> Control:
    """All that the browser needs in order to call this game by itself."""
    event = desk.deck.event
    keys = CallerControl(
        "caller",
        "Calls",
        items=items(desk.deck),
        balls=event.plan.balls,
        called=event.called,
        kept=max((win.claimed for win in event.wins), default=0),
        over=not event.unwon,
        worded=bool(event.deal.words),
        clued=event.deal.words.has_clues,
        seconds=event.plan.seconds,
        timed=bool(desk.timing),
    )
    return Control(keys)


def _claim_box(desk: Desk, link: ReadLink) -> Control:
    def typed(text: str) -> Changes:
        if not text.strip():
            return NO_CLAIM
        cards_meant(claim := CLAIM.parse(text), desk.deck.event)
        return {**NO_CLAIM, CLAIM.name: CLAIM.write(claim)}

    value = CLAIM.show(link.value(CLAIM)).replace("player", "book")
    box = CountControl(CLAIM.name, CLAIM.label, value=value, done=True, before=True, covers=True)
    return Control(box.replace(placeholder=f"{desk.deck.holding} no."), typed)


def _award(desk: Desk, prize: Prize, by_lot: bool = False) -> Award:
    """The action that gives a prize to the claim on show, or with none to a card from elsewhere."""
    event = desk.deck.event
    games = {win.game for win in event.record.wins} | {event.game}
    if desk.is_class and len(games) > MAX_CLASS_GAMES:
        raise BadInput(f"The limit is {MAX_CLASS_GAMES} recorded games. Under More, start again.")
    cards = list(desk.verdict.won[prize]) if desk.verdict else []
    names = {int(holder): name for holder, name in desk.claimants.items() if holder.isdecimal()}
    return Award(prize, cards, names, by_lot)


def _onward(desk: Desk) -> Control:
    """The button to the next game, or the results. A good claim on show is recorded on the way."""
    event, won = desk.deck.event, desk.verdict.won if desk.verdict else {}
    label, also, last = "Next game", NEW_GAME, list[Action]([GoToGame(event.game % ROUND.most + 1)])
    if event.is_last_game:
        label, also, last = "Finish", {**NO_CLAIM, SUMMARY.name: "1"}, [Finish()]

    def changes() -> Changes:
        return acted(event, also, *(_award(desk, prize) for prize in won), *last)

    # Its id names the game, so that a second tap cannot leave the next one too.
    props = {"primary": not event.unwon, "timed": bool(desk.timing)}
    return _doing(f"leave-{event.game}", label, changes, **props)


def _name_box(desk: Desk, holder: int, alone: bool) -> Control:
    def typed(text: str) -> Changes:
        return {
            CLAIMANTS.name: CLAIMANTS.write({**desk.claimants, str(holder): checked_name(text)})
        }

    label = "Winner’s name" if alone else f"Name for {desk.deck.holding} {holder:,}"
    name = desk.claimants.get(str(holder), "")
    box = BoxControl(
        f"name-{holder}",
        label,
        value=name,
        placeholder=label,
        bare=True,
        longest=MAX_NAME,
        covers=True,
    )
    return Control(box, typed)


def name_boxes(desk: Desk) -> list[Control]:
    """A box for the name of each winner of the claim on show, if there are only a few."""
    holders = desk.verdict.holders if desk.verdict else []
    few = holders if len(holders) <= MOST_NAMED else []
    return [_name_box(desk, holder, len(holders) == 1) for holder in few]


def _prize_buttons(desk: Desk, prize: Prize) -> list[Control]:
    """The buttons that record one prize. A tie between players may be settled by lot instead."""
    assert desk.verdict
    event, won = desk.deck.event, desk.verdict.won
    cards, before = won[prize], event.winners(prize)
    tied = {event.deal.holder(card) for card in cards}
    tied |= {win.holder for win in before if win.claimed == len(event.called)}
    is_tie = len(before) + len(cards) > prize.count and len(tied) > 1
    which = f": {prize.way}" if len(event.prizes) > 1 else ""
    verb = "Record" if prize in event.unwon else "Add" if desk.is_class else "Share"
    label = (f"{verb} the {desk.venue.award}" if len(won) < 3 else verb) + which
    label += ", shared" if is_tie and prize in event.unwon else ""

    def changes(by_lot: bool) -> Changes:
        return acted(event, {} if len(won) > 1 else NO_CLAIM, _award(desk, prize, by_lot))

    short = ("Share" if is_tie else verb) + (which if len(won) > 1 else "")
    record = _doing(
        f"record-{prize.stage}", label, partial(changes, False), primary=True, short=short
    )
    lot = _doing(f"lot-{prize.stage}", f"Draw lots{which * (len(won) > 1)}", partial(changes, True))
    return [record, lot] if is_tie else [record]


def back_to_calls(id: str) -> Control:
    """The button that closes a verdict or the results, which needs no connection."""
    return button(id, "Back to the calls", TO_THE_CALLS, uncovers=True, short="Calls")


def verdict_buttons(desk: Desk) -> list[Control]:
    """The buttons under the verdict on show."""
    if not desk.verdict:
        return []
    every = [each for prize in desk.verdict.won for each in _prize_buttons(desk, prize)]
    return [*every, back_to_calls("unclaim")]


def _game_box(desk: Desk, link: ReadLink) -> Control | None:
    def typed(text: str) -> Changes:
        event, game = desk.deck.event, ROUND.parse(text)
        return {} if game == event.game else acted(event, NEW_GAME, GoToGame(game))

    box = setting(link, ROUND, kind=BoxControl, decisive=True, whole=True)
    return box and replace(box, act=typed)


def _more(desk: Desk, link: ReadLink) -> Row:
    event = desk.deck.event
    open_to_others = bool(event.unwon and event.called and not desk.verdict)

    def elsewhere() -> Changes:
        return acted(event, {}, _award(desk, event.unwon[0])) if open_to_others else {}

    restart = partial(acted, event, NEW_GAME, Restart())
    return [
        setting(link, CAGE, local=True) if desk.is_class else ANY_WINNER,
        _doing(
            "other", "Record a win on a card from elsewhere", elsewhere, idle=not open_to_others
        ),
        None
        if desk.is_class
        else steps.to_page("phones", "Show the code for phones", link, "deal", "phones"),
        plan.came_box(link),
        *(() if desk.is_class else link.applying(plan.PRIZE_NAME)),
        *link.applying(plan.STAGES),
        desk.venue.reveal,
        setting(link, ODDS, label=ODDS.label if desk.venue.predicts else "Show who is one away"),
        plan.SECONDS,
        game.PLAYERS,
        game.EACH,
        _game_box(desk, link),
        _doing("restart", "Start again, with the same cards", restart),
    ]


def controls(desk: Desk, link: ReadLink) -> Controls:
    """The caller's controls, in a hall or in a class."""
    event, setup = desk.deck.event, desk.deck.setup
    undo = partial(acted, event, {}, UndoPrize())
    hall = Controls(
        top=[None if event.plan.night else pattern_picker.picker(link, setup.card, setup.way)],
        more=_more(desk, link),
        answer=[_keys(desk), _claim_box(desk, link), _onward(desk)],
        foot=[setting(link, CAGE, local=True)],
        tools=[
            _doing(
                f"unwin-{len(event.wins)}",
                f"Undo {desk.venue.award}",
                undo,
                idle=not event.wins,
                short="Undo win" * desk.is_class,
            ),
            button("summary", "Results", {SUMMARY.name: "1", **NO_CLAIM}, covers=True),
        ],
        in_picture=[*verdict_buttons(desk), *name_boxes(desk), SHOW_CODE],
        steps=desk.venue.heading(link),
    )
    if not desk.is_class:
        return hall
    # A class has no steps before this one, so its game is chosen here.
    deal = [
        new_deal("New deal"),
        setting(link, DEAL, kind=BoxControl),
        *link.applying(variants.BALLS),
    ]
    chosen = setup.controls(link, [], deal, way=hall.top)
    phones = steps.to_page("phones", "Show the code for phones", link, "deal", "phones")
    return replace(
        hall,
        top=chosen.top,
        more=[*hall.more, phones if event.deal.issued else None, *chosen.side, *chosen.more],
        foot=[steps.to_page("paper", "Make cards", link, "deal")],
        tools=[ANY_WINNER, *hall.tools],
    )
