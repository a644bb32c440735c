"""The Fit my time view, which finds the balls or cards that give a game the length wanted."""

from contextlib import suppress
from dataclasses import dataclass, replace
from math import ceil, floor

from bingo.cache import once
from bingo.figures import curves
from bingo.limits import MAX_BALLS, MAX_ITEMS, BadInput
from bingo.odds import Odds
from bingo.planning import Party
from bingo.planning.solving import Solution, Target, solve_balls, solve_cards
from bingo.rounding import round_down, round_up
from bingo.ui.controls import Control, Controls, Row, button, game, group, setting
from bingo.ui.controls.game import Setup, pattern_picker, variants
from bingo.ui.hosting import plan as settings
from bingo.ui.hosting import steps
from bingo.ui.hosting.plan import AIM, CHANCE, SECONDS, SOLVE, TIME, UNIT, UNTIL
from bingo.ui.link import Changes, Reader, ReadLink
from bingo.ui.messages.drawings import ChartPanel, Mark
from bingo.ui.messages.scene import Formula, Scene
from bingo.ui.pages.plan import suggestions
from bingo.ui.scenes import VIEW, Explanation, Table, View
from bingo.wording.chances import chance_by, mean_in_full, uncertainty, usual_calls
from bingo.wording.numbers import capital, counted, duration, exactly, listed

HALL, PACES = 1_000, range(2, 61)
"""The most cards each that a host could hand out, and the seconds a call that one could keep."""
ROUNDED = "The odds are exact, but the answer is rounded up to three digits."


@dataclass(frozen=True)
class Solve(View):
    """The view that finds the balls or cards for a length of time."""

    setup: Setup
    party: Party
    target: Target
    for_balls: bool
    in_minutes: bool
    stages: bool
    question = "What fits my time?"
    stated = frozenset(["stages", "came"])

    @classmethod
    def read(cls, reader: Reader) -> "Solve":
        """The view at a link."""
        setup = settings.read_setup(reader)
        party, unit = settings.read_party(reader, setup), reader.read(UNIT)
        time = reader.read(
            TIME, label=f"{UNIT.options[unit]} you have", seconds=60 if unit == "minutes" else 0
        )
        is_list = setup.variant is variants.VARIANTS["list"]
        movable = is_list or (bool(reader.reading(variants.BALLS)) and setup.card.strip_size == 1)
        name = "Keep my list" if setup.words else "Find list size" if is_list else "Find balls"
        options = {**SOLVE.options, "balls": name}
        only_cards = {} if movable else {"default": "cards", "unfit": frozenset(["balls"])}
        find = reader.read(SOLVE, options=options, **only_cards)
        if party.prizes > 1 and reader.read(UNTIL) == "first":
            party = replace(party, prizes=1)
        chance = reader.read(CHANCE) / 100 if reader.read(AIM) == "chance" else None
        calls = time if unit == "calls" else party.calls_in(time)
        stages = settings.read_stages(reader, setup)
        return cls(setup, party, Target(calls, chance), find == "balls", unit == "minutes", stages)

    def _other_ways(self, link: ReadLink) -> list[Control]:
        """The buttons that fit the game as it stands to the time, by its pace or its way to win."""
        patterns, sizes = suggestions.patterns(self.setup), suggestions.card_sizes(link, self.setup)
        others = list(suggestions.best(link, _lateness, repattern=patterns, resize=sizes))
        if seconds := self._pace():
            label = f"Call every {counted(seconds, 'second')}"
            others.insert(0, button("pace", label, {SECONDS.name: str(seconds)}))
        return others

    def _allow(self) -> list[Control]:
        """The button that allows the time that the game needs."""
        time = self._time_needed()
        label = f"Allow {duration(time) if self.in_minutes else counted(int(time), 'call')}"
        return [button("allow", label, {TIME.name: TIME.write(time)})] if time <= TIME.most else []

    @property
    def _balls(self) -> str:
        """The balls of the game as it stands, in words."""
        variant = self.setup.variant
        return counted(self.setup.card.total_balls, variant.noun, variant.nouns)

    def _advice(self, link: ReadLink) -> Row:
        """The buttons that take the answer or another way to fit.

        Those that keep the balls say how many there are, as no slider does.
        """
        use = button("use", "Plan with this", self._use(), primary=True)
        others = self._other_ways(link) + (
            [] if self._found.meets or self._already else self._allow()
        )
        if self.for_balls and others:
            others = [group("others", f"Or keep {self._balls}, and", others, titled=True)]
        return [use if self._found.meets else None, *others]

    def controls(self, link: ReadLink) -> Controls:
        fit = settings.FIT if link.text(settings.FIT) or link.text(settings.PROGRAMME) else None
        side = [fit, SOLVE, setting(link, TIME, tone="yours"), game.PLAYERS, SECONDS]
        more: Row = [settings.PRIZES, UNIT, *link.applying(UNTIL), AIM, *link.applying(CHANCE)]
        more = [*more, game.EACH, *link.applying(settings.STAGES)]
        advice: Row = []
        with suppress(BadInput):  # The scene meets the same refusal, and says it.
            advice = self._advice(link)
        balls = [] if self.for_balls else link.applying(variants.BALLS)
        return self.setup.controls(
            link, side, [*more, *balls], answer=advice, steps=steps.links(link, "plan")
        )

    @once
    def _found(self) -> Solution:
        if not self.for_balls:
            return solve_cards(self.party, self.target)
        is_list = self.setup.variant is variants.VARIANTS["list"]
        return solve_balls(self.party, self.target, most=MAX_ITEMS if is_list else MAX_BALLS)

    @property
    def _value(self) -> int:
        value = self._found.value
        return self.setup.with_balls_called(value) if self.for_balls else value

    @property
    def _each(self) -> int:
        """The number of cards that each player needs for the crowd to hold enough."""
        return max(self.setup.each, -(-self._value // self.setup.players))

    def _shares(self) -> str:
        """A sentence on the cards each, if a host could hand out so many."""
        if self.for_balls or self._value > HALL * self.setup.players:
            return ""
        players = counted(self.setup.players, "player")
        return f"For {players}, that takes **{self._each:,} each**."

    def _use(self) -> Changes:
        """The changes that open one game with the answer. The players stay as they are."""
        if self.for_balls:
            return {VIEW: None, variants.BALLS.name: str(self._value)}
        return {VIEW: None, game.EACH.name: str(self._each)}

    @property
    def _fits(self) -> bool:
        """Whether the game is in time as it stands."""
        late = self.target.lateness(self.party.last_prize())
        return late < 0 or (late == 0 and self._found.meets)

    def _time_needed(self) -> float:
        """The time that the game needs as it stands, in the visitor's unit.

        It is rounded up to whole calls or minutes, or to half minutes below ten.
        """
        calls = self.target.calls_needed(self.party.last_prize())
        minutes = self.party.minutes(calls)
        step = 0.5 if minutes < 10 else 1
        return step * round_up(minutes / step) if self.in_minutes else round_up(calls)

    def _pace(self) -> int | None:
        """The seconds a call with which the game as it stands fills the time.

        It is None if a host could not keep that pace, if it is the pace already, or if the time is
        given in calls.
        """
        now, needed = self.party.seconds_per_call, self.target.calls_needed(self.party.last_prize())
        seconds = round_down(now * self.target.calls / needed)
        return seconds if self.in_minutes and seconds in PACES and seconds != now else None

    @property
    def _already(self) -> bool:
        """Whether the game fits already, so that nothing need change.

        More cards would only shorten it, and a list has a limit on its size.
        """
        return self._fits and not (self.for_balls and self._found.meets)

    def _shown(self) -> Party:
        if self._already:
            return self.party
        changed = self.party.with_balls if self.for_balls else self.party.with_cards
        return changed(self._found.value)

    def _verdict(self) -> tuple[str, str, str]:
        """The headline, any words that lead up to the game that is drawn, and the advice."""
        found, variant, cards = self._found, self.setup.variant, self.setup.game.cards
        noun, nouns = (variant.noun, variant.nouns) if self.for_balls else ("card", "cards")
        value = counted(self._value, noun, nouns)
        answer = f"about **{value}**" if found.rounded else f"**{value}**"
        if self._already:
            fewer = f"As few as {answer} would do." if found.value < cards else ""
            advice = fewer if found.meets else "There is time to spare."
            return "It **already fits**", f"With {counted(cards, 'card')},", advice
        if found.meets:
            return (
                capital(answer),
                "Then",
                "That is the limit here." if found.capped else self._shares(),
            )
        limit = f" up to {exactly(self._value)}" if found.capped else ""
        best = f"Even with {value}," if self.for_balls else "At best,"
        ways_out = (
            "more time",
            variant.has_patterns and "an easier way to win",
            self._pace() and "quicker calls",
        )
        advice = f"It needs {listed((way for way in ways_out if way), 'or')}."
        if not self.for_balls and self.target.chance is None and not found.capped:
            least = f"the average never falls below **{mean_in_full(found.odds)} calls**"
            time = f"there is time for {self.target.calls:.4g}"
            miss = "only approaches that" if self.target.lateness(found.odds) == 0 else time
            return "It **cannot fit**", "", f"No crowd is enough: {least}, and {miss}. {advice}"
        return "It **cannot fit**", f"No number of {nouns}{limit} can do it. {best}", advice

    def _within(self) -> str:
        """The words before a chance that is only the best that could be found."""
        return "" if self._found.meets or self._already else "at most "

    def _chance(self, odds: Odds) -> str:
        if self.target.chance is None:
            return ""
        call = floor(self.target.calls)
        bound = self._within() if odds.supports(call) else ""
        within = f"{counted(call, 'call')} ({duration(self.party.minutes(call))})"
        return f"The chance to finish within {within} is {bound}**{chance_by(odds, call)}**."

    def scene(self) -> Scene:
        setup, party, (headline, opening, advice) = self.setup, self._shown(), self._verdict()
        odds, event = party.last_prize(), "last prize" if party.prizes > 1 else "first bingo"
        others = {"first bingo": party.first_win()} if party.prizes > 1 else {}
        later = party.later_stages() if self.stages else {}
        others |= {
            pattern_picker.name_of(way, party.game.card): each for way, each in later.items()
        }
        after, call = duration(party.minutes(odds.mean)), f"{odds.mean:.0f}"
        lines = [
            opening and f"{opening} the {event} comes after **{after}**, at about call **{call}**.",
            self._chance(odds),
            *(f"{capital(n)}: **{duration(party.minutes(o.mean))}**." for n, o in others.items()),
            advice,
        ]
        balls, wanted = party.game.card.total_balls, party.minutes(self.target.calls)
        calls = max(balls, min(ceil(1.03 * self.target.calls), 3 * balls))
        figure = curves.in_minutes(
            {event: odds} | others, calls, party.minutes(1), [self.target.calls]
        )
        marks = [Mark(wanted, None, f"you have {duration(wanted)}")]
        chart = ChartPanel(figure, f"The chance of the {event} by each minute.", marks)
        about = f"{setup.variant.name}, {setup.way}, to last {duration(wanted)}"
        error = uncertainty(odds, *others.values()) or self._uncertainty()
        return Scene(headline, lines, [chart], about, error, setup.winning_card, setup.caveat)

    def _uncertainty(self) -> str:
        rounded = self._found.rounded and self._found.meets
        return uncertainty(self._shown().last_prize()) or (ROUNDED if rounded else "")

    def why(self) -> Explanation:
        found = self._found
        odds = found.odds if found.meets else self._shown().last_prize()
        game = f"With {self._value:,} it" if found.meets else "This game"
        return [
            "A game gets longer with more to call, and shorter with more cards. So we try values "
            "on both sides of your time, and close in on the best.",
            Formula(f"calls = minutes × 60 ÷ {self.party.seconds_per_call:g}"),
            f"In calls, you have {self.target.calls:g}. {game} averages "
            f"{mean_in_full(odds)}, and usually takes {usual_calls(odds)}.",
            self._uncertainty(),
        ]

    def table(self) -> Table:
        party = self._shown()
        balls = self.setup.with_balls_called(party.game.card.total_balls)
        value = {"balls": lambda _: balls, "cards": lambda _: party.game.cards}
        return Table.by_call({"": party.last_prize()}, minutes=party.minutes, **value)


def _lateness(reader: Reader) -> float:
    view = Solve.read(reader)
    return view.target.lateness(view.party.last_prize())
