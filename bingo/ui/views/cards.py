"""The sections of /cards."""

from collections import Counter
from dataclasses import astuple, replace
from fractions import Fraction

import streamlit as st

from bingo import UK90, Grid, Ticket, count_cards, deal
from bingo.cards import Card
from bingo.counting import count_profiles, largest_profile, profile_kinds, profile_sets
from bingo.counting.scale import AMAZON_TREES, EARTH_AGE_YEARS, WORLD_TREES, PrintRun
from bingo.ui.kit import board, text
from bingo.ui.kit.frame import Frame
from bingo.ui.kit.panel import Panel, decades
from bingo.ui.link.fields import Choice, Switch, Whole
from bingo.wording import numbers as words

COUNTS = {
    "sets": ("Number sets", "Cards that hold different numbers, wherever they are printed."),
    "layouts": ("Layouts", "Patterns of blank cells, whatever the numbers."),
    "printed": (
        "Printed cards",
        "Cards that look different: every set in every legal arrangement.",
    ),
}
SEED = Whole("seed", "Seed", 1, 0, 10**9)
LISTED_KINDS = 6


def ask_empty_columns(panel: Panel, card: Card) -> Card:
    """The switch that explains the widely quoted count of 90-ball tickets."""
    if card is UK90 and panel.switch(Switch("empty", "Allow empty columns", False)):
        return replace(UK90, min_per_column=0)
    return card


def ask_print_run(more: Panel, card: Card) -> PrintRun:
    counts, default = count_cards(card), PrintRun(0)
    options = {"sets": "Every number set", "printed": "Every printed card"}
    sets = more.choice(Choice("count", "What to print", "sets", options)) == "sets"
    assumptions = [
        Whole("speed", "Cards printed a second", default.cards_per_second, 1, 10**9),
        Whole("sheet", "Cards on a sheet", default.cards_per_sheet, 1, 1_000),
        Whole("tree", "Sheets from a tree", default.sheets_per_tree, 1, 10**6),
    ]
    chosen = [more.slider(field, decades(0, 9)) for field in assumptions]
    return PrintRun(counts.number_sets if sets else counts.printed, *chosen)


def _time(run: PrintRun) -> str:
    if run.years >= 2:
        return f"{words.amount(run.years)} years"
    days = run.seconds / 86_400
    return f"{words.amount(days)} days" if days >= 2 else words.duration(float(run.seconds / 60))


def answer(run: PrintRun) -> None:
    verdict = "No" if run.years > 1 else "Yes"
    years = f" ({round(run.years):,})" if 10**6 <= run.years < 10**12 else ""
    trees = f" ({round(run.trees):,})" if 10**6 <= run.trees < 10**12 else ""
    text.answer(
        f"{verdict}: there are {words.amount(run.cards)}",
        f"At {words.counted(run.cards_per_second, 'card')} a second, printing them takes "
        f"**{_time(run)}**{years}, {words.share_of(run.earth_ages, 'the Earth’s age')}.",
        f"The paper takes **{words.amount(run.trees)} trees**{trees}: "
        f"{words.share_of(run.world_forests, 'the world’s')}, or "
        f"{words.share_of(run.amazons, 'the Amazon’s')}.",
    )


def counts(card: Card) -> None:
    text.figures(
        (name, words.amount(count), f"{count:,}" if count >= 10**6 else "", why)
        for (name, why), count in zip(COUNTS.values(), astuple(count_cards(card)), strict=True)
    )
    if isinstance(card, Ticket) and card.balls == UK90.balls and card.numbers == UK90.numbers:
        loose, legal = (count_cards(replace(UK90, min_per_column=n)).number_sets for n in (0, 1))
        text.small(
            f"The widely quoted {loose:,} allows empty columns. A real 90-ball ticket has a number "
            f"in every column, which leaves {words.percent(legal / loose)} of those sets."
        )


def sample(frame: Frame, card: Card) -> None:
    seed = frame.link.read(SEED)
    board.show(board.card_view(card, deal(card, 1, seed=seed)[0], "A sample card"), "sample")
    centred = Panel(frame.link, st.container(horizontal_alignment="center"))
    centred.button("Deal another", {"seed": str((seed + 1) % SEED.most)})


def working(card: Card, run: PrintRun) -> None:
    if isinstance(card, Grid):
        _grid_working(card)
    else:
        _ticket_working(card)
    text.small(
        f"The scale takes {run.cards_per_sheet:,} cards to a sheet, {run.sheets_per_tree:,} sheets "
        f"to a tree, {words.amount(WORLD_TREES)} trees in the world, {words.amount(AMAZON_TREES)} "
        f"in the Amazon and an Earth {words.amount(EARTH_AGE_YEARS)} years old."
    )


def _grid_working(grid: Grid) -> None:
    pools = Counter((pool.balls, len(pool.cells)) for pool in grid.pools)
    text.say(
        "Taking K numbers from a range of N gives C(N, K) sets, and each can be printed in K! "
        "orders. Ranges are chosen separately, so their counts multiply. Every card has the same "
        "number in each column: there is one column profile."
    )
    for name, order in ("sets", ""), ("printed", r"\,{k}!"):
        factors = (
            rf"\left[\tbinom{{{n}}}{{{k}}}{order.format(k=k)}\right]"
            + f"^{{{times}}}" * (times > 1)
            for (n, k), times in pools.items()
        )
        st.latex(rf"\text{{{name}}} = " + r" \times ".join(factors))


def _ticket_working(ticket: Ticket) -> None:
    kinds, total = profile_kinds(ticket), count_cards(ticket).number_sets
    largest = max(
        (largest_profile(ticket, k) for k in kinds), key=lambda p: profile_sets(ticket, p)
    )
    text.say(
        f"A column profile says how many of the {ticket.numbers} numbers each column holds. There "
        f"are **{words.counted(count_profiles(ticket), 'profile')}**, of "
        f"{words.counted(len(kinds), 'kind')} if the order of the columns is ignored.",
        "A profile’s number sets are the product of C(range, numbers) over its columns. The "
        f"largest, ({', '.join(map(str, largest))}), holds {profile_sets(ticket, largest):,}.",
    )
    text.table(
        "The largest kinds",
        ["Numbers per column", "Profiles", "Number sets", "Share"],
        (
            [
                " ".join(map(str, kind.counts)),
                f"{kind.profiles:,}",
                f"{kind.number_sets:,}",
                words.percent(float(Fraction(kind.number_sets, total)), certain=len(kinds) == 1),
            ]
            for kind in kinds[:LISTED_KINDS]
        ),
    )
    text.say(
        "Layouts and printed cards are counted column by column, keeping track of how many numbers "
        "each row still needs. The same counts deal the sample, so every printed card is equally "
        "likely."
    )


def download(card: Card) -> None:
    names = [name for name, _ in COUNTS.values()]
    text.download(
        "cards", ["count", "value"], lambda: zip(names, astuple(count_cards(card)), strict=True)
    )
