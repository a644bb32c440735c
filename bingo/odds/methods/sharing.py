"""Who wins on the call that takes the last prize, as sums over steps.

A step takes one card's chance from q to q′. Given the steps, the n cards are independent.
"""

from collections.abc import Iterable

import numpy as np

from bingo.arrays import Floats
from bingo.effort import report
from bingo.odds.binomial import enough_winners, exact_winners, too_few_winners
from bingo.odds.budgets import LISTED_WINNERS
from bingo.odds.methods.steps import NEGLIGIBLE, CallSteps


def listed(every: Iterable[CallSteps], cards: int, prizes: int, batches: int) -> Floats:
    """The chance that exactly t cards have won when the last prize goes, by [t − prizes, batch].

    That is Binom(t; n, q′) times the chance that too few of those t had won before, each having
    done so with chance r = q / q′. One more card takes r Binom(prizes − 1; t, r) from the latter.
    """
    last = min(cards, prizes + LISTED_WINNERS)
    found = np.zeros((last - prizes + 1, batches))
    ways = np.cumsum(np.log((float(cards) - np.arange(last)) / np.arange(1, last + 1)))
    for steps in every:
        won = -np.expm1(-steps.after)
        earlier = -np.expm1(-steps.before) / won
        lost, later = steps.share * earlier**prizes, 1 - earlier
        too_few, expected = 1 - lost.sum(axis=0), float(cards) * won
        weight, gain, hazard, batch = steps.weight, np.log(won), steps.after, steps.batch
        for t in range(prizes, last + 1):
            report()
            power = ways[t - 1] + t * gain - float(cards - t) * hazard
            terms = weight * too_few * np.exp(power.clip(-700))
            found[t - prizes] += np.bincount(batch, terms, batches)
            lost *= later
            lost *= t / (t - prizes + 1)
            too_few -= lost.sum(axis=0)
            if (t - prizes) % 4 == 3:
                to_come = (t < expected) & (expected < 2 * last) & (weight * too_few > NEGLIGIBLE)
                kept = np.flatnonzero(to_come | (terms > NEGLIGIBLE / 10))
                if not len(kept):
                    break
                lost, later, batch = lost.take(kept, 1), later.take(kept, 1), batch[kept]
                too_few, expected, weight, gain, hazard = (
                    each[kept] for each in (too_few, expected, weight, gain, hazard)
                )
    return found.clip(0)


def at_least(
    every: Iterable[CallSteps], cards: int, prizes: int, winners: int, batches: int
) -> Floats:
    """The chance that at least `winners` cards have won when the last prize goes, by batch.

    It works for any number of winners. Too few must have won before a step, and enough after it.
    Where neither is near certain, the chance is summed over how many had won before.
    """
    found = np.zeros(batches)
    for steps in every:
        before, after = np.broadcast_arrays(steps.before, steps.after)
        too_few = too_few_winners(before, cards, prizes)
        enough = enough_winners(steps.after, cards, winners)
        both = np.minimum(too_few, enough)
        doubt = np.minimum(both, 1 - np.maximum(too_few, enough))
        unsure = steps.weight * doubt > NEGLIGIBLE
        then, rise = before[unsure], (after - before)[unsure]
        both[unsure] = sum(
            exact_winners(then, cards, i) * enough_winners(rise, cards - i, winners - i)
            for i in range(prizes if len(then) else 0)
        )
        found += steps.summed(both, batches)
    return found


def mean(every: Iterable[CallSteps], cards: int, prizes: int, batches: int) -> Floats:
    """The mean number of cards that have won when the last prize goes, by batch.

    A card counts if it wins on a step before which too few of the others had won.
    """
    found = np.zeros(batches)
    for steps in every:
        wins_now = np.exp(-steps.before) * -np.expm1(steps.before - steps.after)
        in_time = too_few_winners(steps.before, cards - 1, prizes) if prizes < cards else 1
        found += steps.summed(float(cards) * wins_now * in_time, batches)
    return found


def mine_first(every: Iterable[CallSteps], cards: int, mine: int, by: int, batches: int) -> Floats:
    """The chance that one of my cards is among the first winners, and that only mine are.

    The shape is [2, batch]. One of mine must win on a step up to call `by`. The others must not
    have won before that step, or for the second chance after it either.
    """
    found = np.zeros((2, batches))
    for steps in every:
        rise = steps.after - steps.before
        wins = np.exp(-float(cards) * steps.before) * -np.expm1(-float(mine) * rise)
        wins *= steps.call <= by
        alone = wins * np.exp(-float(cards - mine) * rise)
        found += [steps.summed(wins, batches), steps.summed(alone, batches)]
    return found
