"""The whole deal: a code for phones, and every card on paper."""

from dataclasses import dataclass
from math import isqrt
from urllib.parse import urlencode

from bingo.ui.kit import Control, Controls, Data, Scene, Table, View, button, setting
from bingo.ui.kit.controls import new_deal, page_link
from bingo.ui.kit.extras import fits_a_code
from bingo.ui.link import Link
from bingo.ui.link.seeds import SEED
from bingo.ui.views import game, hosting
from bingo.ui.views.deal.settings import TITLE, VIEW
from bingo.ui.views.game import variants
from bingo.ui.views.game.deck import Deck
from bingo.wording.numbers import counted

PRINT = "Print the cards"
EITHER_WAY = "Print them, or let each player scan the code and pick a number."
FROM_THE_START = dict.fromkeys(["lesson", "round", "call", "claim"])


@dataclass(frozen=True)
class Dealer(View):
    """The host's view of a deal."""

    deck: Deck
    title: str
    has_why = False

    @property
    def needs_seed(self) -> bool:
        return True

    def invitation(self) -> str:
        title = f"&{urlencode({TITLE.name: self.title})}" if self.title else ""
        return "" if self.deck.too_short else self.deck.invitation + title

    def controls(self, link: Link) -> Controls:
        setup, words = self.deck.setup, variants.word_box(link)
        calling = {**FROM_THE_START, "view": "class", SEED.name: str(self.deck.seed)}
        actions = [
            Control("print", "print", PRINT, {"primary": True, "short": "Print"}),
            button("pick", "Pick a number", {VIEW.name: "pick"}),
            page_link("call", "Call the game", "classroom", calling),
        ]
        if self.deck.too_short:
            side = str(isqrt(len(setup.words)))
            smaller = {variants.ROWS.name: side, variants.COLUMNS.name: side}
            actions = [button("smaller", f"Use {side} × {side} cards", smaller, primary=True)]
        count = {"value": str(len(setup.words) or "paste")}
        return setup.controls(
            link,
            [game.PLAYERS, game.EACH, TITLE],
            [variants.BALLS, setting(link, SEED, kind="box")],
            way=[words and Control("sheet", "list", "Words:", count, parts=[words])],
            answer=actions,
            foot=[new_deal("New deal")],
            steps=hosting.steps("deal"),
        )

    def _paper(self) -> Data:
        deck, setup = self.deck, self.deck.setup
        cards = deck.panel(((n, {}) for n in range(1, setup.game.cards + 1)), self.title)
        ticks = [str(item) for item in setup.words] or list(map(str, range(1, setup.balls + 1)))
        caller = {"ticks": ticks, "caller": "The caller’s list: tick each one as it is called"}
        return cards | caller | {"strip": setup.card.strip_size, "label": PRINT}

    def scene(self) -> Scene:
        deck, setup = self.deck, self.deck.setup
        if deck.too_short:
            return deck.refusal()
        cards = counted(setup.game.cards, "card")
        lines = [EITHER_WAY if fits_a_code(self.invitation()) else "", deck.repeats()]
        picture = [deck.panel([(1, {})], self.title), {"kind": "code"}]
        headline = f"**{cards}**, ready to play"
        return Scene(headline, lines, picture, deck.about, aside=setup.caveat, paper=self._paper())

    def table(self) -> Table:
        deck, card = self.deck, self.deck.setup.card
        rows = (
            [number, row, *(deck.name(ball) if ball else "" for ball in balls)]
            for number, numbers in enumerate(() if deck.too_short else deck.cards().tolist(), 1)
            for row, balls in enumerate(numbers, 1)
        )
        return Table("", ["card", "row", *(f"column_{j + 1}" for j in range(card.columns))], rows)
