"""The lesson "Count it by hand": every order of a few balls, by the call that fills a card."""

from collections import Counter
from math import factorial

from bingo.cards import Grid
from bingo.dealing.numbered import calls_of
from bingo.odds import calls_to_win
from bingo.odds.teaching.experiments import every_order
from bingo.patterns import FullCard
from bingo.ui import pictures
from bingo.ui.controls import button
from bingo.ui.link import Whole
from bingo.ui.messages.drawings import BoardPanel
from bingo.ui.messages.scene import Block, Illustration, Panel, Room
from bingo.ui.pages.classroom.lessons.lesson import Exhibit, Lesson, Notes, Trial
from bingo.ui.pages.classroom.settings import REVEAL, UPTO
from bingo.ui.scenes import Table
from bingo.wording.chances import mean_in_full

MINE = 1, 2
MY_CARD = BoardPanel(1, 2, "Your card", MINE, marked=[0, 1], caption=["Your card"])
BY_HAND = 3  # A presenter's key sorts this many orders one at a time.
BALLS = Whole("balls", "Balls in the bag", 4, 3, 5)


def _shuffled(balls: int) -> list[tuple[int, tuple[int, ...]]]:
    """Every order with the call that fills the card, in the order in which they are sorted."""
    every = [(call, one) for call, some in every_order(len(MINE), balls).items() for one in some]
    return [every[place - 1] for place in calls_of(len(every), seed=1, round=1)]


def _exhibit(trial: Trial) -> Exhibit:
    orders, total = _shuffled(trial.value), factorial(trial.value)
    done = total if trial.revealed else trial.reached(total)
    ways, so_far = (Counter(call for call, _ in some) for some in (orders, orders[:done]))
    piles = [
        pictures.pile(
            f"full on call {call}",
            ((n, order) for n, (ends, order) in enumerate(orders, start=1) if ends == call),
            f"{so_far[call]} of {total}" if done == total else str(so_far[call]),
        )
        for call in sorted(ways)
    ]
    label = "Orders of the balls, piled by the call that fills the card"
    picture: Panel = pictures.piles(label, piles, strong=MINE, call=done, fresh=done < total)
    line = ""
    if done < total:
        rest = enumerate(order for _, order in reversed(orders[done:]))
        waiting = pictures.pile("to sort", ((-n, order) for n, order in rest), str(total - done))
        heap = pictures.piles("Orders still to sort", [waiting], strong=MINE, most=total)
        picture = pictures.row(Room(heap, 0.45), picture, turns=False)
    if 0 < done < total:
        call, order = orders[done - 1]
        line = f"**{' '.join(map(str, order))}** fills it on call **{call}**."
    odds = calls_to_win(Grid(1, len(MINE), trial.value), FullCard())
    ((likeliest, _),) = ways.most_common(1)
    quoted = {"likeliest": likeliest, "ways": ways[likeliest], "total": total}
    quoted |= {"balls": trial.value, "earliest": ways[len(MINE)]}
    idle = done == total
    buttons = [
        button(
            "sort",
            "Sort the next order",
            {UPTO.name: str(min(done + 1, total))},
            primary=True,
            idle=idle,
            wide=True,
        ),
        button("sort_all", "Sort them all", {UPTO.name: str(total)}, idle=idle, short="Sort all"),
        button("reset", "Reset", {UPTO.name: None, REVEAL.name: None}, idle=not done),
    ]
    rows = [["".join(map(str, order)), call] for call, order in orders[:done]]
    return Exhibit(
        picture,
        Table("", ["order", "full_on_call"], rows),
        line,
        quoted | {"mean": mean_in_full(odds)},
        right=int(likeliest == trial.value),
        buttons=buttons,
        card=MY_CARD,
        onward=None if idle else done + 1 if done < BY_HAND else total,
        back=done - 1 if done and not trial.revealed else None,
    )


def _figure(_: int) -> list[Block]:
    orders = sorted(order for _, order in _shuffled(BALLS.default))
    starting = (
        pictures.pile(f"{first} first", enumerate(o for o in orders[::-1] if o[0] == first))
        for first in range(1, BALLS.default + 1)
    )
    return [
        Illustration(pictures.piles("Every order of the balls", list(starting), strong=MINE), 15)
    ]


LESSON = Lesson(
    "Count it by hand",
    BALLS,
    _exhibit,
    question="Your card holds 1 and 2. On which call is it most often full?",
    options=("Call 2", "The last call", "All the same"),
    task="Vote, then sort the orders: each goes to the call that brings its second blue ball.",
    reveal="On call {likeliest}, **the last**: {ways} of the {total} orders",
    reason="Every order is as likely as any other, so the piles are the chart. A later call leaves "
    "more places for your other number before it. The average is {mean} calls.",
    notes=Notes(
        "A chance is a count of equally likely outcomes.",
        "9 and up",
        20,
        [
            "Put {balls} numbered balls in a bag, and play one game for a card that holds 1 and 2.",
            "Take the vote. Sort three orders together, then let pairs finish on the worksheet.",
            "Sort them all, and reveal. Try three and five balls: does the last call always win?",
        ],
        [
            (
                "Beside each order, write the call that fills your card. How many end on call 2?",
                "{earliest} of the {total}.",
            ),
            (
                "Which call fills it most often, and with what chance?",
                "Call {likeliest}, with chance {ways} in {total}.",
            ),
            (
                "Why does a later call have more orders?",
                "One of your balls comes on that call, and the other can be in any place before "
                "it.",
            ),
            ("How many calls does a game take on average?", "{mean}."),
        ],
    ),
    figure=_figure,
)
