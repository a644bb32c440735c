"""The prizes so far: as a sentence, as a table, and as dots against the prediction."""

from collections.abc import Sequence
from statistics import fmean

from bingo.event.claims import winning_calls
from bingo.event.model import Event, Tie, Win
from bingo.figures import colours, samples
from bingo.ui.hosting import programme
from bingo.ui.hosting.deck import Deck
from bingo.ui.messages.drawings import ChartPanel, Mark
from bingo.ui.pages.call.desk import Desk
from bingo.ui.scenes import Table
from bingo.wording.chances import mean
from bingo.wording.numbers import capital, counted, listed
from bingo.wording.text import isolated, unbolded

MOST_NAMED = 4


def _stages(event: Event) -> list[list[Win]]:
    """The wins of each stage of each game, without the cards that lost a lot."""
    stages: dict[tuple[int, str], list[Win]] = {}
    for win in sorted(event.record.wins, key=lambda win: win.game):
        if win.tie is not Tie.LOST_LOT:
            stages.setdefault((win.game, win.stage), []).append(win)
    return list(stages.values())


def _winners(deck: Deck, wins: Sequence[Win], most: int) -> str:
    """The winners of a stage, by their names where the host gave those."""
    names = []
    for win in wins:
        card = deck.whose(win.card, win.holder)
        names.append(f"{isolated(win.name)} with {card}" if win.name else card)
    names[most:] = [counted(len(names) - most, "other")] if names[most:] else []
    return listed(names)


def _calls(wins: Sequence[Win]) -> str:
    return listed(dict.fromkeys(str(win.completed) for win in wins))


def _stage(event: Event, win: Win) -> str:
    """The way to win that a win was for, and the name of its prize if that has one."""
    ways = (prize.way for prize in event.plan.prizes(win.game) if prize.stage == win.stage)
    known = win.stage in programme.NAMES
    other = programme.stage_name(win.stage, event.deal.card) if known else "a pattern of our own"
    way = capital(next(ways, other))
    return f"{way} ({isolated(win.prize)})" if win.prize else way


def last_prize(deck: Deck) -> str:
    """A sentence on the latest prize of this game."""
    if not (own := deck.event.wins):
        return ""
    wins = [win for win in own if win.stage == own[-1].stage and win.tie is not Tie.LOST_LOT]
    verb = {Tie.SHARED: "was shared by", Tie.WON_LOT: "went by lot to"}.get(wins[-1].tie, "went to")
    who = _winners(deck, wins, MOST_NAMED)
    return unbolded(f"{_stage(deck.event, own[-1])} {verb} {who}, on call {_calls(wins)}.")


def table(deck: Deck, day: str, award: str) -> Table:
    """The results, with a row for each stage that has been won."""
    rows = []
    for wins in _stages(deck.event):
        who = f"{_winners(deck, wins, len(wins))}, on call {_calls(wins)}"
        how = {Tie.SHARED: f"Shared by {who}", Tie.WON_LOT: f"By lot: {who}"}
        first = wins[0]
        rows.append([first.game, _stage(deck.event, first), how.get(wins[-1].tie, capital(who))])
    return Table(day, ["Game", "Prize" if award == "prize" else "To win", "Won by"], rows)


def against_prediction(desk: Desk, marked: bool) -> tuple[ChartPanel, str]:
    """The chart of a class's games, and a sentence on them. The call reached may be `marked`.

    Both leave out the prediction until it is revealed.
    """
    deck, on_paper, predicts = desk.deck, desk.on_paper, desk.venue.predicts
    odds, balls = deck.event.plan.games[0][0].odds, deck.setup.balls
    possible = [call for call in on_paper if odds.earliest <= call <= odds.latest]
    games = {"our games": winning_calls(deck.event), "on paper": possible}
    every = [call for calls in games.values() for call in calls]
    said = f"The prediction is an average of {mean(odds)} calls." if predicts else "No games yet."
    if every:
        ours = "game took" if len(every) == 1 else f"{len(every)} games average"
        said = f"Our {ours} **{round(fmean(every), 1):g}** calls"
        crowd = counted(len(deck.event.cards_in_play), "card")
        said += f", and the prediction is **{mean(odds)}** for {crowd}." if predicts else "."
    stage, wins = deck.event.plan.games[0][0].stage, deck.event.record.wins
    if others := {win.game for win in wins} - {win.game for win in wins if win.stage == stage}:
        said += f" Left out {counted(len(others), 'game')} with another way to win."
    if wrong := [str(call) for call in dict.fromkeys(on_paper) if call not in possible]:
        span = f"a game ends between calls {odds.earliest} and {odds.latest}"
        wrong[MOST_NAMED:] = ["more"] if wrong[MOST_NAMED:] else []
        said += f" Left out {listed(wrong)}, as {span}."
    figure = samples.dots_on(odds if predicts else None, balls, games)
    low, high = figure["layout"]["xaxis"]["range"]
    now = (
        [Mark(len(deck.event.called), None, "now", colours.CONTEXT)]
        if marked and low < len(deck.event.called) < high
        else []
    )
    label = "The predicted winning calls, and ours" if predicts else "Our winning calls"
    label += f": {', '.join(map(str, every)) or 'none yet'}."
    return ChartPanel(figure, label, now), said
