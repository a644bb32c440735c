"""Cards that people keep. The pinned examples are a promise: never change them."""

from collections import Counter
from dataclasses import replace
from hashlib import sha256

import numpy as np
import pytest

from bingo import (
    BALL30,
    LOTERIA,
    UK90,
    US75,
    Grid,
    Ticket,
    count_cards,
    count_strips,
    named_pattern,
)
from bingo.dealing import numbered
from bingo.dealing.numbered import calls_of, drawn_calls, number_set, numbered_cards, printing
from bingo.simulation.dealt import CalledGame
from tests.library import brute

STRIPS, TOY = replace(UK90, strips=True), Grid(2, 2, 5)
TOY_TICKET = Ticket(2, (2, 3, 3), per_row=2)


def as_dict(numbers):
    return {cell: int(ball) for cell, ball in np.ndenumerate(numbers) if ball}


@pytest.mark.parametrize(
    ("card", "top_row_of_card_7", "digest_of_200"),
    [
        (US75, [8, 17, 33, 56, 66], "bef9c02386e0704b"),
        (UK90, [0, 16, 0, 0, 43, 54, 68, 71, 0], "20fd007e3cc23996"),
        (STRIPS, [8, 0, 24, 39, 0, 0, 0, 76, 83], "6585563845478205"),
        (LOTERIA, [45, 3, 44, 26], "03ceca8dfbe6ff2f"),
        (BALL30, [2, 16, 24], "8a762d253810bc9a"),
        (TOY, [4, 3], "22270e30501d48f0"),
    ],
)
def test_a_seed_gives_the_same_cards_for_ever(card, top_row_of_card_7, digest_of_200):
    cards = numbered_cards(card, 200, seed=2026).tolist()
    assert cards[6][0] == top_row_of_card_7
    assert sha256(str(cards).encode()).hexdigest()[:16] == digest_of_200
    assert numbered_cards(card, 7, seed=2026).tolist() == cards[:7]


@pytest.mark.parametrize(
    ("card", "round", "digest"), [(US75, 2, "e54a1384baabaa15"), (STRIPS, 10, "4b79e8a81ceeee33")]
)
def test_so_does_each_page_of_a_book(card, round, digest):
    cards = numbered_cards(card, 60, seed=2026, round=round).tolist()
    assert sha256(str(cards).encode()).hexdigest()[:16] == digest
    assert cards != numbered_cards(card, 60, seed=2026).tolist()


def test_a_larger_limit_leaves_the_dealers_patience_alone():
    ticket = Ticket(1, (12, 12, 12), 3, strips=True)
    assert numbered_cards(ticket, 601, seed=1)[-1].tolist() == [[8, 14, 27]]


def test_a_caller_cannot_spoil_the_cards_of_the_next():
    numbered_cards(US75, 7, seed=2026)[:] = 0
    assert numbered_cards(US75, 7, seed=2026)[6, 0, 0] == 8


def test_a_draw_and_round_give_the_same_calls_for_ever():
    rounds = drawn_calls(75, 2026, 1), drawn_calls(75, 2026, 2), drawn_calls(90, 999_999_999_999, 1)
    assert [calls[:6] for calls in rounds] == [
        [27, 75, 15, 3, 31, 50],
        [35, 24, 37, 12, 50, 44],
        [69, 68, 37, 79, 90, 78],
    ]


def test_a_seed_and_round_give_the_same_calls_for_ever():
    rounds = calls_of(75, 2026, 1), calls_of(75, 2026, 2), calls_of(90, 0, 1)
    assert [calls[:6] for calls in rounds] == [
        [75, 56, 9, 4, 12, 63],
        [21, 14, 19, 11, 28, 66],
        [64, 65, 53, 76, 10, 68],
    ]
    assert sorted(rounds[2]) == list(range(1, 91))


@pytest.mark.parametrize("card", [TOY, Grid(2, 2, (3, 3), [(0, 0)]), TOY_TICKET])
def test_no_card_repeats_until_every_one_is_dealt(card):
    counts = count_cards(card)
    cards = numbered_cards(card, counts.printed + 5, seed=3)
    assert len(set(map(number_set, cards[: counts.number_sets]))) == counts.number_sets
    dealt, legal = map(as_dict, cards[: counts.printed]), brute.every_card(card)
    assert sorted(sorted(c.items()) for c in dealt) == sorted(sorted(c.items()) for c in legal)


@pytest.mark.parametrize(
    ("draw", "card", "ways"),
    [
        (numbered._grid, TOY, 120),
        (numbered._ticket, TOY_TICKET, count_cards(TOY_TICKET).printed),
        (numbered._strip, TOY_TICKET, count_strips(TOY_TICKET).printed),
    ],
)
@pytest.mark.slow
def test_every_printed_card_or_strip_is_as_likely(draw, card, ways):
    card = replace(card, strips=True) if draw is numbered._strip else card
    stream = numbered._Stream(0)
    seen = Counter(printing(np.array(draw(card, stream))) for _ in range(25 * ways))
    assert len(seen) == ways
    assert brute.evenness(seen.values()) > 0.001


def test_strips_hold_every_ball_once_in_legal_tickets():
    tickets = numbered_cards(STRIPS, 60, seed=1)
    assert (np.sort(tickets.reshape(10, -1))[:, -90:] == np.arange(1, 91)).all()
    assert ((tickets > 0).sum(axis=2) == 5).all()
    assert (tickets > 0).any(axis=1).all()


@pytest.mark.parametrize(("card", "way"), [(US75, "line"), (US75, "six"), (UK90, "corners")])
def test_a_claim_is_judged_by_the_rules(card, way):
    pattern, order = named_pattern(way, card), calls_of(card.total_balls, 4, 1)
    cards, played = numbered_cards(card, 30, seed=4), CalledGame(card, pattern, tuple(order))
    won_on = played.won_on(cards)
    assert won_on == [brute.winning_call(card, pattern, as_dict(each), order) for each in cards]
    assert not played.complete(cards[0], won_on[0] - 1)
    assert order[won_on[0] - 1] in {cards[0][cell] for cell in played.complete(cards[0], won_on[0])}
