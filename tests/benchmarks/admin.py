"""Times the admin's pages and exports on a real server with many games stored.

python -m tests.benchmarks.admin [--games 100000] [--exports]
"""

import argparse
import os
import statistics
import sys
import tempfile
import time
from urllib.parse import urlencode
from urllib.request import Request, urlopen

import django
import psutil

from tests.servers import Server

REPEATS = 5
LIMIT = 1.0
GAMES, PLAYERS = "/admin/games/game/", "/admin/games/player/"
CSRF_SECRET = "b" * 32


def prepare(games):
    """Fill the database. Returns the pages to time, and an admin's session key."""
    from django.contrib.auth.models import User
    from django.core.management import call_command
    from django.db import connection
    from django.test import Client

    from tests.benchmarks.fill import fill

    call_command("migrate", verbosity=0)
    fill(games)
    client = Client()
    client.force_login(User.objects.create_superuser("benchmark"))
    paths = pages(games)
    connection.close()  # Which empties SQLite's log, as large by now as the database.
    return paths, client.cookies["sessionid"].value


def pages(games):
    from games.models import Round

    longest = Round.objects.order_by("-number").first().game
    seat, year = longest.seats.first(), longest.created_at.year
    return {
        "Overview": "/admin/",
        "Games": GAMES,
        "Games, last page": f"{GAMES}?p={games // 50}",
        "Games, sorted by status": f"{GAMES}?o=5",
        "Games, filtered": f"{GAMES}?status__exact=finished&room__mode__exact=bots&variant=draw",
        "Games of one year": f"{GAMES}?created_at__year={year}",
        "Search by code": f"{GAMES}?q={longest.room.code}",
        "Search by a rare name": f"{GAMES}?q=Ann+777",
        "Search by one letter": f"{GAMES}?q=i",
        f"A game of {longest.rounds.count()} rounds": f"{GAMES}{longest.pk}/change/",
        "Players": PLAYERS,
        "Players, searched": f"{PLAYERS}?q=Ann",
        "A player": f"{PLAYERS}{seat.player_id}/change/",
    }


def ask(server, session, path, fields=None):
    headers = {"Cookie": f"sessionid={session}; csrftoken={CSRF_SECRET}"}
    data = fields and urlencode({**fields, "csrfmiddlewaretoken": CSRF_SECRET}).encode()
    response = urlopen(Request(server.url + path, data, headers))
    assert response.url == server.url + path, f"{path} led to {response.url}"
    return response


def cpu_seconds(server):
    return sum(psutil.Process(server.process.pid).cpu_times()[:2])


def time_page(server, session, path):
    """Seconds waited, and seconds of the server's CPU, which a busy machine does not inflate."""
    start, cpu = time.perf_counter(), cpu_seconds(server)
    with ask(server, session, path) as response:
        response.read()
    return time.perf_counter() - start, cpu_seconds(server) - cpu


def time_export(server, session, action):
    process, start = psutil.Process(server.process.pid), time.perf_counter()
    before = peak = process.memory_info().rss
    fields = {"action": action, "select_across": 1, "_selected_action": 1}
    with ask(server, session, GAMES, fields) as response:
        size = len(response.read(1000))
        first = time.perf_counter() - start
        while chunk := response.read(2**18):
            size, peak = size + len(chunk), max(peak, process.memory_info().rss)
    print(
        f"{action}: first games after {first:.2f} s, {size / 1e6:.0f} MB in "
        f"{time.perf_counter() - start:.0f} s, server memory up by {(peak - before) / 1e6:.0f} MB"
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100_000)
    parser.add_argument("--exports", action="store_true", help="also export every game")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory(prefix="dominoes-benchmark-") as folder:
        server = Server(folder)
        # The server's own environment, so that a DATABASE_URL in this shell is never filled.
        os.environ.clear()
        os.environ.update(server.environment, DJANGO_SETTINGS_MODULE="dominoes.settings")
        django.setup()
        paths, session = prepare(options.games)
        medians = []
        with server:
            for name, path in paths.items():
                times = [time_page(server, session, path) for _ in range(REPEATS)]
                waited, cpu = map(statistics.median, zip(*times, strict=True))
                medians.append(waited)
                print(f"{name:26} {waited:.2f} s, CPU {cpu:.2f} s", flush=True)
            for action in ("export_csv", "export_records") if options.exports else ():
                time_export(server, session, action)
    sys.exit(max(medians) >= LIMIT)


if __name__ == "__main__":
    main()
