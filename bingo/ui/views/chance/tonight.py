"""Tonight: the chance that one of my cards wins a game, wins it alone, or wins at all."""

from dataclasses import dataclass

from bingo.cache import once
from bingo.odds.counts import MyChance
from bingo.odds.one_card.single import call_range
from bingo.odds.questions.winners import chance_of_mine
from bingo.ui.kit import Controls, Data, Explanation, Formula, Scene, Table, View, pictures
from bingo.ui.link import Link, Whole
from bingo.ui.views import game
from bingo.ui.views.chance.settings import GAMES, MINE
from bingo.ui.views.game import Setup, variants
from bingo.wording.chances import RARE, in_full, likely
from bingo.wording.numbers import counted, exactly, one_in, only

POT = "More cards raise your chance, but not the share of the pot for each card."
BELOW_ONE = 1 - 1e-15


@dataclass(frozen=True)
class Tonight(View):
    """The view of a player's chance over several games."""

    setup: Setup
    mine: int
    games: int

    @classmethod
    def read(cls, link: Link) -> "Tonight":
        setup = game.read_setup(link, crowd=game.PARTY)
        cards = setup.game.cards
        why = f"there {only(cards, 'card')}"
        mine = link.read(MINE, default=setup.each, most=cards, why_most=why)
        return cls(setup, mine, link.read(GAMES))

    def controls(self, link: Link) -> Controls:
        side = [MINE, game.PLAYERS, game.EACH, GAMES]
        return self.setup.controls(link, side, [variants.BALLS])

    def live_slider(self) -> Whole | None:
        return self.setup.live_crowd()

    @once
    def _chance(self) -> MyChance:
        return chance_of_mine(self.setup.game, self.mine)

    @once
    def _sure(self) -> bool:
        """Whether I must win: all the cards are mine, or all of them win together."""
        played = self.setup.game
        earliest, latest = call_range(played.card, played.goal)
        return self.mine == played.cards or (earliest == latest and played.card.strip_size == 1)

    def _figures(self) -> dict[str, tuple[float, float]]:
        chance = self._chance
        return {
            "Win a game": (chance.wins, chance.error),
            "Win it alone": (chance.alone, chance.alone_error),
            f"Win at least once in {counted(self.games, 'game')}": chance.within(self.games),
        }

    def _uncertainty(self) -> str:
        error = 100 * max(error for _, error in self._figures().values())
        rough = f"An estimate. The standard error is at most {error:.2g} percentage points."
        return "" if self._chance.exact else rough

    def picture(self) -> list[Data]:
        top = 1 if self._sure else BELOW_ONE
        wins, alone, tonight = (min(chance, top) for chance, _ in self._figures().values())
        ways = [(alone, "won alone"), (wins - alone, "shared")]
        nights = f"In {{}} nights of {counted(self.games, 'game')}:"
        panels = [pictures.dots("In {} games:", *(way for way in ways if way[0] > 0 or not wins))]
        return panels + ([pictures.dots(nights, (tonight, "with a win"))] if self.games > 1 else [])

    def scene(self) -> Scene:
        setup, chance = self.setup, self._chance
        wins, alone, tonight = (likely(*each, self._sure) for each in self._figures().values())
        held = f"{exactly(self.mine)} of {counted(setup.game.cards, 'card')}"
        rare = max(1e-6, 10 * chance.error) < chance.wins < RARE
        ratio = f" ({one_in(chance.wins)})" if rare else ""
        headline = f"**{tonight}** to win at least once tonight"
        line = f"With {held}, you win **{wins}** of games{ratio}, and **{alone}** alone."
        if self.games == 1:
            headline = f"**{wins}** to win this game"
        if chance.wins < 1e-6:
            line = f"With {held}, your chance in a game is **{wins}**; alone, **{alone}**."
        about = f"{held} for {counted(self.games, 'game')} of {setup.title}"
        return Scene(
            headline, [line, POT], self.picture(), about, self._uncertainty(), aside=setup.caveat
        )

    def why(self) -> Explanation:
        figures = self._figures().items()
        rows = ([name, likely(*f, True) if self._sure else in_full(*f)] for name, f in figures)
        return [
            "Every card is as likely as any other to be first, but several can win on the same "
            "call. So your chance is a little more than your share of the cards, and your chance "
            "alone a little less.",
            Formula("at least once = 1 − (1 − P)ᵍ"),
            f"P is your chance in one game, and g = {self.games:,}. Alone means that no other "
            "player wins on that call.",
            Table("", ["To", "Chance"], rows),
            "A shared prize is split. On average every card earns the same share of the pot, "
            "however many of them you hold.",
            "Your tickets fill whole strips first." if self.setup.card.strip_size > 1 else "",
            self._uncertainty(),
        ]

    def table(self) -> Table:
        rows = ([name, *figures] for name, figures in self._figures().items())
        return Table("", ["event", "chance", "standard_error"], rows)
