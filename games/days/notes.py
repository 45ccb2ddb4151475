"""Reading the notes of a game, as one seated player may."""

from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple

from games.models import Move, Note, SeatChange
from games.snapshots import Sight


class MoveNumber(NamedTuple):
    round: int
    move: int  # From 1.


@dataclass(frozen=True)
class SeenNote:
    at: MoveNumber
    name: str  # Its author's.
    index: int  # Of their seat.
    text: str
    is_own: bool
    written_at: datetime


def notes_for(sight: Sight) -> list[SeenNote]:
    """The notes that this viewer may read, oldest first. Someone with no seat may read none."""
    room = sight.room
    if not (sight.seat and room.round):
        return []
    latest = MoveNumber(room.round.number, len(room.round.choosers))
    seatings = SeatChange.objects.filter(seat__game=room.game_id, kind=SeatChange.Kind.SAT)
    authors = {row[0]: row[1:] for row in seatings.values_list("player", "name", "seat__index")}
    rows = Note.objects.filter(round__game=room.game_id, author__in=authors).exclude(text="")
    notes = (
        SeenNote(MoveNumber(round_, move), *authors[author], text, author == sight.player_id, when)
        for round_, move, author, text, when in rows.values_list(
            "round__number", "move", "author", "text", "written_at"
        )
    )
    seen = (note for note in notes if note.is_own or note.at <= latest)
    return sorted(seen, key=lambda note: note.at)


def next_move(sight: Sight) -> MoveNumber | None:
    """The move that the viewer is about to choose."""
    round_ = sight.room.round
    if round_ and sight.seat and sight.seat is sight.waits_for:
        return MoveNumber(round_.number, len(round_.choosers) + 1)
    return None


def own_moves(sight: Sight) -> list[MoveNumber]:
    """The moves of the viewer's seat, oldest first."""
    if not sight.seat:
        return []
    moves = Move.objects.filter(round__game=sight.room.game_id, seat=sight.seat.index)
    return sorted(map(MoveNumber._make, moves.values_list("round__number", "number")))
