"""The questions people ask, in the order of docs/questions.md, and the solver behind some."""

from dataclasses import replace
from itertools import product
from math import prod

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx

from bingo import BALL30, LOTERIA, UK90, US75, FullCard, Grid, Lines, calls_to_win, ties
from bingo.game import Game
from bingo.patterns.gallery import gallery_for
from bingo.planning import Party, Pitfall
from bingo.planning.solving import Target, solve_balls, solve_cards

SHOWER = Party(Game(Grid(5, 5, 45, [(2, 2)]), Lines(), 50), prizes=8)


def test_a_shower():
    found = SHOWER.first_win().mean, SHOWER.ties().chance, SHOWER.last_prize().mean
    assert found == approx((11.727155874, 0.170989805, 19.079275045), abs=1e-9)
    spares = SHOWER.spares()
    assert (spares.enough, spares.winners.exact) == (11, True)
    assert [spares.covers(n)[0] for n in (8, 11)] == approx([0.44537324, 0.95886814], abs=1e-8)


def test_30_ball_with_50_cards():
    means = [calls_to_win(BALL30, way, cards=50).mean for way in (Lines(), FullCard())]
    assert means == approx([5.219, 20.588], abs=5e-4)


def test_words_for_a_first_line_at_call_15():
    found = solve_balls(replace(SHOWER, prizes=1), Target(15))
    assert (found.value, round(found.odds.mean, 3), found.meets) == (60, 14.999, True)


def test_music_bingo():
    party = Party(Game(Grid(5, 5, 60), Lines(), 30), seconds_per_call=30)
    assert party.first_win().mean == approx(18.970321480, abs=1e-9)
    assert round(party.minutes(party.first_win().mean), 1) == 9.5


def test_a_winner_is_more_likely_than_not():
    assert calls_to_win(US75, Lines(), cards=100).quantile(0.5) == 16


def test_no_crowd_makes_call_4_an_even_bet():
    found = solve_cards(Party(Game(US75, Lines(), 50)), Target(4, chance=0.5))
    assert (found.meets, found.capped) == (False, False)
    assert found.odds.by(4) == approx(0.042774281, abs=1e-9)


def test_balls_for_a_mean_of_50():
    steps = []
    found = solve_balls(Party(Game(US75, Lines(), 100)), Target(50), steps.append)
    assert found.value in (255, 260)
    assert not found.odds.exact
    assert 0 < len(steps) <= 6


def test_tambola_tickets_for_a_mean_of_70():
    found = solve_cards(Party(Game(UK90, FullCard(), 5)), Target(70))
    assert (found.value, round(found.odds.mean, 3)) == (42, 69.997)


def test_shared_wins_on_one_pool():
    assert ties(Grid(1, 25, 90), FullCard(), cards=100).chance == approx(0.170000770, abs=1e-9)


def test_loteria():
    party = Party(Game(LOTERIA, gallery_for(LOTERIA)["loteria"], 1000))
    found = party.first_win().mean, party.ties().chance
    assert found == approx((6.281998472, 0.335948836), abs=1e-9)


def test_a_coverall_jackpot():
    jackpot = Party(Game(US75, FullCard(), 600)).jackpot()
    assert round(1 / jackpot.card.by(52)) == 60_459
    assert jackpot.night.by(52) == approx(0.009868303276, abs=1e-12)
    assert (jackpot.limit_for(102), jackpot.limit_for(100)) == (52, 53)


def test_a_rising_jackpot():
    nights = Party(Game(US75, FullCard(), 600)).jackpot().rising(48, 1)
    assert (nights.mean, nights.by(11)) == approx((11.1695262, 0.503003), abs=1e-6)
    assert (nights.exact, nights.earliest, nights.latest) == (True, 1, 28)


@pytest.mark.parametrize(("first", "rise"), [(1, 1), (2, 2), (4, 3), (5, 1)])
def test_a_rising_jackpot_against_every_run_of_nights(first, rise):
    jackpot = Party(Game(Grid(1, 2, 5), FullCard(), 2)).jackpot()
    chances = [0.0] * 7
    for calls in product(range(2, 6), repeat=5):
        night = next(n for n, call in enumerate(calls) if call <= first + n * rise)
        chances[night + 1] += prod(map(jackpot.night.on, calls))
    assert list(map(jackpot.rising(first, rise).on, range(7))) == approx(chances, abs=1e-14)


def test_a_limit_is_told_apart_from_the_impossible():
    assert solve_cards(Party(Game(Grid(1, 50, 1000), FullCard(), 5)), Target(50, 0.5)).capped
    assert solve_balls(SHOWER, Target(900)).capped
    assert not solve_balls(SHOWER, Target(1)).capped


def test_stages_come_in_order():
    stages = Party(Game(US75, Lines(), 100)).stages()
    assert list(stages) == [Lines(1), Lines(2), FullCard()]
    assert [round(odds.mean, 1) for odds in stages.values()][:2] == [16.2, 28.5]


def test_pitfalls():
    assert SHOWER.pitfalls() == []
    assert Party(Game(Grid(5, 5, 24, [(2, 2)]), FullCard(), 9)).pitfalls() == [
        Pitfall.EVERYONE_WINS_TOGETHER
    ]
    assert Pitfall.USUALLY_SHARED in Party(Game(Grid(5, 5, 26), FullCard(), 90)).pitfalls()
    assert Pitfall.NEARLY_EVERYTHING_CALLED in Party(Game(US75, FullCard(), 1)).pitfalls()
    assert Pitfall.CARDS_MUST_REPEAT in Party(Game(Grid(1, 2, 4), FullCard(), 13)).pitfalls()
    assert Party(Game(US75, FullCard(), 50), seconds_per_call=100).pitfalls() == [Pitfall.VERY_LONG]
    with pytest.raises(ValueError, match="more prizes"):
        Party(Game(US75, Lines(), 3), prizes=4)


TARGETS = st.builds(Target, st.integers(1, 300), st.none() | st.floats(0.01, 0.99))


@given(TARGETS, st.integers(3, 500), st.integers(1, 3), st.integers(9, 1000))
def test_no_neighbouring_ball_count_is_better(target, cards, prizes, start):
    grid = Grid(3, 3, start)
    found = solve_balls(Party(Game(grid, Lines(), cards), prizes), target)

    def odds(balls):
        return calls_to_win(grid.with_balls(balls), Lines(), cards=cards, winners=prizes)

    if target.chance is None:
        for other in {max(9, found.value - 1), min(1000, found.value + 1)}:
            assert abs(found.odds.mean - target.calls) <= abs(odds(other).mean - target.calls)
    elif found.meets:
        assert found.odds.by(target.calls) >= target.chance
        assert found.value == 1000 or odds(found.value + 1).by(target.calls) < target.chance
    else:
        assert found.value == 9
        assert found.odds.by(target.calls) < target.chance


@given(st.integers(1, 75), st.floats(0.01, 0.99), st.integers(1, 10**30))
def test_the_fewest_cards_are_found_in_few_steps(call, chance, start):
    steps = []
    found = solve_cards(Party(Game(US75, Lines(), start)), Target(call, chance), steps.append)
    assert found.meets == (found.odds.by(call) >= chance)
    assert found.meets or found.value == 10**30
    if found.meets and found.value > 1:
        fewer = found.value - 1 if found.value <= 10_000 else int(found.value * 0.99)
        assert calls_to_win(US75, Lines(), cards=fewer).by(call) < chance
    assert len(steps) <= 30


def test_a_slow_count_of_winners_is_rounded_up_only_past_a_million():
    for cards in 10**4, 10**12, 10**30:
        winners = Party(Game(BALL30, FullCard(), cards)).spares().winners
        exact, rough = (
            winners.rough_quantile(0.95),
            replace(winners, slow=True).rough_quantile(0.95),
        )
        assert exact == winners.quantile(0.95)
        assert exact <= rough <= (exact if exact < 10**6 else 1.01 * exact)
