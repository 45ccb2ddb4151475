"""The daily deal on real servers: chosen in the pool, and one deal for every process."""

import asyncio
from functools import partial

import pytest

from tests.daily.days import zone_at_noon
from tests.hosting import stored
from tests.hosting.browsers import Browser
from tests.hosting.live import PATIENCE, Table
from tests.servers import MANAGE, Server, dominoes

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("postgres")]

MOVES = """SELECT action, chooser FROM games_move m JOIN games_round r ON r.id = round_id
JOIN games_game g ON g.id = game_id JOIN games_room o ON o.id = room_id
WHERE code = '{}' ORDER BY m.number"""
TRIES = """SELECT player_id, room_id, status, margin, par, boneyard FROM games_dailytry t
JOIN games_dailydeal d ON d.id = deal_id ORDER BY t.id"""
ZONE = zone_at_noon()


def at(server, cookies):
    browser = Browser(server.port)
    browser.cookies.update(cookies, dominoes_preferences="pace=instant", dominoes_time_zone=ZONE)
    return browser


async def start(browser):
    """Again until the deal is ready, which on a busy machine takes longer than one start waits."""
    async with asyncio.timeout(3 * PATIENCE):
        while (way := (await browser.post("/daily/", htmx=False)).headers["location"]) == "/daily/":
            await asyncio.sleep(0.2)
    return way.split("/")[2]


async def test_two_processes_a_restart_and_a_backup_all_keep_one_deal(
    postgres, redis, tmp_path, tidy
):
    database = postgres.new_database()
    shared = {"DATABASE_URL": database, "REDIS_URL": redis.url}
    # Each has a key of its own, and so would choose other tiles.
    real = partial(Server, program=MANAGE, **shared)
    with real(tmp_path / "1") as one, real(tmp_path / "2") as other:
        # A player already, since the other server could not check a cookie that is only signed.
        await (first_tab := tidy(at(one, {}))).open_room(mode="online")
        await first_tab.get("/daily/")
        second_tab = tidy(at(other, first_tab.cookies))
        code, again = await asyncio.gather(start(first_tab), start(second_tab))
        assert code == again
        table = tidy(await Table(code, [first_tab]).listening())
        await table.play_to_the_end()
    with Server(tmp_path / "3", **shared) as later:
        rival = tidy(at(later, {}))
        rivals = tidy(await Table(await start(rival), [rival]).listening())
        await rivals.play_to_the_end()
    first, second = (stored.query(database, MOVES.format(t.code)) for t in (table, rivals))
    assert first == second
    assert {chooser for _, chooser in first} == {"person", "hard"}

    copy = tmp_path / "copy"
    backup = dominoes(tmp_path, "backup", "-", **shared).stdout
    assert dominoes(copy, "restore", "-", stdin=backup).returncode == 0
    tries = stored.query(database, TRIES)
    assert len(tries) == 2
    assert stored.query(copy / "dominoes.sqlite3", TRIES) == tries
