"""An event's numbered cards, and who holds each."""

from dataclasses import astuple, dataclass
from hashlib import sha256

import numpy as np

from bingo.arrays import Ints
from bingo.cards import Card, Grid
from bingo.dealing.numbered import numbered_cards
from bingo.lists import NO_WORDS, Words

CHECK_LETTERS = "ABCDEFGHJKMNPQRTUVWXY"  # None looks like a digit.


@dataclass(frozen=True)
class Deal:
    """The cards that a seed deals. Players are numbered from 1, and hold `each` cards in turn."""

    seed: int
    card: Card
    players: int
    each: int = 1
    words: Words = NO_WORDS
    """The host's own list, which may be too short for the card."""
    books: bool = False
    """Whether each game has new cards."""
    ascending: bool = False
    """Whether a card's numbers are put in order, because their places do not matter."""
    issued: int = 0
    """The number of players who may hold their cards already."""

    @property
    def size(self) -> int:
        """The number of cards in one game."""
        return self.players * self.each

    @property
    def too_short(self) -> bool:
        """Whether the host's list cannot fill a card."""
        return 0 < len(self.words) < self.card.numbers

    @property
    def code(self) -> str:
        """The seed, and two letters that check the design and the list.

        The code is printed on the cards, so its recipe must stay as it is.
        """
        card = self.card
        design = (
            (*astuple(card)[:3], sorted(card.free)) if isinstance(card, Grid) else astuple(card)
        )
        digest = sha256("\n".join([str(design), *self.words.answers]).encode()).digest()
        return f"{self.seed}-{''.join(CHECK_LETTERS[n % len(CHECK_LETTERS)] for n in digest[:2])}"

    def cards(self, count: int = 0, game: int = 1) -> Ints:
        """The first `count` cards of a game, or all of them."""
        page = game if self.books else 1
        dealt = numbered_cards(self.card, count or self.size, seed=self.seed, round=page)
        return np.sort(dealt) if self.ascending else dealt

    def numbers(self, card: int, game: int = 1) -> Ints:
        """One card of a game. It is dealt with all the others, so that they share the work."""
        return np.asarray(self.cards(max(self.size, card), game)[card - 1])

    def holder(self, card: int) -> int:
        """The number of the player who holds a card."""
        return (card - 1) // self.each + 1

    def held_by(self, player: int) -> range:
        """The numbers of a player's cards."""
        return range(self.each * (player - 1) + 1, self.each * player + 1)

    def has_cards_of(self, other: "Deal") -> bool:
        """Whether every player has the same cards in both deals. Clues are not on the cards."""

        def fixed(deal: Deal) -> object:
            return deal.seed, deal.card, deal.words.answers, deal.each, deal.books, deal.ascending

        return fixed(self) == fixed(other)
