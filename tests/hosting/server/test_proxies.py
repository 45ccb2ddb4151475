"""A real server behind a real Caddy or nginx, and senders that never finish."""

import asyncio
import sys
from contextlib import suppress

import pytest

from games.web import limits
from tests.hosting import proxies
from tests.hosting.browsers import NO_ANSWER, Browser
from tests.hosting.live import Table
from tests.servers import Server

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("proxies")]

HEAD = b"POST /games/ HTTP/1.1\r\nHost: localhost\r\n"
UNFINISHED = {
    "headers": HEAD + b"X-Slow: ",
    "body": HEAD + b"Content-Length: 1000\r\n\r\n",
    "chunk": HEAD + b"Transfer-Encoding: chunked\r\n\r\nfff\r\n",
    "second request": b"GET /healthz HTTP/1.1\r\nHost: localhost\r\n\r\n" + HEAD + b"X-Slow: ",
}


async def trickle(port, start):
    """Send a byte every 5 s until the connection is dropped. Returns all that was answered."""
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    writer.write(start)
    answer = b""
    with suppress(ConnectionError):
        while not reader.at_eof():
            try:
                answer += await asyncio.wait_for(reader.read(4096), 5)
            except TimeoutError:
                writer.write(b"a")
    writer.close()
    return answer


async def test_a_request_sent_a_byte_at_a_time_is_dropped_while_tables_stay(
    embedded, tmp_path, tidy
):
    with proxies.caddy(tmp_path, upstreams=[embedded.port]) as caddy:
        ports = (embedded.port, caddy)
        tables = [tidy(await Table.online([port], 2)) for port in ports]
        sockets = [table.browsers[0].socket for table in tables]
        async with asyncio.timeout(3 * limits.REQUEST_SECONDS):
            answers = await asyncio.gather(
                *(trickle(port, start) for port in ports for start in UNFINISHED.values())
            )
        assert all(b" 408 " in answer for answer in answers[: len(UNFINISHED)])
        for table in tables:
            await table.play(2)
            assert all(attempt.acknowledged for attempt in table.attempts)
        assert [table.browsers[0].socket for table in tables] == sockets


async def test_caddy_passes_over_a_replica_that_is_in_dns_but_not_listening(
    embedded, tmp_path, tidy
):
    with proxies.name_server("127.0.0.2", "127.0.0.1") as resolver:
        lookup = {"port": str(embedded.port), "resolver": {"addresses": [resolver]}}
        with proxies.caddy(tmp_path, lookup=lookup) as port:
            for seed in range(12):  # About half of these rooms are the dead one's.
                browser = tidy(Browser(port))
                code = await browser.open_room(mode="bots", pace="instant")
                assert (await browser.get(f"/g/{code}/")).status == 200
                table = await Table(code, [browser], seed).listening()
                await table.move()
                assert all(attempt.acknowledged for attempt in table.attempts)
                await table.close()


async def test_the_nginx_example_carries_forms_and_sockets_on_another_port(
    embedded, tmp_path, tidy
):
    with proxies.nginx(tmp_path, embedded.port) as port:
        browser = Browser(port, headers={"Origin": f"http://127.0.0.1:{port}"})
        code = await browser.open_room(mode="bots", pace="instant")
        await tidy(await Table(code, [browser]).listening()).play(3)


@pytest.mark.parametrize("as_443", [False, True])
async def test_the_nginx_example_takes_a_form_that_has_no_host_header(embedded, tmp_path, as_443):
    """HTTP/3 names the host apart from the headers. So can HTTP/1.0, which any nginx speaks."""
    with proxies.nginx(tmp_path, embedded.port, as_443=as_443) as port:
        site, token = "http://dominoes.example" + f":{port}" * (not as_443), "x" * 32
        reader, writer = await asyncio.open_connection("127.0.0.1", port)
        writer.write(
            f"POST {site}/games/ HTTP/1.0\r\nOrigin: {site}\r\nCookie: csrftoken={token}\r\n"
            f"X-CSRFToken: {token}\r\nContent-Type: application/x-www-form-urlencoded\r\n"
            "Content-Length: 9\r\n\r\nmode=bots".encode()
        )
        assert b" 302 " in await reader.readline()
        writer.close()


async def test_an_nginx_that_drops_the_port_is_named_in_the_log(embedded, tmp_path, tidy):
    with proxies.nginx(tmp_path, embedded.port, host="$host") as port:
        browser = tidy(Browser(port, headers={"Origin": f"http://127.0.0.1:{port}"}))
        assert (await browser.post("/games/", mode="bots")).status == 403
    line = f"from 'http://127.0.0.1:{port}', because it was addressed to 'http://127.0.0.1'"
    assert line in embedded.log.read_text()


AS_ON_WINDOWS = """
from dominoes.cli import main
from dominoes.server import open_files

open_files.MOST_CONNECTIONS = 10
main()
"""


async def test_past_the_most_connections_newcomers_wait_and_tables_play_on(tmp_path, tidy):
    with Server(tmp_path, program=[sys.executable, "-c", AS_ON_WINDOWS]) as server:
        table = tidy(await Table.against_bots(server.port))
        crowd = [tidy(Browser(server.port)) for _ in range(10)]
        statuses = [(await browser.get("/healthz")).status for browser in crowd]
        assert (statuses[0], statuses[-1]) == (200, NO_ANSWER)
        await table.play(2)
        await crowd[0].close()
        while (await crowd[-1].get("/healthz")).status != 200:
            pass
        assert "Turned a visitor away" in server.log.read_text()
