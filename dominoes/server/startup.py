"""Start-up steps that take a lock: refusing a second process, and migrating."""

import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

from django.conf import settings
from django.core.management import CommandError
from django.core.management.base import OutputWrapper
from django.db import DatabaseError, connection, transaction

from dominoes import data_folder, files
from dominoes.backups import save_before_upgrade, schema

MIGRATION_LOCK = int.from_bytes(b"dominoes")


@contextmanager
def right_to_serve() -> Iterator[None]:
    """Hold the one-server lock, unless PostgreSQL and Redis let processes share."""
    embedded = connection.vendor == "sqlite"
    if settings.REDIS_URL and not embedded:
        yield
        return
    guarded = _sqlite_file() if embedded else settings.DATA_DIR / "serve"
    try:
        with plain_database_errors(), files.lock(guarded, wait=0):
            yield
    except files.Locked as error:
        raise CommandError(
            f"another server is already using {guarded.parent}. Processes can share games, "
            "pushes and limits only through PostgreSQL and Redis: set DATABASE_URL and "
            "REDIS_URL, or stop the other one."
        ) from error


def migrate(out: OutputWrapper, *, serving: bool = False) -> None:
    """Bring the database up to date."""
    with closing(connection), migrating(out, serving=serving):
        schema.migrate()


@contextmanager
def migrating(out: OutputWrapper, *, serving: bool = False) -> Iterator[None]:
    """Make it safe to run migrations in the block. `serving` says that `right_to_serve` is held."""
    data_folder.prepare(settings.DATA_DIR)  # SQLite makes its file, but not the folder.
    with plain_database_errors(), ExitStack() as stack:
        if connection.vendor == "postgresql":
            stack.enter_context(_in_turn_on_postgresql())
        refuse_later_release()
        if schema.is_from_earlier_release():
            if connection.vendor == "sqlite":
                if not serving:
                    stack.enter_context(_no_server_on_sqlite())
                _save_backup(out)
                stack.enter_context(_all_or_nothing_on_sqlite())
            out.write("Upgrading the database. With many games, this takes a few minutes.")
            out.flush()
        yield


def refuse_later_release() -> None:
    if schema.is_from_later_release():
        raise CommandError(
            "the database belongs to a later release. Run that release, or restore a backup "
            "from before the upgrade into a new database."
        )


@contextmanager
def plain_database_errors(failure: str = "cannot use the database") -> Iterator[None]:
    try:
        yield
    except (DatabaseError, sqlite3.Error) as error:
        cause = str(error).partition("\n")[0]
        raise CommandError(f"{failure}: {cause}") from error


def _sqlite_file() -> Path:
    return Path(connection.settings_dict["NAME"])


@contextmanager
def _in_turn_on_postgresql() -> Iterator[None]:
    """Hold an advisory lock, so that only one of several starting processes migrates."""
    with closing(connection):  # Closing gives the lock back.
        with connection.cursor() as cursor:
            cursor.execute("SELECT pg_advisory_lock(%s)", [MIGRATION_LOCK])
        yield


@contextmanager
def _no_server_on_sqlite() -> Iterator[None]:
    """Hold the server's lock, since an older server would store moves that the backup lacks."""
    try:
        with files.lock(_sqlite_file(), wait=0):
            yield
    except files.Locked as error:
        raise CommandError(
            "the database needs an upgrade, but a server is using it. Stop that first."
        ) from error


def _save_backup(out: OutputWrapper) -> None:
    folder = settings.DATA_DIR / "backups"
    failure = f"the database was not upgraded, because no backup could be saved in {folder}"
    try:
        folder.mkdir(mode=0o700, exist_ok=True)
        files.sync_folder(folder.parent)
        out.write("Saving a backup before the upgrade. With many games, this takes a few minutes.")
        out.flush()
        with plain_database_errors(failure):
            path = save_before_upgrade(folder)
    except OSError as error:
        raise CommandError(f"{failure}: {error.strerror}.") from error
    out.write(f"Saved {path}")


@contextmanager
def _all_or_nothing_on_sqlite() -> Iterator[None]:
    """Run the migrations in one transaction, since a half-upgraded database is unusable.

    Migrations need foreign keys off, and SQLite turns them off only outside a transaction.
    Each migration still checks them as it ends.
    """
    with (
        plain_database_errors("the upgrade failed"),
        connection.constraint_checks_disabled(),
        transaction.atomic(),
    ):
        yield
