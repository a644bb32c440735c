from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bingo.limits import BadInput
from bingo.ui.link import parsing
from bingo.wording import numbers as words


@pytest.mark.parametrize(
    ("value", "spellings"),
    [
        (
            1000,
            ["1000", "1,000", "1 000", "1\u202f000", "1'000", " +1000 ", "1k", "1,000.0", "10³"],
        ),
        (1000, ["１０００", "1 Thousand", "10^3", "1E3"]),
        (
            78 * 10**8,
            ["7.8e9", "7.8e+9", "7.8e 9", "7.8 billion", "7.8bn", "7.8 × 10⁹", "7.8x10^9"],
        ),
        (10**6, ["1.000.000", "10,00,000", "10 lakhs", "1 million"]),
        (10**30, ["1e30", "1 nonillion"]),
        (Fraction(1, 8), ["0.125", ".125", "125e-3"]),
        (-5, ["-5", "−5"]),
    ],
)
def test_numbers_as_people_type_them(value, spellings):
    assert [parsing.number(text) for text in spellings] == [value] * len(spellings)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("1,5", "comma could be"),
        ("7,8 billion", "comma could be"),
        ("0,500", "comma could be"),
        ("1.000", "dot could be"),
        ("12.345", "Write 12345 or 12.3450"),
        ("1 0", "groups of three"),
        ("1,000 000", "groups of three"),
        ("1.2.3", "groups of three"),
        ("2³", "not a number"),
        ("1½", "not a number"),
        ("5 apples", "not a number"),
        ("", "not a number"),
        ("1e999999999", "too large"),
    ],
)
def test_a_doubtful_number_is_refused(text, cause):
    with pytest.raises(BadInput, match=cause):
        parsing.number(text)


@pytest.mark.parametrize(
    "text",
    ["9,10,10", "9 10 10", "1-9, 10–19; 20 to 29", "1 - 9 10..19 20—29,", "1-9\n10-19\n20-29"],
)
def test_ranges_as_people_type_them(text):
    assert parsing.ranges(text) == (9, 10, 10)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("1-10, 10-20", "overlaps"),
        ("1-9, 11-20", "gap"),
        ("0-9", "start at 1"),
        ("1-9, 19-10", "backwards"),
        ("9,0", "0 numbers"),
        ("nine", "such as"),
    ],
)
def test_bad_ranges_are_refused(text, cause):
    with pytest.raises(BadInput, match=cause):
        parsing.ranges(text)


@given(
    st.integers(0, 10**30)
    | st.builds(lambda a, b: a * 10**b, st.integers(1, 999), st.integers(0, 27))
)
def test_a_shown_count_reads_back(count):
    assert parsing.number(words.exactly(count)) == count


@given(st.lists(st.integers(1, 99), min_size=1, max_size=15).map(tuple))
def test_shown_ranges_read_back(sizes):
    assert parsing.ranges(parsing.write_ranges(sizes)) == sizes


@given(st.floats(0, 1))
def test_an_uncertain_chance_never_shows_as_certain(chance):
    assert words.percent(chance) not in ("0%", "100%", "100.00%")


def test_rounding_carries_into_the_next_word():
    assert [words.amount(n) for n in (999_999, 999_600_000, 99.97, 10**36)] == [
        "999,999",
        "1 billion",
        "100",
        "1 × 10³⁶",
    ]
