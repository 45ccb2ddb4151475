"""Who held each seat of a game, at any move."""

from dataclasses import dataclass

from django.db.models import prefetch_related_objects

from games.models import Game, SeatChange

SITTING = (SeatChange.Kind.SAT, SeatChange.Kind.TOOK_OVER)
LEAVING = (SeatChange.Kind.GAVE_UP, SeatChange.Kind.REPLACED)


@dataclass(frozen=True)
class Holder:
    """The person or bot who held a seat."""

    index: int  # Of the seat.
    name: str
    level: str
    player_id: int | None = None

    @classmethod
    def of(cls, change: SeatChange) -> "Holder":
        return cls(change.seat.index, change.name, change.level, change.player_id)


class Holders:
    """A game's seat history, for looking up who held each seat at any move."""

    def __init__(self, game: Game) -> None:
        prefetch_related_objects([game], "seats__changes")
        self.seats = list(game.seats.all())
        changes = (change for seat in self.seats for change in seat.changes.all())
        self.changes = sorted(changes, key=lambda change: change.pk)

    def final(self) -> list[Holder]:
        return [Holder(s.index, s.name, s.level, s.player_id) for s in self.seats]

    def had_one_seat(self, player_id: int | None) -> bool:
        """Whether "you" is clear for this player. On a shared device they hold several seats."""
        seats = {change.seat_id for change in self.changes if change.player_id == player_id}
        return player_id is not None and len(seats) == 1

    def at(self, round_number: int, moves: int) -> list[Holder]:
        """Who held each seat after this many moves of the round, and so who made the next move."""
        holders = self.final()
        for change in self.changes:
            if change.kind in SITTING and (change.round, change.moves) <= (round_number, moves):
                holders[change.seat.index] = Holder.of(change)
        return holders

    def finishers(self, round_number: int, moves: int) -> list[Holder]:
        """Who held each seat for the last move of a round that had this many."""
        return self.at(round_number, moves - 1)
