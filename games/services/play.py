"""What a person does with their tiles: move, uncover them, take a move back, take a hint."""

from games.bots import Hint
from games.engine import IllegalAction, MalformedAction, Stuck, View, parse_action
from games.models import Chooser
from games.snapshots import SeatFacts, Snapshot
from games.snapshots.sight import undo_point

from . import game_results, rounds, seating
from .changes import Change, changing
from .refusals import Refusal, Refused, require


def act(
    code: str,
    player_id: int | None,
    version: int | None,
    text: str,
    *,
    draw_all: bool = False,
    unattended: bool = False,
) -> Snapshot:
    """Make the move written in `text`, or with `draw_all` draw for as long as the seat must.

    A draw or pass that the page makes `unattended` is no sign that the player is there.
    """
    with changing(code) as change:
        seat = _seat_to_act(change.snapshot, player_id, version)
        try:
            action = Stuck.DRAW if draw_all else parse_action(text)
            if action is not Stuck.PASS:
                _note_shown(change, seat)
            if not (unattended and isinstance(action, Stuck)):
                seating.set_stand_in(change, seat, False)
            rounds.move(change, action, Chooser.PERSON)
        except MalformedAction as error:
            raise Refused(Refusal.MALFORMED) from error
        except IllegalAction as error:
            raise Refused(Refusal[error.fault.name]) from error
        must_draw = seat.index, (Stuck.DRAW,)
        while draw_all and (change.position.turn, change.position.legal) == must_draw:
            rounds.move(change, Stuck.DRAW, Chooser.PERSON)
    return change.snapshot


def reveal(code: str, player_id: int | None, version: int | None) -> Snapshot:
    with changing(code) as change:
        _note_shown(change, _seat_to_act(change.snapshot, player_id, version))
    return change.snapshot


def undo(code: str, player_id: int | None, version: int | None) -> Snapshot:
    """Take back the last tile that a person laid, and all that followed it."""
    with changing(code) as change:
        room = change.room
        seating.seat_of(room, player_id)
        require(room.policy.help, Refusal.NO_HELP)
        require(version is not None, Refusal.MALFORMED)
        view = change.position.view(None)
        require(not room.is_stale(version, bots_count=False), Refusal.STALE)
        kept = undo_point(room, view)
        if kept is None:
            raise Refused(Refusal.NOTHING_TO_UNDO)
        rounds.undo_to(change, kept)
        _note_help(change)
    return change.snapshot


def view_for_hint(snapshot: Snapshot, player_id: int | None, version: int | None) -> View:
    """The view that the coach needs for a hint. Raises Refused if this player may not ask."""
    seating.seat_of(snapshot.room, player_id)
    require(snapshot.room.policy.help, Refusal.NO_HELP)
    seat = _seat_to_act(snapshot, player_id, version)
    assert snapshot.position
    return snapshot.position.view(seat.index)


def give_hint(code: str, player_id: int | None, version: int | None, hint: Hint) -> Snapshot:
    with changing(code) as change:
        _note_shown(change, _seat_to_act(change.snapshot, player_id, version))
        if change.snapshot.hint is None:
            _note_help(change)
            change.update_room(hint={**hint._asdict(), "action": str(hint.action)})
    return change.snapshot


def _seat_to_act(snapshot: Snapshot, player_id: int | None, version: int | None) -> SeatFacts:
    seating.seat_of(snapshot.room, player_id)
    require(not snapshot.room.is_stale(version), Refusal.STALE)
    seat = snapshot.seat_to_act
    if seat is None:
        raise Refused(Refusal.NOT_IN_PLAY)
    require(seat.player_id == player_id, Refusal.NOT_YOUR_TURN)
    require(not seat.sits_out, Refusal.HAND_KNOWN)  # Or refusals would tell what it holds.
    require(version is not None, Refusal.MALFORMED)
    return seat


def _note_shown(change: Change, seat: SeatFacts) -> None:
    """Record that a shared device has shown this seat's tiles, so that undo stops here."""
    round_ = change.room.round
    if change.room.covers and round_ and round_.shown_seat != seat.index:
        change.update_round(shown_seat=seat.index, undo_floor=len(round_.choosers))


def _note_help(change: Change) -> None:
    """Count the game among those with a hint or an undo."""
    room = change.room
    if not room.assisted:
        change.update_game(assisted=True)
        game_results.store(room.game_id)
