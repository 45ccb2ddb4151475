"""The club nights that a player organises or plays in."""

from django.db.models import Count, Exists, F, OuterRef, Q, QuerySet

from games.models import Absence, Entrant, Night, Table

MOST_LISTED = 50


def nights_of(player_id: int) -> QuerySet[Night]:
    """The nights that the player organises or has entered, the latest first."""
    entered = Entrant.objects.filter(player=player_id).exclude(absence=Absence.NOT_COME)
    runs = Q(organiser=player_id) | Q(deputy=player_id)
    return Night.objects.filter(runs | Q(pk__in=entered.values("night"))).order_by("-changed_at")


def seasons_to_list(player_id: int | None) -> QuerySet[Night]:
    """The latest night of each of the player's seasons, with a `night_count` of those started."""
    if player_id is None:
        return Night.objects.none()
    later = Night.objects.filter(season=OuterRef("season"), pk__gt=OuterRef("pk"))
    latest = Night.objects.filter(~Exists(later), season__in=nights_of(player_id).values("season"))
    started = Count("season__nights", filter=Q(season__nights__round__gt=0))
    counted = latest.annotate(night_count=started).select_related("season")
    return counted.order_by("-changed_at")[:MOST_LISTED]


def nights_to_list(player_id: int | None, *, in_play: bool) -> QuerySet[Night]:
    """The player's nights that are still `in_play`, or else those that are over."""
    if player_id is None:
        return Night.objects.none()
    has_game = Q(room__isnull=False) | Q(night__real_tiles=True)
    playing = Table.objects.filter(
        has_game, night=OuterRef("pk"), round=OuterRef("round"), decision=""
    )
    goes_on = Q(round__lt=F("rounds_of_games")) | Exists(playing)
    return nights_of(player_id).annotate(in_play=goes_on).filter(in_play=in_play)[:MOST_LISTED]
