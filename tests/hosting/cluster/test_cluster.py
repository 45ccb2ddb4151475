"""Two servers on PostgreSQL and Redis, with 20 tables in play while things break."""

import json
import re
from asyncio import gather, to_thread
from collections import Counter
from contextlib import ExitStack, asynccontextmanager

import pytest

from games.web import limits
from tests.hosting import proxies, stored
from tests.hosting.backends import free_port
from tests.hosting.browsers import Browser
from tests.hosting.limited import refused_handshake, uses_until_refused
from tests.hosting.live import Table, more_attempts, playing
from tests.hosting.workers import kill_in_mid_thought
from tests.servers import Server, wait_for

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("postgres")]

LONG_THOUGHT = "SELECT 1 FROM games_room WHERE leased_until > due_at + interval '3.9 s'"


@pytest.fixture(scope="module")
def database(postgres):
    return postgres.new_database()


@pytest.fixture(scope="module")
def servers(database, redis, tmp_path_factory):
    """Started at the same moment, on an empty database."""
    folder = tmp_path_factory.mktemp("cluster")
    shared = {"DATABASE_URL": database, "REDIS_URL": redis.url}
    with ExitStack() as stack:
        pair = [Server(folder, DOMINOES_TRUSTED_PROXIES="127.0.0.1", **shared) for _ in range(2)]
        for server in pair:
            stack.callback(server.launch().kill)
        yield [server.ready() for server in pair]


@pytest.fixture(scope="module")
def ports(servers):
    return [server.port for server in servers]


@pytest.fixture(scope="module")
def tables(ports, run):
    """Each has a person on either server, and every fifth a bot as well."""
    seats = [3 if seed % 5 == 0 else 2 for seed in range(20)]
    tables = [run(Table.online(ports, 2, seed, players=n)) for seed, n in enumerate(seats)]
    yield tables
    for table in tables:
        run(table.close())


@asynccontextmanager
async def in_play(tables, database):
    async with playing(tables):
        await more_attempts(tables, 20)
        yield
    await to_thread(stored.assert_as_acknowledged, database, tables)


@asynccontextmanager
async def stopped(backend):
    await to_thread(backend.stop)
    try:
        yield
    finally:
        await to_thread(backend.start)


def test_servers_that_start_together_migrate_once(servers, database):
    applied = stored.query(database, "SELECT app, name FROM django_migrations")
    assert ("games", "0001_initial") in applied
    assert len(applied) == len(set(applied))
    assert not any("Traceback" in server.log.read_text() for server in servers)


async def test_tables_play_on_when_a_server_is_killed(tables, database, servers):
    async with in_play(tables, database):
        servers[0].kill()
        await more_attempts(tables, 20)
    await to_thread(servers[0].start)
    for table in tables:
        guest = table.browsers[1]
        guest.ports[:] = [server.port for server in servers]
        await guest.socket.close()


async def test_tables_play_on_when_redis_restarts(tables, database, redis, ports, tidy):
    async with in_play(tables, database):
        await to_thread(redis.stop)
        await more_attempts(tables, 20)
        assert await tidy(Browser(*ports)).open_room(mode="bots")
        await to_thread(redis.start)
        await to_thread(wait_for, lambda: redis.listeners() == 2)


async def test_tables_play_on_when_postgresql_restarts(tables, database, postgres, ports, tidy):
    monitor = tidy(Browser(*ports))
    async with in_play(tables, database), stopped(postgres):
        await more_attempts(tables, 5, status=503)
        assert (await monitor.get("/healthz")).status == 503
    assert (await monitor.get("/healthz")).status == 200


async def test_tables_play_on_when_a_bot_worker_is_killed(tables, database, servers, ports, tidy):
    hard = tidy(await Table.against_bots(ports[0], level="hard", players=4, target=500))
    async with in_play([*tables, hard], database):
        await kill_in_mid_thought(servers, lambda: stored.query(database, LONG_THOUGHT))
        logged = "Medium moves instead of Hard: a worker died"
        await to_thread(wait_for, lambda: any(logged in s.log.read_text() for s in servers))


async def test_new_games_are_counted_across_servers(ports, tidy):
    browser = tidy(Browser(ports[0], headers={"X-Forwarded-For": "192.0.2.1"}))
    other = tidy(Browser(ports[1], headers=browser.headers))
    other.cookies = browser.cookies

    def create(number):
        return (browser, other)[number % 2].post("/games/", htmx=False, mode="online")

    assert await uses_until_refused(limits.GAMES_A_PLAYER, create) == limits.GAMES_A_PLAYER.most


async def test_sockets_are_counted_across_servers(ports, tidy):
    browser = tidy(Browser(*ports))
    code = await browser.open_room(mode="online")
    for _ in range(limits.SOCKETS_A_PLAYER.most):
        tidy(await browser.open_socket(code))
        browser.ports.reverse()
    assert await refused_handshake(browser, code) == 429


async def test_the_logs_hold_no_token_and_no_tile(tables, database, postgres, servers, ports, tidy):
    """Its own outage gives the servers something to log. Any earlier lines are read too."""
    linker = tidy(Browser(*ports))
    await linker.post("/continue/", htmx=False)
    link = re.search(r"/continue/([\w-]+)/", (await linker.get("/continue/")).text)
    async with in_play(tables, database), stopped(postgres):
        await more_attempts(tables, 5, status=503)
        assert (await linker.get(link[0])).status == 503
    logs = "".join(server.log.read_text() for server in servers)
    assert "/continue/[token]/" in logs
    tokens = [browser.cookies["dominoes_device"] for table in tables for browser in table.browsers]
    assert not any(token in logs for token in (link[1], *tokens))
    assert "[tile]" not in logs


@pytest.fixture
def caddy(ports, tmp_path):
    """The shipped Caddyfile, in front of the two servers and of one that is down."""
    with proxies.caddy(tmp_path, upstreams=[*ports, free_port()]) as port:
        yield port


async def test_a_game_is_played_through_caddy(caddy, database, tidy):
    table = tidy(await Table.online([caddy], 2, target="single"))
    await table.play_to_the_end()
    assert all(attempt.acknowledged for attempt in table.attempts)
    await to_thread(stored.assert_as_acknowledged, database, [table])


async def test_a_night_started_on_both_servers_at_once_has_one_round_that_both_announce(
    ports, tidy
):
    organiser, elsewhere = (tidy(Browser(port)) for port in ports)
    path = (await organiser.post("/nights/", False, title="Cup")).headers["location"]
    elsewhere.cookies = dict(organiser.cookies)
    phones = [tidy(Browser(ports[number % 2])) for number in range(6)]
    await gather(*(phone.post(f"{path}join/", False, name="Ann") for phone in phones))

    async def table_of(phone):
        async with phone.open_socket(path.split("/")[2], kind="n") as socket:
            while not json.loads(await socket.recv())["stamp"].startswith("1."):
                pass
        return re.search(r"/g/\w+/", (await phone.get(path)).text)[0]

    taps = (each.post(f"{path}next/", False, round=1) for each in (organiser, elsewhere))
    *tables, first, second = await gather(*map(table_of, phones), *taps)
    assert (first.status, second.status) == (302, 302)
    assert list(Counter(tables).values()) == [2, 2, 2]
