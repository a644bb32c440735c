"""The view of an event's prizes, and of a class's games against the prediction."""

from dataclasses import dataclass

from bingo.event.model import Tie
from bingo.ui.controls import Controls, print_button, setting
from bingo.ui.hosting.settings import DATE, RESULTS
from bingo.ui.link import Changes, ReadLink
from bingo.ui.messages.event import PrintedTable
from bingo.ui.messages.scene import Arrangement, Panel, Scene
from bingo.ui.pages.call import results
from bingo.ui.pages.call.caller import Caller
from bingo.ui.pages.call.controls import back_to_calls
from bingo.ui.pages.call.settings import TO_THE_CALLS
from bingo.ui.scenes import Table
from bingo.wording.chances import uncertainty
from bingo.wording.numbers import counted

PRINT = "Print the results"
TIES = {Tie.NONE: "", Tie.SHARED: "shared", Tie.WON_LOT: "won by lot", Tie.LOST_LOT: "lost the lot"}


@dataclass(frozen=True)
class Summary(Caller):
    """The view of the results."""

    def invitation(self) -> str:
        return ""

    def arrangement(self) -> list[Arrangement]:
        return []

    def uncovered(self) -> Changes:
        return TO_THE_CALLS

    def controls(self, link: ReadLink) -> Controls:
        printer = print_button(PRINT, primary=True, short="Print")
        on_paper = setting(link, RESULTS, placeholder="17, 21, 19") if self.desk.is_class else None
        return Controls(
            answer=[on_paper, self.desk.venue.reveal],
            tools=[back_to_calls("calls"), printer],
            steps=self.desk.venue.heading(link),
        )

    def scene(self) -> Scene:
        deck, wins, venue = self.deck, self.deck.event.record.wins, self.desk.venue
        table = results.table(deck, DATE.show(self.desk.day), venue.award).panel(prose=True)
        if self.desk.is_class:
            headline = "Our games" + ", against the **prediction**" * venue.predicts
            if not self.with_odds:
                return Scene(headline, [], [table], deck.about)
            chart, said = results.against_prediction(self.desk, False)
            error = uncertainty(deck.event.prizes[0].odds) if venue.predicts else None
            picture: list[Panel] = [chart, table] if wins else [chart]
            return Scene(headline, [said], picture, deck.about, error, tagged=False)
        if not wins:
            line = "Check a winning card, and record its prize."
            return Scene("**No prizes** yet", [line], [table], deck.about)
        prizes = counted(sum(win.tie is not Tie.LOST_LOT for win in wins), "prize")
        games = counted(len({win.game for win in wins}), "game")
        paper = PrintedTable(PRINT, table, fixed=1)
        return Scene(f"**{prizes}** in {games}", [], [table], deck.about, paper=paper)

    def table(self) -> Table:
        day, rows = DATE.write(self.desk.day), list[list[object]]()
        for win in self.deck.event.record.wins:
            named = [win.prize, win.name, TIES[win.tie], day]
            rows.append(
                [win.game, win.stage, win.completed, win.card, win.holder, win.claimed, *named]
            )
        header = ["game", "stage", "call", "card", "player", "claimed_on"]
        header += ["prize", "winner", "tie", "date"]
        rows += (["paper", "", call, *[""] * (len(header) - 3)] for call in self.desk.on_paper)
        return Table("", header, rows)
