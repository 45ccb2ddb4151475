"""The server's CPU for one move, with one thing changed at a time."""

import shutil
from collections import defaultdict
from datetime import timedelta
from statistics import median

from django.core.management import call_command
from django.db import connection
from django.utils import timezone

from games.models import Member, Presence
from games.services.people import players
from tests.benchmarks import scripts
from tests.benchmarks.figures import Figure, bench_server, cpu_ms, use_database
from tests.benchmarks.fill import fill
from tests.hosting import stored
from tests.hosting.browsers import Browser
from tests.hosting.live import Table

ROOMS = 11
FEW_GAMES = 100


async def figures(folder, games):
    small, large = bench_server(folder / "small"), bench_server(folder / "large")
    use_database(small.sqlite)
    call_command("migrate", verbosity=0)
    fill(FEW_GAMES)
    late = scripts.late_triangles()
    takes = [_take(seed, late) for seed in range(ROOMS + 1)]
    # Or the servers would be busy marking them as away.
    Member.objects.update(presence=Presence.GONE, seen_at=timezone.now() - timedelta(hours=1))
    use_database(large.sqlite)
    shutil.copy(small.sqlite, large.sqlite)
    fill(games - FEW_GAMES)
    connection.close()

    costs = defaultdict(list)
    with small, large:
        # The cases take turns, so that a change in the machine's speed touches all alike.
        for take in takes:
            for name, script in take.items():
                costs[name].append(await cpu_a_move(small, script, sockets=name != "no sockets"))
            costs["stored"].append(await cpu_a_move(large, take["four sockets"]))
    for figure in _compared({name: times[1:] for name, times in costs.items()}, games):
        yield figure


def _take(seed, late):
    return {
        "no sockets": scripts.whole_round(seed),
        "four sockets": scripts.whole_round(seed),
        "round 10": scripts.whole_round(seed, number=10),
        "two in Draw": scripts.whole_round(seed, players=2),
        "late Triangles": scripts.last_move(*late),
        "eight in Mexican Train": scripts.round_of_trains(seed),
    }


def _compared(costs, games):
    def ratio(name, base):
        return median(a / b for a, b in zip(costs[name], costs[base], strict=True))

    for name, times in costs.items():
        label = f"{games:,} games stored" if name == "stored" else name
        yield Figure(f"CPU a move: {label}", median(times), "ms")
    yield Figure("four sockets against none", ratio("four sockets", "no sockets"), "×", 2)
    yield Figure("round 10 against round 1", ratio("round 10", "four sockets"), "×", 1.2)
    yield Figure(f"{games:,} games against 100", ratio("stored", "four sockets"), "×", 1.2)
    yield Figure("late Triangles against Draw", ratio("late Triangles", "two in Draw"), "×", 2)
    trains = ratio("eight in Mexican Train", "four sockets")
    yield Figure("eight in Mexican Train against four in Draw", trains, "×", 2)


async def cpu_a_move(server, script, sockets=True):
    table = Table(script.code, [Browser(server.port) for _ in script.tokens])
    for browser, token in zip(table.browsers, script.tokens, strict=True):
        browser.cookies[players.COOKIE] = token
        browser.show((await browser.get(f"/g/{script.code}/")).text)
    if sockets:
        await (await table.listening()).in_step()
    before = cpu_ms(server.process)
    for seat, action in script.moves:
        await _move(table, table.browsers[seat], action, sockets)
    spent = cpu_ms(server.process) - before
    await table.close()
    room = f"SELECT id FROM games_room WHERE code = '{script.code}'"
    stored.query(server.sqlite, f"DELETE FROM games_member WHERE room_id IN ({room})")
    return spent / len(script.moves)


async def _move(table, browser, action, sockets):
    version = max(each.shown.version for each in table.browsers)
    answer = await browser.post(f"/g/{table.code}/act/", action=action, version=version)
    assert answer.status == 200, answer
    if sockets:
        await table.until(lambda: all(each.pushes[-1][0] > version for each in table.browsers))
