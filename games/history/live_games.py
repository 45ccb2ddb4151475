"""The games that a player can carry on with."""

from django.db.models import Case, F, OuterRef, QuerySet, Subquery, When

from games.models import Game, Round, Seat
from games.models.games import LIVE

MOST_LISTED = 20


def live_games(player_id: int) -> QuerySet[Game]:
    """The player's live games: those where it is their turn (`awaited`), then the most recent.

    Each has its `round_number`, which is None in a lobby.
    """
    held = Seat.objects.filter(player=player_id, game__status__in=LIVE)
    awaited = held.filter(index=F("game__room__turn")).values("game")
    latest = Round.objects.filter(game=OuterRef("pk")).order_by("-number").values("number")[:1]
    return (
        Game.objects.filter(pk__in=held.values("game"))
        .annotate(awaited=Case(When(pk__in=awaited, then=True), default=False))
        .annotate(round_number=Subquery(latest))
        .select_related("room")
        .prefetch_related("seats")
        .order_by("-awaited", "-room__changed_at")[:MOST_LISTED]
    )
