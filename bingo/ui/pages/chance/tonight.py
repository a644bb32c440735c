"""The Tonight view: the chance that my cards win a game, win it alone, or take the jackpot."""

from dataclasses import dataclass

from bingo.cache import once
from bingo.odds.counts import MyChance
from bingo.odds.one_card.single import call_range
from bingo.odds.questions.length import odds_of
from bingo.odds.questions.mine import chance_of_mine, chances_by_ticket
from bingo.ui import pictures
from bingo.ui.controls import Controls, button, game
from bingo.ui.controls.game import Setup, variants
from bingo.ui.link import Reader, ReadLink, Whole
from bingo.ui.messages.drawings import DotsPanel
from bingo.ui.messages.scene import Formula, Scene
from bingo.ui.pages.chance.settings import BY, GAMES, MINE
from bingo.ui.scenes import Explanation, Table, View
from bingo.wording.chances import RARE, VERY_RARE, in_full, likely, points, ratio
from bingo.wording.numbers import capital, counted, exactly, only

POT = "More cards raise your chance, but not the share of the pot for each card."
SPLIT = "A shared prize is split. On average every card earns the same share of the pot."
BELOW_ONE = 1 - 1e-15
USUAL_JACKPOT = 0.1  # A jackpot is first offered at the call by which this share of games is over.


@dataclass(frozen=True)
class Figure:
    """A chance with its standard error, and whether it is known to be 0 or 1."""

    chance: float
    error: float
    certain: bool

    def __str__(self) -> str:
        return likely(self.chance, self.error, self.certain)

    @property
    def ratio(self) -> str:
        """The chance as "1 in N" in brackets where that helps, and otherwise an empty text."""
        rare = max(VERY_RARE, 10 * self.error) < self.chance < RARE
        return f" ({ratio(self.chance, self.error)})" if rare else ""

    @property
    def drawn(self) -> float:
        """The chance to draw, which stays below 1 unless it is certain."""
        return min(self.chance, 1 if self.certain else BELOW_ONE)


@dataclass(frozen=True)
class Tonight(View):
    """The view of a player's chance over several games."""

    setup: Setup
    mine: int
    games: int
    by: int
    """The jackpot's last call, or 0 if there is no jackpot."""

    @classmethod
    def read(cls, reader: Reader) -> "Tonight":
        """The view at a link."""
        setup = game.read_setup(reader, crowd=game.PARTY)
        cards = setup.game.cards
        why = f"there {only(cards, 'card')}"
        mine = reader.read(MINE, default=setup.each, most=cards, why_most=why)
        by = reader.read(BY, **setup.call_limit) if reader.text(BY) else 0
        return cls(setup, mine, reader.read(GAMES), by)

    def controls(self, link: ReadLink) -> Controls:
        side = [MINE, game.PLAYERS, game.EACH, *([BY] if self.by else []), GAMES]
        if self.by:
            jackpot = button("jackpot", "No jackpot", {BY.name: None})
        else:
            usual = odds_of(self.setup.game).quantile(USUAL_JACKPOT)
            jackpot = button("jackpot", "Add a jackpot", {BY.name: str(usual)}, short="Jackpot")
        return self.setup.controls(link, side, [*link.applying(variants.BALLS)], tools=[jackpot])

    def live_slider(self) -> Whole | None:
        return self.setup.live_crowd()

    def _chance(self, by: int | None = None) -> MyChance:
        return chance_of_mine(self.setup.game, self.mine, by)

    def _wins_and_alone(self, by: int | None = None) -> tuple[Figure, Figure]:
        """My chance to be among the first winners, and to be the only one.

        I am sure to win if all the cards are mine, or if all of them win together.
        """
        played, chance = self.setup.game, self._chance(by)
        earliest, latest = call_range(played.card, played.goal)
        must = self.mine == played.cards or (earliest == latest and played.card.strip_size == 1)
        sure = must if by is None else by < earliest or (must and by >= odds_of(played).latest)
        return Figure(chance.wins, chance.error, sure), Figure(
            chance.alone, chance.alone_error, sure
        )

    @once
    def _figures(self) -> dict[str, Figure]:
        wins, alone = self._wins_and_alone()
        tonight = Figure(*self._chance().within(self.games), wins.certain)
        found = {"Win a game": wins, "Win it alone": alone}
        found[f"Win at least once in {counted(self.games, 'game')}"] = tonight
        if self.by:
            names = f"Win within {counted(self.by, 'call')}", "Win that alone"
            found |= zip(names, self._wins_and_alone(self.by), strict=True)
        return found

    def _uncertainty(self) -> str:
        error = max(figure.error for figure in self._figures.values())
        return f"An estimate. The standard error is at most {points(error)}." if error else ""

    def picture(self) -> list[DotsPanel]:
        """The dot panels: one for a game, and one for any jackpot or night of several games."""
        wins, alone, tonight, *jackpot = (figure.drawn for figure in self._figures.values())
        ways = [(alone, "won alone"), (wins - alone, "shared")]
        panels = [pictures.dots("In {} games:", *(way for way in ways if way[0] > 0 or not wins))]
        if jackpot:
            return [pictures.dots("In {} jackpot games:", (jackpot[0], "won in time")), *panels]
        nights = f"In {{}} nights of {counted(self.games, 'game')}:"
        return panels + ([pictures.dots(nights, (tonight, "with a win"))] if self.games > 1 else [])

    @property
    def _odd_tickets(self) -> int:
        """The number of tickets in a partial strip that plays beside whole strips, or else 0."""
        strips, over = divmod(self.setup.game.cards, self.setup.card.strip_size)
        return over if strips else 0

    def scene(self) -> Scene:
        setup, (wins, alone, tonight, *jackpot) = self.setup, self._figures.values()
        held = f"{exactly(self.mine)} of {counted(setup.game.cards, 'card')}"
        headline = f"**{capital(str(tonight))}** to win at least once tonight"
        lines = [f"With {held}, you win **{wins}** of games{wins.ratio}, and **{alone}** alone."]
        if self.games == 1:
            headline = f"**{capital(str(wins))}** to win this game"
        if wins.chance < VERY_RARE:
            lines = [f"With {held}, your chance in a game is **{wins}**; alone, **{alone}**."]
        if jackpot:
            prize, all_of_it = jackpot
            headline = f"**{capital(str(prize))}** to win the jackpot"
            within = f"a first bingo within {counted(self.by, 'call')}{prize.ratio}"
            lines.insert(0, f"That is {within}; alone, **{all_of_it}**.")
        elif not self._odd_tickets:
            lines.append(POT)
        about = f"{held} for {counted(self.games, 'game')} of {setup.title}"
        return Scene(
            headline, lines, self.picture(), about, self._uncertainty(), aside=setup.caveat
        )

    def _fairness(self) -> str:
        """Sentences on whether all cards have the same chance, and what follows for mine."""
        played = self.setup.game
        if played.most_winners(1) == 1:
            return "No two of these cards win on the same call. So your chance is your share."
        if not self._odd_tickets:
            return (
                "Every card is as likely as any other to be first, but several can win on the same "
                "call. So your chance is more than your share of the cards, and your chance alone "
                "is less."
            )
        inside, odd = chances_by_ticket(played)
        figures = f": {in_full(*inside)}, against {in_full(*odd)}" if odd[0] > 20 * odd[1] else ""
        return (
            "A strip’s tickets share no number, so when one is lucky the rest of its strip are no "
            "threat. That makes a ticket in a whole strip likelier to be first than one in the "
            f"partial strip{figures}."
        )

    def why(self) -> Explanation:
        rows = (
            [name, str(f) if f.certain else in_full(f.chance, f.error)]
            for name, f in self._figures.items()
        )
        return [
            self._fairness(),
            Formula("at least once = 1 − (1 − P)ᵍ"),
            f"P is your chance in one game, and g = {self.games:,}. Alone means that no other "
            "player wins on that call.",
            Table("", ["To", "Chance"], rows),
            "" if self._odd_tickets else SPLIT,
            "Your tickets fill whole strips first." if self.setup.card.strip_size > 1 else "",
            self._uncertainty(),
        ]

    def table(self) -> Table:
        rows = ([name, figure.chance, figure.error] for name, figure in self._figures.items())
        return Table("", ["event", "chance", "standard_error"], rows)
