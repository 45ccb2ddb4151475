"""A game's score sheet: who sat where, and what each round has scored. It holds no tiles."""

from collections.abc import Mapping
from typing import NamedTuple

from django.db.models import QuerySet

from games.models import Game, Round

from .holders import Holders


class SideScore(NamedTuple):
    points: int
    total: int
    won: bool = False
    by_reason: Mapping[str, int] = {}


class SheetRow(NamedTuple):
    number: int
    fingerprint: str
    finished: bool
    sides: list[SideScore]


def with_score_sheets(games: QuerySet[Game]) -> QuerySet[Game]:
    """The games with all that a ScoreSheet reads, in a fixed number of queries."""
    return games.select_related("room").prefetch_related("seats__changes", "rounds__scores")


class ScoreSheet:
    def __init__(self, game: Game) -> None:
        self.game, self.rules, self.holders = game, game.rules, Holders(game)
        self.first_seats = [self.holders.seats[side[0]] for side in self.rules.sides]
        self.rows: list[SheetRow] = []
        for round_ in game.rounds.all():
            sides = self._scored(round_) if round_.ended_at else self._scored_so_far()
            self.rows.append(
                SheetRow(round_.number, round_.fingerprint, bool(round_.ended_at), sides)
            )

    @classmethod
    def of(cls, game_id: int) -> "ScoreSheet":
        return cls(with_score_sheets(Game.objects.all()).get(pk=game_id))

    @property
    def finished_rounds(self) -> list[int]:
        return [row.number for row in self.rows if row.finished]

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
