"""The view of /cards: a sample card, and its counts on a scale."""

from dataclasses import dataclass, replace
from math import factorial

from bingo.arrays import Ints
from bingo.cards import US75, Card, Ticket
from bingo.counting import CardCount, count_cards, scale
from bingo.counting.scale import PrintRun
from bingo.counting.strips import StripCount, count_strips
from bingo.dealing import deal
from bingo.ui.controls import Controls
from bingo.ui.controls.game import variants
from bingo.ui.link import Reader, ReadLink
from bingo.ui.link.seeds import SEED
from bingo.ui.messages.scene import Panel, Scene
from bingo.ui.pages.cards import explanation, panels, settings
from bingo.ui.pages.cards.walkthrough import CardsWalkthrough, paper
from bingo.ui.scenes import Explanation, Steps, Table, View
from bingo.wording.numbers import amount, counted, long_time

USUAL_GAME = "uk90"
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

    name: str
    card: Card
    seed: int
    printed: bool
    press: PrintRun
    article = "count"

    @classmethod
    def read(cls, reader: Reader) -> "CardCounts":
        """The view at a link."""
        variant, card = variants.read(reader, default=USUAL_GAME)
        preset = reader.value(variants.GAME) not in settings.OWN_DESIGN
        if preset and isinstance(card, Ticket) and reader.read(settings.EMPTY):
            card = replace(card, min_per_column=0)
        card = variants.in_strips(reader, card)
        rates = (reader.read(field) for field in (settings.SPEED, settings.SHEET, settings.TREE))
        seed, printed = reader.read(SEED), reader.read(settings.COUNT) == "printed"
        return cls(variant.title(card), card, seed, printed, PrintRun(0, *rates))

    def controls(self, link: ReadLink) -> Controls:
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
        layouts = {"Ways to place the gaps": counts.layouts} if counts.layouts > 1 else {}
        return layouts | {"Number sets": counts.number_sets, "Printed cards": counts.printed}

    def _run(self) -> PrintRun:
        counts = self._counted()
        return replace(self.press, cards=counts.printed if self.printed else counts.number_sets)

    def _hand(self) -> Ints:
        return deal(self.card, self.card.strip_size, seed=self.seed)

    def scene(self) -> Scene:
        card, run = self.card, self._run()
        thing = "strip" if isinstance(self._counted(), StripCount) else "card"
        several = "s" if run.cards > 1 else ""
        plain = f"strip{several}" if thing == "strip" else f"set{several} of numbers"
        noun = f"printed {thing}{several}" if self.printed else plain
        speed = "one" if run.cards_per_second == 1 else amount(run.cards_per_second)
        line = (
            f"Could you cheat by printing them all? {'No' if run.years > 1 else 'Yes'}: at {speed} "
            f"a second it takes **{long_time(run.seconds)}** and **{paper(run)}**."
        )
        hand = self._hand()
        picture: list[Panel] = [panels.sample(card, each, headed=len(hand) == 1) for each in hand]
        points = [panels.Point.of_count(*each) for each in self._counts().items()]
        picture.append(panels.on_a_scale(points, LANDMARKS, LANDMARKS["75-ball cards"]))
        about = f"{self.name}, {counted(card.numbers, 'number')} a card"
        return Scene(f"**{amount(run.cards)}** {noun}", [line], picture, about, uncertainty="")

    def steps(self) -> Steps:
        return CardsWalkthrough(self.card, self._hand()[0], self._run()).steps()

    def why(self) -> Explanation:
        return explanation.of(self.card, self._counts(), self._run())

    def table(self) -> Table:
        return Table("", ["count", "value"], self._counts().items())
