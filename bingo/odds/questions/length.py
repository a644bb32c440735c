"""When a game ends."""

from collections.abc import Iterable
from fractions import Fraction

import numpy as np

from bingo.cache import answers
from bingo.cards import Card
from bingo.effort import report
from bingo.game import Game
from bingo.limits import BadInput
from bingo.odds import choose
from bingo.odds.methods import Method
from bingo.odds.one_card.single import call_range, most_chance, single_card
from bingo.odds.results import Odds
from bingo.patterns import Pattern


def odds_by(method: Method, winners: int = 1) -> Odds:
    """The odds of when `winners` cards have won, worked out by the given method.

    An estimate is kept within the bounds that one card's exact chance F sets. The first win comes
    no later than a smaller crowd's. On average nF cards have won, so k have with a chance of at
    most nF / k.
    """
    game, curve = method.game, method.curve(winners)
    earliest, latest = curve.ends or call_range(game.card, game.goal)
    if curve.errors is None:
        return curve.between(earliest, latest)
    least = np.zeros(game.card.total_balls + 1)
    if winners == 1 and game.cards > method.follows and single_card(game.card, game.goal):
        floor = _odds(game.with_cards(method.follows), 1)
        least, latest = np.array([floor.by(call) for call in range(len(least))]), floor.latest
    most = np.minimum(most_chance(game.card, game.goal) * float(game.cards) / winners, 1)
    return curve.within(least, np.maximum(least, most)).between(earliest, latest)


@answers
def _odds(game: Game, winners: int) -> Odds:
    return odds_by(choose.method_for(game), winners)


def odds_of(game: Game, winners: int = 1) -> Odds:
    """The odds of when at least `winners` of a game's cards have won."""
    return _odds(game, game.waiting_for(winners))


def by_crowd(game: Game, crowds: Iterable[int]) -> dict[int, Odds]:
    """The odds for each of the crowds that this game can be worked out for, smallest first."""
    most = choose.largest_crowd(game)
    sizes, found = sorted({cards for cards in crowds if cards <= most}), {}
    for cards in sizes:
        found[cards] = odds_of(game.with_cards(cards))
        report(len(found) / len(sizes))
    return found


def calls_to_win(card: Card, pattern: Pattern, *, cards: float = 1, winners: int = 1) -> Odds:
    """The number of calls until at least `winners` of `cards` cards have won.

    The answer is exact where that is affordable, and otherwise a seeded estimate with its errors.

    >>> from bingo import US75, Lines
    >>> calls_to_win(US75, Lines(), cards=1000)
    <Odds: 10.82 calls on average, usually 8 to 14, exact>
    """
    return odds_of(Game(card, pattern, cards), winners)


def exact_chance(card: Card, pattern: Pattern, call: int) -> Fraction:
    """One card's chance to have won by a call, as a fraction.

    >>> from bingo import UK90, Lines
    >>> exact_chance(UK90, Lines(), 5)
    Fraction(1, 14649756)
    """
    game = Game(card, pattern)
    now, single = game.reaching(call), single_card(card, game.goal)
    if single is None:
        raise BadInput(
            "This pattern has too many overlaps for an exact chance. Use fewer or simpler shapes, "
            "or calls_to_win for an estimate."
        )
    return single.chance(now)
