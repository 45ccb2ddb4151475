"""Each limit, met on a real server."""

import asyncio
from itertools import count

import pytest
from django.core.cache import cache
from websockets.exceptions import ConnectionClosed

from games.web import limits
from games.web.consumer import SAID_TOO_MUCH
from tests.hosting.browsers import Browser
from tests.hosting.limited import refused_handshake, uses_until_refused
from tests.hosting.live import Table

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("limits")]

_addresses = count(1)


@pytest.fixture
def visitor(embedded, tidy):
    """Makes browsers that share an address with each other, and with no other test."""
    headers = {"X-Forwarded-For": f"192.0.2.{next(_addresses)}"}
    return lambda: tidy(Browser(embedded.port, headers=headers))


async def first_line_after(server, request):
    reader, writer = await asyncio.open_connection("127.0.0.1", server.port)
    writer.write(b"POST /games/ HTTP/1.1\r\nHost: localhost\r\n" + request)
    try:
        return await reader.readline()
    finally:
        writer.close()


async def closing_code(socket):
    with pytest.raises(ConnectionClosed) as closed:  # noqa: PT012
        while True:
            await socket.recv()
    return closed.value.rcvd.code


async def test_a_large_body_is_refused_before_any_of_it_is_sent(embedded):
    assert b" 413 " in await first_line_after(embedded, b"Content-Length: 9000000000\r\n\r\n")


async def test_a_body_of_no_stated_length_is_refused_once_it_is_too_long(embedded):
    unfinished = b"Transfer-Encoding: chunked\r\n\r\nfffff\r\n" + b"a" * limits.BODY_BYTES
    assert b" 413 " in await first_line_after(embedded, unfinished)


async def test_a_sender_of_a_large_body_is_told_why(visitor):
    answer = await visitor().post("/games/", mode="bots", name="a" * 2_000_000)
    assert (answer.status, answer.text) == (413, "That request is too large. The most is 64 kB.\n")


async def test_a_body_just_within_the_limit_is_read(visitor):
    assert await visitor().open_room(mode="bots", padding="a" * (limits.BODY_BYTES - 20))


@pytest.mark.parametrize(
    ("messages", "code"),
    [
        (["a" * (limits.SOCKET_MESSAGE_BYTES + 1)], 1009),
        ([["a" * limits.SOCKET_MESSAGE_BYTES] * 2], SAID_TOO_MUCH),
        (["a"] * (limits.MESSAGES_A_SOCKET + 1), SAID_TOO_MUCH),
    ],
    ids=["one long frame", "a long message in pieces", "many messages"],
)
async def test_a_socket_that_says_too_much_is_closed(visitor, messages, code):
    browser = visitor()
    async with browser.open_socket(await browser.open_room(mode="online")) as socket:
        for message in messages:
            await socket.send(message)
        assert await closing_code(socket) == code


async def test_a_player_past_their_sockets_gets_another_once_one_closes(visitor, tidy):
    browser, neighbour = visitor(), visitor()
    code = await browser.open_room(mode="online")
    sockets = [tidy(await browser.open_socket(code)) for _ in range(limits.SOCKETS_A_PLAYER.most)]
    assert await refused_handshake(browser, code) == 429
    await neighbour.get(f"/g/{code}/")
    tidy(await neighbour.open_socket(code))
    await sockets[0].close()
    tidy(await Table(code, [browser]).listening())


async def test_a_guesser_is_refused_even_a_right_code_while_those_inside_play_on(visitor, tidy):
    player, guesser = visitor(), visitor()
    code = await player.open_room(mode="bots", pace="instant")
    table = tidy(await Table(code, [player]).listening())
    limit = limits.WRONG_CODES_AN_ADDRESS

    def guess(number):
        return guesser.get(f"/g/{code}/" if number % (limit.most + 1) == limit.most else "/g/AAAA/")

    assert await uses_until_refused(limit, guess) == limit.most
    await table.play(2)
    assert all(attempt.acknowledged for attempt in table.attempts)


async def test_hints_are_limited(visitor, tidy):
    browser = visitor()
    code = await browser.open_room(mode="bots", pace="instant")
    table = tidy(await Table(code, [browser]).listening())
    await table.until(lambda: browser.shown.state == "turn")

    def ask(_):
        return browser.post(f"/g/{code}/hint/", version=browser.shown.version)

    assert await uses_until_refused(limits.HINTS_A_PLAYER, ask) == limits.HINTS_A_PLAYER.most


async def test_a_class_of_30_starts_120_games_from_one_address(visitor):
    async def pupil(browser):
        assert (await browser.get("/g/TYPO/")).status == 404
        for _ in range(4):
            code = await browser.open_room(mode="online")
        await (await browser.open_socket(code)).close()

    await asyncio.gather(*(pupil(visitor()) for _ in range(30)))


def test_a_place_that_is_not_renewed_lapses():
    places = limits.ConcurrencyLimit("test", 1)
    place = places.take("Ana")
    with pytest.raises(limits.LimitReached):
        places.take("Ana")
    cache.touch(place, -1)
    assert places.take("Ana") == place


def test_limits_can_be_switched_off(settings):
    settings.RATE_LIMITS = False
    assert limits.RateLimit("test", 0).allows("Ana")
    assert limits.ConcurrencyLimit("test", 0).take("Ana") is None


def test_limits_are_open_while_the_cache_is_down(monkeypatch):
    monkeypatch.setattr(limits, "cache", None)
    assert limits.RateLimit("test", 0).allows("Ana")
    assert not limits.RateLimit("test", 1).is_spent("Ana")
    assert limits.ConcurrencyLimit("test", 0).take("Ana") is None
