"""Transactions that wait only briefly for a lock: SQLite's one write lock, or a PostgreSQL row's.

Each waiter holds one of a few threads. So once a wait has run out, the lock counts as stuck, and
later callers barely wait for it until one of them gets it.
"""

import sqlite3
import threading
import time
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager

from django.db import InternalError, OperationalError, connection, transaction

from .outages import EVERY_ROOM

SQLITE_WAIT = 2.0
STUCK_WAIT = 0.02

_LOCK_NOT_AVAILABLE, _DEADLOCK = "55P03", "40P01"
_READ_ONLY, _IDLE_TOO_LONG = "25006", "25P03"

# SQLite makes a waiting writer sleep and retry; queueing here hands over at once.
_sqlite_writer = threading.RLock()
_stuck: set[str] = set()


class RowLocked(OperationalError):
    """Another transaction holds a row. The rest of the database works."""


def atomic(code: str) -> AbstractContextManager[None]:
    """A transaction that will write, and lock the room with this code if there is one."""
    return _on_sqlite() if connection.vendor == "sqlite" else _on_postgresql(code)


@contextmanager
def _on_sqlite() -> Iterator[None]:
    wait = STUCK_WAIT if EVERY_ROOM in _stuck else SQLITE_WAIT
    deadline = time.monotonic() + wait
    if not _sqlite_writer.acquire(timeout=wait):
        _stuck.add(EVERY_ROOM)
        raise OperationalError("database is locked")
    try:
        with _busy_timeout(deadline - time.monotonic()), transaction.atomic():
            _stuck.discard(EVERY_ROOM)
            yield
    except OperationalError as error:
        if getattr(error.__cause__, "sqlite_errorcode", None) == sqlite3.SQLITE_BUSY:
            _stuck.add(EVERY_ROOM)
        raise
    finally:
        _sqlite_writer.release()


@contextmanager
def _busy_timeout(seconds: float) -> Iterator[None]:
    connection.ensure_connection()
    connection.connection.execute(f"PRAGMA busy_timeout = {seconds * 1000:.0f}")
    try:
        yield
    finally:
        if connection.connection:
            connection.connection.execute(f"PRAGMA busy_timeout = {SQLITE_WAIT * 1000:.0f}")


@contextmanager
def _on_postgresql(code: str) -> Iterator[None]:
    """A PostgreSQL transaction. It waits for the session's `lock_timeout`, unless stuck."""
    still_stuck = False
    try:
        with transaction.atomic():
            if code in _stuck:
                with connection.cursor() as cursor:
                    cursor.execute(f"SET LOCAL lock_timeout = {STUCK_WAIT * 1000:.0f}")
            yield
    except OperationalError as error:
        if getattr(error.__cause__, "sqlstate", None) not in (_LOCK_NOT_AVAILABLE, _DEADLOCK):
            raise
        still_stuck = code != EVERY_ROOM
        raise RowLocked(f"another transaction is holding {code or 'a row'}") from error.__cause__
    except InternalError as error:
        if getattr(error.__cause__, "sqlstate", None) not in (_READ_ONLY, _IDLE_TOO_LONG):
            raise
        raise OperationalError(*error.args) from error.__cause__  # An outage like any other.
    finally:
        (_stuck.add if still_stuck else _stuck.discard)(code)
