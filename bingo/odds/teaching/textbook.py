"""The formula 1 − (1 − F)ⁿ, which treats cards as independent: in floats, and to many digits."""

from dataclasses import dataclass
from fractions import Fraction

from bingo.game import Game
from bingo.odds.methods.one_pool import OnePool
from bingo.odds.one_card.single import single_card
from bingo.odds.questions.length import odds_by
from bingo.odds.results import Odds

DIGITS = 30


@dataclass(frozen=True)
class Digits:
    """One card's chance, and a crowd's chance of a winner and of none, as decimal text."""

    one_card: str
    won: str
    waiting: str


def textbook_odds(game: Game) -> Odds | None:
    """The odds that the formula claims, for comparison; None if one card's chance is not exact."""
    return odds_by(OnePool(game)) if single_card(game.card, game.goal) else None


def widest_gap(one: Odds, other: Odds) -> int:
    """The call at which two curves are furthest apart."""
    return max(range(one.latest + 1), key=lambda call: abs(one.by(call) - other.by(call)))


def one_card_chance(game: Game, call: int) -> Fraction | None:
    """One card's exact chance to have won by a call, or None if it has too many unions to list."""
    single = single_card(game.card, game.goal)
    return single.chance(call) if single else None


def to_many_digits(chance: Fraction, cards: int) -> Digits:
    """The formula's chances to 30 digits.

    It uses an mpmath context of its own, because threads share the global one.
    """
    import mpmath  # A browser fetches it only when it is needed.

    mp = mpmath.MPContext()
    mp.dps = DIGITS + 45  # Up to 33 digits go to the exponent of (1 − F)ⁿ.
    one_card = mp.mpf(chance.numerator) / chance.denominator
    miss = mp.mpf(chance.denominator - chance.numerator) / chance.denominator
    power = cards * (mp.log1p(-one_card) if chance < 0.5 else mp.log(miss))
    figures = one_card, -mp.expm1(power), mp.exp(power)
    return Digits(*(mp.nstr(figure, DIGITS, min_fixed=-5) for figure in figures))


def in_plain_floats(chance: Fraction, cards: int) -> float:
    """The formula's result as most programs compute it, losing any chance below about 1e-16."""
    return 1 - (1 - float(chance)) ** cards
