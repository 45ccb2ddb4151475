"""The loop, in every server process, that sends what is due in the outbox.

Each message is posted by a task of its own, which holds no database thread while it waits.
"""

import asyncio
import logging
from collections import Counter

from django.conf import settings
from django.utils import timezone, translation

from games import snapshots
from games.history.live_games import waiting_games
from games.models import Notification, Room, Subscription
from games.render.addresses import room_url
from games.runtime.database_threads import in_thread
from games.runtime.failures import warn_on_failure
from games.runtime.polling import Poller

from .protocol import posting
from .protocol.endpoints import service_of
from .protocol.pushes import Push, seal
from .render import words_for
from .services import deliveries, subscriptions

logger = logging.getLogger(__name__)

LOOK_EVERY = 1.0  # Seconds.
MOST_FOR_A_SERVICE = 32  # At once. One that hangs then holds up nobody at another.


class Sender:
    """Sends one message at a time to each subscription, so that they arrive in order."""

    def __init__(self) -> None:
        self._poller = Poller()
        self.sending: dict[asyncio.Task[None], Subscription] = {}

    async def run(self) -> None:
        await self._poller.run(self._look)

    async def _look(self) -> float:
        with warn_on_failure("Notifications are held up"):
            await self.start_what_is_due()
        return LOOK_EVERY

    async def start_what_is_due(self) -> None:
        while notification := await in_thread(deliveries.claim, *self._busy()):
            task = asyncio.create_task(_send(notification))
            self.sending[task] = notification.subscription
            task.add_done_callback(self._finished)

    def _busy(self) -> tuple[list[int], list[str]]:
        services = Counter(each.service for each in self.sending.values())
        full = [service for service, count in services.items() if count >= MOST_FOR_A_SERVICE]
        return [each.pk for each in self.sending.values()], full

    def _finished(self, task: asyncio.Task[None]) -> None:
        del self.sending[task]
        self._poller.wake()


async def _send(notification: Notification) -> None:
    service = notification.subscription.service
    with warn_on_failure("A notification is put off"):  # Until its lease ends.
        try:
            push = await in_thread(_prepare, notification)
            if push is None:
                return
            answer = await posting.post(push)
            if not (answer.accepted or answer.gone):
                logger.warning("%s refused a notification with %s", service, answer.status)
        except Exception as error:
            logger.warning("A notification to %s failed: %r", service, error)
            answer = posting.Answer(None, error=type(error).__name__)
        await in_thread(deliveries.settle, notification, answer)


def _prepare(notification: Notification) -> Push | None:
    """The push to send now, if any. A message that is not to be sent is dropped."""
    to, player_id, code = notification.subscription, notification.player_id, notification.room.code
    try:
        snapshot = snapshots.load(code)
    except Room.DoesNotExist:
        deliveries.drop(notification)
        return None
    if snapshot.deadline and snapshot.deadline <= timezone.now():
        return None  # The clock is about to play the turn, or after an outage to give more time.
    with translation.override(to.language), timezone.override(to.time_zone):
        words = words_for(notification.kind, snapshot, player_id)
    is_allowed = service_of(to.endpoint, settings.PUSH_SERVICES)  # The host may have changed them.
    if not (words and is_allowed and to.device.player_id == player_id):
        deliveries.drop(notification)
        return None
    content = {
        **words._asdict(),
        "lang": to.language,
        "url": room_url(code),
        "waiting": waiting_games(player_id).count(),
    }
    return seal(content, code, to, subscriptions.site_key())
