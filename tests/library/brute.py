"""Slow twins, written from the rules of the game alone."""

from collections import Counter
from fractions import Fraction
from itertools import combinations, permutations, product

import mpmath
from hypothesis import strategies as st

from bingo import FullCard, Grid, Lines, Ticket


def evenness(counts):
    """The p-value of Pearson's test that these counts are of equally likely outcomes."""
    mean = sum(counts) / len(counts)
    statistic = float(sum((count - mean) ** 2 for count in counts) / mean)
    return mpmath.gammainc((len(counts) - 1) / 2, statistic / 2, regularized=True)


def column_ranges(sizes):
    return [range(1 + sum(sizes[:j]), 1 + sum(sizes[: j + 1])) for j in range(len(sizes))]


def every_card(card):
    """Every legal printed card, as a dict from cell to number."""
    if isinstance(card, Ticket):
        return every_ticket(card.rows, card.balls, card.per_row, card.min_per_column)
    cells = [c for c in product(range(card.rows), range(card.columns)) if c not in card.free]
    if isinstance(card.balls, int):
        return filled([cells], [range(1, card.balls + 1)], permutations)
    columns = [[c for c in cells if c[1] == j] for j in range(card.columns)]
    return filled(columns, column_ranges(card.balls), permutations)


def every_ticket(rows, balls, per_row, least):
    tickets = []
    for layout in product(combinations(range(len(balls)), per_row), repeat=rows):
        columns = [[(r, j) for r in range(rows) if j in layout[r]] for j in range(len(balls))]
        if min(map(len, columns)) >= least:
            tickets += filled(columns, column_ranges(balls), combinations)
    return tickets


def filled(groups, ranges, choose):
    options = [choose(numbers, len(cells)) for cells, numbers in zip(groups, ranges, strict=True)]
    cells = [cell for group in groups for cell in group]
    return [dict(zip(cells, sum(picks, ()), strict=True)) for picks in product(*options)]


def square_lines(rows, columns, diagonals):
    lines = [{(r, c) for c in range(columns)} for r in range(rows)]
    lines += [{(r, c) for r in range(rows)} for c in range(columns)]
    if diagonals and rows == columns:
        lines += [{(i, i) for i in range(rows)}, {(i, rows - 1 - i) for i in range(rows)}]
    return list(dict.fromkeys(map(frozenset, lines)))


def winning_call(card, pattern, numbers, order):
    if isinstance(pattern, FullCard):
        return max(order.index(n) + 1 for n in numbers.values())
    if not isinstance(pattern, Lines):
        shapes = pattern.shapes
        if isinstance(card, Ticket):
            in_row = [sorted(cell for cell in numbers if cell[0] == r) for r in range(card.rows)]
            shapes = [{in_row[r][i] for r, i in shape} for shape in shapes]
    elif isinstance(card, Ticket):
        shapes = [{(r, c) for c in range(card.columns)} for r in range(card.rows)]
    else:
        shapes = square_lines(card.rows, card.columns, pattern.diagonals)
    done = [max(order.index(numbers[c]) + 1 for c in shape if c in numbers) for shape in shapes]
    return sorted(done)[pattern.count - 1]


def play_everything(card, pattern, cards, winners=1):
    """The chance of each (last call, winning cards), over every deal and every order of calls."""
    deck = every_card(card)
    spreads = Counter(
        tuple(sorted(Counter(winning_call(card, pattern, one, order) for one in deck).items()))
        for order in permutations(range(1, card.total_balls + 1))
    )
    outcomes = Counter()
    for spread, orders in spreads.items():
        for hand in product(spread, repeat=cards):
            calls = sorted(call for call, _ in hand)
            ways = orders
            for _, alike in hand:
                ways *= alike
            outcomes[calls[winners - 1], sum(c <= calls[winners - 1] for c in calls)] += ways
    return {outcome: Fraction(ways, outcomes.total()) for outcome, ways in outcomes.items()}


def chance_by(outcomes, call):
    return float(sum(p for (last, _), p in outcomes.items() if last <= call))


@st.composite
def toy_grids(draw):
    rows, columns = draw(st.integers(1, 2)), draw(st.integers(1, 3))
    free = (
        draw(st.sets(st.sampled_from([(0, 0), (1, 1)]), max_size=1)) if rows == 2 <= columns else ()
    )
    if draw(st.booleans()) and rows * columns <= 4:
        return Grid(rows, columns, draw(st.integers(rows * columns, 5)), free)
    sizes = [draw(st.integers(rows, 6 // columns if columns > 1 else 4)) for _ in range(columns)]
    return Grid(rows, columns, sizes, free)


def every_strip(ticket):
    deck = [tuple(sorted(one.items())) for one in every_card(ticket)]
    strips = [()]
    for _ in range(ticket.strip_size):
        strips = [
            (*strip, one)
            for strip in strips
            for one in deck
            if not {n for _, n in one} & {n for other in strip for _, n in other}
        ]
    return strips
