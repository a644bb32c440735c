"""Playing many games, and watching them pile up."""

from bingo.figures import colours
from bingo.figures import parts as charts
from bingo.figures.parts import PERCENT
from bingo.odds import Odds
from bingo.odds.engine import THOROUGH
from bingo.odds.experiments import observed_shares, sampling_band
from bingo.odds.played import observed_curve
from bingo.simulation import Games, hall, play
from bingo.ui.kit import text
from bingo.ui.kit.frame import Frame
from bingo.ui.kit.waiting import progress
from bingo.ui.link.fields import Whole
from bingo.ui.scenario import Scenario
from bingo.wording import numbers as words

BATCHES = (1, 10, 100, 10_000)
MOST_GAMES = 200_000


def ask_count(frame: Frame, scenario: Scenario, runs: int = 1) -> int:
    """The number of games, with the buttons that add more. Each is played `runs` times."""
    dealt = hall(scenario.card, scenario.pattern, scenario.cards)
    most = max(2, min(MOST_GAMES, dealt.affordable_games(1.5 * THOROUGH / runs)))
    why = f"With this crowd the limit is {most:,} games."
    count = frame.link.read(Whole("games", "Games", 0, 0, most, why_most=why))
    row = frame.here.row()
    for batch in BATCHES:
        more = {"games": str(min(count + batch, most))}
        row.button(f"Play {batch:,}", more, disabled=count == most)
    row.button("Reset", clears=["games"], disabled=count == 0)
    if count == most:
        row.hint(why)
    return count


def ask_games(frame: Frame, scenario: Scenario, seed: int) -> Games:
    count = ask_count(frame, scenario)
    with progress(f"Playing {count:,} games…") as bar:
        return play(hall(scenario.card, scenario.pattern, scenario.cards, seed=seed), count, bar)


def as_odds(games: Games, like: Odds) -> Odds | None:
    """The games as an estimate; None while there are too few to have an error."""
    if len(games.calls) < 2:
        return None
    return observed_curve(games, like.latest).between(like.earliest, like.latest)


def show(frame: Frame, scenario: Scenario, seed: int, guess: int, odds: Odds | None) -> None:
    """Without `odds`, the true curve is still a secret."""
    games = ask_games(frame, scenario, seed)
    count, balls = len(games.calls), scenario.card.total_balls
    marks = [guess, *([games.calls.min(), games.calls.max()] if count else [])]
    marks += [odds.quantile(0.0005), odds.quantile(0.9995)] if odds else [] if count else [1, balls]
    calls = range(max(1, min(marks) - 1), min(balls, max(marks) + 1) + 1)

    shares = observed_shares(games, balls)[calls].tolist()
    traces = [
        charts.bars(words.counted(count, "game"), calls, shares, colours.OBSERVED, opacity=0.7)
    ]
    if odds:
        name = "Exact" if odds.exact else "Separate estimate"
        traces.append(charts.line(name, calls, map(odds.on, calls), colours.MAIN))
        if count >= 10:
            low, high = (edge[calls].tolist() for edge in sampling_band(odds, count, balls))
            traces.append(charts.band("95% of samples", calls, low, high, colours.MAIN, zorder=-1))
    summary = "No games yet. Play some, and see where they end."
    if count == 1:
        summary = f"The first game took **{words.counted(int(games.calls[0]), 'call')}**."
    elif count:
        seen = observed_curve(games, balls)
        summary = (
            f"{count:,} games took **{games.calls.mean():.2f} ± {seen.mean_error:.2f}** calls on "
            f"average; the shortest took {games.calls.min()} and the longest {games.calls.max()}."
        )
    charts.show(
        frame,
        "thousands",
        f"The share of games that ended on each call. {summary.replace('**', '')}",
        traces,
        xaxis=charts.axis("Calls to the first bingo", range=[calls[0] - 0.5, calls[-1] + 0.5]),
        yaxis=charts.axis("Share of games", **PERCENT, range=None if count or odds else [0, 1]),
        shapes=[charts.rule(guess, colours.YOURS, "dash", f"Our guess, {guess}")],
        bargap=0.15,
    )
    text.say(summary)
    if count:
        columns = range(1, count + 1), games.calls, games.winning_cards
        text.download(
            "games", ["game", "calls", "winning_cards"], lambda: zip(*columns, strict=True)
        )
