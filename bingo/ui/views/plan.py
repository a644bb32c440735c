"""The evening and the jackpot, on /plan."""

from collections.abc import Mapping

import streamlit as st

from bingo.figures import colours
from bingo.figures import parts as charts
from bingo.limits import MAX_DEALT, MAX_WINNERS
from bingo.odds import Odds
from bingo.planning import LONG_GAME_MINUTES, Party, Pitfall
from bingo.ui.kit import text
from bingo.ui.kit.frame import Frame
from bingo.ui.kit.panel import Panel, decades, ladder
from bingo.ui.link.fields import Switch, Whole
from bingo.ui.scenario import Scenario
from bingo.ui.ways import name_of
from bingo.wording import numbers as words

PRIZE_STOPS = ladder(range(1, 21), (25, 30, 40), decades(1, 3))
SECOND_STOPS = ladder(range(1, 16), range(15, 61, 5), (75, 90, 120, 180, 300))
PITFALLS = {
    Pitfall.EVERYONE_WINS_TOGETHER: "Everyone wins together, on the same call. Use more {noun}s "
    "than a card holds, or play for a line.",
    Pitfall.USUALLY_SHARED: "The first win is usually shared. More {noun}s or fewer cards would "
    "give a single winner more often.",
    Pitfall.NEARLY_EVERYTHING_CALLED: "Nearly every {noun} is called before anyone wins. An easier "
    "pattern would end sooner.",
    Pitfall.CARDS_MUST_REPEAT: "There are more cards in play than different cards, so some must be "
    "the same.",
    Pitfall.VERY_LONG: f"One game takes over {LONG_GAME_MINUTES} minutes. Try fewer {{noun}}s, an "
    "easier pattern or quicker calls.",
}


def ask_party(main: Panel, scenario: Scenario) -> Party:
    prizes = main.slider(Whole("prizes", "Prizes", 1, 1, MAX_WINNERS), PRIZE_STOPS)
    seconds = main.slider(Whole("seconds", "Seconds per call", 10, 1, 3_600), SECOND_STOPS)
    return Party(scenario.card, scenario.pattern, scenario.cards, prizes, seconds)


def _when(party: Party, odds: Odds) -> str:
    minutes = words.durations(*map(party.minutes, words.usual(odds)))
    return (
        f"after **{words.duration(party.minutes(odds.mean))}**, on call **{words.mean(odds)}** on "
        f"average. Usually it takes {words.usual_calls(odds)} ({minutes})."
    )


def _sharing(party: Party) -> list[str]:
    if party.cards == 1:
        return []
    if Pitfall.EVERYONE_WINS_TOGETHER in party.pitfalls():
        return ["The first win is **always shared**, so every card needs a prize."]
    return [
        f"The first win is shared in **{words.shared(party.ties())}** of games.",
        _spares(party),
    ]


def _spares(party: Party) -> str:
    if party.prizes == party.cards:
        return "You need **no spare prizes**: there is one for every card."
    spares = party.spares()
    if spares is None:
        return f"Spare prizes are worked out for up to {MAX_DEALT:,} cards."
    covered = words.estimated(spares.covered, spares.covered_error)
    if spares.enough == party.prizes:
        return f"You need **no spare prizes** in {covered} of games."
    short = words.estimated(spares.short, spares.short_error)
    return (
        f"Bring **{words.counted(spares.enough - party.prizes, 'spare prize')}**: having "
        f"{spares.enough:,} covers {covered} of games."
    ) + f" With only {party.prizes:,} you run short in {short}." * (party.prizes > 1)


def evening(frame: Frame, scenario: Scenario, party: Party) -> None:
    switch = Switch("stages", "Play on: one line, two lines, full card", False)
    staged = scenario.game.has_patterns and frame.link.read(switch)
    with st.spinner("Working out this game…"):
        first, last, sharing = party.first_win(), party.last_prize(), _sharing(party)
        stages = (
            {name_of(way, party.card): o for way, o in party.stages().items()} if staged else {}
        )
    text.answer(
        f"First bingo after about {words.duration(party.minutes(first.mean))}",
        f"The first bingo comes {_when(party, first)}",
        f"The last of {party.prizes:,} prizes goes {_when(party, last)}"
        if party.prizes > 1
        else "",
        *sharing,
        aside=f"Prizes are counted per winning card. {scenario.caveat} "
        + ("" if first.exact else words.method(first)),
    )
    text.notes(PITFALLS[pitfall].format(noun=scenario.game.noun) for pitfall in party.pitfalls())

    events = {} if name_of(party.pattern, party.card) in stages else {"First bingo": first}
    events |= stages | ({"Last prize": last} if party.prizes > 1 else {})
    events = dict(sorted(events.items(), key=lambda event: event[1].mean))
    _timeline(frame, party, events)
    if scenario.game.has_patterns:
        frame.here.switch(switch)
    if stages:
        text.table(
            "Counted from the first call",
            ["Stage", "Average call", "Usually"],
            ([name, words.mean(odds), words.usual_calls(odds)] for name, odds in stages.items()),
        )
    if why := frame.why():
        with why:
            _working(party)
    text.download(
        "plan",
        ["event", "mean_calls", "standard_error", "usually_from", "usually_to", "mean_minutes"],
        lambda: (
            [name, o.mean, o.mean_error, *words.usual(o), party.minutes(o.mean)]
            for name, o in events.items()
        ),
    )


def _working(party: Party) -> None:
    text.say(
        f"Cards are dealt at random, {words.exactly(party.cards)} in all, and calls go on until "
        f"the number that have won reaches {party.prizes:,}. “Usually” covers the middle 80% of "
        "games; on the timeline that is the bar, and the dot is the average.",
        f"Minutes are calls × {party.seconds_per_call:g} seconds, without pauses to check a card. "
        "Cards that win on the same call all get a prize, which is why spares help.",
        "Spare prizes come from simulated games. ± is one standard error.",
    )


def _timeline(frame: Frame, party: Party, events: Mapping[str, Odds]) -> None:
    traces, labels = [], []
    end = max(party.minutes(words.usual(odds)[1]) for odds in events.values())
    for row, (name, odds) in enumerate(events.items()):
        ends, mean = [party.minutes(call) for call in words.usual(odds)], party.minutes(odds.mean)
        traces += [
            charts.line(
                name, ends, [row, row], colours.faint(colours.MAIN, 0.35), line={"width": 18}
            ),
            charts.dots(name, [mean], [row], colours.MAIN),
        ]
        side = "left" if mean < 0.25 * end else "right" if mean > 0.75 * end else "center"
        caption = f"<b>{name}</b>, {'≈ ' * (not odds.exact)}{words.duration(mean)}"
        labels.append(charts.label(caption, mean, row - 0.2, side) | {"yref": "y"})
    charts.show(
        frame,
        "timeline",
        "; ".join(f"{n} after {words.duration(party.minutes(o.mean))}" for n, o in events.items()),
        traces,
        height=85 + 65 * len(events),
        xaxis=charts.axis("Minutes from the first call", range=[0, 1.05 * end], showgrid=True),
        yaxis=charts.axis("", range=[len(events) - 0.6, -0.7], visible=False),
        annotations=labels,
        showlegend=False,
        hovermode=False,
    )


def _how_often(night: Odds, call: int) -> str:
    chance, about = night.by(call), "about " * (not night.exact)
    if not night.earliest <= call < night.latest:
        return "Pays every night" if chance else "Never pays"
    if not night.exact and chance < 3 * night.error(call):
        return "Pays too rarely to estimate"
    return "Pays most nights" if chance > 0.5 else f"Pays {about}{words.one_in(chance)} nights"


def jackpot(frame: Frame, scenario: Scenario, party: Party) -> None:
    with st.spinner("Working out this game…"):
        prize = party.jackpot()
    controls = frame.here.grid("jackpot")
    nights = Whole("nights", "Or aim to pay one night in", 100, 2, 10**9)
    limit = prize.limit_for(frame.link.read(nights))
    call = controls.slider(Whole("call", "Pays within calls", limit, 1, party.card.total_balls))
    wanted = controls.slider(nights, decades(0, 6), clears=["call"])

    night = prize.night
    below = f", and {limit - 1} gives {words.chance_by(night, limit - 1)}" * (
        limit > night.earliest
    )
    text.answer(
        _how_often(night, call),
        f"{name_of(party.pattern, party.card)} within {words.counted(call, 'call')}, for one card: "
        f"**{words.chance_by(prize.card, call, True)}**.",
        f"For a night with {words.counted(party.cards, 'card')}: "
        f"**{words.chance_by(night, call, True)}**.",
        f"To pay at least one night in {wanted:,}, allow **{words.counted(limit, 'call')}**. "
        f"That gives {words.chance_by(night, limit)}{below}.",
        aside=f"One jackpot game a night. {words.method(night)} {scenario.caveat}",
    )
