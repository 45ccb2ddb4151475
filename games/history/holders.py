"""Who held each seat of a game, at any move."""

from dataclasses import dataclass

from games.models import Game, SeatChange

SITTING = (SeatChange.Kind.SAT, SeatChange.Kind.TOOK_OVER)
LEAVING = (SeatChange.Kind.GAVE_UP, SeatChange.Kind.REPLACED)


@dataclass(frozen=True)
class Holder:
    index: int  # Of the seat.
    name: str
    level: str

    @classmethod
    def of(cls, change: SeatChange) -> "Holder":
        return cls(change.seat.index, change.name, change.level)


class Holders:
    """Reads the game's `seats__changes`, which are best prefetched."""

    def __init__(self, game: Game) -> None:
        self.seats = list(game.seats.all())
        changes = (change for seat in self.seats for change in seat.changes.all())
        self.changes = sorted(changes, key=lambda change: change.pk)

    def final(self) -> list[Holder]:
        return [Holder(seat.index, seat.name, seat.level) for seat in self.seats]

    def at(self, round_number: int, moves: int) -> list[Holder]:
        """When the round had this many moves: so, whoever made the next."""
        holders = self.final()
        for change in self.changes:
            if change.kind in SITTING and (change.round, change.moves) <= (round_number, moves):
                holders[change.seat.index] = Holder.of(change)
        return holders
