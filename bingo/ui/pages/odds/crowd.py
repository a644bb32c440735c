"""The By crowd size view, which shows how games shorten as more cards are in play."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from math import ceil, log10

from bingo.counting.scale import WORLD_PEOPLE
from bingo.figures import curves
from bingo.figures.curves import Series
from bingo.odds import Odds
from bingo.odds.questions.length import by_crowd
from bingo.odds.questions.sweeps import flat_from, limit_of
from bingo.ui.controls import Controls
from bingo.ui.link import Reader, ReadLink, Whole, decades
from bingo.ui.messages.drawings import ChartPanel, Mark
from bingo.ui.messages.scene import Formula, Scene
from bingo.ui.pages.odds.settings import Comparison, names, read_comparison
from bingo.ui.scenes import Explanation, Table, View
from bingo.wording.chances import mean, mean_figure, uncertainty
from bingo.wording.numbers import amount, counted, exactly

TABLE_CROWDS = (1, 5, 20, 50, 200, 1_000, 10**6, WORLD_PEOPLE, WORLD_PEOPLE * 10**7)
QUANTILES = (0.01, 0.1, 0.5, 0.9, 0.99)


@dataclass(frozen=True)
class ByCrowd(View):
    """The view of a game's length against the size of its crowd."""

    comparison: Comparison

    @classmethod
    def read(cls, reader: Reader) -> "ByCrowd":
        """The view at a link."""
        return cls(read_comparison(reader))

    def controls(self, link: ReadLink) -> Controls:
        return self.comparison.controls(link)

    def live_slider(self) -> Whole | None:
        return self.comparison.setup.live_crowd()

    def _charted(self) -> list[int]:
        """The crowds on the chart: up to where its curves go flat, or to the visitor's own."""
        top = max(max(flat_from(each.game), each.game.cards) for each in self.comparison.setups)
        powers = ceil(log10(top) - 1e-9)
        steps = (10, 20, 50) if powers < 7 else (10,)
        return decades(0, powers, steps)

    def _lengths(self, crowds: Iterable[int]) -> list[tuple[Series, dict[int, Odds]]]:
        """Each game's odds by crowd. A pin that differs only in its crowd is on the same curve."""
        setups = self.comparison.setups
        sizes = [*crowds, *(setup.game.cards for setup in setups)]
        found = {}
        for series, setup in zip(self.comparison.series, setups, strict=True):
            alone = setup.game.with_cards(1)
            if alone not in found:
                found[alone] = series, by_crowd(alone, sizes)
        called = names(setups[0], setups[1], crowd=False) if len(found) > 1 else ["average"]
        return [
            (replace(s, name=n, short=n.removeprefix("pinned: ")), by)
            for n, (s, by) in zip(called, found.values(), strict=True)
        ]

    def scene(self) -> Scene:
        charted, (ours, *pinned) = self._lengths(self._charted()), self.comparison.series
        tables, limit = (
            [by for _, by in self._lengths(TABLE_CROWDS)],
            limit_of(self.comparison.setup.game),
        )
        cards, pin = self.comparison.setup.game.cards, self.comparison.pin
        said, short = f"{counted(cards, 'card')}: {mean(ours.odds)}", mean_figure(ours.odds)
        marks = [Mark(float(cards), ours.odds.mean, said, short=short)]
        marks += (
            Mark(
                float(pin.game.cards),
                s.odds.mean,
                f"pinned: {mean(s.odds)}",
                s.colour,
                mean_figure(s.odds),
            )
            for s in pinned
            if pin
        )
        label = f"Games shorten as the crowd grows, from {mean(tables[0][1])} calls for one card."

        def row(n: int) -> list[str]:
            games = (
                [*(str(by[n].quantile(p)) for p in QUANTILES), mean_figure(by[n])]
                for by in tables
                if n in by
            )
            return [exactly(n), *map("/".join, zip(*games, strict=True))]

        listed = [n for n in tables[0] if n in (*TABLE_CROWDS, cards, pin and pin.game.cards)]
        header = ["Cards", *(f"{p:.0%}" for p in QUANTILES), "Average"]
        caption = (
            f"The call by which this share of games is over{' (this/pinned)' if tables[1:] else ''}"
        )
        table = Table(caption, header, map(row, listed), listed.index(cards))
        chart = ChartPanel(curves.crowds(charted, limit), label, marks)
        floor = f"No crowd brings it below **{mean(limit)}**." if limit and not pinned else ""
        error = uncertainty(
            *(odds for by in (*tables, *(by for _, by in charted)) for odds in by.values())
        )
        return self.comparison.scene([chart, table.panel()], floor).replace(uncertainty=error)

    def why(self) -> Explanation:
        lengths = self._lengths(TABLE_CROWDS)[0][1]
        return [
            "A game ends with its luckiest card, so more cards can only shorten it. But no crowd "
            f"can win before call {lengths[1].earliest}, so in the end more cards hardly help.",
            Formula("average = Σₓ P(nobody has won by call x)"),
            "The line is the average, and the band holds 8 games in 10.",
            f"The row for {amount(TABLE_CROWDS[-1])} is {amount(WORLD_PEOPLE)} people with 10 "
            "million cards each."
            if WORLD_PEOPLE in lengths
            else f"This game is played out with dealt cards, so it stops at {max(lengths):,}.",
            uncertainty(*lengths.values()),
        ]

    def table(self) -> Table:
        calls = (f"call_for_{100 * p:.0f}_percent" for p in QUANTILES)
        every = *TABLE_CROWDS, *self._charted()
        rows = (
            [name, n, *map(odds.quantile, QUANTILES), odds.mean, odds.mean_error, odds.method.value]
            for name, (_, lengths) in zip(("this", "pinned"), self._lengths(every), strict=False)
            for n, odds in lengths.items()
        )
        return Table("", ["game", "cards", *calls, "mean_calls", "standard_error", "method"], rows)
