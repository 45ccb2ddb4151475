"""`backup` and `restore`, run as a host runs them."""

import gzip
import io
import json
import tarfile
from asyncio import to_thread

import pytest
from django.contrib.auth.models import User
from django.core.management import call_command

from dominoes import backups
from dominoes.backups import archive
from games.models import Player, Room
from tests import tables as in_process
from tests.hosting import stored
from tests.hosting.live import Table, more_attempts, playing
from tests.servers import Server, dominoes
from tests.you.keys import key_of

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("postgres")]

# A move and the turn that follows it are in different tables, so a torn copy shows here.
TURNS = "SELECT code, turn FROM games_room"


def succeed(*arguments, **options):
    result = dominoes(*arguments, **options)
    assert result.returncode == 0, result.stderr.decode()
    return result.stdout


def lines_of(backup):
    return [json.loads(line) for line in gzip.decompress(backup).splitlines()]


def packed(lines):
    return gzip.compress("".join(f"{json.dumps(line)}\n" for line in lines).encode())


def assert_whole(database):
    games = stored.matches(database)
    turns = {code: matches[-1].rounds[-1].turn for code, matches in games.items()}
    assert turns == dict(stored.query(database, TURNS))


async def test_games_in_play_go_from_sqlite_to_postgresql_and_back(
    embedded, postgres, tmp_path, tidy
):
    tables = [tidy(await Table.online([embedded.port], 2, seed)) for seed in range(3)]
    file, on_postgres = tmp_path / "first.gz", {"DATABASE_URL": postgres.new_database()}
    async with playing(tables):
        await more_attempts(tables, 10)
        await to_thread(succeed, embedded.folder, "backup", file)
    assert file.stat().st_mode & 0o077 == 0

    await to_thread(succeed, tmp_path, "restore", file, **on_postgres)
    assert_whole(on_postgres["DATABASE_URL"])
    copy = await to_thread(succeed, tmp_path, "backup", "-", **on_postgres)
    assert lines_of(copy) == lines_of(file.read_bytes())

    server = await to_thread(Server(tmp_path, **on_postgres).start)
    try:
        moved = [tidy(await table.reopened_at(server.port)) for table in tables]
        moved.append(tidy(await Table.online([server.port], 2)))
        async with playing(moved):
            await more_attempts(moved, 10)
            copy = await to_thread(succeed, tmp_path, "backup", "-", **on_postgres)
    finally:
        server.kill()
    await to_thread(succeed, tmp_path / "back", "restore", "-", stdin=copy)
    assert_whole(tmp_path / "back" / "dominoes.sqlite3")


def test_the_commands_refuse_in_one_line(embedded, tmp_path):
    (notes := tmp_path / "notes.txt").write_text("Shopping")
    refusals = {
        "is not a backup, so it was left alone": dominoes(embedded.folder, "backup", notes),
        "there is no database at": dominoes(tmp_path, "backup", tmp_path / "copy.gz"),
        "is not a backup of Dominoes. Nothing was restored": dominoes(tmp_path, "restore", notes),
    }
    for words, result in refusals.items():
        (line,) = result.stderr.decode().splitlines()
        assert (result.returncode, words in line) == (1, True)
    assert list(tmp_path.iterdir()) == [notes]


def test_backup_replaces_a_backup_but_no_other_archive(embedded, tmp_path):
    (photo := tmp_path / "cat.jpg").write_bytes(b"a cat")
    with tarfile.open(photos := tmp_path / "photos.tar.gz", "w:gz") as tar:
        tar.add(photo)
    before = photos.read_bytes()
    assert b"left alone" in dominoes(embedded.folder, "backup", photos).stderr
    assert photos.read_bytes() == before

    (older := tmp_path / "games.gz").write_bytes(packed([{archive.KIND: 1, "migrations": []}]))
    succeed(embedded.folder, "backup", older)
    assert "total" in lines_of(older.read_bytes())[-1]


@pytest.fixture
def backup(transactional_db):
    """The backup of a finished game and an admin, both since deleted."""
    person = in_process.Person("Ana")
    in_process.play_game(in_process.against_bots(person, target=None))
    User.objects.create_superuser("admin")
    backups.save(file := io.BytesIO())
    for model in (Room, Player, User):
        model.objects.all().delete()
    return file.getvalue()


def flip_a_bit(backup):
    middle = len(backup) // 2
    return backup[:middle] + bytes([backup[middle] ^ 1]) + backup[middle + 1 :]


def orphan_the_games(backup):
    lines = [line for line in lines_of(backup) if line.get("model") != "games.Room"]
    return packed([*lines[:-1], {"total": lines[-1]["total"] - 1}])


def with_header(**changes):
    return lambda backup: packed([{**lines_of(backup)[0], **changes}, *lines_of(backup)[1:]])


DAMAGE = {
    "cut short": lambda backup: backup[:-4],
    "damaged|cut short": flip_a_bit,
    "is cut short": lambda backup: packed(lines_of(backup)[:-1]),
    "is damaged": lambda backup: packed(lines_of(backup)[:1] + lines_of(backup)[2:]),
    "cut short|damaged": lambda backup: gzip.decompress(backup)[:-200],
    "not a backup": lambda backup: b"",
    "not a backup of": lambda backup: packed([{"format": 1}]),
    "rows that the database refuses": orphan_the_games,
    "later release": with_header(**{archive.KIND: archive.FORMAT + 1}),
    "a later release": with_header(migrations=[["games", "9999_future"]]),
}


def test_a_damaged_backup_changes_nothing(backup):
    backups.save(before := io.BytesIO())
    for words, damage in DAMAGE.items():
        with pytest.raises(backups.BadBackup, match=words):
            backups.restore(io.BytesIO(damage(backup)))
        backups.save(after := io.BytesIO())
        assert lines_of(after.getvalue()) == lines_of(before.getvalue())


def test_a_backup_that_was_unpacked_on_download_is_restored(backup):
    backups.restore(io.BytesIO(gzip.decompress(backup)))
    backups.save(again := io.BytesIO())
    assert lines_of(again.getvalue()) == lines_of(backup)


def test_a_key_outlasts_a_restore_under_a_new_secret_key_and_host_name(
    transactional_db, client, settings
):
    ann, file = in_process.Person("Ann"), io.BytesIO()
    code, key = in_process.against_bots(ann), key_of(ann)
    backups.save(file)
    assert key.replace("-", "") not in gzip.decompress(file.getvalue()).decode().replace("-", "")
    call_command("flush", interactive=False)
    backups.restore(file)
    settings.SECRET_KEY, host = "that of a new machine", {"Host": "elsewhere.test"}
    assert client.post("/you/restore/", {"key": key}, headers=host).status_code == 302
    assert "data-seated" in client.get(f"/g/{code}/", headers=host).text


def test_a_database_in_use_is_not_restored_over(backup):
    backups.restore(io.BytesIO(backup))
    assert User.objects.get().is_superuser
    with pytest.raises(backups.NotEmpty):
        backups.restore(io.BytesIO(backup))


def test_a_backup_from_before_a_migration_is_loaded_and_brought_up_to_date(backup):
    header, *rest = lines_of(backup)
    header["migrations"] = [
        [app, name] for app, name in header["migrations"] if app != "auth" or name < "0009"
    ]
    backups.restore(io.BytesIO(packed([header, *rest])))
    assert (Room.objects.count(), User.objects.count()) == (1, 1)
    assert backups.schema.applied() == backups.schema.known()
