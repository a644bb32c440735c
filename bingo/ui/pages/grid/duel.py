"""The schoolyard game, against the computer."""

from dataclasses import dataclass, replace

from bingo.cards import Cell
from bingo.marks import fewest_marks
from bingo.marks.duel import Duel, grid_of
from bingo.odds import calls_to_win, ties
from bingo.patterns import Lines
from bingo.ui.controls import Controls, cells, new_deal, tappable
from bingo.ui.link import Changes, Field, Reader, ReadLink
from bingo.ui.link.seeds import DEAL, SEED
from bingo.ui.messages.drawings import BoardPanel
from bingo.ui.messages.scene import Arrangement, Formula, Scene
from bingo.ui.pages.grid.settings import CALLS, DIAGONALS, SIZE
from bingo.ui.scenes import Explanation, Progress, Table, View
from bingo.wording.chances import mean, mean_in_full, shared
from bingo.wording.numbers import counted

SMALLEST, LARGEST = 3, 7
ENDINGS = {(True, False): "You win", (False, True): "The computer wins", (True, True): "A draw"}


def _unplayed(reader: Reader) -> Duel:
    """The duel at a link, before its first call."""
    why = f"a duel is {SMALLEST} × {SMALLEST} to {LARGEST} × {LARGEST}"
    size = reader.read(SIZE, least=SMALLEST, most=LARGEST, why_least=why, why_most=why)
    return Duel(size, reader.read(DIAGONALS), reader.read(SEED))


PROGRESS = Progress([CALLS], _unplayed)


@dataclass(frozen=True)
class DuelView(View):
    """The view of a duel, in which a tap calls a number."""

    duel: Duel
    question = "Can you beat the computer?"

    @classmethod
    def read(cls, reader: Reader) -> "DuelView":
        """The view at a link, with the link's calls played."""
        duel = _unplayed(reader)
        return cls(
            duel.after(*(n for run in reader.read(replace(CALLS, most=duel.size**2)) for n in run))
        )

    def needs(self) -> list[Field[int]]:
        return [DEAL] if not self.duel.calls else []

    def _called(self, cell: Cell) -> Changes:
        number = self.duel.boards[0][cell[0] * self.duel.size + cell[1]]
        return {CALLS.name: CALLS.write((self.duel.after(number).calls,))}

    def controls(self, link: ReadLink) -> Controls:
        yours = cells(CALLS.name, self._board(self.duel.boards[0], ""), self._called)
        return Controls(side=[SIZE, DIAGONALS], answer=[new_deal("New game")], in_picture=[yours])

    def _board(self, numbers: list[int], owner: str) -> BoardPanel:
        duel, lines = self.duel, self.duel.lines(numbers)
        return BoardPanel(
            duel.size,
            duel.size,
            owner,
            numbers,
            marked=list(map(numbers.index, duel.calls)),
            lit=sorted(set().union(*lines)),
            ringed=list(map(numbers.index, duel.calls[-1:])),
            caption=[f"{owner}: {counted(len(lines), 'line')}"],
        )

    def arrangement(self) -> list[Arrangement]:
        return [] if any(self.duel.won) else ["tapped"]

    def _lines(self) -> Lines:
        return Lines(self.duel.size, self.duel.diagonals)

    def _fewest(self) -> int:
        return fewest_marks(self.duel.size, self.duel.size, diagonals=self.duel.diagonals).marks

    def scene(self) -> Scene:
        duel, (yours, theirs), size = self.duel, self.duel.boards, self.duel.size
        about, picture = f"A duel on {size} × {size}", [self._board(yours, "Your board")]
        if not any(duel.won):
            picture[0] = tappable(picture[0], CALLS.name).replace(kept=True)
            headline = (
                f"The computer calls **{duel.calls[-1]}**"
                if duel.calls
                else "Tap a number to **call it**"
            )
            line = f"You call in turn, and both mark every call. The first to {size} lines wins."
            return Scene(headline, [line], picture, about)
        game, calls = (grid_of(size), self._lines()), counted(len(duel.calls), "call")
        draws = shared(ties(*game, cards=2))
        lines = [
            f"The fewest possible is **{self._fewest()}**. With random calls a game averages "
            f"**{mean(calls_to_win(*game, cards=2))}**, and {draws} are draws."
        ]
        picture.append(self._board(theirs, "The computer’s"))
        you, computer = duel.won
        return Scene(f"**{ENDINGS[you, computer]}** after {calls}", lines, picture, about)

    def why(self) -> Explanation:
        game = grid_of(self.duel.size), self._lines()
        odds, draws = calls_to_win(*game, cards=2), shared(ties(*game, cards=2))
        return [
            "The computer finds the ways to finish its own lines in the fewest marks, and calls "
            "the number that most of them need. It never looks at your board.",
            Formula("P(random calls end by x) = 1 − (1 − F)²"),
            f"F is one board’s chance by call x. Random calls take {mean_in_full(odds)} on "
            f"average, and {draws} are draws. No game can end before call {self._fewest()}.",
        ]

    def table(self) -> Table:
        calls = enumerate(self.duel.calls, start=1)
        rows = ([n, "you" if n % 2 else "computer", number] for n, number in calls)
        return Table("", ["call", "caller", "number"], rows)
