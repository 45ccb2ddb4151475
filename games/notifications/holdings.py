"""A player's unsent notifications. Subscriptions belong to devices, and go when those do."""

from collections.abc import Iterator
from datetime import datetime, timedelta

from games.models import Notification, Subscription
from games.services.changes import writing
from games.services.people.ownership import Chore, Holdings
from games.web.identity import LONGEST_COOKIE


class OwnNotifications(Holdings):
    relations = ("Notification.player",)

    def on_retire(self, player_id: int, heir_id: int | None) -> None:
        theirs = Notification.objects.filter(player=player_id)
        if heir_id:
            theirs.update(player=heir_id)
        else:
            theirs.delete()

    def chores(self, now: datetime) -> Iterator[list[Chore]]:
        def delete_what_reaches_nobody() -> None:
            cookie_expired = now - timedelta(seconds=LONGEST_COOKIE)
            with writing():
                Subscription.objects.filter(device__used_at__lt=cookie_expired).delete()
                Notification.objects.exclude(subscription__in=Subscription.objects.all()).delete()

        yield [delete_what_reaches_nobody]
