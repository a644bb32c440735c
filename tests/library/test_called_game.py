"""What the caller says of real cards, and a night against its deadline, by brute force."""

import random
from collections import Counter
from dataclasses import replace
from itertools import combinations, product

import pytest

from bingo import BALL30, UK90, US75, FullCard, Grid, Lines, numbered_cards
from bingo.patterns.gallery import gallery_for
from bingo.planning.fitting import Deadline
from bingo.planning.night import Night, Pace, Stage
from bingo.simulation.dealt import CalledGame

GAMES = [(BALL30, Lines(2)), (BALL30, FullCard()), (US75, Lines()), (UK90, Lines(2))]
GAMES += [(UK90, gallery_for(UK90)[id]) for id in ("early5", "corners")]
PACE = Pace(1 / 6, 0.5, 2, 20)
GAME = (Stage(Lines()), Stage(FullCard()))


def has_won(game, card, *more):
    longer = replace(game, balls=(*game.balls, *more))
    return longer.won_on(card[None])[0] <= len(longer.balls)


@pytest.mark.parametrize(("design", "pattern"), GAMES)
@pytest.mark.parametrize("share", [0, 0.2, 0.5, 0.75])
def test_within_one_and_what_is_lacking(design, pattern, share):
    balls = range(1, design.total_balls + 1)
    called = random.Random(1).sample(balls, int(share * len(balls)))
    game, cards = CalledGame(design, pattern, tuple(called)), numbered_cards(design, 8, seed=2)
    for card, near in zip(cards, game.within_one(cards), strict=True):
        left = [ball for ball in card.ravel().tolist() if ball and ball not in called]
        assert near == (has_won(game, card) or any(has_won(game, card, ball) for ball in left))
        lacks = [int(card[cell]) for cell in game.lacking(card)]
        assert has_won(game, card, *lacks)
        if 0 < len(lacks) < 4:
            assert not any(has_won(game, card, *few) for few in combinations(left, len(lacks) - 1))


def test_the_chance_to_end_in_time_adds_up_the_games():
    night = Night(Grid(2, 2, 7), 2, (GAME, (), GAME[:1]), PACE)
    calls = Counter()
    for (a, one), (b, other) in product(
        *(enumerate(map(o.on, range(8))) for o in night.lengths.values())
    ):
        calls[a + b] += one * other
    for most in range(4, 15):
        within = sum(chance for total, chance in calls.items() if total <= most)
        assert night.chance_within(21.5 + most / 6) == pytest.approx(within, abs=1e-9)


def test_each_remedy_is_the_smallest_that_fits():
    night = Night(BALL30, 20, (GAME, GAME, (), GAME, GAME, GAME), PACE)
    deadline = Deadline(night, night.latest_likely - 4.5)

    def fits(**pace):
        return replace(night, pace=replace(PACE, **pace)).chance_within(deadline.minutes) >= 0.9

    seconds, interval, gap = deadline.seconds_per_call(), deadline.interval(), deadline.gap()
    assert [fits(call=(seconds + n) / 60) for n in (0, 1)] == [True, False]
    assert [fits(interval=interval + n) for n in (0, 1)] == [True, False]
    assert [fits(gap=gap + n) for n in (0, 1)] == [True, False]
    assert deadline.fewer_games() == [0, 1, 2, 3, 5]
    assert Deadline(night, 1).fewer_games() is None


def test_the_time_left_starts_as_the_whole_night_and_ends_as_none():
    night = Night(BALL30, 20, (GAME, (), GAME), PACE)
    left = [
        night.minutes_left(*at) for at in ((1, 0, 2), (1, 1, 2), (1, 25, 0), (2, 0, 2), (2, 25, 0))
    ]
    whole, rest = night.minutes, night.minutes - night.slots[0].end
    assert left == pytest.approx([whole, whole - PACE.call, rest, rest, 0])
