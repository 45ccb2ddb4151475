"""The daily deal on real servers: chosen in the pool, and one deal for every process."""

import asyncio

import pytest

from tests.hosting import stored
from tests.hosting.browsers import Browser
from tests.hosting.live import PATIENCE, Table
from tests.servers import Server, dominoes

pytestmark = pytest.mark.slow

MOVES = """SELECT action, chooser FROM games_move m JOIN games_round r ON r.id = round_id
JOIN games_game g ON g.id = game_id JOIN games_room o ON o.id = room_id
WHERE code = '{}' ORDER BY m.number"""
TRIES = "SELECT * FROM games_dailytry t JOIN games_dailydeal d ON d.id = deal_id ORDER BY t.id"


def at(server, cookies):
    browser = Browser(server.port)
    browser.cookies.update(cookies, dominoes_preferences="pace=instant")
    return browser


async def start(browser):
    """Again until the deal is ready, which on a busy machine takes longer than one start waits."""
    async with asyncio.timeout(3 * PATIENCE):
        while (answer := await browser.post("/daily/", htmx=False)).headers[
            "location"
        ] == "/daily/":
            await asyncio.sleep(0.2)
    return answer.headers["location"].split("/")[2]


async def test_two_processes_a_restart_and_a_backup_all_keep_one_deal(tmp_path, tidy):
    with Server(tmp_path) as one, Server(tmp_path) as other:
        await (first_tab := tidy(at(one, {}))).get("/daily/")
        second_tab = tidy(at(other, first_tab.cookies))
        code, again = await asyncio.gather(start(first_tab), start(second_tab))
        assert code == again
        table = tidy(await Table(code, [first_tab]).listening())
        await table.play_to_the_end()
    # Under another key, it would choose other tiles.
    with Server(tmp_path, DOMINOES_SECRET_KEY="changed" * 8) as later:
        rival = tidy(at(later, {}))
        rivals = tidy(await Table(await start(rival), [rival]).listening())
        await rivals.play_to_the_end()
    first, second = (stored.query(later.sqlite, MOVES.format(t.code)) for t in (table, rivals))
    assert first == second
    assert {chooser for _, chooser in first} == {"person", "hard"}

    copy = tmp_path / "copy"
    backup = dominoes(tmp_path, "backup", "-").stdout
    assert dominoes(copy, "restore", "-", stdin=backup).returncode == 0
    tries = stored.query(later.sqlite, TRIES)
    assert len(tries) == 2
    assert stored.query(copy / "dominoes.sqlite3", TRIES) == tries
