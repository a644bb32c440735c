"""The library against plain ways of doing the same work."""

import random
import tracemalloc
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import combinations, cycle, islice, product
from math import comb, prod
from statistics import median
from time import perf_counter

import numpy as np

from benchmarks.report import report
from bingo import (
    BALL30,
    BALL80,
    LOTERIA,
    UK90,
    US75,
    FullCard,
    Grid,
    Lines,
    Ticket,
    cache,
    calls_to_win,
    count_cards,
    deal,
    fewest_marks,
    named_pattern,
    simulate,
)
from bingo.cards import Card
from bingo.counting import profile_kinds
from bingo.game import Game
from bingo.odds.methods.states import list_states, states_of
from bingo.patterns import Pattern, lines_on
from bingo.patterns.gallery import gallery_for
from bingo.patterns.goals import goal_on
from bingo.planning import Party
from bingo.planning.night import Night, Pace, Stage
from bingo.planning.solving import Target, solve_balls, solve_cards
from tests.library.coverage import METHODS, within_two_errors


def seconds(work: Callable[[], object], repeats: int = 1, cold: bool = False) -> float:
    times = []
    for _ in range(repeats):
        if cold:
            cache.tables.clear()
            cache.deals.clear()
            cache.answers.clear()
        start = perf_counter()
        work()
        times.append(perf_counter() - start)
    return median(times)


def plain_pass() -> float:
    """Σ w (1 − (1 − q)ⁿ) by call over 16⁵ states, with the arrays already made."""
    states = states_of(US75, goal_on(US75, Lines()))
    assert states
    listed, weight, (chance,) = list_states(replace(states, ranks=(0,) * 5), [states.tensor])
    calls, chance = listed.astype(np.intp), chance.clip(0, 1 - 1e-16)
    return seconds(lambda: np.bincount(calls, weight * -np.expm1(50 * np.log1p(-chance))), 21)


def plain_game(cards: int, lines: list[list[tuple[int, int]]]) -> int:
    """Deal, give each ball its call, and take the earliest line on any card."""
    called_on = dict(zip(range(1, 76), random.sample(range(1, 76), 75), strict=True))
    first = 75
    for _ in range(cards):
        card = [random.sample(range(15 * column + 1, 15 * column + 16), 5) for column in range(5)]
        first = min(first, *(max(called_on[card[c][r]] for r, c in line) for line in lines))
    return first


def called_game(cards: int, lines: list[list[tuple[int, int]]]) -> int:
    """Deal, then call ball by ball, checking the lines of each card that holds the ball."""
    dealt = []
    for _ in range(cards):
        card = [random.sample(range(15 * column + 1, 15 * column + 16), 5) for column in range(5)]
        dealt.append(
            (
                {n for column in card for n in column},
                [[card[c][r] for r, c in line] for line in lines],
            )
        )
    called = set()
    for ball in random.sample(range(1, 76), 75):
        called.add(ball)
        for numbers, card_lines in dealt:
            if ball in numbers and any(all(n in called for n in line) for line in card_lines):
                return len(called)
    return 75


def list_every_three_rows() -> int:
    printed = 0
    for rows in product(combinations(range(9), 5), repeat=3):
        counts = [0] * 9
        for row in rows:
            for column in row:
                counts[column] += 1
        if all(counts):
            printed += prod(map(comb, UK90.balls, counts))
    return printed


def odds() -> None:
    one_pass = plain_pass()
    report("One plain numpy pass over 16⁵ states", f"{1000 * one_pass:.1f} ms")
    first = seconds(lambda: calls_to_win(US75, Lines(), cards=50), 5, cold=True) / one_pass
    report("First answer, 75-ball line", f"{first:.1f} passes", "under 25", first < 25)
    crowds = iter(np.unique(np.geomspace(2, 1e10, 300).astype(int)).tolist())
    again = one_pass / seconds(lambda: calls_to_win(US75, Lines(), cards=next(crowds)), 280)
    report("New number of cards, table built", f"{again:.1f}× faster", "15×", again >= 15)

    games: dict[str, tuple[Card, Pattern]] = {"UK90 full": (UK90, FullCard())}
    for name, card in {
        "US75": US75,
        "BALL80": BALL80,
        "BALL30": BALL30,
        "LOTERIA": LOTERIA,
    }.items():
        ways: dict[str, Pattern] = {f"{n} lines": Lines(n) for n in (1, 2, 3)}
        ways |= {"full": FullCard(), **gallery_for(card)}
        games |= {f"{name} {way}": (card, pattern) for way, pattern in ways.items()}
    worst, name = max(
        (seconds(partial(calls_to_win, *game, cards=50), 3, cold=True) / one_pass, name)
        for name, game in games.items()
    )
    report(
        f"Slowest first answer of {len(games)} ({name})",
        f"{worst:.1f} passes",
        "under 75",
        worst < 75,
    )


def simulation() -> None:
    lines = [sorted(line - US75.free) for line in lines_on(US75)]
    ours = seconds(lambda: simulate(US75, Lines(), cards=50, games=20_000, seed=1), 7) / 20_000
    for name, game in ("ball by ball", called_game), ("by call times", plain_game):
        ratio = seconds(partial(game, 50, lines), 500) / ours
        report(
            f"simulate, 50 cards, against Python {name}",
            f"{ratio:.0f}× faster",
            "150×",
            ratio >= 150,
        )
    tracemalloc.start()
    simulate(US75, Lines(), cards=50, games=200_000, seed=1)
    report(
        "simulate, peak memory for 200,000 games",
        f"{tracemalloc.get_traced_memory()[1] / 2**20:.0f} MB",
    )
    tracemalloc.stop()


def counting() -> None:
    start = perf_counter()
    assert list_every_three_rows() == count_cards(UK90).printed
    ratio = (perf_counter() - start) / seconds(lambda: count_cards(UK90), 5, cold=True)
    report("90-ball count against listing three rows", f"{ratio:,.0f}× faster", "100×", ratio > 100)

    def whole_page(ticket: Ticket) -> object:
        return count_cards(ticket), profile_kinds(ticket), deal(ticket, 1, seed=0)

    tickets = [Ticket(6, (66,) * 15, per_row, 0) for per_row in range(5, 11)]
    worst = max(seconds(partial(whole_page, ticket), cold=True) for ticket in tickets)
    report("Largest ticket: counts, kinds and a sample", f"{worst:.2f} s", "under 1 s", worst < 1)
    board = seconds(lambda: fewest_marks(1000, 1000).cells, 3)
    report("Fewest marks at N = 1,000, every cell listed", f"{board:.2f} s", "under 1 s", board < 1)


def tickets() -> None:
    ways = [Lines(), Lines(2), named_pattern("top", UK90)]
    first = max(seconds(partial(calls_to_win, UK90, way, cards=100), 3, cold=True) for way in ways)
    report("Rows on 90-ball tickets, slowest first answer", f"{first:.2f} s", "2 s", first < 2)
    crowds = iter(range(200, 2_000))
    again = 1000 * seconds(lambda: calls_to_win(UK90, ways[-1], cards=next(crowds)), 50)
    report(
        "Another crowd for a named row, the most expensive", f"{again:.0f} ms", "20 ms", again < 20
    )
    strips = replace(UK90, strips=True)
    rate = 50_000 / seconds(lambda: deal(strips, 300_000, seed=1), 5)
    report("Strips dealt in a second", f"{rate:,.0f}", "50,000", rate >= 50_000)


def pool() -> None:
    def timed(work: str, taken: float, most: float) -> None:
        report(work, f"{taken:.3g} s", f"{most:g} s", taken < most)

    strips = replace(UK90, strips=True)
    ways: list[Pattern] = [Lines(), Lines(2), FullCard(), *gallery_for(UK90).values()]
    games = [*((strips, way, 6_000) for way in ways), (UK90, gallery_for(UK90)["corners"], 10_000)]
    first, again, worst = [], [], 0.0
    for card, way, most in games:
        first.append(seconds(partial(calls_to_win, card, way, cards=720), cold=True))
        for cards in 12, 61, 300, 726, 3_000, most:
            again.append(seconds(partial(calls_to_win, card, way, cards=cards)))
            worst = max(worst, calls_to_win(card, way, cards=cards).mean_error)
    report("Strips and corners: largest error of a mean", f"{worst:.3f}", "0.05", worst <= 0.05)
    timed(f"Slowest first answer of {len(games)}", max(first), 2)
    timed(f"Slowest of {len(again)} other crowds", max(again), 0.02)
    crowds = iter(range(720, 2_000, 6))
    third = seconds(lambda: calls_to_win(strips, Lines(), cards=next(crowds), winners=3), 7)
    timed("Another crowd near 120 strips, for a third winner", third, 0.02)

    def night() -> object:
        programme = (tuple(map(Stage, ways[:3])),) * 10
        planned = Night(strips, next(crowds), programme, Pace(1 / 6, 0.5, 2, 20))
        return planned.slots, planned.latest_likely, planned.spares().enough

    timed("Ten games of three stages, from empty caches", seconds(night, 3, cold=True), 0.5)
    timed("The same for another crowd", seconds(night, 3), 0.5)
    party = Party(Game(strips, Lines(), 720))
    targets = Target(15), Target(18), Target(30), Target(25, 0.9)
    solving = max(seconds(partial(solve_cards, party, each), cold=True) for each in targets)
    timed("Solving for strips, from empty caches", solving, 2)


def errors() -> None:
    for method in METHODS:
        shares = "{:.1%}; in the tails {:.1%}; means {:.1%}".format(*within_two_errors(method, 30))
        report(f"Truth within two errors, {method}", shares)


def planning() -> None:
    def plan(party: Party) -> object:
        return party.last_prize(), party.ties(), party.stages(), party.pitfalls()

    def spares(party: Party) -> object:
        game = party.game
        later = (Party(Game(game.card, way, game.cards)) for way in party.later_stages())
        return [each.spares().shares() for each in (party, *later)]

    plans, bringing, solved = [], [], []
    for card in US75, UK90, Grid(5, 5, 45, US75.free), Grid(5, 5, (51,) * 5, US75.free):
        for pattern in Lines(), FullCard():
            party = Party(Game(card, pattern, 100), 8)
            plan(party), spares(party)
            for cards in 30, 1000:
                plans.append(seconds(partial(plan, party.with_cards(cards))))
                bringing.append(seconds(partial(spares, party.with_cards(cards))))
            for target in Target(20), Target(50), Target(70, 0.9):
                solvers = [solve_cards, solve_balls][: 1 + isinstance(card, Grid)]
                solved += [seconds(partial(solve, party, target), cold=True) for solve in solvers]
    slowest("changed plans with stages, table built", plans, 0.3)
    slowest("plans' spares, for every stage", bringing, 1)
    slowest("cold backward solves", solved, 5)


def nights() -> None:
    def whole(night: Night) -> object:
        return night.slots, night.latest_likely, night.spares().enough

    times = []
    for card in US75, UK90, replace(UK90, strips=True), Grid(5, 5, 45, US75.free):
        ways: list[Pattern] = [Lines(), Lines(2), FullCard(), *gallery_for(card).values()]
        staged = tuple(map(Stage, ways[:3]))
        mixed = [staged, *((Stage(way),) for way in ways)]
        for games, cards in ([staged], 120), (mixed, 150):
            night = Night(card, 100, tuple(islice(cycle(games), 40)), Pace(1 / 6, 0.5, 2, 20))
            whole(night)
            times.append(seconds(partial(whole, replace(night, cards=cards))))
    slowest("nights of 40 games, each a line, two lines and a full card", times[::2], 2)
    slowest("nights of 40 games, with every pattern of the gallery", times[1::2], 2)


def slowest(what: str, times: list[float], most: float) -> None:
    figure = f"{max(times):.2f} s (median {median(times):.2f})"
    report(f"Slowest of {len(times)} {what}", figure, f"{most:g} s", max(times) < most)


if __name__ == "__main__":
    for part in odds, simulation, counting, tickets, pool, planning, nights, errors:
        part()
