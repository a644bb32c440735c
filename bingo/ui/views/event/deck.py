"""A deal of numbered cards, as paper, phones and the caller all show it."""

from collections.abc import Iterable
from dataclasses import astuple, dataclass
from hashlib import sha256

import numpy as np

from bingo.arrays import Ints
from bingo.cards import Grid
from bingo.dealing.numbered import numbered_cards
from bingo.ui.kit import Data, Scene, Table, pictures
from bingo.ui.link import Link
from bingo.ui.link.reading import edited, write
from bingo.ui.link.seeds import DEAL
from bingo.ui.views.event import plan
from bingo.ui.views.event.settings import BOOKS, CENTRE, LETTERS, LOOK, TITLE
from bingo.ui.views.game import EACH, PLAYERS, Setup, listing, variants, ways
from bingo.wording.numbers import counted

CHECK_LETTERS = "ABCDEFGHJKMNPQRTUVWXY"  # None looks like a digit.
NO_LETTERS = "-"
ON_PHONES = EACH, BOOKS, TITLE, LOOK, CENTRE, LETTERS, plan.PROGRAMME, plan.STAGES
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


def _letters(link: Link, setup: Setup) -> str:
    """Numbers have their own. Word cards have the host's, one over each column."""
    columns = setup.card.columns
    if not setup.words:
        return pictures.letters(setup.card)
    letters = link.read(LETTERS, default="BINGO" if columns == 5 else NO_LETTERS).replace(" ", "")
    if letters != NO_LETTERS and len(letters) != columns:
        link.unfit[LETTERS.name] = f"The letters are left off: {columns} columns need {columns}."
    return letters if len(letters) == columns and letters != NO_LETTERS else ""


@dataclass(frozen=True)
class Deck:
    """The cards that a seed deals for a game, and how they look."""

    setup: Setup
    seed: int
    books: bool
    title: str
    look: str
    centre: str
    letters: str
    settings: dict[str, str]
    """Those of the link that a phone needs."""

    @classmethod
    def read(cls, link: Link, setup: Setup, may_have_books: bool = False) -> "Deck":
        seed, books = link.read(DEAL), may_have_books and link.read(BOOKS)
        looks = link.read(TITLE), link.read(LOOK), link.read(CENTRE) if setup.card.free else ""
        letters, fields = _letters(link, setup), (*ways.PARAMETERS, *ON_PHONES)
        names = {each.name for each in (*variants.PARAMETERS, *fields)} & {*link.given}
        names -= {each.name for each in listing.PARAMETERS}
        used = {n: each.field.write(each.value) for n, each in link.used.items() if n in names}
        return cls(setup, seed, books, *looks, letters, used)

    @property
    def code(self) -> str:
        """The seed, and two letters that check the design and the list. It is printed, so its
        recipe must stay as it is."""
        card = self.setup.card
        design = (
            (*astuple(card)[:3], sorted(card.free)) if isinstance(card, Grid) else astuple(card)
        )
        digest = sha256("\n".join([str(design), *self.setup.words.answers]).encode()).digest()
        return f"{self.seed}-{''.join(CHECK_LETTERS[n % len(CHECK_LETTERS)] for n in digest[:2])}"

    @property
    def invitation(self) -> str:
        """The players' link. It has no calls and no clues."""
        if self.too_short:
            return ""
        chosen = {PLAYERS.name: str(self.setup.players), DEAL.name: str(self.seed), "view": "pick"}
        words = listing.written(self.setup.words.for_players(), shortest=True)
        return f"deal?{write(edited({}, {**self.settings, **words, **chosen}))}"

    @property
    def too_short(self) -> bool:
        """Whether the host's list cannot fill a card."""
        return 0 < len(self.setup.words) < self.setup.card.numbers

    def cards(self, count: int = 0, round: int = 1) -> Ints:
        """The first `count` cards, or all in play. Where only the numbers matter, they ascend."""
        card, count = self.setup.card, count or self.setup.game.cards
        dealt = numbered_cards(card, count, seed=self.seed, round=round if self.books else 1)
        return dealt if self.setup.variant.has_patterns else np.sort(dealt)

    def refusal(self) -> Scene:
        rows = ([n, *entry] for n, entry in enumerate(self.setup.words.entries, start=1))
        table = Table("", ["Item", "Called", "On the cards"], rows)
        more = counted(self.setup.card.numbers - len(self.setup.words), "more item")
        return Scene(f"The list needs **{more}**", [], [table.data() | {"prose": True}], self.about)

    def name(self, ball: int) -> str:
        return self.setup.words.items[ball - 1].answer if self.setup.words else str(ball)

    def design(self) -> Data:
        """What all its cards have in common."""
        shape = pictures.dealt(self.setup.card, np.zeros(0, dtype=int), "")
        return {name: shape[name] for name in ("rows", "columns", "free")} | {
            "letters": self.letters,
            "names": self.setup.words.answers,
            "title": self.title,
            "centre": self.centre,
            "look": self.look,
            "foot": f"Deal {self.code}",
        }

    def panel(self, cards: Iterable[tuple[int, Data]], round: int = 1) -> Data:
        """Cards by their number, each with what is `marked` or `lit`, or its `taps`."""
        chosen = dict(cards)
        dealt = self.cards(max(self.setup.game.cards, *chosen), round)
        every = [
            {"number": n, "numbers": dealt[n - 1].ravel().tolist()} | p for n, p in chosen.items()
        ]
        colour = PAGE_COLOURS[page_colour(round)] if self.books else ""
        return {"kind": "cards", "cards": every, "colour": colour} | self.design()

    @property
    def about(self) -> str:
        cards = counted(self.setup.game.cards, "card")
        return f"{self.setup.variant.title(self.setup.card)}, {cards}, deal {self.code}"
