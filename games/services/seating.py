"""Putting people and bots into seats and out of them, within a change."""

from typing import Any

from games.engine.sides import Side, best_side
from games.models import Level, Member, Seat, SeatChange, Status
from games.models.names import bot_name, distinct, is_cast_name
from games.snapshots import MemberFacts, RoomFacts, SeatFacts

from . import game_results
from .changes import FRESH_SEAT, Change
from .endings import end_game
from .refusals import Refusal, Refused, require

Kind = SeatChange.Kind

NOT_ASKING = {"asks_for": None, "promised": False}


def seat_of(room: RoomFacts, player_id: int | None) -> SeatFacts:
    if seats := room.seats_of(player_id):
        return seats[0]
    raise Refused(Refusal.NO_SEAT)


def seat_at(room: RoomFacts, index: int | None) -> SeatFacts:
    if index is None or index not in range(len(room.seats)):
        raise Refused(Refusal.MALFORMED)
    return room.seats[index]


def seats_given_up(room: RoomFacts) -> set[int]:
    changes = SeatChange.objects.filter(seat__game=room.game_id, kind=SeatChange.Kind.GAVE_UP)
    return set(changes.values_list("seat__index", flat=True))


def names_in(room: RoomFacts, *, apart_from: int | None = None) -> list[str]:
    """The names in use, apart from one player's."""
    holders: list[SeatFacts | MemberFacts] = [*room.occupied, *room.waiting]
    return [each.name for each in holders if apart_from is None or each.player_id != apart_from]


def name_bots(change: Change) -> None:
    """Give a lobby's bots names that nobody in it has. Those that have one choose first."""
    taken = names_in(change.room)
    for seat in sorted(change.room.seats, key=lambda seat: not seat.name):
        if seat.player_id is None:
            keeps = seat.name and distinct(seat.name, taken) == seat.name
            taken.append(seat.name if keeps else bot_name(seat.level, taken))
            change.update_seat(seat, name=taken[-1])


def set_level(change: Change, seat: SeatFacts, level: str) -> None:
    """Change the level of a lobby's bot. Unless a person named it, one of that cast takes over."""
    recast = level != seat.level and is_cast_name(seat.name, seat.level)
    change.update_seat(seat, level=level, name="" if recast else seat.name)


def note(change: Change, kind: Kind, *indexes: int) -> None:
    """Record a SeatChange for each of these seats, naming its current holder."""
    room = change.room
    if room.playing:
        SeatChange.objects.bulk_create(_seat_change(room, kind, index) for index in indexes)


def give_to_member(
    change: Change, seat: SeatFacts, member: MemberFacts, *, with_tiles: bool = False
) -> None:
    """Seat a member. If another person knows the hand, the computer plays it out for them, unseen.

    `with_tiles` shows it all the same: for the same person, or in place of one who never looked.
    """
    sits_out = not with_tiles and change.room.hand_is_known(seat, apart_from=member.player_id)
    others = change.room.occupied
    name = distinct(member.name, (other.name for other in others if other.index != seat.index))
    _hand_over(change, seat, Kind.REPLACED, player=member.player_id, name=name, level="")
    if sits_out:
        note(change, Kind.STAND_IN, seat.index)
        change.update_seat(seat, stand_in=True, sits_out=True)
    change.update_member(member.player_id, name=name, declined=False, request_end="", **NOT_ASKING)
    keep_hosted(change)


def give_to_bot(change: Change, seat: SeatFacts, why: Kind = Kind.GAVE_UP) -> None:
    # One who has had a seat earlier is still on the score sheet.
    earlier = SeatChange.objects.filter(seat__game=change.room.game_id)
    name = bot_name(Level.MEDIUM, [*names_in(change.room), *earlier.values_list("name", flat=True)])
    _hand_over(change, seat, why, player=None, name=name, level=Level.MEDIUM)


def vacate(change: Change, seat: SeatFacts) -> None:
    """Take a person out of a seat. A bot takes over, or the game ends if it cannot go on."""
    room = change.room
    if room.playing and ends_without(room, seat):
        rivals = _rivals(room, seat)
        note(change, Kind.GAVE_UP, seat.index)
        merits = room.rules.variant.merits([each.score for each in room.seats])
        end_game(change, Status.GIVEN_UP, best_side(rivals, merits))
    elif not room.over:
        if room.covers:  # The device is in their hands, so the next hand must still be covered.
            change.update_round(shown_seat=seat.index)
        give_to_bot(change, seat)


def ends_without(room: RoomFacts, seat: SeatFacts) -> bool:
    """Whether the game in play would end if this seat's person left it."""
    forfeit = room.policy.forfeits and not _has_partner(room, seat)
    return len(room.people) == 1 or (forfeit and len(_rivals(room, seat)) == 1)


def give_up(change: Change, seat: SeatFacts) -> None:
    """Have a person give up the game in play. If it goes on, they leave the room."""
    vacate(change, seat)
    if change.room.online and not change.room.over:
        remove_member(change, seat.player_id)


def give_up_win(change: Change, seat: SeatFacts) -> None:
    """Take away a win by forfeit, by recording that the winner gave up too."""
    _seat_change(change.room, Kind.GAVE_UP, seat.index).save()
    partner_won = any(each.won and each.index != seat.index for each in change.room.people)
    for loser in [seat] if partner_won else change.room.winners:
        change.update_seat(loser, won=False)
    game_results.store(change.room.game_id)


def remove_member(change: Change, player_id: int | None) -> None:
    """Delete the player's membership, then refill a lobby's seats and choose a host."""
    Member.objects.filter(room=change.room.id, player=player_id, removed=False).delete()
    change.wrote()
    if change.room.in_lobby:
        seat_those_waiting(change)
    keep_hosted(change)


def set_stand_in(change: Change, seat: SeatFacts, standing_in: bool) -> None:
    require(standing_in or not seat.sits_out, Refusal.HAND_KNOWN)
    if seat.stand_in != standing_in:
        note(change, Kind.STAND_IN if standing_in else Kind.BACK, seat.index)
    if seat.stand_in != standing_in or seat.missed_turns or seat.attention:
        change.update_seat(seat, stand_in=standing_in, missed_turns=0, attention=0)


def end_sitting_out(change: Change) -> None:
    """Once a round has ended, give their seats back to those who could not be shown its hands."""
    for seat in change.room.seats:
        if seat.sits_out:
            note(change, Kind.BACK, seat.index)
            change.update_seat(seat, stand_in=False, sits_out=False)


def resize(change: Change, players: int) -> None:
    """Give a lobby this many seats, keeping its people in their order."""
    seats = list(change.room.seats)
    while len(seats) > players:
        seats.remove([seat for seat in seats if seat.player_id is None][-1])
    holders = [holder_of(seat) for seat in seats]
    holders += [{"level": Level.MEDIUM}] * (players - len(holders))
    Seat.objects.filter(game=change.room.game_id).delete()
    create_seats(change.room.game_id, holders)
    change.wrote()


def seat_those_waiting(change: Change) -> None:
    """Fill a lobby's open seats, first come first served."""
    room = change.room
    open_seats = [seat for seat in room.seats if seat.player_id is None]
    for member in room.in_line[: len(open_seats)]:
        own = room.feature.expected.get(member.player_id)
        seat = next((seat for seat in open_seats if seat.index == own), open_seats[0])
        open_seats.remove(seat)
        give_to_member(change, seat, member)


def keep_hosted(change: Change) -> None:
    """If the host has left or lost their seat, pick a new one, preferring someone connected."""
    room = change.room
    seated = [member for member in room.members if room.seats_of(member.player_id)]
    if room.policy.hosting and not any(room.is_host(member.player_id) for member in seated):
        heir = min(seated or room.waiting, key=lambda member: member.presence, default=None)
        change.update_room(host=heir.player_id if heir else None)


def holder_of(seat: SeatFacts) -> dict[str, Any]:
    return {name: getattr(seat, name) for name in ("name", "player_id", "level", "taken_from_id")}


def create_seats(game_id: int, holders: list[dict[str, Any]]) -> None:
    Seat.objects.bulk_create(
        Seat(game_id=game_id, index=index, **holder) for index, holder in enumerate(holders)
    )


def _seat_change(room: RoomFacts, kind: Kind, index: int) -> SeatChange:
    seat = room.seats[index]
    return SeatChange(
        seat_id=seat.id,
        kind=kind,
        player_id=seat.player_id,
        name=seat.name,
        level=seat.level,
        round=room.round.number if room.round else 0,
        moves=len(room.round.choosers) if room.round else 0,
        score=seat.score,
    )


def _rivals(room: RoomFacts, seat: SeatFacts) -> list[Side]:
    """The other sides that can still win."""
    gone = seats_given_up(room) if room.policy.forfeits and room.playing else set()
    return [side for side in room.rules.sides if seat.index not in side and not gone >= set(side)]


def _has_partner(room: RoomFacts, seat: SeatFacts) -> bool:
    """Whether a person would be left to play for the seat's side."""
    return room.rules.partner_of(seat.index) in [other.index for other in room.people]


def _hand_over(change: Change, seat: SeatFacts, why: Kind, **holder: Any) -> None:
    note(change, why, seat.index)
    change.update_seat(seat, **holder, **FRESH_SEAT)
    note(change, Kind.TOOK_OVER, seat.index)
    if change.room.playing:
        game_results.store(change.room.game_id)
