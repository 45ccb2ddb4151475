"""Loading a room's snapshot from the database, and caching the latest of each busy room."""

import logging
from collections import Counter
from collections.abc import Sequence
from dataclasses import fields, replace
from itertools import groupby
from typing import Any

from django.db import connection
from django.db.models import Case, F, Max, Model, Q, Value, When

from games.bots import Hint, HintReason
from games.engine import Position, Rules, parse_action
from games.models import (
    Game,
    Member,
    Room,
    Score,
    Seat,
    SeatChange,
    Status,
)
from games.models.games import NEVER_BEGUN

from .copies import Copies
from .facts import (
    Departure,
    MemberFacts,
    RoomFacts,
    RoundFacts,
    RoundScore,
    SeatFacts,
    Wins,
)
from .holders import LEAVING, Holders
from .policy import Policy
from .room_kinds import ROOM_KINDS
from .sight import Snapshot

logger = logging.getLogger(__name__)

ROOMS_KEPT = 400

# Holds only committed snapshots. One is used only after its version has been checked.
_latest = Copies[Snapshot](ROOMS_KEPT)


class RoomDeleted(Room.DoesNotExist):
    """The admin has deleted the room's only game. The row stays a while, to say so."""


def load(code: str) -> Snapshot:
    """The room as it is now. Raises Room.DoesNotExist."""
    snapshot = None
    while True:
        version = version_of(code)
        if snapshot and snapshot.room.version == version:
            remember(snapshot)
            return snapshot
        if known := recall(code, version):
            return known
        # Reading takes several queries, so the version is checked again afterwards.
        snapshot = read(code)


def version_of(code: str, *, lock: bool = False) -> int:
    """The room's version. With `lock`, its row is locked too. Raises Room.DoesNotExist."""
    # A move asks twice. The ORM would take it well past its target in docs/performance.md.
    locking = " FOR UPDATE" if lock and connection.features.has_select_for_update else ""
    with connection.cursor() as cursor:
        cursor.execute(f"SELECT version FROM games_room WHERE code = %s{locking}", [code])
        for (version,) in cursor.fetchall():
            return int(version)
    raise Room.DoesNotExist


def recall(code: str, version: int) -> Snapshot | None:
    """This process's cached snapshot of the room, if it is of this version."""
    snapshot = _latest.get(code)
    return snapshot if snapshot and snapshot.room.version == version else None


def remember(snapshot: Snapshot) -> None:
    _latest.keep(snapshot.room.code, snapshot)


def read(code: str) -> Snapshot:
    """Read the room's rows. They agree with each other only while the room is locked."""
    games = Game.objects.filter(room__code=code).select_related("room").order_by("-number")
    game = games.first()
    if game and game.status == Status.STOPPED:
        # A rematch that was stopped in its lobby leaves the room at the game before.
        game = games.exclude(NEVER_BEGUN).first() or game
    if game is None:
        raise RoomDeleted if Room.objects.filter(code=code).exists() else Room.DoesNotExist
    room, kind = game.room, ROOM_KINDS[game.room.occasion]
    rows = Member.objects.filter(room=room).order_by("id").values_list(*field_names(MemberFacts))
    members = tuple(MemberFacts(*row) for row in rows)
    rules, policy = game.rules, kind.policy(room.mode)
    seats = _read_seats(game, policy)
    round_, position = _read_round(game, rules, policy)
    may_have_left = game.status == Status.GIVEN_UP or any(seat.level for seat in seats)
    if round_ and (policy.online or (may_have_left and policy.shared_screen)):
        round_ = _with_departures(game, round_)
    facts = RoomFacts(
        **copied(room, RoomFacts),
        game_id=game.pk,
        game_number=game.number,
        status=game.status,
        assisted=game.assisted,
        rules=rules,
        seats=seats,
        members=members,
        round=round_,
        policy=policy,
        feature=kind.read_facts(room.pk),
    )
    if policy.rematch and (facts.over or (facts.in_lobby and game.number > 1)):
        facts = replace(facts, wins=_read_wins(room, members), last_played=last_played_before(game))
    if facts.over:
        facts = replace(facts, round_scores=_read_round_scores(game))
    if facts.over or policy.over_days:
        offered = game.key_offers.filter(player__key=None).values_list("player", flat=True)
        facts = replace(facts, offered_key=frozenset(offered))
    return Snapshot(facts, position, _read_hint(room.hint))


def field_names(facts: Any) -> list[str]:
    """A dataclass's field names, which match the columns that it is read from."""
    return [field.name for field in fields(facts)]


def copied(row: Model, facts: Any) -> dict[str, Any]:
    """The row's value for each of a dataclass's fields that is one of its columns."""
    return {name: vars(row)[name] for name in field_names(facts) if name in vars(row)}


def _read_seats(game: Game, policy: Policy) -> tuple[SeatFacts, ...]:
    # On a shared screen one player holds every seat, and theirs is the one with their name.
    own = Q(name=F("player__name")) & ~Q(name="") if policy.shared_screen else ~Q(player=None)
    seats = game.seats.annotate(face=Case(When(own, then="player__face"), default=Value("")))
    return tuple(SeatFacts(*row) for row in seats.values_list(*field_names(SeatFacts)))


def _with_departures(game: Game, round_: RoundFacts) -> RoundFacts:
    changes = SeatChange.objects.filter(
        seat__game=game, round=round_.number, kind__in=LEAVING, level=""
    )
    gave_up: list[Departure] = []
    replaced: list[Departure] = []
    for row in changes.values_list("kind", "seat__index", "name", "moves", "player"):
        (gave_up if row[0] == SeatChange.Kind.GAVE_UP else replaced).append(Departure(*row[1:]))
    return replace(round_, gave_up=tuple(gave_up), replaced=tuple(replaced))


def _read_round(
    game: Game, rules: Rules, policy: Policy
) -> tuple[RoundFacts | None, Position | None]:
    round_ = None if game.status == Status.LOBBY else game.rounds.last()
    if round_ is None:
        return None, None
    moves = list(round_.moves.values_list("action", "chooser"))
    choosers = tuple(chooser for _, chooser in moves)
    ended = round_.ended_at is not None
    facts = RoundFacts(**copied(round_, RoundFacts), ended=ended, choosers=choosers)
    if ended and policy.seats_change_hands:
        facts = replace(facts, finishers=tuple(Holders(game).finishers(round_.number, len(moves))))
    try:
        actions = (parse_action(action) for action, _ in moves)
        return facts, round_.as_dealt(rules).apply_all(actions)
    except ValueError:
        # The error is left out of the log, since it may name a tile in someone's hand.
        logger.error("Round %d of game %d is damaged and cannot be played", round_.number, game.pk)
        return facts, None


def _read_round_scores(game: Game) -> tuple[RoundScore, ...]:
    scores = Score.objects.filter(round__game=game).order_by("round__number", "seat")
    rows = scores.values_list("round", "round__winner", "points", "total")
    return tuple(
        RoundScore(winner, *zip(*(row[2:] for row in its), strict=True))
        for (_, winner), its in groupby(rows, key=lambda row: row[:2])
    )


def _read_hint(stored: dict[str, Any] | None) -> Hint | None:
    if stored is None:
        return None
    # An earlier release may have given a reason that is no longer worded.
    reason = stored["reason"] if stored["reason"] in set(HintReason) else HintReason.BEST_ON_BALANCE
    return Hint(parse_action(stored["action"]), HintReason(reason), stored["values"])


def _read_wins(room: Room, members: Sequence[MemberFacts]) -> tuple[Wins, ...]:
    """Count each person's wins in the room. Members go by their current name, others by name."""
    names: dict[int | None, str] = {member.player_id: member.name for member in members}
    winners = Seat.objects.filter(game__room=room, won=True).values_list("player", "name", "index")
    named = ((names.get(player, name), index) for player, name, index in winners)
    counts = Counter((name, 0 if name else index) for name, index in named)
    return tuple(Wins(*who, games) for who, games in counts.most_common())


def last_played_before(game: Game) -> int | None:
    """The number of the room's latest earlier game that has a round to replay."""
    earlier = Game.objects.filter(room=game.room, number__lt=game.number)
    found = earlier.filter(rounds__ended_at__isnull=False).aggregate(last=Max("number"))
    return found["last"]  # type: ignore[no-any-return]
