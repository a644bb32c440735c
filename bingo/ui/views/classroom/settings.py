"""The parameters of /classroom, and the buttons that play games and reveal answers."""

from bingo.game import Game
from bingo.limits import MAX_BALLS
from bingo.odds.methods import most_games
from bingo.simulation import Hall
from bingo.ui.kit import Control, Row, button
from bingo.ui.link import Choice, Link, Switch, Whole, declared
from bingo.ui.views import cards, game

VIEWS = {"watch": "Watch one game", "many": "Play thousands"}
VIEW = Choice("view", "View", "watch", VIEWS, ["Watch one", "Play thousands"])
GUESS = Whole("guess", "Our guess", 0, 1, MAX_BALLS)
REVEAL = Switch("reveal", "The answer, shown", False)
WATCH = Whole("watch", "The game being watched", 1, 1, 1_000_000)
AT = Whole("at", "The game being watched", 0, 0, MAX_BALLS)
GAMES = Whole("games", "Games played", 0, 0, 200_000)
SEED = cards.settings.SEED
TRY = Whole("try", "A lesson’s slider", 0, 1, 1, stops=game.WORLD_STOPS)
PARAMETERS = (*game.PARAMETERS, *declared(vars()))

BATCHES = (1, 10, 100, 10_000)


def read_games(link: Link, played: Game, runs: int = 1) -> int:
    """How many games to play, if each is played `runs` times."""
    most = min(GAMES.most, most_games(Hall(played), runs))
    return link.read(GAMES, most=most, why_most=f"With this crowd the limit is {most:,} games.")


def play_buttons(link: Link) -> Row:
    field, count = link.used.get(GAMES.name, (None, 0))
    if not isinstance(field, Whole):
        return []
    full = {"idle": count == field.most, "hint": field.why_most}
    totals = {n: {GAMES.name: str(min(count + n, field.most))} for n in BATCHES}
    return [
        *(button(f"play{n}", f"Play {n:,}", totals[n], **full) for n in BATCHES),
        button("reset", "Reset", {GAMES.name: None}, idle=count == 0),
    ]


def reveal_button(revealed: bool) -> Control:
    label, short = ("Hide the answer", "Hide") if revealed else ("Reveal the answer", "Reveal")
    changes = {REVEAL.name: None if revealed else "1"}
    return button("reveal", label, changes, primary=not revealed, short=short)
