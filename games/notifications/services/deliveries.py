"""Taking a message from the outbox, and storing what came of sending it."""

from collections.abc import Collection
from datetime import timedelta

from django.utils import timezone

from games.models import Notification, Subscription
from games.notifications.protocol.posting import Answer
from games.services.changes import writing
from games.services.leases import LeaseQueue

# The lease outlasts the wait for a service, with a visit to the database on either side.
QUEUE = LeaseQueue(Notification, timedelta(seconds=20), timedelta(minutes=1), "leased_until")
FIRST_WAIT = 15  # Seconds, which double with each failure.
LONGEST_WAIT = 60 * 60
LONGEST_RETRY_AFTER = 24 * 60 * 60
MOST_FAILURES = 80  # About three days of them.


def claim(
    busy_subscriptions: Collection[int], busy_services: Collection[str]
) -> Notification | None:
    """Lease the message that has been due for longest, passing over those for anything busy."""
    due = (
        QUEUE.waiting()
        .filter(due_at__lte=timezone.now())
        .exclude(subscription__in=busy_subscriptions)
        .exclude(subscription__service__in=busy_services)
        .select_related("subscription__device", "room")
    )
    while notification := due.first():
        with writing():
            if QUEUE.claim(pk=notification.pk):
                return notification
    return None


def drop(notification: Notification) -> None:
    with writing():
        Notification.objects.filter(pk=notification.pk).delete()


def settle(notification: Notification, answer: Answer) -> None:
    """Delete a message that has been answered, or have it tried again later."""
    now, sent_to = timezone.now(), notification.subscription
    row = Notification.objects.filter(pk=notification.pk)
    # By its endpoint too, since the browser may have been given a new one meanwhile.
    subscription = Subscription.objects.filter(pk=sent_to.pk, endpoint=sent_to.endpoint)
    with writing():
        subscription.update(tried_at=now, outcome=str(answer))
        if answer.gone:
            subscription.delete()
            row.update(leased_until=None)
        elif answer.worth_retrying and notification.failures < MOST_FAILURES:
            wait = timedelta(seconds=_wait(notification.failures, answer.retry_after))
            row.update(due_at=now + wait, leased_until=None, failures=notification.failures + 1)
        else:
            row.delete()


def _wait(failures: int, retry_after: float) -> float:
    backed_off = min(FIRST_WAIT << failures, LONGEST_WAIT)
    return min(retry_after, LONGEST_RETRY_AFTER) if retry_after >= 1 else backed_off
