"""A game's score sheet: who sat where, and what each round has scored. It holds no tiles."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from django.db.models import Count, Prefetch, QuerySet

from games.engine import Reason
from games.models import Game, Round, SeatChange
from games.snapshots.holders import Holder, Holders


class SideScore(NamedTuple):
    points: int
    total: int
    won: bool = False
    by_reason: Mapping[str, int] = {}


class SheetRow(NamedTuple):
    number: int
    fingerprint: str
    finished: bool
    holders: list[Holder]  # At its end, or its latest move.
    sides: list[SideScore]

    @property
    def wiped(self) -> bool:
        return any(Reason.WIPED in side.by_reason for side in self.sides)


def with_score_sheets(games: QuerySet[Game]) -> QuerySet[Game]:
    """The games with all that a ScoreSheet reads, in a fixed number of queries."""
    rounds = Round.objects.annotate(length=Count("moves")).order_by("number")
    return games.select_related("room").prefetch_related(
        "seats__changes", Prefetch("rounds", rounds), "rounds__scores"
    )


class ScoreSheet:
    def __init__(self, game: Game) -> None:
        self.game, self.rules, self.holders = game, game.rules, Holders(game)
        self.first_seats = [self.holders.seats[side[0]] for side in self.rules.sides]
        self.rows: list[SheetRow] = []
        self._rounds: list[Any] = list(game.rounds.all())  # Each with its `length`.
        for round_ in self._rounds:
            self.rows.append(self._row(round_))

    @classmethod
    def of(cls, game_id: int) -> "ScoreSheet":
        return cls(with_score_sheets(Game.objects.all()).get(pk=game_id))

    @property
    def finished_rounds(self) -> list[int]:
        return [row.number for row in self.rows if row.finished]

    @property
    def lengths(self) -> dict[int, int]:
        """How many moves each round has, by its number."""
        return {round_.number: round_.length for round_ in self._rounds}

    def came_between_rounds(self, change: SeatChange) -> bool:
        ended = (round_ for round_ in self._rounds if round_.ended_at)
        return (change.round, change.moves) in ((each.number, each.length) for each in ended)

    def _row(self, round_: Any) -> SheetRow:
        if not round_.ended_at:
            holders, sides = self.holders.final(), self._scored_so_far()
        else:
            holders = self.holders.finishers(round_.number, round_.length)
            sides = self._scored(round_)
        return SheetRow(round_.number, round_.fingerprint, bool(round_.ended_at), holders, sides)

    def _scored(self, round_: Round) -> list[SideScore]:
        scores = {score.seat: score for score in round_.scores.all()}
        return [
            SideScore(score.points, score.total, round_.winner in side, score.by_reason)
            for side in self.rules.sides
            if (score := scores.get(side[0]))
        ]

    def _scored_so_far(self) -> list[SideScore]:
        before = dict(enumerate(side.total for side in self.rows[-1].sides)) if self.rows else {}
        return [
            SideScore(seat.score - before.get(number, 0), seat.score)
            for number, seat in enumerate(self.first_seats)
        ]
