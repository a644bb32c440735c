"""An event's cards as paper, phones and the caller all show them."""

from dataclasses import dataclass

import numpy as np

from bingo.event.deal import Deal
from bingo.event.model import Event
from bingo.ui import pictures
from bingo.ui.controls import game
from bingo.ui.controls.game import Setup, listing, pattern_picker, variants
from bingo.ui.hosting import link as event_link
from bingo.ui.hosting import plan
from bingo.ui.hosting.settings import BOOKS, CENTRE, LETTERS, LOOK, PLAYERS, TITLE
from bingo.ui.link import Reader, Whole
from bingo.ui.link.reading import edited, write
from bingo.ui.link.seeds import DEAL
from bingo.ui.messages.event import CardDesign, DealtCard
from bingo.ui.messages.scene import Scene
from bingo.ui.scenes import VIEW, Table
from bingo.wording.numbers import counted

NO_LETTERS = "-"
ON_PHONES = game.EACH, BOOKS, TITLE, LOOK, CENTRE, LETTERS, plan.PROGRAMME, plan.STAGES
PAGE_COLOURS = {
    "blue": "#2f7fd6",
    "orange": "#d9730d",
    "green": "#2c8f4e",
    "pink": "#c2569b",
    "yellow": "#b89000",
    "purple": "#7d4fd0",
    "red": "#cf3b3b",
    "teal": "#13919f",
    "brown": "#8a5a33",
    "grey": "#667080",
    "lime": "#6f9a14",
    "navy": "#283f8f",
}


def page_colour(round: int) -> str:
    """The name of a game's colour in the books."""
    return list(PAGE_COLOURS)[(round - 1) % len(PAGE_COLOURS)]


def _letters(reader: Reader, setup: Setup) -> str:
    """The letters over the columns. Numbers have their own, and word cards have the host's."""
    columns = setup.card.columns
    if not setup.words:
        return pictures.letters(setup.card)
    letters = reader.read(LETTERS, default="BINGO" if columns == 5 else NO_LETTERS).replace(" ", "")
    if letters != NO_LETTERS and len(letters) != columns:
        reader.explain(LETTERS, f"The letters are left off: {columns} columns need {columns}.")
    return letters if len(letters) == columns and letters != NO_LETTERS else ""


@dataclass(frozen=True)
class Deck:
    """An event, with the look of its cards and the names that its game is known by."""

    event: Event
    setup: Setup
    look: str
    centre: str
    letters: str
    on_phones: dict[str, str]
    """The settings in use that a phone needs, apart from the list."""

    @classmethod
    def read(cls, reader: Reader, crowd: Whole = PLAYERS) -> "Deck":
        """The event at a link. `crowd` is the page's own slider for Players."""
        event, setup = event_link.read(reader, crowd)
        looks = (
            reader.read(LOOK),
            reader.read(CENTRE) if setup.card.free else "",
            _letters(reader, setup),
        )
        names = {
            each.name for each in (*variants.PARAMETERS, *pattern_picker.PARAMETERS, *ON_PHONES)
        }
        names -= {each.name for each in listing.PARAMETERS}
        link = reader.finish()
        used = {
            name: text
            for name, text in link.in_use().items()
            if name in names and (link.named(name) or name == plan.PROGRAMME.name)
        }
        return cls(event, setup, *looks, used)

    @property
    def deal(self) -> Deal:
        """The event's deal."""
        return self.event.deal

    @property
    def title(self) -> str:
        """The event's title, which may be empty."""
        return self.event.plan.title

    @property
    def holding(self) -> str:
        """The word for what one player holds."""
        return "book" if self.deal.books or self.deal.each > 1 else "card"

    def whose(self, card: int, holder: int) -> str:
        """A card as its holder knows it. Card 0 is from outside the deal."""
        if not card:
            return "another card"
        held = f"{self.holding} {holder:,}"
        return f"{held} (card {card:,})" if self.deal.each > 1 else held

    @property
    def invitation(self) -> str:
        """The players' link, which has no calls and no clues. Too short a list has none."""
        if self.deal.too_short:
            return ""
        chosen = {PLAYERS.name: str(self.deal.players), DEAL.name: str(self.deal.seed)}
        words = listing.written(self.deal.words.for_players(), shortest=True)
        return f"deal?{write(edited({}, {**self.on_phones, **words, **chosen, VIEW: 'pick'}))}"

    def refusal(self) -> Scene:
        """The scene for a list that cannot fill a card."""
        rows = ([n, *entry] for n, entry in enumerate(self.setup.words.entries, start=1))
        table = Table("", ["Item", "Called", "On the cards"], rows)
        more = counted(self.setup.card.numbers - len(self.setup.words), "more item")
        return Scene(f"The list needs **{more}**", [], [table.panel(prose=True)], self.about)

    def name(self, ball: int) -> str:
        """What the cards show for a ball."""
        return self.setup.words.items[ball - 1].answer if self.setup.words else str(ball)

    def design(self) -> CardDesign:
        """What all the deal's cards have in common."""
        shape = pictures.dealt(self.setup.card, np.zeros(0, dtype=int), "")
        return CardDesign(
            shape.rows,
            shape.columns,
            shape.free,
            self.letters,
            self.setup.words.answers,
            self.title,
            self.centre,
            self.look,
            foot=f"Deal {self.deal.code}",
        )

    def card(self, number: int, numbers: list[int]) -> DealtCard:
        """One card as the browser draws it. In a book of several it has its book's number too."""
        book = f"Book {self.deal.holder(number):,}" if self.deal.each > 1 else ""
        return DealtCard(number, numbers, book)

    def dealt(self, number: int, round: int) -> DealtCard:
        """The card that has this number in one game."""
        return self.card(number, self.deal.numbers(number, round).ravel().tolist())

    def colour(self, round: int) -> str:
        """The colour of a game's page, or an empty text if the event has no pages."""
        return PAGE_COLOURS[page_colour(round)] if self.event.has_pages else ""

    @property
    def about(self) -> str:
        """The game, its cards and their code, in a few words."""
        cards = counted(self.deal.size, "card")
        return f"{self.setup.variant.title(self.setup.card)}, {cards}, deal {self.deal.code}"
