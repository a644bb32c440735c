"""The Fit my time view for a host's own list. The list and the prizes stay as they are."""

from dataclasses import dataclass

from bingo.planning import Party
from bingo.planning.fitting import as_several_games
from bingo.planning.night import Pace
from bingo.ui.controls import Control, Row, button
from bingo.ui.controls.game import pattern_picker
from bingo.ui.hosting import programme
from bingo.ui.hosting.plan import CLAIM, GAP, NIGHT, PRIZES, PROGRAMME
from bingo.ui.link import ReadLink
from bingo.ui.messages.scene import Formula
from bingo.ui.pages.plan.solve import Solve
from bingo.ui.scenes import VIEW, Explanation
from bingo.wording.chances import mean_in_full, uncertainty, usual_calls
from bingo.wording.numbers import counted, duration


@dataclass(frozen=True)
class KeepList(Solve):
    """The view that fits the pace, the way to win or the number of games to a length of time."""

    stated = frozenset([*Solve.stated, "words", "list", "prizes"])

    def _several_games(self, link: ReadLink) -> Control | None:
        """The button that makes a night of as many games as fit."""
        party = self.party
        stages = programme.patterns_for(self.setup, link.read(pattern_picker.DIAGONALS))
        stage = next((id for id, way in stages.items() if way == self.setup.pattern), None)
        if not stage or party.prizes != link.value(PRIZES):
            return None
        pace = Pace(party.minutes(1), link.read(CLAIM) / 60, link.read(GAP), 0)
        prizes = as_several_games(party, pace, party.minutes(self.target.calls), self.target.chance)
        text = PROGRAMME.write(tuple(((stage, count),) for count in prizes))
        how = f"sharing the {party.prizes:,} prizes" if party.prizes > 1 else "with a prize each"
        changes = {VIEW: "night", NIGHT.name: "1", PROGRAMME.name: text}
        return button("games", f"Play {len(prizes)} games, {how}", changes) if prizes else None

    def _advice(self, link: ReadLink) -> Row:
        return [
            *self._other_ways(link),
            *([self._several_games(link)] if self._fits else self._allow()),
        ]

    @property
    def _fits(self) -> bool:
        return self.target.lateness(self.party.last_prize()) <= 0

    def _shown(self) -> Party:
        return self.party

    def _verdict(self) -> tuple[str, str, str]:
        needed = self.target.calls_needed(self.party.last_prize())
        gap = duration(self.party.minutes(abs(self.target.calls - needed)))
        headline = f"It **fits**, with {gap} to spare" if self._fits else f"It needs **{gap} more**"
        return headline, f"With your {self._balls} and {counted(self.party.prizes, 'prize')},", ""

    def _within(self) -> str:
        return ""

    def _uncertainty(self) -> str:
        return uncertainty(self.party.last_prize())

    def why(self) -> Explanation:
        odds = self.party.last_prize()
        return [
            "Your list and prizes stay as they are. Each button is one other change that comes "
            "closer to your time without going over it.",
            Formula(f"calls = minutes × 60 ÷ {self.party.seconds_per_call:g}"),
            f"In calls, you have {self.target.calls:g}. This game averages {mean_in_full(odds)}, "
            f"and usually takes {usual_calls(odds)}.",
            self._uncertainty(),
        ]
