"""On a phone: pick your number, and mark your cards. The marks are in the link."""

from dataclasses import dataclass
from functools import partial

from bingo.arrays import Ints
from bingo.cache import once
from bingo.cards import Cell
from bingo.dealing.numbered import most_numbered
from bingo.ui.kit import Control, Controls, Scene, Table, View, button, pictures
from bingo.ui.kit.controls import cells
from bingo.ui.link import Changes, Link
from bingo.ui.views.deal.settings import CARD, MARKS, PLAYER, VIEW
from bingo.ui.views.game.deck import Deck
from bingo.wording.numbers import counted


@dataclass(frozen=True)
class Picker(View):
    """The view in which a player chooses a number."""

    deck: Deck
    has_why, question = False, "Which number is yours?"

    @property
    def needs_seed(self) -> bool:
        return True

    def controls(self, link: Link) -> Controls:
        pick = Control("tabs", PLAYER.name, "", {}, lambda n: {PLAYER.name: n})
        every = button("all", "All the cards", {VIEW.name: None})
        return Controls(foot=[every], in_picture=[pick])

    def scene(self) -> Scene:
        numbers = {"kind": "numbers", "count": self.deck.setup.players, "taps": PLAYER.name}
        line = "Everyone needs a different one."
        return Scene("Tap **your number**", [line], [numbers], self.deck.about)

    def table(self) -> Table:
        each, players = self.deck.setup.each, range(1, self.deck.setup.players + 1)
        rows = ([player, each * (player - 1) + 1, each * player] for player in players)
        return Table("", ["player", "first_card", "last_card"], rows)


@dataclass(frozen=True)
class Hand(View):
    """The view of one player's cards."""

    deck: Deck
    title: str
    owner: str
    marks: dict[int, frozenset[int]]
    """The balls that are marked, by the number of each card."""
    has_why, question = False, "Tap to mark"

    @classmethod
    def read(cls, link: Link, deck: Deck, title: str) -> "Hand":
        """The hand at a link. A latecomer may take a number past those in play."""
        most, each = most_numbered(deck.setup.card), deck.setup.each
        why = f"a deal has at most {most:,} cards"
        if link.text(CARD):
            first = last = link.read(CARD, most=most, why_most=why)
            owner = f"Card **{first:,}**"
        else:
            player = link.read(PLAYER, most=most // each, why_most=why)
            first, last, owner = each * (player - 1) + 1, each * player, f"Number **{player:,}**"
        runs = iter(link.read(MARKS))
        return cls(
            deck, title, owner, {n: frozenset(next(runs, ())) for n in range(first, last + 1)}
        )

    @property
    def needs_seed(self) -> bool:
        return True

    @once
    def _dealt(self) -> Ints:
        return self.deck.cards(max(self.marks))

    def _balls(self, number: int) -> list[int]:
        return list(self._dealt[number - 1].ravel().tolist())

    def _toggled(self, number: int, cell: Cell) -> Changes:
        ball = int(self._dealt[number - 1][cell])
        marks = self.marks | {number: self.marks[number] ^ {ball} - {0}}
        return {MARKS.name: MARKS.write(tuple(tuple(sorted(each)) for each in marks.values()))}

    def controls(self, link: Link) -> Controls:
        card = self.deck.setup.card
        board = pictures.board(card.rows, card.columns, "")
        taps = [cells(f"card{n}", board, partial(self._toggled, n)) for n in self.marks]
        anew = {VIEW.name: "pick"} | dict.fromkeys([CARD.name, PLAYER.name])
        clear = button(
            "clear", "Clear marks", {MARKS.name: None}, idle=not any(self.marks.values())
        )
        return Controls(foot=[clear, button("another", "Another number", anew)], in_picture=taps)

    def scene(self) -> Scene:
        def props(number: int) -> dict[str, object]:
            places = [i for i, ball in enumerate(self._balls(number)) if ball in self.marks[number]]
            return {"marked": places, "taps": f"card{number}"}

        panel = self.deck.panel(((n, props(n)) for n in self.marks), self.title)
        held = f", {counted(len(self.marks), 'card')}" if len(self.marks) > 1 else ""
        return Scene(self.owner + held, [], [panel], self.deck.about)

    def table(self) -> Table:
        every = ((n, ball) for n in self.marks for ball in self._balls(n) if ball)
        rows = ([n, self.deck.name(ball), int(ball in self.marks[n])] for n, ball in every)
        return Table("", ["card", "item", "marked"], rows)
