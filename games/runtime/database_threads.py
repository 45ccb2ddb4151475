"""The fixed set of threads on which a server process does its database work and rendering.

Each job has a deadline, which covers its wait for a thread too. A frozen PostgreSQL still
acknowledges packets, and a pooler in front of it still takes connections, so no other time-out
would notice either.
"""

import asyncio
import socket
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from typing import Any, TypeVar

from django.db import Error, close_old_connections, connection
from django.db.backends.signals import connection_created
from django.dispatch import receiver
from django.utils import timezone, translation

from games.services.storage import deadlines, outages
from games.services.storage.deadlines import Deadline, DeadlinePassed

T = TypeVar("T")

THREADS = 8
DEADLINE = 4.0  # Seconds, which leave time to answer 503 within 5.
LONG_DEADLINE = 120.0  # For the admin and for clearing, whose queries read every game.

# The second makes PostgreSQL take back the locks of a server process that has frozen.
SESSION = "SET lock_timeout = '1s'; SET idle_in_transaction_session_timeout = '5s'"


class _Line:
    """A thread's own copy of its socket to PostgreSQL, which another thread can safely shut."""

    _socket: socket.socket | None = None

    def attach(self, descriptor: int) -> None:
        old, self._socket = self._socket, socket.socket(fileno=socket.dup(descriptor))
        if old:
            old.close()

    def cut(self) -> None:
        """Fail the query that the thread is waiting on. PostgreSQL rolls its transaction back."""
        if self._socket:
            with suppress(OSError):
                self._socket.shutdown(socket.SHUT_RDWR)


_own = threading.local()
_threads = ThreadPoolExecutor(THREADS, "database", lambda: setattr(_own, "line", _Line()))


async def in_thread(work: Callable[..., T], *args: Any, seconds: float = DEADLINE) -> T:
    """Run blocking work on a database thread, in place of `sync_to_async`.

    Raises DeadlinePassed after `seconds`, and the work can then make no query and commit nothing.
    A thread keeps its database and cache connections between jobs, but no language or time zone.
    """
    deadline = Deadline(seconds)
    job = asyncio.get_running_loop().run_in_executor(_threads, _run, deadline, work, args)
    try:
        while not (await asyncio.wait([job], timeout=deadline.seconds_left))[0]:
            if deadline.expire():
                outages.note_stall()
                raise DeadlinePassed
        return job.result()
    finally:
        job.cancel()


def _run(deadline: Deadline, work: Callable[..., T], args: tuple[Any, ...]) -> T:
    deadline.interrupt = _own.line.cut
    deadlines.current.set(deadline)
    try:
        with connection.execute_wrapper(partial(_unless_late, deadline)):
            deadline.check()
            close_old_connections()
            translation.deactivate()
            timezone.deactivate()
            return work(*args)
    finally:
        deadline.finish()


def _unless_late(deadline: Deadline, execute: Callable[..., Any], *query: Any) -> Any:
    deadline.check()
    return execute(*query)


@receiver(connection_created)
def _set_up_session(connection: Any, **_: Any) -> None:
    """Set a new PostgreSQL session's time-outs. Only on these threads: a migration gets none."""
    if connection.vendor == "postgresql" and hasattr(_own, "line"):
        _own.line.attach(connection.connection.fileno())
        try:
            with connection.cursor() as cursor:
                cursor.execute(SESSION)
        except Error:
            connection.close()  # Or the next job would use it without its time-outs.
            raise
