"""The caller's controls. Each act is relative, so that quick presses all count."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from bingo.ui.kit import Control, Controls, Row, button, setting
from bingo.ui.kit.controls import new_deal
from bingo.ui.link import Changes, Link
from bingo.ui.link.seeds import DEAL, DRAW, fresh
from bingo.ui.views import game
from bingo.ui.views.call.claims import cards_meant
from bingo.ui.views.call.desk import Desk
from bingo.ui.views.event import plan, steps
from bingo.ui.views.event.event import Prize
from bingo.ui.views.event.fields import ANYONE
from bingo.ui.views.event.settings import ANSWERS, CAGE, CLAIM, ODDS, ROUND, SUMMARY
from bingo.ui.views.game import variants, ways

ANY_WINNER = button("anyone", "Any winner?", {CLAIM.name: CLAIM.write(ANYONE)}, short="Winner?")


def _doing(id: str, label: str, changes: Callable[[], Changes], **props: object) -> Control:
    """A button whose changes are worked out, and perhaps refused, only when it is pressed."""
    return Control("button", id, label, props, lambda _: changes())


def _keys(desk: Desk) -> Control:
    """The buttons that call. The browser adds Auto and Speak, which change no link."""
    playing, words = desk.playing, desk.playing.event.setup.words

    def typed(text: str) -> Changes:
        return playing.with_ball(playing.ball_named(text))

    parts = [button("next", "Next call", playing.next_call())]
    if playing.by_hand:
        label, keyboard = ("Item drawn", None) if words else ("Ball drawn", "numeric")
        tap = Control("button", "tap", "", {}, lambda ball: playing.with_ball(int(ball)))
        parts = [Control("entry", "ball", label, {"keyboard": keyboard}, typed), tap]
    parts.append(button("undo", "Undo", playing.undo()))
    if words.has_clues:
        flipped = {ANSWERS.name: None if desk.shows_answers else "1"}
        parts.append(button("answer", "Show answer", flipped, short="Answer"))
    state = {
        "items": playing.items,
        "order": playing.order(playing.round),
        "called": playing.called,
        "over": not playing.unwon,
        "answers": desk.shows_answers,
        "seconds": playing.event.seconds,
        "timed": bool(desk.timing),
    }
    return Control("caller", "caller", "Calls", state, parts=parts)


def _claim_box(desk: Desk, link: Link) -> Control:
    event = desk.playing.event

    def typed(text: str) -> Changes:
        if not text.strip():
            return {CLAIM.name: None}
        cards_meant(claim := CLAIM.parse(text), event.setup)
        return {CLAIM.name: CLAIM.write(claim)}

    said = CLAIM.show(link.value(CLAIM))
    value = said.replace("player", "book") if event.deck.books else said
    props = {"value": value, "done": True, "before": True}
    return Control("count", CLAIM.name, CLAIM.label, props, typed)


def _onward(desk: Desk) -> Control:
    """To the next game, or the results. A good claim that is on show is recorded on the way."""
    playing = desk.playing
    label, changes = "Next game", {ROUND.name: str(playing.round % ROUND.most + 1)}
    if playing.is_last:
        label, changes = "Finish", {SUMMARY.name: "1"}
    return _doing(
        "onward", label, lambda: {**desk.paid(*desk.won), **changes}, primary=not playing.unwon
    )


def verdict_buttons(desk: Desk) -> list[Control]:
    def record(prize: Prize) -> Control:
        label = "Record" if prize in desk.playing.unwon else "Share"
        label += " the prize" if len(desk.won) < 3 else ""
        label += f": {prize.name}" if len(desk.playing.prizes) > 1 else ""
        return _doing(f"record-{prize.id}", label, partial(desk.paid, prize), primary=True)

    back = button("unclaim", "Back to the calls", {CLAIM.name: None})
    return [*map(record, desk.won), back] if desk.verdict else []


def _to_cards(desk: Desk, link: Link, id: str, label: str, view: str = "") -> Control:
    """A link to Make cards, with the seed that a class's link may leave out."""
    seeded = Link({**link.given, DEAL.name: [str(desk.playing.event.deck.seed)]})
    return steps.to_page(id, label, seeded, desk.venue.path, "deal", view)


def _more(desk: Desk, link: Link) -> Row:
    playing = desk.playing
    afresh = dict.fromkeys(field.name for field in (*steps.IN_A_GAME, *steps.IN_A_NIGHT))
    stranger = [(prize, 0) for prize in playing.unwon[:1] if playing.call]
    elsewhere = "Record a win on a card from elsewhere"
    return [
        CAGE if desk.is_class else ANY_WINNER,
        _doing("other", elsewhere, partial(desk.recorded, stranger), idle=not stranger),
        _to_cards(desk, link, "phones", "Show the code for phones", "phones"),
        _doing("restart", "Start again, with the same cards", lambda: {**afresh, **fresh(DRAW)}),
        ODDS,
        plan.SECONDS,
        game.PLAYERS,
        game.EACH,
        setting(link, ROUND, kind="box"),
    ]


def controls(desk: Desk, link: Link) -> Controls:
    event, undone = desk.playing.event, desk.playing.without_last_win()
    hall = Controls(
        top=[None if event.night else ways.picker(link, event.setup.card, event.setup.way)],
        more=_more(desk, link),
        answer=[_keys(desk), _claim_box(desk, link), _onward(desk)],
        foot=[CAGE],
        tools=[
            button("unwin", "Undo prize", undone, idle=not undone),
            button("summary", "Results", {SUMMARY.name: "1", CLAIM.name: None}),
        ],
        in_picture=verdict_buttons(desk),
        steps=desk.venue.heading(link),
    )
    if not desk.is_class:
        return hall
    # A class has no steps before this one, so its game is chosen here.
    deal = [new_deal("New deal", DRAW), setting(link, DEAL, kind="box"), variants.BALLS]
    chosen = event.setup.controls(link, [], deal, way=hall.top)
    return replace(
        hall,
        top=chosen.top,
        more=[*hall.more, *chosen.side, *chosen.more],
        foot=[_to_cards(desk, link, "paper", "Make cards")],
        tools=[ANY_WINNER, *hall.tools],
    )
