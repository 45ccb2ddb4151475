"""Rounds and moves. The deal and moves are the source of truth, and the rest is derived."""

from itertools import accumulate

from django.db import models
from django.db.models import Q
from django.utils import timezone

from games.engine import (
    MOST_SEATS,
    Deal,
    Ending,
    Position,
    RoundStart,
    Rules,
    parse_action,
    parse_tiles,
)

from .games import Game


class Chooser(models.TextChoices):
    """Who or what chose a move."""

    PERSON = "person"
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    TIME_OUT = "time-out", "Time-out"
    STAND_IN = "stand-in", "Stand-in"


class Round(models.Model):
    game = models.ForeignKey(Game, models.CASCADE, related_name="rounds", db_index=False)
    number = models.PositiveSmallIntegerField()
    leader = models.PositiveSmallIntegerField(null=True, help_text="Empty: the opening tile's.")
    rounds_won = models.PositiveSmallIntegerField(
        default=0, help_text="How many of the game's earlier rounds had a winner."
    )
    boneyard = models.TextField(blank=True)
    salt = models.CharField(max_length=64)
    fingerprint = models.CharField(max_length=64)
    dealt_at = models.DateTimeField(default=timezone.now)

    shown_seat = models.PositiveSmallIntegerField(null=True, help_text="Last uncovered.")
    undo_floor = models.PositiveSmallIntegerField(default=0, help_text="Moves beyond undoing.")

    end = models.CharField(max_length=8, blank=True)
    winner = models.PositiveSmallIntegerField(null=True)
    ended_at = models.DateTimeField(null=True)

    class Meta:
        ordering = ["number"]
        constraints = [
            models.UniqueConstraint(fields=["game", "number"], name="round_number_once"),
            models.UniqueConstraint(
                fields=["game"], condition=Q(ended_at__isnull=True), name="round_one_in_play"
            ),
            models.CheckConstraint(
                condition=Q(end="", winner__isnull=True, ended_at__isnull=True)
                | Q(
                    end__in=[Ending.OUT.value, Ending.TARGET.value],
                    winner__isnull=False,
                    ended_at__isnull=False,
                )
                | Q(end=Ending.BLOCKED.value, ended_at__isnull=False),
                name="round_ends_whole",
            ),
        ]

    def __str__(self) -> str:
        return f"Round {self.number}"

    def as_dealt(self, rules: Rules) -> Position:
        """The round's position before any move. Raises ValueError if the deal is damaged."""
        hands = self.hands.all()
        deal = Deal(tuple(parse_tiles(hand.dealt) for hand in hands), parse_tiles(self.boneyard))
        deal.check(rules, self.number)
        if self.leader is not None and self.leader not in rules.seats:
            raise ValueError("the leader has no seat")
        banked = tuple(hand.banked for hand in hands)
        start = RoundStart(self.number, banked, self.leader, self.rounds_won)
        return Position.dealt(rules, deal, start)

    def positions(self, rules: Rules) -> list[Position]:
        """The position at the deal and after each move. Raises ValueError if rows are damaged."""
        actions = (parse_action(move.action) for move in self.moves.all())
        return list(accumulate(actions, Position.apply, initial=self.as_dealt(rules)))


class Hand(models.Model):
    """A seat's tiles in one round, as dealt and as left at the end."""

    round = models.ForeignKey(Round, models.CASCADE, related_name="hands", db_index=False)
    seat = models.PositiveSmallIntegerField()
    banked = models.IntegerField(help_text="The seat's score before the round.")
    dealt = models.TextField()
    left = models.TextField(blank=True, help_text="The tiles held when the round ended.")

    class Meta:
        ordering = ["seat"]
        constraints = [
            models.UniqueConstraint(fields=["round", "seat"], name="hand_once"),
            models.CheckConstraint(condition=Q(seat__lt=MOST_SEATS), name="hand_seat"),
        ]

    def __str__(self) -> str:
        return f"Hand of seat {self.seat}"


class Move(models.Model):
    round = models.ForeignKey(Round, models.CASCADE, related_name="moves", db_index=False)
    number = models.PositiveSmallIntegerField(help_text="From 1 in each round.")
    seat = models.PositiveSmallIntegerField()
    action = models.CharField(max_length=24)
    chooser = models.CharField(max_length=8, choices=Chooser)
    made_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["number"]
        constraints = [
            models.UniqueConstraint(fields=["round", "number"], name="move_number_once"),
            models.CheckConstraint(condition=Q(seat__lt=MOST_SEATS), name="move_seat"),
            models.CheckConstraint(condition=Q(chooser__in=Chooser.values), name="move_chooser"),
        ]

    def __str__(self) -> str:
        return self.action


class Score(models.Model):
    """What a seat's side scored in a finished round."""

    round = models.ForeignKey(Round, models.CASCADE, related_name="scores", db_index=False)
    seat = models.PositiveSmallIntegerField()
    points = models.SmallIntegerField()
    by_reason = models.JSONField(help_text="The points, by their reason.")
    total = models.IntegerField()

    class Meta:
        ordering = ["seat"]
        constraints = [
            models.UniqueConstraint(fields=["round", "seat"], name="score_once"),
            models.CheckConstraint(condition=Q(seat__lt=MOST_SEATS), name="score_seat"),
        ]

    def __str__(self) -> str:
        return f"{self.points} to seat {self.seat}"
