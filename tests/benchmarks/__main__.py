"""Measures real servers on loopback. The exit status is 1 if a figure misses its target."""

import argparse
import asyncio
import os
import sys
import tempfile
from pathlib import Path

import django

PARTS = (
    "pages",
    "cost",
    "move",
    "waiting",
    "statistics",
    "weight",
    "motion",
    "neighbours",
    "review",
    "daily",
    "watchers",
    "night",
    "tables",
    "hard",
    "one",
    "two",
    "spread",
    "upgrade",
)


def main():
    parser = argparse.ArgumentParser(prog="make bench", description=__doc__)
    parser.add_argument("parts", nargs="*", help=f"any of {', '.join(PARTS)}; all by default")
    parser.add_argument("--games", type=int, default=100_000, help="the larger database's size")
    options = parser.parse_args()
    if unknown := set(options.parts) - set(PARTS):
        parser.error(f"no such part: {', '.join(unknown)}")
    os.environ.pop("DATABASE_URL", None)  # The benchmarks fill the database that they are given.
    os.environ.update(DJANGO_SETTINGS_MODULE="tests.settings", DJANGO_ALLOW_ASYNC_UNSAFE="1")
    django.setup()
    return asyncio.run(_report(options.parts or PARTS, options.games))


async def _report(names, games):
    from dominoes.server.open_files import allow_many_sockets
    from tests.benchmarks import (
        cost,
        last_release,
        load,
        long_history,
        motion,
        neighbours,
        night,
        pages,
        waiting_games,
        watchers,
        weight,
    )

    allow_many_sockets()
    parts = {
        "pages": pages.figures,
        "cost": lambda folder: cost.figures(folder, games),
        "move": last_release.move_cost,
        "waiting": waiting_games.figures,
        "statistics": long_history.figures,
        "weight": weight.figures,
        "motion": motion.figures,
        "neighbours": neighbours.figures,
        "review": neighbours.beside_reviews,
        "daily": neighbours.beside_daily_deals,
        "watchers": watchers.figures,
        "night": night.figures,
        "tables": load.hundred_tables,
        "hard": load.beside_hard,
        "one": last_release.capacity,
        "two": lambda folder: load.two_processes(folder, by_room=True),
        "spread": lambda folder: load.two_processes(folder, by_room=False),
        "upgrade": last_release.upgrade,
    }
    missed = False
    for name in names:
        print(f"\n{name}")
        with tempfile.TemporaryDirectory(prefix="dominoes-bench-") as folder:
            async for figure in parts[name](Path(folder)):
                print(figure, flush=True)
                missed |= figure.missed
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
