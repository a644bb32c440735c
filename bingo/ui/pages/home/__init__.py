"""The home page: a live curve, and a computed picture for each of the other pages."""

from dataclasses import dataclass
from functools import cache

from bingo.cards import UK90, US75
from bingo.counting import count_cards
from bingo.dealing import deal
from bingo.figures import colours, parts
from bingo.game import Game
from bingo.marks import one_diagonal
from bingo.odds import calls_to_win
from bingo.odds.questions.mine import chance_of_mine
from bingo.odds.teaching.experiments import observed_shares
from bingo.patterns import Lines
from bingo.simulation import simulate
from bingo.ui import pictures
from bingo.ui.controls import Controls, link_to, page_link
from bingo.ui.controls.game import PLAYERS, Setup
from bingo.ui.controls.game.variants import VARIANTS
from bingo.ui.link import Reader, ReadLink, Whole
from bingo.ui.link.reading import edited, parse, write
from bingo.ui.messages.drawings import SketchPanel
from bingo.ui.messages.scene import Arrangement, Scene, Tile
from bingo.ui.pages import odds
from bingo.ui.pages.chance.tonight import Tonight
from bingo.ui.pages.grid.settings import Puzzle
from bingo.ui.pages.odds.calls import ByCall
from bingo.ui.pages.odds.settings import Comparison
from bingo.ui.pages.plan.night import WholeNight
from bingo.ui.scenes import VIEW, Page, Table, View
from bingo.wording.numbers import amount

SAMPLE_GAMES = 150
ARTICLES = "Three published articles, checked →"
A_NIGHT = "night"
"""The id of the link that the tile Plan a night follows. It always starts a new event."""


def _sketch(*traces: parts.Part) -> SketchPanel:
    """A chart too small for axes or labels."""
    xs, ys = ([value for trace in traces for value in trace[axis]] for axis in "xy")
    axes = {"xaxis": parts.axis("", min(xs) - 1, max(xs) + 1), "yaxis": parts.axis("", 0, max(ys))}
    return SketchPanel(parts.figure(traces, **axes))


@cache
def _tiles() -> list[Tile]:
    night = WholeNight.read(Reader(parse("programme=line,full-x-interval-line,full")))
    timeline = night.timeline().replace(bare=True)
    player = Tonight.read(Reader(parse("players=100&mine=6")))
    tonight, _ = chance_of_mine(player.setup.game, player.mine).within(player.games)
    held = f"{player.mine} cards of {player.setup.game.cards}, {player.games} games: {tonight:.0%}"
    games = simulate(US75, Lines(), cards=PLAYERS.default, games=SAMPLE_GAMES, seed=1)
    truth, calls = calls_to_win(US75, Lines(), cards=PLAYERS.default), range(4, 34)
    seen = parts.bars("", calls, observed_shares(games, 75)[calls].tolist(), colours.OBSERVED)
    sample = _sketch(seen, parts.line("", calls, map(truth.on, calls), colours.MAIN))

    ticket = pictures.dealt(UK90, deal(UK90, 1, seed=1)[0], "").replace(tinted=True)
    card = pictures.dealt(US75, deal(US75, 1, seed=1)[0], "").replace(tinted=True)
    sets = amount(count_cards(UK90).number_sets)
    puzzle = Puzzle(5, 5, diagonals=True, free=False)
    best, known = puzzle.best(), one_diagonal(puzzle.size).marks
    board = puzzle.drawn(best, "", best.marks).replace(caption=())
    night_link = A_NIGHT, f"{VIEW}=night"
    return [
        Tile("chance", "My chance", held, player.picture()[-1].replace(bare=True)),
        Tile("cards", "Card count", f"{sets} 90-ball number sets", ticket),
        Tile("grid", "Fewest marks", f"Five lines in {best.marks} marks, not {known}", board),
        Tile("classroom", "Classroom", "Guess, play it out, see why", sample),
        Tile("plan", "Plan a night", "Minutes, prizes and a running order", timeline, *night_link),
        Tile("deal", "Make cards", "For paper or phones, from numbers or your own list", card),
    ]


@dataclass(frozen=True)
class Home(View):
    """The view of the home page."""

    curve: ByCall
    has_why = False

    @classmethod
    def read(cls, reader: Reader) -> "Home":
        """The view at a link."""
        players = reader.read(PLAYERS)
        reader.carry(PLAYERS)
        setup = Setup(
            VARIANTS["us75"], "any line", players, Game(US75, Lines(), players), US75, Lines()
        )
        return cls(ByCall(Comparison(setup), call=0))

    def controls(self, link: ReadLink) -> Controls:
        night = edited({VIEW: ["night"]}, {PLAYERS.name: link.text(PLAYERS)})
        explore = page_link("try", "Try any game or pattern →", odds.PAGE.path, primary=True)
        return Controls(
            side=[PLAYERS, explore, link_to("articles", ARTICLES, "articles")],
            in_picture=[link_to(A_NIGHT, "Plan a night", f"plan?{write(night)}")],
        )

    def arrangement(self) -> list[Arrangement]:
        return ["hero"]

    def live_slider(self) -> Whole:
        return PLAYERS

    def scene(self) -> Scene:
        line = "That is for a line in 75-ball bingo."
        return self.curve.scene().replace(lines=[line], card=None, tiles=_tiles())

    def table(self) -> Table:
        return self.curve.table()


PAGE = Page("", "Bingo Lab", odds.PAGE.question, [PLAYERS], Home.read, lists_events=True)
