"""The games that a player can carry on with."""

from django.db.models import Case, F, OrderBy, OuterRef, Q, QuerySet, Subquery, When

from games.models import Game, Round, Seat
from games.models.games import LIVE
from games.snapshots.room_kinds import occasion_over_days

MOST_OVER_DAYS = 100  # That a player may have open, lobbies included.
MOST_LISTED = 20  # Of other games.


def live_games(player_id: int) -> list[Game]:
    """The player's live games, with those where it is their turn (`awaited`) first.

    Of those, the ones over days (`waits`) lead. Each has its `round_number`, None in a lobby.
    """
    latest = Round.objects.filter(game=OuterRef("pk")).order_by("-number").values("number")[:1]
    games = (
        _games_of(player_id)
        .annotate(awaited=Case(When(pk__in=_on_turn(player_id), then=True), default=False))
        .annotate(round_number=Subquery(latest))
        .annotate(waits=Case(When(_over_days() & Q(awaited=True), then=True), default=False))
        .select_related("room")
        .prefetch_related("seats")
    )
    over_days = games_over_days(player_id).count()
    ordered = games.order_by(
        "-waits", _most_pressing(Q(waits=True)), "-awaited", "-room__changed_at"
    )
    return list(ordered[: over_days + MOST_LISTED])


def games_over_days(player_id: int) -> QuerySet[Game]:
    """The player's live games over days."""
    return _games_of(player_id).filter(_over_days())


def waiting_games(player_id: int) -> QuerySet[Game]:
    """The games over days in which it is the player's turn, the most pressing first."""
    waiting = Game.objects.filter(_over_days(), pk__in=_on_turn(player_id))
    return waiting.order_by(_most_pressing(_over_days()))


def _over_days() -> Q:
    return Q(room__occasion=occasion_over_days())


def _most_pressing(among: Q) -> OrderBy:
    """An order for these games: those whose clock has stopped, and then the soonest due."""
    return Case(When(among, then="room__due_at")).asc(nulls_first=True)


def _held(player_id: int) -> QuerySet[Seat]:
    return Seat.objects.filter(player=player_id, game__status__in=LIVE)


def _games_of(player_id: int) -> QuerySet[Game]:
    return Game.objects.filter(pk__in=_held(player_id).values("game"))


def _on_turn(player_id: int) -> QuerySet[Seat, int]:
    return _held(player_id).filter(index=F("game__room__turn")).values_list("game", flat=True)
