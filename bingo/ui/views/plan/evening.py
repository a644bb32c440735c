"""One game: when its prizes go, and how many to bring."""

from dataclasses import dataclass
from itertools import cycle

from bingo.figures import colours, curves
from bingo.figures.curves import Series
from bingo.limits import MAX_DEALT
from bingo.odds import Odds
from bingo.planning import LONG_GAME_MINUTES, Party, Pitfall
from bingo.ui.kit import Controls, Formula, Scene, Table, View, Working, pictures
from bingo.ui.link import Link, Whole
from bingo.ui.views import game
from bingo.ui.views.game import Setup, variants, ways
from bingo.ui.views.plan import settings
from bingo.wording.chances import doubt, estimated, mean_in_full, shared, usual, usual_calls
from bingo.wording.numbers import counted, duration, durations

PITFALLS = {
    Pitfall.EVERYONE_WINS_TOGETHER: "Everyone wins together, on the same call. Use more {nouns} "
    "than a card holds, or play for a line.",
    Pitfall.USUALLY_SHARED: "Fewer cards, or more {nouns}, would give a single winner more often.",
    Pitfall.NEARLY_EVERYTHING_CALLED: "Nearly every {noun} is called before anyone wins. An easier "
    "pattern would end sooner.",
    Pitfall.CARDS_MUST_REPEAT: "There are more cards in play than different cards, so some must be "
    "the same.",
    Pitfall.VERY_LONG: f"One game takes over {LONG_GAME_MINUTES} minutes. Try fewer {{nouns}}, an "
    "easier pattern or quicker calls.",
}


@dataclass(frozen=True)
class Evening(View):
    setup: Setup
    party: Party
    stages: bool = False

    @classmethod
    def read(cls, link: Link, setup: Setup) -> "Evening":
        party = settings.read_party(link, setup)
        staged = setup.variant.has_patterns and not setup.columns  # A full card needs every column.
        return cls(setup, party, staged and link.read(settings.STAGES))

    def controls(self, link: Link) -> Controls:
        side = [game.PLAYERS, variants.BALLS, settings.PRIZES, settings.SECONDS, game.EACH]
        return self.setup.controls(link, side, [settings.STAGES], foot=[settings.VIEW])

    def ahead(self) -> Whole | None:
        return self.setup.live_crowd()

    def _events(self) -> dict[str, Odds]:
        party, events = self.party, {"first bingo": self.party.first_win()}
        if party.prizes > 1:
            events["last prize"] = party.last_prize()
        stages = party.stages() if self.stages else {}
        stages.pop(party.game.pattern, None)
        return events | {ways.name_of(way, party.game.card): o for way, o in stages.items()}

    def _after(self, odds: Odds) -> str:
        return duration(self.party.minutes(odds.mean))

    def scene(self) -> Scene:
        setup, party, events = self.setup, self.party, self._events()
        odds, last = party.first_win(), party.last_prize()
        minutes = durations(*map(party.minutes, usual(odds)))
        lines = [f"About call **{odds.mean:.0f}**; usually {minutes}."]
        if party.prizes > 1:
            when = f"**{self._after(last)}**, about call {last.mean:.0f}"
            lines.append(f"The last of {party.prizes:,} prizes goes after {when}.")
        stages = list(events.items())[2 if party.prizes > 1 else 1 :]
        lines += (f"{name.capitalize()}: **{self._after(each)}**." for name, each in stages)
        pitfalls = party.pitfalls()
        if party.game.cards > 1 and Pitfall.EVERYONE_WINS_TOGETHER not in pitfalls:
            lines.append(f"The first win is shared in **{shared(party.ties())}** of games.")
        advice = (PITFALLS[pitfall].format(**vars(setup.variant)) for pitfall in pitfalls)

        shades = cycle([colours.MAIN, colours.SECOND, colours.ROW, colours.COLUMN])
        series = [Series(name, o, next(shades)) for name, o in events.items()]
        figure = curves.chances(
            series, setup.balls, "Minutes from the first call", party.minutes(1)
        )
        label = "; ".join(f"{name} after {self._after(o)}" for name, o in events.items())
        return Scene(
            f"First bingo after about **{self._after(odds)}**",
            [*lines, *advice],
            [pictures.chart(figure, f"The chance by each minute: {label}.")],
            f"{setup.title}, {counted(party.prizes, 'prize')}",
            doubt(*events.values()),
            setup.winning_card,
            setup.caveat,
        )

    def afterword(self) -> str:
        party = self.party
        if party.prizes == party.game.cards:
            return "You need **no spare prizes**: there is one for every card."
        if (spares := party.spares()) is None:
            return f"Spare prizes are worked out for up to {MAX_DEALT:,} cards."
        extra = spares.enough - party.prizes
        bring = (
            f"Bring **{counted(extra, 'spare prize')}**" if extra else "Bring **no spare prizes**"
        )
        if spares.certain:
            return f"{bring}: having {spares.enough:,} is certain to be enough."
        return f"{bring} (an estimate, for 19 games in 20)."

    def why(self) -> Working:
        party, events, spares = self.party, self._events(), self.party.spares()
        ties, covered = party.ties(), spares and estimated(spares.covered, spares.covered_error)
        rows = ([name, mean_in_full(o), usual_calls(o)] for name, o in events.items())
        return [
            "Calls go on until a card has won each prize, and every call takes the same time. "
            "Cards that win on the same call all need a prize, which is why spares help.",
            Formula(f"minutes = calls × {party.seconds_per_call:g} ÷ 60"),
            "Pauses to check a card are not counted. “Usually” means at least 8 games in 10.",
            Table("Counted from the first call", ["Event", "Average call", "Usually"], rows),
            f"In {spares.games:,} simulated games, {counted(party.prizes, 'prize')} ran short in "
            f"{estimated(spares.short, spares.short_error)}. Having {spares.enough:,} covered "
            f"{'every game' if spares.certain else covered}."
            if spares and party.prizes < party.game.cards
            else "",
            ""
            if ties.exact
            else f"The first win is shared in {estimated(ties.chance, ties.error)}.",
            doubt(*events.values()),
        ]

    def table(self) -> Table:
        named = {f"{name.replace(' ', '_')}_": odds for name, odds in self._events().items()}
        return Table.by_call(named, minutes=self.party.minutes)
