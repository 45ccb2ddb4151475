"""Many tables at a human pace: how late the other seats see a move, and what memory it takes."""

import asyncio
import time
from contextlib import asynccontextmanager, suppress
from random import Random
from statistics import median, quantiles
from typing import NamedTuple

from tests.benchmarks.figures import Figure, bench_server, cpu_ms, resident_mb
from tests.hosting import stored
from tests.hosting.backends import Postgres, Redis
from tests.hosting.live import Table

EVERY = 3  # Seconds between a table's moves.
IN_TIME = 250
LOST_AFTER = 5
MOST_TABLES = 1000


class Run(NamedTuple):
    lost: int
    p95: float
    p50: float
    cpu_a_move: float
    moves: int


@asynccontextmanager
async def club(*servers, by_room=False):
    """Yields a list of tables, and a function that adds four-seat ones until it has this many."""
    tables, ports = [], [server.port for server in servers]

    async def open_one(seed):
        used = [ports[seed % len(ports)]] if by_room else ports
        tables.append(table := await Table.online(used, 4, seed))
        await table.play(Random(seed).randrange(24))  # So that they are at all stages of a round.

    async def grow_to(size):
        while len(tables) < size:
            await asyncio.gather(*map(open_one, range(len(tables), min(size, len(tables) + 5))))

    try:
        yield tables, grow_to
    finally:
        await asyncio.gather(*(table.close() for table in tables))


async def hundred_tables(folder):
    with bench_server(folder) as server:
        async with club(server) as (tables, grow_to):
            await grow_to(100)
            for figure in _medians(
                "100 tables", [await _run(tables, 21, server) for _ in range(3)]
            ):
                yield figure
            before, began = resident_mb(server.process), time.perf_counter()
            yield Figure("memory with 400 sockets", before, "MB", 180)
            for start in range(0, 100, 10):
                await asyncio.gather(*(table.play(100) for table in tables[start : start + 10]))
            growth = 100 * (resident_mb(server.process) / before - 1)
            yield Figure("its growth over 10,000 more moves", growth, "%", 10)
            yield Figure("moves a second, without pauses", 10_000 / (time.perf_counter() - began))


async def beside_hard(folder):
    with bench_server(folder) as server:
        async with club(server) as (tables, grow_to):
            await grow_to(50)
            for seed in range(10):
                options = {"level": "hard", "players": 4, "target": 500}
                tables.append(await Table.against_bots(server.port, seed, **options))
            runs = [await _run(tables, 15, server) for _ in range(3)]
            for figure in _medians("50 tables beside 10 against Hard", runs):
                yield figure
        chosen = dict(
            stored.query(server.sqlite, "SELECT chooser, COUNT(*) FROM games_move GROUP BY 1")
        )
        yield Figure("moves by Hard", chosen["hard"])
        yield Figure("moves by Medium in its place", chosen.get("medium", 0))


async def two_processes(folder, by_room):
    name = f"two processes, {'each room on one' if by_room else 'seats spread over both'}"
    sizes = range(100, MOST_TABLES, 50) if by_room else range(50, MOST_TABLES, 25)
    with Postgres(fsync=True) as postgres, Redis() as redis:
        shared = {"DATABASE_URL": postgres.new_database(), "REDIS_URL": redis.url}
        with bench_server(folder, **shared) as one, bench_server(folder, **shared) as other:
            async for figure in capacity(name, [one, other], sizes, by_room):
                yield figure


async def capacity(name, servers, sizes, by_room=False):
    """Add tables until two runs in a row are too slow."""
    held = 0
    async with club(*servers, by_room=by_room) as (tables, grow_to):
        for size in sizes:
            await grow_to(size)
            if not _in_time(run := await _run(tables, 12, *servers)):
                run = min(run, await _run(tables, 12, *servers))
            cost = f"{run.cpu_a_move:.1f} ms of CPU a move, {run.lost} lost"
            yield Figure(f"{size} tables, 95th percentile ({cost})", run.p95, "ms")
            if not _in_time(run):
                break
            held = size
    yield Figure(f"most tables within {IN_TIME} ms: {name}", held)


def _in_time(run):
    return run.p95 <= IN_TIME and not run.lost


def _medians(name, runs):
    every = ", ".join(f"{run.p95:.0f}" for run in runs)
    _, p95, p50, cpu_a_move, _ = map(median, zip(*runs, strict=True))
    yield Figure(f"{name}: 95th percentile, the median of {every}", p95, "ms", IN_TIME)
    yield Figure("median", p50, "ms")
    yield Figure("CPU a move, heartbeats and all", cpu_a_move, "ms")
    lost, moves = sum(run.lost for run in runs), sum(run.moves for run in runs)
    yield Figure(f"lost, of {moves:,} moves", lost, most=0)


async def _run(tables, seconds, *servers):
    processes = [server.process for server in servers]
    began, cpu = time.perf_counter(), cpu_ms(*processes)
    random = Random(len(tables))
    paced = (_paced(table, began + random.random() * EVERY, seconds // EVERY) for table in tables)
    delays = [delay for table in await asyncio.gather(*paced) for delay in table]
    cuts = quantiles([min(delay, LOST_AFTER) * 1000 for delay in delays], n=100)
    lost = sum(delay >= LOST_AFTER for delay in delays)
    return Run(lost, cuts[94], cuts[49], (cpu_ms(*processes) - cpu) / len(delays), len(delays))


async def _paced(table, first, moves):
    """For each move, the seconds from its POST until the last of the other seats had it."""
    delays = []
    for number in range(moves):
        await asyncio.sleep(first + number * EVERY - time.perf_counter())
        tried = len(table.attempts)
        attempt = await table.move()
        if len(table.browsers) > 1:
            refused = len(table.attempts) > tried + 1
            delays.append(LOST_AFTER if refused else await delay_of(table, attempt))
    return delays


async def delay_of(table, attempt):
    others = [browser for seat, browser in enumerate(table.browsers) if seat != attempt.seat]

    def arrival(browser):
        return min(at for version, at, _ in browser.pushes[-9:] if version >= attempt.version)

    with suppress(TimeoutError):
        async with asyncio.timeout(LOST_AFTER):
            await table.until(lambda: all(each.pushes[-1][0] >= attempt.version for each in others))
            return max(map(arrival, others)) - attempt.sent_at
    return LOST_AFTER
