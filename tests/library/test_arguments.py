import numpy as np
import pytest

from bingo import (
    UK90,
    US75,
    FullCard,
    Grid,
    Lines,
    Shapes,
    Ticket,
    calls_to_win,
    count_cards,
    count_strips,
    deal,
    exact_chance,
    fewest_marks,
    named_pattern,
    plan_night,
    plot,
    simulate,
    ties,
)


@pytest.mark.parametrize(
    ("ask", "cause"),
    [
        (lambda: Grid(5, 5, 24), "more numbers"),
        (lambda: Grid(5, 5, 1001), "at most 1,000"),
        (lambda: Grid(5, 5, (15,) * 4), "5 ranges, not 4"),
        (lambda: Grid(5, 2, (4, 15)), "Column 1 needs 5"),
        (lambda: Grid(0, 5, 75), "at least 1"),
        (lambda: Grid(2.5, 5, 75), "whole number"),
        (lambda: Grid(2, 2, "75"), "range size"),
        (lambda: Grid(2, 2, 9, [(2, 0)]), "off the 2 × 2"),
        (lambda: Grid(2, 2, 9, (1, 1)), "pairs"),
        (lambda: Grid(1, 1, 9, [(0, 0)]), "Every cell is free"),
        (lambda: Ticket(7, (10,) * 9, 5), "at most 6"),
        (lambda: Ticket(3, (10,) * 16, 6), "at most 15"),
        (lambda: Ticket(3, (10,) * 4, 5), "do not fit in 4 columns"),
        (lambda: Ticket(3, (10,) * 9, 2), "needs 9 numbers"),
        (lambda: Ticket(3, (1,) * 9, 5), "can supply 9"),
        (lambda: Shapes([]), "at least 1"),
        (lambda: Shapes([[]]), "no cells"),
        (lambda: Shapes([[(0, 0)], [(0, 0)]], count=2), "at most 1"),
        (lambda: Shapes([[(i, 0)] for i in range(257)]), "at most 256"),
        (lambda: calls_to_win(Grid(9, 9, 90), Shapes([[divmod(i, 9)] for i in range(65)])), "64"),
        (lambda: Ticket(3, (10,) * 9, 5, max_per_column=1), "no room for 15"),
        (lambda: Ticket(3, (10,) * 9, 6, 2, max_per_column=1), "most numbers per column"),
        (lambda: Ticket(3, (11,) * 9, 5, strips=True), "99 balls do not divide"),
        (lambda: Ticket(3, (5, 15, *(10,) * 7), 5, strips=True), "Column 1 has 5 balls"),
        (lambda: Ticket(6, (64,) * 15, 8, strips=True), "past the limit"),
        (lambda: count_strips(US75), "Only a Ticket"),
        (lambda: named_pattern("top", US75), "one of: line, full, corners"),
        (lambda: named_pattern("drawn", UK90), "with Shapes"),
        (lambda: exact_chance(US75, Lines(), -1), "at least 0"),
        (lambda: exact_chance(Grid(10, 10, 100), Lines(), 50), "too many overlaps"),
        (lambda: plot(), "one or more results"),
        (lambda: plot(calls_to_win(US75, Lines()), labels=["a", "b"]), "one label for each"),
        (lambda: calls_to_win(US75, Shapes([[(2, 2)]])), "only free cells"),
        (lambda: calls_to_win(US75, Shapes([[(5, 0)]])), "off the 5 × 5"),
        (lambda: calls_to_win(UK90, Shapes([[(0, 5)]])), "i-th number of row r"),
        (lambda: calls_to_win(US75, Lines(13)), "at most 12"),
        (lambda: calls_to_win(UK90, Lines(4)), "at most 3"),
        (lambda: calls_to_win(Grid(11, 11, 200), Lines()), "10 × 10"),
        (lambda: calls_to_win(US75, "line"), "pattern must be"),
        (lambda: calls_to_win(US75, Lines(), cards=10**30 + 1), "at most 10³⁰"),
        (lambda: calls_to_win(US75, Lines(), cards=float("nan")), "whole number"),
        (lambda: calls_to_win(US75, Lines(), cards=3, winners=4), "at least 4 cards"),
        (lambda: calls_to_win(US75, Lines(), cards=5000, winners=1001), "at most 1,000"),
        (lambda: calls_to_win(US75, Lines()).quantile(50), "from 0 to 1"),
        (lambda: calls_to_win(US75, Lines()).by(-1), "at least 0"),
        (lambda: ties(US75, Lines(), cards=0), "at least 1"),
        (lambda: count_cards([US75]), "Grid or a Ticket"),
        (lambda: deal(US75, 1, seed=-1), "seed"),
        (lambda: simulate(US75, Lines(), cards=10_001, games=1, seed=0), "10,000"),
        (lambda: calls_to_win(US75, Lines()).by([3, 2.5]), "whole number, not 2.5"),
        (lambda: plan_night(US75, [Lines()], cards=9), "each game as a list"),
        (lambda: plan_night(US75, [["line"]], cards=9), "pattern must be"),
        (lambda: plan_night(US75, [], cards=9), "games must be at least 1"),
        (lambda: plan_night(US75, [[]], cards=9), "patterns in a game"),
        (lambda: plan_night(US75, [[Lines()]] * 41, cards=9), "at most 40"),
        (lambda: plan_night(US75, [[Lines()]], cards=10_001), "at most 10,000"),
        (lambda: plan_night(US75, [[Lines()]], cards=9, seconds=0), "seconds for a call"),
        (lambda: plan_night(US75, [[Lines()]], cards=9, gap=float("nan")), "between games"),
        (lambda: plan_night(US75, [[Lines()]], cards=9).chance_within("1h"), "must be a number"),
        (lambda: fewest_marks(4, 4, free_centre=True), "no centre"),
        (lambda: fewest_marks(1, 2), "at most 1"),
        (lambda: fewest_marks(1001, 2), "at most 1,000"),
    ],
)
def test_a_bad_argument_names_its_cause(ask, cause):
    with pytest.raises(ValueError, match=cause):
        ask()


def test_values_are_hashable_whatever_they_were_given():
    assert {Grid(5, 5, np.full(5, 15), free=[[2, 2]]), US75} == {US75}
    assert {Ticket(3, list(UK90.balls), 5.0), UK90} == {UK90}
    assert len({Shapes([[[0, 0], [0, 1]]]), Shapes([{(0, 1), (0, 0)}] * 2)}) == 1
    assert len({calls_to_win(US75, FullCard(), cards=n) for n in (1e30, 10**30)}) == 1
