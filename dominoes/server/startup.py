"""Start-up steps that take a lock: refusing a second process, and migrating."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from django.conf import settings
from django.core.management import CommandError, call_command
from django.core.management.base import OutputWrapper
from django.db import DatabaseError, connection
from django.db.migrations.loader import MigrationLoader

MIGRATION_LOCK = int.from_bytes(b"dominoes")


@contextmanager
def right_to_serve() -> Iterator[None]:
    """Refuse to be a second process, unless PostgreSQL and Redis are there to share."""
    embedded = connection.vendor == "sqlite"
    if settings.REDIS_URL and not embedded:
        yield
        return
    guarded = Path(connection.settings_dict["NAME"]) if embedded else settings.DATA_DIR / "serve"
    # An empty SQLite file is a lock that works on every system, and that dies with its process.
    with plain_database_errors(), closing(sqlite3.connect(f"{guarded}.lock", timeout=0)) as lock:
        try:
            lock.executescript("PRAGMA journal_mode=OFF; BEGIN EXCLUSIVE")
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                raise
            raise CommandError(
                f"another server is already using {guarded.parent}. Processes can share games, "
                "pushes and limits only through PostgreSQL and Redis: set DATABASE_URL and "
                "REDIS_URL, or stop the other one."
            ) from error
        yield


def migrate(out: OutputWrapper) -> None:
    """Bring the database up to date. Of processes starting together, the first does the work."""
    with plain_database_errors(), closing(connection):
        if connection.vendor == "postgresql":
            with connection.cursor() as cursor:
                cursor.execute("SELECT pg_advisory_lock(%s)", [MIGRATION_LOCK])  # Until it closes.
        if _is_from_older_release():
            out.write("Upgrading the database. With many games, this takes a few minutes.")
            out.flush()
        call_command("migrate", verbosity=0, interactive=False)


def _is_from_older_release() -> bool:
    loader = MigrationLoader(connection)
    applied = loader.applied_migrations
    return bool(applied) and any(last not in applied for last in loader.graph.leaf_nodes())


@contextmanager
def plain_database_errors() -> Iterator[None]:
    try:
        yield
    except (DatabaseError, sqlite3.Error) as error:
        cause = str(error).partition("\n")[0]
        raise CommandError(f"cannot use the database: {cause}") from error
