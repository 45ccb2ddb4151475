"""Get a hint from the bots' pool, for a request that waits for it."""

import threading
from concurrent.futures import Future

from django.http import HttpRequest

from games.bots import Hint, advise
from games.engine import View
from games.services.refusals import Refusal, Refused, require

from .bot_pool import PATIENCE, NoAnswer, bot_pool
from .waiting import wait_for

HINTS_AT_ONCE = 4  # They share the pool's queue with Hard's moves, and must not fill it.

_places = threading.Semaphore(HINTS_AT_ONCE)


def advice(request: HttpRequest, view: View) -> Hint:
    """The coach's hint for this view. Raises Refused if it cannot answer promptly."""
    try:
        return wait_for(request, lambda: _ask(view), PATIENCE)
    except (NoAnswer, TimeoutError) as error:
        raise Refused(Refusal.COACH_BUSY) from error


def _ask(view: View) -> Future[Hint]:
    require(_places.acquire(blocking=False), Refusal.COACH_BUSY)
    try:
        answer = bot_pool.ask(advise, view)
    except NoAnswer:
        _places.release()
        raise
    answer.add_done_callback(lambda _: _places.release())
    return answer
