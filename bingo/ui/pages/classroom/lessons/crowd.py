"""The lesson "The whole world": a game ends with its luckiest card, which still needs calls."""

from bingo.cards import US75
from bingo.counting.scale import WORLD_PEOPLE
from bingo.figures import curves
from bingo.figures.curves import Series
from bingo.game import Game
from bingo.limits import MAX_DEALT
from bingo.odds.questions.length import by_crowd
from bingo.odds.teaching.luck import first_possible, vast_wall
from bingo.patterns import Lines
from bingo.simulation.wall import dealt_wall
from bingo.ui import pictures
from bingo.ui.link import Whole
from bingo.ui.messages.drawings import ChartPanel, Level, Mark
from bingo.ui.messages.scene import Block, Room
from bingo.ui.pages.classroom import settings
from bingo.ui.pages.classroom.lessons.lesson import Exhibit, Lesson, Notes, Trial
from bingo.ui.scenes import Table
from bingo.wording.chances import mean
from bingo.wording.numbers import counted, exactly

ON_THE_WALL, MOST_BEFORE_THE_GUESS = 100, 1_000
FIRST_SHOWN = 8
"""The game that is played first. Its balls fall in the usual way, without filling a column."""
TABLED = 1, 10, 100, 1_000, WORLD_PEOPLE
CHARTED = 2, 5, 20, 50, 200, 10**4, 10**5, 10**6, 10**8
"""The crowds that the chart has besides those of the worksheet's table."""
NAMES = range(US75.total_balls + 1)
LEVELS = [
    Level([len(pool.cells) for pool in US75.pools], "column", ["a line needs one full pile"]),
    Level(
        [int(len(pool.cells) == US75.rows) for pool in US75.pools],
        "row",
        ["or a B, an I, a G and an O"],
    ),
]


def _exhibit(trial: Trial) -> Exhibit:
    game, crowd = Game(US75, Lines(), trial.value), counted(trial.value, "card")
    lengths = by_crowd(game, (game.cards, *TABLED, *CHARTED))
    play = dealt_wall if game.cards <= MAX_DEALT else vast_wall
    shown, odds = trial.shown or FIRST_SHOWN, lengths[game.cards]
    played = play(game, trial.seed * 10**7 + shown, ON_THE_WALL)
    some, end = f"{ON_THE_WALL} of " if game.cards > ON_THE_WALL else "", len(played.balls)
    piles = pictures.by_column(US75, played.balls, NAMES)
    piles.most = max(piles.most, US75.rows)
    panels = [Room(pictures.wall(US75, played, NAMES, some + crowd), 1.25), Room(piles, 0.85)]
    ending = f"This game: **call {end}**."
    if trial.revealed:
        figure = curves.crowds([(Series("average", odds), lengths)])
        mark = Mark(game.cards, odds.mean, f"{crowd}: {mean(odds)}", short=mean(odds))
        chart = ChartPanel(figure, "The average game, for each size of crowd.", [mark])
        panels.append(Room(chart, 1.1, spare=True))
        needed = first_possible(game, played.balls)
        piles.levels, piles.strong = LEVELS, played.balls[:needed]
        ending += f" The world would need just the **{needed}** blue balls."
    calls = ["", *(f"Call **{call}**." for call in range(1, end)), ending]
    means = dict(zip(("one", "ten", "hundred", "thousand", "world"), TABLED, strict=True))
    quoted = {name: mean(lengths[n]) for name, n in means.items()}
    quoted |= {"crowd": crowd, "mean": mean(odds), "earliest": str(odds.earliest)}
    rows = [[n, each.mean] for n, each in lengths.items()] if trial.revealed else []
    told = not trial.revealed and game.cards <= MOST_BEFORE_THE_GUESS
    world = lengths[WORLD_PEOPLE].mean
    return Exhibit(
        pictures.row(*panels, turns=False),
        Table("", ["cards", "mean_calls"], rows),
        f"With {crowd}, a game averages **{mean(odds)}** calls." if told else "",
        quoted,
        right=(world >= 4.5) + (world >= 7.5),
        buttons=settings.slow_game(trial.reached(end), end, shown),
        calls=calls,
    )


def _figure(_: int) -> list[Block]:
    rows = [[exactly(cards), "", "", "", ""] for cards in TABLED]
    return [Table("", ["Cards", "My guess", "Game 1", "Game 2", "Game 3"], rows).panel()]


LESSON = Lesson(
    "The whole world",
    Whole("players", "Cards", 100, 1, WORLD_PEOPLE),
    _exhibit,
    question="If the whole world played, how many calls would a line take on average?",
    options=("4 calls", "5 to 7", "8 or more"),
    task="Vote, then play with 10, 100 and 1,000 cards. What does each tenfold step buy?",
    reveal="The whole world still averages **{world} calls**",
    reason="Even the luckiest card must wait for balls in the right columns. With {crowd}, the "
    "average is **{mean}**.",
    notes=Notes(
        "The best of many tries improves ever more slowly, and has a limit.",
        "11 and up",
        25,
        [
            "Take the vote. The shortest possible game is {earliest} calls, through the free "
            "centre.",
            "Play three games at each size of crowd, while pupils fill in the table.",
            "Reveal, and drag from one card to the whole world.",
        ],
        [
            (
                "About how long is a game for 1, 10, 100 and 1,000 cards?",
                "On average {one}, {ten}, {hundred} and {thousand} calls.",
            ),
            (
                "Does each tenfold crowd save as many calls as the last?",
                "No. Each saves fewer, and the whole world still averages {world}.",
            ),
            (
                "The first calls are B 3, B 9, I 20 and I 27. Can any card in the world have a "
                "line?",
                "No. A line needs a ball from each of four or five columns, or four or five from "
                "one.",
            ),
            (
                "What is the whole world waiting for?",
                "For the calls to make a line possible. Then some card is sure to have it.",
            ),
        ],
    ),
    figure=_figure,
)
