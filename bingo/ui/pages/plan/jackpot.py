"""A jackpot for winning within a number of calls, which may rise each night until it goes."""

from dataclasses import dataclass

from bingo.cache import once
from bingo.figures import curves
from bingo.figures.curves import Series
from bingo.odds import Odds
from bingo.planning import Party
from bingo.planning.jackpot import Jackpot
from bingo.ui.controls import Controls, Row, chosen_call, game, setting
from bingo.ui.controls.game import Setup, variants
from bingo.ui.hosting import plan as settings
from bingo.ui.hosting import steps
from bingo.ui.hosting.plan import LIMIT, NIGHTS, RISE
from bingo.ui.link import Reader, ReadLink, Whole
from bingo.ui.messages.drawings import ChartPanel, Mark
from bingo.ui.messages.scene import CallPick, Formula, Scene
from bingo.ui.scenes import Explanation, Table, View
from bingo.wording.chances import (
    chance_and_ratio,
    chance_by,
    estimated,
    in_full,
    mean_in_full,
    ratio,
    uncertainty,
    usual,
)
from bingo.wording.numbers import counted, one_in

RAREST_DRAWN = 1e-9


def read(reader: Reader) -> View:
    """The view of the jackpot at a link, fixed or rising.

    Its limit follows the game and the nights, until it is set.
    """
    setup = settings.read_setup(reader)
    rise, nights, prize = reader.read(RISE), reader.read(NIGHTS), Party(setup.game).jackpot()
    label = "First night’s limit" if rise else LIMIT.label
    call = reader.read(LIMIT, label=label, default=prize.limit_for(nights), **setup.call_limit)
    if rise:
        return RisingJackpot(setup, prize, call, rise)
    return FixedJackpot(setup, prize, nights, call)


def _controls(link: ReadLink, setup: Setup) -> Controls:
    """The controls of both jackpot views.

    Of the limit and the nights, the one that was used last decides.
    """
    side: Row = [
        game.PLAYERS,
        chosen_call(link, LIMIT),
        RISE,
        setting(link, NIGHTS, {LIMIT.name: None}),
    ]
    return setup.controls(
        link, side, [game.EACH, *link.applying(variants.BALLS)], steps=steps.links(link, "plan")
    )


@dataclass(frozen=True)
class FixedJackpot(View):
    """The view of a jackpot whose limit is the same each night."""

    setup: Setup
    prize: Jackpot
    nights: int
    call: int

    picks, question = LIMIT, "How often will the jackpot go?"

    def controls(self, link: ReadLink) -> Controls:
        return _controls(link, self.setup)

    def live_slider(self) -> Whole | None:
        return self.setup.live_crowd()

    def scene(self) -> Scene:
        setup, night, limit = self.setup, self.prize.night, self.prize.limit_for(self.nights)
        series = [Series(f"the night: {counted(setup.game.cards, 'card')}", night, named_at=0.2)]
        if setup.game.cards > 1:
            series.append(curves.alone(self.prize.card, 1e-6))
        figure = curves.rare_chances(
            series, setup.balls, setup.variant.called, RAREST_DRAWN, [self.call]
        )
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
        chart = ChartPanel(figure, "The chance that the jackpot goes, for each call limit.")
        about = f"A jackpot in {setup.title}"
        return Scene(
            "", [advice], [chart], about, uncertainty(night), setup.winning_card, setup.caveat
        )

    def pick(self, call: int) -> CallPick:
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
            rate = ratio(chance, night.error(call))
            headline = f"Pays {'' if night.exact else 'about '}**{rate}** nights"
        sentence = (
            f"Within {counted(call, 'call')}: **{chance_by(night, call)}** for the night, and "
            f"**{chance_and_ratio(self.prize.card, call)}** for one card."
        )
        return CallPick(sentence, [Mark(call, chance, f"within {counted(call, 'call')}")], headline)

    def why(self) -> Explanation:
        night = self.prize.night
        rough = f"Here P is **{estimated(night.by(self.call), night.error(self.call))}**."
        return [
            "The jackpot goes if any card in the room wins within the limit, in one game a night. "
            "A chance of 1% means that it goes one night in 100, in the long run.",
            Formula("nights = 1 ÷ P(a winner within the limit)"),
            "Each step up the side of the chart multiplies the chance, so rare ones can be seen.",
            "" if night.exact else f"{rough} {uncertainty(night)}",
        ]

    def table(self) -> Table:
        return Table.by_call({"night_": self.prize.night, "one_card_": self.prize.card})


@dataclass(frozen=True)
class RisingJackpot(View):
    """The view of a jackpot whose limit rises until it is won."""

    setup: Setup
    prize: Jackpot
    first: int
    rise: int
    question = "When will the jackpot go?"

    def controls(self, link: ReadLink) -> Controls:
        return _controls(link, self.setup)

    def live_slider(self) -> Whole | None:
        return self.setup.live_crowd()

    @once
    def _nights(self) -> Odds:
        return self.prize.rising(self.first, self.rise)

    def _limit(self, night: int) -> int:
        return min(self.first + (night - 1) * self.rise, self.setup.balls)

    def _uncertainty(self) -> str:
        error = f"{max(self._nights.mean_error, 0.01):.2f} nights"
        rough = f"An estimate. The average night has a standard error of at most {error}."
        return "" if self._nights.exact else rough

    def scene(self) -> Scene:
        setup, nights = self.setup, self._nights
        (low, high), middle = usual(nights), nights.quantile(0.5)
        gone, sure = chance_by(nights, middle), nights.earliest == nights.latest
        lines = [f"Usually it goes from night **{low}** to **{high}**."] if low < high else []
        limit = counted(self._limit(middle), "call")
        lines.append(f"The chance that it has gone by night {middle}, at {limit}, is **{gone}**.")
        mark = Mark(middle, nights.by(middle), f"{gone} by night {middle}", short=gone)
        label = "The chance that the jackpot has gone by each night."
        return Scene(
            f"It goes on {'' if sure else 'about '}**night {nights.mean:.0f}**",
            lines,
            [ChartPanel(curves.by_night(nights), label, [mark])],
            f"A jackpot rising from {counted(self.first, 'call')} in {setup.title}",
            self._uncertainty(),
            setup.winning_card,
            setup.caveat,
        )

    def why(self) -> Explanation:
        nights, night = self._nights, self.prize.night
        unsure = night.earliest <= self.first < night.latest
        chance = in_full(night.by(self.first), night.error(self.first))
        return [
            "The jackpot is still there only if nobody won within the limit on any night so far. "
            "Each night is a fresh game with a higher limit, so those chances multiply.",
            Formula("P(still there) = (1 − P₁)(1 − P₂) …"),
            f"P₁ is the chance that it goes on the first night: {chance}." if unsure else "",
            f"The average night is {mean_in_full(nights)}. “Usually” means at least 8 times in 10.",
            self._uncertainty(),
        ]

    def table(self) -> Table:
        nights = self._nights
        header = ["night", "limit", "chance_by", "chance_on", "standard_error"]
        every = range(1, nights.latest + 1)
        rows = ([n, self._limit(n), nights.by(n), nights.on(n), nights.error(n)] for n in every)
        return Table("", header, rows)
