"""The From here view: my card as it is marked, and the others' cards given that none has won."""

from dataclasses import dataclass

from bingo.cache import once
from bingo.figures import colours, curves, parts
from bingo.figures.curves import Series
from bingo.limits import BadInput
from bingo.odds import Odds
from bingo.odds.questions.length import odds_of
from bingo.odds.questions.midgame import from_here, possible_calls, still_needed
from bingo.patterns import Shape
from bingo.ui import controls, pictures
from bingo.ui.controls import Controls, button, game, setting
from bingo.ui.controls.game import Setup, variants
from bingo.ui.link import Reader, ReadLink, Whole
from bingo.ui.messages.drawings import BoardPanel, ChartPanel, Mark
from bingo.ui.messages.scene import Arrangement, CallPick, Formula, Scene
from bingo.ui.pages.chance.settings import CALL, MARKED, MARKS, NEXT
from bingo.ui.scenes import Explanation, Table, View
from bingo.wording.chances import chance_by, chance_or_ratio, in_full, mean_in_full, uncertainty
from bingo.wording.numbers import counted, exactly, only, roughly

IMPOSSIBLE = "These marks **cannot be**"
NOT_MY_CARDS = (
    "The chance for someone else leaves out all your cards, and makes no use of your marks, "
    "although they hint at which balls have been called."
)


@dataclass(frozen=True)
class FromHere(View):
    """The view of a game under way."""

    setup: Setup
    marks: Shape
    """The marked cells, on the card as it is printed."""
    call: int
    next: int
    picks, question = NEXT, "What is my chance from here?"

    @classmethod
    def read(cls, reader: Reader) -> "FromHere":
        """The view at a link. A card with no pattern has a count of marks, and no board."""
        setup = game.read_setup(reader, crowd=game.PARTY)
        rows, columns = setup.card.places
        if setup.variant.has_patterns:
            marks = reader.read(MARKS, rows=rows, columns=columns) - setup.card.free
        else:
            why = f"a card has {counted(columns, 'number')}"
            marks = frozenset(
                (0, i) for i in range(reader.read(MARKED, most=columns, why_most=why))
            )
        calls = possible_calls(setup.game.card, len(marks))
        early = min(max(odds_of(setup.game).quantile(0.1) - 1, calls[0]), calls[-1], setup.balls)
        call = reader.read(CALL, default=early, **setup.call_limit)
        left = max(1, setup.balls - call)
        why = f"there {only(left, 'call')} left"
        return cls(
            setup, marks, call, reader.read(NEXT, default=min(5, left), most=left, why_most=why)
        )

    def controls(self, link: ReadLink) -> Controls:
        side = [CALL, setting(link, NEXT, tone="yours"), *link.applying(MARKED), game.PLAYERS]
        tapped = link.applies(MARKS)
        clear = button(
            "clear", "Clear marks", {MARKS.name: None}, idle=not self.marks, short="Clear"
        )
        return self.setup.controls(
            link,
            side,
            [game.EACH, *link.applying(variants.BALLS)],
            tools=[clear] if tapped else [],
            in_picture=[controls.toggles(link, MARKS, self._board())] if tapped else [],
        )

    def arrangement(self) -> list[Arrangement]:
        return ["tapped"] if self.setup.variant.has_patterns else []

    def live_slider(self) -> Whole | None:
        return self.setup.live_crowd()

    def _board(self) -> BoardPanel:
        card = self.setup.card
        hint = "Tap your marks" if card.places[1] == card.columns else "Tap each row’s marks"
        board = pictures.board(*card.places, hint, marked=self.marks, free=card.free)
        letters = pictures.letters(card)
        board = board.replace(caption=[hint], letters=letters, weights=(0.6, 1.8))
        return controls.tappable(board, MARKS.name)

    @once
    def _mine(self) -> Odds | tuple[str, str]:
        """The odds of my card's further calls, or a headline and a reason why there are none."""
        played, used = self.setup.game, self.setup.columns
        calls = possible_calls(played.card, len(self.marks))
        if used and any(column not in used for _, column in self.marks):
            return IMPOSSIBLE, "One is in a column that is never called."
        if self.call < calls[0]:
            return (
                IMPOSSIBLE,
                f"A call gives at most one mark, so the calls so far must be at least {calls[0]}.",
            )
        if self.call > calls[-1]:
            least = counted(len(self.marks) + self.call - calls[-1], "mark")
            return (
                IMPOSSIBLE,
                f"By call {self.call} every card has at least {least}, not {len(self.marks)}.",
            )
        marks = frozenset((r, used.index(c)) for r, c in self.marks) if used else self.marks
        if still_needed(played.goal, marks) is None:
            return "**Bingo!**", "Your card has won."
        return from_here(played.card, played.goal, marks, self.call)

    @property
    def _their_cards(self) -> int:
        """The number of cards that the other players hold."""
        return self.setup.game.cards - self.setup.each

    @once
    def _others(self) -> Odds | str:
        """The odds of the further calls until another player wins, or why they are not given."""
        played, call = self.setup.game, self.call
        if not self._their_cards:
            return "Nobody else is playing."
        try:
            others = odds_of(played.with_cards(self._their_cards))
            return others.given_no_winner(call).counted_from(call)
        except BadInput:
            return f"With {counted(played.cards, 'card')}, someone has all but surely won by now."

    def _curves(self) -> dict[str, Series]:
        """The curves on show, by the prefix of their columns in the CSV."""
        found = {}
        if isinstance(self._mine, Odds):
            found["my_card_"] = Series("my card", self._mine, named_at=0.6)
        if isinstance(self._others, Odds):
            found["others_"] = Series("someone else", self._others, colours.SECOND, "dash", 0.9)
        return found

    def _wait(self) -> str:
        wait, others = self._others, self._their_cards
        if isinstance(wait, str):
            return wait
        more = f"{roughly(wait.mean)} more {'call' if roughly(wait.mean) == '1' else 'calls'}"
        whose = "other" if self.setup.each == 1 else "others’"
        first = f"first of the {whose} {exactly(others)} cards" if others > 1 else "other card"
        return f"The {first} needs about **{more}**, to call {self.call + wait.mean:.0f}."

    def scene(self) -> Scene:
        setup, series = self.setup, self._curves().values()
        headline, reason = ("", "") if isinstance(self._mine, Odds) else self._mine
        left = max(1, setup.balls - self.call)
        figure = parts.figure(
            (trace for each in series for trace in curves.by_call(each, left)),
            xaxis=parts.axis("Calls from now", 0, left + 0.6),
            yaxis=parts.PERCENT,
        )
        chart = ChartPanel(figure, "The chance to have won after each further call.")
        board = [self._board()] if setup.variant.has_patterns else []
        return Scene(
            headline,
            [reason or self._wait()],
            [*board, chart],
            f"{counted(len(self.marks), 'mark')} at call {self.call} of {setup.title}",
            uncertainty(*(each.odds for each in series)) if series and not reason else None,
            aside=setup.caveat,
        )

    def pick(self, call: int) -> CallPick:
        mine, others = self._mine, self._others
        if not isinstance(mine, Odds):
            return CallPick()
        within = "on the next call" if call == 1 else f"within {call:,} calls"
        marks = [
            Mark(call, each.odds.by(call), "", each.colour) for each in self._curves().values()
        ]
        said = ""
        if isinstance(others, Odds):
            said = f"Someone else {within}: **{chance_by(others, call)}**."
        chance = chance_or_ratio(mine, call)
        marks[0] = Mark(call, mine.by(call), chance)
        if call < mine.earliest:
            needs = counted(mine.earliest, "more number")
            return CallPick(said, marks, f"Your card needs at least **{needs}**")
        return CallPick(said, marks, f"Your card: **{chance}** {within}")

    def why(self) -> Explanation:
        within, left = counted(self.next, "call"), self.setup.balls - self.call

        def row(series: Series) -> list[str]:
            odds, call = series.odds, self.next
            unsure = odds.earliest <= call < odds.latest
            chance = in_full(odds.by(call), odds.error(call)) if unsure else chance_by(odds, call)
            return [series.name.capitalize(), chance, mean_in_full(odds)]

        series, crowd = self._curves().values(), self._their_cards > 0
        others = "For the other players, we keep the games in which none has won yet."
        others = others if crowd else "Nobody else is playing."
        return [
            f"Your marks are as good as free cells now, on a card for the {counted(left, 'ball')} "
            f"still to come. {others}",
            Formula("someone else = P(one wins soon) ÷ P(none has yet)") if crowd else "",
            Table("", ["", f"Within {within}", "Average calls"], map(row, series))
            if series
            else "",
            "Your card’s chance is for this one card to complete its pattern, whether or not "
            "another does so first.",
            NOT_MY_CARDS if crowd else "",
            uncertainty(*(each.odds for each in series)) if series else "",
        ]

    def table(self) -> Table:
        curves = {prefix: series.odds for prefix, series in self._curves().items()}
        return Table.by_call(curves) if curves else Table("", ["call"], [])
