"""The numbers that fix what is random: a simulation's seed, a deal's, and its calls'."""

import re
from dataclasses import dataclass
from secrets import choice

from bingo.ui.link.fields import Field, Whole
from bingo.ui.link.reading import Changes


@dataclass(frozen=True)
class Deal(Whole):
    """A seed as a deal's code has it, with or without the two letters."""

    def parse(self, text: str) -> int:
        return super().parse(re.sub(r"(?i)^deal\s*|-[a-z]{2}$", "", text.strip()))

    def show(self, value: int) -> str:
        return str(value)


SEED = Whole("seed", "Seed", 1, 0, 10**9)
DEAL = Deal(SEED.name, "Deal", SEED.default, SEED.least, SEED.most)
DRAW = Whole("draw", "The order of the calls", 0, 0, 10**15)


def fresh(*fields: Field[int]) -> Changes:
    """New ones. A deal is short enough to read out, and a draw too long to guess."""
    digits = {each.name: 12 if each is DRAW else 6 for each in fields}
    return {name: str(choice(range(10 ** (n - 1), 10**n))) for name, n in digits.items()}
