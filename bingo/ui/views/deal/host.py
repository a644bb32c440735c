"""The whole deal: the list and the paper, and a code for phones."""

from dataclasses import dataclass, replace
from math import isqrt

from bingo.cache import answers
from bingo.cards import Card
from bingo.dealing.numbered import number_set, numbered_cards, printing
from bingo.limits import MAX_PRINTED
from bingo.odds.questions.audit import Audit, audit
from bingo.patterns import Pattern
from bingo.ui.kit import Control, Controls, Data, Details, Row, Scene, Table, View, button, setting
from bingo.ui.kit.controls import new_deal
from bingo.ui.link import Field, Link
from bingo.ui.link.seeds import DEAL
from bingo.ui.views import game
from bingo.ui.views.deal.paper import PER_PAGE as CHOICES
from bingo.ui.views.deal.paper import Layout, callers_sheet
from bingo.ui.views.deal.settings import VIEW
from bingo.ui.views.event import plan, steps
from bingo.ui.views.event.deck import NO_LETTERS, Deck
from bingo.ui.views.event.event import Event
from bingo.ui.views.event.settings import BOOKS, CENTRE, LETTERS, LOOK, PER_PAGE, PRINTED, TITLE
from bingo.ui.views.game import variants
from bingo.wording.deals import fairness
from bingo.wording.numbers import counted, duration
from bingo.wording.text import named

PRINT = "Print the cards"


@answers
def _audit(card: Card, pattern: Pattern, count: int, seed: int, placed: bool) -> tuple[Audit, int]:
    """And how many of the cards look different. Unless they are `placed`, numbers ascend."""
    cards = numbered_cards(card, count, seed=seed)
    return audit(card, pattern, cards), len(set(map(printing if placed else number_set, cards)))


def _table(deck: Deck, games: int = 1) -> Table:
    def rows(round: int) -> list[list[object]]:
        return [
            [
                *([round] if games > 1 else []),
                number,
                row,
                *(deck.name(n) if n else "" for n in balls),
            ]
            for number, numbers in enumerate(deck.cards(round=round).tolist(), 1)
            for row, balls in enumerate(numbers, 1)
        ]

    header = ["card", "row", *(f"column_{j + 1}" for j in range(deck.setup.card.columns))]
    every = (row for round in range(1, 1 if deck.too_short else games + 1) for row in rows(round))
    return Table("", ["game", *header] if games > 1 else header, every)


@dataclass(frozen=True)
class Dealer(View):
    """The host's view of a deal."""

    event: Event
    layout: Layout
    has_why, has_details = False, True

    @classmethod
    def read(cls, link: Link, event: Event) -> "Dealer":
        deck, games = event.deck, len(event.games) if event.deck.books else 1
        usual = 1 if deck.too_short else Layout.usual(deck, games).per_page
        return cls(event, Layout.of(deck, games, int(link.read(PER_PAGE, default=str(usual)))))

    def needs(self) -> list[Field[int]]:
        return [DEAL]

    @property
    def _too_many(self) -> bool:
        return self.layout.games * self.event.setup.game.cards > MAX_PRINTED

    def _advice(self) -> Row:
        """One tap to a smaller card, or to fewer on a page, where that mends a fault."""
        deck, layout = self.event.deck, self.layout
        if deck.too_short:
            side = isqrt(len(deck.setup.words) + 1)
            side -= side % 2 == 0 and side**2 > len(deck.setup.words)
            smaller = {variants.ROWS.name: str(side), variants.COLUMNS.name: str(side)}
            smaller |= {variants.FREE.name: "1"} if side**2 > len(deck.setup.words) else {}
            return [
                button("smaller", f"Use {side} × {side} cards", smaller, primary=True, wide=True)
            ]
        roomy = (n for n in CHOICES if not Layout.of(deck, layout.games, n).too_long)
        fewer = next(roomy, None) if layout.too_long else None
        return [
            button("fewer", f"Print {fewer} to a page", {PER_PAGE.name: str(fewer)})
            if fewer
            else None
        ]

    def controls(self, link: Link) -> Controls:
        deck, setup = self.event.deck, self.event.setup
        printed = {PRINTED.name: steps.stamp(link)}
        printer = {"primary": True, "short": "Print", "idle": self._too_many, "noted": True}
        unit = "Strips" if self.layout.together > 1 else "Cards"
        making: Row = [
            setting(link, LOOK, kind="looks"),
            replace(pages, label=f"{unit} on a page")
            if (pages := setting(link, PER_PAGE))
            else None,
            BOOKS,
            variants.STRIPS,
            Control("print", "print", PRINT, printer, lambda _: {} if self._too_many else printed),
            button("phones", VIEW.options["phones"], {VIEW.name: "phones"}, short="Phones"),
        ]
        if letters := setting(link, LETTERS, value=deck.letters):
            letters = replace(
                letters, act=lambda text: {LETTERS.name: LETTERS.parse(text) or NO_LETTERS}
            )
        controls = setup.controls(
            link,
            [TITLE, variants.word_box(link), game.PLAYERS, game.EACH],
            [
                CENTRE,
                letters,
                plan.PRIZES,
                plan.SECONDS,
                variants.BALLS,
                setting(link, DEAL, kind="box"),
            ],
            answer=self._advice() if deck.too_short else [*making, *self._advice()],
            foot=[new_deal("New deal")],
            steps=steps.links(link, "deal"),
            **({"way": []} if self.event.night else {}),
        )
        return replace(
            controls, side=[each for each in controls.side if each is not variants.STRIPS]
        )

    def _length(self) -> str:
        if night := self.event.night:
            return f"The night takes about **{duration(night.minutes)}**."
        party, balls = self.event.party, self.event.setup.balls
        assert party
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
        run = layout.games * self.event.setup.each // layout.together
        cut = f", and cut them into {layout.per_page} books" if layout.per_page > 1 else ""
        return f"{counted(layout.pages, 'sheet')}: staple every {run}{cut}."

    def scene(self) -> Scene:
        deck, setup, games = self.event.deck, self.event.setup, self.layout.games
        if deck.too_short:
            return deck.refusal()
        made = counted(setup.game.cards, "card")
        if games > 1:
            made = f"{counted(setup.players, 'book')} of {games} games"
        headline, lines = f"**{made}**, ready to print", [self._length()]
        preview = self.layout.sheets(1) | {"label": f"The first sheet of {made}"}
        if self._too_many:
            cards, headline = games * setup.game.cards, "**Too many** to print at once"
            lines = [f"That is {cards:,} cards in all the books, and the limit is {MAX_PRINTED:,}."]
        aside = f"{self._printing()} {setup.caveat if setup.card.strip_size > 1 else ''}"
        return Scene(headline, lines, [preview], deck.about, aside=aside.strip())

    def details(self) -> Details:
        event, deck, setup = self.event, self.event.deck, self.event.setup
        if deck.too_short or self._too_many:
            return Details()
        planned = event.night or event.party
        assert planned
        spares = planned.spares()
        rough = "" if spares.winners.exact else " (an estimate)"
        bring = f"Bring **{counted(spares.enough, 'prize')}** to cover shared wins{rough}."
        pattern, placed = event.prizes(1)[0].pattern, setup.variant.has_patterns
        checked = _audit(setup.card, pattern, setup.game.cards, deck.seed, placed)
        held = setup.variant.nouns if setup.words else "numbers"
        even = fairness(*checked, held, "In game 1, no" if deck.books else "No")
        paper = self.layout.sheets() | {"label": PRINT, "caller": callers_sheet(deck)}
        return Details(f"{bring} {even}", paper=paper)

    def table(self) -> Table:
        return _table(self.event.deck, 1 if self._too_many else self.layout.games)


@dataclass(frozen=True)
class Phones(View):
    """The view with the players' link and its code."""

    deck: Deck
    has_why, question = False, "Play on phones"

    def needs(self) -> list[Field[int]]:
        return [DEAL]

    def invitation(self) -> str:
        return self.deck.invitation

    def controls(self, link: Link) -> Controls:
        """The host's own link may hold the calls, so it must not become a player's."""
        pick = button("pick", VIEW.options["pick"], {VIEW.name: "pick"})
        return Controls(
            foot=[button("all", "Back to the paper", {VIEW.name: None}, short="Paper")],
            tools=[
                None if steps.is_under_way(link.given) else pick,
                Control("print", "print", "Print this code", {}),
            ],
            steps=steps.links(link, "deal"),
        )

    def scene(self) -> Scene:
        deck, players = self.deck, self.deck.setup.players
        line = f"Give each player a number of their own, from 1 to {players:,}."
        poster: Data = {"kind": "poster", "label": "Print this code", "title": deck.title}
        poster["lines"] = ["Scan for your bingo card, then tap your number.", f"Deal {deck.code}"]
        picture = [{"kind": "code", "with_link": True}]
        return Scene(
            "Open the link, and **tap your number**", [line], picture, deck.about, paper=poster
        )

    def table(self) -> Table:
        return _table(self.deck)
