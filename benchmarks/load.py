"""Many visitors on one server process. Every run is bounded in visitors and in time."""

import asyncio
import random
from statistics import median
from time import monotonic

import numpy as np

from benchmarks.report import BARE, compare, report
from benchmarks.visitor import visit
from tests.harness import Server, serve

HALL = 60
CROWDS = range(90, 391, 30)
EVERY = 2  # seconds between one visitor's moves
SECONDS = 20

# The dearest questions found, one for each kind of work. {n} keeps each from being cached.
HEAVIEST = {
    "sampling": "odds?game=us75&balls={five_n}&pattern=six&players=1e30",
    "playing": "odds?game=custom&kind=ticket&rows=6&columns=15&per_row=8&players={n}0",
    "every state": "plan?game=custom&balls=100&free=b1e2e3&players={n}&prizes=9&stages=1",
    "counting": "cards?game=custom&kind=ticket&rows=6&per_row=8&least=0&ranges={n}" + ",33" * 14,
}


async def cpu_per_move(server: Server, link: str, slider: str = "Players") -> float:
    """In milliseconds, for all that a release sets off, the frames sent after it included."""
    async with visit(server) as visitor:
        await visitor.open(link)
        before = server.cpu_seconds()
        for move in range(1, 41):
            await visitor.slide(slider, move / 41)
        spent = server.cpu_seconds() - before
        assert (visitor.charts, visitor.errors) == (41, 0)
    return 1000 * spent / 40


async def crowd(server: Server, visitors: int, link: str = "odds") -> tuple[float, int]:
    """The p95 of a slider move, and the errors, while everyone moves once every two seconds."""
    waits: list[float] = []

    async def one(number: int) -> int:
        luck = random.Random(number)
        await asyncio.sleep(luck.uniform(0, EVERY))
        async with visit(server) as visitor:
            await visitor.open(link)
            start = monotonic()
            for move in range(1, SECONDS // EVERY + 1):
                await asyncio.sleep(start + move * EVERY - monotonic())
                waits.append(await visitor.slide("Players", luck.random()))
            return visitor.errors

    results = await asyncio.gather(*map(one, range(visitors)), return_exceptions=True)
    return float(np.quantile(waits, 0.95)), sum(r if isinstance(r, int) else 1 for r in results)


async def cold_start() -> None:
    async def one() -> tuple[float, int]:
        async with visit(server) as visitor:
            return await visitor.open(
                "odds?game=uk90&pattern=full"
            ), visitor.errors + 1 - visitor.charts

    with serve() as server:
        waits, errors = zip(*await asyncio.gather(*(one() for _ in range(HALL))), strict=True)
        built = server.tables_built()
    figure = f"{sum(errors)} errors, {built} table built, slowest {max(waits):.1f} s"
    report(
        f"{HALL} open one link on a cold server",
        figure,
        "none, once",
        not sum(errors) and built == 1,
    )


async def beside_the_heaviest(server: Server, name: str) -> None:
    waits = []

    async def hog() -> None:
        async with visit(server) as visitor:
            for n in range(101, 200):
                waits.append(await visitor.open(HEAVIEST[name].format(n=n, five_n=5 * n)))

    asking = asyncio.create_task(hog())
    p95, errors = await crowd(server, HALL)
    asking.cancel()
    figure = f"p95 {p95:.2f} s, {errors} errors (its slowest answer: {max(waits):.1f} s)"
    report(f"{HALL} visitors beside the heaviest {name}", figure)


async def main() -> None:
    with serve() as app, serve(BARE) as bare:
        rounds = [
            (
                await cpu_per_move(app, f"odds?each={each}"),
                await cpu_per_move(app, f"odds?each={each}", "A winner by call"),
                await cpu_per_move(app, f"odds?game=list&each={each}", "Words or songs"),
                await cpu_per_move(bare, ""),
            )
            for each in range(1, 8)
        ]
        players, call, words, theirs = (median(times) for times in zip(*rounds[1:], strict=True))
        compare("Server CPU for a release of Players, against the bare page", players, theirs, 2.5)
        compare("The same for the call slider", call, theirs, 2.5)
        compare("The same for a list's length, with its new frames", words, theirs, 2.5)

        p95, errors = await crowd(app, HALL)
        figure = f"p95 {p95:.3f} s, {errors} errors (bare {(await crowd(bare, HALL, ''))[0]:.3f} s)"
        report(
            f"{HALL} visitors, a move every {EVERY} s",
            figure,
            "0.5 s, none",
            p95 < 0.5 and not errors,
        )
        for name in HEAVIEST:
            await beside_the_heaviest(app, name)
        for visitors in CROWDS:
            p95, errors = await crowd(app, visitors)
            report(f"{visitors} visitors", f"p95 {p95:.2f} s, {errors} errors")
            if p95 > 1:
                break
    await cold_start()


if __name__ == "__main__":
    asyncio.run(main())
