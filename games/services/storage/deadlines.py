"""The time that a server gives a request, or any other job, on one of its database threads.

Once it has passed, the job's caller has been told that it failed, so the job may save nothing more.
Commands have no deadline: a migration or a backup may take its time.
"""

import threading
import time
from collections.abc import Callable
from contextvars import ContextVar

from django.db import OperationalError


class DeadlinePassed(OperationalError):
    def __init__(self) -> None:
        super().__init__("no answer came from the database in time")


class Deadline:
    """When one job must be done. Its thread shares this with the event loop that waits for it."""

    def __init__(self, seconds: float) -> None:
        self._seconds = seconds
        self._ends_at = time.monotonic() + seconds
        self._lock = threading.Lock()
        self._finished = False
        self.passed = False
        self.interrupt: Callable[[], None] = lambda: None  # Wakes the job's thread.

    @property
    def seconds_left(self) -> float:
        return self._ends_at - time.monotonic()

    def expire(self) -> bool:
        """Give up on the job, unless it has finished or has time left. Returns whether it did."""
        with self._lock:
            if not self._finished and self.seconds_left <= 0:
                self.passed = True
                self.interrupt()
            return self.passed

    def check(self) -> None:
        if self.passed:
            raise DeadlinePassed

    def renew(self) -> None:
        with self._lock:
            self.check()
            self._ends_at = time.monotonic() + self._seconds

    def finish(self) -> None:
        with self._lock:
            self._finished = True


current: ContextVar[Deadline | None] = ContextVar("deadline", default=None)


def before_commit() -> None:
    """Raise DeadlinePassed if it is too late to save. Otherwise the job's time starts afresh.

    So a job that has begun to save is not cut off half way, unless the database then hangs.
    """
    if deadline := current.get():
        deadline.renew()
