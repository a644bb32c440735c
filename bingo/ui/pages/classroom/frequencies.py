"""The table that sets played games beside the theory, in the words that schools use."""

from collections.abc import Mapping, Sequence

from bingo.odds import Odds
from bingo.odds.teaching.frequencies import length_groups
from bingo.ui.scenes import Table
from bingo.wording.numbers import percent

HEADER = "Calls", "Frequency", "Relative frequency", "Theoretical probability"


def table(odds: Odds, samples: Mapping[str, Sequence[int]]) -> Table:
    """The frequencies of some named samples of games' last calls. A cell has a figure for each."""
    groups, rows = length_groups(odds), []
    for calls, chance in groups.items():
        counts = [(sum(call in calls for call in each), len(each)) for each in samples.values()]
        rows.append(
            [
                f"{calls[0]}–{calls[-1]}" if len(calls) > 1 else calls[0],
                " / ".join(f"{count:,}" for count, _ in counts),
                " / ".join(percent(n / total, certain=n in (0, total)) for n, total in counts),
                ("" if odds.exact else "≈ ") + percent(chance, certain=len(groups) == 1),
            ]
        )
    return Table(" / ".join(samples), HEADER, rows)
