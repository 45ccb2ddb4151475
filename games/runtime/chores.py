"""The loops for work that nobody is waiting for. It keeps within one player's share."""

import asyncio
import logging
from collections.abc import Iterator
from contextlib import contextmanager

from games.services import housekeeping
from games.services.people import retirement

from .database_threads import in_thread
from .shares import share_of

logger = logging.getLogger(__name__)

HOUSEKEEPING_EVERY = 60 * 60
RETIREMENTS_EVERY = 2

OWNER = "chores"


async def run_housekeeping() -> None:
    """Clear what has expired, at start-up and then every hour, letting moves in between."""
    run = share_of(OWNER).run_in_turn
    while True:
        try:
            stages = housekeeping.chores()
            while (stage := await run(next, stages, None)) is not None:
                for chore in stage:
                    await run(chore)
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
                    await share_of(OWNER).run_in_turn(retirement.take_step, player_id)
                    progressed = True
        if not progressed:
            await asyncio.sleep(RETIREMENTS_EVERY)


@contextmanager
def _held_up_on_failure() -> Iterator[None]:
    try:
        yield
    except Exception as error:
        logger.warning("Forgetting or linking a player is held up: %r", error)
