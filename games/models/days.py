"""What goes with games over days: notes on moves, and invitations."""

from django.db import models
from django.db.models import F, Q
from django.utils import timezone

from .players import Player
from .rooms import Room
from .rounds import Round

NOTE_LENGTH = 140


class Note(models.Model):
    """A few words that go with a move. Until that move is made, only their author sees them."""

    round = models.ForeignKey(Round, models.CASCADE, related_name="notes", db_index=False)
    move = models.PositiveSmallIntegerField(help_text="Its number in the round.")
    author = models.ForeignKey(Player, models.CASCADE, related_name="+")
    text = models.CharField(max_length=NOTE_LENGTH, blank=True, help_text="Empty once blanked.")
    written_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["round", "move"], name="note_once")]

    def __str__(self) -> str:
        return self.text


class Invitation(models.Model):
    """A friend's invitation to a lobby. It holds no seat, and lapses when the game starts."""

    room = models.ForeignKey(Room, models.CASCADE, related_name="invitations", db_index=False)
    sender = models.ForeignKey(Player, models.CASCADE, related_name="+")
    recipient = models.ForeignKey(Player, models.CASCADE, related_name="+")
    declined = models.BooleanField(default=False)
    rematch_of = models.ForeignKey(Room, models.SET_NULL, null=True, related_name="+")
    seat = models.PositiveSmallIntegerField(null=True, help_text="In a rematch, their old place.")
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["room", "sender", "recipient"], name="invitation_once"),
            models.CheckConstraint(condition=~Q(sender=F("recipient")), name="invitation_of_other"),
        ]

    def __str__(self) -> str:
        return f"Invitation {self.pk}"


class InvitationStop(models.Model):
    """A player's wish to get no invitations from someone, who is not told of it."""

    sender = models.ForeignKey(Player, models.CASCADE, related_name="+")
    recipient = models.ForeignKey(Player, models.CASCADE, related_name="+", db_index=False)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["recipient", "sender"], name="stop_once")]

    def __str__(self) -> str:
        return f"Stop {self.pk}"
