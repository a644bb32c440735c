"""The view of a short lesson, and the controls that choose among the lessons."""

from collections.abc import Hashable
from dataclasses import dataclass, replace
from functools import partial

from bingo.cache import once
from bingo.cards import US75
from bingo.game import Game
from bingo.limits import MAX_CARDS
from bingo.patterns import Lines
from bingo.ui import controls
from bingo.ui.controls import Control, Controls, Row, button
from bingo.ui.link import Changes, Choice, Parameters, Reader, ReadLink
from bingo.ui.link.modes import PUPIL
from bingo.ui.link.parking import Parking, parked
from bingo.ui.messages.controls import TabsControl
from bingo.ui.messages.scene import Arrangement, CallPick, Scene
from bingo.ui.pages.classroom import settings, sheets
from bingo.ui.pages.classroom.lessons import LESSONS, QUESTIONS
from bingo.ui.pages.classroom.lessons.lesson import PLUS_MINUS, Exhibit, Lesson, Trial
from bingo.ui.pages.classroom.settings import (
    BEST,
    GAMES,
    MARKS,
    REVEAL,
    SHOWN,
    TRY,
    UPTO,
    VOTED,
    VOTES,
)
from bingo.ui.scenes import Progress, Table, View
from bingo.wording.numbers import counted

FIRST_GAMES = 100
TITLES = {"play": "Guess, then play"} | {id: lesson.title for id, lesson in LESSONS.items()}
LESSON = Choice("lesson", "Lesson", "play", TITLES)
OWN = TRY, REVEAL, VOTES, UPTO, GAMES
PARKING = Parking({**dict.fromkeys(TITLES, OWN), "marks": (*OWN, MARKS, BEST)})
PARAMETERS: Parameters = LESSON, *PARKING.parameters


def _slow_game(reader: Reader) -> Hashable:
    """A key that identifies a lesson's exhibit: its slider, seed and slow game."""
    id = reader.read(LESSON)
    return id in LESSONS and (
        _read_slider(reader, id),
        settings.read_seed(reader),
        reader.optional(SHOWN),
    )


def _read_slider(reader: Reader, id: str) -> int:
    slider, start = LESSONS[id].slider, LESSONS[id].slider.default
    if reader.text(slider) and not reader.text(TRY):
        start, _ = slider.nearest(reader.read(replace(slider, least=1, most=MAX_CARDS)))
    return reader.read(replace(slider, name=TRY.name, stops=TRY.stops), default=start)


def _board_size(reader: Reader) -> Hashable:
    """The size of the board that the link's lesson has, if it has one."""
    id = reader.read(LESSON)
    return id in LESSONS and LESSONS[id].has_board and _read_slider(reader, id)


PROGRESS, PUZZLE = Progress([UPTO], _slow_game), Progress([VOTES, VOTED, MARKS, BEST], _board_size)


def sheets_of(id: str, value: int | None = None) -> sheets.Sheets:
    """A lesson's sheets, which quote the figures for a value of its slider, or for its default."""
    lesson = LESSONS[id]
    value = value or lesson.slider.default
    quoted = lesson.exhibit(Trial(value, revealed=True)).quoted
    return sheets.Sheets(lesson.title, lesson.question, lesson.notes, quoted, lesson.figure(value))


def read_sheets(reader: Reader, id: str) -> sheets.Sheets:
    """A lesson's sheets at a link. Only a board to mark follows the lesson's slider."""
    return sheets_of(id, _read_slider(reader, id) if LESSONS[id].has_board else None)


def _change_to(link: ReadLink, id: str) -> Changes:
    """The changes that open a lesson as it was left, and park the settings of this one."""
    if (id := LESSON.parse(id)) == (old := link.value(LESSON)):
        return {}
    changes = {LESSON.name: id, VOTED.name: None, **PARKING.swap(link.given, old, id)}
    if old in LESSONS and link.applies(TRY):  # It may have come from the class's game.
        changes[parked(TRY, old)] = str(link.used[TRY.name].requested)
    if id in LESSONS:
        changes[TRY.name] = changes[TRY.name] or str(LESSONS[id].slider.default)
    return changes


def next_lesson(link: ReadLink, by: int = 1) -> Changes:
    """The changes that open the next lesson, or the one before, with its answer hidden.

    A pupil stays in the lesson that was set.
    """
    place = list(TITLES).index(link.value(LESSON)) + by
    if place not in range(len(TITLES)) or link.read(PUPIL):
        return {}
    return {**_change_to(link, list(TITLES)[place]), REVEAL.name: None}


def picker(link: ReadLink) -> Row:
    """A tab for each of the three questions, and a menu of the lessons of one that has several."""
    now, act = link.value(LESSON), partial(_change_to, link)
    asked = {now if now in ids else ids[0]: names for names, ids in QUESTIONS.items()}
    questions = {id: question for id, (question, _) in asked.items()}
    tabs = Choice(LESSON.name, "Question", now, questions, [short for _, short in asked.values()])
    titles = {id: TITLES[id] for id in QUESTIONS[asked[now]]}
    numbered = [f"{n}. {title}" for n, title in enumerate(titles.values(), 1)]
    menu = Choice("which", LESSON.label, now, titles, numbered)
    several = controls.choice(menu, now, act) if len(titles) > 1 else None
    return [controls.choice(tabs, now, act, TabsControl), several]


@dataclass(frozen=True)
class LessonView(View):
    """The view of one short lesson."""

    id: str
    trial: Trial
    votes: tuple[int, ...]
    voted: int
    """The option that had the last vote, from 1, or 0 if there is none to take back."""
    has_why, picks = False, UPTO

    @classmethod
    def read(cls, reader: Reader, id: str) -> "LessonView":
        """The view of the lesson with this id, with the link's settings."""
        lesson, value, games = LESSONS[id], _read_slider(reader, id), 0
        if lesson.runs:
            games = settings.read_games(reader, GAMES, Game(US75, Lines(), value), lesson.runs)
        upto = reader.read(UPTO, default=0) if reader.text(UPTO) else None
        seed, shown = settings.read_seed(reader), reader.optional(SHOWN)
        trial = Trial(value, reader.read(REVEAL), upto, games, seed, shown)
        if lesson.has_board:
            marks, best = (reader.read(each, rows=value, columns=value) for each in (MARKS, BEST))
            trial = replace(trial, marks=marks, best=best)
        votes = (*reader.read(VOTES), *[0] * len(lesson.options))[: len(lesson.options)]
        view = cls(id, trial, votes, reader.read(VOTED))
        last = max(0, len(view.exhibit.calls) - 1)
        reader.read(UPTO, default=trial.reached(last), **{"most": last} if last else {})
        return view

    @property
    def lesson(self) -> Lesson:
        """The lesson that is shown."""
        return LESSONS[self.id]

    @once
    def exhibit(self) -> Exhibit:
        """The lesson's exhibit for this trial."""
        return self.lesson.exhibit(self.trial)

    def _said(self, words: str) -> str:
        return words.format(**self.exhibit.quoted)

    def _keys(self, link: ReadLink) -> list[Control]:
        """The clicker's keys. Forward plays, reveals, then turns to the next lesson."""
        revealed, onward, back = self.trial.revealed, self.exhibit.onward, self.exhibit.back
        forward: Changes = next_lesson(link) if revealed else {REVEAL.name: "1"}
        backward: Changes = {REVEAL.name: None} if revealed else next_lesson(link, -1)
        if onward:
            forward = {UPTO.name: str(onward)}
        elif self.lesson.runs and not (self.trial.games or revealed):
            forward = settings.more_games(link, GAMES, FIRST_GAMES)
        return controls.clicker(backward if back is None else {UPTO.name: str(back)}, forward)

    def _vote(self, place: int, by: int) -> Changes:
        """The changes that add a vote to an option, or take one back."""
        votes = [n + by * (i == place) for i, n in enumerate(self.votes)]
        if not all(0 <= n <= VOTES.most for n in votes):
            return {}
        last = str(place + 1) if by > 0 else None
        return {VOTES.name: VOTES.write(tuple(votes)), VOTED.name: last}

    def _ballot(self) -> Control:
        """A button for each option, which adds a vote to it, and one that takes back the last."""
        right = self.exhibit.right if self.trial.revealed else None
        options = [
            button(f"vote{i}", self._said(label), self._vote(i, 1), count=count, right=i == right)
            for i, (label, count) in enumerate(zip(self.lesson.options, self.votes, strict=True))
        ]
        undo = button("undo", "Undo", self._vote(self.voted - 1, -1), idle=not self.voted)
        return controls.group("ballot", VOTES.label, [*options, undo], titled=True)

    def controls(self, link: ReadLink) -> Controls:
        batches = settings.LESSON_BATCHES
        many = list(settings.play_buttons(link, GAMES, batches)) if self.lesson.runs else []
        if self.exhibit.buttons:  # Reset stands beside Another game, and the rest make pairs.
            many = many[-1:] + many[:-1]
        no_votes = dict.fromkeys([VOTES.name, VOTED.name])
        clear = button("unvote", "Clear votes", no_votes, idle=not any(self.votes), short="Clear")
        return Controls(
            side=[TRY],
            votes=[self._ballot()],
            answer=[*self.exhibit.buttons, *many],
            foot=[*sheets.buttons(link), clear],
            tools=[settings.reveal_button(self.trial.revealed)],
            in_picture=[*self._keys(link), *self.exhibit.taps],
            steps=picker(link),
        )

    def arrangement(self) -> list[Arrangement]:
        return ["lesson", "playing"] if self.exhibit.calls else ["lesson"]

    def scene(self) -> Scene:
        lesson, exhibit = self.lesson, self.exhibit
        headline, lines = self._said(lesson.question), [lesson.task, exhibit.line]
        if self.trial.revealed:
            headline, reason = self._said(lesson.reveal), self._said(lesson.reason)
            right, option = self.votes[exhibit.right], self._said(lesson.options[exhibit.right])
            votes = f"“{option}” had **{right} of our {counted(sum(self.votes), 'vote')}**."
            lines = [reason, exhibit.line, votes if any(self.votes) else ""]
        slider = lesson.slider
        about = f"{lesson.title} ({slider.label.lower()}: {slider.show(self.trial.value)})"
        aside = PLUS_MINUS if "±" in exhibit.line else ""
        return Scene(headline, lines, [exhibit.picture], about, card=exhibit.card, aside=aside)

    def pick(self, call: int) -> CallPick:
        return CallPick(self.exhibit.calls[call] if self.exhibit.calls else "")

    def table(self) -> Table:
        return self.exhibit.table
