"""Games played out with dealt cards. No probability is computed here, so it can referee the odds.

Games come in blocks whose size depends only on the card and the crowd, each block with its own
random stream. So game i is the same however many are played, and under every pattern.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from math import ceil

import numpy as np

from bingo.arrays import Ints
from bingo.cache import deals
from bingo.cards import Card, Cell, Ticket
from bingo.dealing import deal_hands, numbers_only
from bingo.dealing.loose import ball_type
from bingo.effort import report, room_for
from bingo.game import Game
from bingo.limits import MAX_GAMES, whole
from bingo.patterns import Pattern
from bingo.patterns.goals import Goal

BLOCK_CELLS = 600_000
BLOCK_GAMES = 1_000

ProgressCallback = Callable[[float], None]
"""A callback that is given the share of the work done so far, from 0 to 1."""


@dataclass(frozen=True, eq=False)
class Games:
    """The results of played games: the call that ended each, and how many cards had won by then."""

    calls: Ints
    winning_cards: Ints

    def __post_init__(self) -> None:
        self.calls.flags.writeable = self.winning_cards.flags.writeable = False

    def __repr__(self) -> str:
        mean = f"{self.calls.mean():.2f} calls on average in " if len(self.calls) else ""
        return f"<Games: {mean}{len(self.calls):,} played>"


@dataclass(frozen=True)
class Hall:
    """A game, the winners that end it and a seed, which together fix an endless series of games."""

    game: Game
    winners: int = 1
    seed: int = 0

    def __post_init__(self) -> None:
        checked = self.game.waiting_for(self.winners), whole(self.seed, "The seed", 0)
        vars(self).update(zip(("winners", "seed"), checked, strict=True))
        self.game.check_dealt()

    @property
    def block_games(self) -> int:
        """The number of games that are dealt and played together as one block."""
        card = self.game.card
        cells = max(self.game.cards, card.strip_size) * card.rows * card.columns
        return max(1, min(BLOCK_GAMES, BLOCK_CELLS // cells))

    def affordable_games(self, budget: float) -> int:
        """How many games fit a budget of cells × cards × games.

        A ticket's cell is dearer to deal than a grid's, and so is a cell in a large pool. Checking
        the pattern, shuffling the balls and Python's own steps for a block are priced in cells too.
        """
        card, goal, cards = self.game.card, self.game.goal, self.game.cards
        if isinstance(card, Ticket):
            dealing = (1.8 + card.rows / 2) * card.rows * card.columns * (2 if card.strips else 1)
        else:
            sizes = [(len(pool.cells), pool.balls) for pool in card.pools]
            dealing = sum(k + min(k * k / 30, 3 * balls) for k, balls in sizes)
        checking = (sum(map(len, goal.shapes)) + 2 * goal.count * len(goal.shapes)) / 40
        per_block = 5_000 * len(card.ranges) + 600 * card.numbers
        per_game = cards * (dealing + checking) + 4 * card.total_balls
        return max(1, int(budget / (per_game + per_block / self.block_games)))


def simulate(
    card: Card,
    pattern: Pattern,
    *,
    cards: float,
    games: int,
    seed: int,
    winners: int = 1,
    progress: ProgressCallback | None = None,
) -> Games:
    """Deal `cards` fresh cards for each game, and call balls until `winners` of them have won.

    The time grows with cards × games: about a second for 5 million 75-ball cards, or 1 million
    tickets. `progress` is called now and then with the share done, and may raise to stop it.

    >>> from bingo import US75, Lines
    >>> simulate(US75, Lines(), cards=50, games=1000, seed=1).calls.shape
    (1000,)
    """
    hall = Hall(Game(card, pattern, cards), winners, seed)
    return _series(hall, games, _play_block, progress or report)


def play(hall: Hall, games: int) -> Games:
    """The same games as `simulate` gives, cached so that asking for more plays only new ones."""
    return _series(hall, games, _kept_block, report)


def _series(
    hall: Hall, games: int, play_block: Callable[[Hall, int], Games], progress: ProgressCallback
) -> Games:
    games = whole(games, "The number of games", 0, MAX_GAMES)
    blocks = ceil(games / hall.block_games)
    calls, winning_cards = np.empty((2, blocks, hall.block_games), dtype=np.int64)
    for index in range(blocks):
        block = play_block(hall, index)
        calls[index], winning_cards[index] = block.calls, block.winning_cards
        progress((index + 1) / blocks)
    return Games(calls.ravel()[:games], winning_cards.ravel()[:games])


def deal_block(hall: Hall, index: int) -> tuple[Ints, Ints]:
    """A block's cards, shape (rows, columns, games, cards), and called_on[game, ball].

    Ball 0 stands for a blank or free cell, which is marked before the first call.
    """
    card, cards, games = hall.game.card, hall.game.cards, hall.block_games
    rng = np.random.default_rng([index, hall.seed])
    called_on = np.tile(np.arange(card.total_balls + 1), (games, 1))  # Whole words shuffle fastest.
    rng.permuted(called_on[:, 1:], axis=1, out=called_on[:, 1:])
    return deal_hands(card, games, cards, rng), called_on.astype(ball_type(card))


def completed_on(goal: Goal, marked_on: Mapping[Cell, Ints]) -> Ints:
    """The call on which each card meets the goal, given the call on which each cell is marked.

    A shape is complete when its last cell is called, and a card wins with its `count`-th shape.

    Each shape is sorted into the earliest so far, at the ranks that can still decide the last one.
    """
    any_cell = next(iter(marked_on.values()))
    earliest = np.full((goal.count, *any_cell.shape), np.iinfo(any_cell.dtype).max, any_cell.dtype)
    for seen, shape in enumerate(goal.shapes):
        complete_on = np.zeros_like(any_cell)
        for cell in shape:
            np.maximum(complete_on, marked_on[cell], out=complete_on)
        lowest = max(0, goal.count - len(goal.shapes) + seen)
        for rank in reversed(range(lowest, min(seen + 1, goal.count))):
            at_rank = np.maximum(earliest[rank - 1], complete_on) if rank else complete_on
            np.minimum(earliest[rank], at_rank, out=earliest[rank])
    return np.asarray(earliest[-1])


def _play_block(hall: Hall, index: int) -> Games:
    card, goal, cards = hall.game.card, hall.game.goal, hall.game.cards
    with room_for(hall.block_games * cards * card.numbers // 4):
        dealt, called_on = deal_block(hall, index)
        numbers, starts = numbers_only(card, dealt), np.arange(0, called_on.size, len(called_on[0]))
        marked_on = {
            c: called_on.take(starts[:, None] + numbers[c], mode="clip") for c in goal.cells
        }
    won_on = completed_on(goal, marked_on)
    if hall.winners == 1:
        calls = won_on.min(axis=1)
    else:
        calls = np.sort(won_on, axis=1, kind="stable")[:, hall.winners - 1].copy()
    return Games(calls, (won_on <= calls[:, None]).sum(axis=1, dtype=np.uint16))


_kept_block = deals(_play_block)
