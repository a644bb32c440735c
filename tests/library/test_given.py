"""Cards and calls as an analyst has them."""

import io
from dataclasses import replace

import numpy as np
import pandas as pd
import pytest

from bingo import LOTERIA, UK90, US75, FullCard, Grid, Lines, audit, numbered_cards, winning_calls
from bingo.dealing.given import given_cards
from tests.library import brute
from tests.pages.tab import Tab

GRIDS, TICKETS = numbered_cards(US75, 12, seed=1), numbered_cards(UK90, 12, seed=1)
SERIALS = [f"A-{number}" for number in range(101, 113)]


def by_card(cards, gap=0, headings=None):
    return pd.DataFrame(
        np.where(cards > 0, cards.astype(object), gap).reshape(12, -1), None, headings
    )


def by_row(cards, gap=np.nan, headings=None):
    """The table that /deal saves."""
    _, rows, columns = cards.shape
    cells = by_card(cards, gap).to_numpy().reshape(-1, columns)
    table = pd.DataFrame(cells, columns=headings or [f"column_{j + 1}" for j in range(columns)])
    table.insert(0, "row", [*range(1, rows + 1)] * 12)
    table.insert(0, "card", np.repeat(range(1, 13), rows))
    return table


def saved(table, index=False, **reading):
    return pd.read_csv(io.StringIO(table.to_csv(index=index)), **reading)


FORMS = {
    "flat array": lambda cards: cards.reshape(12, -1),
    "stacked rows": lambda cards: np.vstack(cards),
    "floats": lambda cards: np.where(cards, cards, np.nan),
    "nested, with None": lambda cards: np.where(cards, cards, None).tolist(),
    "flat table": by_card,
    "a column of lists": lambda cards: pd.Series(cards.tolist()),
    "pivoted": lambda cards: by_row(cards).pivot(index="card", columns="row"),
    "FREE": lambda cards: saved(by_card(cards, "FREE")),
    "spaces": lambda cards: by_card(cards, "").map(lambda cell: f" {cell} "),
    "nullable": lambda cards: by_card(cards, None).convert_dtypes(),
    "saved with its index": lambda cards: saved(by_card(cards, "*"), index=True),
    "serials and notes": lambda cards: by_card(cards).assign(Serial=SERIALS, Notes="new"),
    "down the columns": lambda cards: by_card(cards.swapaxes(1, 2)),
    "our own file": lambda cards: saved(by_row(cards)),
    "our own file, as text": lambda cards: saved(by_row(cards), dtype=str, keep_default_na=False),
    "indexed": lambda cards: saved(by_row(cards), index_col=["card", "row"]),
    "sorted by row": lambda cards: by_row(cards).sort_values(["row", "card"], ascending=[0, 1]),
    "columns reversed": lambda cards: by_row(cards).iloc[:, ::-1],
    "columns sorted as text": lambda cards: by_card(cards).add_prefix("n").sort_index(axis=1),
    "one game": lambda cards: by_row(cards).assign(game=2),
    "no labels": lambda cards: by_row(cards).drop(columns=["card", "row"]),
    "merged labels": lambda cards: by_row(cards).assign(card=lambda t: t.card.where(t.row == 1)),
    "empty lines": lambda cards: by_row(cards).reindex(range(-2, 70)),
    "in books": lambda cards: by_row(cards).assign(
        book=lambda t: t.card // 6, card=lambda t: t.card % 6 + 1
    ),
}


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize(("card", "cards"), [(US75, GRIDS), (UK90, TICKETS)])
def test_every_form_gives_the_same_cards(form, card, cards):
    assert given_cards(card, FORMS[form](cards)).numbers.tolist() == cards.tolist()


@pytest.mark.parametrize(
    ("game", "card", "cards"), [("us75", US75, GRIDS), ("uk90", UK90, TICKETS)]
)
def test_the_file_that_the_deal_page_saves(game, card, cards):
    text = Tab(f"/deal?game={game}&players=12&each=1&seed=1").extra("csv")
    assert given_cards(card, pd.read_csv(io.StringIO(text))).numbers.tolist() == cards.tolist()


def test_a_vendors_75_ball_tables():
    down = by_card(GRIDS.swapaxes(1, 2), "FREE", [f"{a}{n}" for a in "BINGO" for n in range(1, 6)])
    lettered = by_row(GRIDS, "Free space", list("BINGO")).assign(B=lambda t: "B" + t.B.astype(str))
    for table in down, down.drop(columns="N3").assign(id=range(1, 13)), lettered.sort_index(axis=1):
        assert given_cards(US75, table).numbers.tolist() == GRIDS.tolist()


def test_cards_keep_their_labels():
    table = by_card(GRIDS).assign(serial=SERIALS)
    assert given_cards(US75, table).labels == SERIALS
    table.loc[[2, 7], 0] = 16
    with pytest.raises(
        ValueError, match=r"2 of the 12.*\n.*A-103 \(index 2\).*\n.*A-108 \(index 7"
    ):
        audit(US75, Lines(), table)


def test_an_error_names_the_first_twenty_illegal_cards():
    with pytest.raises(ValueError, match="24 of the 24 cards") as refusal:
        audit(US75, Lines(), [*GRIDS, *GRIDS] + np.eye(5, dtype=int) * 99)
    assert str(refusal.value).count("is not legal") == 20


@pytest.mark.parametrize(
    ("table", "cause"),
    [
        (pd.concat([by_row(GRIDS).assign(game=n) for n in (1, 2)]), "several games"),
        (saved(by_card(GRIDS, "FREE"), header=1), "header=None"),
        (saved(by_row(GRIDS), sep=";"), "separator"),
        (
            pd.read_csv(io.StringIO("Cards" + "," * 25 + "\n" + by_card(GRIDS).to_csv())),
            "heading line",
        ),
        (by_row(GRIDS).drop(index=7), r"Card 2 \(index 1\).*5 × 5"),
        (by_row(GRIDS).iloc[:0], "at least 1"),
        (by_card(GRIDS).replace({GRIDS[0, 0, 0]: "l2"}), "whole number, not l2"),
    ],
)
def test_a_table_that_cannot_be_read_names_the_cause(table, cause):
    with pytest.raises(ValueError, match=cause):
        given_cards(US75, table)


def test_winning_calls_on_three_boards():
    boards = [range(1, 10), [9, 5, 7, 2, 10, 1, 3, 4, 6], [1, 4, 9, 10, 2, 5, 7, 6, 3]]
    game, calls = (Grid(3, 3, 10), Lines(diagonals=False), boards), [5, 9, 1, 7, 3, 8, 2, 6, 4, 10]
    assert winning_calls(*game, calls).tolist() == [6, 4, 5]
    assert winning_calls(*game, pd.Series([*calls[:5], np.nan])).tolist() == [0, 4, 5]
    assert winning_calls(*game, []).tolist() == [0, 0, 0]


@pytest.mark.parametrize("card", [US75, replace(UK90, strips=True)])
@pytest.mark.parametrize("pattern", [Lines(), Lines(2), FullCard()])
def test_winning_calls_follow_the_rules(card, pattern):
    cards = numbered_cards(card, 30, seed=4)
    order = (np.random.default_rng(1).permutation(card.total_balls) + 1).tolist()
    filled = ({cell: n for cell, n in np.ndenumerate(each) if n} for each in cards)
    truth = np.array([brute.winning_call(card, pattern, each, order) for each in filled])
    for made in int(np.median(truth)), card.total_balls:
        assert (winning_calls(card, pattern, cards, order[:made]) == truth * (truth <= made)).all()


def test_cards_of_words_are_called_by_their_words():
    cards, calls = numbered_cards(LOTERIA, 2, seed=1), range(54, 20, -1)
    words = np.char.add("Word ", cards.astype(str))
    spoken = winning_calls(LOTERIA, Lines(), words, [f"word {ball}" for ball in calls])
    assert spoken.tolist() == winning_calls(LOTERIA, Lines(), cards, calls).tolist() != [0, 0]
    with pytest.raises(ValueError, match="not one of the 54 words"):
        winning_calls(LOTERIA, Lines(), words, calls)


@pytest.mark.parametrize(
    ("calls", "cause"),
    [
        ([5, 76], "Call 2 is 76, not one of the 75"),
        ([5, 0], "Call 2 is 0"),
        ([5, np.nan, 6], "Call 2 is 0 or a blank"),
        (["B5", 9, 5.0], "Calls 1 and 3 are both 5"),
        ({1, 2}, "in the order"),
        ("5 9", "as a list"),
        ([[1, 5], [2, 9]], "as a list"),
    ],
)
def test_bad_calls_are_named(calls, cause):
    with pytest.raises(ValueError, match=cause):
        winning_calls(US75, Lines(), GRIDS, calls)
