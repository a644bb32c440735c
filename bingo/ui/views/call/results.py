"""The prizes so far: as a sentence, as a table, and as dots against the prediction."""

from itertools import groupby
from statistics import fmean

from bingo.dealing.numbered import most_numbered
from bingo.figures import colours, samples
from bingo.simulation.dealt import CalledGame
from bingo.ui.kit import Data, Mark, Table, pictures
from bingo.ui.views.call.playing import Playing
from bingo.ui.views.event import programme
from bingo.ui.views.event.fields import Win
from bingo.wording.chances import mean
from bingo.wording.numbers import capital, counted, listed

MOST_NAMED = 4


def _to(playing: Playing, wins: list[Win], most: int) -> str:
    """Who won a stage, and when."""
    names = [playing.whose(win.card) for win in wins]
    names[most:] = [counted(len(names) - most, "other")] if names[most:] else []
    calls = listed(dict.fromkeys(str(win.call) for win in wins))
    return f"{listed(names)}, on call {calls}"


def _stage(playing: Playing, win: Win) -> str:
    own = (prize.name for prize in playing.event.prizes(win.round) if prize.id == win.stage)
    card, known = playing.event.setup.card, win.stage in programme.NAMES
    return next(own, programme.stage_name(win.stage, card) if known else "a pattern of our own")


def last_prize(playing: Playing) -> str:
    """A sentence on the latest prize of this game."""
    own = [win for win in playing.wins if win.round == playing.round]
    if not own:
        return ""
    wins = [win for win in own if win.stage == own[-1].stage]
    verb = "was shared by" if len(wins) > 1 and wins[-1].call == wins[0].call else "went to"
    return f"{capital(_stage(playing, own[-1]))} {verb} {_to(playing, wins, MOST_NAMED)}."


def table(playing: Playing) -> Table:
    """A row for each game, and a column for each of its stages."""
    rows = []
    for round, wins in groupby(
        sorted(playing.wins, key=lambda win: win.round), lambda win: win.round
    ):
        stages: dict[str, list[Win]] = {}
        for win in wins:
            stages.setdefault(_stage(playing, win), []).append(win)
        cells = (f"{capital(name)}: {_to(playing, won, len(won))}" for name, won in stages.items())
        rows.append([str(round), *cells])
    width = max(map(len, rows), default=2)
    return Table(
        "", ["Game", "Won", *[""] * (width - 2)], [row + [""] * (width - len(row)) for row in rows]
    )


def first_calls(playing: Playing) -> list[int]:
    """The call that won each game's first stage. A late claim counts from when its card had won."""
    event, calls = playing.event, dict[int, list[int]]()
    prize = event.prizes(1)[0]
    for win in (each for each in playing.wins if each.stage == prize.id):
        balls, call = playing.order(win.round)[: win.call], win.call
        if balls and 0 < win.card <= most_numbered(event.setup.card):
            card = event.deck.cards(win.card, max(1, win.round))[-1:]
            call = min(call, *CalledGame(event.setup.card, prize.pattern, balls).won_on(card))
        calls.setdefault(win.round, []).append(call)
    return [sorted(each)[prize.count - 1] for each in calls.values() if len(each) >= prize.count]


def against_prediction(
    playing: Playing, on_paper: tuple[int, ...], marked: bool
) -> tuple[Data, str]:
    """The chart of a class's games, and a sentence on them. The call reached may be `marked`."""
    odds, balls = playing.event.prizes(1)[0].odds, playing.event.setup.balls
    possible = [call for call in on_paper if odds.earliest <= call <= odds.latest]
    games = {"our games": first_calls(playing), "on paper": possible}
    every = [call for calls in games.values() for call in calls]
    said = f"The prediction is an average of {mean(odds)} calls."
    if every:
        ours = "game took" if len(every) == 1 else f"{len(every)} games average"
        average = round(fmean(every), 1)
        said = f"Our {ours} **{average:g}** calls, and the prediction is **{mean(odds)}**."
    if wrong := [str(call) for call in dict.fromkeys(on_paper) if call not in possible]:
        span = f"a game ends between calls {odds.earliest} and {odds.latest}"
        wrong[MOST_NAMED:] = ["more"] if wrong[MOST_NAMED:] else []
        said += f" Left out {listed(wrong)}, as {span}."
    figure = samples.dots_on(odds, balls, games)
    low, high = figure["layout"]["xaxis"]["range"]
    now = (
        [Mark(playing.call, None, "now", colours.CONTEXT)]
        if marked and low < playing.call < high
        else []
    )
    label = f"The predicted winning calls, and ours: {', '.join(map(str, every)) or 'none yet'}."
    return pictures.chart(figure, label, now), said
