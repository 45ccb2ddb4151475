"""Score pads, for games played with real tiles.

A pad holds only what was written on it. The engine scores that afresh, so a correction to one
round carries through to the rest.
"""

from django.db import models
from django.db.models import Q
from django.urls import reverse
from django.utils import timezone

from games.engine import MOST_SEATS, Rules

from .players import Player


class Pad(models.Model):
    """One game's score pad."""

    code = models.CharField(max_length=16, unique=True)
    keeper = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="pads")
    link_token = models.CharField(max_length=64, blank=True, help_text="Of the writers' link.")
    sequel = models.OneToOneField(
        "self", models.SET_NULL, null=True, related_name="+", help_text="From Same again."
    )

    players = models.PositiveSmallIntegerField()
    options = models.JSONField()
    names = models.TextField(help_text="A line for each seat.")
    rounds = models.JSONField(default=list)

    over = models.BooleanField(default=False, help_text="Whether its rounds end the game.")
    closed = models.BooleanField(default=False, help_text="Whether it is closed to writing.")
    version = models.PositiveIntegerField(default=0)
    form_key = models.UUIDField(null=True, help_text="Tells a repeat of the form that opened it.")
    recent_keys = models.JSONField(default=list, help_text="Tell a repeat of a later form.")
    created_at = models.DateTimeField(default=timezone.now)
    changed_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [
            models.CheckConstraint(condition=Q(players__range=(2, MOST_SEATS)), name="pad_players")
        ]

    def __str__(self) -> str:
        return self.code

    def get_absolute_url(self) -> str:
        return reverse("pad", args=[self.code])

    @property
    def rules(self) -> Rules:
        return Rules.read(self.players, self.options)

    @property
    def seat_names(self) -> list[str]:
        return self.names.split("\n")


class PadWriter(models.Model):
    """A player who may write on a pad that they do not keep."""

    pad = models.ForeignKey(Pad, models.CASCADE, related_name="writers")
    player = models.ForeignKey(Player, models.CASCADE, related_name="+")
    by_link = models.BooleanField(help_text="If so, cancelling the link removes them.")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["pad", "player"], name="pad_writer_once")]

    def __str__(self) -> str:
        return f"{self.player_id} on {self.pad_id}"
