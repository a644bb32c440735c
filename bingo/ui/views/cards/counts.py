"""A sample card, and its counts on a scale."""

from dataclasses import dataclass, replace
from itertools import accumulate
from math import ceil, factorial, log10

from bingo.cards import UK90, US75, Card
from bingo.counting import count_cards, scale
from bingo.counting.scale import PrintRun
from bingo.dealing import deal
from bingo.ui.kit import Controls, Data, Scene, Table, View, Working, pictures
from bingo.ui.link import Link
from bingo.ui.views.cards import settings, working
from bingo.ui.views.game import variants
from bingo.wording.numbers import amount, counted, long_time, raised

LANDMARKS = {
    "1": 1,
    "a million": 10**6,
    "people": scale.WORLD_PEOPLE,
    "trees": scale.WORLD_TREES,
    "seconds since the Big Bang": scale.UNIVERSE_AGE_YEARS * scale.SECONDS_PER_YEAR,
    "75-ball cards": count_cards(US75).printed,
    "shuffles of a deck": factorial(52),
    "atoms in the universe": scale.UNIVERSE_ATOMS,
}
LONGEST_DIGITS = 10**30
MOST_TICKS = 8


def on_a_scale(counts: dict[str, int]) -> Data:
    """Each thing has its place from 0 to 1, on a scale that multiplies."""
    reach = log10(max(*counts.values(), LANDMARKS["75-ball cards"]))
    step = 4 * ceil(reach / 4 / MOST_TICKS)
    top, factor = step * ceil(reach / step), f"{10**step:,}" if step < 9 else f"10{raised(step)}"
    return {
        "kind": "scale",
        "label": "; ".join(f"{name}: {amount(count)}" for name, count in counts.items()),
        "ticks": top // step,
        "caption": f"Each tick is {factor} times the last",
        "counts": [
            [log10(n) / top, name, f"{n:,}" if n < LONGEST_DIGITS else amount(n), amount(n)]
            for name, n in counts.items()
        ],
        "known": [[log10(n) / top, name] for name, n in LANDMARKS.items() if log10(n) <= top],
    }


@dataclass(frozen=True)
class Counts(View):
    name: str
    card: Card
    seed: int
    printed: bool
    press: PrintRun

    @classmethod
    def read(cls, link: Link) -> "Counts":
        variant, card = variants.read(link, default="uk90")
        if card is UK90 and link.read(settings.EMPTY):
            card = replace(UK90, min_per_column=0)
        rates = (link.read(field) for field in (settings.SPEED, settings.SHEET, settings.TREE))
        seed, printed = link.read(settings.SEED), link.read(settings.COUNT) == "printed"
        return cls(variant.title(card), card, seed, printed, PrintRun(0, *rates))

    def controls(self, link: Link) -> Controls:
        return settings.controls_for(link, self.card, self.seed)

    def _counts(self) -> dict[str, int]:
        """A card with no blanks has one layout, which is not worth a mention."""
        counts = count_cards(self.card)
        layouts = {"Layouts of blanks": counts.layouts} if counts.layouts > 1 else {}
        return layouts | {"Number sets": counts.number_sets, "Printed cards": counts.printed}

    def _run(self) -> PrintRun:
        counts = count_cards(self.card)
        return replace(self.press, cards=counts.printed if self.printed else counts.number_sets)

    def scene(self) -> Scene:
        card, run = self.card, self._run()
        things = ("printed card", "printed cards") if self.printed else ("set", "sets")
        noun = things[run.cards > 1] + ("" if self.printed else " of numbers")
        speed = "one" if run.cards_per_second == 1 else amount(run.cards_per_second)
        trees = f"{amount(run.trees)} trees" if run.trees >= 1.005 else "one tree at most"
        line = (
            f"Could you cheat by printing them all? {'No' if run.years > 1 else 'Yes'}: at {speed} "
            f"a second it takes **{long_time(run.seconds)}** and **{trees}**."
        )
        sample = pictures.dealt(card, deal(card, 1, seed=self.seed)[0], "A sample card")
        ends = zip(card.ranges, accumulate(card.ranges), strict=True)
        sample["heading"] = [
            f"{end - size + 1}–{end}" if size > 1 else f"{end}" for size, end in ends
        ]
        picture = [sample | {"tinted": True}, on_a_scale(self._counts())]
        about = f"{self.name}, {counted(card.numbers, 'number')} a card"
        return Scene(f"**{amount(run.cards)}** {noun}", [line], picture, about, doubt="")

    def why(self) -> Working:
        return working.of(self.card, self._counts(), self._run())

    def table(self) -> Table:
        return Table("", ["count", "value"], self._counts().items())
