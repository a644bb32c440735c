"""The steps of Why? on /odds: from one card, to a crowd, to the luck that all its cards share."""

from dataclasses import dataclass

from bingo.cache import once
from bingo.figures import colours, curves
from bingo.figures.curves import Series
from bingo.game import Game
from bingo.odds import Odds
from bingo.odds.questions.length import odds_of
from bingo.odds.teaching import textbook
from bingo.odds.teaching.luck import good_and_bad_calls
from bingo.simulation.wall import dealt_wall
from bingo.ui.kit import Data, Mark, Step, Steps, pictures
from bingo.ui.kit.pictures import Room
from bingo.ui.views.game import Setup
from bingo.wording.chances import chance_by, likely, mean_figure, mean_in_full, usual_calls
from bingo.wording.numbers import counted, exactly

MOST_PLAYED, MOST_SHOWN, MOST_CELLS = 1_000, 60, 1_700
SEEDS = range(5)
"""The most typical of these games is shown."""


def shared_luck(game: Game, call: int, names: list[int]) -> Data:
    """Two ways for the calls to fall, each with what it does for every card at once."""
    both = good_and_bad_calls(game.card, game.goal, call)
    panels = []
    for name, calls in zip(("Lucky", "Unlucky"), both, strict=True):
        caption = [f"{call} calls, {'spread out' if name == 'Lucky' else 'bunched'}"]
        if calls.chance is not None:
            chance = likely(calls.chance, 0, certain=calls.chance in (0, 1))
            caption = [f"{name}: {counted(call, 'call')}", f"each card: {chance}"]
        panels.append(pictures.by_column(game.card, calls.balls, names, caption=caption, call=call))
    most = max(panel["most"] for panel in panels)
    return pictures.row(*(panel | {"most": most} for panel in panels), turns=False)


@dataclass(frozen=True)
class Walkthrough:
    """A game's explanation, at the visitor's chosen call."""

    setup: Setup
    call: int

    @property
    def game(self) -> Game:
        return self.setup.game

    @once
    def _claim(self) -> Odds | None:
        return textbook.textbook_odds(self.game)

    def steps(self) -> Steps:
        game = self.game
        found = {"One card’s chance": self._one_card}
        if game.cards > 1:
            found["The luckiest of a crowd"] = self._crowd
        if game.cards > 1 and self._claim:
            found["The textbook’s formula"] = self._formula
        if not game.independent and game.card.strip_size > 1:
            found["A strip spreads its luck"] = self._strip
        elif not game.independent:
            found["Columns share their luck"] = self._columns
        return found

    def _chart(self, *series: Series, call: int) -> Data:
        marks = [Mark(call, s.odds.by(call), chance_by(s.odds, call), s.colour) for s in series]
        figure = curves.chances(series, self.setup.balls, self.setup.variant.called, also=[call])
        return pictures.chart(figure, "The chance of a winner by each call.", marks)

    def _wall(self, cards: int, name: str) -> Data:
        card = self.game.card
        most = min(MOST_SHOWN, MOST_CELLS // (card.rows * card.columns))
        game = self.game.with_cards(cards)
        walls, middle = (dealt_wall(game, seed, most) for seed in SEEDS), odds_of(game).mean
        played = min(walls, key=lambda wall: abs(len(wall.balls) - middle))
        some = f"{len(played.cards)} of " if len(played.cards) < cards else ""
        caption = f"{some}{name}: bingo on call {len(played.balls)}"
        return pictures.wall(card, played, self.setup.ball_names(), caption, call=len(played.balls))

    def _one_card(self) -> Step:
        alone = odds_of(self.game.with_cards(1))
        chart = self._chart(Series("one card", alone), call=self.call)
        return Step(
            "Every order of the balls is as likely as any other, and one card has won by call "
            f"{self.call} in **{chance_by(alone, self.call)}** of them: that is F. Alone, it "
            f"usually needs {usual_calls(alone)}.",
            [pictures.row(self._wall(1, "One card"), Room(chart, 1.5), turns=False)],
            "F = winning orders ÷ all orders",
        )

    def _crowd(self) -> Step:
        game, played = self.game, min(self.game.cards, MOST_PLAYED)
        crowd, alone = odds_of(game), odds_of(game.with_cards(1))
        series = Series(counted(game.cards, "card"), crowd), curves.alone(alone, 0.2)
        chart = Room(self._chart(*series, call=self.call), spare=True)
        fewer = f" The picture is a game among {played:,} of them." if played < game.cards else ""
        return Step(
            f"All {exactly(game.cards)} cards hear the same calls, and the game ends with the "
            f"luckiest, so the average falls from {mean_figure(alone)} calls to "
            f"**{mean_figure(crowd)}**.{fewer}",
            [pictures.column(Room(self._wall(played, counted(played, "card")), 1.2), chart)],
        )

    def _formula(self) -> Step:
        game, odds, claim = self.game, odds_of(self.game), self._claim
        assert claim
        call = self.call if game.independent else textbook.widest_gap(odds, claim)
        verdict = (
            "That holds here, as any number can be in any cell: the two curves are one."
            if game.independent
            else f"Here it does not: the formula averages **{claim.mean:.2f}** calls, and the true "
            f"figure is **{mean_in_full(odds)}**."
        )
        series = Series("true", odds), Series("textbook", claim, colours.RIVAL, "dash", 0.3)
        return Step(
            "If one card’s luck says nothing about another’s, the n chances of missing multiply. "
            + verdict,
            [self._chart(*series, call=call)],
            "P = 1 − (1 − F)ⁿ",
        )

    def _columns(self) -> Step:
        call = odds_of(self.game).quantile(0.5)
        return Step(
            "The calls fall among the columns in a way that is lucky or unlucky for **every card "
            "at once**. So we find a card’s chance q for each way, use the formula there, and "
            "average.",
            [shared_luck(self.game, call, self.setup.ball_names())],
            "P = average of 1 − (1 − q)ⁿ",
        )

    def _strip(self) -> Step:
        size = min(self.game.cards, self.game.card.strip_size)
        return Step(
            "A strip’s tickets share no number, so a call that misses one may only hit another. "
            "Their luck is **not independent**, and we count whole strips instead of tickets.",
            [self._wall(size, "One strip")],
        )
