"""The club nights that a player organises or plays in."""

from datetime import timedelta

from django.db.models import F, Q, QuerySet
from django.utils import timezone

from games.models import Entrant, Night

MOST_OFFERED = 3
RECENT = timedelta(days=2)


def nights_of(player_id: int) -> QuerySet[Night]:
    """The nights that the player organises or has entered, the latest first."""
    entered = Entrant.objects.filter(player=player_id).values("night")
    return Night.objects.filter(Q(organiser=player_id) | Q(pk__in=entered)).order_by("-changed_at")


def nights_to_offer(player_id: int) -> QuerySet[Night]:
    """The player's nights for the home page: unfinished or very recent ones."""
    current = Q(round__lt=F("rounds_of_games")) | Q(changed_at__gt=timezone.now() - RECENT)
    return nights_of(player_id).filter(current)[:MOST_OFFERED]
