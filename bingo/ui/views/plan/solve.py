"""Fit my time: the balls or cards that give a game the length wanted."""

from contextlib import suppress
from dataclasses import dataclass, replace
from math import floor

from bingo.cache import once
from bingo.figures import curves
from bingo.figures.curves import Series
from bingo.limits import BadInput
from bingo.planning import Party
from bingo.planning.solving import Solution, Target, solve_balls, solve_cards
from bingo.ui.kit import (
    Controls,
    Formula,
    Mark,
    Scene,
    Table,
    View,
    Working,
    button,
    pictures,
    setting,
    waiting,
)
from bingo.ui.link import Changes, Link
from bingo.ui.views import game
from bingo.ui.views.game import Setup, variants
from bingo.ui.views.plan import settings
from bingo.ui.views.plan.settings import AIM, CHANCE, SOLVE, TIME, UNIT, UNTIL, VIEW
from bingo.wording.chances import chance_by, doubt, mean_in_full, usual_calls
from bingo.wording.numbers import counted, duration, exactly

ROUNDED = "The odds are exact, but the answer is rounded up to three digits."


@dataclass(frozen=True)
class Solve(View):
    setup: Setup
    party: Party
    target: Target
    for_balls: bool

    @classmethod
    def read(cls, link: Link, setup: Setup) -> "Solve":
        party, unit = settings.read_party(link, setup), link.read(UNIT)
        time = link.read(TIME, label=f"{UNIT.options[unit]} you have")
        movable = variants.BALLS.name in link.used and setup.card.strip_size == 1
        listed = setup.variant is variants.VARIANTS["list"]
        options = {**SOLVE.options, "balls": "Find list size" if listed else "Find balls"}
        only_cards = {} if movable else {"default": "cards", "unfit": frozenset(["balls"])}
        find = link.read(SOLVE, options=options, **only_cards)
        if party.prizes > 1 and link.read(UNTIL) == "first":
            party = replace(party, prizes=1)
        chance = link.read(CHANCE) / 100 if link.read(AIM) == "chance" else None
        calls = time if unit == "calls" else party.calls_in(time)
        return cls(setup, party, Target(calls, chance), find == "balls")

    def controls(self, link: Link) -> Controls:
        known, each = (game.PLAYERS, game.EACH) if self.for_balls else (variants.BALLS, None)
        side = [SOLVE, setting(link, TIME, tone="yours"), known, settings.SECONDS, settings.PRIZES]
        more, use = (UNIT, UNTIL, AIM, CHANCE, each), []
        with suppress(BadInput):  # The scene meets the same refusal, and says it.
            if self._found.meets:
                use = [button("use", "Plan with this", self._use(), primary=True)]
        return self.setup.controls(link, side, more, answer=use, foot=[VIEW])

    @once
    def _found(self) -> Solution:
        solve = solve_balls if self.for_balls else solve_cards
        return solve(self.party, self.target, waiting.report)

    @property
    def _value(self) -> int:
        value = self._found.value
        return self.setup.with_balls_called(value) if self.for_balls else value

    def _use(self) -> Changes:
        value, each = self._value, self.setup.each
        if self.for_balls:
            return {VIEW.name: None, variants.BALLS.name: str(value)}
        players, each = (value, 1) if value % each else (value // each, each)
        return {VIEW.name: None, game.PLAYERS.name: str(players), game.EACH.name: str(each)}

    def scene(self) -> Scene:
        setup, party, target, found = self.setup, self.party, self.target, self._found
        noun, nouns = (setup.variant.noun, setup.variant.nouns) if self.for_balls else ("card", "")
        odds, value = found.odds, counted(self._value, noun, nouns)
        event = "last prize" if party.prizes > 1 else "first bingo"
        headline, opening = f"About **{value}**" if found.rounded else f"**{value}**", "Then"
        if not found.meets:
            limit = f" up to {exactly(self._value)}" if found.capped else ""
            headline = f"No number of {nouns or 'cards'}{limit} can do it"
            opening = f"The closest is **{value}**:"
        lines = [
            f"{opening} the {event} comes at about call **{odds.mean:.0f}**, after "
            f"**{duration(party.minutes(odds.mean))}**. Usually it takes {usual_calls(odds)}."
        ]
        if target.chance is not None:
            call = floor(target.calls)
            bound = "at most " if odds.supports(call) and not found.meets else ""
            within = f"{counted(call, 'call')} ({duration(party.minutes(call))})"
            lines.append(
                f"The chance to finish within {within} is {bound}**{chance_by(odds, call)}**."
            )
        lines += ["That is the limit here."] if found.meets and found.capped else []

        balls = found.value if self.for_balls else setup.balls
        series, title = Series(event, odds), "Minutes from the first call"
        figure = curves.chances([series], balls, title, party.minutes(1))
        wanted = party.minutes(target.calls)
        marks = [Mark(wanted, None, f"you have {duration(wanted)}")]
        chart = pictures.chart(figure, f"The chance of the {event} by each minute.", marks)
        about = f"{setup.variant.name}, {setup.way}, to last {duration(wanted)}"
        return Scene(headline, lines, [chart], about, self._doubt())

    def _doubt(self) -> str:
        return doubt(self._found.odds) or (ROUNDED if self._found.rounded else "")

    def why(self) -> Working:
        odds = self._found.odds
        return [
            "A game gets longer with more to call, and shorter with more cards. So we try values "
            "on both sides of your time, and close in on the best.",
            Formula(f"calls = minutes × 60 ÷ {self.party.seconds_per_call:g}"),
            f"In calls, you have {self.target.calls:g}. This game averages {mean_in_full(odds)}.",
            self._doubt(),
        ]

    def table(self) -> Table:
        value = {"balls" if self.for_balls else "cards": lambda _: self._value}
        return Table.by_call({"": self._found.odds}, minutes=self.party.minutes, **value)
