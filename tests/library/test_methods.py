"""Every question against every method, on games small enough to play out in full."""

from collections import Counter
from functools import cache
from itertools import permutations, product
from math import prod

import numpy as np
import pytest
from pytest import approx

from bingo import (
    FullCard,
    Grid,
    Lines,
    Shapes,
    Ticket,
    calls_to_win,
    my_chance,
    ties,
    winners_at_prize,
    winners_by,
)
from bingo.cache import answers
from bingo.game import Game
from bingo.odds import choose
from bingo.odds.methods import Method
from bingo.odds.methods.all_states import AllStates
from bingo.odds.methods.dealt_pool import DealtPool
from bingo.odds.methods.one_pool import OnePool
from bingo.odds.methods.one_strip import OneStrip
from bingo.odds.methods.sampled_orders import SampledOrders
from bingo.odds.methods.ticket_rows import TicketRows
from bingo.odds.questions.winners import growth
from tests.library import brute

POOL, COLUMNS, TICKET = Grid(2, 2, 5), Grid(2, 2, (3, 3)), Ticket(2, (2, 2, 2), per_row=2)
PAIRS, THREES = (Ticket(r, (3, 3), per, 0, strips=True) for r, per in ((3, 1), (2, 1)))
DRAWN = Shapes([[(0, 0), (1, 1)], [(0, 1), (1, 1)]])
MAKERS = {
    SampledOrders: lambda game: SampledOrders(game, 5_000),
    TicketRows: lambda game: TicketRows(game, game.card, game.goal, 5_000),
}
CASES = [
    (OnePool, POOL, Lines(), 3),
    (OnePool, Grid(2, 2, 4), Lines(5), 3),
    (OneStrip, THREES, Lines(), 3),
    (OneStrip, THREES, FullCard(), 2),
    (AllStates, COLUMNS, Lines(2), 3),
    (AllStates, TICKET, FullCard(), 3),
    (TicketRows, TICKET, Lines(), 3),
    (SampledOrders, COLUMNS, Lines(2), 3),
    (SampledOrders, TICKET, FullCard(), 3),
    (DealtPool, POOL, Lines(), 3),
    (DealtPool, COLUMNS, Lines(2), 3),
    (DealtPool, TICKET, DRAWN, 3),
    (DealtPool, PAIRS, Lines(2), 5),
    (DealtPool, THREES, FullCard(), 5),
    (DealtPool, THREES, Lines(), 6),
    (DealtPool, THREES, Lines(), 2),
]


@cache
def every_game(card, pattern, cards):
    """Each list of the cards' winning calls, by [game, card], and its chance."""
    in_strips = card.strip_size > 1
    deck = [map(dict, s) for s in brute.every_strip(card)] if in_strips else brute.every_card(card)
    deck = [list(strip) if in_strips else [strip] for strip in deck]
    spreads, found = Counter(), Counter()
    different = {frozenset(one.items()): one for strip in deck for one in strip}
    deck = [[frozenset(one.items()) for one in strip] for strip in deck]
    for order in permutations(range(1, card.total_balls + 1)):
        won_on = {key: brute.winning_call(card, pattern, c, order) for key, c in different.items()}
        calls = (tuple(map(won_on.get, strip)) for strip in deck)
        spreads[frozenset(Counter(calls).items())] += 1
    for spread, orders in spreads.items():
        for hand in product(spread, repeat=-(-cards // card.strip_size)):
            calls, ways = zip(*hand, strict=True)
            found[sum(calls, ())[:cards]] += orders * prod(ways)
    return np.array(list(found)), np.array(list(found.values())) / found.total()


@pytest.fixture(params=CASES, ids=lambda case: f"{case[0].__name__}-{CASES.index(case)}")
def case(request, monkeypatch):
    """The game, with one method in force for its crowd; a check of a figure; and the truth."""
    kind, card, pattern, cards = request.param
    usual, make = choose.method_for, MAKERS.get(kind, kind)
    for name in "method_for", "method_for_ties":
        monkeypatch.setattr(choose, name, lambda g: make(g) if g.cards == cards else usual(g))
    calls, chances = every_game(card, pattern, cards)
    exact = not make(Game(card, pattern, cards)).samples

    def check(found, error, in_each_game):
        assert error == 0 if exact else error < 0.03
        assert found == approx(chances @ in_each_game, abs=5 * error + 1e-9)

    answers.clear()
    yield (card, pattern), cards, check, calls, chances
    answers.clear()


def test_no_method_is_left_out():
    def leaves(kind):
        return {leaf for each in kind.__subclasses__() for leaf in leaves(each)} or {kind}

    assert leaves(Method) == {kind for kind, *_ in CASES}


def test_when_it_ends(case):
    game, cards, check, calls, _ = case
    for winners, last in enumerate(np.sort(calls).T, start=1):
        odds = calls_to_win(*game, cards=cards, winners=winners)
        check(odds.mean, odds.mean_error, last)
        assert odds.earliest <= last.min() <= last.max() <= odds.latest
        for call in range(game[0].total_balls + 1):
            check(odds.by(call), odds.error(call), last <= call)


def test_ties(case):
    game, cards, check, calls, _ = case
    tie, first = ties(*game, cards=cards), (calls == calls.min(axis=1)[:, None]).sum(axis=1)
    check(tie.chance, tie.error, first > 1)
    check(tie.mean_winners, tie.mean_error, first)


def test_how_many_have_won(case):
    game, cards, check, calls, chances = case
    by_call = [(winners_by(*game, cards=cards, call=x), x) for x in range(game[0].total_balls + 1)]
    at_prize = [
        (winners_at_prize(*game, cards=cards, prizes=prizes), last[:, None])
        for prizes, last in enumerate(np.sort(calls).T, start=1)
    ]
    for winners, last in by_call + at_prize:
        won = (calls <= last).sum(axis=1)
        check(winners.mean, winners.mean_error, won)
        for count in range(cards + 2):
            check(winners.chance(count), winners.error(count), won == count)
    spread = growth(Game(*game, cards))
    for call, variance in enumerate(spread.sd**2):
        won = (calls <= call).sum(axis=1)
        truth = chances @ won**2 - (chances @ won) ** 2
        assert variance == approx(truth, abs=0.06 if spread.samples else 1e-9)


def test_my_chance(case):
    game, cards, check, calls, _ = case
    for mine, by in product(range(1, cards + 1), [None, *range(game[0].total_balls + 1)]):
        found = my_chance(*game, cards=cards, mine=mine, by=by)
        me, others = calls[:, :mine].min(axis=1), calls[:, mine:].min(axis=1, initial=99)
        in_time = me <= (99 if by is None else by)
        check(found.wins, found.error, in_time & (me <= others))
        check(found.alone, found.alone_error, in_time & (me < others))


def test_it_can_describe_itself(case):
    game, cards, *_ = case
    words, formula, _ = choose.method_for(Game(*game, cards)).account(3)
    assert words.endswith(".")
    assert formula.startswith("P = ")


def test_cards_that_must_all_win_on_the_last_call():
    game = Grid(10, 10, 100), Lines(21)
    assert [winners_by(*game, cards=5, call=call).mean for call in (99, 100)] == [0, 5]
    assert (ties(*game, cards=5).chance, my_chance(*game, cards=5, mine=2).wins) == (1, 1)
