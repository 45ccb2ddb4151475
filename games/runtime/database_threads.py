"""The fixed set of threads on which a server process does its database work and drawing."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar

from django.db import close_old_connections, connection
from django.utils import timezone, translation

T = TypeVar("T")

THREADS = 8


def _start_thread() -> None:
    connection.impatient = True  # type: ignore[attr-defined]  # Read by our PostgreSQL backend.


_threads = ThreadPoolExecutor(THREADS, "database", _start_thread)


async def in_thread(work: Callable[..., T], *args: Any) -> T:
    """Run blocking work on a database thread, in place of `sync_to_async`.

    A thread keeps its database and cache connections between jobs, but no language or time zone.
    """

    def job() -> T:
        close_old_connections()
        translation.deactivate()
        timezone.deactivate()
        return work(*args)

    return await asyncio.get_running_loop().run_in_executor(_threads, job)
