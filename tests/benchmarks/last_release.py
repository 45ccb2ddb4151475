"""Today's server side by side with the last release's, which is taken from git's history."""

import asyncio
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path
from statistics import median

from tests.benchmarks import load
from tests.benchmarks.figures import Figure, bench_server, cpu_ms
from tests.hosting.live import Table
from tests.servers import MANAGE, ROOT, environment_for

COMMIT = "2fd156e"
ROUNDS, WARMING_ROUNDS = 21, 3
RUNS = 3
GAMES_UPGRADED = 10_000


async def move_cost(folder):
    then, now = (
        bench_server(folder / "then", program=_program(folder)),
        bench_server(folder / "now"),
    )
    costs = []
    with then, now:
        for seed in range(WARMING_ROUNDS + ROUNDS):
            costs.append((await _cost_in_a_round(then, seed), await _cost_in_a_round(now, seed)))
    del costs[:WARMING_ROUNDS]
    yield Figure("CPU a move, in the last release", median(then for then, _ in costs), "ms")
    yield Figure("CPU a move, today", median(now for _, now in costs), "ms")
    yield Figure("today against then", median(now / then for then, now in costs), "×", 1.2)


async def capacity(folder):
    """Each search starts at a size that its server is expected to hold."""
    programs = {"the last release": ({"program": _program(folder)}, 175), "today": ({}, 175)}
    held = {name: [] for name in programs}
    for run in range(RUNS):
        for name, (program, fewest) in programs.items():
            with bench_server(folder / f"{name} {run}", **program) as server:
                async for figure in load.capacity(
                    name, [server], range(fewest, load.MOST_TABLES, 25)
                ):
                    yield figure
            held[name].append(figure.value)
    then, now = map(median, held.values())
    yield Figure("tables held by the last release, the median", then)
    yield Figure("tables held today, the median", now)
    yield Figure("today against then", now / max(then, 1), "×", least=0.8)


async def upgrade(folder):
    """`migrate`, with its backup, on a SQLite file that the last release has filled."""
    data, (python, manage) = folder / "data", _program(folder)
    as_then = {"cwd": Path(manage).parent, "env": environment_for(data), "check": True}
    fill = f"from tests.benchmarks.fill import fill; fill({GAMES_UPGRADED})"
    for command in (["migrate"], ["shell", "-c", fill]):
        subprocess.run([python, manage, *command, "-v0"], **as_then)
    yield Figure(f"the data folder, with {GAMES_UPGRADED:,} games", _megabytes(data), "MB")
    began, fullest = time.monotonic(), 0
    as_now = {"env": environment_for(data), "stdout": subprocess.DEVNULL}
    with subprocess.Popen([*MANAGE, "migrate"], **as_now) as migrating:
        while migrating.poll() is None:
            with suppress(FileNotFoundError):
                fullest = max(fullest, _megabytes(data))
            await asyncio.sleep(0.1)
    assert migrating.returncode == 0
    yield Figure("upgrading it", time.monotonic() - began, "s")
    yield Figure("the folder at its fullest", fullest, "MB")
    yield Figure("and afterwards", _megabytes(data), "MB")


def _megabytes(folder):
    return sum(path.stat().st_size for path in folder.rglob("*")) / 1e6


def _program(folder):
    """It runs on today's libraries."""
    checkout = folder / "last-release"
    checkout.mkdir()
    files = subprocess.run(["git", "archive", COMMIT], cwd=ROOT, capture_output=True, check=True)
    subprocess.run(["tar", "-x"], cwd=checkout, input=files.stdout, check=True)
    return sys.executable, str(checkout / "manage.py")


async def _cost_in_a_round(server, seed):
    """A round of Draw for four people, each on a socket, from its first move to its last."""
    table, moves = await Table.online([server.port], 4, seed), 0
    before = cpu_ms(server.process)
    while not table.browsers[0].shown.state.endswith("over"):
        version = (await table.move()).version
        await table.until(lambda v=version: all(each.pushes[-1][0] >= v for each in table.browsers))
        moves += 1
    spent = cpu_ms(server.process) - before
    await table.close()
    return spent / moves
