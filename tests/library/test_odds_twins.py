"""The engine against toy games played out in full, and against simulation."""

from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from itertools import combinations
from math import comb
from threading import Barrier

import numpy as np
import pytest
from hypothesis import example, given
from hypothesis import strategies as st
from pytest import approx

from bingo import (
    BALL30,
    BALL80,
    LOTERIA,
    UK90,
    US75,
    FullCard,
    Grid,
    Lines,
    Shapes,
    Ticket,
    calls_to_win,
    simulate,
    ties,
)
from bingo.cache import Cache, once
from bingo.game import Game
from bingo.odds.methods.sampled_orders import SampledOrders
from bingo.odds.one_card.listing import union_weights
from bingo.odds.questions.length import odds_by
from bingo.odds.results import error_of
from bingo.patterns import lines_on
from bingo.patterns.gallery import gallery_for
from bingo.patterns.goals import Goal
from tests.library.brute import chance_by, play_everything, toy_grids

TOYS = [
    (Grid(2, 2, (3, 3)), Lines()),
    (Grid(2, 2, (2, 4), [(0, 0)]), Lines(2, diagonals=False)),
    (Grid(2, 2, 5), Lines(3)),
    (Grid(2, 3, (2, 2, 2)), Shapes([[(0, 0), (1, 1)], [(0, 1)], [(1, 0), (0, 0)]], count=2)),
    (Grid(1, 3, (2, 2, 2)), Shapes([[(0, 1)]])),
    (Ticket(2, (2, 2, 2), 2), FullCard()),
    (Ticket(2, (1, 3, 2), 2, 0), FullCard()),
]


def assert_agrees(card, pattern, cards, winners):
    played = play_everything(card, pattern, cards, winners)
    odds = calls_to_win(card, pattern, cards=cards, winners=winners)
    calls = range(card.total_balls + 1)
    assert odds.exact
    assert [odds.by(x) for x in calls] == approx([chance_by(played, x) for x in calls], abs=1e-13)
    assert (odds.earliest, odds.latest) == (min(played)[0], max(played)[0])
    if winners == 1:
        tie = ties(card, pattern, cards=cards)
        assert tie.chance == approx(sum(p for (_, n), p in played.items() if n > 1), abs=1e-13)
        assert tie.mean_winners == approx(sum(n * p for (_, n), p in played.items()), abs=1e-13)


@pytest.mark.parametrize(("card", "pattern"), TOYS)
@pytest.mark.parametrize(("cards", "winners"), [(1, 1), (2, 1), (3, 1), (3, 2), (3, 3)])
def test_exact_equals_playing_every_game(card, pattern, cards, winners):
    assert_agrees(card, pattern, cards, winners)


@given(toy_grids(), st.integers(1, 3), st.booleans(), st.integers(1, 3))
def test_any_toy_grid(card, lines, diagonals, cards):
    assert_agrees(card, Lines(min(lines, len(lines_on(card, diagonals))), diagonals), cards, 1)


@given(
    st.sets(
        st.frozensets(st.tuples(st.integers(0, 2), st.integers(0, 3)), min_size=1),
        min_size=2,
        max_size=7,
    ),
    st.integers(1, 3),
)
def test_listing_marks_equals_inclusion_exclusion_over_every_choice_of_shapes(shapes, count):
    count, expected = min(count, len(shapes)), Counter()
    for size in range(count, len(shapes) + 1):
        for some in combinations(shapes, size):
            profile = np.bincount([column for _, column in frozenset().union(*some)], minlength=4)
            expected[tuple(profile)] += (-1) ** (size - count) * comb(size - 1, count - 1)
    weights = union_weights(Goal(tuple(shapes), count), 4)
    assert {tuple(u): weights[tuple(u)] for u in np.argwhere(weights)} == {
        u: w for u, w in expected.items() if w
    }


@pytest.mark.slow
def test_256_shapes_on_a_small_card_are_exact():
    cells = sorted(set(np.ndindex(5, 5)) - US75.free)
    pattern = Shapes(list(combinations(cells, 3))[::7][:256], count=3)
    odds, games = (
        calls_to_win(US75, pattern, cards=5),
        simulate(US75, pattern, cards=5, games=4000, seed=1),
    )
    assert odds.exact
    assert abs(games.calls.mean() - odds.mean) < 4 * odds.sd / 4000**0.5


def test_one_tickets_rows_are_exact():
    assert_agrees(Ticket(3, (2, 2, 2), 1, 0), Lines(2), 1, 1)


@pytest.mark.parametrize(("card", "pattern"), [*TOYS, (Ticket(2, (2, 2, 2), 2), Lines())])
def test_simulation_matches_playing_every_game(card, pattern):
    games = simulate(card, pattern, cards=3, games=40_000, seed=1, winners=2)
    played = play_everything(card, pattern, 3, 2)
    assert set(zip(games.calls.tolist(), games.winning_cards.tolist(), strict=True)) <= set(played)
    for (call, winners), chance in played.items():
        seen = np.mean((games.calls == call) & (games.winning_cards == winners))
        assert seen == approx(float(chance), abs=0.01)


@pytest.mark.parametrize(
    ("card", "pattern"),
    [
        *((card, p) for card in (US75, BALL80, BALL30, LOTERIA) for p in (Lines(), Lines(2))),
        *((card, FullCard()) for card in (US75, BALL80, BALL30, LOTERIA, UK90, Grid(1, 300, 320))),
        *((US75, pattern) for pattern in gallery_for(US75).values()),
    ],
)
def test_exact_matches_simulation(card, pattern):
    cards, count = (20, 10_000) if card.numbers < 100 else (3, 10_000)
    odds = calls_to_win(card, pattern, cards=cards)
    games = simulate(card, pattern, cards=cards, games=count, seed=2)
    assert max(abs(np.mean(games.calls <= x) - odds.by(x)) for x in range(odds.latest)) < 0.02
    assert np.mean(games.winning_cards > 1) == approx(
        ties(card, pattern, cards=cards).chance, abs=0.02
    )


@pytest.mark.parametrize("cards", [50, 10**30])
@pytest.mark.parametrize(("card", "pattern"), [(US75, Lines()), (UK90, FullCard())])
def test_sampled_orders_are_within_their_errors_of_exact(card, pattern, cards):
    exact = calls_to_win(card, pattern, cards=cards)
    method = SampledOrders(Game(card, pattern, cards), 1000)
    sampled = odds_by(method)
    assert abs(sampled.mean - exact.mean) < 4 * sampled.mean_error
    assert all(abs(sampled.by(x) - exact.by(x)) <= 4 * sampled.error(x) for x in range(91))
    shared = 1 - method.first_win()[1]
    assert abs(shared.mean() - ties(card, pattern, cards=cards).chance) < 4 * error_of(shared, 1000)


def test_played_games_are_labelled_and_have_a_largest_crowd():
    odds = calls_to_win(Grid(10, 10, 100), Lines(), cards=5)
    assert (odds.exact, odds.earliest, odds.latest) == (False, 10, 91)
    assert 0 < odds.error(odds.quantile(0.5)) <= 0.005
    assert odds.error(10) > 0
    assert not ties(UK90, Lines(), cards=5).exact
    with pytest.raises(ValueError, match="10,000"):
        calls_to_win(UK90, gallery_for(UK90)["corners"], cards=10_001)


@given(st.sampled_from([US75, BALL30, LOTERIA]), st.integers(1, 10**30), st.integers(1, 1000))
def test_odds_are_a_distribution(card, cards, winners):
    odds = calls_to_win(card, Lines(), cards=cards, winners=min(cards, winners))
    chances = [odds.on(call) for call in range(card.total_balls + 2)]
    assert min(chances) >= 0
    assert sum(chances) == approx(1)
    assert odds.mean == approx(sum(call * p for call, p in enumerate(chances)))
    median = odds.quantile(0.5)
    assert odds.by(median - 1) < 0.5 <= odds.by(median)
    assert odds.quantile(1) == odds.latest


def test_a_shelf_builds_once_and_stays_within_its_budget():
    built = []

    @Cache(megabytes=20)
    def table(name):
        built.append(name)
        return np.sort(np.random.default_rng(0).random(2**20))  # 8 MB

    with ThreadPoolExecutor(16) as pool:
        list(pool.map(table, "a" * 16))
    assert built == ["a"]
    for name in "bca":
        table(name)
    assert built == ["a", "b", "c", "a"]


@st.composite
def larger_games(draw):
    """Too large to play out in full: uneven ranges, any free cell, shapes that overlap."""
    rows, columns = draw(st.integers(2, 10)), draw(st.integers(2, 10))
    cells = st.tuples(st.integers(0, rows - 1), st.integers(0, columns - 1))
    sizes = [rows + draw(st.integers(0, 4)) for _ in range(columns)]
    grid = Grid(rows, columns, draw(st.sampled_from([sizes, sum(sizes)])), [draw(cells)])
    shapes = draw(st.sets(st.frozensets(cells, min_size=2, max_size=30), min_size=1, max_size=8))
    return grid, Shapes(shapes, draw(st.integers(1, len(shapes))))


@pytest.mark.slow
@given(larger_games(), st.integers(1, 12), st.integers(1, 3))
@example((Grid(8, 8, 70), Lines(3)), 4, 1)
@example((Grid(6, 6, (30,) * 6), Lines()), 9, 2)
@example((Ticket(4, (3, 9, 5, 12, 7), 3, 0), FullCard()), 6, 2)
def test_any_larger_game_matches_simulation(game, cards, winners):
    crowd = {"cards": cards, "winners": min(cards, winners)}
    odds, calls = calls_to_win(*game, **crowd), simulate(*game, **crowd, games=8000, seed=3).calls
    assert odds.earliest <= calls.min() <= calls.max() <= odds.latest
    assert max(abs(np.mean(calls <= x) - odds.by(x)) for x in range(odds.latest)) < 0.035


def test_one_slow_property_does_not_hold_up_another_instance():
    both_inside = Barrier(2, timeout=10)

    class Slow:
        @once
        def answer(self):
            return both_inside.wait()

    slow = Slow(), Slow()
    with ThreadPoolExecutor(2) as pool:
        assert sorted(pool.map(lambda each: each.answer, slow)) == [0, 1]
    assert {each.answer for each in slow} == {0, 1}
