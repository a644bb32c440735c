"""Who wins and how many, against reference values, toy games in full, and played games."""

from collections import Counter
from dataclasses import replace
from itertools import combinations, permutations, product
from math import comb

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pytest import approx

from bingo import (
    UK90,
    US75,
    FullCard,
    Grid,
    Lines,
    Shapes,
    Ticket,
    calls_to_win,
    my_chance,
    named_pattern,
    one_away,
    simulate,
    ties,
    winners_at_prize,
    winners_by,
)
from bingo.game import Game
from bingo.odds.methods import sharing, steps
from bingo.odds.one_card import listing
from bingo.odds.questions import one_away as near
from bingo.odds.questions.midgame import from_here, possible_calls
from bingo.odds.questions.winners import growth
from bingo.patterns.goals import goal_on
from tests.library import brute

STRIPS = replace(UK90, strips=True)
TOY_TICKET = Ticket(2, (2, 2, 2), per_row=2)
TOYS = st.tuples(brute.toy_grids(), st.sampled_from([Lines(), FullCard()])) | st.sampled_from(
    [(Grid(2, 2, (3, 3)), Lines(2)), (TOY_TICKET, FullCard())]
)


def every_game(card, pattern, cards):
    """The chance of each list of the cards' winning calls."""
    deck, found = brute.every_card(card), Counter()
    spreads = Counter(
        tuple(sorted(Counter(brute.winning_call(card, pattern, c, order) for c in deck).items()))
        for order in permutations(range(1, card.total_balls + 1))
    )
    for spread, orders in spreads.items():
        for hand in product(spread, repeat=cards):
            calls, ways = zip(*hand, strict=True)
            found[calls] += orders * np.prod(ways)
    return {calls: ways / found.total() for calls, ways in found.items()}


def chance(games, event):
    return sum(p for calls, p in games.items() if event(calls))


def test_reference_values():
    mine, one = (my_chance(US75, Lines(), cards=100, mine=n) for n in (6, 1))
    found = mine.wins, mine.alone, mine.within(10)[0], one.within(20)[0]
    assert found == approx((0.0713142037, 0.0507081996, 0.5228136270, 0.2147010429), abs=1e-10)
    shared = winners_at_prize(US75, Lines(), cards=100)
    wanted = [0, 0.8384920112, 0.1305658445, 0.0242978588]
    assert list(map(shared.chance, range(4))) == approx(wanted, abs=1e-10)
    won = winners_by(US75, Lines(), cards=36, call=40)
    assert (won.mean, won.chance(16)) == approx((16.0427198, 0.1213494886), rel=1e-8)
    away = [one_away(US75, Lines(), cards=100, call=call).mean for call in (10, 20)]
    assert away == approx([3.1606316, 27.0919503], abs=1e-7)
    still = calls_to_win(US75, Lines(), cards=100).given_no_winner(20)
    found = still.by(20), still.by(21), still.by(25), still.mean
    assert found == approx((0, 0.4143884136, 0.9782496261, 22.1328443), rel=1e-8)
    assert all(each.exact for each in (mine, shared, won, still))


def test_a_card_in_mid_game():
    card, marks = Grid(4, 4, 16), frozenset([(0, 0), (0, 1), (0, 2)])
    found = [from_here(card, goal_on(card, Lines(n)), marks, 3).by(6) for n in (1, 2, 3)]
    assert found == approx([1182 / 1716, 264 / 1716, 6 / 1716], abs=1e-15)


@settings(max_examples=15)
@given(TOYS, st.integers(1, 3), st.data())
@pytest.mark.slow
def test_counts_and_chances_against_every_game(toy, cards, data):
    games, counts = every_game(*toy, cards), range(cards + 2)
    some, call = data.draw(st.integers(1, cards)), data.draw(st.integers(0, toy[0].total_balls))
    for winners, last in (
        (winners_by(*toy, cards=cards, call=call), lambda _: call),
        (winners_at_prize(*toy, cards=cards, prizes=some), lambda calls: sorted(calls)[some - 1]),
    ):
        truth = np.zeros(len(counts))
        for calls, p in games.items():
            truth[sum(each <= last(calls) for each in calls)] += p
        assert winners.exact
        assert list(map(winners.chance, counts)) == approx(truth, abs=1e-12)
        assert winners.mean == approx(truth @ counts, abs=1e-12)
        assert winners.quantile(0.6123) == np.searchsorted(truth.cumsum(), 0.6123)
    by_then = [(sum(each <= call for each in calls), p) for calls, p in games.items()]
    mean = sum(n * p for n, p in by_then)
    variance = sum((n - mean) ** 2 * p for n, p in by_then)
    assert growth(Game(*toy, cards)).sd[call] ** 2 == approx(variance, abs=1e-12)
    mine = my_chance(*toy, cards=cards, mine=some)
    assert mine.wins == approx(chance(games, lambda c: min(c[:some]) == min(c)), abs=1e-12)
    alone = chance(games, lambda c: min(c[:some]) < min(c[some:], default=99))
    assert mine.alone == approx(alone, abs=1e-12)
    if still_on := chance(games, lambda c: min(c) > call):
        rest = calls_to_win(*toy, cards=cards).given_no_winner(call)
        assert rest.on(call + 1) == approx(chance(games, lambda c: min(c) == call + 1) / still_on)


@settings(max_examples=15)
@given(TOYS | st.just((TOY_TICKET, Lines())), st.data())
def test_one_card_against_every_set_of_calls(toy, data):
    card, pattern = toy
    numbers, balls = brute.every_card(card)[0], set(range(1, card.total_balls + 1))
    call = data.draw(st.integers(0, len(balls)))

    def won_on(called, *then):
        order = [*called, *then, *(balls - {*called, *then})]
        return brute.winning_call(card, pattern, numbers, order)

    waiting = [called for called in combinations(balls, call) if won_on(called) > call]
    away = sum(any(won_on(s, ball) == call + 1 for ball in balls - set(s)) for s in waiting)
    found = one_away(card, pattern, cards=7, call=call)
    assert (found.exact, found.mean) == (True, approx(7 * away / comb(len(balls), call)))
    if waiting and isinstance(card, Grid):
        called = data.draw(st.sampled_from(waiting))
        marks = frozenset(cell for cell, number in numbers.items() if number in called)
        ends = [won_on(called, *rest) - call for rest in permutations(balls - set(called))]
        odds = from_here(card, goal_on(card, pattern), marks, call)
        assert call in possible_calls(card, len(marks))
        assert (odds.mean, odds.earliest, odds.latest) == approx(
            (np.mean(ends), min(ends), max(ends))
        )


@pytest.mark.parametrize("pattern", [Lines(), named_pattern("nine", Grid(4, 5, 30))])
def test_the_three_ways_to_count_near_sets_agree(pattern):
    goal = goal_on(Grid(4, 5, 30), pattern)
    listed = listing.one_away_sets(goal)
    assert near._swept(goal).tolist() == listed.tolist()
    shares = listed / [comb(20, marks) for marks in range(21)]
    assert near._sampled(goal).mean(axis=1) == approx(shares, abs=0.03)


def test_large_cards_one_away():
    assert one_away(Grid(6, 6, 50), Lines(), cards=9, call=5).mean == approx(9 * 84 / comb(50, 5))
    rough = one_away(Grid(6, 6, 50), Lines(2), cards=9, call=35)
    assert not rough.exact
    assert 0 < rough.mean_error < 0.05 * rough.mean


def test_a_large_card_in_mid_game_is_played_out():
    card = Grid(10, 10, 100)
    marks = frozenset((0, column) for column in range(9))
    odds = from_here(card, goal_on(card, Lines()), marks, 9)
    assert not odds.exact
    assert odds.by(8) == approx(8 / 91, abs=4 * odds.error(8))


@pytest.mark.parametrize("cards", [2, 10**4, 10**6, 10**30])
@pytest.mark.parametrize("card", [US75, Grid(5, 5, 45)])
def test_any_crowd_agrees_with_its_ties(card, cards):
    winners, tie = winners_at_prize(card, Lines(), cards=cards), ties(card, Lines(), cards=cards)
    mine = my_chance(card, Lines(), cards=cards, mine=1)
    assert (1 - winners.chance(1), 1 - cards * mine.alone) == approx([tie.chance] * 2, abs=1e-9)
    assert (winners.mean, cards * mine.wins) == approx([tie.mean_winners] * 2, rel=1e-8)


@pytest.mark.parametrize(("cards", "prizes"), [(300, 5), (5_000, 1_000), (1_500, 999)])
def test_the_listed_chances_and_the_sum_for_any_count_agree(cards, prizes):
    hazard = -np.log1p(-np.array([0, 0.001, 0.02, 0.19, 0.205, 0.3, 0.66, 0.9999])[:, None])

    def every():
        return steps.along_orders(np.vstack([hazard, [800]]), cards, prizes, 1e-16)

    tails = 1 - sharing.listed(every(), cards, prizes, 1).cumsum()
    for extra in 1, 20, 290:
        found = sharing.at_least(every(), cards, prizes, prizes + extra, 1)
        assert found == approx([tails[extra - 1]], abs=1e-9)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("card", "way", "exact"),
    [
        (UK90, "full", True),
        (UK90, "line", False),
        (STRIPS, "line", False),
        (UK90, "corners", False),
    ],
)
def test_tickets_against_other_games_played_out(card, way, exact):
    game = card, named_pattern(way, card)
    played = simulate(*game, cards=24, games=30_000, seed=11, winners=2)
    at_prize = winners_at_prize(*game, cards=24, prizes=2)
    call = int(np.median(played.calls))
    by, mine = winners_by(*game, cards=24, call=call), my_chance(*game, cards=24, mine=6)
    assert {at_prize.exact, by.exact, mine.exact} == {exact}
    assert (at_prize.error(2) > 0, by.error(1) > 0, mine.error > 0) == (not exact,) * 3
    assert at_prize.chance(2) == approx(np.mean(played.winning_cards == 2), abs=0.015)
    assert by.chance(0) + by.chance(1) == approx(np.mean(played.calls > call), abs=0.02)
    assert by.chance(0) == approx(calls_to_win(*game, cards=24).after(call), abs=1e-9)
    tie = ties(*game, cards=24)
    assert winners_at_prize(*game, cards=24).chance(1) == approx(1 - tie.chance, abs=1e-9)
    assert mine.alone < 0.25 < mine.wins <= 0.25 * tie.mean_winners + 1e-9


def test_one_strip_has_one_winner_at_a_time():
    assert winners_at_prize(STRIPS, Lines(), cards=6, prizes=2).chance(2) == 1
    assert my_chance(STRIPS, Lines(), cards=6, mine=2).alone == approx(1 / 3)
    won = winners_by(STRIPS, Lines(), cards=6, call=60)
    chances = np.array([won.chance(count) for count in range(7)])
    assert (won.exact, won.mean) == (True, approx(chances @ range(7)))
    variance = chances @ (np.arange(7) - won.mean) ** 2
    assert growth(Game(STRIPS, Lines(), 6)).sd[60] ** 2 == approx(variance)


def test_an_estimate_given_no_winner_keeps_an_error_or_is_refused():
    odds = calls_to_win(UK90, Lines(), cards=100)
    rest = odds.given_no_winner(30)
    assert not rest.exact
    assert rest.error(32) > odds.error(32)
    assert rest.mean_error > 0
    assert odds.given_no_winner(2) == odds
    with pytest.raises(ValueError, match="too rarely"):
        odds.given_no_winner(80)


@pytest.mark.parametrize(
    ("ask", "words"),
    [
        (lambda: my_chance(US75, Lines(), cards=5, mine=6), "more than the 5 in play"),
        (lambda: my_chance(US75, Lines(), cards=5, mine=0), "at least 1"),
        (lambda: winners_at_prize(US75, Lines(), cards=5, prizes=6), "at least 6 cards"),
        (lambda: winners_by(US75, Lines(), cards=5, call=-1), "at least 0"),
        (lambda: winners_by(US75, Lines(), cards=5, call=9).chance(1.5), "whole number"),
        (lambda: winners_by(STRIPS, Lines(), cards=10_001, call=9), "10,000"),
        (lambda: one_away(US75, Shapes([[(9, 9)]]), cards=5, call=9), "off the"),
        (lambda: calls_to_win(US75, Lines()).given_no_winner(71), "over by call 71"),
    ],
)
def test_a_bad_question_names_its_cause(ask, words):
    with pytest.raises(ValueError, match=words):
        ask()
