"""Times a player's pages with 10,000 games stored, and again with 100,000.

Run it as `python -m tests.benchmarks.history`. It fails if a page gets over twice as slow.
"""

import argparse
import os
import statistics
import sys
import time
from collections import defaultdict
from typing import NamedTuple

import django
from django.conf import settings
from django.db import connection

PASSES, REQUESTS = 7, 3
MOST_SLOWDOWN = 2


class Timing(NamedTuple):
    wall: float
    cpu: float

    @classmethod
    def median(cls, timings):
        return cls(*map(statistics.median, zip(*timings, strict=True)))

    def __str__(self):
        return f"{self.wall * 1000:.0f} ({self.cpu * 1000:.0f})"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100_000, help="the larger size")
    parser.add_argument("--own", type=int, default=200, help="how many are the player's")
    options = parser.parse_args()
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    settings.RATE_LIMITS = False
    sizes = (options.games // 10, options.games)
    small, large = _medians(_sites(sizes, options.own))
    ratios = {page: large[page].wall / small[page].wall for page in small}
    print(f"{'median ms (CPU ms)':<20}{sizes[0]:>12,}{sizes[1]:>12,}{'ratio':>8}")
    for page, ratio in ratios.items():
        print(f"{page:<20}{small[page]!s:>12}{large[page]!s:>12}{ratio:>8.2f}")
    return int(max(ratios.values()) > MOST_SLOWDOWN)


def _sites(sizes, own):
    """For each size, a scratch database's name and a player's client."""
    creation = connection.creation
    large = creation.create_test_db(verbosity=0, autoclobber=True)
    small_client = _grow(sizes[0], own)
    connection.close()
    creation.clone_test_db("small", verbosity=0, autoclobber=True)
    small = creation.get_test_db_clone_settings("small")["NAME"]
    return [(small, small_client), (large, _grow(sizes[1], own))]


def _grow(games, own):
    from games.models import Game
    from tests.benchmarks.fill import fill
    from tests.tables import Person

    fill(games - Game.objects.count())
    person = Person("Ann")
    spread_games(person.id, games, own)
    return person.client


def spread_games(player_id, games, own):
    """Give the player `own` of the latest games, evenly spread, with the same mix at any size."""
    from games.models import Game
    from tests.benchmarks.fill import BATCH, give_games

    ids = list(Game.objects.order_by("pk").values_list("pk", flat=True))[-games:]
    chosen = [ids[n * (games // BATCH) // own * BATCH + n % BATCH] for n in range(own)]
    give_games(player_id, chosen)


def _pages():
    from games.models import Game, Status

    finished = Game.objects.filter(status=Status.FINISHED)
    game = finished.filter(variant="draw", options__target=100).earliest("pk")
    address = f"/g/{game.room.code}/1"
    return {
        "history": "/history/",
        "history, filtered": "/history/?variant=draw&result=lost&page=2",
        "statistics": "/history/statistics/",
        "replay": f"{address}/replay/?round=1&move=9",
        "replay, one step": f"{address}/replay/?round=1&move=9&frame=1",
        "record.json": f"{address}/record.json",
    }


def _medians(sites):
    """The databases take turns, so that other work on the machine slows both alike."""
    pages, samples = _pages(), [defaultdict(list) for _ in sites]
    for _ in range(PASSES):
        for page, url in pages.items():
            for (name, client), times in zip(sites, samples, strict=True):
                connection.close()
                connection.settings_dict["NAME"] = name
                client.get(url)
                times[page] += [time_page(client, url) for _ in range(REQUESTS)]
    return [{page: Timing.median(each) for page, each in times.items()} for times in samples]


def time_page(client, url):
    wall, cpu = time.perf_counter(), time.process_time()
    assert client.get(url).status_code == 200
    return Timing(time.perf_counter() - wall, time.process_time() - cpu)


if __name__ == "__main__":
    sys.exit(main())
