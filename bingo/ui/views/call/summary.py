"""The view of an event's prizes, and of a class's games against the prediction."""

from dataclasses import dataclass

from bingo.ui.kit import Control, Controls, Data, Scene, Table, button, setting
from bingo.ui.link import Link
from bingo.ui.views.call import results
from bingo.ui.views.call.caller import Caller
from bingo.ui.views.event.settings import RESULTS, SUMMARY
from bingo.wording.chances import uncertainty
from bingo.wording.numbers import counted

PRINT = "Print the results"


@dataclass(frozen=True)
class Summary(Caller):
    def invitation(self) -> str:
        return ""

    def controls(self, link: Link) -> Controls:
        back = button("summary", "Back to the calls", {SUMMARY.name: None}, short="Calls")
        return Controls(
            answer=[setting(link, RESULTS, placeholder="17, 21, 19")],
            tools=[back, Control("print", "print", PRINT, {"primary": True, "short": "Print"})],
            steps=self.desk.venue.heading(link),
        )

    def scene(self) -> Scene:
        playing, about = self.desk.playing, self.desk.playing.event.deck.about
        table: Data = results.table(playing).data() | {"prose": True}
        if self.desk.is_class:
            chart, said = results.against_prediction(playing, self.desk.on_paper, False)
            error = uncertainty(playing.event.prizes(1)[0].odds)
            picture = [chart, table] if playing.wins else [chart]
            headline = "Our games, against the **prediction**"
            return Scene(headline, [said], picture, about, error, aside=error, tagged=False)
        if not playing.wins:
            line = "Check a winning card, and record its prize."
            return Scene("**No prizes** yet", [line], [table], about)
        prizes, games = counted(len(playing.wins), "prize"), counted(len(table["rows"]), "game")
        paper = table | {"label": PRINT, "fixed": 1}
        return Scene(f"**{prizes}** in {games}", [], [table], about, paper=paper)

    def table(self) -> Table:
        typed = (["paper", "", call, ""] for call in self.desk.on_paper)
        return Table("", ["game", "stage", "call", "card"], [*self.desk.playing.wins, *typed])
