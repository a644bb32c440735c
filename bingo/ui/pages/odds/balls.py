"""The By balls view, which shows how games lengthen as there are more balls to call."""

from dataclasses import dataclass, replace
from math import log

from bingo.cache import once
from bingo.cards import Ticket
from bingo.figures import colours
from bingo.figures.sweeps import Lengths, lengths_by_balls
from bingo.game import Game
from bingo.odds.questions.sweeps import ball_counts_around, by_balls
from bingo.ui.controls import Controls, game
from bingo.ui.controls.game import Setup, variants
from bingo.ui.link import Reader, ReadLink, Whole
from bingo.ui.messages.drawings import ChartPanel, Mark
from bingo.ui.messages.scene import Details, Formula, Scene
from bingo.ui.pages.odds.settings import Comparison, names, read_comparison
from bingo.ui.scenes import Explanation, Table, View
from bingo.wording.chances import mean, mean_figure, uncertainty
from bingo.wording.numbers import counted

OTHER_CROWDS = 1, 10, 100, 1_000


def _loose(setup: Setup) -> Game:
    """A setup's game on loose tickets, since strips are made for one number of balls."""
    card = setup.game.card
    card = replace(card, strips=False) if isinstance(card, Ticket) else card
    return Game(card, setup.game.pattern, setup.game.cards)


def _curves(setup: Setup, crowds: dict[int, tuple[str, str]], only_quick: bool) -> list[Lengths]:
    """A game's curve for each crowd, with its name and colour. Balls count as they are printed."""
    found = by_balls(loose := _loose(setup), ball_counts_around(loose), crowds, only_quick)
    return [
        Lengths(*crowds[cards], {setup.with_balls_called(n): odds for n, odds in by.items()})
        for cards, by in found.items()
    ]


@dataclass(frozen=True)
class ByBalls(View):
    """The view of a game's length against its number of balls.

    Its scene has the points that are quick to work out, and its details have them all.
    """

    comparison: Comparison
    has_details = True

    @classmethod
    def read(cls, reader: Reader) -> "ByBalls":
        """The view at a link."""
        return cls(read_comparison(reader))

    def controls(self, link: ReadLink) -> Controls:
        projected = [game.PLAYERS, *link.applying(variants.BALLS)]
        return replace(self.comparison.controls(link), projected=projected)

    def live_slider(self) -> Whole | None:
        return self.comparison.setup.live_crowd()

    def _lengths(self, only_quick: bool) -> list[Lengths]:
        """The game's own curve, and then the pinned game's or else those of other crowds."""
        setup, pin = self.comparison.setup, self.comparison.pin
        cards = setup.game.cards
        if pin:
            ours, theirs = names(setup, pin)
            pinned = _curves(pin, {pin.game.cards: (theirs, colours.SECOND)}, only_quick)
            return _curves(setup, {cards: (ours, colours.MAIN)}, only_quick) + pinned
        others = sorted(OTHER_CROWDS, key=lambda other: abs(log(other / cards)))[1:]
        shades = {cards: colours.MAIN} | dict.fromkeys(sorted(others), colours.CONTEXT)
        return _curves(setup, {n: (counted(n, "card"), s) for n, s in shades.items()}, only_quick)

    @once
    def _whole(self) -> list[Lengths]:
        return self._lengths(only_quick=False)

    def _scene(self, curves: list[Lengths]) -> Scene:
        setup, series = self.comparison.setup, self.comparison.series
        setups, marks = self.comparison.setups, list[Mark]()
        for each, shown in zip(setups, series, strict=True):
            balls, odds = each.card.total_balls, shown.odds
            said = f"{counted(balls, each.variant.noun, each.variant.nouns)}: {mean(odds)}"
            colour = shown.colour if marks else colours.YOURS
            marks.append(Mark(balls, odds.mean, said, colour, mean_figure(odds)))
        ends = [s.with_balls_called(n) for s in setups for n in ball_counts_around(_loose(s))]
        figure = lengths_by_balls(curves, setup.variant.nouns.capitalize(), (min(ends), max(ends)))
        label = f"The average game, for each number of {setup.variant.nouns}."
        error = uncertainty(*(odds for curve in curves for odds in curve.odds.values()))
        notes = ["Dashed stretches are estimates."] if error else []
        if any(each.card.strip_size > 1 for each in setups):
            notes.append("The curves are for loose tickets, as strips need just these balls.")
        scene = self.comparison.scene([ChartPanel(figure, label, marks)], *notes)
        # An estimate elsewhere on the chart does not make the headline one.
        return (
            scene
            if scene.uncertainty or not error
            else scene.replace(uncertainty=error, tagged=False)
        )

    def scene(self) -> Scene:
        return self._scene(self._lengths(only_quick=True))

    def details(self) -> Details:
        setup, reached = self.comparison.setup, self._whole[0].odds
        sentence = ""
        if len(reached) < len(ball_counts_around(_loose(setup))):
            sentence = f"With other numbers of {setup.variant.nouns}, this crowd is too large."
        return Details(sentence, scene=self._scene(self._whole))

    def why(self) -> Explanation:
        return [
            "With more balls, each call is less likely to be on a card, so games take longer. "
            "A card needs about the same share of the balls, so the curves are nearly straight.",
            Formula("average = Σₓ P(nobody has won by call x)"),
            "Each point is a game of its own, and straight lines join the points. A card with "
            "column ranges gains the same number of balls in every column.",
        ]

    def table(self) -> Table:
        rows = (
            [curve.name, balls, odds.mean, odds.mean_error, odds.method.value]
            for curve in self._whole
            for balls, odds in curve.odds.items()
        )
        return Table("", ["curve", "balls", "mean_calls", "standard_error", "method"], rows)
