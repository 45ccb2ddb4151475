"""A stored review, read back by who made each choice; and a player's accuracy over time."""

from dataclasses import dataclass, field
from datetime import datetime
from typing import NamedTuple

from games.history.results import results_of
from games.models import Accuracy, Category, Review, ReviewedChoice
from games.snapshots.holders import SITTING, Holder, Holders

from .analysis import Choice, Gap, Grade, accuracy

LATEST = 30


@dataclass
class Participant:
    """Someone who held a seat, with the choices that they made for themselves."""

    number: int  # The seat's own for those who began the game, and then in order of arrival.
    holder: Holder
    sitting_id: int
    choices: list[Choice] = field(default_factory=list)

    @property
    def accuracy(self) -> float | None:
        return accuracy(self.choices)

    def count(self, grade: Grade) -> int:
        return sum(choice.gap.grade is grade for choice in self.choices)


class StoredReview:
    """A review's rows, with its choices grouped by who made them."""

    def __init__(self, review: Review, holders: Holders) -> None:
        self.round_ends: list[list[float]] = review.round_ends
        self.choices: list[Choice] = []
        by_holder: dict[Holder, Participant] = {}
        for change in holders.changes:
            if change.kind in SITTING and (holder := Holder.of(change)) not in by_holder:
                by_holder[holder] = Participant(len(by_holder), holder, change.pk)
        self.participants = list(by_holder.values())
        for row in review.choices.all():
            self.choices.append(choice := _as_choice(row))
            if row.by_holder:
                by_holder[holders.at(row.round, row.action - 1)[row.seat]].choices.append(choice)

    def played_by(self, player_id: int | None) -> list[Participant]:
        return [p for p in self.participants if player_id and p.holder.player_id == player_id]


def _as_choice(row: ReviewedChoice) -> Choice:
    gaps = {action: Gap(*gap) for action, gap in row.gaps}
    return Choice(row.round, row.action, row.seat, row.played, row.chance, Gap(*row.gap), gaps)


class PastAccuracy(NamedTuple):
    percent: float
    at: datetime


def accuracies_of(player_id: int, category: Category | None) -> list[PastAccuracy]:
    """The accuracy in each of the player's latest reviewed games, oldest first."""
    rows = Accuracy.objects.filter(sitting__player=player_id)
    if category:
        games = results_of(player_id, category=category).values("game")
        rows = rows.filter(sitting__seat__game__in=games)
    latest = rows.order_by("-sitting").values_list("percent", "sitting__made_at")[:LATEST]
    return [PastAccuracy(*row) for row in latest][::-1]
