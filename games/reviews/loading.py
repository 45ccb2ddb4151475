"""A game's stored reviews, read back by who made each choice; and a player's accuracy over time."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import datetime
from typing import NamedTuple

from games.bots import HintReason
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
    review: Review | None = None  # Of their seat, once it has been read.
    choices: list[Choice] = field(default_factory=list)

    @property
    def accuracy(self) -> float | None:
        return accuracy(self.choices)

    def graded(self, grade: Grade) -> list[Choice]:
        return [choice for choice in self.choices if choice.gap.grade is grade]


class GameReview:
    """Everyone who played a game, and the choices of those whose seats' reviews have been read."""

    def __init__(self, holders: Holders) -> None:
        self.choices: list[Choice] = []
        self._holders = holders
        self._by_holder: dict[Holder, Participant] = {}
        for change in holders.changes:
            if change.kind in SITTING and (holder := Holder.of(change)) not in self._by_holder:
                self._by_holder[holder] = Participant(len(self._by_holder), holder, change.pk)
        self.participants = list(self._by_holder.values())

    def read(self, reviews: Iterable[Review], **only: int | None) -> None:
        """Read the reviews' choices, or `only` those with these values in their columns."""
        by_seat = {review.seat: review for review in reviews}
        for each in self.participants:
            each.review = by_seat.get(each.holder.index)
        for row in ReviewedChoice.objects.filter(review__in=by_seat.values(), **only):
            self.choices.append(choice := choice_of(row))
            if row.by_holder:
                holder = self._holders.at(row.round, row.action - 1)[row.seat]
                self._by_holder[holder].choices.append(choice)

    def played_by(self, player_id: int | None) -> list[Participant]:
        return [p for p in self.participants if player_id and p.holder.player_id == player_id]


def choice_of(row: ReviewedChoice) -> Choice:
    gaps = {action: Gap(*gap) for action, gap in row.gaps}
    # An earlier release may have given a reason that is no longer worded.
    reasons = {
        action: (HintReason(reason), values)
        for action, (reason, values) in row.reasons.items()
        if reason in HintReason.__members__.values()
    }
    place = row.round, row.action, row.seat
    return Choice(*place, row.played, row.chance, Gap(*row.gap), gaps, reasons)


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
