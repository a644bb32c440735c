"""A night against every way that a toy one can go."""

from collections import Counter
from functools import reduce
from itertools import permutations, product

import numpy as np
import pytest
from pytest import approx

from bingo import UK90, US75, FullCard, Grid, Lines, calls_to_win, named_pattern, plan_night
from bingo.patterns.goals import implies
from bingo.planning.night import Night, Pace, Stage
from bingo.ui.link import Reader
from bingo.ui.link.reading import parse
from bingo.ui.pages.plan.night import WholeNight
from tests.library import brute

TOY = Grid(2, 2, 5)
PACE = Pace(call=0.5, claim=1, gap=2, interval=20)
LINE, TWO_LINES, FULL = Lines(1, False), Lines(2, False), FullCard()


def outcomes(game, cards):
    """On one pool every order of the calls is alike. The chance of each (calls, extra winners)."""
    order, found = list(range(1, 6)), Counter()
    deck = Counter(
        tuple(brute.winning_call(TOY, stage.pattern, card, order) for stage in game)
        for card in brute.every_card(TOY)
    )
    for hand in product(deck, repeat=cards):
        by_stage = list(zip(*hand, strict=True))
        ends = [sorted(calls)[s.prizes - 1] for s, calls in zip(game, by_stage, strict=True)]
        winners = sum(c <= end for end, calls in zip(ends, by_stage, strict=True) for c in calls)
        found[max(ends), winners - sum(s.prizes for s in game)] += np.prod([deck[c] for c in hand])
    return {outcome: ways / found.total() for outcome, ways in found.items()}


@pytest.mark.parametrize(
    ("game", "exact_length", "exact_spares"),
    [
        ((Stage(LINE, 2),), True, True),
        ((Stage(LINE), Stage(TWO_LINES), Stage(FULL)), True, False),
        ((Stage(LINE, 3), Stage(FULL)), False, False),
    ],
)
@pytest.mark.slow
def test_a_toy_night(game, exact_length, exact_spares):
    programme = game, (Stage(FULL),), (), game
    night, calls, extra = Night(TOY, 3, programme, PACE), np.zeros(16), np.zeros(15)
    for ways in product(*(outcomes(each, 3).items() for each in programme if each)):
        (length, spare), chance = np.sum([o for o, _ in ways], 0), np.prod([p for _, p in ways])
        calls[length] += chance
        extra[spare] += chance
    pauses, spares = night.prizes + 2 + 20, night.spares()
    assert (night.error == 0, spares.winners.exact) == (exact_length, exact_spares)
    assert night.minutes == approx(pauses + calls @ range(16) / 2, abs=1e-12 + 4 * night.error)
    assert night.latest_likely == approx(pauses + np.searchsorted(calls.cumsum(), 0.9) / 2)
    for count, truth in enumerate(extra.cumsum()):
        found, error = spares.covers(night.prizes + count)
        assert found == approx(truth, abs=1e-9 + 5 * error)
    assert spares.extra == np.searchsorted(extra.cumsum(), 0.95)


def test_stages_that_run_at_once_end_in_their_own_order():
    house, early = Stage(FULL), Stage(named_pattern("early5", UK90))
    (slot,) = Night(UK90, 100, ((house, early),), PACE).slots
    assert slot.stages == approx({1: 9.82445261 / 2 + 1, 0: 66.537704843 / 2 + 2})
    assert list(slot.stages) == [1, 0]


def test_a_night_of_one_game_is_that_game():
    night = Night(US75, 100, ((Stage(Lines()),),), Pace(1, 0, 0, 0))
    odds = calls_to_win(US75, Lines(), cards=100)
    assert (night.minutes, night.latest_likely) == approx((odds.mean, odds.quantile(0.9)))


def test_eight_line_games():
    night = plan_night(US75, [[Lines()]] * 8, cards=120, seconds=20, claim=0, gap=0)
    calls = reduce(np.convolve, [calls_to_win(US75, Lines(), cards=120).on(range(76))] * 8)
    assert (round(night.minutes, 1), round(night.chance_within(46), 4)) == (41.6, 0.9105)
    assert night.chance_within(46) == approx(calls[: 3 * 46 + 1].sum())
    assert [night.chance_within(minutes) for minutes in (-1, 10, float("inf"))] == [0, 0, 1]


def test_a_planned_night_has_its_pauses():
    night = plan_night(US75, [[Lines(), FULL], [Lines()]], cards=50, seconds=6, claim=90, gap=4)
    house, line = (calls_to_win(US75, pattern, cards=50).mean for pattern in (FULL, Lines()))
    first = house / 10 + 3
    rows = [[1, house, 0, 0, first], [2, line, 0, first + 4, first + 4 + line / 10 + 1.5]]
    assert night.to_frame().to_numpy() == approx(np.array(rows))
    assert night.minutes == approx(rows[-1][-1])


def test_the_plan_page_times_the_same_night():
    page = WholeNight.read(Reader(parse("programme=line,full-line&players=120&each=1"))).night
    night = plan_night(US75, [[Lines(), FULL], [Lines()]], cards=120)
    assert (page.slots, page.latest_likely) == (night.slots, night.latest_likely)


def test_one_pattern_implies_another_only_if_it_always_comes_later():
    card = Grid(2, 3, 6)
    patterns = [
        FULL,
        *map(Lines, (1, 2, 3)),
        *(named_pattern(n, card) for n in ("corners", "stamp")),
    ]
    numbers = brute.every_card(card)[0]
    orders = list(permutations(range(1, 7)))
    calls = {
        p: np.array([brute.winning_call(card, p, numbers, o) for o in orders]) for p in patterns
    }
    claimed = [pair for pair in permutations(patterns, 2) if implies(card, *pair)]
    assert all((calls[harder] >= calls[easier]).all() for harder, easier in claimed)
    assert {(FULL, Lines(3)), (Lines(2), Lines(1)), (patterns[-1], Lines(2))} <= set(claimed)
