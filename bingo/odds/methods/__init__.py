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
    """An explanation of how a method finds P, the chance of a winner by a call.

    It has words, a formula, and the meaning of the formula's terms.
    """

    words: str
    formula: str
    terms: str = ""


@dataclass(frozen=True)
class Method(ABC):
    """One way to work out a game.

    The last axis of a result has a value for each batch of samples, or just one value if the method
    is exact.
    """

    game: Game
    most_cards = MAX_CARDS

    @property
    def samples(self) -> int:
        """The number of samples behind an estimate, or 0 if the method is exact."""
        return 0

    @property
    def instant(self) -> bool:
        """Whether other crowds are cheap enough to work out before they are asked for."""
        return True

    @property
    def follows(self) -> int:
        """The largest crowd that another method answers for this card and pattern.

        The estimate for a larger crowd is not allowed to take longer than that one.
        """
        return self.game.card.strip_size

    @abstractmethod
    def account(self, call: int) -> Account:
        """An explanation of how this method finds the chance of a winner by `call`."""
        ...

    @abstractmethod
    def curve(self, winners: int) -> Curve:
        """The chance that at least `winners` cards have won, by each call."""

    @abstractmethod
    def enough_by(self, call: int, winners: int) -> Floats:
        """The chance that at least `winners` cards have won by one call, for each batch."""

    @abstractmethod
    def moments(self) -> tuple[Floats, Floats]:
        """The mean number of cards that have won, by [call, batch], and its variance by call."""

    @abstractmethod
    def at_prize(self, prizes: int) -> Winners:
        """The distribution of the number of cards that have won when the last prize goes."""

    @abstractmethod
    def mine_first(self, mine: int, by: int) -> Floats:
        """The chance that one of my cards is among the first winners, and that only mine are.

        Both count only wins on or before call `by`.
        """

    def first_win(self) -> Floats:
        """The mean number of cards that win first, and the chance that one does so alone."""
        return float(self.game.cards) * self.mine_first(1, self.game.card.total_balls)
