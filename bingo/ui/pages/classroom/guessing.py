"""The views in which a class guesses a game's length, then watches one or plays thousands."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass

from bingo.figures import colours, curves, parts, samples
from bingo.figures.curves import Series
from bingo.odds import Odds
from bingo.odds.questions.length import odds_of
from bingo.odds.results import Curve
from bingo.simulation import Games, Hall, play
from bingo.simulation.replay import Replay, replay
from bingo.ui import pictures
from bingo.ui.controls import Controls, Row, button, clicker, game, setting
from bingo.ui.controls.game import Setup, variants
from bingo.ui.link import Reader, ReadLink
from bingo.ui.link.modes import PUPIL
from bingo.ui.link.seeds import SEED, SERIES
from bingo.ui.messages.controls import BoxControl
from bingo.ui.messages.drawings import ChartPanel, Mark
from bingo.ui.messages.scene import Arrangement, CallPick, Panel, Room, Scene
from bingo.ui.pages.classroom import frequencies, settings, sheets
from bingo.ui.pages.classroom.class_game import our_games
from bingo.ui.pages.classroom.lessons.lesson import PLUS_MINUS, Notes
from bingo.ui.pages.classroom.lessons.view import TITLES, next_lesson, picker
from bingo.ui.pages.classroom.settings import AT, BATCHES, GAMES, GUESS, REVEAL, WATCH
from bingo.ui.scenes import VIEW, Progress, Table, View
from bingo.wording.chances import chance_by, mean, uncertainty, usual_calls, usual_length
from bingo.wording.numbers import counted, listed

QUESTION = "How many calls until the first bingo?"
NOTES = Notes(
    "One trial says little, many settle into a shape, and that shape can be worked out beforehand.",
    "11 and up",
    40,
    [
        "Set Players to the size of the class. These notes are for: {game}.",
        "Under Watch one game, explain how to win, and agree on Our guess (5 minutes).",
        "Under Class game, pupils scan the code or take paper cards. Play twice (17 minutes).",
        "Under Play thousands, play {batches} games, then reveal. The class’s games join the "
        "chart, beside a table of frequency, relative frequency and theoretical probability (10 "
        "minutes).",
        "Pupils finish the worksheet (8 minutes).",
    ],
    [
        (
            "Our two games took different numbers of calls. Which gave the right answer?",
            "Neither. Each is one result from a spread.",
        ),
        (
            "After how many games did the shape stop changing much?",
            "After some hundreds. Four times the games only halve the error.",
        ),
        (
            "Finish the sentence: for a class like ours, a game usually takes…",
            "{usual}. The average is {mean}.",
        ),
        (
            "Would one player alone wait longer? Why?",
            "One card averages {alone} calls. A class waits only for its luckiest card.",
        ),
    ],
)


@dataclass(frozen=True)
class Guess:
    """A game, and the class's guess at its length."""

    setup: Setup
    seed: int
    call: int
    revealed: bool

    @classmethod
    def read(cls, reader: Reader) -> "Guess":
        """The game and the guess at a link."""
        setup = game.read_setup(reader, game.played_out, crowd=settings.PLAYERS)
        call = reader.read(GUESS, default=(setup.balls + 1) // 2, **setup.call_limit)
        return cls(setup, settings.read_seed(reader), call, reader.read(REVEAL))

    def odds(self) -> Odds | None:
        """The game's odds, or None until they are revealed."""
        return odds_of(self.setup.game) if self.revealed else None

    def controls(self, link: ReadLink, buttons: Row, keys: Row) -> Controls:
        """The controls that both views share, with a view's own `buttons` and `keys`."""
        side = [setting(link, GUESS, tone="yours"), game.PLAYERS]
        more = [
            game.EACH,
            *link.applying(variants.BALLS),
            setting(link, SERIES if link.applies(SERIES) else SEED, kind=BoxControl),
        ]
        rows = {"steps": picker(link), "foot": sheets.buttons(link), "in_picture": keys}
        tools = [settings.reveal_button(self.revealed)]
        rows |= {"answer": buttons, "tools": tools, "projected": side}
        return self.setup.controls(link, side, more, **rows)

    def scene(self, picture: list[Panel], line: str = "") -> Scene:
        """The scene around a view's picture and line: the question, or the answer once revealed."""
        setup, odds, card = self.setup, self.odds(), self.setup.winning_card
        if odds is None:
            lines = [f"For {setup.crowd}, agree on a guess, and try a few games.", line]
            return Scene(QUESTION, lines, picture, setup.title, None, card, setup.caveat)
        verdict = (
            f"For {setup.crowd} the average is **{mean(odds)}**. You guessed **{self.call}**, and "
            f"the chance of a winner by then is {chance_by(odds, self.call)}."
        )
        error, aside = uncertainty(odds), setup.caveat
        return Scene(usual_length(odds), [verdict, line], picture, setup.title, error, card, aside)

    def mark(self) -> Mark:
        """The upright line that marks the guess on a chart."""
        return Mark(self.call, None, f"our guess, {self.call}", short="guess")


def sheets_for(reader: Reader) -> sheets.Sheets:
    """This lesson's sheets, which follow the class's own game."""
    setup = Guess.read(reader).setup
    odds, alone = odds_of(setup.game), odds_of(setup.game.with_cards(1))
    quoted = {"game": setup.title, "usual": usual_calls(odds), "mean": mean(odds)}
    batches = [f"{n:,}" for n in settings.within(BATCHES, settings.game_limit(setup.game))]
    quoted |= {"alone": mean(alone), "batches": listed(batches)}
    rows = [[games, "", "", ""] for games in ("Our own games", *batches[1:])]
    table = Table("", ["Games", "Shortest", "Longest", "Average"], rows).panel()
    return sheets.Sheets(TITLES["play"], QUESTION, NOTES, quoted, [table])


def _watched(reader: Reader) -> Hashable:
    """A key that identifies the game being watched: its settings, seed and number."""
    guess = Guess.read(reader)
    return guess.setup.game, guess.seed, reader.read(WATCH)


PROGRESS = Progress([AT], _watched)


@dataclass(frozen=True)
class Watch(View):
    """The view of one game. All its calls are sent at once, and the browser plays them."""

    guess: Guess
    number: int
    game: Replay

    picks, has_why = AT, False

    @classmethod
    def read(cls, reader: Reader) -> "Watch":
        """The view at a link."""
        guess, number = Guess.read(reader), reader.read(WATCH)
        watched = replay(guess.setup.game, guess.seed, number - 1)
        reader.read(AT, most=len(watched.balls))
        return cls(guess, number, watched)

    def controls(self, link: ReadLink) -> Controls:
        player = settings.player(AT, link.value(AT), len(self.game.balls), {}, balls=self._called())
        another = {WATCH.name: str(self.number % WATCH.most + 1)}
        keys = clicker({}, {VIEW: "many" if link.read(PUPIL) else "class"})
        return self.guess.controls(link, [player, button("next", "Another game", another)], keys)

    def arrangement(self) -> list[Arrangement]:
        return ["playing"]

    def scene(self) -> Scene:
        setup, odds, card = self.guess.setup, self.guess.odds(), self.guess.setup.game.card
        race = pictures.race(card, self.game, setup.ball_names(), setup.game.goal.count == 1)
        figure = parts.figure(
            curves.by_call(Series("someone has won", odds, short="won"), setup.balls)
            if odds
            else [],
            xaxis=parts.axis(setup.variant.called, 0, setup.balls + 0.6),
            yaxis=parts.PERCENT,
        )
        chart = ChartPanel(figure, "The chance of a winner by each call.", [self.guess.mark()])
        return self.guess.scene([race, chart])

    def _called(self) -> list[int]:
        names = self.guess.setup.ball_names()
        return [names[ball] for ball in self.game.balls]

    def pick(self, call: int) -> CallPick:
        odds, said = self.guess.odds(), f"call **{call}**" if call else "ready to call"
        if call == len(self.game.balls):
            said = f"**bingo on call {call}**, with {counted(self.game.winners, 'winning card')}"
        elif odds and call:
            said += f". A winner by now: {chance_by(odds, call)}"
        here = Mark(call, odds.by(call) if odds else 0, "we are here", colours.OBSERVED, "now")
        ball = str(self._called()[call - 1]) if call else ""
        return CallPick(f"Game {self.number:,}: {said}.", [here], called=ball)

    def table(self) -> Table:
        return Table("", ["call", "ball"], enumerate(self._called(), start=1))


@dataclass(frozen=True)
class Many(View):
    """The view of how many played games ended on each call."""

    guess: Guess
    count: int
    ours: Sequence[int]
    """The winning calls of the class's own games."""
    our_cards: int

    has_why = False

    @classmethod
    def read(cls, reader: Reader) -> "Many":
        """The view at a link."""
        guess = Guess.read(reader)
        return cls(
            guess,
            settings.read_games(reader, GAMES, guess.setup.game),
            *our_games(reader.link.given),
        )

    def controls(self, link: ReadLink) -> Controls:
        """The view's controls.

        A presenter's key plays ever more games, reveals the answer, and goes to the next lesson.
        """
        batch = next((n for n in BATCHES if n > self.count), 0)
        forward = settings.more_games(link, GAMES, batch)
        if not (batch and forward):
            forward = {REVEAL.name: "1"}
        keys = clicker({VIEW: "class" if self.ours else None}, forward)
        if self.guess.revealed:
            keys = clicker({REVEAL.name: None}, next_lesson(link))
        return self.guess.controls(link, settings.play_buttons(link, GAMES, BATCHES), keys)

    def _games(self) -> Games:
        return play(Hall(self.guess.setup.game, seed=self.guess.seed), self.count)

    def scene(self) -> Scene:
        games, odds, balls = self._games(), self.guess.odds(), self.guess.setup.balls
        ended, summary = games.calls.tolist(), "No games yet."
        if self.count == 1:
            summary = f"The first game took **{counted(ended[0], 'call')}**."
        elif self.count:
            average = (
                f"{games.calls.mean():.2f} ± {Curve.observed(games.calls, balls).mean_error:.2f}"
            )
            span = f"from {min(ended)} to {max(ended)}"
            summary = f"{self.count:,} games took **{average}** calls on average, {span}."
        notes = [PLUS_MINUS] if self.count > 1 else []
        if odds and self.count >= samples.FEWEST_FOR_A_BAND:
            notes.append("The band holds 95% of samples.")
        ours = [call for call in self.ours if odds and odds.earliest <= call <= odds.latest]
        if ours and self.our_cards != self.guess.setup.game.cards:
            notes.append(f"Our own games had {counted(self.our_cards, 'card')}.")
        label = "The share of games that ended on each call."
        picture: Panel = ChartPanel(
            samples.ends(games, balls, odds, self.guess.call, ours), label, [self.guess.mark()]
        )
        named = {
            f"Our {counted(len(ours), 'game')}": ours,
            counted(self.count, "simulated game"): ended,
        }
        if odds and (played := {name: calls for name, calls in named.items() if calls}):
            picture = pictures.lead(
                Room(picture, 2.8), Room(frequencies.table(odds, played).panel(), 2)
            )
        scene = self.guess.scene([picture], summary)
        return scene.replace(aside=" ".join([*notes, scene.aside]).strip())

    def table(self) -> Table:
        games = self._games()
        rows = zip(range(1, self.count + 1), games.calls, games.winning_cards, strict=True)
        return Table("", ["game", "calls", "winning_cards"], rows)
