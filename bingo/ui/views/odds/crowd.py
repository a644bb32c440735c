"""By crowd size: how games shorten as more cards are in play."""

from dataclasses import dataclass, replace

from bingo.counting.scale import WORLD_PEOPLE
from bingo.figures import curves
from bingo.figures.curves import Series
from bingo.odds import Odds
from bingo.odds.crowds import by_crowd
from bingo.ui.kit import pictures, waiting
from bingo.ui.kit.controls import Controls
from bingo.ui.kit.scene import Formula, Mark, Scene, Table, View, Working
from bingo.ui.link.fields import Whole
from bingo.ui.link.reading import Link
from bingo.ui.views.odds.settings import Games
from bingo.wording.chances import doubt, mean
from bingo.wording.numbers import amount, counted

TABLE_CROWDS = (1, 5, 20, 50, 200, 1_000, 10**6, WORLD_PEOPLE, WORLD_PEOPLE * 10**7)
CHART_CROWDS = (*TABLE_CROWDS, 2, 10**4, 10**5, 10**8, 10**13)
QUANTILES = (0.01, 0.1, 0.5, 0.9, 0.99)


@dataclass(frozen=True)
class ByCrowd(View):
    games: Games

    def controls(self, link: Link) -> Controls:
        return self.games.controls(link)

    def ahead(self) -> Whole | None:
        return self.games.setup.live_crowd()

    def _lengths(self) -> list[tuple[Series, dict[int, Odds]]]:
        """Each game's odds by crowd. Its own crowd has the figures of the answer above."""
        found = []
        for series, setup in zip(
            self.games.series, (self.games.setup, self.games.pin), strict=False
        ):
            assert setup
            others = by_crowd(setup.game, CHART_CROWDS, waiting.report)
            found.append((series, dict(sorted((others | {setup.game.cards: series.odds}).items()))))
        return found

    def scene(self) -> Scene:
        (ours, lengths), *pinned = self._lengths()
        cards, pin = self.games.setup.game.cards, self.games.pin
        marks = [Mark(float(cards), ours.odds.mean, f"{counted(cards, 'card')}: {mean(ours.odds)}")]
        marks += (Mark(float(pin.game.cards), s.odds.mean, "", s.colour) for s, _ in pinned if pin)
        label = f"Games shorten as the crowd grows, from {mean(lengths[1])} calls for one card."
        figure = curves.crowds([(ours if pin else replace(ours, name="average"), lengths), *pinned])
        own = {cards, pin.game.cards} if pin else {cards}
        listed = [n for n in lengths if n in TABLE_CROWDS or n in own]
        rows = [
            [amount(n), *map(lengths[n].quantile, QUANTILES), f"{lengths[n].mean:.1f}"]
            + [f"{other[n].mean:.1f}" if n in other else "–" for _, other in pinned]
            for n in listed
        ]
        header = [
            "Cards",
            *(f"{p:.0%}" for p in QUANTILES),
            "Average",
            *(["Pinned"] if pin else []),
        ]
        caption = "The call by which this share of games is over"
        table = Table(caption, header, rows, listed.index(cards))
        scene = self.games.scene([pictures.chart(figure, label, marks), table.data()])
        every = [odds for _, each in [(ours, lengths), *pinned] for odds in each.values()]
        return replace(scene, doubt=doubt(*every))

    def why(self) -> Working:
        lengths = self._lengths()[0][1]
        return [
            "A game ends with its luckiest card, so more cards end it sooner. But everyone hears "
            "the same calls, so each tenfold crowd saves fewer of them than the last.",
            Formula("average = Σₓ P(nobody has won by call x)"),
            "The line is the average, and the band holds 8 games in 10.",
            f"The last row is {amount(WORLD_PEOPLE)} people with 10 million cards each."
            if WORLD_PEOPLE in lengths
            else f"This game is played out with dealt cards, so it stops at {max(lengths):,}.",
            doubt(*lengths.values()),
        ]

    def table(self) -> Table:
        calls = (f"call_for_{100 * p:.0f}_percent" for p in QUANTILES)
        rows = (
            [name, n, *map(odds.quantile, QUANTILES), odds.mean, odds.mean_error, odds.method.value]
            for name, (_, lengths) in zip(("this", "pinned"), self._lengths(), strict=False)
            for n, odds in lengths.items()
        )
        return Table("", ["game", "cards", *calls, "mean_calls", "standard_error", "method"], rows)
