"""A review that outlives the server on which it was asked for."""

from asyncio import to_thread

import pytest

from tests.hosting import stored
from tests.hosting.browsers import Browser
from tests.hosting.live import Table
from tests.servers import Server, wait_for

ROUNDS = 3
FINISHED = "SELECT COUNT(*) FROM games_round WHERE ended_at IS NOT NULL"
CHOICES = "SELECT id, round, action FROM games_reviewedchoice ORDER BY id"
DUE = "SELECT id FROM games_review WHERE due_at IS NOT NULL"


@pytest.mark.slow
async def test_a_review_is_carried_on_after_the_server_is_killed(tmp_path, tidy):
    with Server(tmp_path) as server:
        browser = tidy(Browser(server.port))
        code = await browser.open_room(mode="bots", level="easy", pace="instant", target=500)
        table = tidy(await Table(code, [browser], 1).listening())
        while stored.query(server.sqlite, FINISHED) != [(ROUNDS,)]:
            await table.move()
        assert (await browser.get(f"/g/{code}/review/")).status == 200
        await to_thread(wait_for, lambda: stored.query(server.sqlite, CHOICES))
        server.kill()
        before = stored.query(server.sqlite, CHOICES)
        assert stored.query(server.sqlite, DUE)
        await to_thread(server.start)
        await to_thread(wait_for, lambda: not stored.query(server.sqlite, DUE), 90)
        after = stored.query(server.sqlite, CHOICES)
        assert after[: len(before)] == before
        assert after[-1][1] > before[-1][1]
