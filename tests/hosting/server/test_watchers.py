"""A crowd at one table."""

import asyncio

import pytest

from games.web import limits
from tests.hosting.browsers import Browser
from tests.hosting.limited import refused_handshake
from tests.hosting.live import Table

pytestmark = pytest.mark.slow


async def watcher(port, code):
    browser = Browser(port)
    assert (await browser.get(f"/g/{code}/")).status == 200
    return browser


async def test_watchers_follow_fast_play_in_their_language_and_see_no_hand(embedded, tidy):
    table = tidy(await Table.online([embedded.port], 2))
    ann, bo, cy = [await watcher(embedded.port, table.code) for _ in range(3)]
    cy.cookies["django_language"] = "es"
    crowd = tidy(await Table(table.code, [ann, bo, cy]).listening())
    await table.play(5)
    await crowd.all_shown(table.attempts[-1].version)
    assert ann.shown.html == bo.shown.html
    assert "You are watching" in ann.shown.html
    assert "You are watching" not in cy.shown.html
    assert "data-seated" not in ann.shown.html + cy.shown.html


async def test_a_watcher_who_sits_down_is_pushed_their_own_table(embedded, tidy):
    host = tidy(Browser(embedded.port))
    code = await host.open_room(mode="online", players=2)
    guest, other = [await watcher(embedded.port, code) for _ in range(2)]
    crowd = tidy(await Table(code, [guest, other]).listening())
    await guest.post(f"/g/{code}/join/", name="Guest")
    await host.post(f"/g/{code}/start/")
    await crowd.all_shown(host.shown.version)
    assert "data-seated" in guest.shown.html
    assert "data-seated" not in other.shown.html


async def test_one_watcher_too_many_is_told_so_and_the_players_are_not(embedded, tidy):
    port, table = embedded.port, tidy(await Table.online([embedded.port], 2))
    page, sockets = f"/g/{table.code}/", []
    while len(sockets) < limits.WATCHERS_A_ROOM:
        if len(sockets) % limits.SOCKETS_A_PLAYER.most == 0:
            last_in = tidy(await watcher(port, table.code))
        sockets.append(tidy(await last_in.open_socket(table.code)))
    late = tidy(Browser(port))
    refusal = await late.get(page)
    assert (refusal.status, "Too many people are watching" in refusal.text) == (429, True)
    assert await refused_handshake(last_in, table.code) == 429
    assert (await last_in.get(page)).status == (await table.browsers[0].get(page)).status == 200
    tidy(await table.browsers[0].open_socket(table.code))
    await sockets.pop().close()
    async with asyncio.timeout(30):
        while (await late.get(page)).status != 200:
            pass


async def test_a_socket_is_not_sent_the_table_that_its_page_already_has(embedded, tidy):
    table = tidy(await Table.online([embedded.port], 2))
    ann = table.browsers[0]
    await table.in_step()
    version = ann.shown.version
    async with ann.open_socket(table.code, query=f"?since={version}") as socket:
        await table.move()
        first = await anext(message async for message in socket if message.startswith("<"))
    assert f'data-version="{version + 1}"' in first
