"""The things that lessons try out.

An exhibit draws its controls and its picture, keeping the answer back until `revealed`. It
returns the figures that the lesson's sentences quote.
"""

from collections.abc import Callable
from dataclasses import replace
from math import factorial

from bingo import Grid, calls_to_win
from bingo.figures import colours, curves
from bingo.figures import parts as charts
from bingo.figures.curves import Series
from bingo.figures.parts import PERCENT
from bingo.limits import MAX_DEALT
from bingo.odds import textbook
from bingo.odds.crowds import by_crowd
from bingo.odds.experiments import every_order, race
from bingo.ui.kit import text
from bingo.ui.kit.frame import Frame
from bingo.ui.kit.waiting import progress
from bingo.ui.link.fields import Whole
from bingo.ui.scenario import WORLD, Scenario, ask_players
from bingo.ui.views import thousands
from bingo.ui.views.cards import SEED
from bingo.ui.views.odds import CHART_CROWDS, textbook_verdict
from bingo.wording import numbers as words

Figures = dict[str, str]
Exhibit = Callable[[Frame, Scenario, bool], Figures]


def _with_crowd(frame: Frame, scenario: Scenario, most: int) -> Scenario:
    return replace(
        scenario, players=ask_players(frame.here.grid("lesson"), "Cards", scenario.players, most)
    )


def list_outcomes(frame: Frame, scenario: Scenario, revealed: bool) -> Figures:
    numbers = scenario.card.numbers
    field = Whole("balls", "Balls in the bag", scenario.card.total_balls, numbers + 1, 5)
    balls = frame.here.grid("lesson").slider(field)
    by_call, total = every_order(numbers, balls), factorial(balls)
    odds = calls_to_win(Grid(1, numbers, balls), scenario.pattern)

    def written(orders: list[tuple[int, ...]]) -> str:
        return "  ".join("".join(map(str, order)) for order in sorted(orders))

    if revealed:
        text.table(
            f"All {total} orders, by the call that fills the card",
            ["Call", "Orders", "Counted", "Formula"],
            (
                [
                    call,
                    written(orders),
                    f"{len(orders)}\u00a0of\u00a0{total}",
                    words.percent(odds.on(call)),
                ]
                for call, orders in by_call.items()
            ),
        )
    else:
        every = [order for orders in by_call.values() for order in orders]
        text.say(f"**All {total} orders of the balls**", written(every))
    return {
        "likeliest": str(max(by_call, key=lambda call: len(by_call[call]))),
        "ways": str(max(map(len, by_call.values()))),
        "total": str(total),
        "mean": words.mean(odds, 2),
    }


def grow_the_crowd(frame: Frame, scenario: Scenario, revealed: bool) -> Figures:
    scenario = _with_crowd(frame, scenario, WORLD)
    odds, crowd = scenario.odds(), words.counted(scenario.cards, "card")
    lengths = by_crowd(scenario.card, scenario.pattern, (n for n in CHART_CROWDS if n <= WORLD))
    text.say(f"With {crowd}, a game averages **{words.mean(odds)}** calls.")
    if revealed:
        curves.crowds(frame, [(Series("Mean", odds), lengths)], scenario.cards)
    else:
        curves.chances(frame, [Series(crowd, odds)], odds.quantile(0.5), False)
    return {
        "one": words.mean(lengths[1]),
        "thousand": words.mean(lengths[1_000]),
        "world": words.mean(lengths[WORLD]),
        "earliest": str(odds.earliest),
    }


def referee(frame: Frame, scenario: Scenario, revealed: bool) -> Figures:
    scenario = _with_crowd(frame, scenario, MAX_DEALT)
    odds, claim = (
        scenario.odds(),
        textbook.textbook_odds(scenario.card, scenario.pattern, scenario.cards),
    )
    assert claim
    seen = thousands.as_odds(thousands.ask_games(frame, scenario, frame.link.read(SEED)), odds)
    calls = range(odds.earliest - 1, odds.quantile(0.9995) + 1)
    names = ("Exact", "Textbook") if revealed else ("Formula A", "Formula B")
    traces = [
        *curves.by_call(Series(names[0], odds), calls),
        *curves.by_call(Series(names[1], claim, colours.RIVAL, "dash"), calls),
    ]
    result = "No games yet."
    if seen:
        errors = {"array": [2 * seen.error(call) for call in calls], "color": colours.OBSERVED}
        name = f"{seen.samples:,} games"
        traces.append(
            charts.dots(name, calls, map(seen.by, calls), colours.OBSERVED, error_y=errors)
        )
        result = f"The games average **{words.mean(seen)}**."
    summary = f"{names[0]} averages {odds.mean:.2f} calls; {names[1]} averages {claim.mean:.2f}."
    charts.show(
        frame,
        "referee",
        summary,
        traces,
        xaxis=charts.axis("Calls"),
        yaxis=charts.axis("Winner by this call", **PERCENT),
    )
    text.say(f"{summary} {result}")
    return {"verdict": textbook_verdict(scenario, odds, claim)}


def rows_against_columns(frame: Frame, scenario: Scenario, revealed: bool) -> Figures:
    scenario, ranged = _with_crowd(frame, scenario, MAX_DEALT), scenario.card
    assert isinstance(ranged, Grid)
    grids = {"Column ranges": ranged, "One pool": replace(ranged, balls=ranged.total_balls)}
    games, seed = thousands.ask_count(frame, scenario, runs=5), frame.link.read(SEED)
    if not games and not revealed:
        text.say("No games yet. Play some, and see which comes first.")
        return {}
    games = games or 100
    with progress(f"Playing {games:,} games with each kind of card…") as bar:
        races = {name: race(grid, scenario.cards, games, seed, bar) for name, grid in grids.items()}
    shares = {
        "Row first": (colours.of("row"), "", [r.rows for r in races.values()]),
        "Column first": (colours.of("column"), "/", [r.columns for r in races.values()]),
        "Same call": (colours.CONTEXT, ".", [r.together for r in races.values()]),
    }
    with_ranges, pooled = races.values()
    figures = {
        f"{kind}_{line}": words.estimated(share, result.error(share))
        for kind, result in (("ranged", with_ranges), ("pooled", pooled))
        for line, share in (("rows", result.rows), ("columns", result.columns))
    }
    charts.show(
        frame,
        "race",
        "With column ranges rows come first in {ranged_rows} of games and columns in "
        "{ranged_columns}; with one pool, {pooled_rows} and {pooled_columns}.".format(**figures),
        [
            charts.bars(
                name,
                races,
                heights,
                colour,
                error_y={"array": [2 * pooled.error(h) for h in heights], "color": colours.CONTEXT},
            )
            | {"marker": {"color": colour, "pattern": {"shape": hatching, "fillmode": "overlay"}}}
            for name, (colour, hatching, heights) in shares.items()
        ],
        xaxis=charts.axis(f"{words.counted(games, 'simulated game')} each"),
        yaxis=charts.axis("Share of games", **PERCENT),
    )
    return figures


def _six_digits(chance: float) -> str:
    return f"{chance:.6g}" if chance < 0.999999 else "over 0.999999"


def floats_against_digits(frame: Frame, scenario: Scenario, revealed: bool) -> Figures:
    each = scenario.each
    scenario = replace(
        scenario, players=ask_players(frame.here.grid("lesson"), "People", scenario.players, WORLD)
    )
    first = scenario.odds().earliest
    rows, alone = [], []
    for call in range(first, first + 5):
        chance = textbook.one_card_chance(scenario.card, scenario.pattern, call)
        assert chance is not None
        plain = textbook.in_plain_floats(chance, scenario.cards)
        true = float(textbook.to_many_digits(chance, scenario.cards).won)
        alone.append(words.amount(chance))
        rows.append([call, alone[-1], f"{plain:.6g}", _six_digits(true) if revealed else "?"])
    text.table(
        f"1 − (1 − p)ⁿ for {words.counted(scenario.cards, 'card')}, {words.amount(each)} each",
        ["Call", "One card, p", "Plain floats", "mpmath"],
        rows,
    )
    return {
        "call": str(first),
        "p": alone[0],
        "true": words.chance_by(scenario.odds(), first, True),
    }
