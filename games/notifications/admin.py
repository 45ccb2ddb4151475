"""The list of subscriptions, and how the latest message to each went, with no address or key."""

from typing import Any

from django.contrib import admin
from django.http import HttpRequest

from games.admin.parts import link, to_the_minute
from games.admin.read_only import ReadOnlyAdmin
from games.models import Subscription
from games.render.words import isolated


@admin.register(Subscription)
class SubscriptionAdmin(ReadOnlyAdmin):
    list_display = ["player", "device_kind", "service", "last_tried", "outcome"]
    list_filter = ["service", "outcome"]
    list_select_related = ["device__player"]
    search_fields = ["device__player__name"]
    search_help_text = "Search by the player’s name"

    def has_view_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return request.user.has_perm("games.view_player")

    def describe(self, request: HttpRequest, subject: Subscription) -> dict[str, Any]:
        facts = {
            "Player": link("player", subject.device.player_id, self.player(subject)),
            "Device": self.device_kind(subject),
            "Service": subject.service,
            "Language": subject.language,
            "Turned on (UTC)": to_the_minute(subject.created_at),
            "Last tried (UTC)": self.last_tried(subject) or "–",
            "Outcome": subject.outcome or "–",
            "Waiting, with reminders": subject.notifications.count(),
        }
        return {"title": str(subject), "facts": facts}

    def player(self, subscription: Subscription) -> str:
        return isolated(str(subscription.device.player))

    @admin.display(description="device")
    def device_kind(self, subscription: Subscription) -> str:
        device = subscription.device
        return ", ".join(filter(None, (device.get_kind_display(), device.browser)))

    @admin.display(description="last tried (UTC)", ordering="tried_at")
    def last_tried(self, subscription: Subscription) -> str | None:
        return to_the_minute(subscription.tried_at) if subscription.tried_at else None
