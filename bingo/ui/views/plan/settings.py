"""The parameters of /plan, and the controls that its views share."""

from bingo.limits import MAX_BALLS, MAX_WINNERS
from bingo.planning import Party
from bingo.ui.kit import controls
from bingo.ui.kit.controls import Control, Controls, Row, ladder
from bingo.ui.link.fields import Choice, Real, Switch, Whole, declared
from bingo.ui.link.reading import Link
from bingo.ui.views import game
from bingo.ui.views.game import Setup, variants
from bingo.wording.numbers import counted

VIEWS = {"evening": "One game", "solve": "Fit my time", "jackpot": "Jackpot"}
VIEW = Choice("view", "View", "evening", VIEWS)
PRIZES = Whole("prizes", "Prizes", 1, 1, MAX_WINNERS)
SECONDS = Whole("seconds", "Seconds a call", 10, 1, 3_600)
STAGES = Switch("stages", "Play on: one line, two lines, full card", False)
SOLVE = Choice("solve", "What to find", "balls", {"balls": "Find balls", "cards": "Find cards"})
TIME = Real("time", "The time you have", 5, 0.1, 10_000)
UNIT = Choice("unit", "Time counted in", "minutes", {"minutes": "Minutes", "calls": "Calls"})
AIM = Choice("aim", "Aim", "mean", {"mean": "On average", "chance": "Finish in time"})
CHANCE = Real("chance", "In this % of games", 90, 0.01, 99.99)
UNTIL = Choice("until", "Timed until", "last", {"last": "Last prize", "first": "First bingo"})
NIGHTS = Whole("nights", "Or pay one night in", 100, 2, 10**9)
CALL = Whole("call", "Pays within calls", 0, 1, MAX_BALLS)
PARAMETERS = (*game.PARAMETERS, *declared(vars()))


def read_party(link: Link, setup: Setup) -> Party:
    cards = setup.game.cards
    why = f"A card wins only one prize, and there {'is' if cards == 1 else 'are'} "
    limit = {"most": cards, "why_most": f"{why}{counted(cards, 'card')}."}
    prizes = link.read(PRIZES, **(limit if cards < MAX_WINNERS else {}))
    return Party(setup.game, prizes, link.read(SECONDS))


def people_slider(link: Link) -> Control | None:
    return controls.slider(link, game.PLAYERS, game.PARTY_STOPS)


def prizes_slider(link: Link) -> Control | None:
    return controls.slider(link, PRIZES, ladder(range(1, 21), (25, 30, 40, 50)))


def seconds_slider(link: Link) -> Control | None:
    return controls.slider(link, SECONDS, ladder(range(1, 21), range(25, 61, 5)))


def around(link: Link, setup: Setup, side: Row, more: Row = (), foot: Row = ()) -> Controls:
    card = [variants.numbers_slider(link), *variants.sizes(link)]
    return Controls(
        top=game.pickers(link, setup),
        side=side,
        more=[*more, *card, *variants.details(link, setup.game.card)],
        foot=[controls.choice(link, VIEW, short=["Game", "Fit my time", "Jackpot"]), *foot],
    )
