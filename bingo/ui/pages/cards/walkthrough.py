"""The steps of Why? on /cards: from one card's choices, to all cards, to a forest."""

from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from itertools import count
from math import comb, prod

import numpy as np

from bingo.arrays import Ints
from bingo.cards import Card, Grid, Ticket
from bingo.counting import count_cards, count_profiles, largest_profile, profile_kinds, scale
from bingo.dealing.reprinting import reprinted
from bingo.ui import pictures
from bingo.ui.pages.cards import panels
from bingo.ui.scenes import Step, Steps, Table, Topic
from bingo.wording.numbers import amount, counted, long_time, percent, share_of

MOST_KINDS, LONGEST_PRODUCT = 4, 60
YEAR = scale.SECONDS_PER_YEAR
SECONDS = {"a second": 1, "an hour": 3_600, "a year": YEAR, "a million years": 10**6 * YEAR}
SECONDS["the Earth’s age"] = scale.EARTH_AGE_YEARS * YEAR
TREES = {"one tree": 1, "a million trees": 10**6, "the world’s trees": scale.WORLD_TREES}
TELLING = 0.001
"""The smallest share of the Earth's age, or of its trees, that means anything to a reader."""


def paper(run: scale.PrintRun) -> str:
    """The paper that a print run takes: in trees, or in sheets if it is less than two trees."""
    return f"{amount(run.trees)} trees" if run.trees >= 2 else counted(run.sheets, "sheet")


def _decimal(value: int | Fraction) -> int | Decimal:
    """A number as a spreadsheet reads it. It may be too large for a float."""
    return (
        value.numerator if value.denominator == 1 else Decimal(value.numerator) / value.denominator
    )


@dataclass(frozen=True, eq=False)
class CardsWalkthrough:
    """A design's explanation, on the sample card with these `numbers`."""

    card: Card
    numbers: Ints
    run: scale.PrintRun

    def steps(self) -> Steps:
        """The steps of Why? for this design, by their names in the link."""
        card = self.card
        uneven = isinstance(card, Ticket) and count_profiles(card) > 1
        several = reprinted(card, self.numbers) is not None
        first = "One way to share them out" if uneven else "Choose the numbers"
        return {
            "choose": Topic(first, self._choices),
            "add": Topic("Add up every way", self._every_way, uneven),
            "printings": Topic("One set, printed two ways", self._two_printings, several),
            "years": Topic("In years and trees", self._printing),
        }

    def _choices(self) -> Step:
        card, board = self.card, panels.sample(self.card, self.numbers)
        header = ["column", "balls", "numbers", "ways"]
        if card.one_pool or card.columns == 1:
            chosen = f"{card.numbers:,} from {card.total_balls:,}"
            ways = comb(card.total_balls, card.numbers)
            said = f"{amount(ways)} {'way' if ways == 1 else 'ways'} to choose {chosen}"
            return Step(
                f"A card is a handful of {counted(card.numbers, 'number')}. We count the ways to "
                "choose it, written C, and for now ignore where each number is printed.",
                [pictures.column(board, pictures.banner(said))],
                Table("", header[1:], [[card.total_balls, card.numbers, ways]]),
                f"sets = C({card.total_balls}, {card.numbers})",
            )
        held = (self.numbers > 0).sum(axis=0).tolist()
        factors = list(map(comb, card.ranges, held))
        product = " × ".join(map(amount, factors))
        product = product if len(product) < LONGEST_PRODUCT else "Multiplied together"
        opening = (
            "Each column takes" if isinstance(card, Grid) else "On this ticket, each column takes"
        )
        board = board.replace(footing=list(map(amount, factors)))
        return Step(
            f"{opening} some numbers from its own range: the first takes {held[0]} of its "
            f"{card.ranges[0]}, which it can do in **{counted(factors[0], 'way')}**. The columns "
            "choose freely, so their ways multiply.",
            [pictures.column(board, pictures.banner(f"{product} = {amount(prod(factors))}"))],
            Table("", header, zip(count(1), card.ranges, held, factors)),
            f"C({card.ranges[0]}, {held[0]}) = {factors[0]:,}",
        )

    def _every_way(self) -> Step:
        ticket = self.card
        assert isinstance(ticket, Ticket)
        kinds, total, boards = profile_kinds(ticket), count_cards(ticket).number_sets, []
        for kind in kinds[:MOST_KINDS]:
            profile = enumerate(largest_profile(ticket, kind))
            cells = [(ticket.rows - 1 - row, column) for column, n in profile for row in range(n)]
            share = percent(kind.number_sets / total, certain=len(kinds) == 1)
            caption = [f"{counted(kind.profiles, 'way')} like this", f"{share} of the sets"]
            board = pictures.board(ticket.rows, ticket.columns, ", ".join(caption), marked=cells)
            boards.append(board.replace(caption=caption))
        rows = (pictures.row(*boards[i : i + 2], turns=False) for i in range(0, len(boards), 2))
        figures = ([" ".join(map(str, k.counts)), k.profiles, k.number_sets] for k in kinds)
        ways = counted(count_profiles(ticket), "way")
        strips = (
            " A strip repeats this for each ticket, on the balls left." if ticket.strips else ""
        )
        return Step(
            f"The {counted(ticket.numbers, 'number')} can be shared among the columns in "
            f"**{ways}**, each with a product of its own, and we add them all up.{strips}",
            [pictures.column(*rows, pictures.banner(f"All {ways}: {amount(total)} sets"))],
            Table("", ["numbers_in_columns", "ways", "number_sets"], figures),
            "sets = product + product + …",
        )

    def _two_printings(self) -> Step:
        card, other, counts = self.card, reprinted(self.card, self.numbers), count_cards(self.card)
        assert other is not None
        row = int((self.numbers != other).any(axis=1).argmax())
        followed = self.numbers[row][self.numbers[row] > 0].tolist()
        if any({*each[each > 0]} == {*followed} for each in other):
            followed = []
        boards = []
        for each, caption in (self.numbers, "One printing"), (other, "The same numbers again"):
            fills = {"row": np.flatnonzero(np.isin(each, followed)).tolist()}
            boards.append(panels.sample(card, each, False).replace(fills=fills, caption=[caption]))
        differ = ", but the coloured row is a row on only one" if followed else ""
        both = (
            pictures.column(*boards) if card.columns > 2 * card.rows > 2 else pictures.row(*boards)
        )
        sets = f"{amount(counts.number_sets)} {'set' if counts.number_sets == 1 else 'sets'}"
        sums = f"{sets} → {amount(counts.printed)} printed cards"
        return Step(
            f"These two hold the same numbers, so they fill up on the same call{differ}. That is "
            "why there are more **printed cards** than sets of numbers.",
            [pictures.column(both, pictures.banner(sums))],
            Table("", ["number_sets", "printed_cards"], [[counts.number_sets, counts.printed]]),
        )

    def _printing(self) -> Step:
        run = self.run
        time = panels.Point("Time", run.seconds, long_time(run.seconds))
        wood = panels.Point("Paper", run.sheets, paper(run))
        sheets = {"a sheet": 1} | {name: n * run.sheets_per_tree for name, n in TREES.items()}
        picture = pictures.column(
            panels.on_a_scale([time], SECONDS, max(SECONDS.values())),
            panels.on_a_scale([wood], sheets, max(sheets.values())),
        )
        if all(TELLING < share < 1 for share in (run.earth_ages, run.world_forests)):
            picture = pictures.row(
                pictures.dots("The Earth’s age in {} parts:", (float(run.earth_ages), "printing")),
                pictures.dots("Of every {} trees:", (float(run.world_forests), "felled")),
                turns=False,
            )
        shares = {"the Earth’s age": run.earth_ages, "the world’s trees": run.world_forests}
        age, forests = (
            f": {share_of(share, whole)}" if share > TELLING else ""
            for whole, share in shares.items()
        )
        figures: dict[str, int | Fraction] = {}
        figures |= {"cards": run.cards, "seconds": run.seconds, "years": run.years}
        figures |= {"earth_ages": run.earth_ages, "sheets": run.sheets, "trees": run.trees}
        figures["world_forests"] = run.world_forests
        return Step(
            f"At {amount(run.cards_per_second)} a second, printing them takes **{time.short}**"
            f"{age}. At {amount(run.cards_per_sheet)} to a sheet and "
            f"{counted(run.sheets_per_tree, 'sheet')} to a tree, it takes **{wood.short}**"
            f"{forests}.",
            [picture],
            Table("", ["quantity", "value"], ((name, _decimal(n)) for name, n in figures.items())),
        )
