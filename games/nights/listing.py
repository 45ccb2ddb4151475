"""The club nights that a player organises or plays in."""

from django.db.models import Exists, F, OuterRef, Q, QuerySet

from games.models import Entrant, Night, Table

MOST_LISTED = 50


def nights_of(player_id: int) -> QuerySet[Night]:
    """The nights that the player organises or has entered, the latest first."""
    entered = Entrant.objects.filter(player=player_id).values("night")
    return Night.objects.filter(Q(organiser=player_id) | Q(pk__in=entered)).order_by("-changed_at")


def nights_to_list(player_id: int | None, *, in_play: bool) -> QuerySet[Night]:
    """The player's nights that are still `in_play`, or else those that are over."""
    if player_id is None:
        return Night.objects.none()
    playing = Table.objects.filter(
        night=OuterRef("pk"), round=OuterRef("round"), decision="", room__isnull=False
    )
    goes_on = Q(round__lt=F("rounds_of_games")) | Exists(playing)
    return nights_of(player_id).annotate(in_play=goes_on).filter(in_play=in_play)[:MOST_LISTED]
