"""The short lessons. Each is data: words around an exhibit, quoting the {figures} it computes."""

from collections.abc import Callable
from dataclasses import dataclass

from bingo.cards import US75
from bingo.counting.scale import WORLD_PEOPLE
from bingo.game import Game
from bingo.limits import MAX_DEALT
from bingo.patterns import Lines
from bingo.ui.kit import Control, Controls, Scene, Table, View, controls
from bingo.ui.link import Changes, Choice, Link, Whole
from bingo.ui.views.classroom import exhibits, settings
from bingo.ui.views.classroom.exhibits import Result, Trial
from bingo.ui.views.classroom.settings import REVEAL, SEED, TRY


@dataclass(frozen=True)
class Lesson:
    title: str
    slider: Whole
    """Its value is kept in `try`, apart from the class's game. Without that, this is read."""
    exhibit: Callable[[Trial], Result]
    question: str
    task: str
    reveal: str
    reason: str
    runs: int = 0
    """How many times each of its games is played, if it plays any."""


LESSONS = {
    "count": Lesson(
        "1. Count it by hand",
        Whole("balls", "Balls in the bag", 4, 3, 5),
        exhibits.list_outcomes,
        question="Your card holds 1 and 2. On which call is it most likely to be full?",
        task="In each order, find the call that fills your card. Tally them.",
        reveal="On call {likeliest}, the last: {ways} of the {total} orders.",
        reason="Every order is equally likely, so a chance is a count divided by {total}. The "
        "later the call, the more places there are for your other number before it. The average is "
        "{mean} calls.",
    ),
    "crowd": Lesson(
        "2. More players, shorter game",
        Whole("players", "Cards", 1, 1, WORLD_PEOPLE),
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
        Whole("players", "Cards", 1_000, 1, MAX_DEALT),
        exhibits.referee,
        runs=1,
        question="Two formulas give the chance of a winner in a crowd. Which one is right?",
        task="Let real games be the referee. How many does it take to be sure?",
        reveal="Formula A, the exact one. B is the textbook’s.",
        reason="{verdict} It assumes that one card’s luck says nothing about another’s. But when "
        "the calls miss a column, every card’s rows are stuck at once.",
    ),
    "paradox": Lesson(
        "4. The bingo paradox",
        Whole("players", "Cards", 1_000, 1, MAX_DEALT),
        exhibits.rows_against_columns,
        runs=5,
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
        Whole("players", "People", WORLD_PEOPLE, 1, WORLD_PEOPLE),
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
TITLES = {"play": "Guess, then play"} | {id: lesson.title for id, lesson in LESSONS.items()}
LESSON = Choice("lesson", "Lesson", "play", TITLES)


def picker(link: Link) -> Control:
    def change_to(id: str) -> Changes:
        start = str(LESSONS[id].slider.default) if id in LESSONS else None
        return {LESSON.name: id, TRY.name: start, REVEAL.name: None}

    return controls.menu(LESSON, link.value(LESSON), change_to)


@dataclass(frozen=True)
class Taught(View):
    lesson: Lesson
    trial: Trial

    explains = False

    @classmethod
    def read(cls, link: Link, lesson: Lesson) -> "Taught":
        slider, games, seed = lesson.slider, 0, 0
        start = link.read(slider) if link.text(slider) and not link.text(TRY) else slider.default
        limits = {"label": slider.label, "least": slider.least, "most": slider.most}
        value = link.read(TRY, default=start, **limits)
        if lesson.runs:
            games = settings.read_games(link, Game(US75, Lines(), value), lesson.runs)
            seed = link.read(SEED)
        return cls(lesson, Trial(value, link.read(REVEAL), games, seed))

    def controls(self, link: Link) -> Controls:
        return Controls(
            top=[picker(link)],
            side=[TRY],
            answer=settings.play_buttons(link),
            tools=[settings.reveal_button(self.trial.revealed)],
        )

    def scene(self) -> Scene:
        lesson, result = self.lesson, self.lesson.exhibit(self.trial)
        headline, line = lesson.question, f"**Try it.** {lesson.task}"
        if self.trial.revealed:
            headline, line = (s.format(**result.quoted) for s in (lesson.reveal, lesson.reason))
        picture = [result.chart or result.table.data()]
        aside = lesson.question if self.trial.revealed else ""
        return Scene(headline, [line, result.line], picture, lesson.title[3:], aside=aside)

    def table(self) -> Table:
        return self.lesson.exhibit(self.trial).table
