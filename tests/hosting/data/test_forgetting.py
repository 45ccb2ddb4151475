"""Forgetting a long history, on a real server."""

from asyncio import to_thread

import pytest

from games.services.people.accounts import STEPS_IN_A_REQUEST
from games.services.people.own_rooms import ROOMS_A_STEP
from tests.hosting import stored
from tests.hosting.browsers import Browser
from tests.servers import Server, wait_for

LEFT = "SELECT (SELECT COUNT(*) FROM games_room), (SELECT COUNT(*) FROM games_player)"
HOLD_UP = """CREATE TRIGGER hold_up BEFORE DELETE ON games_room WHEN old.id = 1
    BEGIN SELECT RAISE(ABORT, 'not yet'); END"""


@pytest.mark.slow
async def test_forgetting_is_finished_after_a_restart(tmp_path, tidy):
    with Server(tmp_path, DOMINOES_RATE_LIMITS="off") as server:
        browser = tidy(Browser(server.port))
        for _ in range(STEPS_IN_A_REQUEST * ROOMS_A_STEP + 5):
            await browser.open_room(mode="shared")
        stored.query(server.sqlite, HOLD_UP)  # So that the kill comes before the oldest room goes.
        assert (await browser.post("/forget/", htmx=False)).status == 302
        server.kill()
        assert stored.query(server.sqlite, LEFT) == [(5, 1)]
        stored.query(server.sqlite, "DROP TRIGGER hold_up")
        await to_thread(server.start)
        await to_thread(wait_for, lambda: stored.query(server.sqlite, LEFT) == [(0, 0)])
