"""The view of /cards that draws the counts against one of the card's sliders."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from math import ceil, log10

from bingo.cache import once
from bingo.cards import Card, Ticket
from bingo.counting import CardCount, count_cards
from bingo.dealing import deal
from bingo.effort import report
from bingo.figures import colours
from bingo.figures.sweeps import CountCurve, counts_along
from bingo.ui.controls import Controls, controls_in, setting
from bingo.ui.controls.game import variants
from bingo.ui.controls.game.pin import PREFIX
from bingo.ui.link import Reader, ReadLink, Whole
from bingo.ui.link.reading import Given, edited
from bingo.ui.messages.controls import MenuControl
from bingo.ui.messages.drawings import ChartPanel, Mark
from bingo.ui.messages.scene import Scene
from bingo.ui.pages.cards import panels, settings
from bingo.ui.pages.cards.counts import LAYOUTS
from bingo.ui.pages.cards.design import Design
from bingo.ui.pages.cards.settings import ALONG, AXES
from bingo.ui.scenes import Table, View
from bingo.wording.numbers import amount

MOST_POINTS = 15
"""The most values of a slider at which tickets are counted, since a large one takes a second."""
RULES = variants.LEAST, variants.MOST
"""The sliders for a column's numbers, which are tried only where the rows can stay the same."""
USUAL_AXES = variants.PER_ROW.name, variants.NUMBERS.name, variants.BALLS.name, variants.ROWS.name


@dataclass(frozen=True)
class Sweep:
    """A design with its sliders, any of which can be taken through its values."""

    design: Design
    sliders: ReadLink
    """The link of the same card, in the form in which it has all its sliders."""

    @classmethod
    def of(cls, given: Given) -> "Sweep":
        """The sweep of the design in a link. Strips are left out: it counts single cards."""
        design = Design.read(reader := Reader(edited(given, {variants.STRIPS.name: None})))
        return cls(design, settings.adjustable(reader.finish(), design.card)[0])

    def _values(self, field: Whole) -> list[int]:
        """The values of a slider at which to count, with the one that it has."""
        reading = self.sliders.used[field.name]
        now = reading.field
        assert isinstance(now, Whole)
        # A count peaks along every slider but Balls, so those are tried at each value.
        stops = now.stops if field is variants.BALLS else range(now.most + 1)
        values = [n for n in stops if now.least <= n <= now.most]
        if isinstance(self.design.card, Ticket):
            values = values[:: ceil(len(values) / MOST_POINTS) or 1] + values[-1:]
        return sorted({*values, reading.value})

    def along(self, field: Whole) -> dict[int, CardCount]:
        """The counts at each value of a slider, just as moving that slider would give them."""
        values, found = self._values(field), {}
        for done, value in enumerate(values):
            report(done / len(values))
            reader = Reader(edited(self.sliders.given, {field.name: str(value)}))
            card = Design.read(reader).card
            is_forced = field in RULES and card.numbers != self.design.card.numbers
            if reader.reading(field) and reader.value(field) == value and not is_forced:
                found[value] = count_cards(card)
        return found


def _trend(counts: Mapping[int, int], name: str, slider: str) -> str:
    """A sentence on where along a slider a count is greatest."""
    most, values = max(counts.values()), list(counts)
    peaks = [value for value in values if counts[value] == most]
    if len(values) == 1:
        return f"On this card, {slider} can only be {values[0]:,}."
    if peaks == values:
        return f"{slider} makes no difference to the {name.lower()}."
    where = f"{peaks[0]:,}" if len(peaks) == 1 else f"{peaks[0]:,} to {peaks[-1]:,}"
    if peaks == values[-1:]:
        return f"{name} peak at the curve’s end, with {slider} at {where}: **{amount(most)}**."
    return f"{name} are most numerous with {slider} at **{where}**: {amount(most)}."


@dataclass(frozen=True)
class CountsAlong(View):
    """The view of a design's counts against one of its sliders."""

    card: Card
    sweep: Sweep
    pin: Sweep | None
    axis: Whole
    printed: bool
    has_why = False

    @classmethod
    def read(cls, reader: Reader) -> "CountsAlong":
        """The view at a link."""
        card, given, pin = Design.read(reader).card, reader.link.given, None
        if Design.read_pin(reader):
            pin = Sweep.of(
                {n.removeprefix(PREFIX): t for n, t in given.items() if n.startswith(PREFIX)}
            )
        sweep = Sweep.of(given)
        fitting = {n for n, each in sweep.sliders.used.items() if isinstance(each.field, Whole)}
        fitting -= {field.name for field in RULES if not reader.reading(field)}
        usual = next(name for name in USUAL_AXES if name in fitting)
        along = reader.read(ALONG, default=usual, unfit=frozenset(AXES.keys() - fitting))
        return cls(card, sweep, pin, AXES[along], reader.read(settings.COUNT) == "printed")

    def controls(self, link: ReadLink) -> Controls:
        usual = settings.controls_for(link, self.card, top=[setting(link, ALONG, kind=MenuControl)])
        moved = [each for each in controls_in(link, usual.side) if each.id == self.axis.name]
        return replace(usual, projected=moved)

    def _named(self, counts: Mapping[int, CardCount]) -> dict[str, dict[int, int]]:
        """The curves by name, with the one that the visitor counts first."""
        sets = {"Number sets": {n: each.number_sets for n, each in counts.items()}}
        printed = {"Printed cards": {n: each.printed for n, each in counts.items()}}
        layouts = {n: each.layouts for n, each in counts.items()}
        both = printed | sets if self.printed else sets | printed
        return both | ({LAYOUTS: layouts} if max(layouts.values()) > 1 else {})

    @once
    def _curves(self) -> list[CountCurve]:
        shades = colours.MAIN, colours.CONTEXT, colours.CONTEXT
        named = zip(self._named(self.sweep.along(self.axis)).items(), shades, strict=False)
        curves = [
            CountCurve(name, shade, counts, "dot" if name == LAYOUTS else "solid")
            for (name, counts), shade in named
        ]
        if self.pin and self.pin.sliders.applies(self.axis):
            counts, *_ = self._named(self.pin.along(self.axis)).values()
            curves.append(CountCurve("pinned", colours.SECOND, counts, "dash"))
        return curves

    def _mark(self, sweep: Sweep, name: str, colour: str) -> Mark:
        count, value = sweep.design.count(self.printed), sweep.sliders.value(self.axis)
        return Mark(value, log10(count), f"{name}: {amount(count)}", colour, name)

    def scene(self) -> Scene:
        design, ours, pin = self.sweep.design, self._curves[0], self.pin
        slider = self.sweep.sliders.used[self.axis.name].field.label
        lines = [_trend(ours.counts, ours.name, f"“{slider}”")]
        marks = [self._mark(self.sweep, "this card", colours.YOURS)]
        if pin:
            lines.append(design.against(pin.design, self.printed))
        if pin and pin.sliders.applies(self.axis):
            marks.append(self._mark(pin, "pinned", colours.SECOND))
        label = f"The counts against “{slider}”, on a log scale."
        return Scene(
            design.said(self.printed),
            lines,
            [ChartPanel(counts_along(self._curves, slider), label, marks)],
            f"{design.about}, by {slider.lower()}",
            uncertainty="",
            card=panels.sample(design.card, deal(design.card, 1, seed=1)[0], headed=False),
            aside="These are the counts of single tickets." if self.card.strip_size > 1 else "",
        )

    def table(self) -> Table:
        rows = ([curve.name, *point] for curve in self._curves for point in curve.counts.items())
        return Table("", ["count", self.axis.name, "value"], rows)
