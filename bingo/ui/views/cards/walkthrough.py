"""The steps of Why? on /cards: from one card's choices, to all cards, to a forest."""

from dataclasses import dataclass
from math import ceil, comb, prod

import numpy as np

from bingo.arrays import Ints
from bingo.cards import Card, Grid, Ticket
from bingo.counting import count_cards, count_profiles, largest_profile, profile_kinds, scale
from bingo.dealing.reprinting import reprinted
from bingo.ui.kit import Step, Steps, pictures
from bingo.ui.views.cards import panels
from bingo.wording.numbers import amount, counted, long_time, percent, share_of

MOST_KINDS, LONGEST_PRODUCT = 4, 60
YEARS = {"a year": 1, "a century": 100, "a million years": 10**6}
YEARS["the Earth’s age"] = scale.EARTH_AGE_YEARS
TREES = {"one tree": 1, "a million": 10**6, "all the world’s trees": scale.WORLD_TREES}


@dataclass(frozen=True, eq=False)
class Walkthrough:
    """A design's explanation, on the sample card with these `numbers`."""

    card: Card
    numbers: Ints
    run: scale.PrintRun

    def steps(self) -> Steps:
        card = self.card
        found = {"Choose the numbers": self._choices}
        if isinstance(card, Ticket) and count_profiles(card) > 1:
            found = {"One way to share them out": self._choices}
            found["Add up every way"] = lambda: self._every_way(card)
        if reprinted(card, self.numbers) is not None:
            found["One set, printed two ways"] = self._two_printings
        return found | {"In years and trees": self._printing}

    def _choices(self) -> Step:
        card, board = self.card, panels.sample(self.card, self.numbers)
        if card.one_pool:
            chosen = f"{card.numbers:,} from {card.total_balls:,}"
            ways = amount(comb(card.total_balls, card.numbers))
            return Step(
                f"A card is a handful of {counted(card.numbers, 'number')}. We count the ways to "
                "choose it, written C, and for now ignore where each number is printed.",
                [pictures.column(board, pictures.banner(f"{ways} ways to choose {chosen}"))],
                f"sets = C({card.total_balls}, {card.numbers})",
            )
        held = (self.numbers > 0).sum(axis=0).tolist()
        factors = list(map(comb, card.ranges, held))
        product = " × ".join(map(amount, factors))
        product = product if len(product) < LONGEST_PRODUCT else "Multiplied together"
        opening = (
            "Each column takes" if isinstance(card, Grid) else "On this ticket, each column takes"
        )
        board["footing"] = list(map(amount, factors))
        return Step(
            f"{opening} some numbers from its own range: the first takes {held[0]} of its "
            f"{card.ranges[0]}, which it can do in **{counted(factors[0], 'way')}**. The columns "
            "choose freely, so their ways multiply.",
            [pictures.column(board, pictures.banner(f"{product} = {amount(prod(factors))}"))],
            f"C({card.ranges[0]}, {held[0]}) = {factors[0]:,}",
        )

    def _every_way(self, ticket: Ticket) -> Step:
        kinds, total, boards = profile_kinds(ticket), count_cards(ticket).number_sets, []
        for kind in kinds[:MOST_KINDS]:
            profile = enumerate(largest_profile(ticket, kind))
            cells = [(ticket.rows - 1 - row, column) for column, n in profile for row in range(n)]
            share = percent(kind.number_sets / total, certain=len(kinds) == 1)
            caption = [f"{counted(kind.profiles, 'way')} like this", f"{share} of the sets"]
            board = pictures.board(ticket.rows, ticket.columns, ", ".join(caption), marked=cells)
            boards.append(board | {"caption": caption})
        rows = (pictures.row(*boards[i : i + 2], turns=False) for i in range(0, len(boards), 2))
        ways = counted(count_profiles(ticket), "way")
        strips = (
            " A strip repeats this for each ticket, on the balls left." if ticket.strips else ""
        )
        return Step(
            f"The {ticket.numbers} numbers can be shared among the columns in **{ways}**, each "
            f"with a product of its own, and we add them all up.{strips}",
            [pictures.column(*rows, pictures.banner(f"All {ways}: {amount(total)} sets"))],
            "sets = product + product + …",
        )

    def _two_printings(self) -> Step:
        card, other, counts = self.card, reprinted(self.card, self.numbers), count_cards(self.card)
        assert other is not None
        row = int((self.numbers != other).any(axis=1).argmax())
        followed = self.numbers[row][self.numbers[row] > 0] if card.rows > 1 else []
        boards = []
        for each, caption in (self.numbers, "One printing"), (other, "The same numbers again"):
            fills = {"row": np.flatnonzero(np.isin(each, followed)).tolist()}
            boards.append(panels.sample(card, each, False) | {"fills": fills, "caption": [caption]})
        kept = any({*each[each > 0]} == {*followed} for each in other)
        differ = "" if kept or card.rows == 1 else ", but the coloured row is a row on only one"
        both = (
            pictures.column(*boards) if card.columns > 2 * card.rows > 2 else pictures.row(*boards)
        )
        sums = f"{amount(counts.number_sets)} sets → {amount(counts.printed)} printed cards"
        return Step(
            f"These two hold the same numbers, so they fill up on the same call{differ}. That is "
            "why there are more **printed cards** than sets of numbers.",
            [pictures.column(both, pictures.banner(sums))],
        )

    def _printing(self) -> Step:
        run = self.run
        years = panels.on_a_scale({"Years": ceil(run.years)}, YEARS, scale.EARTH_AGE_YEARS)
        trees = panels.on_a_scale({"Trees": ceil(run.trees)}, TREES, scale.WORLD_TREES)
        picture = pictures.column(years, trees)
        if all(0.001 < share < 1 for share in (run.earth_ages, run.world_forests)):
            picture = pictures.row(
                pictures.dots("The Earth’s age in {} parts:", (float(run.earth_ages), "printing")),
                pictures.dots("Of every {} trees:", (float(run.world_forests), "felled")),
                turns=False,
            )
        return Step(
            f"At {amount(run.cards_per_second)} a second, printing them takes "
            f"**{long_time(run.seconds)}**: {share_of(run.earth_ages, 'the Earth’s age')}. At "
            f"{amount(run.cards_per_sheet * run.sheets_per_tree)} to a tree, it takes "
            f"**{share_of(run.world_forests, 'the world’s trees')}**.",
            [picture],
        )
