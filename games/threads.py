"""The fixed set of threads on which a server process does its database work and drawing."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextvars import Context
from typing import Any, TypeVar

from django.db import close_old_connections

T = TypeVar("T")

THREADS = 8

_threads = ThreadPoolExecutor(THREADS, thread_name_prefix="database")


async def in_thread(work: Callable[..., T], *args: Any) -> T:
    """Run `work` in a context of its own, so that no language or time zone leaks between jobs."""

    def job() -> T:
        close_old_connections()
        return work(*args)

    return await asyncio.get_running_loop().run_in_executor(_threads, Context().run, job)
