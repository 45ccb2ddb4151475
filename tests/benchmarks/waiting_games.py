"""The server's CPU for a live move, beside games over days that wait for their players."""

import shutil
from datetime import timedelta
from statistics import median

from django.core.management import call_command
from django.db import connection
from django.utils import timezone

from games.engine import Rules
from games.models import Member, Occasion, Presence, Room
from games.services import rooms
from games.services.online import members
from games.services.people import players
from games.services.rooms import SeatSpec
from tests.benchmarks import scripts
from tests.benchmarks.cost import cpu_a_move
from tests.benchmarks.figures import Figure, bench_server, use_database
from tests.benchmarks.fill import BATCH, TABLES, copied

WAITING = 10_000
ROUNDS = 21


async def figures(folder):
    alone, beside = bench_server(folder / "alone"), bench_server(folder / "beside")
    use_database(alone.sqlite)
    call_command("migrate", verbosity=0)
    takes = [scripts.whole_round(seed) for seed in range(ROUNDS + 1)]
    _send_everyone_away()
    use_database(beside.sqlite)
    shutil.copy(alone.sqlite, beside.sqlite)
    _open_games(WAITING)
    _send_everyone_away()
    assert Room.objects.filter(due_at__gt=timezone.now() + timedelta(days=1)).count() == WAITING
    connection.close()

    with alone, beside:
        costs = [[await cpu_a_move(each, take) for each in (alone, beside)] for take in takes][1:]
    yield Figure("CPU a move, with no game waiting", median(a for a, _ in costs), "ms")
    yield Figure(f"beside {WAITING:,} waiting games", median(b / a for a, b in costs), "×", 1.1)


def _open_games(count):
    """Open a batch through the services, and copy its rows."""
    seats, now = [SeatSpec("Ann"), SeatSpec(level="medium")], timezone.now()
    with copied((*TABLES, Member), [now] * (count // BATCH - 1)):
        for _ in range(BATCH):
            host, guest = players.register()[0], players.register()[0]
            opened = rooms.open_room(host, "online", Rules(), seats, occasion=Occasion.DAYS, days=3)
            members.join(opened.room.code, guest, "Bo")
    Room.objects.filter(occasion=Occasion.DAYS).update(due_at=now + timedelta(days=3))


def _send_everyone_away():
    Member.objects.update(presence=Presence.GONE, seen_at=timezone.now() - timedelta(hours=1))
