"""The seed, which several pages have."""

from random import randrange

from bingo.ui.link.fields import Whole
from bingo.ui.link.reading import Changes

SEED = Whole("seed", "Seed", 1, 0, 10**9)


def fresh_seed() -> Changes:
    """The change that starts a new deal. It has six digits, so that it can be read out."""
    return {SEED.name: str(randrange(10**5, 10**6))}
