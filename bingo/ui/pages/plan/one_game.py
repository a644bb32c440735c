"""The One game view, which says when a game's prizes go and how many to bring."""

from dataclasses import dataclass

from bingo.figures import curves
from bingo.game import Game
from bingo.odds import Odds
from bingo.patterns import Pattern
from bingo.planning import LONG_GAME_MINUTES, Party, Pitfall, Spares
from bingo.ui.controls import Controls, Row, game
from bingo.ui.controls.game import Setup, pattern_picker, variants
from bingo.ui.hosting import plan as settings
from bingo.ui.hosting import steps
from bingo.ui.link import Reader, ReadLink, Whole
from bingo.ui.messages.drawings import ChartPanel, SharePart, SharesPanel, SharesRow
from bingo.ui.messages.scene import Details, Formula, Scene
from bingo.ui.pages.plan import hosting
from bingo.ui.scenes import Explanation, Table, View
from bingo.wording.chances import (
    estimated,
    in_full,
    likely,
    mean_in_full,
    shared,
    uncertainty,
    usual,
    usual_calls,
)
from bingo.wording.numbers import amount, capital, counted, duration, durations
from bingo.wording.prizes import coverage, spare_prizes, to_bring

PITFALLS = {
    Pitfall.EVERYONE_WINS_TOGETHER: "Everyone wins together, on the same call. Use more {nouns} "
    "than a card holds, or play for a line.",
    Pitfall.USUALLY_SHARED: "Fewer cards{or_more} would give a single winner more often.",
    Pitfall.NEARLY_EVERYTHING_CALLED: "Nearly every {noun} is called before anyone wins. An easier "
    "pattern would end sooner.",
    Pitfall.CARDS_MUST_REPEAT: "There are more cards in play than different cards, so some must be "
    "the same.",
    Pitfall.VERY_LONG: f"One game takes over {LONG_GAME_MINUTES} minutes. Try {{fewer}}an easier "
    "pattern or quicker calls.",
}


def _range(first: int, last: int, spares: Spares) -> str:
    if first == last:
        return amount(first)
    return f"{amount(first)}+" if last == spares.winners.most else f"{amount(first)}–{amount(last)}"


def _shares(name: str, spares: Spares) -> SharesRow:
    """A bar that is divided by how many cards have won when the last prize goes."""
    parts = []
    for first, last, chance in spares.shares():
        count, sure = (
            _range(first, last, spares),
            (first, last) == (spares.prizes, spares.winners.most),
        )
        share = likely(*spares.winners.between(first, last), sure)
        texts = [f"{count} {'card' if last == 1 else 'cards'}: {share}", f"{count}: {share}", count]
        parts.append(SharePart(chance, texts, covered=last <= spares.enough))
    return SharesRow(name, parts)


@dataclass(frozen=True)
class OneGame(View):
    """The view of one game's minutes and prizes."""

    setup: Setup
    party: Party
    stages: bool = False
    has_details, stated = True, frozenset(["stages", "prize_name", "came"])

    @classmethod
    def read(cls, reader: Reader) -> "OneGame":
        """The view at a link."""
        setup = settings.read_setup(reader)
        reader.read(settings.PRIZE_NAME)
        return cls(setup, settings.read_party(reader, setup), settings.read_stages(reader, setup))

    def controls(self, link: ReadLink) -> Controls:
        side: Row = [
            game.PLAYERS,
            *link.applying(variants.BALLS),
            settings.PRIZES,
            settings.SECONDS,
            game.EACH,
        ]
        more = [settings.PRIZE_NAME, *link.applying(settings.STAGES), *hosting.more(link)]
        answer = [hosting.host_instead(link, night=False)]
        return self.setup.controls(link, side, more, answer=answer, steps=steps.links(link, "plan"))

    def live_slider(self) -> Whole | None:
        return self.setup.live_crowd()

    def _later(self) -> dict[Pattern, Odds]:
        return self.party.later_stages() if self.stages else {}

    def _events(self) -> dict[str, Odds]:
        party, events = self.party, {"first bingo": self.party.first_win()}
        if party.prizes > 1:
            events["last prize"] = party.last_prize()
        return events | {
            pattern_picker.name_of(way, party.game.card): o for way, o in self._later().items()
        }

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
        lines += (f"{capital(name)}: **{self._after(each)}**." for name, each in stages)
        pitfalls = party.pitfalls()
        if party.game.cards > 1 and Pitfall.EVERYONE_WINS_TOGETHER not in pitfalls:
            lines.append(f"The first win is shared in **{shared(party.ties())}** of games.")
        nouns, fixed = setup.variant.nouns, setup.variant is variants.VARIANTS["uk90"]
        ways_out = {"or_more": f", or more {nouns},", "fewer": f"fewer {nouns}, "}
        words = vars(setup.variant) | (dict.fromkeys(ways_out, "") if fixed else ways_out)
        advice = (PITFALLS[pitfall].format(**words) for pitfall in pitfalls)

        figure = curves.in_minutes(events, setup.balls, party.minutes(1))
        label = "; ".join(f"{name} after {self._after(o)}" for name, o in events.items())
        shares = SharesPanel(1 + len(self._later()))
        return Scene(
            f"First bingo after about **{self._after(odds)}**",
            [*lines, *advice],
            [ChartPanel(figure, f"The chance by each minute: {label}."), shares],
            f"{setup.title}, {counted(party.prizes, 'prize')}",
            uncertainty(*events.values()),
            setup.winning_card,
            setup.caveat,
        )

    def _spares(self) -> dict[str, Spares]:
        """The spare prizes of each stage. The later stages have one prize each."""
        party, game = self.party, self.party.game
        later = (Party(Game(game.card, way, game.cards)) for way in self._later())
        return {
            pattern_picker.name_of(p.game.pattern, game.card): p.spares() for p in (party, *later)
        }

    def details(self) -> Details:
        every = self._spares()
        first, *later = every.values()
        if not later:
            return Details(to_bring(first, "games"), [_shares("Winners", first)])
        total = spare_prizes(sum(spares.extra for spares in every.values()))
        rough = "" if all(spares.winners.exact for spares in every.values()) else " (an estimate)"
        return Details(
            f"Bring **{total}** to cover each stage 19 times in 20{rough}.",
            [
                _shares(f"{capital(way)}: {spare_prizes(s.extra, 'spare')}", s)
                for way, s in every.items()
            ],
        )

    def why(self) -> Explanation:
        party, events, ties = self.party, self._events(), self.party.ties()
        rows = ([name, mean_in_full(o), usual_calls(o)] for name, o in events.items())
        spares = party.spares()
        shares = (
            [_range(first, last, spares), in_full(*spares.winners.between(first, last))]
            for first, last, _ in spares.shares(0.999)
        )
        sure = spares.winners.least == spares.winners.most
        return [
            "Calls go on until a card has won each prize, and every call takes the same time. "
            "Cards that win on the same call all need a prize, which is why spares help.",
            Formula(f"minutes = calls × {party.seconds_per_call:g} ÷ 60"),
            "Pauses to check a card are not counted. “Usually” means at least 8 games in 10.",
            Table("Counted from the first call", ["Event", "Average call", "Usually"], rows),
            "" if sure else Table("When the last prize goes", ["Winners", "Chance"], shares),
            *(f"Prizes for {way}. {coverage(s, 'games')}" for way, s in self._spares().items()),
            ""
            if ties.exact
            else f"The first win is shared in {estimated(ties.chance, ties.error)}.",
            uncertainty(*events.values()),
        ]

    def table(self) -> Table:
        named = {f"{name.replace(' ', '_')}_": odds for name, odds in self._events().items()}
        return Table.by_call(named, minutes=self.party.minutes)
