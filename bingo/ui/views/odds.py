"""The sections of /odds."""

import streamlit as st

from bingo import calls_to_win
from bingo.figures import colours, curves
from bingo.figures.curves import Series
from bingo.limits import BadInput
from bingo.odds import Odds, textbook
from bingo.odds.crowds import by_crowd
from bingo.odds.results import Method
from bingo.ui.kit import text
from bingo.ui.kit.frame import Frame
from bingo.ui.kit.panel import Panel
from bingo.ui.kit.waiting import progress
from bingo.ui.link.fields import Switch, Whole
from bingo.ui.link.reading import PIN, PINNED, SCENARIO, Link
from bingo.ui.scenario import WORLD, Scenario, ask_scenario
from bingo.wording import numbers as words

TABLE_CROWDS = (1, 5, 20, 50, 200, 1_000, 10**6, WORLD, WORLD * 10**7)
CHART_CROWDS = (*TABLE_CROWDS, 2, 10**4, 10**5, 10**8, 10**13)
LOG = Switch("log", "Log scale", False)
TEXTBOOK = Switch("textbook", "Textbook formula", False)
QUANTILES = (0.01, 0.1, 0.5, 0.9, 0.99)
PIN_SHARE = 1 / 2  # Two games on one chart split the budget for estimates.


Pin = tuple[Scenario, Odds] | None


def _is_pinned(link: Link) -> bool:
    return not link.given.keys().isdisjoint(PINNED)


def read_pin(frame: Frame) -> Pin:
    if not _is_pinned(frame.link):
        return None
    hidden = Panel(frame.link.pinned(), None)
    try:
        pinned = ask_scenario(hidden, hidden)
        return pinned, pinned.odds(PIN_SHARE)
    except BadInput as error:
        frame.link.notes[PIN] = f"The pinned game is left out. {error}"
        return None


def answer(scenario: Scenario, odds: Odds, pin: Pin) -> None:
    opening = "Always" if odds.earliest == odds.latest else "Usually"
    text.answer(
        f"{opening} {words.usual_calls(odds)}",
        f"With {words.counted(scenario.cards, 'card')} in play, half of games are over by call "
        f"**{odds.quantile(0.5)}**. The average is **{words.mean(odds)}**.",
        f"Pinned ({pin[0].title}): usually **{words.usual_calls(pin[1])}**, average "
        f"{words.mean(pin[1])}."
        if pin
        else "",
        aside=f"{words.method(odds)} {scenario.caveat}",
    )


def _name(scenario: Scenario) -> str:
    return words.amount(scenario.cards) + (" card" if scenario.cards == 1 else " cards")


def by_call(frame: Frame, scenario: Scenario, odds: Odds, pin: Pin) -> None:
    field = Whole("call", "A winner by call", odds.quantile(0.5), 1, scenario.card.total_balls)
    call, verdict = frame.link.read(field), ""
    series = [Series(_name(scenario), odds)]
    if pin:
        series.append(Series("Pinned", pin[1], colours.YOURS, "dashdot"))
    if frame.link.read(TEXTBOOK):
        claim = textbook.textbook_odds(scenario.card, scenario.pattern, scenario.cards)
        verdict = textbook_verdict(scenario, odds, claim)
        series += [Series("Textbook", claim, colours.RIVAL, "dash")] if claim else []
    if scenario.cards > 1:
        alone = calls_to_win(scenario.card, scenario.pattern)
        series.append(Series("One card", alone, colours.CONTEXT, "dot"))
    curves.chances(frame, series, call, frame.link.read(LOG))

    frame.here.slider(field)
    chance = words.chance_by(odds, call, as_ratio=True)
    text.say(f"The chance of a winner by call {call} is **{chance}**.", verdict)
    tools = frame.here.row()
    tools.switch(LOG)
    tools.switch(TEXTBOOK)
    _keep(tools, odds)
    if why := frame.why():
        with why:
            _working(scenario, odds, call)


def textbook_verdict(scenario: Scenario, odds: Odds, claim: Odds | None) -> str:
    if claim is None:
        return "The textbook formula needs one card’s exact chance, and this pattern is too large."
    if textbook.independent(scenario.card, scenario.cards):
        return (
            "The textbook formula, 1 − (1 − F)ⁿ, is exactly right here: the cards are independent."
        )
    call = textbook.widest_gap(odds, claim)
    return (
        f"The textbook formula, 1 − (1 − F)ⁿ, averages **{claim.mean:.2f}** calls against "
        f"**{words.mean(odds, 2)}**. It is furthest off at call {call}: "
        f"{words.chance_by(claim, call)} against {words.chance_by(odds, call)}."
    )


def by_crowd_size(frame: Frame, scenario: Scenario, odds: Odds, pin: Pin) -> None:
    shown = [(Series("Mean", odds), scenario)]
    if pin:
        shown.append((Series("Pinned", pin[1], colours.YOURS, "dashdot"), pin[0]))
    with progress("Trying each crowd…") as bar:
        lengths = [
            (series, by_crowd(game.card, game.pattern, (*CHART_CROWDS, scenario.cards), bar))
            for series, game in shown
        ]
    curves.crowds(frame, lengths, scenario.cards)
    listed = {cards: each for cards, each in lengths[0][1].items() if cards in TABLE_CROWDS}
    text.table(
        "The call by which a winner has this chance",
        ["Cards", *(f"{p:.0%}" for p in QUANTILES), "Mean"],
        ([words.amount(n), *map(o.quantile, QUANTILES), words.mean(o)] for n, o in listed.items()),
    )
    if WORLD in listed:
        text.small(f"The last row is {words.amount(WORLD)} people with 10 million cards each.")
    else:
        text.small("This game is played out with dealt cards, so the crowd stops at 10,000.")
    _keep(frame.here.row(), odds)


def _working(scenario: Scenario, odds: Odds, call: int) -> None:
    card, cards = scenario.card, scenario.cards
    alone = textbook.one_card_chance(card, scenario.pattern, call)
    if alone is not None and textbook.independent(card, cards):
        digits = textbook.to_many_digits(alone, cards)
        text.say(
            f"One card has won by call {call} with some chance F. Cards on one pool are "
            "independent, so the game goes on only if every one of them has missed."
        )
        if not scenario.game.has_patterns:
            numbers, balls = card.numbers, card.total_balls
            st.latex(rf"F = \binom{{{call}}}{{{numbers}}} \Big/ \binom{{{balls}}}{{{numbers}}}")
        st.latex(rf"P = 1 - (1 - F)^{{{cards}}}")
        text.say(
            f"To {textbook.DIGITS} digits:",
            f"**F** = {words.long_decimal(digits.one_card)}",
            f"**P** = {words.long_decimal(digits.won)}",
            f"**1 − P** = {words.long_decimal(digits.waiting)}",
        )
        return
    if odds.method is Method.PLAYED:
        text.say(
            "No exact sum is within reach for this game, so cards were dealt and "
            f"{odds.samples:,} games played. The curve is the share that had ended by each call, "
            "and its band is two standard errors wide on each side."
        )
        return
    text.say(
        "A run of calls in one column helps every card at once, so cards are independent only once "
        f"we know c, how the {call} calls fell among the columns. With w(c) the chance of that "
        "spread, and q(c) one card’s chance to have won with it:"
    )
    st.latex(rf"P = \sum_c w(c)\,\bigl(1 - (1 - q(c))^{{{cards}}}\bigr)")
    if odds.exact:
        text.say(f"Summed over every spread, P = **{odds.by(call):.10g}**.")
    else:
        text.say(
            f"There are too many spreads to list, so {odds.samples:,} orders of the balls were "
            f"sampled, with q exact along each: P = **{words.chance_by(odds, call)}**."
        )


def _keep(panel: Panel, odds: Odds) -> None:
    """Two ways to keep this answer: beside the next one, or as a file."""
    if _is_pinned(panel.link):
        panel.button("Unpin", clears=PINNED, key="pin")
    else:
        pins = {PIN + name: value for name, value in panel.link.only(SCENARIO).items()}
        panel.button("Pin to compare", pins, key="pin")
    calls = range(1, odds.latest + 1)
    text.download(
        "odds",
        ["call", "chance_by", "chance_on", "standard_error", "method"],
        lambda: ([x, odds.by(x), odds.on(x), odds.error(x), odds.method.value] for x in calls),
        panel.where,
    )
