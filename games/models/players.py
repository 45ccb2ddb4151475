"""People, and the browsers that they play from."""

from django.db import models
from django.utils import timezone

NAME_LENGTH = 24


class Player(models.Model):
    """A person, who has no account and is known only by their devices."""

    name = models.CharField(max_length=NAME_LENGTH, blank=True)
    created_at = models.DateTimeField(default=timezone.now, db_index=True)

    retired_at = models.DateTimeField(
        null=True,
        db_index=True,
        help_text="When they were forgotten or linked. The row goes once no room refers to it.",
    )
    heir = models.ForeignKey(
        "self", models.PROTECT, null=True, related_name="+", help_text="Whom they were linked to."
    )

    def __str__(self) -> str:
        return self.name or f"#{self.pk}"


class Device(models.Model):
    """A browser, known by the hash of the token in its cookie."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="devices")
    token_hash = models.CharField(max_length=64, unique=True)
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"Device {self.pk}"


class DeviceLink(models.Model):
    """A single-use link that makes another browser this player."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="links")
    token_hash = models.CharField(max_length=64, unique=True)
    expires_at = models.DateTimeField()

    def __str__(self) -> str:
        return f"Link {self.pk}"
