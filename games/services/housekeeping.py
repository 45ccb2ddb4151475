"""Delete what is unused or has expired, and games past DOMINOES_KEEP_DAYS."""

from collections.abc import Callable, Iterator
from datetime import datetime, timedelta
from functools import partial, reduce
from operator import or_

from django.conf import settings
from django.contrib.sessions.models import Session
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils import timezone

from games.models import Game, Member, Player, Room, Status
from games.snapshots.room_kinds import ROOM_KINDS, occasion_over_days

from . import endings
from .changes import changing, skip_if_damaged, writing
from .online import members
from .people import ownership
from .people.own_rooms import ever_seated
from .people.ownership import Chore

UNUSED = timedelta(days=7)
PLAYERS_AT_ONCE = 200


def chores() -> Iterator[list[Chore]]:
    """Yield lists of chores, each a short transaction. Run one list before asking for the next."""
    now = timezone.now()
    if settings.KEEP_DAYS:
        oldest = now - timedelta(days=settings.KEEP_DAYS)
        kept = [name for name, kind in ROOM_KINDS.items() if kind.kept_by_its_feature]
        yield _for_rooms(_delete_room, _idle_rooms(oldest).exclude(occasion__in=kept), oldest)
        yield _for_rooms(_delete_old_games, Room.objects.filter(_has(_old_games(oldest))), oldest)
    for holdings in ownership.every_kind():
        yield from holdings.chores(now)
    since = now - UNUSED
    yield _for_rooms(_delete_room, _idle_rooms(since).filter(games=None), since)
    yield _for_rooms(_clear_lobby, _idle_lobbies(since), since)
    yield _for_rooms(_clear_onlookers, Room.objects.filter(_has(_gone_onlookers(since))), since)
    ids = list(_unused_players(since).values_list("pk", flat=True))
    yield [
        partial(_delete_players, ids[start : start + PLAYERS_AT_ONCE], since)
        for start in range(0, len(ids), PLAYERS_AT_ONCE)
    ]
    yield [partial(_delete_old_sessions, now)]


def _for_rooms(
    clear: Callable[[str, datetime], None], rooms: QuerySet[Room], since: datetime
) -> list[Chore]:
    def chore(code: str) -> None:
        with skip_if_damaged(code):
            clear(code, since)

    return [partial(chore, code) for code in rooms.values_list("code", flat=True)]


def _has(rows: QuerySet[Game] | QuerySet[Member]) -> Exists:
    return Exists(rows.filter(room=OuterRef("pk")))


def _idle_rooms(since: datetime) -> QuerySet[Room]:
    """The rooms that nobody has used since then, and in which no deadline is running."""
    visited = _has(Member.objects.filter(seen_at__gte=since))
    awaited = Q(occasion=occasion_over_days(), due_at__isnull=False)
    return Room.objects.filter(~visited, ~awaited, changed_at__lt=since)


def _idle_lobbies(since: datetime) -> QuerySet[Room]:
    return _idle_rooms(since).filter(_has(Game.objects.filter(status=Status.LOBBY)))


def _old_games(oldest: datetime) -> QuerySet[Game]:
    """Games that ended before `oldest`, apart from each room's latest, which goes with its room."""
    later = Game.objects.filter(room=OuterRef("room"), number__gt=OuterRef("number"))
    return Game.objects.filter(Exists(later), ended_at__lt=oldest)


def _gone_onlookers(since: datetime) -> QuerySet[Member]:
    return Member.objects.filter(~ever_seated("player"), seen_at__lt=since)


def _unused_players(since: datetime) -> QuerySet[Player]:
    spared = reduce(or_, (Q(each.keeps_player(since)) for each in ownership.every_kind()))
    return Player.objects.filter(~spared, created_at__lt=since)


def _delete_room(code: str, since: datetime) -> None:
    # Locked without being read, so that a damaged room goes too.
    with writing():
        if Room.objects.select_for_update().filter(code=code).first():
            _idle_rooms(since).filter(code=code).delete()


def _delete_old_games(code: str, oldest: datetime) -> None:
    with changing(code) as change:
        _old_games(oldest).filter(room=change.room.id).delete()
        change.wrote()


def _clear_lobby(code: str, since: datetime) -> None:
    with changing(code) as change:
        room = change.room
        if not _idle_lobbies(since).filter(pk=room.id).exists():
            return
        if not Game.objects.filter(room=room.id).exclude(pk=room.game_id).exists():
            Room.objects.filter(pk=room.id).delete()
            return
        Game.objects.filter(pk=room.game_id).delete()
        endings.back_to_last_game(change)


def _clear_onlookers(code: str, since: datetime) -> None:
    with changing(code) as change:
        gone = _gone_onlookers(since).filter(room=change.room.id)
        for player_id in list(gone.values_list("player", flat=True)):
            # Otherwise `depart` would keep their row.
            change.update_member(player_id, removed=False)
            members.depart(change, player_id)


def _delete_players(ids: list[int], since: datetime) -> None:
    with writing():
        # Asked again under the lock, since one of them may have just sat down.
        locked = list(Player.objects.select_for_update().filter(pk__in=ids).order_by("pk"))
        _unused_players(since).filter(pk__in=[player.pk for player in locked]).delete()


def _delete_old_sessions(now: datetime) -> None:
    with writing():
        Session.objects.filter(expire_date__lt=now).delete()
