"""Web Push: the site's key, each device's subscription, and the messages that wait to be sent."""

from django.db import models
from django.db.models import Q
from django.utils import timezone

from .players import Device, Player
from .rooms import Room

ENDPOINT_LENGTH = 2000


class PushKey(models.Model):
    """The one key that signs every message. A new one would break every subscription."""

    private_key = models.CharField(max_length=64)

    class Meta:
        constraints = [models.CheckConstraint(condition=Q(id=1), name="one_push_key")]

    def __str__(self) -> str:
        return "The site’s push key"


class Subscription(models.Model):
    """Where a device's notifications are sent, and how they are encrypted and worded."""

    device = models.OneToOneField(Device, models.CASCADE, related_name="subscription")
    endpoint = models.CharField(max_length=ENDPOINT_LENGTH, unique=True)
    service = models.TextField(help_text="The entry of PUSH_SERVICES that allows the endpoint.")
    p256dh = models.CharField(max_length=88, help_text="The browser's public key.")
    auth = models.CharField(max_length=24, help_text="The browser's secret.")
    site = models.TextField(help_text="This site's origin, which tells the service who is sending.")
    language = models.CharField(max_length=8)
    time_zone = models.CharField(max_length=64)
    created_at = models.DateTimeField(default=timezone.now)
    tried_at = models.DateTimeField(null=True, help_text="When a message was last sent to it.")
    outcome = models.CharField(max_length=64, blank=True, help_text="How that went, for the admin.")

    def __str__(self) -> str:
        return f"Subscription {self.pk}"


class Notification(models.Model):
    """A message in the outbox. It is worded when it is sent, and then deleted."""

    class Kind(models.TextChoices):
        TURN = "turn"
        REMINDER = "reminder"
        MISSED = "missed"
        ENDED = "ended"
        GIVEN_UP = "given-up"
        INVITATION = "invitation"

    # With a constraint, unsubscribing at the moment of another player's move could fail that move.
    subscription = models.ForeignKey(
        Subscription, models.CASCADE, related_name="notifications", db_constraint=False
    )
    player = models.ForeignKey(
        Player, models.CASCADE, related_name="+", help_text="A device may become someone else."
    )
    room = models.ForeignKey(Room, models.CASCADE, related_name="+")
    kind = models.CharField(max_length=12, choices=Kind)
    due_at = models.DateTimeField(db_index=True)
    leased_until = models.DateTimeField(null=True, help_text="Other senders keep off until then.")
    failures = models.PositiveSmallIntegerField(default=0)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["subscription", "room"], condition=~Q(kind="reminder"), name="one_message"
            ),
            models.UniqueConstraint(
                fields=["subscription", "room"], condition=Q(kind="reminder"), name="one_reminder"
            ),
        ]

    def __str__(self) -> str:
        return f"Notification {self.pk}"
