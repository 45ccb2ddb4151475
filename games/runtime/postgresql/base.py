"""Django's PostgreSQL backend, made to give up on a database that hangs.

A frozen server's kernel still acknowledges packets, so no TCP timeout notices it, and no timeout
that PostgreSQL enforces can fire. A slow query looks the same from here, so a second connection
tells the two apart: if it cannot be made either, every thread stops waiting until it can.
"""

import threading
import time
from collections.abc import Generator
from contextlib import suppress
from typing import Any

import psycopg
from django.db.backends.postgresql import base
from django.db.utils import DatabaseErrorWrapper
from django.utils.functional import cached_property

# All in seconds.
PROBE_AFTER = 0.5
PROBE_TIMEOUT = 2  # The least that psycopg accepts.
LONGEST_READ = 30.0
LONGEST_STEP = 4.0  # Of a transaction, which holds locks, or of a health check.
MOMENT = 0.15

# The second makes PostgreSQL take back the locks of a server process that has frozen.
SESSION = "SET lock_timeout = '1s'; SET idle_in_transaction_session_timeout = '5s'"
NO_ANSWER = "the database does not answer"


class Probe:
    """Whether the database answers at all, as one process knows it."""

    def __init__(self) -> None:
        self.answers = threading.Event()
        self.answers.set()
        self._running = threading.Lock()
        self._refused_at = float("-inf")

    def start(self, params: dict[str, Any]) -> None:
        if self._running.acquire(blocking=False):
            threading.Thread(target=self._until_answered, args=[params], daemon=True).start()

    def require_answers(self) -> None:
        """Raise OperationalError while the database hangs."""
        # A lone caller waits a moment, in case the hang has ended and the probe is about to say so.
        if time.monotonic() - self._refused_at > MOMENT:
            self.answers.wait(MOMENT)
        if not self.answers.is_set():
            self._refused_at = time.monotonic()
            raise psycopg.OperationalError(NO_ANSWER)

    def _until_answered(self, params: dict[str, Any]) -> None:
        try:
            while _times_out(params):
                self.answers.clear()
        finally:
            self.answers.set()
            self._running.release()


def _times_out(params: dict[str, Any]) -> bool:
    """Whether connecting hangs. A refused connection does not count, since it fails at once."""
    began = time.monotonic()
    with suppress(psycopg.Error):
        psycopg.connect(**{**params, "connect_timeout": PROBE_TIMEOUT}).close()
        return False
    return time.monotonic() - began >= PROBE_TIMEOUT - MOMENT


probe = Probe()


class OutageErrors(DatabaseErrorWrapper):
    """Raises OperationalError, as for any outage, when PostgreSQL ends a session or will not write.

    psycopg calls some of these internal errors, such as the time-out of an idle transaction.
    """

    def __exit__(self, kind: Any, error: Any, traceback: Any) -> None:
        if isinstance(error, psycopg.Error) and (
            error.diag.severity_nonlocalized in ("FATAL", "PANIC")
            or isinstance(error, psycopg.errors.ReadOnlySqlTransaction)
        ):
            kind = psycopg.OperationalError
        super().__exit__(kind, error, traceback)


class DatabaseWrapper(base.DatabaseWrapper):
    impatient = False  # On a server's database threads. A migration or a backup may take its time.
    _checking_health = False

    @cached_property
    def wrap_database_errors(self) -> DatabaseErrorWrapper:
        return OutageErrors(self)

    def get_new_connection(self, conn_params: dict[str, Any]) -> Any:
        if not self.impatient:
            return super().get_new_connection(conn_params)
        probe.require_answers()
        late = threading.Timer(PROBE_AFTER, probe.start, [conn_params])
        late.start()
        try:
            connection = super().get_new_connection(conn_params)
        finally:
            late.cancel()
        # Every exchange with the server goes through `wait`, commits included.
        wait = connection.wait
        connection.wait = lambda steps, *args, **kwargs: wait(
            self._bounded(steps, connection), *args, **kwargs
        )
        connection.execute(SESSION)
        connection.commit()
        return connection

    def is_usable(self) -> bool:
        self._checking_health = True
        try:
            return super().is_usable()
        finally:
            self._checking_health = False

    def _bounded(
        self, steps: Generator[Any, Any, Any], connection: psycopg.Connection[Any]
    ) -> Generator[Any, Any, Any]:
        """psycopg resumes this ten times a second, with a false value if nothing has come."""
        began = time.monotonic()
        longest = LONGEST_STEP if self._checking_health or not self.autocommit else LONGEST_READ
        probed_at = began
        try:
            wanted = next(steps)
            while True:
                if not (ready := (yield wanted)):
                    now = time.monotonic()
                    if now - began > longest or not probe.answers.is_set():
                        connection.close()  # Whatever it has not committed is rolled back.
                        raise psycopg.OperationalError(NO_ANSWER)
                    if now - probed_at > PROBE_AFTER:
                        probed_at = now
                        probe.start(self.get_connection_params())
                wanted = steps.send(ready)
        except StopIteration as done:
            return done.value
