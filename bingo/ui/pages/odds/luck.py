"""The picture of the luck that all cards share: two ways for the calls to fall in the columns."""

from collections.abc import Sequence
from dataclasses import dataclass

from bingo.cache import once
from bingo.game import Game
from bingo.odds.one_card.single import call_range
from bingo.odds.teaching.luck import Calls, good_and_bad_calls
from bingo.ui import pictures
from bingo.ui.messages.scene import GroupPanel
from bingo.ui.scenes import Table
from bingo.wording.chances import likely
from bingo.wording.numbers import counted


@dataclass(frozen=True)
class SharedLuck:
    """Two ways for a game's first calls to fall, each with what it does for every card at once."""

    game: Game
    call: int

    @once
    def ways(self) -> tuple[Calls, Calls]:
        """The two ways for the calls to fall: the better one, then the worse."""
        return good_and_bad_calls(self.game.card, self.game.goal, self.call)

    @once
    def chances(self) -> list[str]:
        """A card's chance on each way, in words; or none, if the columns do not settle it."""
        over = self.call >= call_range(self.game.card, self.game.goal)[1]
        known = (way.chance for way in self.ways if way.chance is not None)
        return [likely(chance, 0, certain=over or chance == 0) for chance in known]

    @property
    def differs(self) -> bool:
        """Whether one way can be seen to be better, or more even, than the other."""
        if self.chances:
            return self.chances[0] != self.chances[1]
        return sorted(self.ways[0].by_column) != sorted(self.ways[1].by_column)

    def picture(self, names: Sequence[int]) -> GroupPanel:
        """The panel of the two ways side by side. `names` has the number printed on each ball."""
        titles = ("Lucky", "Unlucky") if self.chances else ("Spread out", "Bunched")
        panels = []
        for place, title in enumerate(titles if self.differs else ("One way", "Another")):
            caption = [f"{title}: {counted(self.call, 'call')}"]
            caption += [f"each card: {self.chances[place]}"] if self.chances else []
            balls, card = self.ways[place].balls, self.game.card
            panels.append(pictures.by_column(card, balls, names, caption=caption, call=self.call))
        most = max(panel.most for panel in panels)
        return pictures.row(*(panel.replace(most=most) for panel in panels), turns=False)

    def table(self) -> Table:
        """The CSV table of each way's calls by column, and one card's chance on them."""
        columns = (f"calls_in_column_{j + 1}" for j in range(self.game.card.columns))
        rows = ([self.call, *way.by_column, way.chance] for way in self.ways)
        return Table("", ["call", *columns, "one_card_chance"], rows)
