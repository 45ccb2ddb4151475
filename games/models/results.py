"""Each player's result in each game, as `services/game_results.py` writes it."""

from django.db import models
from django.utils.translation import pgettext_lazy

from .games import Game, Level, Scoring, SeatChange
from .players import Player
from .rooms import Mode


class Result(models.TextChoices):
    WON = "won", pgettext_lazy("a game's result", "Won")
    LOST = "lost", pgettext_lazy("a game's result", "Lost")
    TIED = "drawn", pgettext_lazy("a game's result", "Drawn")
    PLAYING = "playing", pgettext_lazy("a game's result", "In play")
    SHARED = "shared", pgettext_lazy("a game's result", "Finished")
    REPLACED = "replaced", pgettext_lazy("a game's result", "Taken over")
    STOPPED = "stopped", pgettext_lazy("a game's result", "Stopped")
    OVERRULED = "overruled", pgettext_lazy("a game's result", "Overruled")


DECIDED = (Result.WON, Result.LOST, Result.TIED)


class Category(models.TextChoices):
    """The kinds of game that are counted apart from each other."""

    UNASSISTED = "unassisted"
    ASSISTED = "assisted"  # With a hint or an undo.
    PRACTICE = "practice"

    @classmethod
    def of(cls, assisted: bool, practice: bool) -> "Category":
        return cls.PRACTICE if practice else cls.ASSISTED if assisted else cls.UNASSISTED


class GameResult(models.Model):
    """How a game stands for one player, from when they first sit in it.

    It holds no name: that is read from `seat_change`, so blanking one leaves this row as it is.
    """

    game = models.ForeignKey(Game, models.CASCADE, related_name="results", db_index=False)
    player = models.ForeignKey(Player, models.CASCADE, related_name="results", db_index=False)
    seat_change = models.OneToOneField(
        SeatChange,
        models.CASCADE,
        related_name="+",
        help_text="Their sitting down in the seat that the result is for, or their leaving it.",
    )
    seat = models.PositiveSmallIntegerField()
    side = models.PositiveSmallIntegerField(help_text="Its first seat.")
    result = models.CharField(max_length=12, choices=Result)
    started_at = models.DateTimeField()
    decided_at = models.DateTimeField(null=True, help_text="When they gave up, or the game ended.")

    category = models.CharField(max_length=12, choices=Category)
    mode = models.CharField(max_length=8, choices=Mode)
    variant = models.CharField(max_length=24, help_text="Or the game's style, if it has one.")
    level = models.CharField(
        max_length=8,
        choices=Level,
        blank=True,
        help_text="The strongest opponent's, if the game began against bots alone.",
    )
    scoring = models.CharField(max_length=8, choices=Scoring)

    rounds = models.PositiveSmallIntegerField(
        default=0, help_text="Of a decided game, those that ended while they held a seat."
    )
    rounds_won = models.PositiveSmallIntegerField(default=0)
    points = models.IntegerField(default=0)
    best_round = models.IntegerField(null=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["game", "player"], name="result_once")]
        # A player's rows lie all over the table, so these hold what is read of every one of them.
        indexes = [
            models.Index(
                fields=["player", "started_at", "game", "category", "result", "mode", "side"],
                name="result_history",
            ),
            models.Index(
                fields=[
                    *("player", "decided_at", "game", "category", "result", "mode", "variant"),
                    *("level", "scoring", "rounds", "rounds_won", "points", "best_round"),
                ],
                name="result_totals",
            ),
        ]

    def __str__(self) -> str:
        return self.get_result_display()

    @property
    def won(self) -> bool:
        return self.result == Result.WON

    @property
    def points_a_round(self) -> float:
        return self.points / (self.rounds or 1)
