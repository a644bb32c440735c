"""The Call by call view, which shows the chance that someone has won."""

from dataclasses import dataclass

from bingo.cache import once
from bingo.figures import colours, curves
from bingo.figures.curves import Series
from bingo.odds import Odds, calls_to_win
from bingo.odds.teaching.textbook import textbook_odds
from bingo.ui.controls import Controls, chosen_call
from bingo.ui.link import Reader, ReadLink, Whole
from bingo.ui.messages.drawings import ChartPanel, Mark
from bingo.ui.messages.scene import CallPick, Scene
from bingo.ui.pages.odds import explanation
from bingo.ui.pages.odds.settings import CALL, LOG, TEXTBOOK, Comparison, read_comparison
from bingo.ui.pages.odds.walkthrough import OddsWalkthrough
from bingo.ui.scenes import Explanation, Steps, Table, View
from bingo.wording.chances import chance_and_ratio, chance_by, usual_calls


@dataclass(frozen=True)
class ByCall(View):
    """The view of the chance of a winner by each call."""

    comparison: Comparison
    call: int
    log: bool = False
    textbook: bool = False

    picks, article = CALL, "length"
    stated = LOG.name, TEXTBOOK.name

    @classmethod
    def read(cls, reader: Reader) -> "ByCall":
        """The view at a link."""
        comparison = read_comparison(reader)
        median = comparison.series[0].odds.quantile(0.5)
        call = reader.read(CALL, default=median, **comparison.setup.call_limit)
        return cls(comparison, call, reader.read(LOG), reader.read(TEXTBOOK))

    def controls(self, link: ReadLink) -> Controls:
        return self.comparison.controls(link, [chosen_call(link, CALL)], [LOG, TEXTBOOK])

    def live_slider(self) -> Whole | None:
        return self.comparison.setup.live_crowd()

    @once
    def _claim(self) -> Odds | None:
        return textbook_odds(self.comparison.setup.game) if self.textbook else None

    def _curves(self) -> dict[str, Series]:
        """The curves on show, by the prefix of their columns in the CSV."""
        game = self.comparison.setup.game
        found = dict(zip(("", "pinned_"), self.comparison.series, strict=False))
        if self._claim:
            found["textbook_"] = Series("textbook", self._claim, colours.RIVAL, "dash", 0.3)
        if game.cards > 1:
            found["one_card_"] = curves.alone(calls_to_win(game.card, game.pattern), 0.5)
        return found

    def scene(self) -> Scene:
        setup, pin, odds = (
            self.comparison.setup,
            self.comparison.pin,
            self.comparison.series[0].odds,
        )
        draw = curves.rare_chances if self.log else curves.chances
        balls, title = max(setup.balls, pin.balls if pin else 0), setup.variant.called
        figure = draw(
            list(self._curves().values()), balls, title, also=[self.call] if self.call else []
        )
        label = f"The chance of a winner by each call. Most games take {usual_calls(odds)}."
        verdict = [explanation.verdict(setup.game, odds, self._claim)] if self.textbook else []
        return self.comparison.scene([ChartPanel(figure, label)], *verdict)

    def pick(self, call: int) -> CallPick:
        odds, *pinned = (each.odds for each in self.comparison.series)
        sentence = f"A winner by call {call}: **{chance_and_ratio(odds, call)}**"
        chance = chance_by(odds, call)
        marks = [Mark(call, odds.by(call), f"{chance} by call {call}", short=chance)]
        for pin in pinned:
            sentence += f"; pinned, **{chance_and_ratio(pin, call)}**"
            marks.append(Mark(call, pin.by(call), "", colours.SECOND))
        return CallPick(f"{sentence}.", marks)

    def steps(self) -> Steps:
        return OddsWalkthrough(self.comparison.setup, self.call).steps()

    def why(self) -> Explanation:
        return explanation.of(self.comparison.setup.game, self.comparison.series[0].odds, self.call)

    def table(self) -> Table:
        return Table.by_call({prefix: series.odds for prefix, series in self._curves().items()})
