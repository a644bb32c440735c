"""A card's design as /cards reads it, and the pinned design that it may be compared with."""

from dataclasses import dataclass, replace
from fractions import Fraction

from bingo.cards import Card, Ticket
from bingo.counting import CardCount, count_cards
from bingo.counting.strips import StripCount, count_strips
from bingo.ui.controls.game import variants
from bingo.ui.controls.game.pin import PREFIX
from bingo.ui.link import Reader
from bingo.ui.pages.cards import settings
from bingo.wording.numbers import amount, counted

USUAL_GAME = "uk90"


@dataclass(frozen=True)
class Design:
    """A card's design, and its game's name."""

    name: str
    card: Card

    @classmethod
    def read(cls, reader: Reader) -> "Design":
        """The design at a link."""
        variant, card = variants.read(reader, default=USUAL_GAME)
        preset = reader.value(variants.GAME) not in settings.OWN_DESIGN
        if preset and isinstance(card, Ticket) and reader.read(settings.EMPTY):
            card = replace(card, min_per_column=0)
        card = variants.in_strips(reader, card)
        return cls(variant.title(card), card)

    @classmethod
    def read_pin(cls, reader: Reader) -> "Design | None":
        """The design that a link has pinned, if it has one."""
        if not settings.PIN.is_set(reader.link):
            return None
        with reader.prefixed(PREFIX):
            return cls.read(reader)

    @property
    def about(self) -> str:
        """The design in a few words."""
        return f"{self.name}, {counted(self.card.numbers, 'number')} a card"

    def counts(self) -> CardCount | StripCount:
        """The counts of its strips if it is in strips, and otherwise of its cards."""
        card = self.card
        return count_strips(card) if isinstance(card, Ticket) and card.strips else count_cards(card)

    def count(self, printed: bool) -> int:
        """The number of cards or strips that look different, or else hold different numbers."""
        return self.counts().printed if printed else self.counts().number_sets

    def said(self, printed: bool) -> str:
        """The design's count with its noun, such as "**1.73 million** sets of numbers"."""
        count, thing = self.count(printed), "strip" if self.card.strip_size > 1 else "card"
        several = "s" if count > 1 else ""
        plain = f"strip{several}" if thing == "strip" else f"set{several} of numbers"
        return f"**{amount(count)}** {f'printed {thing}{several}' if printed else plain}"

    def against(self, pin: "Design", printed: bool) -> str:
        """Sentences on a pinned design's count, and on how this one's compares with it."""
        ratio = Fraction(self.count(printed), pin.count(printed))
        times, more = amount(max(ratio, 1 / ratio)), "This" if ratio > 1 else "That"
        compared = f"{more} is {times} times as many."
        if times == "1":
            compared = "That is the same." if ratio == 1 else "That is nearly the same."
        return f"Pinned: {pin.about}, with {pin.said(printed)}. {compared}"
