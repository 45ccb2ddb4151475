"""A socket speaks for the player that it connected as, so it is closed when that changes."""

import re
from contextlib import ExitStack, suppress

import pytest
from websockets.exceptions import ConnectionClosed

from games.web.consumer import PLAYER_CHANGED
from tests.hosting.browsers import Browser, Shown
from tests.hosting.live import Table
from tests.servers import Server

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("postgres")]


@pytest.fixture(scope="module")
def ports(postgres, redis, tmp_path_factory):
    """Of two servers that share Redis, and a third that has only their database."""
    folder, database = tmp_path_factory.mktemp("linking"), postgres.new_database()
    with ExitStack() as stack:
        yield [
            stack.enter_context(Server(folder, DATABASE_URL=database, **more)).port
            for more in ({"REDIS_URL": redis.url}, {"REDIS_URL": redis.url}, {})
        ]


async def link(keeper, other, **answer):
    await keeper.post("/continue/", htmx=False)
    path = re.search(r"/continue/[\w-]+/", (await keeper.get("/continue/")).text)[0]
    assert (await other.post(path, htmx=False, **answer)).status == 302


async def tables_until_closed(socket):
    messages = []
    with suppress(ConnectionClosed):
        async for message in socket:
            messages.append(message)
    assert socket.close_code == PLAYER_CHANGED
    return list(filter(None, map(Shown.of, messages)))


@pytest.fixture
def table(ports, run, tidy):
    return tidy(run(Table.online(ports[:1], 2)))


@pytest.fixture
def socket_at(table, ports, tidy):
    """Returns a computer that is linked to the table's host, and its socket at that server."""

    async def connect(port):
        computer, tab = tidy(Browser(ports[0])), Browser(port)
        await link(table.browsers[0], computer)
        tab.cookies = computer.cookies
        socket = tidy(await tab.open_socket(table.code))
        while not Shown.of(await socket.recv()):
            pass
        return computer, socket

    return connect


@pytest.mark.parametrize("server", [0, 1], ids=["the same server", "another server"])
async def test_a_moved_browser_is_sent_no_more_of_its_old_hand(table, ports, socket_at, server):
    computer, socket = await socket_at(ports[server])
    phones_socket = table.browsers[0].socket
    await link(table.browsers[1], computer)
    await table.play(3)
    await table.in_step()
    assert await tables_until_closed(socket) == []
    assert table.browsers[0].socket is phones_socket


async def test_a_server_that_is_not_told_finds_out_at_its_heartbeat(table, ports, socket_at):
    computer, socket = await socket_at(ports[2])
    await link(table.browsers[1], computer)
    assert await tables_until_closed(socket) == []


async def test_a_device_whose_games_are_taken_is_closed_too(table, ports, socket_at, tidy):
    _, socket = await socket_at(ports[0])
    await link(tidy(Browser(ports[0])), table.browsers[0], games="bring")
    assert not any("data-seated" in shown.html for shown in await tables_until_closed(socket))


async def test_an_unlinked_device_is_closed_at_a_table_and_at_a_night(
    table, ports, socket_at, tidy
):
    computer, socket = await socket_at(ports[1])
    host = table.browsers[0]
    night = (await host.post("/nights/", htmx=False)).headers["location"].split("/")[2]
    at_night = tidy(await computer.open_socket(night, "n"))
    await at_night.recv()
    other = re.findall(r"/you/devices/\d+/unlink/", (await host.get("/you/")).text)[1]
    assert (await host.post(other, htmx=False)).status == 302
    assert await tables_until_closed(socket) == await tables_until_closed(at_night) == []
    assert "data-seated" not in (await computer.get(f"/g/{table.code}/")).text
