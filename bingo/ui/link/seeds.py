"""The numbers that fix what is random: a simulation's seed, and a deal's."""

import re
from dataclasses import dataclass, replace
from secrets import choice

from bingo.ui.link.fields import Field, Whole
from bingo.ui.link.reading import Changes


@dataclass(frozen=True)
class DealCode(Whole):
    """A seed as a deal's code has it, with or without the two letters."""

    def parse(self, text: str) -> int:
        return super().parse(re.sub(r"(?i)^deal\s*|-[a-z]{2}$", "", text.strip()))

    def show(self, value: int) -> str:
        return str(value)


SEED = Whole("seed", "Seed", 1, 0, 10**9)
SERIES = replace(SEED, name="series")
"""The seed of the simulated games, on a page whose `seed` is that of a class's cards."""
DEAL = DealCode(SEED.name, "Deal", SEED.default, SEED.least, SEED.most)


def fresh(*fields: Field[int]) -> Changes:
    """The changes that give each of these fields a new random seed, short enough to read out."""
    return {each.name: str(choice(range(100_000, 1_000_000))) for each in fields}
