"""A sample card, and its counts on a scale."""

from dataclasses import dataclass, replace
from itertools import accumulate
from math import ceil, factorial, log10

from bingo.cards import US75, Card, Ticket
from bingo.counting import CardCount, count_cards, scale
from bingo.counting.scale import PrintRun
from bingo.counting.strips import StripCount, count_strips
from bingo.dealing import deal
from bingo.ui.kit import Controls, Data, Explanation, Scene, Table, View, pictures
from bingo.ui.link import Link
from bingo.ui.link.seeds import SEED
from bingo.ui.views.cards import explanation, settings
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
    """The panel that places counts among known things, from 0 to 1 on a logarithmic scale."""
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
    """The view of how many cards of one design exist."""

    name: str
    card: Card
    seed: int
    printed: bool
    press: PrintRun

    @classmethod
    def read(cls, link: Link) -> "Counts":
        variant, card = variants.read(link, default="uk90")
        preset = link.value(variants.GAME) not in settings.OWN_DESIGN
        if preset and isinstance(card, Ticket) and link.read(settings.EMPTY):
            card = replace(card, min_per_column=0)
        card = variants.in_strips(link, card)
        rates = (link.read(field) for field in (settings.SPEED, settings.SHEET, settings.TREE))
        seed, printed = link.read(SEED), link.read(settings.COUNT) == "printed"
        return cls(variant.title(card), card, seed, printed, PrintRun(0, *rates))

    def controls(self, link: Link) -> Controls:
        return settings.controls_for(link, self.card, self.seed)

    def _counted(self) -> CardCount | StripCount:
        card = self.card
        return count_strips(card) if isinstance(card, Ticket) and card.strips else count_cards(card)

    def _counts(self) -> dict[str, int]:
        """The counts by name. Layouts are left out where there is only one."""
        counts = count_cards(self.card)
        if isinstance(strips := self._counted(), StripCount):
            every = {"Strips": strips.number_sets, "Printed strips": strips.printed}
            return {"Number sets": counts.number_sets} | every
        layouts = {"Layouts of blanks": counts.layouts} if counts.layouts > 1 else {}
        return layouts | {"Number sets": counts.number_sets, "Printed cards": counts.printed}

    def _run(self) -> PrintRun:
        counts = self._counted()
        return replace(self.press, cards=counts.printed if self.printed else counts.number_sets)

    def scene(self) -> Scene:
        card, run = self.card, self._run()
        thing = "strip" if isinstance(self._counted(), StripCount) else "card"
        several = "s" if run.cards > 1 else ""
        plain = f"strip{several}" if thing == "strip" else f"set{several} of numbers"
        noun = f"printed {thing}{several}" if self.printed else plain
        speed = "one" if run.cards_per_second == 1 else amount(run.cards_per_second)
        trees = f"{amount(run.trees)} trees" if run.trees >= 1.005 else "one tree at most"
        line = (
            f"Could you cheat by printing them all? {'No' if run.years > 1 else 'Yes'}: at {speed} "
            f"a second it takes **{long_time(run.seconds)}** and **{trees}**."
        )
        hand = deal(card, card.strip_size, seed=self.seed)
        picture = [pictures.dealt(card, each, "A sample card") | {"tinted": True} for each in hand]
        ends = zip(card.ranges, accumulate(card.ranges), strict=True)
        ranges = [f"{end - size + 1}–{end}" if size > 1 else f"{end}" for size, end in ends]
        picture = [
            each | {"letters": "", "heading": ranges if len(hand) == 1 else []} for each in picture
        ]
        picture.append(on_a_scale(self._counts()))
        about = f"{self.name}, {counted(card.numbers, 'number')} a card"
        return Scene(f"**{amount(run.cards)}** {noun}", [line], picture, about, uncertainty="")

    def why(self) -> Explanation:
        return explanation.of(self.card, self._counts(), self._run())

    def table(self) -> Table:
        return Table("", ["count", "value"], self._counts().items())
