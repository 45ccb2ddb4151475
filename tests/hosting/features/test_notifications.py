"""Notifications from a real server, which is killed, backed up and restored."""

import sqlite3
from asyncio import to_thread
from contextlib import closing

import pytest

from games.runtime.database_threads import THREADS
from tests.hosting.browsers import Browser, Shown
from tests.notifications.push_service import HANG, PushService
from tests.servers import Server, dominoes, wait_for

pytestmark = pytest.mark.slow


def let_time_pass(server):
    """End each message's wait and its lease, but for reminders."""
    with closing(sqlite3.connect(server.sqlite, timeout=20)) as database, database:
        database.execute(
            "UPDATE games_notification SET due_at = '2020-01-01', leased_until = NULL"
            " WHERE kind != 'reminder'"
        )


async def start_a_game(server, tidy, pair):
    """Start a game for two who have this pair of inboxes. Returns its code, and who leads."""
    host, guest = tidy(Browser(server.port)), tidy(Browser(server.port))
    code = await host.open_room(mode="online", days="3", name_0="Ann", players=2)
    await guest.get(f"/g/{code}/")
    for browser in (host, guest):
        assert (await browser.post("/push/", **pair[browser is guest].fields)).status == 204
    await guest.post(f"/g/{code}/join/", name="Bo")
    return code, guest if guest.shown.state == "turn" else host


async def test_a_hanging_service_delays_no_move_and_a_kill_loses_no_message(tmp_path, tidy):
    with PushService() as service:
        allowed = {"DOMINOES_PUSH_SERVICES": service.origin}
        pairs = [(service.inbox(), service.inbox()) for _ in range(THREADS + 2)]
        inboxes = [inbox for pair in pairs for inbox in pair]

        def calls():
            return sum(len(inbox.calls) for inbox in inboxes)

        for inbox in inboxes:
            inbox.answers = [HANG]
        with Server(tmp_path / "first", **allowed) as server:
            games = [await start_a_game(server, tidy, pair) for pair in pairs]
            await to_thread(wait_for, lambda: calls() == len(games))

            # More are hanging than there are threads, and a request that waits for one gets 503.
            code, leader = games[0]
            table = Shown.of((await leader.get(f"/g/{code}/")).text)
            move = {"action": table.actions[0], "version": table.version}
            assert (await leader.post(f"/g/{code}/act/", **move)).status == 200

        hung = [inbox for pair in pairs[1:] for inbox in pair if inbox.calls]
        file, restored = tmp_path / "backup.gz", Server(tmp_path / "second", **allowed)
        assert dominoes(server.folder, "backup", file).returncode == 0
        assert dominoes(restored.folder, "restore", file).returncode == 0
        let_time_pass(restored)
        with restored:
            await to_thread(wait_for, lambda: all(len(inbox.calls) == 2 for inbox in hung))

    assert len(hung) == len(games) - 1
    for inbox in hung:
        first, again = inbox.received
        assert first.content["title"] == "Your turn"
        assert (again.content, again.site_key) == (first.content, first.site_key)
        assert again.headers["Topic"] == first.headers["Topic"]
