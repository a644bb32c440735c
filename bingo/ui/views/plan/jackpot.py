"""A jackpot for winning within a number of calls."""

from dataclasses import dataclass
from functools import cached_property

from bingo import planning
from bingo.figures import colours, curves
from bingo.figures.curves import Series
from bingo.ui.kit import controls, pictures
from bingo.ui.kit.controls import Controls, decades
from bingo.ui.kit.scene import Formula, Mark, Pick, Scene, Table, View, Working
from bingo.ui.link.fields import Whole
from bingo.ui.link.reading import Link
from bingo.ui.views import game
from bingo.ui.views.game import Setup, variants
from bingo.ui.views.plan import settings
from bingo.ui.views.plan.settings import CALL, NIGHTS
from bingo.wording.chances import chance_and_ratio, chance_by, doubt
from bingo.wording.numbers import counted, one_in

RAREST_DRAWN = 1e-9


@dataclass(frozen=True)
class Jackpot(View):
    setup: Setup
    nights: int

    picks = CALL

    @classmethod
    def read(cls, link: Link, setup: Setup) -> "Jackpot":
        view = cls(setup, link.read(NIGHTS))
        link.read(CALL, default=view.prize.limit_for(view.nights), most=setup.balls)
        return view

    @cached_property
    def prize(self) -> planning.Jackpot:
        return planning.Party(self.setup.game).jackpot()

    def controls(self, link: Link) -> Controls:
        side = [settings.people_slider(link), game.call_slider(link, CALL, self.setup.balls)]
        side += [controls.slider(link, NIGHTS, decades(0, 6), {CALL.name: None})]
        side += [game.each_slider(link), variants.balls_slider(link)]
        return settings.around(link, self.setup, side)

    def ahead(self) -> Whole | None:
        return self.setup.live_crowd()

    def scene(self) -> Scene:
        setup, night, limit = self.setup, self.prize.night, self.prize.limit_for(self.nights)
        series = [Series(f"the night: {counted(setup.game.cards, 'card')}", night, named_at=0.2)]
        if setup.game.cards > 1:
            series.append(Series("one card alone", self.prize.card, colours.CONTEXT, "dot", 1e-6))
        figure = curves.rare_chances(series, setup.balls, setup.variant.called, RAREST_DRAWN)
        advice = (
            f"To pay at least one night in {self.nights:,}, allow **{counted(limit, 'call')}**: "
            f"that gives {chance_by(night, limit)}."
        )
        chart = pictures.chart(figure, "The chance that the jackpot goes, for each call limit.")
        card = pictures.winning_card(setup.game.card, setup.game.pattern)
        about = f"A jackpot in {setup.title}"
        return Scene("", [advice], [chart], about, doubt(night), card, setup.caveat)

    def pick(self, call: int) -> Pick:
        night, chance = self.prize.night, self.prize.night.by(call)
        if not night.earliest <= call < night.latest:
            headline = "Pays **every night**" if chance else "**Never** pays"
        elif chance < 3 * night.error(call):
            headline = "Pays **too rarely to estimate**"
        elif chance > 0.5:
            headline = "Pays **most nights**"
        else:
            headline = f"Pays {'' if night.exact else 'about '}**{one_in(chance)}** nights"
        sentence = (
            f"Within {counted(call, 'call')}: **{chance_by(night, call)}** for the night, and "
            f"**{chance_and_ratio(self.prize.card, call)}** for one card."
        )
        return Pick(sentence, [Mark(call, chance, f"within {counted(call, 'call')}")], headline)

    def why(self) -> Working:
        return [
            "The jackpot goes if any card in the room wins within the limit, in one game a night. "
            "A chance of 1% means that it goes one night in 100, in the long run.",
            Formula("nights = 1 ÷ P(a winner within the limit)"),
            "Each step up the side of the chart multiplies the chance, so rare ones can be seen.",
            doubt(self.prize.night),
        ]

    def table(self) -> Table:
        night, card = self.prize.night, self.prize.card
        rows = ([x, night.by(x), night.error(x), card.by(x)] for x in range(1, night.latest + 1))
        return Table("", ["call", "night_chance_by", "standard_error", "one_card_chance_by"], rows)
