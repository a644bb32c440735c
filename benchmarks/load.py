"""Many visitors on one server. Each row starts a fresh one, and is bounded in visitors and time."""

import asyncio
import random
import sys
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from itertools import count
from statistics import median
from time import monotonic

import numpy as np

from benchmarks.report import BARE, compare, report
from benchmarks.visitor import Visitor, visit
from bingo.cards import Card, Ticket
from bingo.patterns.gallery import gallery_for
from bingo.ui.controls.game.variants import VARIANTS
from bingo.ui.link import Reader
from tests.harness import Server, serve

HALL, CLASS, SECONDS, MEGABYTES = 60, 30, 30, 600
GUESTS = 120
GAMES = "-".join(["line,2lines,full"] * 6)
NIGHT = f"game=uk90&strips=1&players={GUESTS}&each=6&books=1&seed=1&programme={GAMES}"
BIG_CARD = "odds?game=list&rows=10&columns=10"

# The most expensive questions found, one for each kind of work. {n} keeps each from being cached.
MOST_EXPENSIVE = (
    "plan?game=us75&balls={five_n}&pattern=six&players=1e30",
    "odds?game=custom&kind=ticket&rows=6&columns=15&per_row=8&players={n}0",
    "plan?game=custom&balls=100&free=b1e2e3&players={n}&prizes=9&stages=1",
    "cards?game=custom&kind=ticket&rows=6&per_row=8&least=0&ranges={n}" + ",33" * 14,
)


def mixed_night(most_prizes: int) -> str:
    """A programme of 40 different games, each with eight stages."""
    luck = random.Random(most_prizes)
    ways = ["line", "2lines", "3lines", "4lines", "5lines", "corners", "x", "stamp", "six", "full"]
    games = (
        [f"{w}.{luck.randint(1, most_prizes)}" for w in luck.sample(ways, 8)] for _ in range(40)
    )
    return "-".join(map(",".join, games))


# The questions that hold the worker longest, and the same for cards, which rank with the guests'.
COSTLIEST = (
    "plan?view=night&players=9{n}&programme=" + mixed_night(30),
    "plan?game=uk90&pattern=full&players={n}e27&prizes=1000&stages=1",
    "plan?game=custom&balls=100&free=b1e2e3&players={n}e27&prizes=900&stages=1",
    "plan?view=solve&fit=night&solve=cards&end=22:00&seconds={n}&programme=" + mixed_night(900),
)
THICKEST_BOOK = (
    "deal?game=uk90&strips=1&players=400&each=6&books=1&seed={n}&player=1&programme="
    + "-".join(["full"] * 40)
)


@dataclass
class Row:
    server: Server
    waits: list[float] = field(default_factory=list)
    failures: int = 0
    peak: float = 0

    @property
    def p95(self) -> float:
        return float(np.quantile(self.waits, 0.95))

    def tell(self, who: str, most: float | None = None) -> None:
        figure = f"p95 {self.p95:.2f} s, {self.peak:.0f} MB, {self.failures} errors or refusals"
        met = self.peak < MEGABYTES and not self.failures and self.p95 < (most or np.inf)
        report(who, figure, f"{f'{most:g} s, ' if most else ''}{MEGABYTES} MB", met)

    async def crowd(
        self,
        size: int,
        link: str,
        every: float,
        move: Callable[[Visitor, random.Random], Awaitable[float]],
    ) -> None:
        """All arrive within one period, and then each makes a move in every period."""

        async def one(number: int) -> None:
            luck = random.Random(number)
            await asyncio.sleep(luck.uniform(0, every))
            async with visit(self.server) as visitor:
                start = monotonic()
                await visitor.open(link)
                if move is change_players:
                    await visitor.approach()
                for turn in range(1, int(SECONDS / every) + 1):
                    await asyncio.sleep(start + turn * every - monotonic())
                    self.waits.append(await move(visitor, luck))
                self.failures += visitor.errors + visitor.refusals

        await asyncio.gather(*map(one, range(size)))

    @asynccontextmanager
    async def beside(self, links: Iterable[str]) -> AsyncIterator[None]:
        """Until the block ends, a visitor for each link asks for it anew without pause."""

        async def hog(link: str) -> None:
            async with visit(self.server) as visitor:
                for n in count(101):
                    await visitor.open(link.format(n=n, five_n=5 * n))

        hogs = [asyncio.create_task(hog(link)) for link in links]
        yield
        for each in hogs:
            assert each.cancel()


@asynccontextmanager
async def fresh() -> AsyncIterator[Row]:
    """A server whose processes have started, and have worked out nothing but the home page."""

    async def watch() -> None:
        while True:
            row.peak = max(row.peak, await asyncio.sleep(0.05, server.megabytes()))

    with serve() as server:
        async with visit(server) as visitor:
            await visitor.open("")
        row, watching = Row(server), asyncio.create_task(watch())
        yield row
        watching.cancel()


def change_players(visitor: Visitor, luck: random.Random) -> Awaitable[float]:
    return visitor.slide("Players", luck.random())


def explore(visitor: Visitor, luck: random.Random) -> Awaitable[float]:
    """A random preset and pattern, with its own balls or up to twice as many."""
    game = luck.choice(["us75", "uk90", "ball80", "ball30", "loteria", "list"])
    card: Card = VARIANTS[game].read(Reader({}))
    link = f"odds?game={game}&pattern={luck.choice(['line', 'full', *gallery_for(card)])}"
    counts = [n for n in card.ball_counts if card.total_balls <= n <= 2 * card.total_balls]
    return visitor.open(link if isinstance(card, Ticket) else f"{link}&balls={luck.choice(counts)}")


async def cpu_per_move(server: Server, link: str, slider: str = "Players") -> float:
    """The server's CPU time, in milliseconds, for a release once the pointer is on its slider."""
    async with visit(server) as visitor:
        await visitor.open(link)
        if slider == "Players":
            await visitor.approach()
        before, visitor.charts = server.cpu_seconds(), 0
        for move in range(1, 41):
            await visitor.slide(slider, move / 41)
        spent = server.cpu_seconds() - before
        assert (visitor.charts, visitor.errors) == (40, 0)
    return 1000 * spent / 40


async def cpu_of_frames(server: Server, link: str) -> float:
    """The server's CPU time, in milliseconds, for a pointer that comes near Players."""
    async with visit(server) as visitor:
        await visitor.open(link)
        before = server.cpu_seconds()
        await visitor.approach()
        return 1000 * (server.cpu_seconds() - before)


async def one_visitor() -> None:
    with serve() as app, serve(BARE) as bare:
        rounds = [
            (
                await cpu_per_move(app, f"odds?each={each}"),
                await cpu_per_move(app, f"odds?each={each}", "A winner by call"),
                await cpu_per_move(app, f"odds?game=list&each={each}", "Words or songs"),
                await cpu_per_move(bare, ""),
            )
            for each in range(1, 9)
        ]
        frames = median([await cpu_of_frames(app, f"odds?each={each}") for each in range(9, 14)])
    players, call, words, theirs = (median(times) for times in zip(*rounds[1:], strict=True))
    compare("Server CPU for a release of Players, against the bare page", players, theirs, 2.5)
    compare("The same for the call slider", call, theirs, 2.5)
    compare("The same for a list's length", words, theirs, 2.5)
    report("Frames for Players, when a pointer comes near", f"{frames:.0f} ms")


async def impatient() -> None:
    waits = []
    for first in 16, 2:
        async with fresh() as row, visit(row.server) as visitor:
            await visitor.open(BIG_CARD)
            for lines in range(first, 17):
                await visitor.act("lines", await asyncio.sleep(0.35, str(lines)))
            waits.append(await visitor.answer())
    figure = f"{waits[1]:.2f} s against {waits[0]:.2f} s alone, {row.peak:.0f} MB"
    report(
        "The last of 15 presses on Lines needed", figure, "a second more", waits[1] < waits[0] + 1
    )


async def all_expensive() -> None:
    async def one(lines: int) -> float:
        async with visit(row.server) as visitor:
            row.waits.append(await visitor.open(f"{BIG_CARD}&lines={lines}"))
            row.failures += visitor.errors + visitor.refusals
            return (visitor.told or visitor.answered) - visitor.asked

    async with fresh() as row:
        told = max(await asyncio.gather(*map(one, range(1, 21))))
    row.tell(f"20 on 10 × 10, with 1 to 20 lines; all told to wait within {told:.1f} s")


async def tickets() -> None:
    async with fresh() as row:
        await row.crowd(CLASS, "odds?game=uk90", 2, change_players)
    row.tell(f"{CLASS} moving Players every 2 s on 90-ball", 1)


async def explorers() -> None:
    async with fresh() as row:
        await row.crowd(CLASS, "odds", 6, explore)
    row.tell(f"{CLASS} exploring presets, patterns and balls every 6 s", 2)


async def beside_the_most_expensive() -> None:
    async with fresh() as row, row.beside(MOST_EXPENSIVE):
        await row.crowd(HALL, "odds", 2, change_players)
    row.tell(f"{HALL} easy questions every 2 s, beside four who ask the most expensive", 0.5)


async def an_event(links: Sequence[str], beside: str) -> None:
    """Within a minute every guest scans the code, picks a number and waits for the whole book.

    Meanwhile the caller acts every 3 s: five calls, a claim, and then on to the next game.
    """
    callers: list[float] = []
    ahead_of_odds: list[bool] = []

    async def guest(number: int) -> None:
        await asyncio.sleep(random.Random(number).uniform(0, 60))
        async with visit(row.server) as visitor:
            row.waits.append(await visitor.open(f"deal?{NIGHT}&view=pick"))
            await visitor.act("player", await asyncio.sleep(2, str(number)))
            await visitor.answer()
            assert visitor.detailed > visitor.asked
            row.waits.append(visitor.detailed - visitor.asked)
            row.failures += visitor.errors + visitor.refusals
            await ended.wait()

    async def caller() -> None:
        async def answered(request: Awaitable[None]) -> None:
            await request
            callers.append(await visitor.answer(whole=False))
            ahead_of_odds.append(visitor.lacks_odds)
            await asyncio.sleep(3)

        async with visit(row.server) as visitor:
            await answered(visitor.arrive(f"call?{NIGHT}&event=hall&night=1"))
            for game in range(1, 4):
                balls = list(map(str, random.Random(game).sample(range(1, 91), 5)))
                for calls in range(1, 6):
                    called = ".".join(balls[:calls])
                    await answered(visitor.edit(calls=called, issued="1", claim=None))
                await answered(visitor.act("claim", str(game)))
                await answered(visitor.act(f"leave-{game}", "", confirmed=True))
                assert f"round={game + 1}" in visitor.query
            row.failures += visitor.errors + visitor.refusals
        ended.set()

    async with fresh() as row, row.beside(links):
        ended = asyncio.Event()
        await asyncio.sleep(3)
        await asyncio.gather(caller(), *map(guest, range(1, GUESTS + 1)))
    for who, waits in ("The guests", row.waits), ("The caller", callers):
        report(f"{who} {beside}", f"p95 {np.quantile(waits, 0.95):.2f} s, most {max(waits):.2f} s")
    report("The caller's pages that came ahead of their odds", f"{np.mean(ahead_of_odds):.0%}")
    row.waits += callers
    row.tell(f"{GUESTS} guests and a caller, {beside}", 1)


async def guests() -> None:
    await an_event((), "alone")


async def guests_beside_the_costliest() -> None:
    await an_event(COSTLIEST, "beside four with the costliest links")


async def guests_beside_the_thickest_book() -> None:
    await an_event([*COSTLIEST[:3], THICKEST_BOOK], "beside three of those and the thickest book")


async def halls() -> None:
    for size in range(HALL, 401, 40):
        async with fresh() as row:
            await row.crowd(size, "odds", 2, change_players)
        row.tell(f"{size} changing Players every 2 s", 0.5)
        if row.p95 > 0.5:
            break


ROWS = (
    one_visitor,
    impatient,
    all_expensive,
    tickets,
    explorers,
    beside_the_most_expensive,
    guests,
    guests_beside_the_costliest,
    guests_beside_the_thickest_book,
    halls,
)

if __name__ == "__main__":
    for part in ROWS:
        if part.__name__ in (sys.argv[1:] or [part.__name__]):
            asyncio.run(part())
