"""What every question is about: a card, a way to win, and the number of cards in play."""

from dataclasses import dataclass, field

from bingo.cards import Card
from bingo.limits import MAX_CARDS, MAX_WINNERS, BadInput, whole
from bingo.patterns import Pattern
from bingo.patterns.goals import Goal, goal_on


@dataclass(frozen=True, init=False)
class Game:
    """Checked once, when it is made. `goal` is what the pattern asks of the card."""

    card: Card
    pattern: Pattern
    cards: int
    goal: Goal = field(init=False, compare=False, repr=False)

    def __init__(self, card: Card, pattern: Pattern, cards: float = 1) -> None:
        goal, count = goal_on(card, pattern), whole(cards, "The number of cards", most=MAX_CARDS)
        vars(self).update(card=card, pattern=pattern, cards=count, goal=goal)

    def with_cards(self, cards: int) -> "Game":
        return Game(self.card, self.pattern, cards)

    def reaching(self, call: object) -> int:
        """A number of calls, which stops at the last ball."""
        return min(whole(call, "The call", 0), self.card.total_balls)

    def waiting_for(self, winners: object) -> int:
        """A number of winners that this crowd can supply."""
        count = whole(winners, "The number of winners", most=MAX_WINNERS)
        if count > self.cards:
            raise BadInput(
                f"{count:,} winners need at least {count:,} cards, not {self.cards:,}. "
                "Add cards or wait for fewer winners."
            )
        return count
