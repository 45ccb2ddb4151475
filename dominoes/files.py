"""Files that only their owner can read, that outlast a power cut, or that serve as locks."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from tempfile import mkstemp
from typing import IO, Any


class Locked(Exception):
    """Another process holds the lock."""


def make_private(path: Path) -> None:
    """Remove other users' access to a regular file, where that is possible."""
    with suppress(OSError):
        if path.is_file() and (mode := path.stat().st_mode) & 0o077:
            path.chmod(mode & 0o700)


class PrivateSQLite(sqlite3.Connection):
    """A connection to an SQLite database whose files only their owner can read."""

    def __init__(self, database: str | Path, *args: Any, **kwargs: Any) -> None:
        if not str(database).startswith((":memory:", "file:")):
            path = Path(database).resolve()
            with suppress(OSError):  # It exists, or SQLite is about to say what is wrong.
                path.touch(0o600, exist_ok=False)
            # SQLite gives the other two the database's mode, but only as it makes them.
            for suffix in ("", "-wal", "-shm"):
                make_private(Path(f"{path}{suffix}"))
        super().__init__(database, *args, **kwargs)


@contextmanager
def replacing(path: Path) -> Iterator[IO[bytes]]:
    """Write a private file atomically: it replaces `path` only once it is whole and synced."""
    descriptor, name = mkstemp(dir=path.parent, prefix=f".{path.name}.")
    draft = Path(name)
    try:
        with os.fdopen(descriptor, "wb") as file:
            yield file
            file.flush()
            os.fsync(descriptor)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
    sync_folder(path.parent)


def sync_folder(folder: Path) -> None:
    """Flush a folder's entries to the disk, where the system allows it."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


@contextmanager
def lock(guarded: Path, *, wait: float) -> Iterator[None]:
    """Hold an exclusive lock on `<guarded>.lock`. Raises Locked after `wait` seconds."""
    # An empty SQLite file is a lock that works on every system, and that dies with its process.
    with closing(PrivateSQLite(f"{guarded}.lock", timeout=wait)) as holder:
        try:
            holder.executescript("PRAGMA journal_mode=OFF; BEGIN EXCLUSIVE")
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
                raise Locked(f"another process holds {guarded}.lock") from error
            raise
        yield
