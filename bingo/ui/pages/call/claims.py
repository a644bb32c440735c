"""The verdict on a claim, in words and as a picture."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from bingo.cache import once
from bingo.dealing.numbered import most_numbered
from bingo.event.claims import Shortfall, earned, first_to_earn, nearest
from bingo.event.model import Event, Prize, Tie
from bingo.limits import BadInput
from bingo.patterns.goals import AnyNumbers, goal_on
from bingo.ui import pictures
from bingo.ui.hosting.deck import Deck
from bingo.ui.hosting.fields import ANYONE, Claim
from bingo.ui.messages.event import CardsPanel, DealtCard
from bingo.wording.numbers import capital, counted, listed
from bingo.wording.text import quoted, unbolded

MOST_SHOWN, MOST_COMPARED = 6, 36


def cards_meant(claim: Claim, event: Event) -> Sequence[int]:
    """The numbers of the cards that a claim asks about."""
    if claim == ANYONE:
        return event.cards_in_play
    deal = event.deal
    size = {"card": 1, "player": deal.each, "strip": deal.card.strip_size}[claim.kind]
    if claim.kind == "strip" and size == 1:
        raise BadInput("These cards are not in strips. Give the number on the card.")
    cards = range(size * (claim.number - 1) + 1, size * claim.number + 1)
    if cards[-1] > (most := most_numbered(deal.card)):
        raise BadInput(f"A deal has {most:,} cards at most.")
    if not claim.place:
        return cards
    if claim.place not in cards and claim.place > size:
        whole = "strip" if claim.kind == "strip" else "book"
        raise BadInput(f"That {whole} has cards {cards[0]:,} to {cards[-1]:,}.")
    return [claim.place if claim.place in cards else cards[claim.place - 1]]


def _numbered(noun: str, numbers: Iterable[int]) -> str:
    """Some cards or books by their numbers, as in "cards 3 and 7"."""
    names = [f"{number:,}" for number in numbers]
    names[MOST_SHOWN:] = ["others"] if names[MOST_SHOWN:] else []
    return f"{noun}{'s' * (len(names) > 1)} {listed(names)}"


@dataclass(frozen=True)
class Verdict:
    """What a claim comes to. It names no winner outside the claim."""

    deck: Deck
    claim: Claim
    cards: Sequence[int]

    @property
    def _event(self) -> Event:
        return self.deck.event

    @once
    def won(self) -> dict[Prize, dict[int, int]]:
        """For each prize still to be had, the cards that have earned it, each with its call."""
        event, found = self._event, {}
        for prize in event.claimable:
            anyone = self.claim == ANYONE
            cards = first_to_earn(event, prize) if anyone else earned(event, prize, self.cards)
            if cards:
                found[prize] = cards
        return found

    @once
    def _winners(self) -> list[int]:
        return sorted({card for cards in self.won.values() for card in cards})

    @property
    def holders(self) -> list[int]:
        """The numbers of the players whose cards have won."""
        return list(dict.fromkeys(map(self._event.deal.holder, self._winners)))

    @once
    def _nearest(self) -> Shortfall | None:
        return nearest(self._event, self.cards[:MOST_COMPARED])

    @once
    def _shown(self) -> list[int]:
        if self._winners or self.claim == ANYONE:
            return self._winners
        if self._paid:
            return list(self._paid)
        return [self._nearest.card if self._nearest else self.cards[0]]

    @once
    def _paid(self) -> dict[int, str]:
        """The cards of this claim that were recorded on this call, and what became of each."""
        event, said = self._event, {}
        for prize in event.prizes:
            for win in event.winners(prize):
                if win.card in self.cards and win.claimed == len(event.called):
                    lost = f"It tied for {prize.way}, and lost the lot."
                    recorded = f"Its win with {prize.way} is recorded."
                    said[win.card] = lost if win.tie is Tie.LOST_LOT else recorded
        return said

    def headline(self) -> str:
        """Whose card it is, and whether it has won."""
        if not self._shown:
            return f"**No {'other ' if self._paid else ''}card** has won yet"
        who = self.deck.whose(self._shown[0], self._event.deal.holder(self._shown[0]))
        if self._winners[1:]:
            who = _numbered(self.deck.holding, self.holders)
        if self.won or self._paid:
            return f"{capital(who)}: **bingo!**"
        return f"{capital(who)}: **{'not yet' if self._event.unwon else 'no win'}**"

    def _lack(self) -> str:
        if not self._nearest:
            return "This game has all its winners."
        (prize, _, balls), deal = self._nearest, self._event.deal
        goal = goal_on(deal.card, prize.pattern)
        if len(balls) > MOST_SHOWN or (isinstance(goal, AnyNumbers) and goal.count > 1):
            return f"For {prize.way} it needs **{len(balls)} more**."
        names = map(self.deck.name, balls)
        lacks = unbolded(listed(map(quoted, names) if deal.words else names))
        return f"For {prize.way} it still needs **{lacks}**."

    def _completed(self, prize: Prize) -> str:
        """A sentence on the cards that have earned a prize. Among many prizes it is brief."""
        cards, now = self.won[prize], len(self._event.called)
        if len(self.won) > 2:
            return f"**{capital(prize.way)}**: {_numbered('card', cards)}."
        calls = sorted(set(cards.values()))
        late = f", {counted(now - calls[0], 'call')} ago" if calls[-1] == calls[0] < now else ""
        is_the_book = self.deck.deal.books and self.deck.deal.each == 1
        who = capital(_numbered("book" if is_the_book else "card", cards))
        return f"{who} completed **{prize.way}** on {_numbered('call', calls)}{late}."

    def lines(self) -> list[str]:
        """What each card has won, or what the nearest one lacks."""
        event, lines = self._event, list(map(self._completed, self.won))
        if not self.won:
            lines = list(dict.fromkeys(self._paid.values()))
            lines = lines or [self._lack() if self._shown else "Play on."]
        if self.claim == ANYONE:
            return lines
        if event.deal.holder(self.cards[-1]) not in event.plan.players:
            lines.append(
                f"It is not among the {counted(len(event.cards_in_play), 'card')} in play."
            )
        if not (self.won or self._paid) and self.claim.kind == "player" and self.cards[1:]:
            lines.append(f"To check one card alone, type “card {self.claim.number}”.")
        return lines

    def panel(self) -> CardsPanel | None:
        """The cards with their calls marked, and what has won or is missing."""
        event, called = self._event, self._event.called
        lacks = self._nearest.balls if self._nearest and not (self.won or self._paid) else []

        def marks(card: int) -> DealtCard:
            numbers = event.deal.numbers(card, event.game)
            balls, prizes = numbers.ravel().tolist(), (p for p in self.won if card in self.won[p])
            won = (event.played_for(prize).complete(numbers, len(called)) for prize in prizes)
            return self.deck.card(card, balls).replace(
                marked=[place for place, ball in enumerate(balls) if ball in called],
                lit=pictures.places(event.deal.card.columns, frozenset().union(*won)),
                lacking=[place for place, ball in enumerate(balls) if ball in lacks],
            )

        if not self._shown:
            return None
        cards = list(map(marks, self._shown[:MOST_SHOWN]))
        return CardsPanel(self.deck.design(), cards, self.deck.colour(event.game))
