"""How a game's length changes with its number of balls, and where it ends as its crowd grows."""

from collections.abc import Iterable, Sequence
from contextlib import suppress

from bingo.effort import report
from bingo.game import Game
from bingo.limits import MAX_BALLS, MAX_CARDS, BadInput
from bingo.odds import choose
from bingo.odds.questions.length import odds_of
from bingo.odds.results import Odds

AXIS_ENDS = 30, 60, 150, 300, 600, MAX_BALLS
FINE_STEPS, COARSE_STEPS = 30, 6
SETTLED = 0.001
"""The change in the mean, over a thousandfold crowd, below which it has reached its limit."""
NEARLY_THERE = 0.02
"""The share of the mean's whole fall that is left where its curve looks flat."""


def ball_counts_around(game: Game) -> list[int]:
    """Numbers of balls at which to compare a game, from the fewest to well past its own.

    The others depend little on its own, so that their odds are cached while that changes.
    """
    own, counts = game.card.total_balls, game.card.ball_counts
    top = next((end for end in AXIS_ENDS if end >= 1.25 * own), MAX_BALLS)
    steps = FINE_STEPS if game.card.one_pool and is_quick(game) else COARSE_STEPS
    wanted = (top * step / steps for step in range(steps + 1))
    found = {min(counts, key=lambda count: abs(count - balls)) for balls in wanted} | {own}
    return sorted(found)


def is_quick(game: Game) -> bool:
    """Whether a game's odds are exact, and take no time to speak of."""
    method = choose.method_for(game)
    return method.instant and not method.samples


def by_balls(
    game: Game, counts: Sequence[int], crowds: Iterable[int], only_quick: bool = False
) -> dict[int, dict[int, Odds]]:
    """For each crowd, the game's odds by number of balls.

    A crowd that is too large for some number of balls has no odds there. With `only_quick`, nor
    has any that is slow to work out, apart from the game's own number.
    """
    found: dict[int, dict[int, Odds]] = {cards: {} for cards in crowds}
    for done, balls in enumerate(counts):
        report(done / len(counts))
        for cards in found:
            with suppress(BadInput):
                other = Game(game.card.with_balls(balls), game.pattern, cards)
                if not only_quick or other.card == game.card or is_quick(other):
                    found[cards][balls] = odds_of(other)
    return found


def limit_of(game: Game) -> Odds | None:
    """The odds that ever larger crowds approach, or None if no crowd that we can count is there."""
    if choose.largest_crowd(game) < MAX_CARDS:
        return None
    last, before = (odds_of(game.with_cards(cards)) for cards in (MAX_CARDS, MAX_CARDS // 1_000))
    return last if before.mean - last.mean < SETTLED else None


def flat_from(game: Game) -> int:
    """The crowd, a power of ten, past which a game hardly shortens; or else the largest crowd."""
    if not (limit := limit_of(game)):
        return choose.largest_crowd(game)
    fall, cards = odds_of(game.with_cards(1)).mean - limit.mean, 100
    while odds_of(game.with_cards(cards)).mean - limit.mean > max(SETTLED, NEARLY_THERE * fall):
        cards *= 10
    return cards
