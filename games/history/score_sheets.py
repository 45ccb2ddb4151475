"""A game's score sheet: who sat where, and what each finished round scored."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from django.db.models import Prefetch, QuerySet

from games.models import Game, Round, Seat, SeatChange

from .entries import SITTING


@dataclass(frozen=True)
class Holder:
    index: int
    name: str
    level: str


class Row(NamedTuple):
    """A finished round, with one figure a side."""

    round: Round
    points: list[int]
    totals: list[int]


def with_score_sheets(games: QuerySet[Game]) -> QuerySet[Game]:
    """The games with all that a ScoreSheet reads, in a fixed number of queries."""
    finished = Round.objects.filter(ended_at__isnull=False)
    return games.select_related("room").prefetch_related(
        "seats__changes", Prefetch("rounds", finished.prefetch_related("scores"))
    )


@dataclass(frozen=True)
class ScoreSheet:
    game: Game  # Fetched through `with_score_sheets`, which leaves out any unfinished round.

    @cached_property
    def seats(self) -> list[Seat]:
        return list(self.game.seats.all())

    @cached_property
    def changes(self) -> list[SeatChange]:
        changes = (change for seat in self.seats for change in seat.changes.all())
        return sorted(changes, key=lambda change: change.pk)

    @cached_property
    def rows(self) -> list[Row]:
        return [self._row(round_) for round_ in self.game.rounds.all()]

    @property
    def final_holders(self) -> list[Holder]:
        return [Holder(seat.index, seat.name, seat.level) for seat in self.seats]

    def holders(self, round_number: int, moves: int) -> list[Holder]:
        """Who held each seat when the round had this many moves."""
        holders = self.final_holders
        for change in self.changes:
            if change.kind in SITTING and (change.round, change.moves) <= (round_number, moves):
                holders[change.seat.index] = Holder(change.seat.index, change.name, change.level)
        return holders

    def _row(self, round_: Round) -> Row:
        scores = round_.scores.all()[: len(self.game.rules.sides)]
        return Row(round_, [score.points for score in scores], [score.total for score in scores])
