"""The parameters of /classroom, and the buttons that play games and reveal answers."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from bingo.game import Game
from bingo.limits import MAX_BALLS, MAX_DEALT
from bingo.odds.teaching.experiments import most_games
from bingo.simulation import Hall
from bingo.ui.controls import Control, Row, button, game
from bingo.ui.hosting.settings import EVENT
from bingo.ui.link import (
    Cells,
    Changes,
    Choice,
    Counts,
    Parameters,
    Reader,
    ReadLink,
    Switch,
    Whole,
    seeds,
)
from bingo.ui.link.seeds import SERIES
from bingo.ui.messages.controls import PlayerControl

GUESS = Whole("guess", "Our guess", 0, 1, MAX_BALLS)
REVEAL = Switch("reveal", "The answer, shown", False)
WATCH = Whole("watch", "The game being watched", 1, 1, 1_000_000)
AT = Whole("at", "The game being watched", 0, 0, MAX_BALLS)
GAMES = Whole("games", "Games played", 0, 0, 200_000)
TRY = Whole("try", "A lesson’s slider", 0, 1, 1, stops=game.WORLD_STOPS)
UPTO = Whole("upto", "How far a lesson has got", 0, 0, 120)
SHOWN = Whole("shown", "A lesson’s slow game", 1, 1, 1_000_000)
VOTES = Counts("votes", "Our vote", (), 999)
VOTED = Whole("voted", "The option that had the last vote", 0, 0, 3)
MARKS = Cells("marks", "Our marks", frozenset())
BEST = Cells("best", "Our best board", frozenset())
SHEET = Choice(
    "sheet",
    "A sheet to print",
    "none",
    {"none": "None", "notes": "Notes for teachers", "work": "Worksheet"},
)
PARAMETERS: Parameters = (
    *game.PARAMETERS, seeds.SEED, GUESS, REVEAL, WATCH, AT, GAMES, SERIES, TRY, UPTO, SHOWN, VOTES,
    VOTED, MARKS, BEST, SHEET,
)  # fmt: skip
PLAYERS = replace(game.PARTY, most=MAX_DEALT)

BATCHES, LESSON_BATCHES = (1, 10, 100, 10_000), (1, 10, 100, 1_000)
"""The numbers of games that the buttons play and the worksheets ask for."""


def read_seed(reader: Reader) -> int:
    """The seed of the simulated games. Beside a class's own deal, it has another name."""
    seed = reader.read(seeds.SEED, default=seeds.SEED.default)
    return reader.read(SERIES, default=seed) if reader.text(SERIES) or reader.text(EVENT) else seed


def game_limit(played: Game, runs: int = 1) -> int:
    """The most games that may be asked for, if each is played `runs` times."""
    return min(GAMES.most, most_games(Hall(played), runs))


def within(batches: Sequence[int], most: int) -> list[int]:
    """The batches that can be played under a limit, which stands in for any larger ones."""
    return sorted({min(batch, most) for batch in batches})


def read_games(reader: Reader, field: Whole, played: Game, runs: int = 1) -> int:
    """How many games to play, if each is played `runs` times."""
    return reader.read(field, most=game_limit(played, runs))


def _most_games(link: ReadLink, field: Whole) -> int:
    now = link.used[field.name].field
    assert isinstance(now, Whole)
    return now.most


def more_games(link: ReadLink, field: Whole, batch: int) -> Changes:
    """The change that brings the games up to a batch, or else adds a batch, up to the limit."""
    count, most = link.value(field), _most_games(link, field)
    total = batch if count < batch else count + batch
    return {field.name: str(min(total, most))} if count < most else {}


def play_buttons(link: ReadLink, field: Whole, batches: Sequence[int]) -> Row:
    """A button for each batch of games, and one to start again."""
    count, most = link.value(field), _most_games(link, field)
    full = {"idle": count == most, "hint": f"With this crowd the limit is {most:,} games."}
    return [
        *(
            button(f"play{n}", f"Play {n:,}", more_games(link, field, n), **full)
            for n in within(batches, most)
        ),
        button("reset", "Reset", {field.name: "0"}, idle=count == 0),
    ]


def player(field: Whole, call: int, last: int, also: Changes, **props: Any) -> Control:
    """The control whose buttons go through a game's calls."""
    stops = list(map(str, range(last + 1)))
    shown = PlayerControl(field.name, "Calls", value=str(call), stops=stops, **props)
    return Control(shown, lambda at: {**also, field.name: at})


def slow_game(call: int, last: int, shown: int) -> Row:
    """The buttons that play one game of a lesson call by call, and that start another."""
    another = {SHOWN.name: str(shown % SHOWN.most + 1), UPTO.name: "0"}
    slowly = player(UPTO, call, last, {}, invites="Play one, slowly")
    return [slowly, button("another", "Another game", another, short="Another")]


def step_buttons(step: int, last: int) -> Row:
    """The buttons that go back and on through a lesson's steps, which count from 0."""
    before, after = ({UPTO.name: str(n)} for n in (max(step - 1, 0), min(step + 1, last)))
    return [
        button("before", "Step back", before, idle=step == 0),
        button("after", "Next step", after, idle=step == last, primary=True),
    ]


def reveal_button(revealed: bool) -> Control:
    """The button that shows or hides the answer."""
    label, short = ("Hide the answer", "Hide") if revealed else ("Reveal the answer", "Reveal")
    changes = {REVEAL.name: None if revealed else "1"}
    return button("reveal", label, changes, primary=not revealed, short=short)
