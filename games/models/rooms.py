"""Rooms, which outlast their games, and the people in them."""

from django.db import models
from django.db.models import F, Q
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from .players import NAME_LENGTH, Player

TIMERS = (0, 30, 60, 120)
DEADLINES = (0, 1, 3, 7)


class Mode(models.TextChoices):
    BOTS = "bots", _("Against the computer")
    SHARED = "shared", _("Pass and play")
    ONLINE = "online", _("With friends")


class Occasion(models.TextChoices):
    """The feature that opened a room, if any. It selects the room's RoomKind."""

    DAILY = "daily", _("Daily deal")
    DAYS = "days", _("Over days")
    NIGHT = "night", _("Club night")


class Pace(models.TextChoices):
    """How quickly the bots move."""

    RELAXED = "relaxed", _("Relaxed")
    NORMAL = "normal", _("Normal")
    INSTANT = "instant", _("Instant")


class Presence(models.IntegerChoices):
    """Whether a member is connected. Each value is the seconds of silence that lead to it."""

    HERE = 0
    AWAY = 7
    ABSENT = 20  # The computer may stand in.
    LONG_ABSENT = 60  # Someone watching may ask for their seat.
    GONE = 120  # Someone else may take over as host.


class RequestEnd(models.TextChoices):
    """Why a member who asked for a seat does not have it."""

    CANCELLED = "cancelled"
    DECLINED = "declined"
    SEAT_GONE = "seat-gone"
    HOLDER_BACK = "holder-back"


class RollbackReason(models.TextChoices):
    """Why a room has gone back to its previous game. It is stored in `Room.setback`."""

    STOPPED = "stopped"
    DELETED = "deleted"


class Room(models.Model):
    """The place that a code leads to.

    It holds a series of games, and their version and due time.
    """

    code = models.CharField(max_length=16, unique=True)
    mode = models.CharField(max_length=8, choices=Mode)
    occasion = models.CharField(max_length=8, choices=Occasion, blank=True)
    pace = models.CharField(max_length=8, choices=Pace, default=Pace.NORMAL)
    timer = models.PositiveSmallIntegerField(default=0, help_text="Seconds a turn; 0 is off.")
    days = models.PositiveSmallIntegerField(
        default=0, help_text="In a game over days, the days for a move; 0 is no deadline."
    )
    host = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="+")
    created_at = models.DateTimeField(default=timezone.now)
    changed_at = models.DateTimeField(default=timezone.now)
    form_key = models.UUIDField(null=True, help_text="Tells a repeat of the form that opened it.")

    version = models.PositiveIntegerField(default=0, help_text="Raised by every visible change.")
    moved_version = models.PositiveIntegerField(default=0, help_text="Of the last move or deal.")
    bots_since = models.PositiveIntegerField(
        null=True, help_text="If a bot moved last, the version since which nobody else has."
    )
    turn = models.PositiveSmallIntegerField(null=True, help_text="The seat to act, for lists.")
    hint = models.JSONField(null=True, help_text="The coach's advice to the seat to act.")

    setback = models.CharField(max_length=8, choices=RollbackReason, blank=True)

    due_at = models.DateTimeField(null=True, help_text="When the clock must next act here.")
    leased_until = models.DateTimeField(null=True, help_text="Other clocks keep off until then.")
    failures = models.PositiveSmallIntegerField(default=0)

    class Meta:
        indexes = [
            models.Index(fields=["due_at"], condition=Q(due_at__isnull=False), name="room_due")
        ]
        constraints = [
            models.CheckConstraint(condition=Q(mode__in=Mode.values), name="room_mode"),
            models.CheckConstraint(
                condition=Q(occasion__in=["", *Occasion.values]), name="room_occasion"
            ),
            models.CheckConstraint(condition=Q(pace__in=Pace.values), name="room_pace"),
            models.CheckConstraint(condition=Q(timer__in=TIMERS), name="room_timer"),
            models.CheckConstraint(condition=Q(days__in=DEADLINES), name="room_days"),
            models.CheckConstraint(
                condition=Q(moved_version__lte=F("version")), name="room_moved_by_now"
            ),
        ]

    def __str__(self) -> str:
        return self.code

    def get_absolute_url(self) -> str:
        return reverse("room", args=[self.code])


class Member(models.Model):
    """Someone who has given their name in an online room, seated or waiting for a seat."""

    room = models.ForeignKey(Room, models.CASCADE, related_name="members", db_index=False)
    player = models.ForeignKey(Player, models.CASCADE, related_name="memberships")
    name = models.CharField(max_length=NAME_LENGTH, blank=True)
    removed = models.BooleanField(default=False)
    presence = models.PositiveSmallIntegerField(choices=Presence, default=Presence.HERE)
    seen_at = models.DateTimeField(default=timezone.now)
    looked_at = models.DateTimeField(
        null=True, help_text="In a game over days, when they last had the table in view."
    )
    no_show = models.BooleanField(
        default=False, help_text="They were given a seat here, and have never opened the table."
    )
    asks_for = models.PositiveSmallIntegerField(null=True, help_text="The seat they asked for.")
    promised = models.BooleanField(default=False, help_text="That seat is theirs at the next deal.")
    declined = models.BooleanField(default=False, help_text="They have been turned down.")
    request_end = models.CharField(max_length=12, choices=RequestEnd, blank=True)
    phrase = models.CharField(max_length=16, blank=True)
    said_at = models.DateTimeField(null=True)

    class Meta:
        indexes = [models.Index(fields=["presence", "seen_at"], name="member_presence")]
        constraints = [models.UniqueConstraint(fields=["room", "player"], name="member_once")]

    def __str__(self) -> str:
        return self.name
