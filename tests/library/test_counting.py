from dataclasses import astuple
from math import comb, perm

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bingo import BALL30, BALL80, LOTERIA, UK90, US75, Ticket, count_cards
from bingo.counting import count_profiles, largest_profile, profile_kinds, profile_sets
from bingo.counting.scale import PrintRun
from tests.library.brute import every_card, every_ticket, toy_grids

LOOSE = Ticket(3, UK90.balls, 5, min_per_column=0)


@pytest.mark.parametrize(
    ("card", "counts"),
    [
        (LOOSE, (24_069_639_359_475_000, 2_000_376, 5_460_420_808_013_062_500)),
        (UK90, (6_080_082_602_343_750, 735_210, 3_669_688_706_217_187_500)),
        (US75, (111_007_923_832_370_565, 1, 552_446_474_061_128_648_601_600_000)),
        (BALL80, (551_029_849_700_625, 1, 182_818_479_414_274_560_000)),
        (BALL30, (1_728_000, 1, 373_248_000)),
        (LOTERIA, (comb(54, 16), 1, perm(54, 16))),
    ],
)
def test_reference_counts(card, counts):
    assert astuple(count_cards(card)) == counts


def test_reference_profiles():
    assert (count_profiles(LOOSE), count_profiles(UK90)) == (27_876, 1_554)
    assert profile_sets(LOOSE, (2, 1, 2, 1, 2, 1, 2, 2, 2)) == 8_119_237_500_000


def test_reference_scale():
    run = PrintRun(count_cards(LOOSE).number_sets)
    assert (round(run.years), round(run.trees)) == (762_720_846, 240_696_393_595)
    assert [round(100 * x) for x in (run.earth_ages, run.world_forests, run.amazons)] == [17, 8, 62]


def listed(cards):
    sets, layouts = {frozenset(c.values()) for c in cards}, {frozenset(c) for c in cards}
    return len(sets), len(layouts), len(cards)


@given(toy_grids())
def test_grids_equal_listing_every_card(card):
    assert astuple(count_cards(card)) == listed(every_card(card))


@settings(max_examples=300)
@given(
    st.integers(1, 3),
    st.lists(st.integers(1, 4), min_size=1, max_size=4),
    st.integers(1, 3),
    st.integers(0, 2),
)
def test_tickets_equal_listing_every_card_and_only_impossible_ones_are_refused(
    rows, balls, per_row, least
):
    cards = every_ticket(rows, balls, per_row, least)
    if not cards:
        with pytest.raises(ValueError, match=r"column|range"):
            Ticket(rows, balls, per_row, least)
        return
    ticket = Ticket(rows, balls, per_row, least)
    assert astuple(count_cards(ticket)) == listed(cards)
    profiles = {tuple(sum(c == j for _, c in card) for j in range(len(balls))) for card in cards}
    assert count_profiles(ticket) == len(profiles)
    for kind in profile_kinds(ticket):
        sets = [profile_sets(ticket, p) for p in profiles if sorted(p) == sorted(kind.counts)]
        assert (kind.profiles, kind.number_sets) == (len(sets), sum(sets))
        assert profile_sets(ticket, largest_profile(ticket, kind)) == max(sets)


def test_the_kinds_of_the_largest_ticket_add_up():
    ticket = Ticket(6, (66,) * 15, 8, 0)
    assert sum(k.number_sets for k in profile_kinds(ticket)) == count_cards(ticket).number_sets
