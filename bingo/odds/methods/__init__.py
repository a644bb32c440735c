"""The ways to work out a game, behind one interface."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import NamedTuple

from bingo.arrays import Floats
from bingo.game import Game
from bingo.limits import MAX_CARDS
from bingo.odds.counts import Winners
from bingo.odds.results import Curve


class Account(NamedTuple):
    """How P, the chance of a winner by a call, is found: in words, as a formula, and its terms."""

    words: str
    formula: str
    terms: str = ""


@dataclass(frozen=True)
class Method(ABC):
    """One way to work out a game. A last axis has a value for each batch of samples, or just one
    if the method is exact."""

    game: Game
    most_cards = MAX_CARDS

    @property
    def samples(self) -> int:
        return 0

    @property
    def instant(self) -> bool:
        """Whether other crowds are cheap enough to work out before they are asked for."""
        return True

    @property
    def follows(self) -> int:
        """The largest crowd that another method answers. No larger one may seem to take longer."""
        return self.game.card.strip_size

    @abstractmethod
    def account(self, call: int) -> Account: ...

    @abstractmethod
    def curve(self, winners: int) -> Curve:
        """The chance that this many cards have won, by each call."""

    @abstractmethod
    def enough_by(self, call: int, winners: int) -> Floats:
        """The same at one call."""

    @abstractmethod
    def moments(self) -> tuple[Floats, Floats]:
        """The cards that have won by each call: their mean by [call, batch], and their variance."""

    @abstractmethod
    def at_prize(self, prizes: int) -> Winners:
        """The cards that have won when the last prize goes."""

    @abstractmethod
    def mine_first(self, mine: int, by: int) -> Floats:
        """The chances that one of my cards is among the first by a call, and that only mine are."""

    def first_win(self) -> Floats:
        """The mean number of cards that win first, and the chance that one does so alone."""
        return float(self.game.cards) * self.mine_first(1, self.game.card.total_balls)
