"""The view of how many cards have won by each call, when play goes on."""

from dataclasses import dataclass

from bingo.cache import once
from bingo.figures import colours, curves
from bingo.odds.questions.length import odds_of
from bingo.odds.questions.one_away import Nearness, nearness
from bingo.odds.questions.winners import Growth, growth, won_by
from bingo.ui.controls import Controls, Row, chosen_call, game
from bingo.ui.controls.game import Setup, variants
from bingo.ui.link import Reader, ReadLink, Whole
from bingo.ui.messages.drawings import ChartPanel, Mark
from bingo.ui.messages.scene import CallPick, Details, Formula, Scene
from bingo.ui.pages.odds.settings import CALL
from bingo.ui.scenes import Explanation, Table, View
from bingo.wording.chances import in_full, likely, precisely
from bingo.wording.numbers import amount, counted, exactly, roughly

MOST_NAMED = 1_000  # Past this many winners, no one count is worth naming.


@dataclass(frozen=True)
class WinnersByCall(View):
    """The view of how many cards have won by each call."""

    setup: Setup
    call: int
    picks, has_details, question = CALL, True, "How many cards have won?"

    @classmethod
    def read(cls, reader: Reader) -> "WinnersByCall":
        """The view at a link."""
        setup = game.read_setup(reader)
        halfway = odds_of(setup.game.with_cards(1)).quantile(0.5)
        return cls(setup, reader.read(CALL, label="By call", default=halfway, **setup.call_limit))

    def controls(self, link: ReadLink) -> Controls:
        sizes = link.applying(variants.BALLS, variants.NUMBERS)
        side: Row = [game.PLAYERS, chosen_call(link, CALL), *sizes]
        return self.setup.controls(link, side, [game.EACH])

    def live_slider(self) -> Whole | None:
        return self.setup.live_crowd()

    @once
    def _won(self) -> Growth:
        return growth(self.setup.game)

    @once
    def _near(self) -> Nearness:
        return nearness(self.setup.game.card, self.setup.game.goal)

    def _uncertainty(self) -> str:
        cards, won, near = self.setup.game.cards, self._won, self._near
        average = "The average is exact."
        if won.error.any():
            average = f"The average’s standard error is at most {roughly(won.error.max())} cards."
        uncertainties = (
            won.samples and f"The spread is an estimate from {won.samples:,} samples. {average}",
            near.samples
            and "The cards one away are an estimate, with a standard error of at most "
            f"{roughly(cards * near.error.max())}.",
        )
        return " ".join(uncertainty for uncertainty in uncertainties if uncertainty)

    def scene(self) -> Scene:
        setup, cards = self.setup, self.setup.game.cards
        near = float(cards) * self._near.chance
        figure = curves.winning_cards(self._won, near, cards, setup.variant.called, self.call)
        chart = ChartPanel(figure, "The cards that have won by each call, and those one away.")
        about = f"Winning cards in {setup.title}"
        return Scene("", [], [chart], about, self._uncertainty(), setup.winning_card, setup.caveat)

    def pick(self, call: int) -> CallPick:
        cards, won, sd = self.setup.game.cards, self._won.mean[call], self._won.sd[call]
        near, crowd = cards * self._near.chance[call], counted(cards, "card")
        away = f"**{roughly(near)}** on average" if near else "**none**"
        headline = f"About **{roughly(won)}** of {crowd} by call {call}"
        spread = f"That is the average, give or take {roughly(sd)}. "
        if won == 0 or (won == cards and near == 0):
            headline, spread = f"**{'Every' if won else 'No'} card** has won by call {call}", ""
        marks = [Mark(call, won, f"{roughly(won)} by call {call}", short=roughly(won))]
        marks.append(Mark(call, near, roughly(near), colours.SECOND))
        return CallPick(f"{spread}One number away: {away}.", marks, headline)

    def details(self) -> Details:
        winners = won_by(self.setup.game, self.call)
        if winners.least == winners.most:
            return Details()
        low, middle, high = map(winners.quantile, (0.1, 0.5, 0.9))
        usual = f"Usually **{amount(low)} to {amount(high)}** have won" if low < high else ""
        exact = f"**{exactly(middle)}**" if middle else "**none**"
        chance = likely(*winners.between(middle, middle))
        if middle > MOST_NAMED:
            return Details(usual and f"{usual}.")
        return Details(
            f"{f'{usual};' if usual else 'Winners:'} exactly {exact} in {chance} of games."
        )

    def why(self) -> Explanation:
        cards, call = self.setup.game.cards, self.call
        winners = won_by(self.setup.game, call)
        won = precisely(self._won.mean[call], self._won.error[call])
        away = precisely(cards * self._near.chance[call], cards * self._near.error[call])
        counts = dict.fromkeys(map(winners.quantile, (0.1, 0.3, 0.5, 0.7, 0.9)))
        rows = ([n, in_full(*winners.between(n, n))] for n in counts)
        listed = winners.least < winners.most and max(counts) <= MOST_NAMED
        return [
            "Every card has the same chance to have won, so the average is that chance times the "
            "cards in play. One game may have more winners than that, or fewer.",
            Formula("average = n × F"),
            f"Here n = {exactly(cards)} and F is one card’s chance. By call {call} the average is "
            f"**{won}**, and **{away}** are one away: they have not won, and lack one number.",
            "“Give or take” and the band are one standard deviation. “Usually” means at least 8 "
            "games in 10.",
            Table(f"By call {call}", ["Winning cards", "Chance"], rows) if listed else "",
            self._uncertainty(),
        ]

    def table(self) -> Table:
        won, near, cards = self._won, self._near, float(self.setup.game.cards)
        header = ["call", "mean_winners", "standard_error", "sd", "one_away", "one_away_error"]
        columns = won.mean, won.error, won.sd, cards * near.chance, cards * near.error
        rows = enumerate(zip(*(each.tolist() for each in columns), strict=True))
        return Table("", header, ((call, *row) for call, row in rows if call))
