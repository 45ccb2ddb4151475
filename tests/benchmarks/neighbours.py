"""Other tables' median move, with and without one visitor who asks a great deal."""

import asyncio
import time
from collections import defaultdict
from contextlib import asynccontextmanager
from datetime import timedelta
from statistics import median, quantiles

from django.core.management import call_command
from django.db import connection, transaction
from django.utils import timezone

from games.models import Game
from games.services.people import players
from games.web import limits
from tests.benchmarks.figures import Figure, bench_server, use_database
from tests.benchmarks.fill import fill, give_games
from tests.benchmarks.load import club, delay_of
from tests.hosting import stored
from tests.hosting.browsers import Browser
from tests.hosting.live import Table
from tests.servers import MANAGE, Server, wait_for
from tests.tables import Person

TAKES = 3
GAMES = 2000
REVIEWS = 20
TABLES, MOVES, EVERY = 4, 30, 0.1  # The other tables, and their moves in one take.
SETTLING = 1  # Seconds in which the visitor gets going.
HARDS = limits.SOCKETS_A_PLAYER.most


async def figures(folder):
    server = Server(folder)  # With the rate limits on.
    use_database(server.sqlite)
    call_command("migrate", verbosity=0)
    reader, leaver = _veterans(2)
    connection.close()
    forgetting = Forgetting(server, leaver)
    # A rate limit allows a burst and then refuses, so a take beside one lasts its whole period.
    a_period = round(limits.PAST_PAGES_A_PLAYER.seconds / EVERY)
    visitors = {
        f"statistics of {GAMES:,} games in six tabs": (
            lambda: _statistics(server, reader),
            a_period,
        ),
        f"{HARDS} games against instant Hards": (lambda: _hards(server), MOVES),
        f"Forget me with {GAMES:,} games": (forgetting.under_way, MOVES),
    }
    with server:
        async with club(server) as (tables, grow_to):
            await grow_to(TABLES)
            takes = defaultdict(list)
            for _ in range(TAKES):
                for name, (visitor, moves) in visitors.items():
                    alone = await _delays(tables)
                    async with visitor():
                        await _delays(tables, round(SETTLING / EVERY))
                        takes[name].append((alone, await _delays(tables, moves)))
    alone = [delay for pairs in takes.values() for quiet, _ in pairs for delay in quiet]
    yield Figure("other tables' median move, alone", median(alone), "ms")
    for name, pairs in takes.items():
        ratio = median(median(beside) / median(quiet) for quiet, beside in pairs)
        yield Figure(f"beside {name}", ratio, "×", 2)
        slowest = quantiles([delay for _, beside in pairs for delay in beside], n=20)[-1]
        yield Figure("  95th percentile", slowest, "ms")
    yield Figure("Forget me: its request", forgetting.answered_in, "s", 2)
    yield Figure("Forget me: games cleared a second, beside those moves", median(forgetting.rates))


async def beside_reviews(folder):
    server = bench_server(folder)
    use_database(server.sqlite)
    call_command("migrate", verbosity=0)
    fill(10 * REVIEWS)
    finished = Game.objects.filter(status="finished")[:REVIEWS]
    addresses = [f"/g/{game.room.code}/{game.number}/review/" for game in finished]
    connection.close()
    with server:
        async with club(server) as (tables, grow_to):
            await grow_to(TABLES)
            takes = []
            for _ in range(TAKES):
                alone = await _delays(tables, 2 * MOVES)
                async with _reviews(server, addresses):
                    takes.append((alone, await _delays(tables, 2 * MOVES)))
    yield Figure("other tables' median move, alone", median(median(a) for a, _ in takes), "ms")
    ratio = median(median(beside) / median(quiet) for quiet, beside in takes)
    yield Figure(f"beside {len(addresses)} reviews, with one page waiting", ratio, "×", 1.5)
    slowest = quantiles([delay for _, beside in takes for delay in beside], n=20)[-1]
    yield Figure("  95th percentile", slowest, "ms")


@asynccontextmanager
async def _reviews(server, addresses):
    def choices_done():
        return stored.query(server.sqlite, "SELECT COUNT(*) FROM games_reviewedchoice")[0][0]

    async def look():
        await asyncio.sleep(0.7)
        assert (await tab.get(f"{addresses[0]}?progress=1")).status == 200

    tab = Browser(server.port)
    for address in addresses:
        assert (await tab.get(address)).status == 200
    await asyncio.to_thread(wait_for, choices_done)
    before = choices_done()
    async with _repeating([look]):
        yield
    await tab.close()
    assert choices_done() > before, "the reviews stood still"
    due = "SELECT COUNT(*) FROM games_review WHERE due_at IS NOT NULL"
    assert stored.query(server.sqlite, due)[0][0], "they ended before the moves beside them did"
    # With no row to store it in, the stretch in hand is the last.
    for table in "review", "reviewedchoice":
        stored.query(server.sqlite, f"DELETE FROM games_{table}")
    await asyncio.sleep(SETTLING)


def _veterans(count):
    fill(count * GAMES)
    ids = list(Game.objects.order_by("pk").values_list("pk", flat=True))
    people = [Person(f"Veteran {number}") for number in range(count)]
    with transaction.atomic():
        for number, person in enumerate(people):
            give_games(person.id, ids[number * GAMES : (number + 1) * GAMES])
    return people


async def _delays(tables, moves=MOVES):
    """For each move, the milliseconds until the last of the other seats had it."""
    began = time.perf_counter()

    async def play(index, table):
        delays = []
        for number in range(index, moves, len(tables)):
            await asyncio.sleep(began + number * EVERY - time.perf_counter())
            delays.append(1000 * await delay_of(table, await table.move()))
        return delays

    each = await asyncio.gather(*(play(index, table) for index, table in enumerate(tables)))
    return [delay for delays in each for delay in delays]


def _tab(server, token):
    tab = Browser(server.port)
    tab.cookies[players.COOKIE] = token
    return tab


@asynccontextmanager
async def _repeating(steps):
    async def repeat(step):
        while True:
            await step()

    tasks = [asyncio.create_task(repeat(step)) for step in steps]
    try:
        yield
    finally:
        for task in tasks:
            if task.done():
                task.result()
            task.cancel()
        await asyncio.wait(tasks)


@asynccontextmanager
async def _statistics(server, person):
    tabs = [_tab(server, person.token) for _ in range(6)]

    async def reload(tab):
        assert (await tab.get("/history/statistics/")).status in (200, 429)

    await reload(tabs[0])
    async with _repeating([lambda tab=tab: reload(tab) for tab in tabs]):
        yield
    await asyncio.gather(*(tab.close() for tab in tabs))
    await reload(tabs[0])  # It is answered after whatever the closed tabs had started.
    await tabs[0].close()


@asynccontextmanager
async def _hards(server):
    tables, cookies = [], Browser().cookies
    for seed in range(HARDS):
        tab = Browser(server.port)
        tab.cookies = cookies
        code = await tab.open_room(mode="bots", level="hard", players=4, pace="instant", target=500)
        tables.append(await Table(code, [tab], seed).listening())
    async with _repeating([table.move for table in tables]):
        yield
    await asyncio.gather(*(table.close() for table in tables))
    assert (await tab.post("/forget/", htmx=False)).status == 302  # Or the bots would play on.
    await tab.close()


class Forgetting:
    """One Forget me, which is paused between takes by changing its row."""

    def __init__(self, server, person):
        self.server, self.person, self.answered_in = server, person, None
        self.rates = []

    @asynccontextmanager
    async def under_way(self):
        if self.answered_in is None:
            tab, began = _tab(self.server, self.person.token), time.perf_counter()
            assert (await tab.post("/forget/", htmx=False)).status == 302
            self.answered_in = time.perf_counter() - began
            await tab.close()
        self._set_retired("created_at")
        paused_at = self._games_left()
        await asyncio.to_thread(wait_for, lambda: self._games_left() < paused_at)
        before, began = self._games_left(), time.perf_counter()
        yield
        self.rates.append((before - self._games_left()) / (time.perf_counter() - began))
        assert self._games_left(), "it ended before the moves beside it did"
        self._set_retired("NULL")

    def _set_retired(self, value):
        change = f"UPDATE games_player SET retired_at = {value} WHERE id = {self.person.id}"
        stored.query(self.server.sqlite, change)

    def _games_left(self):
        count = f"SELECT COUNT(*) FROM games_room WHERE host_id = {self.person.id}"
        return stored.query(self.server.sqlite, count)[0][0]


async def beside_daily_deals(folder):
    """In each take, someone starts earlier dates that have no deal yet."""
    days = (timezone.localdate() - timedelta(days=ago) for ago in range(3, 30))
    with bench_server(folder, program=MANAGE) as server:
        tab, takes, began = Browser(server.port), [], time.perf_counter()
        wait_for(lambda: stored.query(server.sqlite, "SELECT 1 FROM games_dailydeal"))
        yield Figure("a new server has today's deal after", time.perf_counter() - began, "s")
        await tab.get("/daily/")
        began = time.perf_counter()
        await tab.post("/daily/", htmx=False)
        yield Figure("Start then takes", time.perf_counter() - began, "s", 0.5)
        async with club(server) as (tables, grow_to):
            await grow_to(TABLES)
            for _ in range(TAKES):
                alone = await _delays(tables)
                beside = asyncio.create_task(_delays(tables, MOVES // 2))
                while not beside.done():
                    await tab.post("/daily/", htmx=False, date=next(days).isoformat())
                takes.append((alone, beside.result()))
        await tab.close()
    ratio = median(median(beside) / median(quiet) for quiet, beside in takes)
    yield Figure("other tables' median move, while a daily deal is chosen", ratio, "×", 1.5)
