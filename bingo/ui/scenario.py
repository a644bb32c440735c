"""The game and crowd that /odds, /plan and /classroom share."""

from dataclasses import dataclass

from bingo import FullCard, Ticket
from bingo.cards import Card
from bingo.limits import MAX_CARDS
from bingo.odds import Odds
from bingo.odds.engine import THOROUGH, odds_up_to
from bingo.patterns import Pattern
from bingo.ui.games import Game, ask_game
from bingo.ui.kit.panel import Panel, decades, ladder
from bingo.ui.link.fields import Choice, Whole
from bingo.ui.link.reading import CARD, PATTERN
from bingo.ui.ways import ask_pattern, name_of
from bingo.wording import numbers as words

WORLD = 7_800_000_000
PLAYER_STOPS = ladder(decades(0, 3, (10, 15, 20, 25, 30, 40, 50, 60, 80)), decades(3, 10), [WORLD])
EACH_STOPS = ladder(range(1, 7), [8, 12], decades(1, 3), decades(3, 7, [10]))
STRIPS = "Tickets are dealt one by one here, not in strips of six."


@dataclass(frozen=True)
class Scenario:
    game: Game
    card: Card
    pattern: Pattern
    players: int
    each: int = 1

    @property
    def cards(self) -> int:
        return self.players * self.each

    def odds(self, share: float = 1) -> Odds:
        """On a page with other long work to do, an estimate gets only a share of its budget."""
        return odds_up_to(share * THOROUGH, self.card, self.pattern, self.cards)

    @property
    def title(self) -> str:
        balls = words.counted(self.card.total_balls, self.game.noun)
        way = name_of(self.pattern, self.card)
        return f"{self.game.name}, {balls}, {way.lower()}, {words.counted(self.cards, 'card')}"

    @property
    def caveat(self) -> str:
        return STRIPS if isinstance(self.card, Ticket) and self.cards > 1 else ""


def ask_players(
    panel: Panel, label: str = "Players", default: int = 50, most: int = MAX_CARDS
) -> int:
    return panel.exact_slider(Whole("players", label, default, 1, most), PLAYER_STOPS)


def ask_way(main: Panel, more: Panel) -> tuple[Game, Card, Pattern]:
    game = ask_game(main)
    card = game.ask(main, more)
    return game, card, ask_pattern(main, card) if game.has_patterns else FullCard()


def ask_scenario(
    main: Panel, more: Panel, people: str = "Players", way_drawn: bool = False
) -> Scenario:
    """With `way_drawn`, the page has already drawn the controls of `ask_way`."""
    hidden = Panel(main.link, None)
    try:
        game, card, pattern = ask_way(hidden, hidden) if way_drawn else ask_way(main, more)
    finally:  # The crowd stays on the page even when the game cannot be played.
        players = ask_players(main, people)
        why = "The limit is 10³⁰ cards in all."
        field = Whole("each", "Cards each", 1, 1, MAX_CARDS // players, why_most=why)
        each = main.slider(field, EACH_STOPS)
        more.typed(field, "Exact cards each")
    link = main.link
    if not game.has_patterns:
        link.read(Choice("pattern", "", "full", {"full": ""}))
    link.ignore((*CARD, *PATTERN), "does not apply to this game and pattern")
    return Scenario(game, card, pattern, players, each)
