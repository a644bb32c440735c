"""The steps of Why? on /odds: from one card, to a crowd, to the luck that all its cards share."""

from dataclasses import dataclass
from math import isclose

import numpy as np

from bingo.cache import once
from bingo.figures import colours, curves
from bingo.figures.curves import Series
from bingo.game import Game
from bingo.odds import Odds
from bingo.odds.one_card.single import call_range
from bingo.odds.questions.length import odds_of
from bingo.odds.teaching import textbook
from bingo.odds.teaching.luck import strip_after
from bingo.simulation.wall import dealt_wall
from bingo.ui import pictures
from bingo.ui.controls.game import Setup
from bingo.ui.messages.drawings import ChartPanel, Mark, WallPanel
from bingo.ui.messages.scene import Room
from bingo.ui.pages.odds.luck import SharedLuck
from bingo.ui.scenes import Step, Steps, Table, Topic
from bingo.wording.chances import chance_by, mean_figure, usual_calls
from bingo.wording.numbers import counted, exactly

MOST_PLAYED, MOST_SHOWN, MOST_CELLS = 1_000, 60, 1_700
SEEDS = range(5)
"""The seeds of the games that are tried. The one closest to the mean length is shown."""


@dataclass(frozen=True)
class OddsWalkthrough:
    """A game's explanation, at the visitor's chosen call."""

    setup: Setup
    call: int

    @property
    def game(self) -> Game:
        """The game that is explained."""
        return self.setup.game

    @once
    def _claim(self) -> Odds | None:
        return textbook.textbook_odds(self.game)

    def steps(self) -> Steps:
        """The steps of Why? for this game, by their names in the link."""
        game, crowd = self.game, self.game.cards > 1
        earliest, latest = call_range(game.card, game.goal)
        shared = not game.independent and game.card.columns > 1 and earliest < latest
        luck = Topic("Columns share their luck", self._columns, shared)
        if game.card.strip_size > 1:
            luck = Topic("A strip spreads its luck", self._strip, crowd)
        return {
            "card": Topic("One card’s chance", self._one_card),
            "crowd": Topic("The luckiest of a crowd", self._crowd, crowd),
            "formula": Topic("The textbook’s formula", self._formula, crowd and bool(self._claim)),
            "luck": luck,
        }

    def _chart(self, *series: Series) -> ChartPanel:
        call = self.call
        marks = [Mark(call, s.odds.by(call), chance_by(s.odds, call), s.colour) for s in series]
        figure = curves.chances(series, self.setup.balls, self.setup.variant.called, also=[call])
        return ChartPanel(figure, "The chance of a winner by each call.", marks)

    def _wall(self, cards: int, name: str) -> WallPanel:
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
        chart = self._chart(Series("one card", alone))
        return Step(
            "Every order of the balls is as likely as any other, so F is the share of them in "
            f"which one card has won by call {self.call}: **{chance_by(alone, self.call)}**. "
            f"Alone, it usually needs {usual_calls(alone)}.",
            [pictures.row(self._wall(1, "One card"), Room(chart, 1.5), turns=False)],
            Table.by_call({"one_card_": alone}),
            "F = winning orders ÷ all orders",
        )

    def _crowd(self) -> Step:
        game, played = self.game, min(self.game.cards, MOST_PLAYED)
        crowd, alone = odds_of(game), odds_of(game.with_cards(1))
        series = Series(counted(game.cards, "card"), crowd), curves.alone(alone, 0.2)
        chart = Room(self._chart(*series), spare=True)
        fewer = f" The picture is a game among {played:,} of them." if played < game.cards else ""
        before, after = mean_figure(alone), mean_figure(crowd)
        effect = f"so the average falls from {before} calls to **{after}**"
        if float(after) >= float(before):
            effect = f"but here even that one needs **{after}** calls on average"
        return Step(
            f"The {exactly(game.cards)} cards hear the same calls, and the game ends with the "
            f"luckiest, {effect}.{fewer}",
            [pictures.column(Room(self._wall(played, counted(played, "card")), 1.2), chart)],
            Table.by_call({"": crowd, "one_card_": alone}),
        )

    def _formula(self) -> Step:
        odds, claim, call = odds_of(self.game), self._claim, self.call
        assert claim
        ours, theirs = chance_by(odds, call), chance_by(claim, call)
        widest = textbook.widest_gap(odds, claim)
        if self.game.independent:
            verdict = f"That holds here, so the curves are one: **{ours}** by call {call}."
        elif isclose(odds.by(widest), claim.by(widest), abs_tol=1e-12):
            verdict = f"Here the curves are one: **{ours}** by call {call}."
        elif ours == theirs:
            verdict = f"Here it does say something, yet both give **{ours}** by call {call}."
        else:
            verdict = (
                f"Here it does say something: by call {call} the formula gives **{theirs}**, "
                f"and the true chance is **{ours}**."
            )
        series = Series("true", odds), Series("textbook", claim, colours.RIVAL, "dash", 0.3)
        return Step(
            "If one card’s luck says nothing about another’s, the n chances of missing multiply. "
            + verdict,
            [self._chart(*series)],
            Table.by_call({"": odds, "textbook_": claim}),
            "P = 1 − (1 − F)ⁿ",
        )

    def _columns(self) -> Step:
        luck, calls = SharedLuck(self.game, self.call), counted(self.call, "call")
        if not luck.differs:
            alike = f"both give a card **{luck.chances[0]}**" if luck.chances else "look alike"
            words = (
                f"After {calls}, these two ways for the balls to fall {alike}. At other calls, "
                "one way can be luckier for **every card at once**."
            )
        elif luck.chances:
            words = (
                f"The first {calls} can be lucky or unlucky for **every card at once**. So the "
                "formula holds only for one way at a time, with a card’s chance q on that way."
            )
        else:
            words = (
                f"The first {calls} can spread over the columns or bunch in a few, and that "
                "changes the chance of **every card at once**. So we average over many orders."
            )
        formula = "P = average of 1 − (1 − q)ⁿ" if luck.differs and luck.chances else ""
        return Step(words, [luck.picture(self.setup.ball_names())], luck.table(), formula)

    def _strip(self) -> Step:
        card, calls = self.game.card, counted(self.call, "call")
        strip, caption = strip_after(card, self.call), f"One strip after {calls}"
        marks = np.isin(strip.cards, strip.balls).sum(axis=(1, 2)).tolist()
        return Step(
            f"A strip holds every ball once, so after {calls} its tickets share exactly "
            f"**{counted(sum(marks), 'mark')}**. One ticket’s luck is another’s loss, so we count "
            "whole strips instead of tickets.",
            [pictures.wall(card, strip, self.setup.ball_names(), caption, call=self.call)],
            Table("", ["ticket", "marks"], enumerate(marks, start=1)),
        )
