"""The pictures of /cards: a sample card under its ranges, and counts on a scale."""

from collections.abc import Mapping
from itertools import accumulate
from math import ceil, log10

from bingo.arrays import Ints
from bingo.cards import Card
from bingo.ui.kit import Data, pictures
from bingo.wording.numbers import amount, raised

LONGEST_DIGITS = 10**30
MOST_TICKS = 8


def sample(card: Card, numbers: Ints, headed: bool = True) -> Data:
    """A card with no marks, under the range of each column."""
    ends = zip(card.ranges, accumulate(card.ranges), strict=True)
    ranges = [f"{end - size + 1}–{end}" if size > 1 else f"{end}" for size, end in ends]
    looks = {"tinted": True, "letters": "", "heading": ranges if headed else []}
    return pictures.dealt(card, numbers, "A sample card") | looks


def on_a_scale(counts: Mapping[str, int], landmarks: Mapping[str, int], reach: int) -> Data:
    """The panel that places counts among known things, on a log scale to `reach` or more."""
    digits = log10(max(*counts.values(), reach))
    step = 4 * ceil(digits / 4 / MOST_TICKS)
    top, factor = step * ceil(digits / step), f"{10**step:,}" if step < 9 else f"10{raised(step)}"
    return {
        "kind": "scale",
        "label": "; ".join(f"{name}: {amount(count)}" for name, count in counts.items()),
        "ticks": top // step,
        "caption": f"Each tick is {factor} times the last",
        "counts": [
            [log10(n) / top, name, f"{n:,}" if n < LONGEST_DIGITS else amount(n), amount(n)]
            for name, n in counts.items()
        ],
        "known": [[log10(n) / top, name] for name, n in landmarks.items() if log10(n) <= top],
    }
