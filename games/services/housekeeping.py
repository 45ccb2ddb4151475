"""Delete what is unused or has expired, and games and nights past DOMINOES_KEEP_DAYS."""

from collections.abc import Callable, Iterator
from datetime import datetime, timedelta
from functools import partial
from typing import Any

from django.conf import settings
from django.contrib.sessions.models import Session
from django.db.models import Exists, OuterRef, QuerySet
from django.utils import timezone

from games.models import (
    DailyTry,
    DeviceLink,
    Entrant,
    Game,
    Member,
    Night,
    Player,
    Room,
    Seat,
    SeatChange,
    Status,
    Table,
)
from games.nights.services import removal as night_removal

from . import endings
from .changes import changing, skip_if_damaged, writing
from .online import members

UNUSED = timedelta(days=7)
UNUSED_NIGHT = timedelta(days=60)  # Its link may be sent out weeks ahead.
PLAYERS_AT_ONCE = 200

Chore = Callable[[], None]


def chores() -> Iterator[list[Chore]]:
    """Yield lists of chores, each a short transaction. Run one list before asking for the next."""
    now = timezone.now()
    if settings.KEEP_DAYS:
        oldest = now - timedelta(days=settings.KEEP_DAYS)
        yield _for_nights(_idle_nights(oldest))
        # A night's games go with it, so that its replays last as long as its standings.
        yield _for_rooms(_delete_room, _idle_rooms(oldest).filter(table=None), oldest)
        yield _for_rooms(_delete_old_games, Room.objects.filter(_has(_old_games(oldest))), oldest)
    yield _for_nights(_idle_nights(now - UNUSED_NIGHT).filter(round=0))
    since = now - UNUSED
    yield _for_rooms(_delete_room, _idle_rooms(since).filter(games=None), since)
    yield _for_rooms(_clear_lobby, _idle_lobbies(since), since)
    yield _for_rooms(_clear_onlookers, Room.objects.filter(_has(_gone_onlookers(since))), since)
    ids = list(_unused_players(since).values_list("pk", flat=True))
    yield [
        partial(_delete_players, ids[start : start + PLAYERS_AT_ONCE], since)
        for start in range(0, len(ids), PLAYERS_AT_ONCE)
    ]
    yield [partial(_delete_expired, now)]


def _for_rooms(
    clear: Callable[[str, datetime], None], rooms: QuerySet[Room], since: datetime
) -> list[Chore]:
    def chore(code: str) -> None:
        with skip_if_damaged(code):
            clear(code, since)

    return [partial(chore, code) for code in rooms.values_list("code", flat=True)]


def _for_nights(nights: QuerySet[Night]) -> list[Chore]:
    ids = nights.values_list("pk", flat=True)
    return [partial(night_removal.delete, nights.filter(pk=pk)) for pk in ids]


def _idle_nights(since: datetime) -> QuerySet[Night]:
    played = Table.objects.filter(night=OuterRef("pk"), room__changed_at__gte=since)
    return Night.objects.filter(~Exists(played), changed_at__lt=since)


def _has(rows: QuerySet[Game] | QuerySet[Member]) -> Exists:
    return Exists(rows.filter(room=OuterRef("pk")))


def _idle_rooms(since: datetime) -> QuerySet[Room]:
    visited = _has(Member.objects.filter(seen_at__gte=since))
    return Room.objects.filter(~visited, changed_at__lt=since)


def _idle_lobbies(since: datetime) -> QuerySet[Room]:
    return _idle_rooms(since).filter(_has(Game.objects.filter(status=Status.LOBBY)))


def _old_games(oldest: datetime) -> QuerySet[Game]:
    """Games that ended before `oldest`, apart from each room's latest, which goes with its room."""
    later = Game.objects.filter(room=OuterRef("room"), number__gt=OuterRef("number"))
    return Game.objects.filter(Exists(later), ended_at__lt=oldest)


def _never_seated(player: str) -> list[Any]:
    return [~Exists(model.objects.filter(player=OuterRef(player))) for model in (Seat, SeatChange)]


def _gone_onlookers(since: datetime) -> QuerySet[Member]:
    return Member.objects.filter(*_never_seated("player"), seen_at__lt=since)


def _unused_players(since: datetime) -> QuerySet[Player]:
    in_a_room = Exists(Member.objects.filter(player=OuterRef("pk")))
    inherits = Exists(Player.objects.filter(heir=OuterRef("pk")))
    organises = Exists(Night.objects.filter(organiser=OuterRef("pk")))
    entered = Exists(Entrant.objects.filter(player=OuterRef("pk")))
    # Their games may be gone, but their streak is not.
    recent = DailyTry.objects.filter(deal__date__gte=since.date())
    on_a_streak = Exists(recent.filter(player=OuterRef("pk")))
    needed = in_a_room | inherits | organises | entered | on_a_streak
    return Player.objects.filter(*_never_seated("pk"), ~needed, created_at__lt=since)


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
            change.update_member(player_id, removed=False)  # Or departing would keep their row.
            members.depart(change, player_id)


def _delete_players(ids: list[int], since: datetime) -> None:
    with writing():
        # Asked again under the lock, since one of them may have just sat down.
        locked = list(Player.objects.select_for_update().filter(pk__in=ids).order_by("pk"))
        _unused_players(since).filter(pk__in=[player.pk for player in locked]).delete()


def _delete_expired(now: datetime) -> None:
    with writing():
        DeviceLink.objects.filter(expires_at__lt=now).delete()
        DailyTry.objects.filter(scored=False, room=None).delete()
        Session.objects.filter(expire_date__lt=now).delete()
