"""On a phone: pick your number, and mark your cards. The marks are in the link."""

from dataclasses import dataclass
from functools import partial

from bingo.arrays import Ints
from bingo.cache import once
from bingo.cards import Cell
from bingo.dealing.numbered import most_numbered
from bingo.patterns import block
from bingo.patterns.goals import goal_on
from bingo.ui.kit import Control, Controls, Data, Scene, Table, View, button, pictures
from bingo.ui.kit.controls import cells
from bingo.ui.link import Changes, Field, Link
from bingo.ui.link.seeds import DEAL
from bingo.ui.views.deal.settings import CARD, MARKS, PLAYER, VIEW
from bingo.ui.views.event.deck import Deck, page_colour
from bingo.ui.views.event.event import Event
from bingo.ui.views.event.settings import ROUND
from bingo.wording.numbers import capital, counted


def _key(deck: Deck, first: int, count: int) -> str:
    """The name under which a phone remembers a hand."""
    return f"{deck.code} {first}+{count}"


def _written(marks: dict[int, frozenset[int]]) -> str:
    return MARKS.write(tuple(tuple(sorted(each)) for each in marks.values()))


@dataclass(frozen=True)
class Picker(View):
    """The view in which a player chooses a number."""

    deck: Deck
    has_why, question = False, "Which number is yours?"

    def needs(self) -> list[Field[int]]:
        return [DEAL]

    def controls(self, link: Link) -> Controls:
        pick = Control("tabs", PLAYER.name, "", {}, lambda n: {PLAYER.name: n})
        every = button("all", "All the cards", {VIEW.name: None})
        return Controls(foot=[every], in_picture=[pick])

    def scene(self) -> Scene:
        setup = self.deck.setup
        keys = [_key(self.deck, setup.each * n + 1, setup.each) for n in range(setup.players)]
        numbers = {"kind": "numbers", "keys": keys, "taps": PLAYER.name}
        line = "Everyone needs a different one."
        return Scene("Tap **your number**", [line], [numbers], self.deck.about)

    def table(self) -> Table:
        each, players = self.deck.setup.each, range(1, self.deck.setup.players + 1)
        rows = ([player, each * (player - 1) + 1, each * player] for player in players)
        return Table("", ["player", "first_card", "last_card"], rows)


@dataclass(frozen=True)
class Hand(View):
    """The view of one player's cards."""

    event: Event
    round: int
    owner: str
    marks: dict[int, frozenset[int]]
    """The balls that are marked, by the number of each card."""
    has_why, question = False, "Tap to mark"

    @classmethod
    def read(cls, link: Link, event: Event) -> "Hand":
        """The hand at a link. A latecomer may take a number past those in play."""
        most, each = most_numbered(event.setup.card), event.setup.each
        why = f"a deal has at most {most:,} cards"
        if link.text(CARD):
            first = last = link.read(CARD, most=most, why_most=why)
            owner = f"Card **{first:,}**"
        else:
            player = link.read(PLAYER, most=most // each, why_most=why)
            first, last, owner = each * (player - 1) + 1, each * player, f"Number **{player:,}**"
        runs, games = iter(link.read(MARKS)), len(event.games)
        round = link.read(ROUND, most=games) if games > 1 else 1
        marks = {n: frozenset(next(runs, ())) for n in range(first, last + 1)}
        return cls(event, round, owner, marks)

    @property
    def deck(self) -> Deck:
        return self.event.deck

    def needs(self) -> list[Field[int]]:
        return [DEAL]

    @once
    def _dealt(self) -> Ints:
        return self.deck.cards(max(self.deck.setup.game.cards, *self.marks), self.round)

    def _balls(self, number: int) -> list[int]:
        return list(self._dealt[number - 1].ravel().tolist())

    def _toggled(self, number: int, cell: Cell) -> Changes:
        ball = int(self._dealt[number - 1][cell])
        return {MARKS.name: _written(self.marks | {number: self.marks[number] ^ {ball} - {0}})}

    def _resumed(self, remembered: str) -> Changes:
        round, _, marks = remembered.partition(" ")
        return {
            ROUND.name: None if round == "1" else round,
            MARKS.name: MARKS.write(MARKS.parse(marks)),
        }

    def _goals(self) -> list[Data]:
        """What wins, for the phone to light up. A shape counts a card's numbers row by row."""
        card = self.deck.setup.card
        places = {cell: n for n, cell in enumerate(sorted(block(*card.places) - card.free))}
        goals = (
            (prize.name, goal_on(card, prize.pattern)) for prize in self.event.prizes(self.round)
        )
        return [
            {
                "shout": f"{capital(name.removeprefix('any '))}! Call out “Bingo”",
                "count": goal.count,
            }
            | {"shapes": [sorted(places[cell] for cell in shape) for shape in goal.shapes]}
            for name, goal in goals
        ]

    def controls(self, link: Link) -> Controls:
        card = self.deck.setup.card
        board = pictures.board(card.rows, card.columns, "")
        taps = [cells(f"card{n}", board, partial(self._toggled, n)) for n in self.marks]
        anew = {VIEW.name: "pick"} | dict.fromkeys([CARD.name, PLAYER.name])
        clear = button(
            "clear",
            "Clear marks",
            {MARKS.name: None},
            short="Clear",
            idle=not any(self.marks.values()),
        )
        turns = [
            button(id, label, {ROUND.name: str(to)}, idle=to == self.round, short=short)
            for id, label, short, to in (
                ("before", "Game before", "‹", max(1, self.round - 1)),
                ("after", "Next game", "Next ›", min(self.round + 1, len(self.event.games))),
            )
        ]
        another = button("another", "Another number", anew, short="Number")
        resume = Control("button", "resume", "Resume", {}, self._resumed)
        tools = turns if self.event.games[1:] else []
        return Controls(foot=[clear, another], tools=tools, in_picture=[*taps, resume])

    def scene(self) -> Scene:
        def props(number: int) -> dict[str, object]:
            places = [i for i, ball in enumerate(self._balls(number)) if ball in self.marks[number]]
            return {"marked": places, "taps": f"card{number}"}

        panel = self.deck.panel(((n, props(n)) for n in self.marks), self.round)
        held = f", {counted(len(self.marks), 'card')}" if len(self.marks) > 1 else ""
        held += f", game **{self.round}**" if self.event.games[1:] else ""
        held += f" ({page_colour(self.round)})" if self.deck.books else ""
        key, fresh = (
            _key(self.deck, min(self.marks), len(self.marks)),
            self.round == 1 and not _written(self.marks),
        )
        panel |= {
            "goals": self._goals(),
            "memory": {"key": key, "round": self.round, "fresh": fresh},
        }
        return Scene(self.owner + held, [], [panel], self.deck.about)

    def table(self) -> Table:
        every = ((n, ball) for n in self.marks for ball in self._balls(n) if ball)
        rows = ([n, self.deck.name(ball), int(ball in self.marks[n])] for n, ball in every)
        return Table("", ["card", "item", "marked"], rows)
