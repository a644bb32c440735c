"""Cards on paper: how they share a sheet, and the order of the sheets. Sizes are in millimetres."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import groupby, islice, product
from math import ceil

from bingo.cache import once
from bingo.ui.hosting.deck import PAGE_COLOURS, Deck, page_colour
from bingo.ui.messages.event import CallersSheet, CardDesign, CutOut, SheetsPanel, TypeSizes
from bingo.ui.pages.deal.type import LEADING, SMALLEST, fitted

WIDTH, HEIGHT = 190, 258
"""The room that A4 and Letter both have inside their margins."""
CUT, EDGE, FOOT, GAP = 3, 2, 3.9, 0.5
"""The room around a card, inside its border, for its number and deal, and between its cells."""
TALLEST, LARGEST_WORDS = 1.45, 9
"""The most that a cell's height may be over its width, and the largest type for its words."""
PER_PAGE = 6, 4, 2, 1


@dataclass(frozen=True)
class Layout:
    """An arrangement of cards, or strips, in `across` columns and `down` rows on each sheet."""

    deck: Deck
    across: int
    down: int
    players: Sequence[int]
    """The numbers of the players whose cards are printed."""

    @classmethod
    def of(cls, deck: Deck, per_page: int, players: Sequence[int] = ()) -> "Layout":
        """The arrangement with the squarest cells, or with wide ones for words."""
        players = players or range(1, deck.deal.players + 1)
        ways = (cls(deck, n, per_page // n, players) for n in (1, 2, 3) if per_page % n == 0)
        wide = 1.4 if deck.setup.words else 1
        return max(ways, key=lambda way: min(way.cell[0] / wide, way.cell[1]))

    @classmethod
    def usual(cls, deck: Deck) -> "Layout":
        """The usual layout for such cards, or a roomier one if their words would be too small."""
        most = 2 if cls.of(deck, 1).together > 1 else 4 if deck.setup.words else 6
        every = [cls.of(deck, n) for n in PER_PAGE if n <= most]
        return next((layout for layout in every if not layout.too_long), every[-1])

    @property
    def games(self) -> int:
        """The number of games that have their own page in a book."""
        return len(self.deck.event.plan.games) if self.deck.deal.books else 1

    @once
    def cards(self) -> list[int]:
        """The numbers of the cards that are printed."""
        return [card for player in self.players for card in self.deck.deal.held_by(player)]

    @property
    def per_page(self) -> int:
        """The number of pieces on a sheet."""
        return self.across * self.down

    @once
    def together(self) -> int:
        """The number of cards that are cut out as one. A book has only whole strips, or none."""
        size = self.deck.setup.card.strip_size
        return 1 if self.games > 1 and self.deck.setup.each % size else size

    @once
    def _design(self) -> CardDesign:
        return self.deck.design()

    @once
    def _room(self) -> tuple[float, float]:
        return WIDTH / self.across - 2 * (CUT + EDGE), HEIGHT / self.down - 2 * (CUT + EDGE)

    @once
    def _heads(self) -> tuple[float, float, float]:
        """The heights of the title, of a book's label, and of the letters over the columns."""
        scale = min(self._room[0], self._room[1] / max(1, self.together / 2))
        title = (
            max(6.6 if len(self.deck.title) > 30 else 4.5, 0.085 * scale) if self.deck.title else 0
        )
        return title, FOOT + 0.6 if self.games > 1 else 0, 0.075 * scale if self.deck.letters else 0

    @once
    def cell(self) -> tuple[float, float]:
        """The width and the height of a card's cell."""
        (width, height), (title, label, letters) = self._room, self._heads
        tall = ((height - title - label) / self.together - FOOT - letters) / self._design.rows
        wide = width / self._design.columns
        return wide, min(tall, TALLEST * wide)

    def _size(self, text: str, largest: float) -> float:
        wide, tall = self.cell
        return fitted(text, round(0.94 * wide - 2 * GAP, 2), round(tall - 2 * GAP, 2), largest)

    @once
    def sizes(self) -> list[float]:
        """The type size of each item of a list, or else the one size of all numbers."""
        if words := self.deck.setup.words:
            largest = max(SMALLEST, min(LARGEST_WORDS, self.cell[0] / 3.8, self.cell[1] / 2.8))
            short = all(len(answer) < 4 for answer in words.answers)
            return [
                self._size(each, min(self.cell) / 2 if short else largest) for each in words.answers
            ]
        digits = len(str(self.deck.setup.card.total_balls))
        return [
            min(
                0.72 * self.cell[1] / LEADING + 0.3,
                (self.cell[0] - 2 * GAP) / (0.74 * max(2, digits)),
            )
        ]

    @once
    def _title_size(self) -> float:
        height = self._heads[0]
        return fitted(self.deck.title, 0.9 * self._room[0], height, 0.72 * height) if height else 0

    @once
    def _centre_size(self) -> float:
        centre = self.deck.centre
        return self._size(centre or "★", max(SMALLEST, min(self.cell) / (3.4 if centre else 2)))

    @once
    def too_long(self) -> list[str]:
        """The texts that would be printed under 8 points: items, the title or the free square's."""
        deck = self.deck
        names = deck.setup.words.answers or [str(deck.setup.card.total_balls)]
        texts = [*zip(names, self.sizes, strict=True), (deck.title, self._title_size)]
        if self._design.free:
            texts.append((deck.centre, self._centre_size))
        return [text for text, size in texts if text and size < SMALLEST]

    def _bundles(self) -> Iterator[list[tuple[int, list[int]]]]:
        """The game and the cards of each piece that is cut out, in the bundles that they make.

        A bundle is a book, or with no books a single piece.
        """
        if self.games == 1:
            pieces = groupby(self.cards, lambda card: (card - 1) // self.together)
            return ([(1, list(cards))] for _, cards in pieces)
        parts = list(
            product(range(1, self.games + 1), range(0, self.deck.deal.each, self.together))
        )
        books = map(self.deck.deal.held_by, self.players)
        return ([(game, [*book[n : n + self.together]]) for game, n in parts] for book in books)

    @property
    def pages(self) -> int:
        """The number of sheets."""
        bundles = len(self.players) if self.games > 1 else len(list(self._bundles()))
        return ceil(bundles / self.per_page) * len(next(self._bundles()))

    def _places(self) -> Iterator[Sequence[tuple[int, list[int]]]]:
        """For each sheet, the game and the cards in each place.

        In books, each place stays with one book until that is complete. So a run of sheets can be
        stapled and cut, and falls into finished books.
        """
        bundles = self._bundles()
        while run := list(islice(bundles, self.per_page)):
            yield from zip(*run, strict=True)

    def sheets(self, label: str, most: int | None = None) -> SheetsPanel:
        """The panel of all the sheets, or of the first few."""
        deck, places = self.deck, list(islice(self._places(), most))
        last = max(cards[-1] for sheet in places for _, cards in sheet)
        dealt = cache(lambda round: deck.deal.cards(last, round).reshape(last, -1).tolist())

        def piece(round: int, cards: list[int]) -> CutOut:
            colour, book = page_colour(round), deck.deal.holder(cards[0])
            label = [f"Book {book:,}", f"Game {round}: {colour}"] if self.games > 1 else []
            every = [deck.card(n, dealt(round)[n - 1]) for n in cards]
            return CutOut(label, PAGE_COLOURS[colour] if label else "", every)

        title, *heads = self._heads
        sizes = TypeSizes(
            title=(title, self._title_size),
            label=heads[0],
            letters=heads[1],
            centre=self._centre_size,
            items=self.sizes,
            tallest=self.cell[0] * TALLEST,
        )
        pages = [[piece(*place) for place in sheet] for sheet in places]
        return SheetsPanel(label, self._design, self.across, self.down, self.together, sizes, pages)


def callers_sheet(deck: Deck) -> CallersSheet:
    """Everything that can be called, with a box to tick."""
    words, balls = deck.setup.words, range(1, deck.setup.card.total_balls + 1)
    ticks = [
        [item.answer] if item.clues == (item.answer,) else [" or ".join(item.clues), item.answer]
        for item in words.items
    ]
    heading = f"The caller’s sheet for deal {deck.deal.code}: tick each one as it is called"
    return CallersSheet(heading, ticks or [[str(ball)] for ball in balls])
