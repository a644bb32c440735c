"""The odds of given cards, and the refusal of those that are not legal."""

import re
from dataclasses import replace
from itertools import permutations, product

import numpy as np
import pytest
from pytest import approx

from bingo import (
    UK90,
    US75,
    FullCard,
    Grid,
    Lines,
    Ticket,
    audit,
    calls_to_win,
    deal,
    numbered_cards,
)
from bingo.odds.questions.evenness import ball_chances, p_value
from tests.library import brute

PAIRS = [[[1, 2]], [[1, 3]], [[3, 4]], [[4, 5]]]
WINS = np.array([19, 17, 17, 19]) / 60


def test_a_small_game_is_exact():
    found = audit(Grid(1, 2, 6), FullCard(), PAIRS)
    assert (found.wins, found.odds.mean) == (approx(WINS), approx(63 / 20))
    assert (found.odds.exact, found.errors.max(), found.repeats) == (True, 0, [])


def test_a_larger_one_is_within_its_errors_and_the_same_each_time():
    found, again = (audit(Grid(1, 2, 20), FullCard(), cards) for cards in (PAIRS, np.array(PAIRS)))
    assert (abs(found.wins - WINS) < 4 * found.errors).all()
    assert found.odds.mean == approx(63 / 20 * 21 / 7, abs=4 * found.odds.mean_error)
    assert (found.odds.exact, found.odds, found.wins) == (False, again.odds, approx(again.wins))


def test_cards_with_the_same_numbers_are_grouped():
    found = audit(Grid(1, 2, 6), FullCard(), [*PAIRS, [[2, 1]], [[4, 3]], [[1, 2]]])
    assert found.repeats == [[0, 4, 6], [2, 5]]
    assert found.wins[0] == found.wins[4]


@pytest.mark.parametrize("card", [US75, replace(UK90, strips=True)])
def test_a_real_deal_is_much_like_any(card):
    found = audit(card, Lines(), numbered_cards(card, 120, seed=1))
    assert found.odds.mean == approx(calls_to_win(card, Lines(), cards=120).mean, abs=0.15)
    assert 1 < found.wins.sum() < 1.3


def test_shares_against_every_order():
    card, cards = Grid(2, 2, 6), [[1, 2, 3, 4], [1, 2, 3, 4], [1, 5, 6, 2], [6, 4, 3, 5]]
    filled = [dict(zip(np.ndindex(2, 2), each, strict=True)) for each in cards]
    orders = permutations(range(1, 7))
    calls = np.array([[brute.winning_call(card, Lines(), f, o) for f in filled] for o in orders])
    first = calls == calls.min(axis=1, keepdims=True)
    found = audit(card, Lines(), cards)
    assert found.shares == approx((first / first.sum(axis=1, keepdims=True)).mean(axis=0))
    assert found.to_frame()[["card", "repeats"]].values.tolist() == [[1, 1], [2, 1], [3, 0], [4, 0]]


def counts_of(card, cards):
    return np.bincount(cards.ravel(), minlength=card.total_balls + 1)[1:]


def with_ball_7(share):
    cards = deal(US75, 600, seed=3)
    lacking = np.flatnonzero((cards != 7).all(axis=(1, 2)))
    cards[lacking[: len(lacking) - round(600 * (1 - share))], 0, 0] = 7
    return cards


def test_a_rigged_deal_is_found_and_named():
    cards = with_ball_7(0.85)
    cards[1] = cards[0]
    found = audit(US75, Lines(), cards)
    assert found.p_value < 0.001
    assert re.search(
        r"used unevenly(.|\n)*ball 7, on 510 of the cards where 200 is fair", repr(found)
    )
    assert found.balls().set_index("ball").loc[7].tolist() == [510, 200]
    assert found.shares.sum() == approx(1)
    assert found.shares[0] == found.shares[1] == approx(0.5 / 600, rel=0.35)
    assert "used evenly" in repr(audit(US75, FullCard(), deal(US75, 600, seed=3)))


def test_one_ball_far_out_and_many_a_little_out_are_both_found():
    assert p_value(US75, 600, counts_of(US75, with_ball_7(0.42))) < 0.005
    assert (
        p_value(US75, 600, 600 * ball_chances(US75) + np.resize([17, -17, 17, -17, 0], 75)) < 0.005
    )


@pytest.mark.parametrize(
    ("card", "cards"), [(US75, 12), (US75, 600), (UK90, 25), (UK90, 600), (Grid(3, 3, 40), 3000)]
)
def test_about_5_in_100_fair_deals_are_called_uneven(card, cards):
    deals = deal(card, 400 * cards, seed=5).reshape(400, -1)
    found = np.array([p_value(card, cards, counts_of(card, each)) for each in deals])
    assert [np.mean(found < 0.05), np.mean(found < 0.5) / 3] == approx([0.05, 0.5 / 3], abs=0.03)


def test_strips_use_every_ball_alike():
    strips = replace(UK90, strips=True)
    assert p_value(strips, 15, counts_of(strips, deal(strips, 15, seed=1))) == 1
    assert p_value(strips, 15, counts_of(strips, deal(UK90, 15, seed=1))) < 0.001


def test_the_p_value_against_every_deal():
    card = Grid(1, 2, 4)
    deals = product([[*each.values()] for each in brute.every_card(card)], repeat=3)
    spreads = np.array([counts_of(card, np.array(each)).var() for each in deals])
    for counts in np.array([[3, 3, 0, 0], [2, 2, 1, 1]]):
        assert p_value(card, 3, counts) == approx(np.mean(spreads >= counts.var()), abs=0.01)


def test_a_tickets_fair_counts_against_every_ticket():
    ticket = Ticket(2, (2, 3, 5), per_row=2)
    every = np.array([[*each.values()] for each in brute.every_card(ticket)])
    assert ball_chances(ticket) == approx(counts_of(ticket, every) / len(every))


def spoilt(card, change):
    cards = deal(card, 3, seed=1)
    cards[1] = change(cards[1])
    return cards


def put(cell, value):
    def change(numbers):
        numbers[cell] = value(numbers) if callable(value) else value
        return numbers

    return change


def column_reversed(numbers):
    column = int((numbers > 0).sum(axis=0).argmax())
    filled = numbers[:, column] > 0
    return put((filled, column), numbers[filled, column][::-1])(numbers)


@pytest.mark.parametrize(
    ("card", "cards", "words"),
    [
        (US75, spoilt(US75, put((0, 0), 16)), "row 1, column 1 takes 1 to 15, not 16"),
        (US75, spoilt(US75, put((0, 1), 0)), "row 1, column 2 takes 16 to 30, not 0"),
        (US75, spoilt(US75, put((2, 2), 40)), "is free"),
        (US75, spoilt(US75, put((0, 0), lambda numbers: numbers[1, 0])), "more than once"),
        (UK90, spoilt(UK90, put(0, 0)), "row 1 must hold 5 numbers, not 0"),
        (UK90, spoilt(UK90, column_reversed), "must ascend"),
        (Grid(1, 2, 6), [[[1, 2]], [[1, 2, 3]]], "must be 1 × 2"),
        (Grid(2, 1, 6), [[[1], [2]], [[1], [2, 3]]], "must be 2 × 1"),
        (Grid(1, 2, 6), [[[1, 2]], [[1, 2.5]]], "whole number, not 2.5"),
        (Grid(1, 2, 6), [[[1, 2]], [[1, 10**30]]], "takes 1 to 6"),
    ],
)
def test_an_illegal_card_is_named_with_its_fault(card, cards, words):
    with pytest.raises(ValueError, match=rf"Card 2 \(index 1\).*{re.escape(words)}"):
        audit(card, FullCard(), cards)


@pytest.mark.parametrize(
    ("cards", "words"), [([], "at least 1"), (PAIRS * 2_501, "at most 10,000"), (7, "or a list")]
)
def test_the_number_of_cards_is_limited(cards, words):
    with pytest.raises(ValueError, match=words):
        audit(Grid(1, 2, 6), FullCard(), cards)
