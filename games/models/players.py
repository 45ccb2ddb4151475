"""People, and the browsers that they play from."""

from datetime import timedelta

from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

NAME_LENGTH = 24
USE_NOTED_EVERY = timedelta(minutes=10)  # So that few requests write to a device's row.


class Face(models.TextChoices):
    """The pictures that a player may go by. Each is drawn in static/icons/people.svg."""

    HAT = "hat", _("Straw hat")
    BUN = "bun", _("Grey bun")
    CURLS = "curls", _("Curls")
    CAP = "cap", _("Red cap")
    SCARF = "scarf", _("Headscarf")
    BEARD = "beard", _("Beard")
    BRAIDS = "braids", _("Braids")
    FLOWER = "flower", _("Flower")
    SHADES = "shades", _("Sunglasses")
    BOB = "bob", _("Blond bob")
    GLASSES = "glasses", _("Glasses")


class Player(models.Model):
    """A person, who has no account and is known only by their devices and their key."""

    name = models.CharField(max_length=NAME_LENGTH, blank=True)
    face = models.CharField(max_length=12, choices=Face, blank=True)
    settings = models.JSONField(
        default=dict, help_text="The cookies of their latest settings, for a new device."
    )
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


class DeviceKind(models.TextChoices):
    IPHONE = "iphone", "iPhone"
    IPAD = "ipad", "iPad"
    ANDROID_PHONE = "android-phone", _("Android phone")
    ANDROID_TABLET = "android-tablet", _("Android tablet")
    CHROMEBOOK = "chromebook", "Chromebook"
    MAC = "mac", _("Mac or iPad")  # Safari on an iPad says that it is on a Mac.
    WINDOWS = "windows", _("Windows computer")
    LINUX = "linux", _("Linux computer")
    UNKNOWN = "", _("Unknown device")


class Device(models.Model):
    """A browser, known by the hash of the token in its cookie."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="devices")
    token_hash = models.CharField(max_length=64, unique=True)
    created_at = models.DateTimeField(default=timezone.now)
    used_at = models.DateTimeField(null=True, help_text="Empty if not since this was first kept.")
    kind = models.CharField(max_length=16, choices=DeviceKind, blank=True)
    browser = models.CharField(max_length=24, blank=True)

    def __str__(self) -> str:
        return f"Device {self.pk}"

    @property
    def used_lately(self) -> bool:
        return self.used_at is not None and self.used_at > timezone.now() - USE_NOTED_EVERY


class DeviceLink(models.Model):
    """A single-use link that makes another browser this player."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="links")
    token_hash = models.CharField(max_length=64, unique=True)
    expires_at = models.DateTimeField()

    def __str__(self) -> str:
        return f"Link {self.pk}"


class PlayerKey(models.Model):
    """The hash of a secret that makes any browser this player, until they replace it."""

    player = models.OneToOneField(Player, models.CASCADE, related_name="key")
    key_hash = models.CharField(max_length=64, unique=True)
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"Key {self.pk}"


class KeyOffer(models.Model):
    """The game that offers a player a key: at its end, or all through one over days."""

    player = models.OneToOneField(Player, models.CASCADE, related_name="key_offer")
    game = models.ForeignKey("Game", models.SET_NULL, null=True, related_name="key_offers")

    def __str__(self) -> str:
        return f"Offer {self.pk}"
