"""The server's CPU for a move at a table with 200 watchers, and at one with none."""

import asyncio
import time
from statistics import median

from tests.benchmarks.figures import Figure, bench_server, cpu_ms
from tests.hosting.browsers import Browser
from tests.hosting.live import Table

WATCHERS = 200
TAKES, MOVES = 3, 7
EVERY = 1  # Seconds between moves: long enough for every watcher to be sent every one.


async def figures(folder):
    # A server each, so that the watchers' heartbeats are counted against them alone.
    with bench_server(folder / "quiet") as quiet, bench_server(folder / "watched") as watched:
        plain, popular = [await Table.online([each.port], 4) for each in (quiet, watched)]
        crowd = Table(popular.code, [Browser(watched.port) for _ in range(WATCHERS)])
        for browser in crowd.browsers:
            await browser.get(f"/g/{crowd.code}/")
        await crowd.listening()
        await asyncio.gather(plain.play(8), popular.play(8))
        takes = [
            (await _cost(quiet, plain), await _cost(watched, popular, crowd)) for _ in range(TAKES)
        ]
        await asyncio.gather(*(table.close() for table in (plain, popular, crowd)))
    yield Figure("CPU a move: no watchers", median(none for none, _ in takes), "ms")
    yield Figure(f"CPU a move: {WATCHERS} watchers", median(many for _, many in takes), "ms")
    ratio = median(many / none for none, many in takes)
    yield Figure(f"{WATCHERS} watchers against none", ratio, "×", 3)


async def _cost(server, table, crowd=None):
    began, before = time.perf_counter(), cpu_ms(server.process)
    for number in range(MOVES):
        await asyncio.sleep(began + number * EVERY - time.perf_counter())
        last = await table.move()
        await table.in_step()
        if crowd:
            await crowd.all_shown(last.version)
    await asyncio.sleep(began + MOVES * EVERY - time.perf_counter())
    return (cpu_ms(server.process) - before) / MOVES
