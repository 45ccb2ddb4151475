"""Having each date's deal chosen before anyone asks for it.

A choice is a few hundred of Hard's thoughts. One thread puts them to the bots' pool one at a time,
so a live table's bot never waits behind more than one.
"""

import asyncio
import threading
from concurrent.futures import Future, ThreadPoolExecutor
from datetime import date, timedelta

from django.http import HttpRequest
from django.utils import timezone
from django.utils.crypto import salted_hmac

from games.engine import Action, View
from games.models import DailyDeal
from games.models.daily import FIRST_ZONE, LAST_ZONE
from games.runtime.bot_pool import NoAnswer, bot_pool
from games.runtime.database_threads import in_thread
from games.runtime.failures import warn_on_failure
from games.runtime.waiting import wait_for
from games.services.refusals import Refused

from . import services
from .challenge import Challenge, choose_challenge, fixed_reply
from .refusals import DailyRefusal

LONGEST_WAIT = 10  # Seconds, for a start that comes before its deal is ready.
LOOK_AHEAD_EVERY = timedelta(hours=1)

_chooser = ThreadPoolExecutor(1, "daily")
_choices: dict[date, Future[Challenge]] = {}  # Until they are stored.
_choices_lock = threading.Lock()


def prepare(day: date) -> Future[Challenge]:
    """Begin choosing a date's deal, unless that is under way or done."""
    with _choices_lock:
        choice = _choices.get(day)
        if choice is None or (choice.done() and choice.exception()):
            choice = _choices[day] = _chooser.submit(_choose, day)
        return choice


def prepare_if_idle(day: date) -> None:
    """Begin choosing a deal that may not be wanted, unless that would delay one that is."""
    if all(choice.done() for choice in list(_choices.values())):
        prepare(day)


def deal_of(request: HttpRequest, day: date) -> DailyDeal:
    """The date's deal. Raises Refused if it is not stored, and cannot be chosen promptly."""
    if stored := DailyDeal.objects.filter(date=day).first():
        return stored
    try:
        return _store(day, wait_for(request, lambda: prepare(day), LONGEST_WAIT))
    except (NoAnswer, TimeoutError) as error:
        raise Refused(DailyRefusal.STILL_SHUFFLING) from error


async def run_daily_deals() -> None:
    while True:
        with warn_on_failure("Choosing the daily deals is put off"):
            for day in await in_thread(dates_to_prepare):
                await in_thread(_store, day, await asyncio.wrap_future(prepare(day)))
        await asyncio.sleep(LOOK_AHEAD_EVERY.total_seconds())


def dates_to_prepare() -> list[date]:
    """The dates with no deal yet that are today somewhere, or soon will be. UTC's is first."""
    now = timezone.now()
    first, last = (now + LAST_ZONE).date(), (now + FIRST_ZONE + 2 * LOOK_AHEAD_EVERY).date()
    days = {first + timedelta(days=n) for n in range((last - first).days + 1)}
    stored = DailyDeal.objects.filter(date__in=days).values_list("date", flat=True)
    return sorted(days - set(stored), key=lambda day: (day != now.date(), day))


def _choose(day: date) -> Challenge:
    seed = salted_hmac("daily deal", day.isoformat(), algorithm="sha256").digest()
    return choose_challenge(seed, _ask_hard)


def _ask_hard(view: View) -> Action:
    return bot_pool.ask(fixed_reply, view).result()


def _store(day: date, challenge: Challenge) -> DailyDeal:
    deal = services.store_deal(day, challenge)
    with _choices_lock:
        _choices.pop(day, None)
    return deal
