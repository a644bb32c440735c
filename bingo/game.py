"""What every question is about: a card, a way to win, and the number of cards in play."""

from dataclasses import dataclass, field

from bingo.cards import Card, Grid
from bingo.limits import MAX_CARDS, MAX_DEALT, MAX_WINNERS, BadInput, whole
from bingo.patterns import Pattern
from bingo.patterns.goals import Goal, goal_on


@dataclass(frozen=True, init=False)
class Game:
    """A card, a pattern and the number of cards in play, checked once when it is made.

    `goal` is what the pattern asks of the card.
    """

    card: Card
    pattern: Pattern
    cards: int
    goal: Goal = field(init=False, compare=False, repr=False)

    def __init__(self, card: Card, pattern: Pattern, cards: float = 1) -> None:
        goal, count = goal_on(card, pattern), whole(cards, "The number of cards", most=MAX_CARDS)
        vars(self).update(card=card, pattern=pattern, cards=count, goal=goal)

    @property
    def independent(self) -> bool:
        """Whether one card's luck says nothing of another's.

        That fails with several column ranges, where a run of calls helps every card at once.
        """
        card = self.card
        return self.cards == 1 or card.one_pool or (card.columns == 1 and isinstance(card, Grid))

    def with_cards(self, cards: int) -> "Game":
        """The same game with another number of cards in play."""
        return Game(self.card, self.pattern, cards)

    def reaching(self, call: object) -> int:
        """`call` as a checked number of calls, capped at the number of balls."""
        return min(whole(call, "The call", 0), self.card.total_balls)

    def check_dealt(self, most: int = MAX_DEALT) -> None:
        """Raises `BadInput` if the crowd is too large to deal."""
        if self.cards > most:
            raise BadInput(
                f"This game is played out with dealt cards, and the limit for that is {most:,} "
                "cards. Use a smaller crowd."
            )

    def most_winners(self, prizes: int) -> int:
        """An upper bound on the number of winners when the last prize goes.

        Fewer than `prizes` had won before that call, and its ball is on at most one card of each
        strip.
        """
        return min(self.cards, prizes - 1 - (-self.cards // self.card.strip_size))

    def waiting_for(self, winners: object) -> int:
        """`winners` as a checked int. It raises `BadInput` if the crowd cannot supply so many."""
        count = whole(winners, "The number of winners", most=MAX_WINNERS)
        if count > self.cards:
            raise BadInput(
                f"{count:,} winners need at least {count:,} cards, not {self.cards:,}. "
                "Add cards or wait for fewer winners."
            )
        return count
