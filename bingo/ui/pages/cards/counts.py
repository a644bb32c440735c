"""The view of /cards: a sample card, and its counts on a scale."""

from dataclasses import dataclass, replace
from math import factorial
from operator import itemgetter

from bingo.arrays import Ints
from bingo.cards import US75, Card
from bingo.counting import count_cards, scale
from bingo.counting.scale import PrintRun
from bingo.counting.strips import StripCount
from bingo.dealing import deal
from bingo.ui.controls import Controls, button
from bingo.ui.link import Reader, ReadLink
from bingo.ui.link.seeds import SEED
from bingo.ui.messages.scene import Panel, Scene
from bingo.ui.pages.cards import explanation, panels, settings
from bingo.ui.pages.cards.design import Design
from bingo.ui.pages.cards.walkthrough import CardsWalkthrough, paper
from bingo.ui.scenes import Explanation, Steps, Table, View
from bingo.wording.numbers import amount, long_time

LAYOUTS = "Ways to place the gaps"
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


@dataclass(frozen=True)
class CardCounts(View):
    """The view of how many cards of one design exist."""

    design: Design
    pin: Design | None
    seed: int
    printed: bool
    press: PrintRun
    article = "count"

    @classmethod
    def read(cls, reader: Reader) -> "CardCounts":
        """The view at a link."""
        design, pin = Design.read(reader), Design.read_pin(reader)
        rates = (reader.read(field) for field in (settings.SPEED, settings.SHEET, settings.TREE))
        seed, printed = reader.read(SEED), reader.read(settings.COUNT) == "printed"
        return cls(design, pin, seed, printed, PrintRun(0, *rates))

    @property
    def card(self) -> Card:
        """The card that is counted."""
        return self.design.card

    def controls(self, link: ReadLink) -> Controls:
        another = button("deal", "Deal another", {SEED.name: str((self.seed + 1) % SEED.most)})
        rates = settings.SPEED, settings.SHEET, settings.TREE
        return settings.controls_for(link, self.card, rates, foot=[another])

    def _counts(self) -> dict[str, int]:
        """The counts by name. Layouts are left out where there is only one."""
        counts = count_cards(self.card)
        if isinstance(strips := self.design.counts(), StripCount):
            every = {"Strips": strips.number_sets, "Printed strips": strips.printed}
            return {"Number sets": counts.number_sets} | every
        layouts = {LAYOUTS: counts.layouts} if counts.layouts > 1 else {}
        return layouts | {"Number sets": counts.number_sets, "Printed cards": counts.printed}

    def _run(self) -> PrintRun:
        return replace(self.press, cards=self.design.count(self.printed))

    def _hand(self) -> Ints:
        return deal(self.card, self.card.strip_size, seed=self.seed)

    def _pinned(self) -> dict[str, int]:
        return {"Pinned": self.pin.count(self.printed)} if self.pin else {}

    def scene(self) -> Scene:
        design, run, hand = self.design, self._run(), self._hand()
        speed = "one" if run.cards_per_second == 1 else amount(run.cards_per_second)
        lines = [
            f"Could you cheat by printing them all? {'No' if run.years > 1 else 'Yes'}: at {speed} "
            f"a second it takes **{long_time(run.seconds)}** and **{paper(run)}**.",
            design.against(self.pin, self.printed) if self.pin else "",
        ]
        picture: list[Panel] = [panels.sample(self.card, n, headed=len(hand) == 1) for n in hand]
        counts = self._counts()
        if self.pin:  # The scale has room for three.
            counts = dict(list(counts.items())[-2:]) | self._pinned()
        points = [
            panels.Point.of_count(*each) for each in sorted(counts.items(), key=itemgetter(1))
        ]
        picture.append(panels.on_a_scale(points, LANDMARKS, LANDMARKS["75-ball cards"]))
        return Scene(design.said(self.printed), lines, picture, design.about, uncertainty="")

    def steps(self) -> Steps:
        return CardsWalkthrough(self.card, self._hand()[0], self._run()).steps()

    def why(self) -> Explanation:
        return explanation.of(self.card, self._counts(), self._run())

    def table(self) -> Table:
        return Table("", ["count", "value"], (self._counts() | self._pinned()).items())
