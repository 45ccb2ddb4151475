"""Reviews. They hold no names and no players, and go when their game does."""

from django.db import models
from django.db.models import Q

from .games import Game, SeatChange


class Review(models.Model):
    """The review of one seat of a game. Rounds are reviewed in order, a few moves at a time."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="reviews", db_index=False)
    seat = models.PositiveSmallIntegerField()
    rounds = models.PositiveSmallIntegerField(help_text="How many have been asked for.")
    round_ends = models.JSONField(
        default=list, help_text="For each round that is done, the seat's chance after it."
    )
    moves = models.PositiveSmallIntegerField(default=0, help_text="Those done of the next round.")
    due_at = models.DateTimeField(null=True, help_text="Empty once it is done, or has failed.")

    class Meta:
        indexes = [
            models.Index(fields=["due_at"], condition=Q(due_at__isnull=False), name="review_due")
        ]
        constraints = [models.UniqueConstraint(fields=["game", "seat"], name="one_review_a_seat")]

    def __str__(self) -> str:
        return f"Review of seat {self.seat} in game {self.game_id}"

    @property
    def is_done(self) -> bool:
        return len(self.round_ends) >= self.rounds

    @property
    def has_failed(self) -> bool:
        return self.due_at is None and not self.is_done


class ReviewedChoice(models.Model):
    """A stored `games.reviews.analysis.Choice`."""

    review = models.ForeignKey(Review, models.CASCADE, related_name="choices", db_index=False)
    round = models.PositiveSmallIntegerField()
    action = models.PositiveSmallIntegerField()
    seat = models.PositiveSmallIntegerField()
    played = models.CharField(max_length=24)
    chance = models.FloatField()
    gap = models.JSONField()
    gaps = models.JSONField(help_text="Pairs, since PostgreSQL would reorder an object's keys.")
    reasons = models.JSONField(
        default=dict, help_text="For each action that loses anything, a reason and its values."
    )
    by_holder = models.BooleanField(help_text="Not by a time-out or a stand-in.")

    class Meta:
        ordering = ["round", "action"]
        constraints = [
            models.UniqueConstraint(fields=["review", "round", "action"], name="reviewed_once")
        ]

    def __str__(self) -> str:
        return self.played


class Accuracy(models.Model):
    """A person's accuracy in a reviewed game. `sitting` is the seat change that seated them."""

    sitting = models.OneToOneField(SeatChange, models.CASCADE, related_name="accuracy")
    percent = models.FloatField()

    class Meta:
        verbose_name_plural = "accuracies"

    def __str__(self) -> str:
        return f"{self.percent}%"
