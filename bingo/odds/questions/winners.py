"""How many cards win, and whether one of them is mine, by whichever method suits the game."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache

import numpy as np

from bingo.arrays import Floats, Ints
from bingo.cache import answers
from bingo.cards import Card
from bingo.game import Game
from bingo.limits import BadInput, whole
from bingo.odds.binomial import enough_winners
from bingo.odds.choose import Controlled, OnePool, OneStrip, Played, Sampled, method_for
from bingo.odds.counts import ROUNDING, MyChance, Winners, error_of
from bingo.odds.methods import all_states as states
from bingo.odds.methods import sampled_orders as orders
from bingo.odds.methods import sharing, steps
from bingo.odds.methods import ticket_rows as rows
from bingo.odds.one_card.single import call_range, single_card
from bingo.odds.questions.length import odds_of
from bingo.patterns import Pattern
from bingo.patterns.goals import Goal
from bingo.simulation.tally import at_prize, hands, tally


def _orders(game: Game) -> Floats | None:
    """One card's hazard by [call, order], if the game is worked out along orders of the balls."""
    match method_for(game):
        case OnePool(hazard):
            return hazard[:, None]
        case Controlled(ticket, whole_rows):
            return rows.sample_of(ticket, whole_rows).hazard
        case Sampled(count):
            return orders.sample_hazards(game.card, game.goal, count)
    return None


def _samples(game: Game) -> int:
    if isinstance(method := method_for(game), Played):
        return method.games
    hazard = _orders(game)
    return 0 if hazard is None or hazard.shape[1] == 1 else hazard.shape[1]


def _steps(game: Game, prizes: int) -> Iterator[steps.Steps]:
    if (hazard := _orders(game)) is None:
        return steps.among_states(game.card, game.goal, game.cards, prizes)
    return steps.along_orders(hazard, game.cards, prizes)


def _tally(game: Game) -> Ints:
    return np.asarray(tally(game, (game.goal,), _samples(game))[0])


def observed(counts: Ints, least: int, most: int) -> Winners:
    """From the winners in each of some games that were played out."""
    return Winners(
        least,
        most,
        len(counts),
        lambda t: (counts >= t).astype(float),
        lambda: counts.astype(float),
    )


def _enough_by(game: Game, call: int, winners: int) -> Floats:
    match method_for(game):
        case OneStrip():
            return np.array([odds_of(game, winners).by(call)])
        case Controlled(ticket, whole_rows):
            return rows.at_call(ticket, whole_rows, call, game.cards, winners)
        case Played():
            return (_tally(game)[:, call] >= winners).astype(float)
    if (hazard := _orders(game)) is not None:
        return enough_winners(hazard[call], game.cards, winners)
    weights, hazards = states.at_call(game.card, game.goal, call)
    return np.array([weights @ enough_winners(hazards, game.cards, winners)])


def won_by(game: Game, call: int) -> Winners:
    """On average n F cards have won, where F is one card's chance, however they depend on it."""
    (earliest, latest), single = call_range(game.card, game.goal), single_card(game.card, game.goal)

    def mean() -> Floats:
        return (
            float(game.cards) * single.won[[call]]
            if single
            else _tally(game)[:, call].astype(float)
        )

    least, most = game.cards if call >= latest else 0, game.cards if call >= earliest else 0
    return Winners(least, most, _samples(game), cache(lambda t: _enough_by(game, call, t)), mean)


@dataclass(frozen=True, eq=False)
class Growth:
    """The winning cards by each call: their mean with its standard error, and their spread."""

    mean: Floats
    error: Floats
    sd: Floats
    samples: int


def _moments(weights: Floats, hazard: Floats) -> tuple[float, float]:
    """The mean of q (1 − q), and the variance of q."""
    won = -np.expm1(-hazard)
    return weights @ (won * np.exp(-hazard)), weights @ (won - weights @ won / weights.sum()) ** 2


@answers
def _state_moments(card: Card, goal: Goal) -> Floats:
    return np.array([_moments(*states.at_call(card, goal, x)) for x in range(card.total_balls + 1)])


@answers
def growth(game: Game) -> Growth:
    """Given q the winners are binomial, so their variance is n E[q (1 − q)] + n² Var q."""
    card, cards, method = game.card, float(game.cards), method_for(game)
    single, calls = single_card(card, game.goal), range(card.total_balls + 1)
    if isinstance(method, Played):
        variance = _tally(game).var(axis=0)
    elif isinstance(method, OneStrip) and single:
        every = [(2 * t - 1, odds_of(game, t)) for t in range(1, game.cards + 1)]
        squares = [sum(more * odds.by(call) for more, odds in every) for call in calls]
        variance = (squares - (cards * single.won) ** 2).clip(0)
    elif (hazard := _orders(game)) is not None:
        evenly = np.full(hazard.shape[1], 1 / hazard.shape[1])
        variance = np.array([_moments(evenly, each) for each in hazard]) @ [cards, cards**2]
    else:
        variance = _state_moments(card, game.goal) @ [cards, cards**2]
    samples, sd = _samples(game), np.sqrt(variance)
    if single:
        return Growth(cards * single.won, np.zeros(len(calls)), sd, samples)
    return Growth(
        _tally(game).mean(axis=0), np.maximum(sd / samples**0.5, 1 / samples), sd, samples
    )


@answers
def _listed(game: Game, prizes: int, batches: int) -> Floats:
    """[t − prizes − 1, batch]: the chance of at least t winners, as far as they are listed."""
    chances = sharing.listed(_steps(game, prizes), game.cards, prizes, batches)
    return np.asarray(1 - chances.cumsum(axis=0))


def won_at_prize(game: Game, prizes: int) -> Winners:
    # Before the last call too few had won, and that call is on one ticket of each strip.
    cards, prizes = game.cards, game.waiting_for(prizes)
    most = min(cards, prizes - 1 - (-cards // game.card.strip_size))
    if most == prizes:
        return Winners(most, most, 0, lambda _: np.zeros(1), lambda: np.array([float(most)]))
    if isinstance(method_for(game), Played):
        return observed(at_prize(_tally(game), prizes)[1], prizes, most)
    samples = _samples(game)
    batches = steps.BATCHES if samples else 1

    @cache
    def at_least(winners: int) -> Floats:
        listed = _listed(game, prizes, batches)
        if winners - prizes <= len(listed):
            return np.asarray(listed[winners - prizes - 1])
        if listed[-1].max() < 10 * ROUNDING:
            return np.zeros(batches)
        return sharing.at_least(_steps(game, prizes), cards, prizes, winners, batches)

    mean: Callable[[], Floats] = cache(
        lambda: sharing.mean(_steps(game, prizes), cards, prizes, batches)
    )
    return Winners(prizes, most, samples, at_least, mean)


@answers
def chance_of_mine(game: Game, mine: int) -> MyChance:
    """A ball is on one ticket of a strip, so there the winner is alone, and any is as likely."""
    cards, samples = game.cards, _samples(game)
    if mine == cards or cards <= game.card.strip_size:
        return MyChance(mine / cards, mine / cards)
    if isinstance(method_for(game), Played):
        wins, alone = hands(game, mine, samples)
    else:
        batches = steps.BATCHES if samples else 1
        wins, alone = sharing.mine_first(_steps(game, 1), cards, mine, batches).clip(0, 1)
    errors = (error_of(each, samples * cards // mine) for each in (wins, alone))
    return MyChance(float(wins.mean()), float(alone.mean()), not samples, *errors)


def winners_by(card: Card, pattern: Pattern, *, cards: float, call: int) -> Winners:
    """How many cards have won by a call, when play goes on.

    >>> from bingo import US75, Lines
    >>> winners_by(US75, Lines(), cards=36, call=40)
    <Winners: 16.04 on average, usually 12 to 20, exact>
    """
    game = Game(card, pattern, cards)
    return won_by(game, game.reaching(call))


def winners_at_prize(card: Card, pattern: Pattern, *, cards: float, prizes: int = 1) -> Winners:
    """How many cards have won when the last of `prizes` goes. Each of them will want one.

    >>> from bingo import US75, Lines
    >>> round(winners_at_prize(US75, Lines(), cards=100).chance(2), 4)
    0.1306
    """
    return won_at_prize(Game(card, pattern, cards), prizes)


def my_chance(card: Card, pattern: Pattern, *, cards: float, mine: float) -> MyChance:
    """My chance to be among the first winners, and to be the only player who is.

    `cards` includes `mine`, which fill whole strips first.

    >>> from bingo import US75, Lines
    >>> my_chance(US75, Lines(), cards=100, mine=6)
    <MyChance: wins 7.131%, alone 5.071%, exact>
    """
    game, held = Game(card, pattern, cards), whole(mine, "The number of my cards")
    if held > game.cards:
        raise BadInput(
            f"My {held:,} cards are more than the {game.cards:,} in play. Count mine in `cards`."
        )
    return chance_of_mine(game, held)
