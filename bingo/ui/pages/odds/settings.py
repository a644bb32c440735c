"""The settings that the views of /odds share: the game, any pinned one, and their controls."""

from collections.abc import Iterator
from dataclasses import dataclass

from bingo.cache import once
from bingo.figures import colours
from bingo.figures.curves import Series
from bingo.limits import MAX_BALLS
from bingo.odds.questions.length import odds_of
from bingo.ui.controls import Controls, Row, game
from bingo.ui.controls.game import Setup, variants
from bingo.ui.controls.game.pin import PREFIX, Pin
from bingo.ui.link import Parameters, Reader, ReadLink, Switch, Whole
from bingo.ui.messages.scene import Panel, Scene
from bingo.wording.chances import mean, uncertainty, usual_calls, usual_length
from bingo.wording.numbers import capital, counted, exactly

CALL = Whole("call", "A winner by call", 0, 1, MAX_BALLS)
LOG = Switch("log", "Log scale", False)
TEXTBOOK = Switch("textbook", "Textbook formula", False)
PIN = Pin(game.PARAMETERS)
PARAMETERS: Parameters = *game.PARAMETERS, *PIN.parameters, CALL, LOG, TEXTBOOK


def _traits(setup: Setup, other: Setup, crowd: bool) -> Iterator[str]:
    card, theirs = setup.card, other.card
    if setup.variant != other.variant:
        yield setup.variant.title(card)
    elif card != theirs:
        if card.total_balls != theirs.total_balls:
            yield counted(card.total_balls, setup.variant.noun, setup.variant.nouns)
        if (card.rows, card.columns) != (theirs.rows, theirs.columns) and card.rows > 1:
            yield f"{card.rows} × {card.columns}"
        elif card.numbers != theirs.numbers:
            yield f"{counted(card.numbers, 'number')} a card"
        if card.strip_size != theirs.strip_size:
            yield "in strips" if card.strip_size > 1 else "loose tickets"
    if setup.way != other.way:
        yield setup.way
    if crowd and setup.crowd != other.crowd:
        yield setup.crowd


def names(setup: Setup, pin: Setup, crowd: bool = True) -> tuple[str, str]:
    """The names of a game and the pinned one, each made of what sets it apart from the other."""
    alike = "the same game" if pin.game == setup.game else "the earlier game"
    ours, theirs = (", ".join(_traits(*pair, crowd)) for pair in ((setup, pin), (pin, setup)))
    return ours or "this game", f"pinned: {theirs or alike}"


@dataclass(frozen=True)
class Comparison:
    """A game, and the pinned game that it is compared with, if any."""

    setup: Setup
    pin: Setup | None = None

    @property
    def setups(self) -> list[Setup]:
        """The game, followed by the pinned game if there is one."""
        return [self.setup, self.pin] if self.pin else [self.setup]

    @once
    def series(self) -> list[Series]:
        """The curve of the game's odds, followed by the pinned game's if there is one."""
        setup, pin = self.setup, self.pin
        if pin is None:
            name = f"someone of {exactly(setup.players)} has won"
            odds = odds_of(setup.game)
            return [Series(name if setup.players > 1 else "you have won", odds, short=setup.crowd)]
        ours, theirs = (odds_of(each.game) for each in (setup, pin))
        name, pinned = names(setup, pin)
        short = pinned.removeprefix("pinned: ")
        return [Series(name, ours), Series(pinned, theirs, colours.SECOND, "dash", 0.8, short)]

    def scene(self, picture: list[Panel], *more: str) -> Scene:
        """The scene around a view's picture: the games' usual lengths, then the lines in `more`."""
        setup, (odds, *pinned) = self.setup, (each.odds for each in self.series)
        lines = [f"Half of games are over by call **{odds.quantile(0.5)}**."]
        lines[0] += f" The average is **{mean(odds)}**."
        lines += (
            f"{capital(each.name)}. Usually {usual_calls(each.odds, '**')}, half "
            f"by call **{each.odds.quantile(0.5)}**, average **{mean(each.odds)}**."
            for each in self.series[1:]
        )
        about = f"{setup.title}, against {self.pin.title}" if self.pin else setup.title
        error, card = uncertainty(odds, *pinned), setup.winning_card
        return Scene(usual_length(odds), [*lines, *more], picture, about, error, card, setup.caveat)

    def controls(self, link: ReadLink, side: Row = (), more: Row = ()) -> Controls:
        """The game's controls and the pin button, with a view's own at the side and under More."""
        side = [game.PLAYERS, *link.applying(variants.BALLS, variants.NUMBERS), *side]
        return self.setup.controls(
            link, side, [game.EACH, *more], tools=[PIN.button(link, self.setup.balls)]
        )


def read_comparison(reader: Reader) -> Comparison:
    """The game with the pin that its link holds."""
    setup = game.read_setup(reader)
    if not PIN.is_set(reader.link):
        return Comparison(setup)
    with reader.prefixed(PREFIX):
        return Comparison(setup, game.read_setup(reader))
