"""Prizes and their spares, as a host reads them."""

from bingo.planning import Spares
from bingo.wording.chances import in_full
from bingo.wording.numbers import amount, counted, exactly


def spare_prizes(extra: int, noun: str = "spare prize") -> str:
    """A number of spare prizes in words, such as "no spare prizes" or "2 spare prizes"."""
    if extra >= 10**6:
        return f"about {amount(extra)} {noun}s"
    return counted(extra, noun) if extra else f"no {noun}s"


def to_bring(spares: Spares, occasions: str) -> str:
    """A sentence on how many spare prizes to bring. `occasions` is a plural, such as "games"."""
    bring = f"Bring **{spare_prizes(spares.extra)}**"
    if spares.certain:
        return f"{bring}: having {exactly(spares.enough)} is certain to be enough."
    return (
        f"{bring} to cover 19 {occasions} in 20{'' if spares.winners.exact else ' (an estimate)'}."
    )


def coverage(spares: Spares, occasions: str) -> str:
    """Sentences on how often the prizes are enough, without the spares and with them."""

    def share(prizes: int) -> str:
        if prizes == spares.winners.most:
            return f"all {occasions}"
        return f"{in_full(*spares.covers(prizes))} of {occasions}"

    counts = dict.fromkeys([spares.prizes, spares.enough])
    return " ".join(f"Having {n:,} is enough in {share(n)}." for n in counts)
