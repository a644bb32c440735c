"""The short lessons. Each is data: words around an exhibit, quoting the {figures} it computes."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from bingo.cards import US75
from bingo.counting.scale import WORLD_PEOPLE
from bingo.game import Game
from bingo.limits import MAX_CARDS, MAX_DEALT
from bingo.patterns import Lines
from bingo.ui.kit import Control, Controls, Scene, Table, View, controls
from bingo.ui.link import Changes, Choice, Link, Whole, parking
from bingo.ui.link.seeds import SEED
from bingo.ui.views.classroom import exhibits, settings
from bingo.ui.views.classroom.exhibits import Result, Trial
from bingo.ui.views.classroom.settings import GAMES, PLAYED, REVEAL, TRY


@dataclass(frozen=True)
class Lesson:
    """A lesson's words, its slider and the exhibit that they are about."""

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
        "2. The whole world plays",
        Whole("players", "Cards", 1, 1, WORLD_PEOPLE),
        exhibits.grow_the_crowd,
        question="If the whole world played one game of 75-ball, how long would it last?",
        task="Try 10, 100 and 1,000 cards. What does each tenfold step buy? Then guess.",
        reveal="Still {world} calls on average.",
        reason="The luckiest card ends the game, so one card’s {one} calls fall to {thousand} for "
        "a thousand. But a line needs the balls to fall in the right columns, and no crowd can "
        "help with that.",
    ),
    "independence": Lesson(
        "3. Two formulas",
        Whole("players", "Cards", 1_000, 1, MAX_DEALT),
        exhibits.referee,
        runs=1,
        question="Two formulas give the chance of a winner. Which one is right?",
        task="Let real games be the referee. Can they tell?",
        reveal="{verdict}",
        reason="Formula B takes one card’s luck to say nothing about another’s. {reason}",
    ),
    "paradox": Lesson(
        "4. The bingo paradox",
        Whole("players", "Cards", 1_000, 1, MAX_DEALT),
        exhibits.rows_against_columns,
        runs=5,
        question="A card has five rows and five columns. Which comes first more often?",
        task="Vote, then play. Try one card as well as a crowd. Diagonals do not count here.",
        reveal="{verdict}",
        reason="Rows come first in exactly **{rows}** of games, and columns in **{columns}**. "
        "{reason} With one pool they are always even.",
    ),
    "floats": Lesson(
        "5. Tiny chances in a computer",
        Whole("players", "People", WORLD_PEOPLE, 1, WORLD_PEOPLE),
        exhibits.floats_against_digits,
        question="Millions of cards each hold 24 numbers from 75. Can one be full after 24 calls?",
        task="A computer says the chance is 0. Change the crowd. Does it ever change its mind?",
        reveal="It can. On call {call} the chance is {true}.",
        reason="A float keeps about 16 digits, and p is {p}. So 1 − p rounds to exactly 1, and 1 "
        "to any power is 1. mpmath keeps as many digits as it is asked to.",
    ),
}
FIRST_GAMES = 100
TITLES = {"play": "Guess, then play"} | {id: lesson.title for id, lesson in LESSONS.items()}
LESSON = Choice("lesson", "Lesson", "play", TITLES)
OWN_SETTINGS = TRY, REVEAL
PARAMETERS = LESSON, *parking.places(OWN_SETTINGS, TITLES)


def _change_to(link: Link, id: str) -> Changes:
    """The changes that open a lesson as it was left, and park the settings of this one."""
    if (id := LESSON.parse(id)) == (old := link.value(LESSON)):
        return {}
    changes = {LESSON.name: id, **parking.swap(link, OWN_SETTINGS, old, id)}
    if old in LESSONS:  # Its slider and games may have been read from the class's parameters.
        changes[parking.parked(TRY, old).name] = str(link.used[TRY.name].wish)
        if GAMES.name in link.used:
            changes[PLAYED[old].name] = link.text(GAMES)
    if id in LESSONS:
        changes[TRY.name] = changes[TRY.name] or str(LESSONS[id].slider.default)
    if played := PLAYED.get(id):
        changes[played.name] = link.text(played) or "0"
    return changes


def _turn_to(link: Link, id: str) -> Changes:
    """The changes that open a lesson with its answer hidden."""
    return {**_change_to(link, id), REVEAL.name: None}


def picker(link: Link) -> Control:
    """The menu of lessons."""
    return controls.menu(LESSON, link.value(LESSON), partial(_change_to, link))


@dataclass(frozen=True)
class LessonView(View):
    """The view of one short lesson."""

    id: str
    trial: Trial
    played: Whole | None
    """The parameter that counts its games: its own, unless a link gives only the class's."""
    has_why = False

    @classmethod
    def read(cls, link: Link, id: str) -> "LessonView":
        slider, played, games, seed = LESSONS[id].slider, PLAYED.get(id), 0, 0
        start = slider.default
        if link.text(slider) and not link.text(TRY):
            start, _ = slider.nearest(link.read(replace(slider, least=1, most=MAX_CARDS)))
        value = link.read(replace(slider, name=TRY.name, stops=TRY.stops), default=start)
        if played:
            played = GAMES if link.text(GAMES) and not link.text(played) else played
            games = settings.read_games(link, played, Game(US75, Lines(), value), LESSONS[id].runs)
            seed = link.read(SEED)
        return cls(id, Trial(value, link.read(REVEAL), games, seed), played)

    @property
    def lesson(self) -> Lesson:
        return LESSONS[self.id]

    def _keys(self, link: Link) -> list[Control]:
        """The clicker's keys. Forward plays games, reveals, then turns to the next lesson."""
        ids, place = list(TITLES), list(TITLES).index(self.id)
        if self.trial.revealed:
            following = _turn_to(link, ids[place + 1]) if ids[place + 1 :] else {}
            return controls.clicker({REVEAL.name: None}, following)
        forward: Changes = {REVEAL.name: "1"}
        if self.played and not self.trial.games:
            forward = settings.more_games(link, self.played, FIRST_GAMES)
        return controls.clicker(_turn_to(link, ids[place - 1]), forward)

    def controls(self, link: Link) -> Controls:
        return Controls(
            top=[picker(link)],
            side=[TRY],
            answer=settings.play_buttons(link, self.played) if self.played else (),
            tools=[settings.reveal_button(self.trial.revealed)],
            in_picture=self._keys(link),
        )

    def scene(self) -> Scene:
        lesson, result = self.lesson, self.lesson.exhibit(self.trial)
        headline, line = lesson.question, f"**Try it.** {lesson.task}"
        if self.trial.revealed:
            headline, line = (s.format(**result.quoted) for s in (lesson.reveal, lesson.reason))
        picture = result.charts or [result.table.data()]
        return Scene(headline, [line, result.line], picture, lesson.title[3:])

    def table(self) -> Table:
        return self.lesson.exhibit(self.trial).table
