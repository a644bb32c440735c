"""The Fit my time view for a whole programme."""

from dataclasses import dataclass, replace

from bingo.ui.controls import Controls, button, game
from bingo.ui.hosting.plan import END, FIT, PROGRAMME, SECONDS
from bingo.ui.link import Reader, ReadLink
from bingo.ui.messages.scene import Scene
from bingo.ui.pages.plan import suggestions
from bingo.ui.pages.plan.night import WholeNight
from bingo.ui.pages.plan.solve import PACES, Solve
from bingo.wording.numbers import DAY, duration

USUAL_MINUTES = 120


@dataclass(frozen=True)
class FitNight(WholeNight):
    """The view that finds the changes with which a night just fills its time."""

    question = Solve.question

    @classmethod
    def read(cls, reader: Reader) -> "FitNight":
        """The view at a link.

        The night must end two hours after its start, unless an end is given.
        """
        night = super().read(reader)
        assert isinstance(night, cls)
        usual = (night.start + USUAL_MINUTES) % DAY
        return replace(night, end=reader.read(END, default=usual, start=night.start))

    @property
    def _spare(self) -> float:
        assert self._deadline
        return self._deadline.spare

    def controls(self, link: ReadLink) -> Controls:
        side = [FIT, self._start(link), END, SECONDS, game.PLAYERS, game.EACH]
        if not self._deadline:
            return self._controls(link, side, [])
        setup, late, seconds = self.setup, self._spare < 0, self._deadline.seconds_per_call()
        fills = not late and seconds in PACES and seconds > link.value(SECONDS)
        slower = button("slower", f"Call every {seconds} seconds", {SECONDS.name: str(seconds)})
        others = suggestions.best(
            link,
            lambda other: -FitNight.read(other)._spare,
            easier=suggestions.easier_programmes(setup, link.used[PROGRAMME.name].requested)
            if late
            else {},
            resize=suggestions.card_sizes(link, setup),
            more=suggestions.more_cards(setup) if late else {},
        )
        return self._controls(
            link, side, [*self._remedies(link), slower if fills else None, *others]
        )

    def scene(self) -> Scene:
        scene = super().scene()
        if not self._deadline:
            return scene
        minutes = duration(max(1, round(abs(self._spare))))
        headline = (
            f"It needs **{minutes} more**"
            if self._spare < 0
            else f"It **fits**, with {minutes} to spare"
        )
        return scene.replace(headline=headline if not 0 <= self._spare < 1 else "It **just fits**")
