"""Get a hint from the bots' pool, for a request that waits for it."""

import threading

from games.bots import Hint, advise
from games.engine import View
from games.services.refusals import Refusal, Refused, require

from .bot_pool import PATIENCE, NoAnswer, bot_pool
from .database_threads import THREADS

# Each question holds a database thread while it waits, and moves must always find one free.
_askers = threading.Semaphore(THREADS // 2)


def advice(view: View) -> Hint:
    """Raises Refused if the coach cannot answer promptly."""
    require(_askers.acquire(blocking=False), Refusal.COACH_BUSY)
    try:
        return bot_pool.ask(advise, view).result(PATIENCE)
    except (NoAnswer, TimeoutError) as error:
        raise Refused(Refusal.COACH_BUSY) from error
    finally:
        _askers.release()
