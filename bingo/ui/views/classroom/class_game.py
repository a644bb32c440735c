"""A game for the whole class. The seed ties phones, paper and projector together."""

from collections.abc import Hashable
from dataclasses import dataclass
from itertools import accumulate

from bingo.cache import once
from bingo.dealing.numbered import calls_of, most_numbered
from bingo.figures import colours, curves, parts
from bingo.figures.curves import Series
from bingo.odds import Odds
from bingo.odds.questions.length import odds_of
from bingo.simulation.dealt import CalledGame
from bingo.ui.kit import (
    Control,
    Controls,
    Data,
    Mark,
    Pick,
    Progress,
    Scene,
    Table,
    View,
    button,
    pictures,
    setting,
)
from bingo.ui.kit.controls import new_deal, page_link
from bingo.ui.kit.extras import fits_a_code
from bingo.ui.link import Changes, Link
from bingo.ui.link.seeds import SEED
from bingo.ui.views import game, hosting
from bingo.ui.views.classroom import settings
from bingo.ui.views.classroom.lessons.view import picker
from bingo.ui.views.classroom.settings import AT, CALL, CLAIM, GAMES, ROUND, WATCH
from bingo.ui.views.game import variants
from bingo.ui.views.game.deck import Deck
from bingo.wording.chances import classes_in_ten, largest_error, mean, uncertainty, usual_calls
from bingo.wording.numbers import counted, listed

ANYONE = 0
"""The claim that asks whether any card has won."""
MOST_NAMED = 4
SCAN, HAND_OUT = "Scan the code, and **pick your number**", "Hand out the **paper cards**"
UNCLAIMED = {CLAIM.name: None}


def _deck(link: Link) -> Deck:
    return Deck.read(link, game.read_setup(link, game.numbered, crowd=settings.PLAYERS))


def _called_game(link: Link) -> Hashable:
    """What fixes the cards and the calls. A latecomer, or another way to win, changes neither."""
    deck = _deck(link)
    return deck.setup.card, deck.setup.columns, deck.seed, link.read(ROUND)


PROGRESS = Progress([CALL, CLAIM], _called_game)


def read(link: Link) -> View:
    """The class game at a link: calling, or checking a claim."""
    deck = _deck(link)
    setup = deck.setup
    state = deck, link.read(ROUND), link.read(CALL, **setup.call_limit)
    # A new seed would also change the games that the other tabs have played.
    anew = not any(map(link.text, (GAMES, WATCH, AT, CALL, ROUND)))
    if link.text(CLAIM) and not deck.too_short:
        return Claimed(*state, anew, link.read(CLAIM, most=most_numbered(setup.card)))
    return Calling(*state, anew)


@dataclass(frozen=True)
class ClassGame(View):
    """What calling and checking a claim have in common."""

    deck: Deck
    round: int
    call: int
    anew: bool
    has_why, question = False, "Who has bingo first?"

    @property
    def needs_seed(self) -> bool:
        return self.anew

    def invitation(self) -> str:
        return "" if self.deck.too_short else self.deck.invitation

    @once
    def played(self) -> CalledGame:
        setup = self.deck.setup
        called, order = (
            set(setup.ball_names()),
            calls_of(setup.card.total_balls, self.deck.seed, self.round),
        )
        return CalledGame(
            setup.card, setup.pattern, tuple(ball for ball in order if ball in called)
        )

    @once
    def odds(self) -> Odds:
        return odds_of(self.deck.setup.game)

    def _claim(self, typed: str) -> Changes:
        return {CLAIM.name: typed.strip() and str(CLAIM.parse(typed))}

    def controls(self, link: Link) -> Controls:
        setup, checked = self.deck.setup, CLAIM.name in link.used and link.value(CLAIM)
        claim = {"value": str(checked or ""), "done": True, "keyboard": "numeric"}
        cards = {SEED.name: str(self.deck.seed), **hosting.WHOLE_DEAL}
        another = {ROUND.name: str(self.round % ROUND.most + 1)}
        paper, coded = (
            page_link("paper", "Cards on paper", "deal", cards),
            fits_a_code(self.invitation()),
        )
        return setup.controls(
            link,
            [game.PLAYERS, game.EACH],
            [
                paper if coded else None,
                new_deal("New deal", {ROUND.name: None}),
                setting(link, SEED, kind="box"),
                variants.BALLS,
            ],
            steps=[picker(link)],
            answer=[
                settings.player(CALL, self.call, setup.balls, UNCLAIMED, caller=True),
                Control("count", CLAIM.name, "Check card", claim | {"before": True}, self._claim),
                button("anyone", "Any winner?", {CLAIM.name: str(ANYONE)}, short="Winner?"),
                None if coded else paper,
            ],
            tools=[button("next", "Next game", another, short="Next")],
        )

    def table(self) -> Table:
        called = enumerate(self.played.balls[: self.call], start=1)
        words = () if self.deck.too_short else self.deck.setup.words
        rows = ([n, str(words[ball - 1]) if words else ball, self.odds.by(n)] for n, ball in called)
        return Table("", ["call", "called", "chance_of_a_winner"], rows)

    def where(self, call: int) -> Mark:
        return Mark(call, self.odds.by(call), "our class", colours.OBSERVED, short="us")

    def shown(self, headline: str, lines: list[str], picture: list[Data]) -> Scene:
        error, about = uncertainty(self.odds), f"Game {self.round:,} of {self.deck.about}"
        rough = f"Chances are estimated, with a standard error up to {largest_error(self.odds)}."
        aside = f"{self.deck.repeats()} {error and rough}".strip()
        return Scene(headline, lines, picture, about, error, {"kind": "code"}, aside, tagged=False)


@dataclass(frozen=True)
class Calling(ClassGame):
    """The view that calls the balls. All of them are sent at once, and the browser calls them."""

    picks = CALL

    def scene(self) -> Scene:
        setup, card = self.deck.setup, self.deck.setup.card
        if self.deck.too_short:
            return self.deck.refusal()
        caller: Data = {"kind": "caller", "balls": self.played.balls, "total": card.total_balls}
        caller |= {"clues": [item.clue for item in setup.words], "weights": (1.9, 1.6)}
        caller["letters"] = list(zip(pictures.letters(card), card.ranges, strict=False))
        figure = parts.figure(
            curves.by_call(Series("have a winner", self.odds, named_at=0.9), setup.balls),
            xaxis=parts.axis(setup.variant.called, 0, setup.balls + 0.6),
            yaxis=parts.PERCENT,
        )
        chart = pictures.chart(figure, "The share of classes with a winner by each call.")
        return self.shown("", [], [caller, chart])

    def pick(self, call: int) -> Pick:
        setup, here = self.deck.setup, self.where(call)
        said = f"Game {self.round:,}: {setup.way}, {counted(setup.game.cards, 'card')}."
        if self.deck.too_short:
            return Pick()
        if call == 0:
            return Pick(said, [here], SCAN if fits_a_code(self.invitation()) else HAND_OUT)
        return Pick(
            f"{said} Call **{call}**.",
            [here],
            f"By now, {classes_in_ten(self.odds, call)} a winner",
            self._spoken(self.played.balls[call - 1]),
        )

    def _spoken(self, ball: int) -> str:
        """What the caller says for a ball: its clue, or its letter and number."""
        setup = self.deck.setup
        if setup.words:
            return setup.words[ball - 1].clue
        ends = zip(pictures.letters(setup.card), accumulate(setup.card.ranges), strict=False)
        return next((f"{letter} {ball}" for letter, end in ends if ball <= end), str(ball))


@dataclass(frozen=True)
class Claimed(ClassGame):
    """The view that checks one card, or any card, against the calls so far."""

    claim: int

    def _card(self, number: int, won: bool) -> Data:
        numbers, called = self.deck.cards(number)[-1], self.played.balls[: self.call]
        marked = [place for place, ball in enumerate(numbers.ravel()) if ball in called]
        lit = self.played.complete(numbers, self.call) if won else ()
        props = {"marked": marked, "lit": pictures.places(self.deck.setup.card.columns, lit)}
        return self.deck.panel([(number, props)])

    def scene(self) -> Scene:
        setup, odds, won_on = self.deck.setup, self.odds, self.played.won_on(self.deck.cards())
        first = min(won_on)
        winners = [n for n, call in enumerate(won_on, start=1) if call == first]
        number = self.claim or winners[0]
        won = self.played.won_on(self.deck.cards(number)[-1:])[0] <= self.call
        headline = f"Card {number:,}: **{'bingo!' if won else 'not yet'}**"
        lines, marks = [f"After {counted(self.call, 'call')} it has not won. Play on."], []
        if self.claim == ANYONE and not won:
            headline, lines = "**No card** has won yet", ["Play on."]
        if won and first <= self.call:
            names = [f"{n:,}" for n in winners[:MOST_NAMED]]
            names += ["others"] if len(winners) > MOST_NAMED else []
            cards = f"{'card' if len(winners) == 1 else 'cards'} {listed(names)}"
            lines = [
                f"The first win was on call **{first}**, by {cards}.",
                f"Classes like ours usually take {usual_calls(odds)}, and average {mean(odds)}.",
            ]
            marks = [Mark(first, odds.by(first), f"our game, {first}")]
        elif won:
            lines = [f"It has won by call {self.call}."]
        if number > setup.game.cards:
            lines.insert(0, f"It is not among the {counted(setup.game.cards, 'card')} in play.")
        marks, series = marks or [self.where(self.call)], [Series("have a winner", odds)]
        figure = curves.chances(series, setup.balls, setup.variant.called, also=[marks[0].x])
        chart = pictures.chart(figure, "When the games of classes like ours end.", marks)
        card = [self._card(number, won)] if self.claim or won else []
        return self.shown(headline, lines, [*card, chart])
