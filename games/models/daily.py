"""Daily deals, and tries at them. A try outlives its game, so streaks outlive any clean-up."""

from datetime import UTC, date, datetime, time, timedelta

from django.db import models
from django.db.models import Q
from django.utils import timezone

from games.engine import Deal, parse_tiles

from .games import Status
from .players import Player
from .rooms import Room

# The offsets from UTC of the last and the first time zones to reach a date.
LAST_ZONE = timedelta(hours=-12)
FIRST_ZONE = timedelta(hours=14)


def end_of(day: date) -> datetime:
    """The moment at which a date has ended in every time zone."""
    return datetime.combine(day + timedelta(days=1), time(), UTC) - LAST_ZONE


def has_ended(day: date) -> bool:
    return timezone.now() >= end_of(day)


class DailyDeal(models.Model):
    """A date's tiles, and the margin that each level makes against Hard in the player's seat."""

    date = models.DateField(unique=True)
    player_hand = models.TextField()
    opponent_hand = models.TextField()
    boneyard = models.TextField()
    par = models.SmallIntegerField(help_text="Hard's margin.")
    medium = models.SmallIntegerField()
    easy = models.SmallIntegerField(help_text="The mean of a few rounds.")

    def __str__(self) -> str:
        return f"Deal of {self.date}"

    @property
    def tiles(self) -> Deal:
        hands = parse_tiles(self.player_hand), parse_tiles(self.opponent_hand)
        return Deal(hands, parse_tiles(self.boneyard))


class DailyTry(models.Model):
    """One player's attempt at a daily deal."""

    deal = models.ForeignKey(DailyDeal, models.PROTECT, related_name="tries")
    player = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="daily_tries")
    room = models.OneToOneField(Room, models.SET_NULL, null=True, related_name="daily_try")
    scored = models.BooleanField(help_text="Otherwise it is practice.")
    status = models.CharField(max_length=8, choices=Status, default=Status.PLAYING)
    margin = models.SmallIntegerField(null=True, help_text="Once it is played to its end.")
    started_at = models.DateTimeField(default=timezone.now)

    class Meta:
        verbose_name_plural = "daily tries"
        constraints = [
            models.UniqueConstraint(
                fields=["player", "deal"], condition=Q(scored=True), name="daily_try_scored_once"
            ),
            models.CheckConstraint(
                condition=Q(status=Status.FINISHED, margin__isnull=False)
                | (~Q(status=Status.FINISHED) & Q(margin__isnull=True)),
                name="daily_try_margin_when_finished",
            ),
        ]

    def __str__(self) -> str:
        return f"Try {self.pk}"
