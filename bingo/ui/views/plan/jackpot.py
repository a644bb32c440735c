"""A jackpot for winning within a number of calls."""

from dataclasses import dataclass, replace

from bingo import planning
from bingo.cache import once
from bingo.figures import curves
from bingo.figures.curves import Series
from bingo.ui.kit import (
    Controls,
    Formula,
    Mark,
    Pick,
    Scene,
    Table,
    View,
    Working,
    pictures,
    setting,
)
from bingo.ui.link import Link, Whole
from bingo.ui.views import game
from bingo.ui.views.game import Setup, variants
from bingo.ui.views.plan import settings
from bingo.ui.views.plan.settings import CALL, NIGHTS
from bingo.wording.chances import chance_and_ratio, chance_by, doubt, estimated
from bingo.wording.numbers import counted, one_in

RAREST_DRAWN = 1e-9


@dataclass(frozen=True)
class Jackpot(View):
    setup: Setup
    nights: int
    call: int = 0

    picks = CALL

    @classmethod
    def read(cls, link: Link, setup: Setup) -> "Jackpot":
        view = cls(setup, link.read(NIGHTS))
        limit = view.prize.limit_for(view.nights)
        return replace(view, call=link.read(CALL, default=limit, most=setup.balls))

    @once
    def prize(self) -> planning.Jackpot:
        return planning.Party(self.setup.game).jackpot()

    def controls(self, link: Link) -> Controls:
        call, nights = setting(link, CALL, tone="yours"), setting(link, NIGHTS, {CALL.name: None})
        side = [game.PLAYERS, call, nights, game.EACH, variants.BALLS]
        return self.setup.controls(link, side, foot=[settings.VIEW])

    def ahead(self) -> Whole | None:
        return self.setup.live_crowd()

    def scene(self) -> Scene:
        setup, night, limit = self.setup, self.prize.night, self.prize.limit_for(self.nights)
        series = [Series(f"the night: {counted(setup.game.cards, 'card')}", night, named_at=0.2)]
        if setup.game.cards > 1:
            series.append(curves.alone(self.prize.card, 1e-6))
        figure = curves.rare_chances(series, setup.balls, setup.variant.called, RAREST_DRAWN)
        advice = (
            f"To pay at least one night in {self.nights:,}, allow **{counted(limit, 'call')}**: "
            f"that gives {chance_by(night, limit)}."
        )
        if self.prize.is_bound(self.nights):
            advice = (
                f"To pay one night in {self.nights:,}, allow at least "
                f"**{counted(limit, 'call')}**. That is a safe bound, as the estimate is too rough "
                f"to tell: it pays at most {one_in(night.at_most(limit))} nights."
            )
        chart = pictures.chart(figure, "The chance that the jackpot goes, for each call limit.")
        about = f"A jackpot in {setup.title}"
        return Scene("", [advice], [chart], about, doubt(night), setup.winning_card, setup.caveat)

    def pick(self, call: int) -> Pick:
        night, chance = self.prize.night, self.prize.night.by(call)
        if not night.earliest <= call < night.latest:
            headline = "Pays **every night**" if chance else "**Never** pays"
        elif not night.supports(call):
            bound = night.at_most(call)
            rate = (
                f"at most **{one_in(bound)}** nights" if bound < 0.5 else "**too rarely to tell**"
            )
            headline = f"Pays {rate}"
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
        night = self.prize.night
        rough = f"Here P is **{estimated(night.by(self.call), night.error(self.call))}**."
        return [
            "The jackpot goes if any card in the room wins within the limit, in one game a night. "
            "A chance of 1% means that it goes one night in 100, in the long run.",
            Formula("nights = 1 ÷ P(a winner within the limit)"),
            "Each step up the side of the chart multiplies the chance, so rare ones can be seen.",
            "" if night.exact else f"{rough} {doubt(night)}",
        ]

    def table(self) -> Table:
        return Table.by_call({"night_": self.prize.night, "one_card_": self.prize.card})
