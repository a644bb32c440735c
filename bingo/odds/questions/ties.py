"""How often the first win is shared."""

from bingo.cache import answers
from bingo.cards import Card
from bingo.game import Game
from bingo.odds import choose
from bingo.odds.counts import Ties
from bingo.odds.results import error_of
from bingo.patterns import Pattern


@answers
def ties_of(game: Game) -> Ties:
    """The chance that a game's first win is shared, and the mean number of first winners."""
    if game.most_winners(1) == 1:
        return Ties(0.0, 1.0)
    method = choose.method_for_ties(game)
    first, alone = method.first_win()
    errors = (error_of(each, method.samples) for each in (alone, first))
    chance, winners = 1 - alone.mean().clip(0, 1), max(first.mean(), 1)
    return Ties(float(chance), float(winners), not method.samples, *errors)


def ties(card: Card, pattern: Pattern, *, cards: float) -> Ties:
    """How often the first win is shared, and the mean number of cards that win on that call.

    >>> from bingo import US75, Lines
    >>> ties(US75, Lines(), cards=100)
    <Ties: shared in 16.15% of games, 1.201 winners on average, exact>
    """
    return ties_of(Game(card, pattern, cards))
