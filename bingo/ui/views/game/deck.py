"""A deal of numbered cards, as /deal and the class game both show it."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from bingo.arrays import Ints
from bingo.dealing.numbered import number_set, numbered_cards, printing
from bingo.ui.kit import Data, Scene, Table, pictures
from bingo.ui.link import Link
from bingo.ui.link.reading import edited, write
from bingo.ui.link.seeds import SEED
from bingo.ui.views.game import EACH, PLAYERS, Setup, variants
from bingo.wording.numbers import counted


@dataclass(frozen=True)
class Deck:
    """The cards that a seed deals for a game."""

    setup: Setup
    seed: int
    query: str
    """All that a phone needs to find its own cards."""

    @classmethod
    def read(cls, link: Link, setup: Setup) -> "Deck":
        seed, used = link.read(SEED), link.in_use()
        names = (each.name for each in (*variants.PARAMETERS, EACH))
        given = {name: used[name] for name in names if name in used and name in link.given}
        chosen = {PLAYERS.name: str(setup.players), SEED.name: str(seed), "view": "pick"}
        return cls(setup, seed, write(edited({}, given | chosen)))

    @property
    def invitation(self) -> str:
        return f"deal?{self.query}"

    @property
    def too_short(self) -> bool:
        """Whether the host's list cannot fill a card."""
        return 0 < len(self.setup.words) < self.setup.card.numbers

    def cards(self, count: int = 0) -> Ints:
        """The first `count` cards, or all in play. Where only the numbers matter, they ascend."""
        dealt = numbered_cards(self.setup.card, count or self.setup.game.cards, seed=self.seed)
        return dealt if self.setup.variant.has_patterns else np.sort(dealt)

    def repeats(self) -> str:
        cards = self.cards()
        different, sets = (len(set(map(key, cards))) for key in (printing, number_set))
        if different < len(cards):
            return f"There are too few different cards, so some repeat: only {different:,} differ."
        held = self.setup.variant.nouns if self.setup.words else "numbers"
        return f"No two are the same, but some hold the same {held}." if sets < different else ""

    def refusal(self) -> Scene:
        rows = ([n, item.clue, item.answer] for n, item in enumerate(self.setup.words, start=1))
        table = Table("", ["Item", "Called", "On the cards"], rows)
        return Scene("The list is **too short**", [], [table.data()], self.about)

    def name(self, ball: int) -> str:
        return self.setup.words[ball - 1].answer if self.setup.words else str(ball)

    def panel(self, cards: Iterable[tuple[int, Data]], title: str = "") -> Data:
        """Cards by their number, each with what is `marked` or `lit`, or its `taps`."""
        setup, chosen = self.setup, dict(cards)
        dealt = self.cards(max(setup.game.cards, *chosen)).reshape(
            -1, setup.card.rows * setup.card.columns
        )
        design = pictures.dealt(setup.card, dealt[0], "")
        return {
            "kind": "cards",
            **{name: design[name] for name in ("rows", "columns", "free", "letters")},
            "names": [item.answer for item in setup.words],
            "title": title,
            "foot": f"Deal {self.seed}",
            "cards": [
                {"number": n, "numbers": dealt[n - 1].tolist()} | props
                for n, props in chosen.items()
            ],
        }

    @property
    def about(self) -> str:
        cards = counted(self.setup.game.cards, "card")
        return f"{self.setup.variant.title(self.setup.card)}, {cards}, deal {self.seed}"
