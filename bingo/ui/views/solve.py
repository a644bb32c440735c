"""Solving backwards, on /plan."""

from dataclasses import replace
from math import floor

from bingo import Grid
from bingo.planning import Party
from bingo.planning.solving import Solution, Target, solve_balls, solve_cards
from bingo.ui.kit import text
from bingo.ui.kit.frame import Frame
from bingo.ui.kit.waiting import progress
from bingo.ui.link.fields import Choice, Real
from bingo.ui.scenario import Scenario
from bingo.wording import numbers as words

UNIT = Choice("unit", "Counted in", "minutes", {"minutes": "minutes", "calls": "calls"})
AIM = Choice("aim", "Aim", "mean", {"mean": "On average", "chance": "Finish in time"})
UNTIL = Choice("until", "Until", "last", {"last": "The last prize", "first": "The first bingo"})


def show(frame: Frame, scenario: Scenario, party: Party) -> None:
    controls = frame.here.grid("solve")
    time = controls.typed(Real("time", "I have", 5, 0.1, 10_000))
    calls = time if controls.choice(UNIT) == "calls" else party.calls_in(time)
    nouns = {"balls": scenario.game.noun} if isinstance(party.card, Grid) else {}
    nouns["cards"] = "card"
    options = {name: f"How many {noun}s?" for name, noun in nouns.items()}
    knob = controls.choice(Choice("solve", "Find", next(iter(nouns)), options))
    if party.prizes > 1 and controls.choice(UNTIL) == "first":
        party = replace(party, prizes=1)
    target = Target(calls)
    if controls.choice(AIM) == "chance":
        target = Target(
            calls, controls.typed(Real("chance", "In this % of games", 90, 0.01, 99.99)) / 100
        )

    with progress("Closing in…") as bar:
        found = (solve_balls if knob == "balls" else solve_cards)(party, target, bar)
    _answer(party, target, found, nouns[knob], scenario.caveat)

    changes = {"balls": str(found.value)}
    if knob == "cards":
        players, spare = divmod(found.value, scenario.each)
        crowd = (found.value, 1) if spare else (players, scenario.each)
        changes = dict(zip(("players", "each"), map(str, crowd), strict=True))
    if found.meets:
        frame.here.button("Plan with this", changes, clears=["view", "call"], primary=True)


def _answer(party: Party, target: Target, found: Solution, noun: str, caveat: str) -> None:
    odds, value = found.odds, words.counted(found.value, noun)
    event = "last prize goes" if party.prizes > 1 else "first bingo comes"
    average = (
        f"the {event} on call **{words.mean(odds, 3)}** on average, after "
        f"{words.duration(party.minutes(odds.mean))}. It usually takes {words.usual_calls(odds)}."
    )
    in_time = ""
    if target.chance is not None:
        call = floor(target.calls)
        in_time = (
            f"The chance to finish within {words.counted(call, 'call')} "
            f"({words.duration(party.minutes(call))}) is "
            f"{'' if found.meets else 'at most '}**{words.chance_by(odds, call)}**."
        )
    if found.meets:
        headline, opening = value if odds.exact else f"About {value}", f"With {value},"
        if found.capped:
            average += " That is the limit here."
    else:
        limit = f" up to {words.exactly(found.value)}" * found.capped
        headline, opening = f"No number of {noun}s{limit} can do it", f"The closest is {value}:"
    text.answer(headline, in_time, f"{opening} {average}", aside=f"{words.method(odds)} {caveat}")
