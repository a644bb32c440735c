"""What it would take to print a number of cards, in fractions because counts outgrow floats."""

from dataclasses import dataclass
from fractions import Fraction

SECONDS_PER_YEAR = 31_557_600  # 365.25 days
EARTH_AGE_YEARS = 4_540_000_000
UNIVERSE_AGE_YEARS = 13_800_000_000
UNIVERSE_ATOMS = 10**80
WORLD_PEOPLE = 7_800_000_000
WORLD_TREES = 3_000_000_000_000
AMAZON_TREES = 390_000_000_000


@dataclass(frozen=True)
class PrintRun:
    """The time and paper that it takes to print a number of cards."""

    cards: int
    cards_per_second: int = 1
    cards_per_sheet: int = 10
    sheets_per_tree: int = 10_000

    @property
    def seconds(self) -> Fraction:
        """The printing time in seconds."""
        return Fraction(self.cards, self.cards_per_second)

    @property
    def years(self) -> Fraction:
        """The printing time in years."""
        return self.seconds / SECONDS_PER_YEAR

    @property
    def earth_ages(self) -> Fraction:
        """The printing time as a multiple of the age of the Earth."""
        return self.years / EARTH_AGE_YEARS

    @property
    def sheets(self) -> int:
        """The number of sheets of paper, of which the last may be partly empty."""
        return -(-self.cards // self.cards_per_sheet)

    @property
    def trees(self) -> Fraction:
        """The number of trees that the paper takes."""
        return Fraction(self.cards, self.cards_per_sheet * self.sheets_per_tree)

    @property
    def world_forests(self) -> Fraction:
        """The trees needed, as a multiple of all the trees in the world."""
        return self.trees / WORLD_TREES

    @property
    def amazons(self) -> Fraction:
        """The trees needed, as a multiple of the trees in the Amazon."""
        return self.trees / AMAZON_TREES
