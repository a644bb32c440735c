from collections import Counter
from math import comb

import numpy as np
import pytest

from bingo import UK90, US75, FullCard, Grid, Lines, Ticket, calls_to_win, deal, simulate
from bingo.game import Game
from bingo.odds.teaching.experiments import every_order, observed_shares, race, sampling_band
from bingo.simulation import Hall, play
from bingo.simulation.replay import replay
from tests.library.brute import column_ranges, evenness, every_card, winning_call


def as_dict(numbers):
    return {cell: int(number) for cell, number in np.ndenumerate(numbers) if number}


@pytest.mark.parametrize(
    "card",
    [
        Grid(2, 2, (3, 4), [(0, 1)]),
        Grid(2, 2, 5),
        Ticket(2, (2, 3, 4), 2),
        Ticket(3, (1, 4, 2, 3), 2, 0),
        Ticket(4, (3, 4, 2), 2),
    ],
)
def test_every_legal_card_is_equally_likely(card):
    legal = {frozenset(one.items()) for one in every_card(card)}
    dealt, counts = np.unique(deal(card, 60 * len(legal), seed=1), axis=0, return_counts=True)
    assert {frozenset(as_dict(one).items()) for one in dealt} == legal
    assert evenness(counts) > 0.001


@pytest.mark.parametrize("ticket", [UK90, Ticket(6, (66,) * 15, 8, 2), Ticket(2, (127, 127), 1)])
def test_tickets_obey_the_rules(ticket):
    for numbers in deal(ticket, 200, seed=4):
        assert ((numbers > 0).sum(axis=1) == ticket.per_row).all()
        for column, allowed in zip(numbers.T, column_ranges(ticket.balls), strict=True):
            held = column[column > 0].tolist()
            assert len(held) >= ticket.min_per_column
            assert held == sorted(set(held) & set(allowed))


@pytest.mark.parametrize("balls", [254, 255, 256, 1000])
@pytest.mark.parametrize("numbers", [20, 250])
def test_large_pools_use_every_ball_and_none_twice(numbers, balls):
    dealt = deal(Grid(1, numbers, balls), 1000, seed=0)[:, 0]
    assert set(dealt.ravel()) == set(range(1, balls + 1))
    assert (np.diff(np.sort(dealt)) > 0).all()


@pytest.mark.parametrize("card", [US75, UK90])
def test_a_game_does_not_depend_on_how_many_are_played(card):
    few, many = (simulate(card, Lines(), cards=50, games=n, seed=9) for n in (7, 1500))
    assert few.calls.tolist() == many.calls[:7].tolist()
    assert play(Hall(Game(card, Lines(), 50), seed=9), 1500).calls.tolist() == many.calls.tolist()
    assert simulate(card, Lines(), cards=50, games=7, seed=10).calls.tolist() != few.calls.tolist()


@pytest.mark.parametrize(
    ("card", "pattern"), [(US75, Lines()), (US75, Lines(2)), (UK90, FullCard())]
)
@pytest.mark.parametrize("game", [0, 999])
def test_a_replay_is_the_simulated_game(card, pattern, game):
    games = simulate(card, pattern, cards=30, games=1000, seed=5)
    watched = replay(Game(card, pattern, 30), 5, game)
    assert (len(watched.balls), watched.winners) == (games.calls[game], games.winning_cards[game])
    order = [*watched.balls, *(set(range(1, card.total_balls + 1)) - set(watched.balls))]
    assert watched.winning_cells
    for winner in watched.winning_cells:
        assert (
            winning_call(card, pattern, as_dict(watched.cards[winner]), order) == games.calls[game]
        )


def test_sampling_bands_are_binomial_quantiles():
    odds = calls_to_win(US75, Lines(), cards=50)
    low, high = sampling_band(odds, 1000, 75)
    for call, p in enumerate(map(odds.on, range(76))):
        upto = np.cumsum([comb(1000, k) * p**k * (1 - p) ** (1000 - k) for k in range(200)])
        assert [low[call], high[call]] == (upto.searchsorted([0.025, 0.975]) / 1000).tolist()
    shares = observed_shares(simulate(US75, Lines(), cards=50, games=1000, seed=1), 75)
    assert np.mean((low <= shares) & (shares <= high)) > 0.9


def test_every_order_of_a_tiny_game():
    assert Counter({call: len(o) for call, o in every_order(2, 4).items()}) == {2: 4, 3: 8, 4: 12}


def test_rows_beat_columns_only_with_column_ranges():
    ranged, pooled = (race(g, 1000, 1000, 1) for g in (US75, Grid(5, 5, 75, US75.free)))
    assert ranged.rows > 2 * ranged.columns
    assert pooled.rows == pytest.approx(pooled.columns, abs=0.08)
