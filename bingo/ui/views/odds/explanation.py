"""Why? on /odds: two plain sentences, the formula, then the digits."""

from bingo.game import Game
from bingo.odds import Odds
from bingo.odds.results import Method
from bingo.odds.teaching import textbook
from bingo.patterns import FullCard
from bingo.patterns.goals import WholeRows
from bingo.ui.kit import Explanation, Formula
from bingo.wording.chances import chance_by, estimated, mean_in_full, uncertainty
from bingo.wording.numbers import exactly, long_decimal


def of(game: Game, odds: Odds, call: int) -> Explanation:
    """Why a game has its odds at a call."""
    alone = textbook.one_card_chance(game, call)
    if odds.method is Method.PLAYED:
        how: Explanation = [
            "No exact sum is within reach for this game, so the computer dealt cards and played "
            f"it {odds.samples:,} times. The curve is the share of those games that had ended by "
            "each call.",
            Formula(f"P = games over by call {call} ÷ {odds.samples:,}"),
        ]
    elif game.cards > 1 and game.card.strip_size > 1 and odds.exact:
        how = [
            "The tickets of one strip share no number, so they never win on the same call. We "
            "count the sets of called balls that leave every ticket short, among all such sets.",
            Formula(f"P = 1 − sets with no winner ÷ C({game.card.total_balls}, {call})"),
            f"That is P = **{long_decimal(f'{odds.by(call):.10g}')}**.",
        ]
    elif game.cards > 1 and isinstance(game.goal, WholeRows):
        how = [
            "Low numbers sit in a ticket’s top row, so it matters just which balls were called. "
            f"We try {odds.samples:,} orders of the balls, and work out a ticket’s exact chance "
            "along each.",
            Formula("P = mean of 1 − (1 − q)ⁿ"),
            f"Here q is that chance, and n = {exactly(game.cards)}. Most of this mean is summed "
            "exactly, so only a small remainder is left to the samples.",
        ]
    elif alone is not None and textbook.independent(game):
        how = _independent(game, call, textbook.to_many_digits(alone, game.cards))
    else:
        how = _by_columns(game, odds, call)
    rough = f"Here P is **{estimated(odds.by(call), odds.error(call))}**. {uncertainty(odds)}"
    usual = "“Usually” means at least 8 games in 10: the shaded band."
    return [*how, "" if odds.exact else rough, f"The average is {mean_in_full(odds)}. {usual}"]


def _independent(game: Game, call: int, digits: textbook.Digits) -> Explanation:
    numbers, balls = game.card.numbers, game.card.total_balls
    full = isinstance(game.pattern, FullCard)
    formula = f"F = C({call}, {numbers}) ÷ C({balls}, {numbers})" if full else ""
    if game.cards == 1:
        return [
            "Every order of the calls is as likely as any other. So the chance that a card has "
            f"won by call {call} is the share of those orders in which it has.",
            Formula(formula or "F = winning orders ÷ all orders"),
            f"To {textbook.DIGITS} digits, **F** = {long_decimal(digits.one_card)}",
        ]
    return [
        f"The game is still going after call {call} only if every card has missed. Here one "
        "card’s luck says nothing about another’s, so their chances of missing multiply.",
        Formula("P = 1 − (1 − F)ⁿ"),
        f"P is the chance of a winner, F is one card’s chance, and n = {exactly(game.cards)}.",
        formula and Formula(formula),
        f"To {textbook.DIGITS} digits, **F** = {long_decimal(digits.one_card)}",
        f"**P** = {long_decimal(digits.won)}",
        f"**1 − P** = {long_decimal(digits.waiting)}",
    ]


def _by_columns(game: Game, odds: Odds, call: int) -> Explanation:
    return [
        "Everyone hears the same calls, so a run in one column helps every card at once. We take "
        "each way that the calls can fall among the columns, find the chance of a winner, and "
        "add them up.",
        Formula("P = Σ w × [1 − (1 − q)ⁿ]"),
        f"For each way that the calls up to call {call} can fall, w is its chance, and q is one "
        f"card’s chance to have won. The number of cards is n = {exactly(game.cards)}.",
        f"Summed over them all, P = **{long_decimal(f'{odds.by(call):.10g}')}**."
        if odds.exact
        else "There are too many ways to list, so orders of the balls were sampled.",
    ]


def verdict(game: Game, odds: Odds, claim: Odds | None) -> str:
    """A sentence on the textbook's formula, which takes cards to be independent."""
    if claim is None:
        return "The textbook formula needs one card’s exact chance, and this pattern is too large."
    if textbook.independent(game):
        return "The textbook formula is exactly right here: the cards are independent."
    call = textbook.widest_gap(odds, claim)
    return (
        f"The textbook formula averages **{claim.mean:.2f}** calls against "
        f"**{mean_in_full(odds)}**. It is furthest off at call {call}: "
        f"{chance_by(claim, call)} against {chance_by(odds, call)}."
    )
