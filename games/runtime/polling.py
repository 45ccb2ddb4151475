"""The loop that works from a lease queue: look for what is due, then sleep until woken."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any


class Poller:
    def __init__(self) -> None:
        self._woken = asyncio.Event()
        self._loop: asyncio.AbstractEventLoop | None = None

    async def run(self, look: Callable[[], Awaitable[float]]) -> None:
        """Call `look` for ever. It returns the seconds until it is worth calling again."""
        self._loop = asyncio.get_running_loop()
        while True:
            self._woken.clear()
            wait = await look()
            with suppress(TimeoutError):
                await asyncio.wait_for(self._woken.wait(), wait)

    def wake(self, **_: Any) -> None:
        """Have it look now. Any thread may call this, and it can be a signal's receiver."""
        if self._loop:
            self._loop.call_soon_threadsafe(self._woken.set)
