"""The lesson "Rows or columns?": one card favours neither, and a crowd favours rows."""

from collections.abc import Iterable

from bingo.cards import US75, Grid
from bingo.figures import colours, samples
from bingo.game import Game
from bingo.limits import MAX_DEALT
from bingo.odds.teaching.experiments import race, typical_race
from bingo.odds.teaching.paradox import Firsts, first_lines
from bingo.patterns import Lines, Shape
from bingo.simulation.replay import replay
from bingo.ui import pictures
from bingo.ui.link import Whole
from bingo.ui.messages.drawings import ChartPanel, Level, LineKind, Mark
from bingo.ui.messages.scene import Block, Illustration, Panel, Room
from bingo.ui.pages.classroom import settings
from bingo.ui.pages.classroom.lessons.lesson import Exhibit, Lesson, Notes, Trial
from bingo.ui.scenes import Table
from bingo.wording.numbers import counted

CROWDS = 1, 3, 10, 30, 100, 300, 1_000, 3_000, 10_000
NAMES = range(US75.total_balls + 1)
LEVELS = [
    Level(
        [len(pool.cells) for pool in US75.pools],
        "column",
        ["a column needs five of one", "or four under N"],
    ),
    Level([1] * US75.columns, "row", ["a row needs one of each", "the middle row needs no N"]),
]


def _kinds(shapes: Iterable[Shape]) -> set[LineKind]:
    """The kinds of line among these shapes: "row", "column" or both."""
    return {"row" if len({row for row, _ in shape}) == 1 else "column" for shape in shapes}


def _slow_game(cards: int, trial: Trial, number: int) -> tuple[list[Panel], list[str]]:
    """The panels of the piles and the leading card, and the sentence to show after each call."""
    played = replay(Game(US75, Lines(diagonals=False), cards), trial.seed, number)
    piles = pictures.by_column(US75, played.balls, NAMES, levels=LEVELS, fresh=True)
    leader, lit = pictures.race(US75, played, NAMES), played.winning_cells[played.leaders[-1][0][0]]
    own = _kinds(shape for shape in played.winning_shapes if shape <= lit)
    if len(own) == 1:
        leader.wins_by = own.pop()
    kinds = _kinds(played.winning_shapes)
    ending = f"**a {min(kinds)}**" if len(kinds) == 1 else "**a tie**, a row and a column at once"
    typical = trial.shown is None and cards > 1 and kinds == {"row"}
    name = "A typical game" if typical else "This game"
    calls = [
        "",
        *(f"Call **{call}**." for call in range(1, len(played.balls))),
        f"{name}: {ending}.",
    ]
    return [piles.replace(most=max(piles.most, US75.rows)), leader], calls


def _exhibit(trial: Trial) -> Exhibit:
    cards, games = trial.value, trial.games
    shown = trial.shown or typical_race(US75, cards, trial.seed)
    panels, calls = _slow_game(cards, trial, shown)
    exact, line, marks, rows = first_lines(US75, cards), "", [], list[tuple[str, str, Firsts]]()
    if games:
        seen = race(US75, cards, games, trial.seed)
        won = [round(games * share) for share in (seen.rows, seen.columns, seen.together)]
        line = "Of {}, rows won **{:,}**, columns **{:,}**, and **{:,}** tied."
        line = line.format(counted(games, "game"), *won)
        marks += [Mark(cards, seen.rows, "our rows", colours.OBSERVED, "rows")]
        marks += [Mark(cards, seen.columns, "our columns", colours.OBSERVED, "columns")]
        rows.append(("Column ranges", counted(games, "game"), seen))
    by_crowd = {n: first_lines(US75, n) for n in sorted({*CROWDS, cards}) if trial.revealed}
    if trial.revealed:
        marks += [
            Mark(cards, exact.rows, "", colours.ROW),
            Mark(cards, exact.columns, "", colours.COLUMN),
        ]
        pooled = first_lines(Grid(5, 5, US75.total_balls, US75.free), cards)
        rows += [("Column ranges", "exact", exact), ("One pool", "exact", pooled)]
    label = "The share of games in which a row or a column comes first, by crowd."
    chart = ChartPanel(samples.firsts(by_crowd, MAX_DEALT), label, marks)
    figures = [[card, how, each.rows, each.columns, each.together] for card, how, each in rows]
    quoted = {"rows": f"{exact.rows:.2%}", "columns": f"{exact.columns:.2%}"}
    quoted["ties"] = f"{exact.together:.2%}"
    quoted |= {"crowd": counted(cards, "card"), "alone": f"{first_lines(US75, 1).rows:.2%}"}
    if cards == 1:
        quoted |= {
            "verdict": "For one card, rows and columns **are even**",
            "reason": "Try a crowd.",
        }
    else:
        quoted["verdict"] = "A crowd **wins by rows** more often"
        quoted["reason"] = "More cards win sooner, and a row is usually possible first."
    end = len(calls) - 1
    return Exhibit(
        pictures.row(*panels, Room(chart, 1.25, spare=True), turns=False),
        Table("", ["card", "method", "row_first", "column_first", "same_call"], figures),
        line,
        quoted,
        right=0 if cards > 1 else 2,
        buttons=settings.slow_game(trial.reached(end), end, shown),
        calls=calls,
    )


def _figure(_: int) -> list[Block]:
    return [Illustration(pictures.by_column(US75, (), NAMES, levels=LEVELS, most=6), 22)]


LESSON = Lesson(
    "Rows or columns?",
    Whole("players", "Cards", 1_000, 1, MAX_DEALT),
    _exhibit,
    question="Which comes first more often, a row or a column?",
    options=("Rows", "Columns", "The same"),
    task="Vote, then play. Try one card as well as a crowd. Diagonals do not count here.",
    reveal="{verdict}",
    reason="Rows win **{rows}** of games, columns **{columns}**, and {ties} tie. {reason}",
    notes=Notes(
        "What is even for one card need not be even for the first of many.",
        "12 and up",
        25,
        [
            "Show a card: five rows and five columns, and one of each is free in the middle. Vote.",
            "Play one game slowly on {crowd}, while pupils pile up the balls on the worksheet. "
            "The first is chosen to be typical, and Another game gives any game.",
            "Play 100 games, and reveal. Then slide to one card.",
        ],
        [
            (
                "Write each ball above its letter as it is called. Which dashed line is reached "
                "first?",
                "Usually the row’s: one ball under each letter comes sooner than five under one.",
            ),
            (
                "Of 100 games on {crowd}, how many did a row win?",
                "It varies. In the long run rows win {rows}, columns {columns}, and {ties} tie.",
            ),
            (
                "What happens with one card?",
                "They are even, at {alone} each: any five given balls are as likely as any others.",
            ),
            (
                "Why does a crowd differ?",
                "Some card has a line soon after one is possible, and a row is usually possible "
                "first.",
            ),
        ],
    ),
    figure=_figure,
    runs=5,
)
