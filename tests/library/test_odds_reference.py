"""Published figures, and ones computed separately. docs/mathematics.md names the sources."""

from fractions import Fraction
from math import comb

import mpmath
import pytest
from pytest import approx

from bingo import BALL30, BALL80, LOTERIA, UK90, US75, FullCard, Grid, Lines, calls_to_win, ties
from bingo.game import Game
from bingo.odds.teaching.textbook import (
    in_plain_floats,
    one_card_chance,
    textbook_odds,
    to_many_digits,
)
from bingo.patterns.gallery import gallery_for

ANY24 = Grid(1, 24, 75)


def to_9(value):
    return approx(value, abs=1e-9)


@pytest.mark.parametrize(
    ("cards", "calls"),
    [
        (1, [65, 70, 74, 75, 75]),
        (5, [61, 66, 70, 73, 74]),
        (20, [59, 63, 67, 70, 72]),
        (50, [57, 61, 65, 68, 69]),
        (200, [54, 59, 62, 65, 66]),
        (1000, [52, 56, 59, 61, 63]),
        (7.8e9, [33, 35, 37, 38, 39]),
        (7.8e16, [25, 26, 26, 27, 27]),
    ],
)
def test_any_24_of_75(cards, calls):
    odds = calls_to_win(ANY24, FullCard(), cards=cards)
    assert [odds.quantile(p) for p in (0.01, 0.1, 0.5, 0.9, 0.99)] == calls


def test_the_whole_world_on_call_24():
    assert calls_to_win(ANY24, FullCard(), cards=7.8e16).on(24) == approx(0.00302118, abs=5e-9)
    assert calls_to_win(ANY24, FullCard(), cards=7.8e9 * 15.2e9).by(24) == approx(0.99, abs=2e-4)
    assert in_plain_floats(one_card_chance(Game(ANY24, FullCard()), 24), 78 * 10**15) == 0


@pytest.mark.parametrize(
    ("numbers", "balls"), [(24, 75), (1, 1000), (500, 1000), (999, 1000), (3, 4), (15, 90)]
)
@pytest.mark.parametrize("cards", [1, 2, 200, 78 * 10**15, 10**30])
def test_both_tails_keep_nine_digits(numbers, balls, cards):
    mp = mpmath.MPContext()
    mp.dps = 700
    odds = calls_to_win(Grid(1, numbers, balls), FullCard(), cards=cards)

    def waiting(call):
        return (1 - mp.mpf(comb(call, numbers)) / comb(balls, numbers)) ** cards

    for call in {*range(numbers, balls, max(1, (balls - numbers) // 50)), balls - 1, balls}:
        now, before = waiting(call), waiting(call - 1)
        for found, true in (odds.by, 1 - now), (odds.after, now), (odds.on, before - now):
            if true > 1e-300:
                assert found(call) == approx(float(true), rel=1e-9, abs=0)


def test_thirty_digits_agree_with_fractions():
    chance = one_card_chance(Game(ANY24, FullCard()), 61)
    digits = to_many_digits(chance, 50)
    assert abs(Fraction(digits.won) / (1 - (1 - chance) ** 50) - 1) < Fraction(1, 10**29)
    assert abs(Fraction(digits.waiting) / (1 - chance) ** 50 - 1) < Fraction(1, 10**29)
    assert to_many_digits(Fraction(1), 5).won == "1.0"


def test_one_card_published():
    line = calls_to_win(US75, Lines())
    published = {4: 3.29096e-6, 10: 0.000807826, 20: 0.0228745, 30: 0.143539, 41: 0.484023}
    assert {call: line.by(call) for call in published} == approx(published, rel=4e-6)
    assert line.by(60) == approx(0.985926, abs=5e-7)
    patterns = [Lines(1), Lines(2), Lines(3), gallery_for(US75)["six"], gallery_for(US75)["nine"]]
    assert [calls_to_win(US75, pattern).on(18) for pattern in patterns] == approx(
        [0.00330168, 0.00003910, 0.00000024, 0.00177471, 0.00001033], abs=5e-9
    )
    assert calls_to_win(Grid(3, 3, 8, [(1, 1)]), Lines()).mean == to_9(243 / 70)
    assert calls_to_win(Grid(5, 5, 24, [(2, 2)]), Lines()).mean == to_9(4245967 / 312018)
    assert calls_to_win(UK90, Lines()).by(50) == to_9(0.139289864)
    assert round(1 / calls_to_win(UK90, FullCard()).by(30)) == 295_232_118


@pytest.mark.parametrize(
    ("cards", "mean", "by_20", "shared", "winners"),
    [
        (1, 41.368573864, 0.022874453, 0, 1),
        (10, 25.610725862, 0.203966086, 0.081019192, 1.088857741),
        (50, 18.487283031, 0.664121286, 0.132166179, 1.157127594),
        (100, 16.151902424, 0.877053778, 0.161507989, 1.201181503),
        (1000, 10.820050926, 0.999946844, 0.343240418, 1.599023756),
    ],
)
def test_75_ball_line(cards, mean, by_20, shared, winners):
    odds, tie = calls_to_win(US75, Lines(), cards=cards), ties(US75, Lines(), cards=cards)
    assert (odds.mean, odds.by(20)) == to_9((mean, by_20))
    assert (tie.chance, tie.mean_winners) == to_9((shared, winners))
    assert (odds.exact, tie.exact, odds.error(20), odds.mean_error, tie.error) == (1, 1, 0, 0, 0)
    assert (odds.earliest, odds.latest) == (4, 71)


@pytest.mark.parametrize(
    ("card", "pattern", "cards", "winners", "mean"),
    [
        (US75, Lines(), 1e30, 1, 8.440516443),
        (US75, Lines(2), 1, 1, 49.770689873),
        (US75, Lines(2), 100, 1, 28.528478995),
        (US75, Lines(), 100, 5, 23.861498523),
        (US75, FullCard(), 50, 1, 64.886710770),
        (US75, FullCard(), 7.8e9, 1, 37.816525064),
        (UK90, FullCard(), 1, 1, 85.3125),
        (UK90, FullCard(), 100, 1, 66.537704843),
        (UK90, Lines(3), 100, 1, 66.537704843),
        (Grid(5, 5, 25), Lines(5), 1, 1, 21.326763332),
    ],
)
def test_means(card, pattern, cards, winners, mean):
    assert calls_to_win(card, pattern, cards=cards, winners=winners).mean == to_9(mean)


def test_the_textbook_formula_is_wrong_for_column_ranges():
    fifty = textbook_odds(Game(US75, Lines(), 50))
    assert (round(fifty.mean, 3), round(fifty.by(20), 6)) == (18.280, 0.685574)
    assert round(textbook_odds(Game(US75, Lines(), 1000)).mean, 3) == 10.132


@pytest.mark.parametrize(("balls", "mean"), [(255, 49.5), (260, 50.45)])
def test_many_balls_are_estimated(balls, mean):
    odds = calls_to_win(US75.with_balls(balls), Lines(), cards=100)
    assert not odds.exact
    assert odds.mean == approx(mean, abs=0.1)
    assert 0 < odds.error(50) <= 0.005


@pytest.mark.parametrize("card", [US75, BALL80, BALL30, LOTERIA])
def test_every_preset_is_exact_with_every_pattern(card):
    for pattern in [Lines(1), Lines(2), Lines(3, False), FullCard(), *gallery_for(card).values()]:
        assert calls_to_win(card, pattern, cards=1e12).exact


@pytest.mark.parametrize(
    "card",
    [Grid(7, 7, 1000), Grid(5, 5, (20,) * 5, [(0, 1), (1, 4), (2, 4)]), Grid(10, 5, (20,) * 5)],
)
def test_the_largest_promised_games_are_exact(card):
    assert calls_to_win(card, Lines(2), cards=500).exact
