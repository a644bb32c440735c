"""The views in which a player picks a number and marks their cards. The browser keeps the marks."""

from dataclasses import dataclass

from bingo.dealing.numbered import most_numbered
from bingo.effort import report, room_for
from bingo.limits import MAX_PRINTED
from bingo.patterns import block
from bingo.patterns.goals import goal_on
from bingo.ui.controls import Control, Controls, button
from bingo.ui.hosting.deck import Deck, page_colour
from bingo.ui.hosting.page import GuestView
from bingo.ui.hosting.settings import REVISION, ROUND
from bingo.ui.link import Field, Reader, ReadLink
from bingo.ui.link.seeds import DEAL
from bingo.ui.messages.controls import BookControl, ButtonControl
from bingo.ui.messages.event import BookPage, HandPanel, NumbersPanel, WayToWin
from bingo.ui.messages.scene import Arrangement, Details, Scene
from bingo.ui.pages.deal.settings import CARD, MARKS, PLAYER, VIEW
from bingo.ui.scenes import Table
from bingo.wording.numbers import capital


def _key(deck: Deck, cards: range) -> str:
    """The name under which a phone remembers the marks on some cards."""
    return f"{deck.deal.code} {cards[0]}+{len(cards)}"


@dataclass(frozen=True)
class Picker(GuestView):
    """The view in which a player chooses a number."""

    question, is_urgent = "Which number is yours?", True

    def needs(self) -> list[Field[int]]:
        return [DEAL]

    def controls(self, link: ReadLink) -> Controls:
        taps = Control(ButtonControl(PLAYER.name, ""), lambda number: {PLAYER.name: number})
        return Controls(in_picture=[taps])

    def arrangement(self) -> list[Arrangement]:
        return ["tapped"]

    def _books(self) -> list[range]:
        deal = self.deck.deal
        return [deal.held_by(player) for player in range(1, deal.players + 1)]

    def scene(self) -> Scene:
        keys = [_key(self.deck, cards) for cards in self._books()]
        numbers = NumbersPanel(keys, PLAYER.name)
        line = "Everyone needs a different one."
        return Scene("Tap **your number**", [line], [numbers], self.deck.about)

    def table(self) -> Table:
        rows = ([n, cards[0], cards[-1]] for n, cards in enumerate(self._books(), start=1))
        return Table("", ["player", "first_card", "last_card"], rows)


@dataclass(frozen=True)
class Hand(GuestView):
    """The view of one player's cards. The browser marks them and turns their pages by itself."""

    owner: str
    cards: range
    marks: tuple[tuple[int, ...], ...]
    """The balls that are marked on each card of this game."""
    question, has_details, is_urgent = "Tap to mark", True, True

    @classmethod
    def read(cls, reader: Reader, deck: Deck) -> "Hand":
        """The hand at a link. A latecomer may take a number past those in play."""
        most, deal = most_numbered(deck.deal.card), deck.deal
        why = f"a deal has at most {most:,} cards"
        if reader.text(CARD):
            card = reader.read(CARD, most=most, why_most=why)
            holder, cards = deal.holder(card), range(card, card + 1)
        else:
            holder = reader.read(PLAYER, most=most // deal.each, why_most=why)
            cards = deal.held_by(holder)
        return cls(deck, f"{capital(deck.holding)} **{holder:,}**", cards, reader.read(MARKS))

    def needs(self) -> list[Field[int]]:
        return [DEAL]

    @property
    def _games(self) -> int:
        return len(self.deck.event.plan.games)

    def _goals(self, round: int) -> list[WayToWin]:
        """The ways to win a game, which the phone lights up."""
        card, goals = self.deck.deal.card, []
        places = {cell: n for n, cell in enumerate(sorted(block(*card.places) - card.free))}
        for prize in self.deck.event.plan.prizes(round):
            goal = goal_on(card, prize.pattern)
            shout = f"{capital(prize.way.removeprefix('any '))}! Call out “Bingo”"
            shapes = [sorted(places[cell] for cell in shape) for shape in goal.shapes]
            goals.append(WayToWin(shout, goal.count, shapes))
        return goals

    def _page(self, round: int) -> BookPage:
        """One game's page of the book."""
        report()
        headline = self.owner + (f", game **{round}**" if self._games > 1 else "")
        headline += f" ({page_colour(round)})" if self.deck.event.has_pages else ""
        cards = [self.deck.dealt(number, round) for number in self.cards]
        return BookPage(round, headline, cards, self.deck.colour(round), self._goals(round))

    def controls(self, link: ReadLink) -> Controls:
        own = CARD, PLAYER, MARKS, ROUND, REVISION
        anew = {VIEW.name: "pick"} | dict.fromkeys(field.name for field in own)
        return Controls(
            foot=[
                Control(BookControl("book", "Your book")),
                button("another", "Another number", anew, short="Number"),
            ]
        )

    def scene(self) -> Scene:
        page = self._page(min(self.deck.event.game, self._games))
        panel = HandPanel(self.deck.design(), _key(self.deck, self.cards), self._games, page)
        return Scene(page.headline, [], [panel], self.deck.about)

    def details(self) -> Details:
        card, count = self.deck.deal.card, self._games * len(self.cards)
        if count > MAX_PRINTED:
            return Details(
                f"The other pages are left out: this book has {count:,} cards, "
                f"and the limit is {MAX_PRINTED:,}."
            )
        with room_for(count * card.rows * card.columns):
            return Details(book=[self._page(round) for round in range(1, self._games + 1)])

    def table(self) -> Table:
        rows, marks = [], iter(self.marks)
        for card in self.cards:
            marked, numbers = next(marks, ()), self.deck.deal.numbers(card, self.deck.event.game)
            balls = filter(None, numbers.ravel().tolist())
            rows += [[card, self.deck.name(ball), int(ball in marked)] for ball in balls]
        return Table("", ["card", "item", "marked"], rows)
