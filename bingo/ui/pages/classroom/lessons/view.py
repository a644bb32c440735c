"""The view of a short lesson, and the row of tabs that chooses among the lessons."""

from collections.abc import Hashable
from dataclasses import dataclass, replace
from functools import partial

from bingo.cache import once
from bingo.cards import US75
from bingo.game import Game
from bingo.limits import MAX_CARDS
from bingo.patterns import Lines
from bingo.ui import controls
from bingo.ui.controls import Control, Controls, button
from bingo.ui.link import Changes, Choice, Parameters, Reader, ReadLink
from bingo.ui.link.parking import Parking, parked
from bingo.ui.messages.controls import TabsControl
from bingo.ui.messages.scene import Arrangement, CallPick, Scene
from bingo.ui.pages.classroom import settings, sheets
from bingo.ui.pages.classroom.lessons import LESSONS
from bingo.ui.pages.classroom.lessons.lesson import Exhibit, Lesson, Trial
from bingo.ui.pages.classroom.settings import GAMES, REVEAL, SHOWN, TRY, UPTO, VOTES
from bingo.ui.scenes import Progress, Table, View
from bingo.wording.numbers import counted

FIRST_GAMES = 100
TITLES = {"play": "Guess, then play"} | {id: lesson.title for id, lesson in LESSONS.items()}
SHORT = ["Play", *(lesson.short for lesson in LESSONS.values())]
LESSON = Choice("lesson", "Lesson", "play", TITLES, SHORT)
PARKING = Parking(dict.fromkeys(TITLES, (TRY, REVEAL, VOTES, UPTO, GAMES)))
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


PROGRESS = Progress([UPTO], _slow_game)


def sheets_of(id: str) -> sheets.Sheets:
    """A lesson's sheets, which quote the figures for its slider's default value."""
    lesson = LESSONS[id]
    quoted = lesson.exhibit(Trial(lesson.slider.default, revealed=True)).quoted
    return sheets.Sheets(lesson.title, lesson.question, lesson.notes, quoted, lesson.figure())


def _change_to(link: ReadLink, id: str) -> Changes:
    """The changes that open a lesson as it was left, and park the settings of this one."""
    if (id := LESSON.parse(id)) == (old := link.value(LESSON)):
        return {}
    changes = {LESSON.name: id, **PARKING.swap(link.given, old, id)}
    if old in LESSONS and link.applies(TRY):  # It may have come from the class's game.
        changes[parked(TRY, old)] = str(link.used[TRY.name].requested)
    if id in LESSONS:
        changes[TRY.name] = changes[TRY.name] or str(LESSONS[id].slider.default)
    return changes


def _turn_to(link: ReadLink, id: str) -> Changes:
    """The changes that open a lesson with its answer hidden."""
    return {**_change_to(link, id), REVEAL.name: None}


def picker(link: ReadLink) -> Control:
    """The row of lessons."""
    return controls.choice(LESSON, link.value(LESSON), partial(_change_to, link), TabsControl)


@dataclass(frozen=True)
class LessonView(View):
    """The view of one short lesson."""

    id: str
    trial: Trial
    votes: tuple[int, ...]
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
        votes = (*reader.read(VOTES), *[0] * len(lesson.options))[: len(lesson.options)]
        view = cls(id, trial, votes)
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

    def _keys(self, link: ReadLink) -> list[Control]:
        """The clicker's keys. Forward plays, reveals, then turns to the next lesson."""
        ids, place = list(TITLES), list(TITLES).index(self.id)
        if self.trial.revealed:
            following = _turn_to(link, ids[place + 1]) if ids[place + 1 :] else {}
            return controls.clicker({REVEAL.name: None}, following)
        forward: Changes = {REVEAL.name: "1"}
        if self.exhibit.onward:
            forward = {UPTO.name: str(self.exhibit.onward)}
        elif self.lesson.runs and not self.trial.games:
            forward = settings.more_games(link, GAMES, FIRST_GAMES)
        if self.trial.upto and not self.exhibit.calls:
            return controls.clicker({UPTO.name: str(self.trial.upto - 1)}, forward)
        return controls.clicker(_turn_to(link, ids[place - 1]), forward)

    def _ballot(self) -> Control:
        """A button for each option, which adds a vote to it."""

        def option(place: int, label: str) -> Control:
            votes = [min(n + (i == place), VOTES.most) for i, n in enumerate(self.votes)]
            right = self.trial.revealed and place == self.exhibit.right
            changes = {VOTES.name: VOTES.write(tuple(votes))}
            return button(f"vote{place}", label, changes, count=self.votes[place], right=right)

        clear = button("unvote", "Clear", {VOTES.name: None}, idle=not any(self.votes))
        options = map(option, range(len(self.votes)), self.lesson.options)
        return controls.group("ballot", VOTES.label, [*options, clear], titled=True)

    def controls(self, link: ReadLink) -> Controls:
        batches = settings.LESSON_BATCHES
        many = list(settings.play_buttons(link, GAMES, batches)) if self.lesson.runs else []
        if self.exhibit.buttons:  # Reset stands beside Another game, and the rest make pairs.
            many = many[-1:] + many[:-1]
        return Controls(
            side=[TRY],
            votes=[self._ballot()],
            answer=[*self.exhibit.buttons, *many],
            foot=sheets.buttons(),
            tools=[settings.reveal_button(self.trial.revealed)],
            in_picture=self._keys(link),
            steps=[picker(link)],
        )

    def arrangement(self) -> list[Arrangement]:
        return ["lesson", "playing"] if self.exhibit.calls else ["lesson"]

    def scene(self) -> Scene:
        lesson, exhibit = self.lesson, self.exhibit
        headline, lines = lesson.question, [lesson.task, exhibit.line]
        if self.trial.revealed:
            headline, reason = (s.format(**exhibit.quoted) for s in (lesson.reveal, lesson.reason))
            right, option = self.votes[exhibit.right], lesson.options[exhibit.right]
            votes = f"“{option}” had **{right} of our {counted(sum(self.votes), 'vote')}**."
            lines = [reason, exhibit.line, votes if any(self.votes) else ""]
        slider = lesson.slider
        about = f"{lesson.title} ({slider.label.lower()}: {slider.show(self.trial.value)})"
        return Scene(headline, lines, [exhibit.picture], about, card=exhibit.card)

    def pick(self, call: int) -> CallPick:
        return CallPick(self.exhibit.calls[call] if self.exhibit.calls else "")

    def table(self) -> Table:
        return self.exhibit.table
