"""Patterns on tickets, strips and rows: reference values, and toy tickets listed in full."""

from collections import Counter
from dataclasses import replace
from fractions import Fraction
from itertools import combinations, permutations, product
from math import comb

import numpy as np
import pytest
from pytest import approx

from bingo import (
    UK90,
    FullCard,
    Lines,
    Shapes,
    Ticket,
    calls_to_win,
    count_cards,
    count_strips,
    deal,
    exact_chance,
    named_pattern,
    simulate,
    ties,
)
from bingo.game import Game
from bingo.odds.methods import ticket_rows as rows
from bingo.patterns.goals import AnyNumbers, Goal, WholeRows, goal_on
from bingo.simulation.replay import replay
from tests.library.brute import (
    chance_by,
    evenness,
    every_card,
    every_strip,
    play_everything,
    winning_call,
)

STRIPS = replace(UK90, strips=True)
TOY = Ticket(2, (2, 3, 1), 2)
TOY_STRIP = Ticket(2, (2, 3, 3), 2, strips=True)
TOP, ANY_TWO = named_pattern("top", TOY), Shapes([[c] for c in product((0, 1), (0, 1))], 2)


def named(name):
    return Lines(2) if name == "two" else named_pattern(name, UK90)


@pytest.mark.parametrize(
    ("name", "one_ticket", "one_strip"),
    [
        ("line", 64.630682, 46.5641060451),
        ("two", 77.556818, 65.3828152987),
        ("full", 85.3125, 77.5348793272),
        ("top", 75.833333, 57.2763929619),
        ("middle", 75.833333, 57.2763929619),
        ("bottom", 75.833333, 57.2763929619),
        ("corners", 72.8, 51.4007843137),
        ("early5", 28.4375, 16.2480376919),
        ("ambo", 17, 6.4723006434),
        ("terno", 30.727273, 15.8468384791),
        ("quaterna", 46.424242, 28.8076976330),
    ],
)
def test_one_ticket_and_one_strip_are_exact(name, one_ticket, one_strip):
    alone, strip = calls_to_win(UK90, named(name)), calls_to_win(STRIPS, named(name), cards=6)
    assert (alone.exact, alone.mean) == (True, approx(one_ticket, abs=1e-6))
    assert (strip.exact, strip.mean) == (True, approx(one_strip, abs=1e-9))
    assert ties(STRIPS, named(name), cards=6).chance == 0
    assert strip.latest == {"line": 73, "two": 79, "full": 85}.get(name, strip.latest)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "cards", "mean", "theirs", "most_error"),
    [
        ("line", 100, 28.3865, 0.003, 0.01),
        ("line", 10**4, 13.070, 0.005, 0.01),
        ("line", 10**6, 7.380, 0.005, 0.01),
        ("line", 10**30, 6.495, 0.005, 0.01),
        ("two", 100, 51.168, 0.003, 0.01),
        ("two", 10**30, 11.116, 0.005, 0.01),
        ("top", 100, 35.096, 0.01, 0.03),
        ("middle", 100, 34.692, 0.01, 0.03),
        ("corners", 100, 28.5, 0.05, 0.15),
        ("terno", 100, 7.264, 0.01, 0.05),
    ],
)
def test_many_loose_tickets(name, cards, mean, theirs, most_error):
    odds = calls_to_win(UK90, named(name), cards=cards)
    assert 0 < odds.mean_error <= most_error
    assert abs(odds.mean - mean) < 5 * np.hypot(odds.mean_error, theirs)


@pytest.mark.slow
@pytest.mark.parametrize("name", ["line", "two", "top", "middle", "bottom"])
def test_rows_meet_their_errors_for_every_crowd(name):
    for power in range(1, 61):
        odds = calls_to_win(
            UK90, named(name), cards=round(10 ** (power / 2)) if power < 60 else 1e30
        )
        assert odds.mean_error <= (0.01 if name in ("line", "two") else 0.03)
        rare = (x for x in range(odds.earliest, odds.latest) if odds.by(x) < 0.01)
        assert all(5 * odds.error(x) < 0.05 * odds.by(x) for x in rare)


def test_early_five_is_exact_for_any_crowd():
    odds, tie = (
        calls_to_win(UK90, named("early5"), cards=100),
        ties(UK90, named("early5"), cards=100),
    )
    assert (odds.exact, odds.mean) == (True, approx(9.82445261, abs=1e-7))
    assert (tie.exact, tie.chance) == (True, approx(0.21877905, abs=1e-7))


def test_shared_rows_and_several_strips():
    tie = ties(UK90, Lines(), cards=100)
    assert abs(tie.chance - 0.0833) < 4 * tie.error < 0.011
    for cards, mean, shared in (12, 74.8397653041, 0.0661804881), (60, 68.4413914427, 0.1053922833):
        odds, tie = (
            calls_to_win(STRIPS, FullCard(), cards=cards),
            ties(STRIPS, FullCard(), cards=cards),
        )
        assert abs(odds.mean - mean) < 4 * odds.mean_error
        assert abs(tie.chance - shared) < 4 * tie.error
        assert (odds.exact, odds.latest) == (False, 85)


def test_counts_of_strips_and_of_tickets_with_at_most_two_in_a_column():
    assert vars(count_strips(UK90)) == {
        "number_sets": 5454065557689178145381253603997188593025024000000000000000000,
        "printed": 467711541132248468278363019351514108076722415153589853880320 * 10**18,
    }
    counts = count_cards(replace(UK90, max_per_column=2))
    assert list(vars(counts).values()) == [686_988_982_968_750, 143_640, 1_174_751_160_876_562_500]
    assert (deal(replace(UK90, max_per_column=2), 500, seed=1) > 0).sum(axis=1).max() == 2
    assert replace(UK90, max_per_column=3) == UK90


def test_a_goal_says_its_kind():
    kinds = {
        name: type(goal_on(UK90, named(name))) for name in ("top", "full", "early5", "corners")
    }
    assert kinds == {"top": WholeRows, "full": AnyNumbers, "early5": AnyNumbers, "corners": Goal}
    assert goal_on(UK90, Lines(3)) == goal_on(UK90, FullCard())


@pytest.mark.parametrize(("cards", "winners"), [(1, 1), (3, 1), (3, 2)])
def test_any_numbers_equal_playing_every_game(cards, winners):
    played = play_everything(TOY, ANY_TWO, cards, winners)
    odds = calls_to_win(TOY, ANY_TWO, cards=cards, winners=winners)
    assert odds.exact
    assert [odds.by(x) for x in range(8)] == approx(
        [chance_by(played, x) for x in range(8)], abs=1e-13
    )


def test_one_tickets_own_shapes_equal_playing_every_game():
    pattern = Shapes([[(0, 0), (1, 1)], [(0, 1)]])
    played = play_everything(TOY, pattern, 1)
    assert exact_chance(TOY, pattern, 3) == sum(p for (call, _), p in played.items() if call <= 3)


@pytest.mark.parametrize("ticket", [TOY, Ticket(3, (2, 3, 3), 2), Ticket(3, (1, 3, 2, 2), 1, 0)])
def test_a_tickets_chance_and_its_control_equal_listing_every_ticket(ticket):
    deck, starts = every_card(ticket), np.cumsum([0, *ticket.balls[:-1]])
    sets = np.arange(2**ticket.total_balls)
    masks = np.array(
        [sets >> start & 2**size - 1 for start, size in zip(starts, ticket.balls, strict=True)]
    )
    for some in (0,), (1,), (0, ticket.rows - 1):
        needs = [sum(1 << n - 1 for (r, _), n in one.items() if r in some) for one in deck]
        listed = np.mean([sets & need == need for need in needs], axis=0)
        assert rows.all_complete(ticket, some, masks) == approx(listed, abs=1e-6)


@pytest.mark.parametrize("pattern", [Lines(), TOP])
@pytest.mark.parametrize(("cards", "winners"), [(2, 1), (3, 2)])
def test_rows_are_within_their_errors_of_playing_every_game(pattern, cards, winners):
    played = play_everything(TOY, pattern, cards, winners)
    odds = calls_to_win(TOY, pattern, cards=cards, winners=winners)
    assert odds.method.name == "SAMPLED"
    assert all(abs(odds.by(x) - chance_by(played, x)) <= 5 * odds.error(x) + 1e-9 for x in range(8))


@pytest.mark.parametrize("ticket", [TOY_STRIP, Ticket(2, (1, 2, 3), 1, 0, strips=True)])
def test_strips_are_counted_and_dealt_evenly(ticket):
    strips = every_strip(ticket)
    sets = {tuple(frozenset(n for _, n in one) for one in strip) for strip in strips}
    assert vars(count_strips(ticket)) == {"number_sets": len(sets), "printed": len(strips)}
    dealt = deal(ticket, 40 * len(strips) * ticket.strip_size, seed=2)
    seen = Counter(map(tuple, dealt.reshape(40 * len(strips), -1).tolist()))
    cells = list(product(range(ticket.rows), range(ticket.columns)))
    assert set(seen) == {tuple(dict(one).get(c, 0) for one in s for c in cells) for s in strips}
    assert evenness(seen.values()) > 0.001


def test_a_dealt_strip_holds_every_ball_once_and_the_last_may_be_partial():
    dealt = deal(STRIPS, 6 * 200 + 2, seed=1)
    assert len(dealt) == 1202
    assert (np.sort(dealt[:1200].reshape(200, -1))[:, -90:] == np.arange(1, 91)).all()
    assert ((dealt > 0).sum(axis=2) == 5).all()
    assert (dealt > 0).any(axis=1).all()


@pytest.mark.parametrize("pattern", [Lines(), FullCard(), TOP, ANY_TWO])
@pytest.mark.parametrize("winners", [1, 2])
def test_one_strip_equals_calling_every_set_of_balls(pattern, winners):
    strip, balls = [dict(one) for one in every_strip(TOY_STRIP)[0]], range(1, 9)

    def ended(called):
        order = [*called, *(ball for ball in balls if ball not in called)]
        return (
            sum(winning_call(TOY_STRIP, pattern, t, order) <= len(called) for t in strip) >= winners
        )

    listed = [Fraction(sum(map(ended, combinations(balls, x))), comb(8, x)) for x in range(9)]
    odds = calls_to_win(TOY_STRIP, pattern, cards=2, winners=winners)
    assert [odds.by(x) for x in range(9)] == approx(list(map(float, listed)), abs=1e-15)


@pytest.mark.parametrize("name", ["corners", "early5", "ambo", "top"])
@pytest.mark.parametrize("card", [UK90, STRIPS])
def test_simulated_and_watched_games_follow_the_pattern(card, name):
    cards = 4 if card.strips else 1
    games = simulate(card, named(name), cards=cards, games=4000, seed=1)
    odds = calls_to_win(card, named(name), cards=cards)
    assert abs(games.calls.mean() - odds.mean) < 4 * odds.sd / 4000**0.5
    watched = replay(Game(card, named(name), cards), 1, 7)
    assert len(watched.balls) == games.calls[7]
    ((holder, cells),) = watched.winning_cells.items()
    assert {watched.cards[holder][cell] for cell in cells} <= set(watched.balls)


def test_permuting_a_strip_changes_nothing():
    sizes = {count_strips(Ticket(2, balls, 2)) for balls in permutations((2, 3, 3))}
    assert sizes == {count_strips(TOY_STRIP)}
