"""Filters a snapshot down to what one browser may see. No live hand is sent any other way."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property

from games.bots import Hint
from games.engine import Action, Play, Position, Stuck, View
from games.models import Chooser

from .facts import RoomFacts, SeatFacts


@dataclass(frozen=True)
class Sight:
    """The part of a snapshot that one browser may see."""

    room: RoomFacts
    player_id: int | None
    seat: SeatFacts | None  # The seat that this screen belongs to just now.
    view: View | None  # None in the lobby, and if the stored round is damaged.
    covered: bool = False  # The screen waits for `seat` to show their tiles.
    # The seat can only pass. A covered screen shows nothing else about the hand.
    must_pass: bool = False
    hint: Hint | None = None
    awaited: bool = False  # Other people are waiting for the viewer, with no timer running.
    waits_for: SeatFacts | None = None  # As in Snapshot.

    @property
    def to_act(self) -> bool:
        """Whether the viewer can move now."""
        playing = self.room.playing and self.seat and not self.seat.stand_in
        return bool(playing and self.view and self.view.legal)


@dataclass(frozen=True, eq=False)
class Snapshot:
    """A room at one version, with every hand."""

    room: RoomFacts
    position: Position | None
    hint: Hint | None = None

    @property
    def seat_to_act(self) -> SeatFacts | None:
        turn = self.position.turn if self.position and self.room.playing else None
        return None if turn is None else self.room.seats[turn]

    @property
    def ends_at(self) -> datetime | None:
        """When the game will end on its time limit, unless another round is dealt first."""
        room = self.room
        between = (
            room.feature.time_up_at and room.playing and self.position and not self.seat_to_act
        )
        return room.feature.time_up_at if between and room.leaders else None

    @property
    def waits_for(self) -> SeatFacts | None:
        """In a game over days, the person who is to act, unless the clock will move for them."""
        seat = self.seat_to_act
        if not (self.room.policy.over_days and seat and self.position) or seat.computer_plays:
            return None
        return None if is_forced(self.position.legal) else seat

    @property
    def deadline(self) -> datetime | None:
        """In a game over days, when the computer will play the turn that it waits for."""
        return self.room.due_at if self.room.days and self.waits_for else None

    @cached_property
    def awaited(self) -> list[SeatFacts]:
        """The connected seats that keep other people waiting, in a live game with no timer."""
        room = self.room
        is_timed = room.policy.over_days or (room.playing and room.timer)
        if not room.online or len(room.present) < 2 or is_timed:
            return []
        if room.in_lobby:
            seats = room.seats_of(room.host_id)
        elif self.seat_to_act:
            seats = [self.seat_to_act] if room.policy.calling_stand_ins else []
        else:  # After a game, people may sit and talk until one of them wants another.
            wanted = room.playing or any(seat.ready for seat in room.people)
            seats = room.unready if wanted else []
        return [seat for seat in seats if not (seat.computer_plays or room.is_away(seat))]

    def sight(self, player_id: int | None, *, uncovered: bool = False) -> Sight:
        """What this player's browser may be sent. `uncovered` lifts a shared screen's cover."""
        room, position, acting = self.room, self.position, self.seat_to_act
        held = room.seats_of(player_id)
        seat = acting if acting in held else self._next_of(held)
        awaited = seat in self.awaited
        if not position:
            return Sight(room, player_id, seat, None, awaited=awaited)
        its_turn = seat is not None and seat is acting
        covered = room.covers and not (uncovered and its_turn)
        hidden = covered or bool(seat and seat.sits_out)
        return Sight(
            room,
            player_id,
            seat,
            position.view(seat.index if seat and not hidden else None),
            covered=covered and its_turn,
            must_pass=its_turn and (covered or not hidden) and position.legal == (Stuck.PASS,),
            hint=self.hint if its_turn and not hidden else None,
            awaited=awaited,
            waits_for=self.waits_for,
        )

    def _next_of(self, seats: list[SeatFacts]) -> SeatFacts | None:
        turn = self.seat_to_act.index if self.seat_to_act else 0
        return min(seats, key=lambda s: (s.index - turn) % self.room.rules.players, default=None)


def is_forced(legal: Sequence[Action]) -> bool:
    """Whether the only action is one that lays no tile, such as a draw or a pass."""
    return len(legal) == 1 and not isinstance(legal[0], Play)


def undo_point(room: RoomFacts, view: View) -> int | None:
    """How many moves an undo would keep, or None if there is nothing that it may take back."""
    if not room.policy.help or not room.playing or view.outcome or not room.round:
        return None
    for kept in reversed(range(room.round.undo_floor, len(view.events))):
        event = view.events[kept]
        if isinstance(event.action, Play) and room.round.choosers[kept] == Chooser.PERSON:
            return kept if room.seats[event.seat].player_id is not None else None
    return None
