"""Real processes that freeze rather than die, and a system clock that is set back."""

import asyncio
import time
from asyncio import to_thread
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil
import pytest
from websockets.frames import Opcode

from tests.hosting import stored
from tests.hosting.backends import PgBouncer
from tests.hosting.browsers import Browser
from tests.hosting.live import Table
from tests.hosting.workers import is_gone, workers_of
from tests.servers import Server, missing, wait_for

pytestmark = pytest.mark.slow
on_postgresql = pytest.mark.xdist_group("postgres")

PROMPTLY = 5  # Seconds within which a hang must be answered.
CROWD = 24  # Three requests for each of a server's threads.


@contextmanager
def frozen(parent, *, children=False):
    processes = [psutil.Process(parent.pid)]
    processes[0].suspend()
    try:
        for child in processes[0].children() if children else ():
            with suppress(psutil.NoSuchProcess):
                child.suspend()
                processes.append(child)
        yield
    finally:
        for process in processes:
            with suppress(psutil.NoSuchProcess):
                process.resume()


@contextmanager
def locked(sqlite):
    with stored.connect(sqlite) as connection:
        connection.execute("BEGIN EXCLUSIVE")
        yield


async def promptly(*requests):
    async with asyncio.timeout(PROMPTLY):
        return {answer.status for answer in await asyncio.gather(*requests)}


async def until(condition, seconds=30):
    return await to_thread(wait_for, condition, seconds)


class Turn:
    """The move that a table is waiting for, to be sent from any number of tabs."""

    @classmethod
    async def at(cls, table, tidy):
        await table.in_step()
        turn = cls()
        turn.code, turn.tidy = table.code, tidy
        turn.mover = next(each for each in table.browsers if each.shown.state == "turn")
        turn.fields = {"action": turn.mover.shown.actions[0], "version": turn.mover.shown.version}
        return turn

    def tab(self, port):
        tab = self.tidy(Browser(port))
        tab.cookies = self.mover.cookies
        return tab

    def send(self, port):
        return self.tab(port).post(f"/g/{self.code}/act/", **self.fields)

    async def send_until_taken(self, port, seconds):
        async with asyncio.timeout(seconds):
            while (status := (await self.send(port)).status) == 503:
                pass
        return status


def choosers(database, code):
    rows = stored.query(
        database,
        "SELECT chooser FROM games_move m JOIN games_round r ON r.id = m.round_id"
        " JOIN games_game g ON g.id = r.game_id JOIN games_room ON games_room.id = g.room_id"
        f" WHERE code = '{code}' ORDER BY m.id",
    )
    return [chooser for (chooser,) in rows]


def bring_deadline_near(database, code, seconds):
    """Saves waiting out most of a 30 second timer. Returns the deadline on the monotonic clock."""
    on_sqlite = isinstance(database, Path)
    soon = f"datetime('now', '+{seconds} seconds')" if on_sqlite else f"now() + '{seconds} s'"
    change = f"SET due_at = {soon}, version = version + 1"
    stored.query(database, f"UPDATE games_room {change} WHERE code = '{code}'")
    return time.monotonic() + seconds


async def refuse_moves_past(deadline, turn, port):
    while time.monotonic() < deadline + 0.5:
        assert await promptly(turn.send(port)) == {503}


async def assert_the_turn_was_kept(turn, database, port):
    """The clock gets the first go at the room, and the refused move is then applied once."""
    restarted = "SELECT 1 FROM games_room WHERE code = '{}' AND version > {}"
    version = turn.fields["version"] + 1
    await until(lambda: stored.query(database, restarted.format(turn.code, version)), 15)
    assert choosers(database, turn.code) == []
    assert await turn.send_until_taken(port, PROMPTLY) == 200
    assert await promptly(turn.send(port)) == {409}
    assert choosers(database, turn.code) == ["person"]


@pytest.fixture(scope="module")
def database(postgres):
    return postgres.new_database()


@pytest.fixture(scope="module")
def pair(database, redis, tmp_path_factory):
    shared = {"DATABASE_URL": database, "REDIS_URL": redis.url}
    folder = tmp_path_factory.mktemp("pair")
    with Server(folder, **shared) as one, Server(folder, **shared) as other:
        yield one, other


@on_postgresql
async def test_a_room_goes_on_without_a_server_that_froze_in_mid_move(pair, database, tidy):
    freezing, healthy = pair
    stuck = tidy(await Table.online([healthy.port], 2, timer=30))
    other = tidy(await Table.online([healthy.port], 2, timer=30))
    turn = await Turn.at(stuck, tidy)
    waits = "SELECT 1 FROM pg_stat_activity WHERE wait_event_type = 'Lock' AND query LIKE 'INSERT%'"
    with stored.connect(database) as holder:
        # Holds the move up once it has locked its room, so that the freeze comes at that point.
        holder.execute("BEGIN; LOCK games_move IN SHARE MODE")
        unanswered = asyncio.create_task(turn.send(freezing.port))
        await until(lambda: stored.query(database, waits))
        with frozen(freezing.process):
            holder.execute("ROLLBACK")
            crowd = asyncio.gather(*(turn.send(healthy.port) for _ in range(CROWD)))
            async with asyncio.timeout(PROMPTLY):
                await other.play(3)
            assert all(attempt.acknowledged for attempt in other.attempts)
            assert 503 in {answer.status for answer in await crowd}
            assert await turn.send_until_taken(healthy.port, 15) in (200, 409)
    assert (await unanswered).status == 503
    assert choosers(database, stuck.code) == ["person"]


@on_postgresql
async def test_a_room_locked_across_its_deadline_misses_no_turn(pair, database, tidy):
    port = pair[1].port
    turn = await Turn.at(tidy(await Table.online([port], 2, timer=30)), tidy)
    deadline = bring_deadline_near(database, turn.code, 2)
    with stored.connect(database) as holder:
        holder.execute(f"BEGIN; SELECT 1 FROM games_room WHERE code = '{turn.code}' FOR UPDATE")
        await refuse_moves_past(deadline + 2, turn, port)
    await assert_the_turn_was_kept(turn, database, port)


@pytest.fixture(params=["directly", "behind PgBouncer"])
def served(request, postgres, tmp_path):
    """A server's port, and the direct address of its database."""
    if request.param == "directly":
        yield request.getfixturevalue("pair")[1].port, request.getfixturevalue("database")
        return
    database = postgres.new_database()
    with (
        PgBouncer(postgres) as pooler,
        Server(tmp_path, DATABASE_URL=pooler.pooled(database)) as server,
    ):
        yield server.port, database


@on_postgresql
async def test_a_frozen_postgresql_gets_503s_and_costs_no_turn(served, postgres, tidy):
    port, database = served
    turn = await Turn.at(tidy(await Table.online([port], 2, timer=30)), tidy)
    deadline, socket = bring_deadline_near(database, turn.code, 3), turn.mover.socket
    with frozen(postgres.process, children=True):
        moves = [turn.send(port) for _ in range(CROWD)]
        assert await promptly(*moves, turn.tab(port).get("/healthz")) == {503}
        await refuse_moves_past(deadline, turn, port)
    await assert_the_turn_was_kept(turn, database, port)
    assert await promptly(turn.tab(port).get("/healthz")) == {200}
    assert turn.mover.socket is socket


@on_postgresql
async def test_a_hang_too_short_to_fail_anything_costs_no_turn(pair, database, postgres, tidy):
    port = pair[1].port
    turn = await Turn.at(tidy(await Table.online([port], 2, timer=30)), tidy)
    deadline = bring_deadline_near(database, turn.code, 8)
    await asyncio.sleep(deadline - 2 - time.monotonic())  # No earlier outage is recent by then.
    with frozen(postgres.process, children=True):
        await asyncio.sleep(deadline + 0.3 - time.monotonic())  # The hang's length is the point.
    await assert_the_turn_was_kept(turn, database, port)


async def test_a_locked_sqlite_can_be_watched_gets_503s_and_costs_no_turn(embedded, tidy):
    port, database = embedded.port, embedded.sqlite
    turn = await Turn.at(tidy(await Table.online([port], 2, timer=30)), tidy)
    deadline = bring_deadline_near(database, turn.code, 3)
    with locked(database):
        moves = [turn.send(port) for _ in range(CROWD)]
        assert await promptly(*moves, turn.tab(port).get("/healthz")) == {503}
        assert await promptly(turn.tab(port).get(f"/g/{turn.code}/")) == {200}
        async with turn.tab(port).open_socket(turn.code) as socket, asyncio.timeout(PROMPTLY):
            assert 'id="table"' in await socket.recv()
            assert '"now"' in await socket.recv()
        await refuse_moves_past(deadline, turn, port)
    await assert_the_turn_was_kept(turn, database, port)
    assert await promptly(turn.tab(port).get("/healthz")) == {200}


async def test_a_frozen_bot_worker_is_replaced_and_hard_still_moves(embedded, tidy):
    table = tidy(await Table.against_bots(embedded.port, level="hard", players=4, target=500))
    while "hard" not in choosers(embedded.sqlite, table.code) or not workers_of(embedded):
        await table.play(4)
    workers = workers_of(embedded)
    try:
        for worker in workers:
            worker.suspend()
        async with asyncio.timeout(60):
            while not any(map(is_gone, workers)):
                await table.move()
    finally:
        for worker in workers:
            with suppress(psutil.NoSuchProcess):
                worker.kill()
    await table.move()
    assert "medium" not in choosers(embedded.sqlite, table.code)
    assert "A bot worker froze, and is replaced" in embedded.log.read_text()


@pytest.fixture
def with_false_clock(tmp_path):
    """A server, and the file that holds its system clock's offset in seconds."""
    found = [*Path("/usr/lib").glob("*/faketime/libfaketimeMT.so.1")]
    library = found[0] if found else missing("libfaketime", "on Debian, `apt install libfaketime`")
    offset = tmp_path / "offset"
    offset.write_text("+0")
    faking = {
        "LD_PRELOAD": str(library),
        "FAKETIME_TIMESTAMP_FILE": str(offset),
        "FAKETIME_CACHE_DURATION": "1",
        "FAKETIME_DONT_FAKE_MONOTONIC": "1",
        "FAKETIME_FORCE_MONOTONIC_FIX": "0",
        "NO_FAKE_STAT": "1",
    }
    with Server(tmp_path, **faking) as server:
        yield server, offset


async def next_ping(socket):
    """Without pings, a phone that has gone to sleep would count as present."""
    pinged, process = asyncio.Event(), socket.process_event

    def watch(frame):
        if frame.opcode is Opcode.PING:
            pinged.set()
        process(frame)

    socket.process_event = watch
    await asyncio.wait_for(pinged.wait(), 15)


@pytest.mark.parametrize("restarted", [False, True])
async def test_a_bot_moves_after_the_clock_is_set_back_an_hour(with_false_clock, restarted, tidy):
    server, offset = with_false_clock
    lobby = await tidy(Browser(server.port)).open_room(mode="online")
    table = tidy(await Table.against_bots(server.port, players=4, pace="relaxed"))
    await table.until(lambda: table.browsers[0].shown.state == "turn")
    while table.browsers[0].shown.state == "turn":
        await table.move()
    if restarted:
        server.kill()
    offset.write_text("-3600")
    if restarted:
        await to_thread(server.start)
    async with asyncio.timeout(20):
        await table.move()
    times = stored.query(server.sqlite, "SELECT made_at FROM games_move ORDER BY id")
    assert times[-1] < times[0]
    await next_ping(table.browsers[0].socket)
    away = f"SELECT 1 FROM games_member JOIN games_room r ON r.id = room_id WHERE code = '{lobby}'"
    await until(lambda: stored.query(server.sqlite, f"{away} AND presence > 0"), 15)
