"""The loops for work that nobody is waiting for. It rests while tables are in play."""

import asyncio
import logging
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

from games.services import housekeeping
from games.services.people import retirement

from .database_threads import LONG_DEADLINE, in_thread
from .rests import rest_after

logger = logging.getLogger(__name__)

HOUSEKEEPING_EVERY = 60 * 60
RETIREMENTS_EVERY = 2
REST = 6  # Times as long as the step before it.

T = TypeVar("T")


async def run_housekeeping() -> None:
    """Clear what has expired, at start-up and then every hour, letting moves in between."""
    while True:
        try:
            stages = housekeeping.chores()
            while (stage := await _step(next, stages, None)) is not None:
                for chore in stage:
                    await _step(chore)
        except Exception as error:
            logger.warning("Clearing is put off for an hour: %r", error)
        await asyncio.sleep(HOUSEKEEPING_EVERY)


async def run_retirements() -> None:
    """Finish forgetting and linking players, a step for each in turn."""
    while True:
        progressed = False
        with _held_up_on_failure():
            for player_id in await in_thread(retirement.unfinished):
                with _held_up_on_failure():
                    await _step(retirement.take_step, player_id)
                    progressed = True
        if not progressed:
            await asyncio.sleep(RETIREMENTS_EVERY)


async def _step(work: Callable[..., T], *args: Any) -> T:
    began = time.monotonic()
    result = await in_thread(work, *args, seconds=LONG_DEADLINE)
    await asyncio.sleep(rest_after(began, REST))
    return result


@contextmanager
def _held_up_on_failure() -> Iterator[None]:
    try:
        yield
    except Exception as error:
        logger.warning("Forgetting or linking a player is held up: %r", error)
