"""The odds of given cards, and the refusal of those that are not legal."""

import re
from dataclasses import replace

import numpy as np
import pytest
from pytest import approx

from bingo import UK90, US75, FullCard, Grid, Lines, audit, calls_to_win, deal, numbered_cards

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
