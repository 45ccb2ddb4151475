"""`serve` on the embedded default: starting, refusing to, and coming through faults."""

import errno
import shutil
import signal
import socket
import subprocess
from asyncio import to_thread
from pathlib import Path

import pytest
from django.urls import reverse

from games.web.qr_codes import qr_response
from tests.hosting import stored
from tests.hosting.backends import Redis
from tests.hosting.browsers import Browser
from tests.hosting.home_network import ON_A_HOME_NETWORK
from tests.hosting.live import Table, more_attempts, playing
from tests.hosting.workers import is_gone, workers_of
from tests.servers import MANAGE, Server, dominoes, missing, only_line, wait_for

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("serve")]


def test_a_busy_port_stops_serve_with_one_line(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        line = only_line(dominoes(tmp_path, "serve", "--port", port))
    assert f"port {port}: Address already in use" in line


def test_an_unwritable_data_folder_stops_serve_with_one_line(tmp_path):
    (tmp_path / "file").touch()  # Permissions would not stop root.
    line = only_line(dominoes(tmp_path / "file" / "data", "serve", "--port=0"))
    assert f"cannot write to the data folder {tmp_path}/file/data" in line


def test_a_bad_setting_stops_serve_and_names_itself(tmp_path):
    line = only_line(dominoes(tmp_path, "serve", "--port=0", DOMINOES_HTTPS="perhaps"))
    assert "DOMINOES_HTTPS must be on or off" in line


def test_a_second_server_on_the_embedded_default_is_refused(embedded):
    line = only_line(dominoes(embedded.folder, "serve", "--port=0"))
    assert "another server is already using" in line
    assert "DATABASE_URL and REDIS_URL" in line


async def test_a_killed_server_with_a_bot_to_move_carries_on_after_a_restart(embedded, tidy):
    thinking = tidy(await Table.against_bots(embedded.port, level="hard", players=4))
    while not (workers := workers_of(embedded)):
        await thinking.move()
    table = tidy(await Table.against_bots(embedded.port, players=4, variant="block"))
    browser, room = table.browsers[0], f"games_room WHERE code = '{table.code}'"
    await table.until(lambda: browser.shown.state == "turn")
    stored.query(embedded.sqlite, "UPDATE games_room SET pace = 'relaxed', version = version + 1")
    await table.move()

    embedded.kill()
    assert stored.query(embedded.sqlite, f"SELECT turn > 0 FROM {room}") == [(True,)]
    await to_thread(wait_for, lambda: all(map(is_gone, workers)))
    stored.query(embedded.sqlite, "UPDATE games_room SET pace = 'instant'")
    await to_thread(embedded.start)

    await table.play(2)
    stored.assert_as_acknowledged(embedded.sqlite, [table])


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE games_hand SET dealt = '9-9' WHERE round_id IN"
        " (SELECT id FROM games_round WHERE game_id IN ({game}))",
        "UPDATE games_game SET variant = 'chess' WHERE id IN ({game})",
    ],
    ids=["a hand", "the rules"],
)
async def test_one_corrupt_game_stops_neither_the_clock_nor_the_home_page(embedded, tidy, damage):
    owner = tidy(Browser(embedded.port))
    code = await owner.open_room(mode="online", timer=30, pace="relaxed")
    await owner.post(f"/g/{code}/start/")
    room = f"SELECT id FROM games_room WHERE code = '{code}'"
    long_ago = "'2020-01-01 00:00:00'"
    for statement in (
        damage.format(game=f"SELECT id FROM games_game WHERE room_id IN ({room})"),
        f"UPDATE games_room SET version = version + 9, due_at = {long_ago} WHERE id IN ({room})",
        f"UPDATE games_member SET seen_at = {long_ago} WHERE room_id IN ({room})",
    ):
        stored.query(embedded.sqlite, statement)
    waiting = f"{room} AND due_at IS NOT NULL AND failures = 0"
    await to_thread(wait_for, lambda: not stored.query(embedded.sqlite, waiting))

    await tidy(await Table.against_bots(embedded.port, players=4)).play(3)
    home = await owner.get("/")
    assert (home.status, code in home.text) == (200, True)
    assert "9-9" not in embedded.log.read_text()


@pytest.fixture
def through_a_unix_socket(tmp_path):
    with Redis() as redis, Server(tmp_path, REDIS_URL=redis.unix_url) as server:
        yield server, redis


async def test_redis_on_a_unix_socket_carries_announcements(through_a_unix_socket, tidy):
    server, redis = through_a_unix_socket
    await to_thread(wait_for, redis.listeners)
    with redis.subscription() as announcements:
        table = tidy(await Table.against_bots(server.port))
        await table.move()
        heard = await to_thread(wait_for, announcements.get_message)
    assert table.code.encode() in heard["data"]


def test_sigterm_stops_the_server_cleanly(embedded):
    embedded.process.terminate()
    assert embedded.process.wait(30) == 0


@pytest.fixture
def on_a_home_network(tmp_path):
    with Server(tmp_path, "--lan", program=ON_A_HOME_NETWORK) as server:
        yield server


async def test_with_lan_invitations_follow_the_address_on_the_network(on_a_home_network, tidy):
    server, host = on_a_home_network, tidy(Browser(on_a_home_network.port))
    origin = f"http://192.168.1.23:{server.port}"
    assert "Listening on 0.0.0.0" in server.log.read_text()
    assert f"open {origin}/" in server.log.read_text()
    code = await host.open_room(mode="online")
    assert f"{origin}/g/{code}/" in (await host.get(f"/g/{code}/")).text

    moved = f"http://192.168.7.9:{server.port}"
    async with host.open_socket(code) as socket:
        assert await socket.recv() == f"origin {origin}"
        (server.folder / "moved").touch()
        while await socket.recv() != f"origin {moved}":
            pass
    assert f"{moved}/g/{code}/" in (await host.get(f"/g/{code}/")).text
    qr_code = await host.get(reverse("invitation", args=[code]))
    assert qr_code.text == qr_response(f"{moved}/g/{code}/").text
    await to_thread(wait_for, lambda: f"open {moved}/" in server.log.read_text())


def test_lan_takes_an_address_and_prints_its_code_on_a_cp1252_output(tmp_path):
    program = ON_A_HOME_NETWORK
    flags = ["--lan", "10.0.0.7"]
    with Server(tmp_path / "李", *flags, program=program, PYTHONIOENCODING="cp1252") as server:
        printed = server.log.read_text()
    assert f"open http://10.0.0.7:{server.port}/" in printed
    assert "192.168" not in printed
    assert printed.count("\033[7m") > 100
    assert "cannot be kept awake" in printed


@pytest.fixture
def on_a_small_disk(tmp_path):
    """A server whose data folder is a 24 MB file system that only it has mounted."""
    private = ["unshare", "--map-root-user", "--mount"]
    if not shutil.which("unshare") or subprocess.call([*private, "true"]):
        missing("unshare", "a full disk needs Linux with user namespaces")
    script = 'mount -t tmpfs -o size=24m tmpfs "$DOMINOES_DATA_DIR" && exec "$@"'
    with Server(tmp_path / "disk", program=[*private, "sh", "-c", script, "-", *MANAGE]) as server:
        yield server, Path(f"/proc/{server.process.pid}/root{server.folder}")


def fill_up(path):
    with path.open("wb", buffering=0) as file, pytest.raises(OSError) as full:  # noqa: PT011, PT012
        while True:
            file.write(bytes(4096))
    assert full.value.errno == errno.ENOSPC


async def test_tables_wait_out_a_full_disk_and_lose_nothing(on_a_small_disk, tmp_path, tidy):
    server, disk = on_a_small_disk
    tables = [tidy(await Table.online([server.port], 2, seed)) for seed in range(20)]
    reader = tidy(Browser(server.port))
    reader.cookies = tables[0].browsers[0].cookies
    async with playing(tables):
        await more_attempts(tables, 10)
        await to_thread(fill_up, disk / "ballast")
        await more_attempts(tables, 10, status=503)
        assert (await reader.get(f"/g/{tables[0].code}/")).status == 200
        assert (await reader.get("/healthz")).status == 503
        assert (await reader.get("/healthz?reading")).status == 200
        (disk / "ballast").unlink()
    assert (await reader.get("/healthz")).status == 200

    server.process.send_signal(signal.SIGSTOP)  # So that the two files are copied at one moment.
    for name in ("dominoes.sqlite3", "dominoes.sqlite3-wal"):
        shutil.copy(disk / name, tmp_path)
    server.kill()
    stored.assert_as_acknowledged(tmp_path / "dominoes.sqlite3", tables)
