"""The working under Why? on /cards."""

from collections import Counter
from dataclasses import replace

from bingo.cards import UK90, Card, Grid, Ticket
from bingo.counting import count_cards, count_profiles, profile_kinds, scale
from bingo.ui.messages.scene import Formula
from bingo.ui.scenes import Explanation, Table
from bingo.wording.numbers import amount, counted, percent, raised, share_of

LISTED_KINDS = 6
STRIPS: Explanation = [
    "A strip’s tickets share out all the balls, so each takes its numbers from those that the "
    "others leave. We count the choices for the first, times the strips that can follow it.",
    Formula("N(left) = Σ choices × N(left − ticket)"),
    "The same tickets in another order count as another strip. For one ticket alone:",
]


def of(card: Card, counts: dict[str, int], run: scale.PrintRun) -> Explanation:
    """The explanation of why a card has these counts."""
    return [
        *(STRIPS if card.strip_size > 1 else ()),
        *(_grid(card) if isinstance(card, Grid) else _ticket(card)),
        "**Number sets** hold different numbers, wherever they are printed. **Printed cards** "
        "look different: every set in every legal arrangement.",
        Table(
            "Every digit", ["Count", "Value"], ([n, f"{count:,}"] for n, count in counts.items())
        ),
        f"Printing takes {share_of(run.earth_ages, 'the Earth’s age')}, and "
        f"{share_of(run.world_forests, 'the world’s trees')} or "
        f"{share_of(run.amazons, 'the Amazon’s')}. That is with "
        f"{counted(run.cards_per_sheet, 'card')} to a sheet, "
        f"{counted(run.sheets_per_tree, 'sheet')} to a tree, {amount(scale.WORLD_TREES)} trees in "
        f"the world, {amount(scale.AMAZON_TREES)} in the Amazon, and an Earth "
        f"{amount(scale.EARTH_AGE_YEARS)} years old.",
    ]


def _grid(grid: Grid) -> Explanation:
    pools = Counter((pool.balls, len(pool.cells)) for pool in grid.pools)

    def product(factor: str) -> str:
        powers = {pool: raised(times) if times > 1 else "" for pool, times in pools.items()}
        return " × ".join(factor.format(n=n, k=k) + power for (n, k), power in powers.items())

    return [
        "Each column takes its numbers from its own range, whatever the others hold. So we count "
        "the choices for each column, and multiply."
        if len(grid.pools) > 1
        else "A card is a handful of numbers chosen from all of them. We count the different "
        "handfuls, and then the orders in which each can be printed.",
        Formula(f"sets = {product('C({n}, {k})')}"),
        Formula(f"printed = {product('[C({n}, {k}) × {k}!]')}"),
        "C(n, k) is the number of ways to choose k of n, and k! the orders of k things.",
    ]


def _ticket(ticket: Ticket) -> Explanation:
    kinds, total = profile_kinds(ticket), count_cards(ticket).number_sets
    rows = (
        [
            " ".join(map(str, kind.counts)),
            f"{kind.profiles:,}",
            percent(kind.number_sets / total, certain=len(kinds) == 1),
        ]
        for kind in kinds[:LISTED_KINDS]
    )
    loose, legal = (count_cards(replace(UK90, min_per_column=n)).number_sets for n in (0, 1))
    return [
        "First decide how many numbers each column holds, then choose them from that column’s "
        "range. Adding up every way to do both gives the number of sets.",
        Formula("sets = Σ Π C(range, numbers in the column)"),
        f"The sum runs over {counted(count_profiles(ticket), 'way')} to share the numbers among "
        "the columns. C(n, k) is the number of ways to choose k of n.",
        Table("The commonest, in any order", ["Numbers in columns", "Ways", "Share of sets"], rows),
        f"The widely quoted {loose:,} allows empty columns. A real 90-ball ticket has a number "
        f"in every column, which leaves {percent(legal / loose)} of those sets."
        if ticket.balls == UK90.balls and ticket.numbers == UK90.numbers
        else "",
    ]
