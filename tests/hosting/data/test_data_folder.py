"""The secret key, and who can read the files that a server keeps."""

import errno
import os
import sqlite3
import stat
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from threading import Barrier

import pytest
from django.core.exceptions import ImproperlyConfigured

from dominoes import data_folder, files
from tests.servers import Server, dominoes, only_line

secret_key = data_folder.secret_key.__wrapped__  # As a process that has just started finds it.


@pytest.fixture(autouse=True)
def open_to_all(tmp_path):
    tmp_path.chmod(0o755)
    before = os.umask(0o022)
    yield
    os.umask(before)


def modes(folder, pattern="*"):
    return {path.name: stat.S_IMODE(path.stat().st_mode) for path in folder.glob(pattern)}


@pytest.mark.parametrize("left", [b"", b"\n", bytes(67)], ids=["empty", "blank", "zeros"])
def test_an_empty_secret_key_is_made_anew_and_then_kept(tmp_path, left):
    (tmp_path / "secret_key").write_bytes(left)
    key = secret_key(tmp_path)
    assert len(set(key)) > 20
    assert secret_key(tmp_path) == key


def test_a_secret_key_that_others_could_read_is_kept_and_closed(tmp_path):
    (tmp_path / "secret_key").write_text("copied from another machine\n")
    assert secret_key(tmp_path) == "copied from another machine"
    assert modes(tmp_path) == {"secret_key": 0o600}


def test_processes_that_start_together_get_the_same_secret_key(tmp_path):
    together = Barrier(8)

    def start(_):
        together.wait()
        return secret_key(tmp_path)

    with ThreadPoolExecutor(8) as starters:
        assert set(starters.map(start, range(8))) == {secret_key(tmp_path)}


def test_the_secret_key_is_on_the_disk_before_it_has_its_name(tmp_path, monkeypatch):
    synced = []

    def note(descriptor):
        synced.append((os.fstat(descriptor).st_ino, (tmp_path / "secret_key").exists()))

    monkeypatch.setattr(os, "fsync", note)
    secret_key(tmp_path)
    key, folder = (tmp_path / "secret_key").stat(), tmp_path.stat()
    assert synced == [(key.st_ino, False), (folder.st_ino, True)]


def test_a_disk_with_no_hard_links_and_no_modes_holds_a_key_and_a_database(tmp_path, monkeypatch):
    def refuse(*args, **kwargs):
        raise PermissionError(errno.EPERM, "Operation not permitted")

    (tmp_path / "games").touch(0o777)
    for call in ("link", "chmod"):
        monkeypatch.setattr(os, call, refuse)
    assert secret_key(tmp_path) == (tmp_path / "secret_key").read_text()
    with closing(files.PrivateSQLite(tmp_path / "games")) as database:
        assert database.execute("SELECT 1").fetchone() == (1,)


def test_a_secret_key_that_is_not_text_is_named_and_left_alone(tmp_path):
    (tmp_path / "secret_key").write_bytes(b"\x81\xff")
    with pytest.raises(ImproperlyConfigured, match="cannot keep the secret key in"):
        secret_key(tmp_path)
    assert (tmp_path / "secret_key").read_bytes() == b"\x81\xff"


def test_a_database_in_use_that_others_could_read_is_closed_with_its_logs(tmp_path):
    (link := tmp_path / "link").symlink_to(tmp_path / "games")
    with closing(sqlite3.connect(link)) as earlier:
        earlier.executescript("PRAGMA journal_mode=WAL; CREATE TABLE hands (tiles)")
        assert set(modes(tmp_path, "games*").values()) == {0o644}
        files.PrivateSQLite(link).close()
        assert modes(tmp_path, "games*") == {"games": 0o600, "games-wal": 0o600, "games-shm": 0o600}


def test_a_folder_named_as_the_database_by_mistake_keeps_its_mode(tmp_path):
    with pytest.raises(sqlite3.OperationalError):
        files.PrivateSQLite(tmp_path)
    assert stat.S_IMODE(tmp_path.stat().st_mode) == 0o755


def test_any_command_makes_a_database_elsewhere_private(tmp_path):
    url = f"sqlite:///{tmp_path}/games"
    assert dominoes(tmp_path / "data", "showmigrations", DATABASE_URL=url).returncode == 0
    assert modes(tmp_path, "games") == {"games": 0o600}


@pytest.mark.slow
def test_serve_leaves_an_open_folder_as_it_is_and_keeps_its_own_files_private(tmp_path):
    with Server(tmp_path):
        found = modes(tmp_path, "dominoes.*") | modes(tmp_path, "secret_key*")
    assert {"dominoes.sqlite3", "secret_key"} <= found.keys()
    assert set(found.values()) == {0o600}
    assert stat.S_IMODE(tmp_path.stat().st_mode) == 0o755


@pytest.mark.slow
def test_a_secret_key_that_cannot_be_kept_stops_serve_with_one_line(tmp_path):
    (tmp_path / "secret_key").mkdir()  # Permissions would not stop root.
    line = only_line(dominoes(tmp_path, "serve", "--port=0"))
    assert f"secret key in {tmp_path}/secret_key" in line
