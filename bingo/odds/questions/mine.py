"""The chance that one of my cards wins, among all the cards in play."""

import numpy as np

from bingo.cache import answers
from bingo.cards import Card
from bingo.game import Game
from bingo.limits import BadInput, whole
from bingo.odds import choose
from bingo.odds.counts import MyChance
from bingo.odds.one_card.single import most_chance
from bingo.odds.questions.length import odds_of
from bingo.odds.results import standard_errors
from bingo.patterns import Pattern


@answers
def chance_of_mine(game: Game, mine: int, by: int | None = None) -> MyChance:
    """The chance that one of `mine` cards is among the first winners, and that only mine are.

    With `by`, only wins up to that call count. The chance is capped at the chance that my cards
    have won at all. An estimate's error is at least my share of the error in whether the game is
    over, and of one unseen sample.
    """
    odds, call = odds_of(game), game.card.total_balls if by is None else by
    over, doubt = odds.by(call), odds.error(call)
    if mine == game.cards or call < odds.earliest:
        return MyChance(over, over, not doubt, doubt, doubt)
    method = choose.method_for(game)
    by_batch = method.mine_first(mine, call)
    most = min(1, float(mine) * most_chance(game.card, game.goal)[call])
    wins, alone = by_batch.mean(axis=1).clip(0, most).tolist()
    floor = mine / game.cards * (doubt + over / method.samples) if method.samples else 0
    errors = np.maximum(standard_errors(by_batch), floor).tolist()
    return MyChance(wins, alone, not method.samples, *errors)


def chances_by_ticket(game: Game) -> tuple[tuple[float, float], tuple[float, float]]:
    """A ticket's chance to be first, with its error: in a whole strip, and in the partial one."""
    over = game.cards % game.card.strip_size
    one, rest = chance_of_mine(game, 1), chance_of_mine(game, game.cards - over)
    return (one.wins, one.error), ((1 - rest.alone) / over, rest.alone_error / over)


def my_chance(
    card: Card, pattern: Pattern, *, cards: float, mine: float, by: int | None = None
) -> MyChance:
    """My chance to be among the first winners, and to be the only player who is.

    `cards` includes `mine`, which fill whole strips first. With `by`, only wins on or before that
    call count, as for a jackpot.

    >>> from bingo import US75, Lines
    >>> my_chance(US75, Lines(), cards=100, mine=6)
    <MyChance: wins 7.131%, alone 5.071%, exact>
    >>> my_chance(US75, Lines(), cards=100, mine=6, by=15)
    <MyChance: wins 2.738%, alone 2.321%, exact>
    """
    game, held = Game(card, pattern, cards), whole(mine, "The number of my cards")
    if held > game.cards:
        raise BadInput(
            f"My {held:,} cards are more than the {game.cards:,} in play. Count mine in `cards`."
        )
    return chance_of_mine(game, held, None if by is None else game.reaching(by))
