"""The lesson "Two formulas": independence is an assumption, and played games can test it."""

from math import log

from bingo.cards import US75
from bingo.figures import colours, curves, parts, samples
from bingo.figures.curves import Series
from bingo.game import Game
from bingo.limits import MAX_DEALT
from bingo.odds import Odds
from bingo.odds.questions.length import odds_of
from bingo.odds.results import Curve
from bingo.odds.teaching import textbook
from bingo.odds.teaching.experiments import evidence
from bingo.patterns import Lines
from bingo.simulation import Hall, play
from bingo.ui import pictures
from bingo.ui.link import Whole
from bingo.ui.messages.drawings import BannerPanel, ChartPanel
from bingo.ui.messages.scene import Block, Room
from bingo.ui.pages.classroom.lessons.lesson import Exhibit, Lesson, Notes, Trial
from bingo.ui.pages.classroom.settings import LESSON_BATCHES
from bingo.ui.pages.odds.luck import SharedLuck
from bingo.ui.scenes import Table
from bingo.wording.chances import mean_in_full
from bingo.wording.numbers import counted, listed

CONVINCING = log(20)
"""The log likelihood ratio past which games favour a formula: twenty times likelier under it."""
BATCHES = [f"{games:,}" for games in LESSON_BATCHES]
A = "average of 1 − (1 − q)ⁿ", "q is a card’s chance, given how the calls fall"
B = "1 − (1 − F)ⁿ", "F is a card’s chance, over all calls"


def _verdict(odds: Odds, claim: Odds, cards: int) -> dict[str, str]:
    if cards == 1:
        reason = "With one card there is no other, so it makes no mistake. Try a crowd."
        return {"verdict": "With one card, **both are right**", "reason": reason}
    call = textbook.widest_gap(odds, claim)
    gap = f"{100 * abs(odds.by(call) - claim.by(call)):.2g} percentage points"
    reason = f"But the calls are lucky for all at once: B is off by {gap} at call {call}."
    return {"verdict": "**Formula A** is right", "reason": reason}


def _exhibit(trial: Trial) -> Exhibit:
    game = Game(US75, Lines(), trial.value)
    odds, claim = odds_of(game), textbook.textbook_odds(game)
    assert claim
    series = Series("A", odds, named_at=0.7), Series("B", claim, colours.RIVAL, "dash", 0.3)
    last, shown = odds.quantile(0.9995), {"formula_a_": odds, "formula_b_": claim}
    traces = [trace for each in series for trace in curves.by_call(each, last)]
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
    label = f"Two formulas for a winner among {counted(game.cards, 'card')}, by each call."
    chart = Room(ChartPanel(parts.figure(traces, **axes), label), 1.3)
    luck = SharedLuck(game, odds.quantile(0.5)).picture(range(US75.total_balls + 1))
    written = (
        BannerPanel(f"{each.name}: {formula}", words, each.colour)
        for each, (formula, words) in zip(series, (A, B), strict=True)
    )
    picture = pictures.column(
        Room(pictures.row(*written, turns=False), ems=3.3),
        pictures.row(chart, *([Room(luck, spare=True)] if trial.revealed else [])),
    )
    quoted = _verdict(odds, claim, game.cards) | {"crowd": counted(game.cards, "card")}
    quoted |= {"a": f"{odds.mean:.2f}", "b": f"{claim.mean:.2f}"}
    return Exhibit(picture, Table.by_call(shown), line, quoted, right=0 if game.cards > 1 else 2)


def _figure(_: int) -> list[Block]:
    rows = [[games, "", "", ""] for games in BATCHES]
    return [Table("", ["Games played", "Their average", "Give or take", "A or B?"], rows).panel()]


LESSON = Lesson(
    "Two formulas",
    Whole("players", "Cards", 1_000, 1, MAX_DEALT),
    _exhibit,
    question="Two formulas give the chance of a winner. Which is right?",
    options=("A", "B", "Both"),
    task="Vote, then let real games be the referee.",
    reveal="{verdict}",
    reason="B takes one card’s luck to say nothing about another’s. {reason}",
    notes=Notes(
        "Chances multiply only for independent events, and an experiment can test that.",
        "14 and up",
        30,
        [
            "Build formula B together: all n cards miss, each with chance 1 − F. Take the vote.",
            f"Play {listed(BATCHES)} games on {{crowd}}, while pupils fill in the table.",
            "Reveal. Point to the two piles of balls, then slide to one card.",
        ],
        [
            (
                f"A is the {A[0]}, where {A[1]}. B is {B[0]}, where {B[1]}. What does B assume?",
                "That the cards are independent: one card’s luck says nothing about another’s.",
            ),
            (
                "A predicts {a} calls on average, and B {b}. Which do the games support?",
                "A. One game cannot tell, and about a hundred can.",
            ),
            (
                "A friend’s card wins very early. What does that hint about the calls, and your "
                "card?",
                "The calls probably fell well among the columns, which helps every card.",
            ),
            ("When is B right?", "For one card, or if cards take any number in any cell."),
        ],
    ),
    figure=_figure,
    runs=1,
)
