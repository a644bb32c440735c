"""Random settings on every page for ten minutes, watching the server's and worker's memory."""

import asyncio
import math
import random
import sys
from time import monotonic
from urllib.parse import urlencode

from benchmarks.report import report
from benchmarks.visitor import visit
from bingo.patterns.gallery import GALLERY, TICKET_GALLERY
from bingo.ui.controls.game.variants import VARIANTS
from bingo.ui.pages.classroom.lessons import LESSONS
from tests.harness import Server, serve

VISITORS = 12
LINKS_PER_VISIT = 10


def random_link(luck: random.Random) -> str:
    def up_to(most: float) -> int:
        return round(math.pow(most, luck.random()))

    game = luck.choice(list(VARIANTS))
    card: dict[str, object] = {"game": game, "balls": 20 * luck.randint(2, 2 + up_to(48))}
    if game == "custom":
        card |= {"rows": luck.randint(1, 10), "columns": luck.randint(1, 10)}
        card |= {"kind": luck.choice(["columns", "pool", "ticket"])}
    scenario = card | {
        "pattern": luck.choice(["line"] * 6 + ["full"] * 3 + [*GALLERY, *TICKET_GALLERY]),
        "lines": up_to(4),
        "strips": luck.randint(0, 1),
        "players": up_to(luck.choice([1e3, 1e4, 1e30])),
    }
    settings: dict[str, dict[str, object]] = {
        "": {},
        "odds": scenario | {"view": luck.choice(["calls", "calls", "crowd", "winners"])},
        "cards": card | {"seed": up_to(1e6)},
        "grid": {
            "size": up_to(1000),
            "view": luck.choice(["best", "play", "duel", "most"]),
            "reveal": 1,
            "seed": 1,
        },
        "plan": scenario
        | {"prizes": up_to(20), "stages": luck.randint(0, 1), "time": up_to(30)}
        | {"view": luck.choice(["evening", "night", "solve", "jackpot"])},
        "chance": scenario | {"view": luck.choice(["tonight", "now"])},
        "deal": scenario | {"seed": up_to(1e6)},
        "call": scenario
        | {"seed": up_to(1e6), "draw": 1, "call": up_to(60), "claim": up_to(9) - 1},
        "classroom": scenario
        | {"lesson": luck.choice(["play"] * 5 + list(LESSONS)), "reveal": 1}
        | {
            "view": luck.choice(["watch", "many", "class"]),
            "games": up_to(1e5),
            "seed": up_to(1e6),
        },
    }
    page = luck.choice(list(settings))
    return f"{page}?{urlencode(settings[page])}"


async def wander(server: Server, seed: int, until: float, waits: dict[str, float]) -> int:
    luck, errors = random.Random(seed), 0
    while monotonic() < until:
        async with visit(server) as visitor:
            for link in (random_link(luck) for _ in range(LINKS_PER_VISIT)):
                waits[link] = await visitor.open(link)
                await visitor.approach()
            errors += visitor.errors
    return errors


async def main(minutes: int) -> None:
    with serve() as server:
        waits: dict[str, float] = {}
        until = monotonic() + 60 * minutes
        crowd = asyncio.gather(*(wander(server, seed, until, waits) for seed in range(VISITORS)))
        peak = 0.0
        for minute in range(1, minutes + 1):
            samples = [await asyncio.sleep(0.1, server.megabytes()) for _ in range(600)]
            peak = max(peak, *samples)
            report(f"Memory in minute {minute}", f"{min(samples):.0f} to {max(samples):.0f} MB")
        errors = sum(await crowd)
        if errors:
            print(server.log.read_text().partition("Traceback")[2][:3000])
    figure = f"peak {peak:.0f} MB, {errors} errors"
    report(f"{len(waits):,} random links", figure, "under 600 MB", peak < 600 and not errors)
    for link in sorted(waits, key=waits.__getitem__)[-3:]:
        report(f"Slowest, with {VISITORS} asking at once", f"{waits[link]:.1f} s  /{link}")


if __name__ == "__main__":
    asyncio.run(main(int(sys.argv[1]) if sys.argv[1:] else 10))
