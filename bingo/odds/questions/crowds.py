"""One game at many crowd sizes."""

from collections.abc import Iterable

from bingo.effort import report
from bingo.game import Game
from bingo.odds.choose import largest_crowd
from bingo.odds.questions.length import odds_of
from bingo.odds.results import Odds


def by_crowd(game: Game, crowds: Iterable[int]) -> dict[int, Odds]:
    """The odds for each of the crowds that this game can be worked out for, smallest first."""
    most = largest_crowd(game)
    sizes = sorted({cards for cards in crowds if cards <= most})
    found = {}
    for cards in sizes:
        found[cards] = odds_of(game.with_cards(cards))
        report(len(found) / len(sizes))
    return found
