"""The lesson "Tiny chances": the digits of 1 − p run out, and a real chance becomes 0."""

from fractions import Fraction
from math import floor

from bingo.cards import Grid
from bingo.counting.scale import WORLD_PEOPLE
from bingo.game import Game
from bingo.odds import calls_to_win, exact_chance
from bingo.odds.teaching import textbook
from bingo.patterns import FullCard
from bingo.ui.controls import button
from bingo.ui.link import Whole
from bingo.ui.messages.drawings import DigitsPanel, DigitsRow
from bingo.ui.messages.scene import Block, Illustration
from bingo.ui.pages.classroom.lessons.lesson import Exhibit, Lesson, Notes, Trial
from bingo.ui.pages.classroom.settings import REVEAL, UPTO
from bingo.ui.scenes import Table
from bingo.wording.chances import chance_and_ratio
from bingo.wording.numbers import amount, counted

CARD, CARDS_EACH = Grid(1, 24, 75), 10**7
CALLS = 65, 55, 45, 38, 32, 28, 26, 24
FORMULA = "1 − (1 − p)ⁿ".replace(" ", "\N{NO-BREAK SPACE}")
DIGITS, KEPT, FIRST_ROWS = 22, 16, 2


def _digits(chance: Fraction) -> str:
    return f"0.{floor((1 - chance) * 10**DIGITS):0{DIGITS}}"


def _short(chance: float) -> str:
    return "0" if chance == 0 else "nearly 1" if chance > 0.9995 else amount(chance)


def _panel(rows: list[DigitsRow], *figures: str) -> DigitsPanel:
    header = ["Call", "1 − p: what a float keeps", "and loses", *figures]
    label = "The digits of one card’s chance to miss, for ever earlier calls"
    return DigitsPanel(label, header, rows, KEPT, room=len(CALLS))


def _exhibit(trial: Trial) -> Exhibit:
    game = Game(CARD, FullCard(), trial.value * CARDS_EACH)
    done, rows, table = (
        len(CALLS) if trial.revealed else trial.reached(len(CALLS), FIRST_ROWS),
        [],
        [],
    )
    for call in CALLS[:done]:
        chance = exact_chance(CARD, FullCard(), call)
        plain = textbook.in_plain_floats(chance, game.cards)
        true = float(textbook.to_many_digits(chance, game.cards).won)
        figures = [_short(plain), _short(true) if trial.revealed else "?"]
        rows.append(DigitsRow(str(call), _digits(chance), figures))
        table.append([call, float(chance), plain, true if trial.revealed else ""])
    odds = calls_to_win(CARD, FullCard(), cards=game.cards)
    first, p = odds.earliest, exact_chance(CARD, FullCard(), odds.earliest)
    quoted = {"call": first, "p": amount(p), "true": chance_and_ratio(odds, first)}
    quoted |= {
        "digits": f"{odds.by(first):.6g}" if odds.by(first) > 1e-4 else amount(odds.by(first))
    }
    quoted |= {"nines": len(_digits(p)) - len(_digits(p)[2:].lstrip("9")) - 2, "kept": KEPT}
    idle = done == len(CALLS)
    further = {UPTO.name: str(min(done + 1, len(CALLS)))}
    return Exhibit(
        _panel(rows, "Floats say", "The truth"),
        Table("", ["call", "one_card", "plain_floats", "many_digits"], table),
        f"For n = {counted(game.cards, 'card')}, the chance of a winner is {FORMULA}.",
        quoted,
        right=(odds.by(first) > 0) + (odds.by(first) > 0.99),
        buttons=[
            button("earlier", "Try an earlier call", further, primary=True, idle=idle, wide=True),
            button("reset", "Reset", {UPTO.name: None, REVEAL.name: None}, idle=done == FIRST_ROWS),
        ],
        onward=None if idle else done + 1,
    )


def _figure(_: int) -> list[Block]:
    chances = {call: exact_chance(CARD, FullCard(), call) for call in CALLS}
    rows = [DigitsRow(str(x), _digits(p)) for x, p in chances.items()]
    return [Illustration(_panel(rows), 17)]


LESSON = Lesson(
    "Tiny chances",
    Whole("players", "People", WORLD_PEOPLE, 1, WORLD_PEOPLE),
    _exhibit,
    question="Can a card of 24 numbers be full after just 24 calls?",
    options=("Never", "Perhaps", "Surely"),
    task=f"Everyone holds {amount(CARDS_EACH)} cards. Vote, then watch the digits of a card’s "
    "chance to miss.",
    reveal="It can: on call {call} the chance is **{true}**",
    reason="A float keeps about {kept} digits, so 1 − p rounds to 1, and the answer to 0. With "
    "more digits it is {digits}.",
    notes=Notes(
        "A computer rounds, and rounding can turn a real chance into 0.",
        "15 and up",
        20,
        [
            "Explain p: one card’s chance to be full by a call. Take the vote.",
            "Try earlier calls one by one, and watch the nines push the other digits past the "
            "line.",
            "Reveal, then let pupils try 1 − 1e-20 on their own calculators.",
        ],
        [
            ("How many nines does 1 − p start with at call {call}?", "{nines}, since p is {p}."),
            ("A float keeps about {kept} digits. What does it make of that number?", "Exactly 1."),
            (
                "What does it then get for 1 − (1 − p)ⁿ, and is that right?",
                "It gets 0 for any n. For the whole world’s cards the chance is {true}.",
            ),
            (
                "How could a program do better?",
                "Keep more digits, or work with p itself: while it is small, the chance is near "
                "n × p.",
            ),
        ],
    ),
    figure=_figure,
)
