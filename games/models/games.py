"""Games, their seats, and who has held each seat."""

from typing import Any

from django.db import models
from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from games.engine import MOST_SEATS, Rules, RulesError

from .players import NAME_LENGTH, Player
from .rooms import Member, Room


class Level(models.TextChoices):
    EASY = "easy", _("Easy")
    MEDIUM = "medium", _("Medium")
    HARD = "hard", _("Hard")


class Status(models.TextChoices):
    LOBBY = "lobby", _("Not started")
    PLAYING = "playing", _("In play")
    FINISHED = "finished", _("Finished")
    GIVEN_UP = "given-up", _("Given up")
    STOPPED = "stopped", _("Stopped")


LIVE = (Status.LOBBY, Status.PLAYING)
NEVER_BEGUN = Q(status=Status.STOPPED, started_at=None)


class Attention(models.IntegerChoices):
    """How far the idle warning has got, for someone who is connected but keeps others waiting."""

    ATTENTIVE = 0
    WARNED = 1
    IDLE = 2


class Game(models.Model):
    """One game in a room. A rematch is the room's next game."""

    room = models.ForeignKey(Room, models.CASCADE, related_name="games", db_index=False)
    number = models.PositiveIntegerField()
    status = models.CharField(max_length=8, choices=Status, default=Status.LOBBY)
    assisted = models.BooleanField(default=False, help_text="A hint or an undo was used.")
    practice = models.BooleanField(default=False, help_text="It is counted apart from other games.")
    ruling = models.JSONField(
        null=True, help_text="A result given from outside the game: `scores` and `won`, by seat."
    )
    voided = models.BooleanField(default=False, help_text="Its result counts for nobody.")

    players = models.PositiveSmallIntegerField()
    variant = models.CharField(max_length=16)
    teams = models.BooleanField()
    options = models.JSONField(help_text="Those that have no column.")

    created_at = models.DateTimeField(default=timezone.now, db_index=True)
    started_at = models.DateTimeField(null=True)
    ended_at = models.DateTimeField(null=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["room", "number"], name="game_number_once"),
            models.UniqueConstraint(
                fields=["room"], condition=Q(ended_at__isnull=True), name="game_one_live_a_room"
            ),
            models.CheckConstraint(condition=Q(status__in=Status.values), name="game_status"),
            models.CheckConstraint(
                condition=Q(status__in=LIVE, ended_at__isnull=True)
                | (~Q(status__in=LIVE) & Q(ended_at__isnull=False)),
                name="game_ended_when_over",
            ),
            models.CheckConstraint(
                condition=Q(players__range=(2, MOST_SEATS)), name="game_players"
            ),
            models.CheckConstraint(condition=Q(teams=False) | Q(players=4), name="game_teams"),
        ]

    def __str__(self) -> str:
        return f"{self.room.code}/{self.number}"

    @staticmethod
    def columns_for(rules: Rules) -> dict[str, Any]:
        """The field values that store these rules: columns to filter on, and JSON for the rest."""
        columns = {"players": rules.players, "variant": rules.variant.name, "teams": rules.teams}
        rest = {name: value for name, value in rules.options().items() if name not in columns}
        return {**columns, "options": rest}

    @property
    def rules(self) -> Rules:
        """The game's rules. If its options are damaged, a placeholder whose `known` is false."""
        try:
            return self.checked_rules()
        except RulesError:
            return Rules.unknown(len(self.seats.all()), self.teams)

    def checked_rules(self) -> Rules:
        """The game's rules. Raises RulesError if its options are damaged."""
        if not isinstance(self.options, dict):
            raise RulesError("the options must be an object")
        columns = {"variant": self.variant, "teams": self.teams}
        return Rules.read(self.players, self.options | columns)


class Scoring(models.TextChoices):
    """What a game's scores are."""

    HIGH = "high", "Points to win"
    LOW = "low", "Points to avoid"
    MARKS = "marks", "Rounds won"

    @classmethod
    def of(cls, rules: Rules) -> "Scoring":
        return cls.MARKS if rules.marks else cls.LOW if rules.variant.low_wins else cls.HIGH


class Seat(models.Model):
    """A game's seat, held by a player or a bot level; by neither once its player is forgotten."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="seats", db_index=False)
    index = models.PositiveSmallIntegerField()
    name = models.CharField(max_length=NAME_LENGTH, blank=True)
    player = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="seats")
    level = models.CharField(max_length=8, choices=Level, blank=True)

    stand_in = models.BooleanField(default=False, help_text="Medium plays until they are back.")
    sits_out = models.BooleanField(
        default=False, help_text="Someone else has seen this hand, so its holder is not shown it."
    )
    missed_turns = models.PositiveSmallIntegerField(default=0)
    attention = models.PositiveSmallIntegerField(choices=Attention, default=Attention.ATTENTIVE)
    ready = models.BooleanField(default=False)
    taken_from = models.ForeignKey(
        Member, models.SET_NULL, null=True, related_name="+", help_text="They may take it back."
    )

    score = models.IntegerField(default=0, help_text="After the latest move.")
    won = models.BooleanField(default=False)

    class Meta:
        ordering = ["index"]
        constraints = [
            models.UniqueConstraint(fields=["game", "index"], name="seat_once"),
            models.CheckConstraint(condition=Q(index__lt=MOST_SEATS), name="seat_index"),
            models.CheckConstraint(
                condition=Q(level="") | Q(level__in=Level.values, player__isnull=True),
                name="seat_one_holder",
            ),
        ]

    def __str__(self) -> str:
        return self.name or f"Seat {self.index}"


def new_edition() -> int:
    """The default of a column that migration 0011 adds and 0014 drops. 0011 imports it by name."""
    return 0


class SeatChange(models.Model):
    """An entry in a seat's history. `player`, `name` and `level` say whom it happened to."""

    class Kind(models.TextChoices):
        SAT = "sat", "held the seat at the start"
        TOOK_OVER = "took-over", "took the seat over"
        GAVE_UP = "gave-up", "gave up"
        REPLACED = "replaced", "was replaced"
        STAND_IN = "stand-in", "had the computer stand in"
        BACK = "back", "came back"

    seat = models.ForeignKey(Seat, models.CASCADE, related_name="changes")
    kind = models.CharField(max_length=12, choices=Kind)
    player = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="seat_changes")
    name = models.CharField(max_length=NAME_LENGTH, blank=True)
    level = models.CharField(max_length=8, choices=Level, blank=True)
    round = models.PositiveSmallIntegerField(help_text="The round's number; 0 before the first.")
    moves = models.PositiveSmallIntegerField(help_text="How many moves that round had by then.")
    score = models.IntegerField(default=0, help_text="The seat's by then.")
    made_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return f"{self.name} {self.get_kind_display()}"
