"""The things that lessons try out. Each keeps its answer back until it is revealed."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from math import factorial, log

from bingo.cards import US75, Grid
from bingo.counting.scale import WORLD_PEOPLE
from bingo.figures import colours, curves, parts, samples
from bingo.figures.curves import Series
from bingo.game import Game
from bingo.odds import Odds, calls_to_win
from bingo.odds.questions.length import by_crowd
from bingo.odds.results import Curve
from bingo.odds.teaching import textbook
from bingo.odds.teaching.experiments import every_order, evidence, race
from bingo.odds.teaching.paradox import first_lines
from bingo.patterns import FullCard, Lines
from bingo.simulation import Hall, play
from bingo.ui.kit import Data, Mark, Table, pictures
from bingo.ui.views.odds.crowd import CHART_CROWDS
from bingo.wording.chances import chance_and_ratio, mean, mean_in_full
from bingo.wording.numbers import amount, counted, percent

CARDS_EACH = 10**7
MOST_BEFORE_THE_GUESS = 1_000
EVEN = {"verdict": "For one card, rows and columns are even.", "reason": "Now try a crowd."}
UNEVEN = {
    "verdict": "With column ranges, a crowd wins by rows more often.",
    "reason": "A crowd wins early, when the calls are usually spread over the columns. That suits "
    "a row, while a column needs them bunched.",
}
CONVINCING = log(20)
"""Games favour a formula once they are twenty times likelier under it."""


@dataclass(frozen=True)
class Trial:
    """The settings with which a lesson is tried."""

    value: int
    """Of the lesson's slider."""
    revealed: bool
    games: int
    seed: int


@dataclass(frozen=True)
class Result:
    """What a trial shows. Its table is also its picture, where there is no chart."""

    table: Table
    charts: Sequence[Data] = ()
    line: str = ""
    quoted: Mapping[str, object] = field(default_factory=dict)
    """The figures that the lesson's sentences quote."""


def list_outcomes(trial: Trial) -> Result:
    """Every order of a few balls, and the call on which it fills a card."""
    by_call, total = every_order(2, trial.value), factorial(trial.value)
    odds = calls_to_win(Grid(1, 2, trial.value), FullCard())
    written = {x: sorted("".join(map(str, o)) for o in orders) for x, orders in by_call.items()}
    every = sorted(order for orders in written.values() for order in orders)
    firsts = ([n, " ".join(o for o in every if o[0] == str(n))] for n in range(1, trial.value + 1))
    table = Table(f"All {total} orders of the balls", ["First ball", "Orders"], list(firsts))
    if trial.revealed:
        rows = [
            [x, " ".join(orders), f"{len(orders)}\u00a0of\u00a0{total}", percent(odds.on(x))]
            for x, orders in written.items()
        ]
        table = Table(
            "By the call that fills the card", ["Call", "Orders", "Counted", "Formula"], rows
        )
    likeliest = max(by_call, key=lambda call: len(by_call[call]))
    quoted = {"likeliest": likeliest, "ways": len(by_call[likeliest]), "total": total}
    return Result(table, quoted={**quoted, "mean": mean_in_full(odds)})


def grow_the_crowd(trial: Trial) -> Result:
    """The length of a game, for crowds up to the whole world."""
    crowds = (trial.value, *(n for n in CHART_CROWDS if n <= WORLD_PEOPLE))
    lengths, crowd = by_crowd(Game(US75, Lines()), crowds), counted(trial.value, "card")
    odds = lengths[trial.value]
    line = f"With {crowd}, a game averages **{mean(odds)}** calls."
    figure, marks = curves.chances([Series(crowd, odds)], US75.total_balls, "Balls called"), []
    if secret := not trial.revealed and trial.value > MOST_BEFORE_THE_GUESS:
        line = f"Past {MOST_BEFORE_THE_GUESS:,} cards, it is for you to guess."
        figure |= {
            "data": [],
            "layout": {"xaxis": figure["layout"]["xaxis"], "yaxis": parts.PERCENT},
        }
    if trial.revealed:
        figure = curves.crowds([(Series("average", odds), lengths)])
        marks = [Mark(trial.value, odds.mean, crowd)]
    shown = lengths if trial.revealed else {} if secret else {trial.value: odds}
    table = Table("", ["cards", "mean_calls"], [[n, each.mean] for n, each in shown.items()])
    means = {"one": 1, "thousand": 1_000, "world": WORLD_PEOPLE}
    quoted = {"earliest": odds.earliest} | {name: mean(lengths[n]) for name, n in means.items()}
    return Result(table, [pictures.chart(figure, "How long a game lasts.", marks)], line, quoted)


def _independence(odds: Odds, claim: Odds, cards: int) -> dict[str, str]:
    if cards == 1:
        reason = "With one card there is no other, so it makes no mistake. Try a crowd."
        return {"verdict": "With one card, both are right.", "reason": reason}
    call = textbook.widest_gap(odds, claim)
    gap = f"{100 * abs(odds.by(call) - claim.by(call)):.2g} percentage points"
    reason = f"But all hear the same calls. At call {call} it is off by {gap}."
    return {"verdict": "Formula A is right.", "reason": reason}


def referee(trial: Trial) -> Result:
    """Played games, beside the true curve and the textbook's."""
    game = Game(US75, Lines(), trial.value)
    odds, claim = calls_to_win(US75, Lines(), cards=game.cards), textbook.textbook_odds(game)
    assert claim
    last = odds.quantile(0.9995)
    shown = {"formula_a_": odds, "formula_b_": claim}
    traces = curves.by_call(Series("Formula A", odds, named_at=0.7), last)
    traces += curves.by_call(Series("Formula B", claim, colours.RIVAL, "dash", 0.3), last)
    line = f"B averages {claim.mean:.2f} calls against {odds.mean:.2f} for A."
    games = play(Hall(game, seed=trial.seed), trial.games)
    if trial.games == 1:
        line += f" The first game took **{games.calls[0]}**."
    elif trial.games:
        curve, lean = Curve.observed(games.calls, odds.latest), evidence(games, odds, claim)
        seen = shown["games_"] = curve.between(odds.earliest, odds.latest)
        traces.append(samples.by_call(seen, last))
        side = "favour A" if lean > 0 else "favour B, by luck" if trial.revealed else "favour B"
        verdict = side if abs(lean) > CONVINCING else "cannot tell them apart"
        line += f" The games average **{mean_in_full(seen)}**, and {verdict}."
    axes = {"xaxis": parts.axis("Balls called", 0, last + 0.6), "yaxis": parts.PERCENT}
    chart = pictures.chart(parts.figure(traces, **axes), "Two formulas for a winner by each call.")
    return Result(Table.by_call(shown), [chart], line, _independence(odds, claim, game.cards))


def rows_against_columns(trial: Trial) -> Result:
    """How often a row comes before a column, with column ranges and without."""
    grids = {"Column ranges": US75, "One pool": Grid(5, 5, US75.total_balls, US75.free)}
    cards, games, charts, rows = trial.value, trial.games, [], []
    seen = {k: race(g, cards, games, trial.seed) for k, g in grids.items() if games}
    for kind, grid in grids.items():
        shown = {counted(games, "game"): seen[kind]} if games else {}
        shown |= {"exact": first_lines(grid, cards)} if trial.revealed else {}
        label = f"{kind}: the share of games in which a row or a column comes first."
        charts.append(pictures.chart(samples.firsts(kind, shown), label))
        rows += [[kind, how, each.rows, each.columns, each.together] for how, each in shown.items()]
    table = Table("", ["card", "method", "row_first", "column_first", "same_call"], rows)
    line, exact = "No games yet.", first_lines(US75, cards)
    if played := seen.get("Column ranges"):
        counts = (f"**{round(games * share):,}**" for share in (played.rows, played.columns))
        line = "Of {}, rows came first in {} and columns in {}.".format(
            counted(games, "game"), *counts
        )
    quoted = {"rows": f"{exact.rows:.2%}", "columns": f"{exact.columns:.2%}"}
    quoted |= EVEN if cards == 1 else UNEVEN
    return Result(table, charts, line, quoted)


def floats_against_digits(trial: Trial) -> Result:
    """A tiny chance, worked out in floats and to many digits."""
    game = Game(Grid(1, 24, 75), FullCard(), trial.value * CARDS_EACH)
    odds, rows = calls_to_win(game.card, game.pattern, cards=game.cards), []
    for call in range(odds.earliest, odds.earliest + 5):
        chance = textbook.one_card_chance(game, call)
        assert chance is not None
        true = float(textbook.to_many_digits(chance, game.cards).won)
        digits = f"{true:.6g}" if true < 0.999999 else "over 0.999999"
        plain = f"{textbook.in_plain_floats(chance, game.cards):.6g}"
        rows.append([str(call), amount(chance), plain, digits if trial.revealed else "?"])
    caption = f"1 − (1 − p)ⁿ for {counted(game.cards, 'card')}, {amount(CARDS_EACH)} each"
    table = Table(caption, ["Call", "One card, p", "Plain floats", "mpmath"], rows)
    true_words = chance_and_ratio(odds, odds.earliest)
    return Result(table, quoted={"call": odds.earliest, "p": rows[0][1], "true": true_words})
