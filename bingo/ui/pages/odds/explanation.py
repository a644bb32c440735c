"""The working under Why? on /odds: two plain sentences, the formula, then the digits."""

from bingo.game import Game
from bingo.odds import Odds
from bingo.odds.choose import method_for
from bingo.odds.teaching import textbook
from bingo.patterns import FullCard
from bingo.ui.messages.scene import Formula
from bingo.ui.scenes import Explanation
from bingo.wording.chances import chance_by, estimated, mean_in_full, uncertainty
from bingo.wording.numbers import exactly, long_decimal


def of(game: Game, odds: Odds, call: int) -> Explanation:
    """The explanation of a game's chance of a winner by a call."""
    words, formula, terms = method_for(game).account(call)
    crowd = f"The number of cards is n = {exactly(game.cards)}." if "ⁿ" in formula else ""
    usual = "“Usually” means at least 8 games in 10: the shaded band."
    return [
        words,
        Formula(formula),
        f"{terms} {crowd}".strip(),
        *_digits(game, odds, call),
        f"The average is {mean_in_full(odds)}. {usual}",
    ]


def _digits(game: Game, odds: Odds, call: int) -> Explanation:
    if not odds.exact:
        return [f"Here P is **{estimated(odds.by(call), odds.error(call))}**. {uncertainty(odds)}"]
    alone = textbook.one_card_chance(game, call)
    if alone is None or not game.independent:
        return [f"That is P = **{long_decimal(f'{odds.by(call):.10g}')}**."]
    digits = textbook.to_many_digits(alone, game.cards)
    numbers, balls = game.card.numbers, game.card.total_balls
    full = isinstance(game.pattern, FullCard)
    crowd = [f"**P** = {long_decimal(digits.won)}", f"**1 − P** = {long_decimal(digits.waiting)}"]
    return [
        Formula(f"F = C({call}, {numbers}) ÷ C({balls}, {numbers})") if full else "",
        f"To {textbook.DIGITS} digits, **F** = {long_decimal(digits.one_card)}",
        *(crowd if game.cards > 1 else ()),
    ]


def verdict(game: Game, odds: Odds, claim: Odds | None) -> str:
    """A sentence on the textbook's formula, which takes cards to be independent."""
    if claim is None:
        return "The textbook formula needs one card’s exact chance, and this pattern is too large."
    if game.independent:
        return "The textbook formula is exactly right here: the cards are independent."
    call = textbook.widest_gap(odds, claim)
    return (
        f"The textbook formula averages **{claim.mean:.2f}** calls against "
        f"**{mean_in_full(odds)}**. It is furthest off at call {call}: "
        f"{chance_by(claim, call)} against {chance_by(odds, call)}."
    )
