"""The short lessons. Each is data: words around an exhibit, quoting the {figures} it computes."""

from dataclasses import dataclass

from bingo import US75, FullCard, Grid, Lines
from bingo.ui.games import GAMES
from bingo.ui.kit import text
from bingo.ui.kit.frame import Frame
from bingo.ui.link.fields import Switch
from bingo.ui.scenario import WORLD, Scenario
from bingo.ui.views import exhibits

REVEAL = Switch("reveal", "Reveal", False)


@dataclass(frozen=True)
class Lesson:
    title: str
    scenario: Scenario
    exhibit: exhibits.Exhibit
    question: str
    task: str
    reveal: str
    reason: str


def _us75(players: int) -> Scenario:
    return Scenario(GAMES["us75"], US75, Lines(), players)


LESSONS = {
    "count": Lesson(
        "1. Count it by hand",
        Scenario(GAMES["any"], Grid(1, 2, 4), FullCard(), 1),
        exhibits.list_outcomes,
        question="Your card holds 1 and 2. On which call is it most likely to be full?",
        task="In each order below, find the call that fills your card. Tally them.",
        reveal="On call {likeliest}, the last: {ways} of the {total} orders.",
        reason="Every order is equally likely, so a chance is a count divided by {total}. The "
        "later the call, the more places there are for your other number before it. The average is "
        "{mean} calls.",
    ),
    "crowd": Lesson(
        "2. More players, shorter game",
        _us75(1),
        exhibits.grow_the_crowd,
        question="If the whole world played one game of 75-ball, how long would it last?",
        task="Guess first. Then try 10, 100 and 1,000 cards. What does each tenfold step buy?",
        reveal="Still {world} calls on average.",
        reason="A game ends with its luckiest card, so one card’s {one} calls fall to {thousand} "
        "for a thousand. But all cards hear the same balls. A line in {earliest} calls needs them "
        "to fall in the right columns, and no crowd can help with that.",
    ),
    "independence": Lesson(
        "3. Cards are not independent",
        _us75(1_000),
        exhibits.referee,
        question="Two formulas give the chance of a winner in a crowd. Which one is right?",
        task="Let real games be the referee. How many does it take to be sure?",
        reveal="Formula A, the exact one. B is the textbook’s.",
        reason="{verdict} It assumes that one card’s luck says nothing about another’s. But when "
        "the calls miss a column, every card’s rows are stuck at once.",
    ),
    "paradox": Lesson(
        "4. The bingo paradox",
        _us75(1_000),
        exhibits.rows_against_columns,
        question="A card has five rows and five columns. Does a crowd win as often with each?",
        task="Vote, then play. Try one card as well as a crowd. Diagonals do not count here.",
        reveal="With column ranges, a crowd wins by rows more often.",
        reason="Here rows came first in {ranged_rows} of games, and columns in {ranged_columns}. "
        "With one pool it was {pooled_rows} and {pooled_columns}. A large crowd holds almost every "
        "possible line, so a row needs only one call in each column, while a column needs five in "
        "the same one. An even spread is much likelier. One pool has no such difference.",
    ),
    "floats": Lesson(
        "5. Why computers get tiny chances wrong",
        Scenario(GAMES["any"], Grid(1, 24, 75), FullCard(), WORLD, 10**7),
        exhibits.floats_against_digits,
        question="Everyone on Earth has millions of cards, with 24 numbers from 75 on each. Can "
        "one be full after just 24 calls?",
        task="A computer says the chance is 0. Change the crowd. Does it ever change its mind?",
        reveal="It can. On call {call} the chance is {true}.",
        reason="A float keeps about 16 digits, and p is {p}. So 1 − p rounds to exactly 1, and 1 "
        "to any power is 1. mpmath keeps as many digits as it is asked to. Floats can do it too, "
        "written as −expm1(n × log1p(−p)).",
    ),
}


def show(frame: Frame, lesson: Lesson) -> None:
    revealed = frame.link.read(REVEAL)
    text.answer(lesson.question, f"**Try it.** {lesson.task}")
    figures = lesson.exhibit(frame, lesson.scenario, revealed)
    if revealed:
        text.answer(lesson.reveal.format(**figures), lesson.reason.format(**figures))
        frame.here.button("Hide the answer", clears=["reveal"], key="reveal")
    else:
        frame.here.button("Reveal the answer", {"reveal": "1"}, primary=True, key="reveal")
