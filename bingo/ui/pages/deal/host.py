"""The whole deal: the list and the paper, and a code for phones."""

from collections import Counter
from collections.abc import Container
from dataclasses import dataclass, replace
from math import isqrt

from bingo.cache import answers
from bingo.cards import Card
from bingo.dealing.numbered import number_set, numbered_cards, printing
from bingo.effort import room_for
from bingo.limits import MAX_PRINTED
from bingo.lists.doubts import doubts
from bingo.odds.questions.audit import Audit, audit
from bingo.patterns import Pattern
from bingo.planning import Party
from bingo.ui.controls import Controls, Row, button, game, new_deal, print_button, setting
from bingo.ui.controls.game import variants
from bingo.ui.hosting import plan, steps
from bingo.ui.hosting.deck import NO_LETTERS, Deck
from bingo.ui.hosting.page import HostView, calling_path, host_address
from bingo.ui.hosting.settings import (
    BOOKS,
    CENTRE,
    IN_CLASS,
    ISSUED,
    LETTERS,
    LOOK,
    PER_PAGE,
    TITLE,
)
from bingo.ui.link import Link, Reader, ReadLink
from bingo.ui.link.reading import edited
from bingo.ui.link.seeds import DEAL
from bingo.ui.messages.controls import BoxControl, CountControl, LooksControl
from bingo.ui.messages.event import CodePanel, Poster
from bingo.ui.messages.scene import Arrangement, Details, Scene
from bingo.ui.pages.deal.paper import PER_PAGE as CHOICES
from bingo.ui.pages.deal.paper import Layout, callers_sheet
from bingo.ui.pages.deal.settings import ONLY, VIEW
from bingo.ui.scenes import Explanation, Table
from bingo.wording.chances import uncertainty
from bingo.wording.deals import fairness, repeats
from bingo.wording.numbers import capital, counted, duration, only
from bingo.wording.text import named

PRINT = "Print or save a PDF"


@answers
def _audit(card: Card, pattern: Pattern, count: int, seed: int) -> Audit:
    return audit(card, pattern, numbered_cards(card, count, seed=seed))


def _table(deck: Deck, games: int = 1, cards: Container[int] | None = None) -> Table:
    def rows(round: int) -> list[list[object]]:
        return [
            [
                *([round] if games > 1 else []),
                number,
                row,
                *(deck.name(n) if n else "" for n in balls),
            ]
            for number, numbers in enumerate(deck.deal.cards(game=round).tolist(), 1)
            for row, balls in enumerate(numbers, 1)
            if cards is None or number in cards
        ]

    header = ["card", "row", *(f"column_{j + 1}" for j in range(deck.setup.card.columns))]
    every = (
        row for round in range(1, 1 if deck.deal.too_short else games + 1) for row in rows(round)
    )
    return Table("", ["game", *header] if games > 1 else header, every)


@dataclass(frozen=True)
class Dealer(HostView):
    """The host's view of a deal."""

    layout: Layout
    hosts_address: str
    """The address on the caller's sheet, which opens the event as it is once it is printed."""
    predicts: bool
    """Whether it may tell how long a game lasts, which a class is to guess."""
    with_odds: bool = True
    has_why, has_details, is_urgent = True, True, True
    stated = frozenset(["centre", "letters", "seed", "prize_name"])

    @classmethod
    def read(cls, reader: Reader, deck: Deck) -> "Dealer":
        """The view at a link."""
        deal, asked = deck.deal, reader.read(ONLY)
        chosen = tuple(player for player in asked if player <= deal.players)
        if chosen != asked:
            reader.explain(ONLY, f"Print only: there {only(deal.players, deck.holding)}.")
        usual = 1 if deal.too_short else Layout.usual(deck).per_page
        layout = Layout.of(deck, int(reader.read(PER_PAGE, default=str(usual))), chosen)
        predicts = not reader.link.read(IN_CLASS)
        printed = Link(edited(reader.link.given, {ISSUED.name: "1"}))
        return cls(deck, layout, host_address(printed, calling_path(reader.link)), predicts)

    def invitation(self) -> str:
        return self.hosts_address

    def arrangement(self) -> list[Arrangement]:
        return ["making"]

    def without_odds(self) -> "Dealer":
        return replace(self, with_odds=False)

    @property
    def _too_many(self) -> bool:
        return self.layout.games * len(self.layout.cards) > MAX_PRINTED

    def _advice(self) -> Row:
        """One tap to a smaller card, or to fewer on a page, where that mends a fault."""
        deck, layout = self.deck, self.layout
        if deck.deal.too_short:
            side = isqrt(len(deck.setup.words) + 1)
            side -= side % 2 == 0 and side**2 > len(deck.setup.words)
            smaller = {variants.ROWS.name: str(side), variants.COLUMNS.name: str(side)}
            smaller |= {variants.FREE.name: "1"} if side**2 > len(deck.setup.words) else {}
            return [
                button("smaller", f"Use {side} × {side} cards", smaller, primary=True, wide=True)
            ]
        roomy = (n for n in CHOICES if not Layout.of(deck, n).too_long)
        fewer = next(roomy, None) if layout.too_long else None
        return [
            button("fewer", f"Print {fewer} to a page", {PER_PAGE.name: str(fewer)})
            if fewer
            else None
        ]

    def controls(self, link: ReadLink) -> Controls:
        deck, setup = self.deck, self.deck.setup
        cannot = self._too_many or bool(not deck.deal.too_short and self.layout.too_long)
        chosen = setting(link, ONLY, kind=CountControl, before=True, placeholder="all", whole=True)
        unit = "Strips" if self.layout.together > 1 else "Cards"
        making: Row = [
            setting(link, LOOK, kind=LooksControl),
            setting(link, PER_PAGE, label=f"{unit} on a page"),
            *link.applying(BOOKS, variants.STRIPS),
            chosen and chosen.showing(label=f"{capital(deck.holding)}s to print"),
            print_button(PRINT, primary=True, short="Print or PDF", idle=cannot),
            button("phones", VIEW.options["phones"], {VIEW.name: "phones"}, short="Phones"),
        ]
        letters = setting(link, LETTERS, value=deck.letters) if link.applies(LETTERS) else None
        if letters:
            letters = replace(
                letters, act=lambda text: {LETTERS.name: LETTERS.parse(text) or NO_LETTERS}
            )
        controls = setup.controls(
            link,
            [TITLE, variants.word_box(link), game.PLAYERS, game.EACH],
            [
                *link.applying(CENTRE),
                letters,
                plan.came_box(link),
                *link.applying(plan.PRIZES, plan.PRIZE_NAME, plan.SECONDS, variants.BALLS),
                setting(link, DEAL, kind=BoxControl),
            ],
            answer=self._advice() if deck.deal.too_short else [*making, *self._advice()],
            foot=[new_deal("New deal")],
            steps=steps.links(link, "deal"),
            **({"way": []} if deck.event.plan.night else {}),
        )
        return replace(
            controls, side=[each for each in controls.side if each is not variants.STRIPS]
        )

    def _length(self) -> str:
        party, balls = self.deck.event.plan.schedule, self.deck.setup.balls
        if not isinstance(party, Party):
            return f"The night takes about **{duration(party.minutes)}**."
        odds, event = party.last_prize(), "last prize" if party.prizes > 1 else "first bingo"
        return (
            f"The {event} comes at about call **{odds.mean:.0f}** of {balls:,}, after "
            f"**{duration(party.minutes(odds.mean))}**."
        )

    def _printing(self) -> str:
        layout = self.layout
        if layout.too_long:
            ways = "shorten them" if layout.per_page == 1 else "put fewer on a page"
            return f"Too long to print at 8 pt: {named(layout.too_long)}. To mend that, {ways}."
        if layout.games == 1:
            return f"{counted(layout.pages, 'sheet')}, and one for the caller."
        run = layout.games * self.deck.deal.each // layout.together
        cut = f", and cut them into {layout.per_page} books" if layout.per_page > 1 else ""
        return f"{counted(layout.pages, 'sheet')}: staple every {run}{cut}."

    def scene(self) -> Scene:
        deck, layout, games = self.deck, self.layout, self.layout.games
        if deck.deal.too_short:
            return deck.refusal()
        made = counted(len(layout.cards), "card")
        if games > 1:
            made = f"{counted(len(layout.players), 'book')} of {games} games"
        headline, lines = f"**{made}**, ready to print", []
        if doubts(deck.deal.words):
            headline = f"**{made}**: check the list first"
        preview = layout.sheets(f"The first sheet of {made}", most=1)
        if self._too_many:
            cards, headline = games * len(layout.cards), "**Too many** to print at once"
            lines = [f"That is {cards:,} cards, and the limit is {MAX_PRINTED:,}. Choose a range."]
        elif self.with_odds and self.predicts:
            lines = [self._length()]
        aside = f"{self._printing()} {deck.setup.caveat if deck.deal.card.strip_size > 1 else ''}"
        return Scene(headline, lines, [preview], deck.about, aside=aside.strip())

    def _audited(self) -> Audit:
        deal, pattern = self.deck.deal, self.deck.event.plan.games[0][0].pattern
        return _audit(deal.card, pattern, deal.size, deal.seed)

    def _repeats(self) -> str:
        """A warning if some cards are the same, or hold the same numbers."""
        cards = self.deck.deal.cards()
        alike = sum(n for n in Counter(map(number_set, cards)).values() if n > 1)
        return repeats(len(cards), len(set(map(printing, cards))), alike, self._held())

    def _held(self) -> str:
        return self.deck.setup.variant.nouns if self.deck.deal.words else "numbers"

    def details(self) -> Details:
        deck, layout = self.deck, self.layout
        if deck.deal.too_short or self._too_many:
            return Details()
        cells = deck.deal.card.rows * deck.deal.card.columns
        with room_for(layout.games * max(layout.cards) * cells):
            return Details(paper=layout.sheets(PRINT).replace(caller=callers_sheet(deck)))

    def odds_sentence(self) -> str:
        if self.deck.deal.too_short or self._too_many:
            return ""
        spares = self.deck.event.plan.schedule.spares()
        about = "" if spares.winners.exact else " (an estimate)"
        bring = f"Bring **{counted(spares.enough, 'prize')}** to cover shared wins{about}."
        return f"{bring * self.predicts} {self._repeats()}".strip()

    def why(self) -> Explanation:
        if self.deck.deal.too_short:
            return ["A card needs a different item in each of its squares."]
        none = "In game 1, no" if self.deck.event.has_pages else "No"
        return [
            "The cards are dealt at random, and the deal’s code fixes them for good.",
            fairness(self._audited(), self._repeats(), self._held(), none),
            uncertainty(*(prize.odds for game in self.deck.event.plan.games for prize in game)),
        ]

    def table(self) -> Table:
        return _table(self.deck, 1 if self._too_many else self.layout.games, {*self.layout.cards})


@dataclass(frozen=True)
class Phones(HostView):
    """The view with the players' link and its code."""

    question, is_urgent = "Play on phones", True

    def shows_code(self) -> bool:
        return True

    def invitation(self) -> str:
        return self.deck.invitation

    def controls(self, link: ReadLink) -> Controls:
        return Controls(
            foot=[button("all", "Back to the paper", {VIEW.name: None}, short="Paper")],
            tools=[print_button("Print this code")],
            steps=steps.links(link, "deal"),
        )

    def scene(self) -> Scene:
        deck, deal = self.deck, self.deck.deal
        line = f"Give each player a number of their own, from 1 to {deal.players:,}."
        printed = ["Scan for your bingo card, then tap your number.", f"Deal {deal.code}"]
        poster, picture = (
            Poster("Print this code", deck.title, printed),
            [CodePanel(with_link=True)],
        )
        return Scene(
            "Open the link, and **tap your number**", [line], picture, deck.about, paper=poster
        )

    def table(self) -> Table:
        return _table(self.deck)
