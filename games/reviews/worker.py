"""The loop, in every server process, that works out the reviews that have been asked for."""

import asyncio
import logging

from django.db import InterfaceError, OperationalError

from games.runtime.bot_pool import BotPool, NoAnswer, Patience
from games.runtime.database_threads import in_thread
from games.runtime.failures import warn_on_failure
from games.runtime.polling import Poller

from . import services as reviews
from .analysis import Stretch, review_stretch

logger = logging.getLogger(__name__)

LOOK_EVERY = 2.0  # Seconds. It finds what another process, or an earlier life of this one, left.
RENEW_EVERY = 1.5  # Seconds, well within a lease.

# A worker of its own, which gives way to Hard's, so that no move ever queues behind a review.
# On a busy machine it gets very little of the CPU, so only what it has used is held against it.
review_pool = BotPool(
    workers=1, niceness=15, patience=Patience(thought=60, silence=120, counts_cpu=True)
)


async def run_reviews() -> None:
    poller = Poller()
    reviews.review_asked.connect(poller.wake)
    await poller.run(_look)


async def _look() -> float:
    with warn_on_failure("Reviews are held up"):
        return 0 if await take_step() else LOOK_EVERY
    return LOOK_EVERY


async def take_step() -> bool:
    """Review one stretch, if any is due. After a passing failure it is due again with its lease."""
    review_id = await in_thread(reviews.QUEUE.claim_next)
    if review_id is None:
        return False
    try:
        job = await in_thread(reviews.job_of, review_id)
        await _store(job, await _work_out(job))
    except (InterfaceError, OperationalError, NoAnswer):
        raise
    except Exception as error:
        logger.warning("Review %s cannot go on: %r", review_id, error)
        await in_thread(reviews.give_up_on, review_id)
    return True


async def _work_out(job: reviews.Job) -> Stretch:
    """Wait for the job's stretch, keeping its lease so that no other process does it too."""
    asked = review_pool.ask(review_stretch, job.dealt, job.actions, job.seat, job.done)
    answer = asyncio.wrap_future(asked)
    while not (await asyncio.wait([answer], timeout=RENEW_EVERY))[0]:
        with warn_on_failure("A review's lease was not renewed"):
            await in_thread(reviews.keep_lease, job.review_id)
    return answer.result()


async def _store(job: reviews.Job, stretch: Stretch) -> None:
    """Store the stretch, waiting for as long as the database is too busy or away."""
    while True:
        try:
            return await in_thread(reviews.store, job, stretch)
        except (InterfaceError, OperationalError) as error:
            logger.warning("Reviews are held up: %r", error)
            await asyncio.sleep(LOOK_EVERY)
