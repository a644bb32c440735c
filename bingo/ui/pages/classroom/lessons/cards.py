"""The lesson "How many cards?": list every card of a tiny game, then multiply up to a real one."""

from collections.abc import Callable
from itertools import permutations
from math import comb, factorial, perm

from bingo.cards import US75
from bingo.counting import count_cards
from bingo.dealing import deal
from bingo.ui import pictures
from bingo.ui.link import Whole
from bingo.ui.messages.drawings import BoardPanel
from bingo.ui.messages.scene import Block, Panel
from bingo.ui.pages.classroom import settings
from bingo.ui.pages.classroom.lessons.lesson import Exhibit, Lesson, Notes, Trial
from bingo.ui.scenes import Table
from bingo.wording.numbers import amount, counted

BALLS = Whole("balls", "Balls in the tiny game", 4, 3, 5)
IN_A_COLUMN, SQUARES = US75.ranges[0], US75.rows
CHOICES = [str(IN_A_COLUMN - taken) for taken in range(SQUARES)]
PRINTED, ORDERS, SETS = perm(IN_A_COLUMN, SQUARES), factorial(SQUARES), comb(IN_A_COLUMN, SQUARES)
PRODUCT = " × ".join(CHOICES)
SAMPLE = deal(US75, 1, seed=1)[0]


def _tiny_cards(
    balls: int, under: str, listed: int = BALLS.most, lit: Callable[[int, int], bool] | None = None
) -> Panel:
    """Every card of the tiny game, in a row for each first number. Rows past `listed` are blank."""

    def card(first: int, second: int) -> BoardPanel:
        if first > listed:
            return BoardPanel(1, 2, "", [0, 0])
        marked = [0, 1] if lit and lit(first, second) else []
        return BoardPanel(1, 2, "A card", [first, second], marked=marked, tinted=True)

    numbers = range(1, balls + 1)
    rows = ([card(first, n) for n in numbers if n != first] for first in numbers)
    return pictures.column(
        *(pictures.row(*row, turns=False) for row in rows), pictures.banner(under)
    )


def _steps(balls: int) -> list[tuple[str, Panel]]:
    """The sentence and the picture of each step before the answer."""
    printed, sets = perm(balls, 2), comb(balls, 2)
    column = BoardPanel(
        1,
        SQUARES,
        "Column B",
        SAMPLE[:, 0].tolist(),
        tinted=True,
        footing=[f"{n} choices" for n in CHOICES],
    )
    column = column.replace(caption=["Column B of a real card, on its side"])
    return [
        (
            f"Vote, then start small. A tiny card has two squares, for two of the balls 1 to "
            f"{balls}. List every card.",
            _tiny_cards(balls, f"{balls - 1} cards start with 1", listed=1),
        ),
        (
            f"The first square has **{balls}** choices, and each leaves **{balls - 1}** for the "
            "second. So the choices multiply.",
            _tiny_cards(balls, f"{balls} × {balls - 1} = {printed} cards"),
        ),
        (
            f"A real column has {SQUARES} squares and {IN_A_COLUMN} balls. Each square has one "
            "choice fewer than the last.",
            pictures.column(column, pictures.banner(f"{PRODUCT} = {PRINTED:,}")),
        ),
        (
            "**Order** makes 1, 2 and 2, 1 two printed cards, but one set of numbers. A real "
            f"column’s set has {ORDERS} orders: {PRINTED:,} ÷ {ORDERS} = **{SETS:,}** sets.",
            _tiny_cards(balls, f"{printed} printed cards ÷ 2 = {sets} sets", lit=int.__lt__),
        ),
    ]


def _exhibit(trial: Trial) -> Exhibit:
    balls, counts, steps = trial.value, count_cards(US75), _steps(trial.value)
    step, last = trial.reached(len(steps) - 1), len(steps) - 1
    line, picture = steps[step]
    tiny = [pair for pair in permutations(range(1, balls + 1), 2) if step or pair[0] == 1]
    table = Table("", ["first", "second"], tiny)
    ways = [perm(IN_A_COLUMN, len(pool.cells)) for pool in US75.pools]
    quoted = {"balls": str(balls), "tiny": str(perm(balls, 2)), "tiny_sets": str(comb(balls, 2))}
    quoted |= {"printed": amount(counts.printed), "sets": amount(counts.number_sets)}
    quoted |= {"product": " × ".join(f"{n:,}" for n in ways), "digits": f"{counts.printed:,}"}
    if trial.revealed:
        card = pictures.dealt(US75, SAMPLE, "A 75-ball card")
        sums = pictures.banner(quoted["product"]), pictures.banner(f"= {quoted['digits']}")
        line, picture = "", pictures.column(card, *sums)
        table = Table("", ["column", "printed"], zip("BINGO", ways, strict=True))
    return Exhibit(
        picture,
        table,
        line,
        quoted,
        right=(counts.printed >= 10**9) + (counts.printed >= 10**15),
        buttons=() if trial.revealed else settings.step_buttons(step, last),
        onward=step + 1 if step < last and not trial.revealed else None,
        back=step - 1 if step and not trial.revealed else None,
    )


def _figure(_: int) -> list[Block]:
    rows = [[first, "", ""] for first in range(1, BALLS.default + 1)]
    return [Table("", ["First number", "Every card that starts with it", "How many"], rows).panel()]


LESSON = Lesson(
    "How many cards?",
    BALLS,
    _exhibit,
    question="How many different 75-ball cards could be printed?",
    options=("Millions", "Trillions", "Far more"),
    task="",
    reveal="**{printed}** different cards",
    reason="The five columns choose freely, so their counts multiply. N has a free square, and so "
    "fewer. If order is ignored, there are **{sets}** sets of numbers.",
    notes=Notes(
        "Choices that follow one another multiply, and dividing by the orders counts sets.",
        "11 and up",
        30,
        [
            "Show a 75-ball card: each column takes its numbers from 15 balls of its own. Vote.",
            "Pairs list every card of the tiny game on the worksheet. Try three and five balls.",
            "Go through the steps. Let pupils work out each product before you show it.",
            "Reveal, and read the number aloud together.",
        ],
        [
            (
                "A tiny card has two squares, for two of the balls 1 to {balls}. List every card. "
                "How many are there?",
                "{tiny}.",
            ),
            (
                f"A real column has {counted(SQUARES, 'square')} and {IN_A_COLUMN} balls. In how "
                "many ways can it be filled?",
                f"{PRODUCT} = {PRINTED:,}.",
            ),
            (
                "How many different sets of numbers do the tiny cards hold? When does the order "
                "matter in a game?",
                "{tiny_sets}. It matters for a line, and not for a full card.",
            ),
            (
                "A card has five columns, and the middle one has only four numbers. Write the "
                "product that counts the cards.",
                "{product} = {digits}.",
            ),
        ],
    ),
    figure=_figure,
)
