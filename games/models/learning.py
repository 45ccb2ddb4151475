"""A player's progress in Learn. None of it is a game."""

from django.db import models
from django.utils import timezone

from .players import Player
from .reviews import ReviewedChoice


class FinishedLesson(models.Model):
    player = models.ForeignKey(Player, models.CASCADE, related_name="+", db_index=False)
    lesson = models.CharField(max_length=16, help_text="Its theme, or FIRST_ROUND.")

    FIRST_ROUND = "first"

    class Meta:
        constraints = [models.UniqueConstraint(fields=["player", "lesson"], name="finished_once")]

    def __str__(self) -> str:
        return self.lesson


class PuzzleTry(models.Model):
    """A player's first try at a puzzle, and their rating after it."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="+", db_index=False)
    puzzle = models.CharField(max_length=8)
    difficulty = models.PositiveSmallIntegerField(help_text="The puzzle's, when it was tried.")
    solved = models.BooleanField()
    skill = models.FloatField()
    doubt = models.FloatField(help_text="The standard deviation of the skill.")
    tried_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["id"]
        verbose_name_plural = "puzzle tries"
        constraints = [models.UniqueConstraint(fields=["player", "puzzle"], name="tried_once")]

    def __str__(self) -> str:
        return f"Puzzle {self.puzzle}"


class Mistake(models.Model):
    """A reviewed mistake, which its player is asked again. It goes when its game does."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="+", db_index=False)
    choice = models.OneToOneField(ReviewedChoice, models.CASCADE, related_name="+")
    theme = models.CharField(max_length=16, blank=True, help_text="Empty if none is known.")
    streak = models.PositiveSmallIntegerField(default=0, help_text="Times solved since a miss.")
    due_at = models.DateTimeField(default=timezone.now)

    class Meta:
        indexes = [models.Index(fields=["player", "due_at"], name="mistakes_due")]

    def __str__(self) -> str:
        return f"Mistake {self.pk}"

    @property
    def is_due(self) -> bool:
        return self.due_at <= timezone.now()
