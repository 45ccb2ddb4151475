"""Opening a room, and moving it on from one round and one game to the next."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any, NamedTuple
from uuid import UUID

from django.db.models import F, Max, QuerySet
from django.utils import timezone

from games import snapshots
from games.engine import Deal, Rules, RulesError
from games.history.live_games import MOST_OVER_DAYS, games_over_days
from games.models import Game, Level, Member, Pace, Room, Status
from games.models.names import distinct
from games.snapshots import RoomFacts, Snapshot

from . import endings, game_results, key_offers, rounds, seating
from .changes import Change, changing, writing
from .codes import unused_codes
from .online import takeovers
from .people import players
from .refusals import Refusal, require


class SeatSpec(NamedTuple):
    """A seat of a new room: a bot's if it has a level, and otherwise the creator's."""

    name: str = ""
    level: str = ""


def open_room(
    player_id: int,
    mode: str,
    rules: Rules,
    seat_specs: Sequence[SeatSpec],
    pace: str = Pace.NORMAL,
    timer: int = 0,
    form_key: UUID | None = None,
    occasion: str = "",
    tiles: Deal | None = None,
    days: int = 0,
) -> Snapshot:
    """Make a room. An online one waits in its lobby; the others are dealt, with `tiles` if given.

    A player who sends the same `form_key` again gets the room that it made.
    """
    with writing():
        if form_key and (code := _opened_with(form_key, player_id)):
            return snapshots.load(code)
        room = Room.objects.create(
            code=unused_codes(1)[0],
            mode=mode,
            occasion=occasion,
            pace=pace,
            timer=timer,
            days=days,
            host_id=player_id,
            form_key=form_key,
        )
        _create_game(room.pk, 1, rules, _holders(player_id, seat_specs))
        with changing(room.code) as change:
            if change.room.online:
                welcome(change.room, player_id)
                Member.objects.create(room=room, player_id=player_id, name=seat_specs[0].name)
                change.wrote()
            else:
                begin(change, tiles)
    return change.snapshot


def start(code: str, player_id: int | None, version: int | None = None) -> Snapshot:
    """Start the game that the host saw at this version. Once it is in play, this does nothing."""
    with changing(code) as change:
        require(change.room.is_host(player_id), Refusal.NOT_HOST)
        require(change.room.playing or not change.room.is_stale(version), Refusal.STALE)
        if change.room.over:
            open_rematch(change)
        if change.room.in_lobby:
            begin(change)
    return change.snapshot


def ready(code: str, player_id: int | None, version: int | None, level: str = "") -> Snapshot:
    """Ask for the next round, or after the last for a rematch. A repeat does nothing.

    With a `level`, the rematch is against bots of that level.
    """
    with changing(code) as change:
        room, position = change.room, change.snapshot.position
        seat = seating.seat_of(room, player_id)
        require(version is not None, Refusal.MALFORMED)
        between = room.over or bool(position and position.outcome)
        if between and version is not None and version >= room.moved_version:
            require(room.policy.rematch or not room.over, Refusal.NO_REMATCH)
            may_change = room.over and room.may_change_level and level in Level.values
            require(may_change or not level, Refusal.MALFORMED)
            if room.online and not room.member(player_id):  # They left, and thought better of it.
                assert player_id is not None
                Member.objects.create(room_id=room.id, player_id=player_id, name=seat.name)
                change.wrote()
            if room.online and not seat.ready:
                seating.set_stand_in(change, seat, False)
                change.update_seat(seat, ready=True)
            if not (room.online and change.room.unready) or (room.over and room.is_host(player_id)):
                go_on(change, level)
    return change.snapshot


def give_up(code: str, player_id: int | None, index: int | None = None) -> Snapshot:
    """Give up the player's seat; on a shared device, the one at `index`."""
    with changing(code) as change:
        room = change.room
        # Still by its index when one person is left, or a repeat would give up their seat too.
        by_index = room.covers or (room.policy.shared_screen and index is not None)
        seat = seating.seat_at(room, index) if by_index else seating.seat_of(room, player_id)
        require(seat in room.seats_of(player_id), Refusal.NO_SEAT)
        require(room.playing, Refusal.NOT_IN_PLAY)
        seating.give_up(change, seat)
    return change.snapshot


def set_pace(player_id: int, pace: str) -> None:
    """Set the pace of every room that the player hosts, since any of them may be played again.

    There can be thousands, so it is one statement. Nothing on a table shows its pace, so nothing
    is announced, and the new version is only for the copies that processes keep.
    """
    with writing():
        hosted = Room.objects.filter(host=player_id).exclude(pace=pace)
        hosted.update(pace=pace, version=F("version") + 1)


def delete(rooms: QuerySet[Room]) -> None:
    """Delete rooms and their games without reading them, so that a damaged one goes too."""
    with writing():
        # Locked first, so that no change adds a row to a game that is half gone.
        ids = list(rooms.values_list("pk", flat=True))
        locked = Room.objects.filter(pk__in=ids)
        list(locked.select_for_update().order_by("pk").values("pk"))
        locked.delete()


def begin(change: Change, tiles: Deal | None = None) -> None:
    """Start the game that is in its lobby, and deal its first round."""
    require(change.room.rules.known, Refusal.DAMAGED)
    seating.name_bots(change)
    change.update_game(status=Status.PLAYING, started_at=timezone.now())
    seating.note(change, seating.Kind.SAT, *change.room.rules.seats)
    game_results.store(change.room.game_id)
    rounds.deal(change, tiles)


def begin_if_full(change: Change) -> None:
    """Start a game over days once it has all its people, since its host may be asleep."""
    room, expected = change.room, change.room.feature.expected
    is_full = len(room.people) == len(room.seats) or (
        expected and all(map(room.seats_of, expected))
    )
    if room.policy.over_days and room.in_lobby and is_full:
        begin(change)


def welcome(room: RoomFacts, player_id: int) -> None:
    """Prepare for a new member. Raises Refused if it would be one game over days too many."""
    if room.policy.over_days:
        others = games_over_days(player_id).exclude(room=room.id)
        require(others.count() < MOST_OVER_DAYS, Refusal.TOO_MANY_GAMES)
        key_offers.offer_if_first_of_its_kind(room, player_id)


def go_on(change: Change, level: str = "") -> None:
    """Deal the next round, or after the last open a rematch, which starts at once if offline."""
    if not change.room.over:
        if not endings.end_if_time_is_up(change):
            takeovers.keep_promises(change)
            rounds.deal(change)
        return
    open_rematch(change)
    if level:
        for seat in change.room.opponents_of(change.room.people[0]):
            seating.set_level(change, seat, level)
    if not change.room.online:
        begin(change)


def open_rematch(change: Change) -> None:
    """Open the room's next game with the same seats, and with more for anyone who is waiting."""
    room = change.room
    require(room.policy.rematch, Refusal.NO_REMATCH)
    require(room.rules.known, Refusal.DAMAGED)
    holders = [seating.holder_of(seat) | {"taken_from_id": None} for seat in room.seats]
    highest = Game.objects.filter(room=room.id).aggregate(number=Max("number"))["number"]
    _create_game(room.id, highest + 1, room.rules, holders)
    # Whoever lost their seat and never came back for it is most likely on another browser now.
    gone = [m.id for m in room.members if room.seat_taken_from(m) and not m.here]
    Member.objects.filter(pk__in=gone).delete()
    Member.objects.filter(room=room.id).update(request_end="")
    change.update_room(setback="")
    change.wrote(moved=True)
    for seat in change.room.seats:
        has_left = not room.member(seat.player_id) if room.online else seat.player_id is None
        if has_left and not seat.level:
            seating.give_to_bot(change, seat)
    takeovers.keep_promises(change)
    Member.objects.filter(room=room.id).update(promised=False)  # A lobby's seats can be moved.
    change.wrote()
    unseated = [member for member in room.in_line if not change.room.seats_of(member.player_id)]
    wanted = len(change.room.people) + len(unseated)
    if (seats := _seats_allowed(room.rules, wanted)) > room.rules.players:
        seating.resize(change, seats)
        change.update_game(players=seats)
    seating.seat_those_waiting(change)
    seating.keep_hosted(change)


def _seats_allowed(rules: Rules, wanted: int) -> int:
    """The most seats, up to `wanted`, that these options allow. Never fewer than there are now."""
    for seats in range(wanted, rules.players, -1):
        with suppress(RulesError):  # Partners need exactly four, and big hands use up the set.
            return Rules.read(seats, rules.options()).players
    return rules.players


def _create_game(room_id: int, number: int, rules: Rules, holders: list[dict[str, Any]]) -> None:
    game = Game.objects.create(room_id=room_id, number=number, **Game.columns_for(rules))
    seating.create_seats(game.pk, holders)


def _holders(player_id: int, seat_specs: Sequence[SeatSpec]) -> list[dict[str, Any]]:
    holders: list[dict[str, Any]] = []
    for name, level in seat_specs:
        name = distinct(name, (holder["name"] for holder in holders))
        holders.append({"name": name, "level": level, "player_id": None if level else player_id})
    return holders


def _opened_with(form_key: UUID, player_id: int) -> str | None:
    players.lock(player_id)
    rooms = Room.objects.filter(host=player_id, form_key=form_key)
    return rooms.values_list("code", flat=True).first()
