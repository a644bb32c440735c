"""Checking a claim: the cards that it means, and what they have won or lack."""

from dataclasses import dataclass

from bingo.cache import once
from bingo.dealing.numbered import most_numbered
from bingo.limits import BadInput
from bingo.patterns.goals import AnyNumbers, goal_on
from bingo.ui.kit import Data, pictures
from bingo.ui.views.call.playing import Playing
from bingo.ui.views.event.event import Prize
from bingo.ui.views.event.fields import ANYONE, Claim
from bingo.ui.views.game import Setup
from bingo.wording.numbers import capital, counted, listed
from bingo.wording.text import quoted, unbolded

MOST_SHOWN, MOST_COMPARED = 6, 36


def cards_meant(claim: Claim, setup: Setup) -> range:
    if claim == ANYONE:
        return range(1, setup.game.cards + 1)
    size = {"card": 1, "player": setup.each, "strip": setup.card.strip_size}[claim.kind]
    if claim.kind == "strip" and size == 1:
        raise BadInput("These cards are not in strips. Give the number on the card.")
    cards = range(size * (claim.number - 1) + 1, size * claim.number + 1)
    if cards[-1] > (most := most_numbered(setup.card)):
        raise BadInput(f"A deal has {most:,} cards at most.")
    if not claim.place:
        return cards
    if claim.place not in cards and claim.place > size:
        raise BadInput(f"That {claim.kind} has cards {cards[0]:,} to {cards[-1]:,}.")
    card = claim.place if claim.place in cards else cards[claim.place - 1]
    return range(card, card + 1)


@dataclass(frozen=True)
class Verdict:
    """What a claim comes to. It names no winner outside the claim."""

    playing: Playing
    claim: Claim
    cards: range

    @once
    def won(self) -> dict[Prize, dict[int, int]]:
        """For each prize still to be had, the cards that have earned it, each with its call."""
        playing, found = self.playing, dict[Prize, dict[int, int]]()
        dealt = playing.event.deck.cards(self.cards[-1], playing.round)[self.cards[0] - 1 :]
        for prize in playing.claimable:
            paid = {win.card for win in playing.winners(prize)}
            calls = zip(self.cards, playing.game(prize).won_on(dealt), strict=True)
            cards = {
                card: call for card, call in calls if call <= playing.call and card not in paid
            }
            if self.claim == ANYONE:
                first = min(cards.values(), default=0)
                cards = {card: call for card, call in cards.items() if call == first}
            found |= {prize: cards} if cards else {}
        return found

    @once
    def _nearest(self) -> tuple[Prize | None, int, list[int]]:
        """The prize and the card that lack the least, and the balls that they lack."""
        playing, ways = self.playing, []
        for card in self.cards[:MOST_COMPARED]:
            numbers = playing.event.deck.cards(card, playing.round)[-1]
            for prize in playing.claimable:
                lacks = sorted(int(numbers[cell]) for cell in playing.game(prize).lacking(numbers))
                ways += [(prize, card, lacks)] if lacks else []
        return min(ways, key=lambda way: len(way[2]), default=(None, self.cards[0], []))

    @once
    def _shown(self) -> list[int]:
        winners = sorted({card for cards in self.won.values() for card in cards})
        return winners or ([] if self.claim == ANYONE else [self._nearest[1]])

    @property
    def _paid(self) -> list[str]:
        """The prizes that these cards have just been given."""
        playing = self.playing
        wins = ((prize, win) for prize in playing.prizes for win in playing.winners(prize))
        return [p.name for p, win in wins if win.card in self.cards and win.call == playing.call]

    def headline(self) -> str:
        if not self._shown:
            return f"**No {'other ' if self._paid else ''}card** has won yet"
        verdict = (
            "bingo!" if self.won or self._paid else "not yet" if self.playing.unwon else "no win"
        )
        return f"{capital(self.playing.whose(self._shown[0]))}: **{verdict}**"

    def _lack(self) -> str:
        prize, _, balls = self._nearest
        if not prize:
            return "Every prize has gone."
        setup, goal = (
            self.playing.event.setup,
            goal_on(self.playing.event.setup.card, prize.pattern),
        )
        if len(balls) > MOST_SHOWN or (isinstance(goal, AnyNumbers) and goal.count > 1):
            return f"For {prize.name} it needs **{len(balls)} more**."
        names = (self.playing.items[ball - 1][1] for ball in balls)
        lacks = unbolded(listed(map(quoted, names) if setup.words else names))
        return f"For {prize.name} it still needs **{lacks}**."

    def lines(self) -> list[str]:
        lines, playing = [], self.playing
        if len(self.won) > 2:
            lines.append(f"Won: **{listed(prize.name for prize in self.won)}**.")
        for prize, cards in () if lines else self.won.items():
            names = [f"{card:,}" for card in cards][:MOST_SHOWN] + ["others"][
                : len(cards) > MOST_SHOWN
            ]
            who, first = f"Card{'s' * (len(cards) > 1)} {listed(names)}", min(cards.values())
            late = f", {counted(playing.call - first, 'call')} ago" if first < playing.call else ""
            lines.append(f"{who} completed **{prize.name}** on call {first}{late}.")
        if self._paid and not self.won:
            lines.append(f"Its prize for {listed(dict.fromkeys(self._paid))} is recorded.")
        elif not self.won:
            lines.append(self._lack() if self._shown else "Play on.")
        if self.cards[-1] > (cards_in_play := playing.event.setup.game.cards):
            lines.append(f"It is not among the {counted(cards_in_play, 'card')} in play.")
        return lines

    def panel(self) -> Data | None:
        """The cards with their calls marked, and what has won or is missing."""
        playing, deck = self.playing, self.playing.event.deck

        def marks(card: int) -> Data:
            numbers = deck.cards(card, playing.round)[-1]
            balls, lacks = numbers.ravel().tolist(), [] if self.won else self._nearest[2]
            won = (
                playing.game(p).complete(numbers, playing.call)
                for p in self.won
                if card in self.won[p]
            )
            return {
                "marked": [place for place, ball in enumerate(balls) if ball in playing.called],
                "lit": pictures.places(deck.setup.card.columns, frozenset().union(*won)),
                "lacking": [place for place, ball in enumerate(balls) if ball in lacks],
            }

        cards = [(card, marks(card)) for card in self._shown[:MOST_SHOWN]]
        return deck.panel(cards, playing.round) if cards else None
