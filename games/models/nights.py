"""Club nights: who has entered, each round's tables with their results, and seasons of nights.

A table keeps its own copy of its game's score, so the standings outlast the game and can be
corrected without touching its record.
"""

from django.db import models
from django.db.models import F, Q
from django.db.models.functions import Coalesce
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from games.engine import Rules

from .pads import Pad
from .players import NAME_LENGTH, Player
from .rooms import TIMERS, Room

TITLE_LENGTH = 60
MOST_ROUNDS = 20
MOST_MINUTES = 240
TABLE_SIZES = (2, 4)
FEWEST_ENTRANTS, MOST_ENTRANTS = 4, 64


class Pairing(models.TextChoices):
    """How a night's entrants are partnered."""

    SINGLES = "singles", _("Singles")
    PAIRS = "pairs", _("Fixed pairs")
    CHANGING = "changing", _("Changing partners")


class Absence(models.TextChoices):
    """Why an entrant is left out of the next round."""

    LEFT = "left"  # They may join again.
    WITHDRAWN = "withdrawn"  # Only the organiser can put them back.
    NOT_COME = "not-come"  # On the season's roster, and not ticked tonight. They may join.


class Decision(models.TextChoices):
    """How a table's result was decided."""

    PLAYED = "played"
    CUT_SHORT = "cut-short"  # By the start of the next round, with the score as it stood.
    ENTERED = "entered"  # By the organiser.
    REPORTED = "reported"  # By a table that plays with real tiles.
    BYE = "bye"  # It is no game: its places are those who were left over in the round.
    VOID = "void"  # It counts for nobody: the organiser said so, or its game is stopped or deleted.


BY_THE_ORGANISER = (Decision.CUT_SHORT, Decision.ENTERED)


class Season(models.Model):
    """The nights of one club. Its title and its organisers are those of its latest night."""

    code = models.CharField(max_length=16, unique=True)
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.code

    def get_absolute_url(self) -> str:
        return reverse("season", args=[self.code])


class Night(models.Model):
    """A club night: a Swiss tournament, with its organiser and its settings."""

    code = models.CharField(max_length=16, unique=True)
    title = models.CharField(max_length=TITLE_LENGTH, blank=True)
    organiser = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="nights")
    deputy = models.ForeignKey(
        Player,
        models.SET_NULL,
        null=True,
        related_name="deputy_nights",
        help_text="A second person who may run it.",
    )
    deputy_token = models.CharField(
        max_length=43, blank=True, help_text="Of the unused link that makes a deputy."
    )
    season = models.ForeignKey(Season, models.SET_NULL, null=True, related_name="nights")
    form_key = models.UUIDField(null=True, help_text="Tells a repeat of the form that opened it.")

    real_tiles = models.BooleanField(default=False, help_text="Nothing is dealt.")
    pairing = models.CharField(max_length=8, choices=Pairing)
    players = models.PositiveSmallIntegerField(help_text="At each table.")
    options = models.JSONField()
    timer = models.PositiveSmallIntegerField(default=0, help_text="Seconds a turn; 0 is off.")
    minutes = models.PositiveSmallIntegerField(default=0, help_text="For each game; 0 is no limit.")
    rounds_of_games = models.PositiveSmallIntegerField()

    round = models.PositiveSmallIntegerField(default=0, help_text="The latest to have started.")
    version = models.PositiveIntegerField(default=0, help_text="Its tables have their own.")
    created_at = models.DateTimeField(default=timezone.now)
    started_at = models.DateTimeField(null=True, help_text="Empty for earlier releases' nights.")
    changed_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [
            models.CheckConstraint(condition=Q(pairing__in=Pairing.values), name="night_pairing"),
            models.CheckConstraint(condition=Q(players__in=TABLE_SIZES), name="night_players"),
            models.CheckConstraint(condition=Q(timer__in=TIMERS), name="night_timer"),
            models.CheckConstraint(
                condition=Q(round__lte=F("rounds_of_games")), name="night_round"
            ),
        ]

    def __str__(self) -> str:
        return self.code

    def get_absolute_url(self) -> str:
        return reverse("night", args=[self.code])

    @property
    def rules(self) -> Rules:
        """Its games' rules. If its options are damaged, a placeholder whose `known` is false."""
        try:
            return Rules.read(self.players, self.options)
        except ValueError:
            return Rules.unknown(self.players, self.pairing != Pairing.SINGLES)


class Entrant(models.Model):
    """A player of a night. One who has been forgotten keeps their results, with no name."""

    night = models.ForeignKey(Night, models.CASCADE, related_name="entrants", db_index=False)
    player = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="entries")
    former_players = models.ManyToManyField(
        Player, related_name="former_entries", help_text="The phones that they have moved from."
    )
    name = models.CharField(max_length=NAME_LENGTH, blank=True)
    absence = models.CharField(max_length=12, choices=Absence, blank=True)
    chosen = models.ForeignKey(
        "self",
        models.SET_NULL,
        null=True,
        related_name="+",
        help_text="Two who have chosen each other are a fixed pair.",
    )
    first_entry = models.BigIntegerField(
        null=True, help_text="The id of the same person's first entry in the season, if not this."
    )

    class Meta:
        ordering = ["id"]
        constraints = [models.UniqueConstraint(fields=["night", "player"], name="entrant_once")]

    def __str__(self) -> str:
        return self.name


def person() -> Coalesce:
    """An expression for who an entrant is, which is the same in each night of a season."""
    return Coalesce("first_entry", "id", output_field=models.BigIntegerField())


class Table(models.Model):
    """One game of a night. Its rows are written under the lock of its room or pad, if any."""

    night = models.ForeignKey(Night, models.CASCADE, related_name="tables", db_index=False)
    round = models.PositiveSmallIntegerField()
    number = models.PositiveSmallIntegerField()
    room = models.OneToOneField(Room, models.SET_NULL, null=True, related_name="table")
    pad = models.OneToOneField(Pad, models.SET_NULL, null=True, related_name="table")
    time_up_at = models.DateTimeField(null=True)
    time_called_at = models.DateTimeField(null=True, help_text="It stands in for `time_up_at`.")
    decision = models.CharField(max_length=12, choices=Decision, blank=True)
    plain_difference = models.BooleanField(
        default=False, help_text="Decided when a forfeit's difference went by the score alone."
    )
    version = models.PositiveIntegerField(default=0, help_text="Raised when its places change.")

    class Meta:
        ordering = ["round", "number"]
        constraints = [
            models.UniqueConstraint(fields=["night", "round", "number"], name="table_once"),
            models.CheckConstraint(
                condition=Q(decision__in=["", *Decision.values]), name="table_decision"
            ),
        ]

    def __str__(self) -> str:
        return f"Round {self.round}, table {self.number}"


def time_up(path: str = "") -> Coalesce:
    """An expression for a table's deadline: when time was called, or else its limit."""
    return Coalesce(f"{path}time_called_at", f"{path}time_up_at")


class Place(models.Model):
    """A seat at a night's table, with its result. An entrant keeps it even after giving up."""

    table = models.ForeignKey(Table, models.CASCADE, related_name="places", db_index=False)
    seat = models.PositiveSmallIntegerField()
    entrant = models.ForeignKey(
        Entrant, models.CASCADE, null=True, related_name="places", help_text="Empty for a bot."
    )
    score = models.IntegerField(default=0)
    won = models.BooleanField(default=False)
    gave_up = models.BooleanField(default=False)
    away = models.BooleanField(default=False)
    stand_in = models.BooleanField(default=False)

    class Meta:
        ordering = ["seat"]
        constraints = [
            models.UniqueConstraint(fields=["table", "seat"], name="place_once"),
            models.UniqueConstraint(fields=["table", "entrant"], name="place_one_an_entrant"),
        ]

    def __str__(self) -> str:
        return f"Seat {self.seat}"
