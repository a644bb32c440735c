"""How far an event has got: its game, the calls and the prizes; and the changes that move it on."""

import re
from dataclasses import dataclass
from itertools import accumulate

from bingo.cache import once
from bingo.dealing.numbered import calls_of, drawn_calls
from bingo.limits import BadInput
from bingo.simulation.dealt import CalledGame
from bingo.ui.kit import pictures
from bingo.ui.link import Changes, Link
from bingo.ui.link.reading import LONGEST_VALUE
from bingo.ui.link.seeds import DRAW
from bingo.ui.views.event.event import Event, Prize
from bingo.ui.views.event.fields import Win
from bingo.ui.views.event.settings import ANSWERS, CAGE, CALL, CALLS, CLAIM, ROUND, WINS
from bingo.wording.numbers import counted
from bingo.wording.text import named, quoted

MOVED_ON: Changes = {CLAIM.name: None, ANSWERS.name: None}


def _plain(text: str) -> str:
    return "".join(text.casefold().split())


@dataclass(frozen=True)
class Playing:
    """One game of an event, part of the way through."""

    event: Event
    round: int
    by_hand: bool
    draw: int | None
    """With none, the calls follow from the cards' seed, as in link format 1."""
    called: tuple[int, ...]
    wins: tuple[Win, ...]
    """Of every game. Those of a call that has been undone are left out."""

    @classmethod
    def read(cls, link: Link, event: Event) -> "Playing":
        setup, games = event.setup, len(event.games)
        last = {"most": games, "why_most": f"the night has {counted(games, 'game')}"}
        round = link.read(ROUND, **(last if event.night else {}))
        by_hand = link.read(CAGE, default=bool(link.text(CALLS)))
        draw = link.read(DRAW) if link.text(DRAW) and not by_hand else None
        if by_hand:
            given, balls = [b for run in link.read(CALLS) for b in run], set(setup.ball_names())
            called = tuple(dict.fromkeys(ball for ball in given if ball in balls))
            if left := len(given) - len(called):
                why = "repeated or not in this game"
                link.unfit[CALLS.name] = f"Left out {counted(left, 'call')}, as {why}."
        else:
            order = cls(event, round, by_hand, draw, (), ()).order(round)
            called = order[: link.read(CALL, **setup.call_limit)]
        wins = (w for w in link.read(WINS) if w.round != round or w.call <= len(called))
        return cls(event, round, by_hand, draw, called, tuple(wins))

    @property
    def call(self) -> int:
        return len(self.called)

    def order(self, round: int) -> tuple[int, ...]:
        """All of a game's calls, if they are drawn here. Those of a skipped column never come."""
        deck, names = self.event.deck, set(self.event.setup.ball_names())
        drawing, key = (calls_of, deck.seed) if self.draw is None else (drawn_calls, self.draw)
        every = () if self.by_hand else drawing(deck.setup.card.total_balls, key, round)
        return tuple(ball for ball in every if ball in names)

    @once
    def items(self) -> list[tuple[str, str]]:
        """For each ball, what the caller says and what the cards show."""
        setup = self.event.setup
        if setup.words:
            return [(item.clue(self.round), item.answer) for item in setup.words.items]
        ends = list(zip(pictures.letters(setup.card), accumulate(setup.card.ranges), strict=False))
        return [
            (
                next((f"{letter} {ball}" for letter, end in ends if ball <= end), str(ball)),
                str(ball),
            )
            for ball in range(1, setup.card.total_balls + 1)
        ]

    @property
    def prizes(self) -> tuple[Prize, ...]:
        return self.event.prizes(self.round)

    def winners(self, prize: Prize) -> list[Win]:
        return [win for win in self.wins if (win.round, win.stage) == (self.round, prize.id)]

    @once
    def unwon(self) -> list[Prize]:
        return [prize for prize in self.prizes if len(self.winners(prize)) < prize.count]

    @once
    def claimable(self) -> list[Prize]:
        """A prize can still be shared until the next call."""
        fresh = {win.stage for win in self.wins if (win.round, win.call) == (self.round, self.call)}
        return [prize for prize in self.prizes if prize in self.unwon or prize.id in fresh]

    @property
    def is_last(self) -> bool:
        return bool(self.event.night) and self.round == len(self.event.games)

    def game(self, prize: Prize) -> CalledGame:
        return CalledGame(self.event.setup.card, prize.pattern, self.called)

    def one_away(self, prize: Prize) -> int:
        """A card that has won, and has not claimed, counts too."""
        near = self.game(prize).within_one(self.event.deck.cards(round=self.round))
        paid = {win.card for win in self.winners(prize)}
        return sum(is_near for n, is_near in enumerate(near, start=1) if n not in paid)

    def whose(self, card: int) -> str:
        """A card, as its owner knows it."""
        deck, each = self.event.deck, self.event.setup.each
        if not card:
            return "another card"
        if each == 1:
            return f"card {card:,}"
        return f"{'book' if deck.books else 'player'} {(card - 1) // each + 1:,} (card {card:,})"

    def next_call(self) -> Changes:
        more = self.unwon and not self.by_hand and self.call < self.event.setup.balls
        return {CALL.name: str(self.call + 1), **MOVED_ON} if more else {}

    def undo(self) -> Changes:
        if self.by_hand:
            return {CAGE.name: "1", CALLS.name: CALLS.write((self.called[:-1],)), **MOVED_ON}
        return {CALL.name: str(self.call - 1), **MOVED_ON} if self.call else {}

    def with_ball(self, ball: int) -> Changes:
        """The changes for a ball from the cage."""
        if ball not in self.event.setup.ball_names()[1:]:
            raise BadInput("That is not called in this game.")
        if ball in self.called:
            name = quoted(self.items[ball - 1][1]) if self.event.setup.words else ball
            raise BadInput(f"{name} has come already, on call {self.called.index(ball) + 1}.")
        if not self.unwon:
            raise BadInput("This game is over. Go on to the next, or undo its last prize.")
        calls = CALLS.write(((*self.called, ball),))
        return {CALLS.name: calls, WINS.name: WINS.write(self.wins), **MOVED_ON}

    def ball_named(self, typed: str) -> int:
        """By its number, with or without its letter; or by its words, or enough of them."""
        words, items = self.event.setup.words, list(enumerate(self.items, start=1))
        text = (
            _plain(typed) if words else re.sub(r"(?<=[a-z])\W|(?<!\d)0+(?=\d)", "", _plain(typed))
        )
        found = (
            [ball for ball, item in items if typed.strip() == item[1]]
            or [ball for ball, item in items if text in map(_plain, item)]
            or [ball for ball, item in items if words and text and text in _plain("|".join(item))]
        )
        if found[1:]:
            raise BadInput(f"That could be {named(self.items[ball - 1][1] for ball in found)}.")
        if not found:
            first, last = self.items[0][0], self.items[-1][0]
            raise BadInput(
                "That is not on the list." if words else f"The balls go from {first} to {last}."
            )
        return found[0]

    def with_wins(self, *new: tuple[Prize, int]) -> Changes:
        """The changes that give prizes to cards."""
        wins = (Win(self.round, prize.id, self.call, card) for prize, card in new)
        if len(text := WINS.write((*self.wins, *wins))) > LONGEST_VALUE:
            raise BadInput(f"A link has no room for more than these {len(self.wins):,} prizes.")
        return {WINS.name: text, CLAIM.name: None}

    def without_last_win(self) -> Changes:
        own = [place for place, win in enumerate(self.wins) if win.round == self.round]
        if not own:
            return {}
        return {WINS.name: WINS.write(self.wins[: own[-1]] + self.wins[own[-1] + 1 :])}
