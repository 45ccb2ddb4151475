"""Starting on a database that another release left."""

import gzip
import json
import lzma
import subprocess
import sys

import pytest
from django.contrib.auth.models import User
from django.core.management import CommandError, call_command
from django.db.migrations.recorder import MigrationRecorder

from dominoes import files
from dominoes.backups import before_upgrade, schema
from tests.hosting import stored
from tests.servers import ROOT, Server, dominoes, environment_for, only_line

FIRST_RELEASE = ROOT / "tests/releases/v1_0"
MIGRATIONS = "SELECT app, name FROM django_migrations"

# Stops once the tables have been changed by several migrations.
FAILING = """
import os, sqlite3, sys
from django.db.migrations import Migration
from dominoes.cli import main

def apply(self, *args, apply=Migration.apply):
    if self.name == "0004_retire_players":
        {failure}
    return apply(self, *args)

Migration.apply = apply
main()
"""


@pytest.fixture
def database(tmp_path):
    """The first release's, in the data folder."""
    path = tmp_path / "dominoes.sqlite3"
    path.write_bytes(lzma.decompress((FIRST_RELEASE / "database.xz").read_bytes()))
    return path


def dump(database):
    with stored.connect(database) as connection:
        return list(connection.iterdump())


def lines_of(backup):
    return [json.loads(line) for line in gzip.decompress(backup.read_bytes()).splitlines()]


def assert_as_the_first_release_saved_it(backup):
    assert lines_of(backup) == lines_of(FIRST_RELEASE / "backup.gz")


@pytest.mark.slow
def test_serve_first_saves_a_backup_for_the_earlier_release_and_says_so(database, tmp_path):
    with Server(tmp_path) as server:
        (backup,) = (tmp_path / "backups").iterdir()
        assert str(backup) in server.log.read_text()
    assert_as_the_first_release_saved_it(backup)
    assert [path.stat().st_mode & 0o077 for path in (database, backup, backup.parent)] == [0, 0, 0]
    assert set(stored.query(database, MIGRATIONS)) == schema.known()
    with server:
        assert "backup" not in server.log.read_text().replace(str(tmp_path), "")
    assert list(backup.parent.iterdir()) == [backup]


@pytest.mark.slow
@pytest.mark.parametrize("command", ["serve --port=0", "migrate", "createsuperuser"])
def test_no_command_upgrades_when_it_cannot_save_a_backup(database, tmp_path, command):
    (tmp_path / "backups").touch()  # Permissions would not stop root.
    before = dump(database)
    line = only_line(dominoes(tmp_path, *command.split()))
    assert f"not upgraded, because no backup could be saved in {tmp_path}/backups" in line
    assert dump(database) == before


def test_a_database_is_not_upgraded_under_a_running_server(database, tmp_path):
    with files.lock(database, wait=0):
        assert "a server is using it" in only_line(dominoes(tmp_path, "migrate"))


@pytest.mark.slow
def test_an_upgrade_that_keeps_failing_changes_nothing_and_loses_no_backup(database, tmp_path):
    (folder := tmp_path / "backups").mkdir()
    earlier = [folder / f"before-upgrade-{year}-01-01-000000.gz" for year in (2020, 2021)]
    for path in earlier:
        path.write_text(path.name)
    before = dump(database)
    for failure in ("os._exit(1)", "raise sqlite3.OperationalError('disk is full')"):
        command = [sys.executable, "-c", FAILING.format(failure=failure), "serve", "--port=0"]
        result = subprocess.run(command, env=environment_for(tmp_path), capture_output=True)
        assert (result.returncode, dump(database) == before) == (1, True)
    assert result.stderr.decode().splitlines() == ["CommandError: the upgrade failed: disk is full"]
    *kept, newest = sorted(folder.iterdir())
    assert kept == earlier
    assert_as_the_first_release_saved_it(newest)


def test_the_last_few_backups_are_kept_with_the_hosts_own_files(transactional_db, tmp_path):
    # Dated in the future, as after a boot with the wrong time.
    earlier = [tmp_path / f"before-upgrade-{year}-01-01-000000.gz" for year in range(2990, 2995)]
    own, draft = tmp_path / "before-upgrade-mine.gz", tmp_path / f".{earlier[0].name}.x1y2"
    for path in (*earlier, own, draft):
        path.write_text(path.name)
    newest = before_upgrade.save_before_upgrade(tmp_path)
    assert set(tmp_path.iterdir()) == {newest, own, *earlier[1 - before_upgrade.KEPT :]}


def test_a_backup_that_is_there_already_keeps_its_name(transactional_db, tmp_path):
    first = before_upgrade.save_before_upgrade(tmp_path)
    first = first.rename(tmp_path / "before-upgrade-2020-01-01-000000.gz")
    assert before_upgrade.save_before_upgrade(tmp_path) == first
    assert list(tmp_path.iterdir()) == [first]


def test_serve_refuses_a_later_releases_database_in_one_line(database, tmp_path):
    later = "INSERT INTO django_migrations VALUES (999, 'games', '9999_later', '2030-01-01')"
    stored.query(database, later)
    before = dump(database)
    assert "belongs to a later release" in only_line(dominoes(tmp_path, "serve", "--port=0"))
    assert dump(database) == before


@pytest.mark.parametrize(
    "command",
    ["migrate", "migrate --check", "createsuperuser --noinput --username=boss --email="],
)
def test_the_other_commands_refuse_a_later_releases_database(transactional_db, command):
    MigrationRecorder.Migration.objects.create(app="games", name="9999_later")
    try:
        with pytest.raises(CommandError, match="belongs to a later release"):
            call_command(*command.split())
    finally:
        MigrationRecorder.Migration.objects.filter(name="9999_later").delete()
    assert not User.objects.exists()
